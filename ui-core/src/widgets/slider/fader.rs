use core::ops::RangeInclusive;

use super::Slider;
use crate::widget::{Canvas, Changes, Context, Cue, Flow, Gesture, Response, Step, Widget};
use crate::widgets::orientation::{self, Oriented, is_upright};
use crate::{Direction, Element, Error, Handle, Key, Size, Style, Ui};

/// The step shares a word with the direction too.
const MAX_STEP: u32 = (1 << 22) - 1;

/// A [`Slider`] whose values rise in any [direction](Element::direction). The two arrows along it move the knob, and
/// the other two move the focus. Its steps go up to 4,194,303.
///
/// ```
/// use ui_core::{Direction, Key, Slider, UiBuf};
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// let bass = ui.add(Slider::new(-12..=12).value(0).direction(Direction::Up))?;
/// ui.input(Key::Up);
/// assert_eq!(ui.widget(bass)?.value(), 1);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fader {
    slider: Slider,
    direction: Direction,
}

impl Element<Slider> {
    /// Has its values rise towards that side.
    #[inline]
    pub fn direction(self, direction: Direction) -> Element<Fader> {
        self.map(|mut slider| {
            slider.set_step(slider.steps.size.min(MAX_STEP));
            Fader { slider, direction }
        })
    }
}

impl Element<Fader> {
    /// Sets the value.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|it| it.set_value(value))
    }
}

impl Fader {
    /// The value.
    pub const fn value(&self) -> i32 {
        self.slider.value
    }

    /// Sets the value, or the end of the range that it is beyond.
    pub fn set_value(&mut self, value: i32) {
        self.slider.set_value(value);
    }

    /// Sets the values from its start to its end.
    pub fn set_range(&mut self, range: RangeInclusive<i32>) {
        self.slider.set_range(range);
    }

    fn track(&self, cx: &Context<'_>) -> Oriented {
        Oriented(self.slider.track(cx), self.direction)
    }
}

impl Widget for Fader {
    type State = [u32; 4];
    const MIRRORED: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const MOVABLE: bool = true;
    const STYLE: &'static Style = Slider::STYLE;

    fn pack(self) -> [u32; 4] {
        let [start, end, value, rest] = self.slider.pack();
        [
            start,
            end,
            value,
            rest | orientation::to_bits(self.direction) << 30,
        ]
    }

    fn unpack([start, end, value, rest]: [u32; 4]) -> Self {
        Self {
            slider: Slider::unpack([start, end, value, rest << 2 >> 2]),
            direction: orientation::from_bits(rest >> 30),
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let track = self.track(cx);
        self.slider
            .paint_track(track.level(), |part| track.place(part), cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        orientation::sized(self.slider.measure(cx), self.direction)
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        self.slider.flow(cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let track = self.track(cx);
        if (track.0, self.direction) != (before.track(cx).0, before.direction) {
            return changes.mark(cx.area());
        }
        self.slider
            .mark_move(&before.slider, track.level(), cx, |part| {
                changes.mark(track.place(part))
            });
    }

    fn adjust(&mut self, step: Step) -> Response {
        match (step.key(), self.direction) {
            (Key::Left | Key::Right, Direction::Up | Direction::Down) => Response::Ignored,
            (Key::Left | Key::Right, Direction::Left) | (Key::Up | Key::Down, Direction::Down) => {
                self.slider.adjust(step.reversed())
            }
            _ => self.slider.adjust(step),
        }
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        let track = self.track(cx);
        self.slider.follow(
            gesture,
            [gesture.origin(), gesture.at()].map(|it| track.locate(it)),
            track.level(),
            cx,
        )
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        if let Cue::Input(input) = cue
            && matches!(input.key(), Key::Up | Key::Down)
            && is_upright(ui.widget(this)?.direction)
            && ui.get(this)?.is_focused()
            && let Some(step) = ui.step_of(input.key())
        {
            return Ok(ui.edit(this)?.adjust(step));
        }
        Ok(Response::Ignored)
    }

    fn value(&self) -> Option<i32> {
        Some(self.slider.value)
    }

    fn set_value(&mut self, value: i32) {
        self.set_value(value);
    }
}
