mod fader;

pub use fader::Fader;

use core::ops::RangeInclusive;

use super::control::{ControlArea, Steps, changed_if, mark, stepped};
use crate::widget::{Canvas, Changes, Context, Flow, Gesture, Phase, Response, Step, Widget};
use crate::{Anchor, Color, Element, Point, Rect, Size, Style};

/// The step shares a word with the track's share.
const MAX_STEP: u32 = (1 << 24) - 1;

/// A knob on a track. A change repaints the knob's two places and the track between them.
///
/// | input | does |
/// | --- | --- |
/// | Left, Right | a step; at either end, moves the focus |
/// | OK | starts and ends edit mode, in which all arrows, an encoder and a lone button step |
/// | a key that repeats | ever larger steps, as a [`NumberField`](crate::NumberField) takes |
/// | a tap on the track, or a drag along it | the nearest step |
///
/// A drag up or down is left to what scrolls around it. Each new value sends
/// [`Event::Changed`](crate::Event::Changed). With a [label](crate::Ui::add_row), the track takes a
/// [share](Self::set_track_percent) of the width, and the label has the rest.
///
/// ```
/// use ui_core::{Key, Slider, UiBuf};
///
/// let mut ui: UiBuf<2> = UiBuf::new();
/// let volume = ui.add_row("Volume", Slider::new(0..=100).step(5).value(50))?;
/// ui.input(Key::Right);
/// assert_eq!(ui.widget(volume)?.value(), 55);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slider {
    steps: Steps,
    value: i32,
    track_percent: u8,
}

impl Slider {
    /// A slider at the start of its range, with a step of 1. If the range ends below its start, the
    /// values fall from left to right.
    #[inline]
    pub fn new(range: RangeInclusive<i32>) -> Element<Self> {
        Element::new(Self {
            steps: Steps::new(&range, 1),
            value: *range.start(),
            track_percent: 50,
        })
    }

    /// The value.
    pub const fn value(&self) -> i32 {
        self.value
    }

    /// Sets the value, or the end of the range that it is beyond. It need not be on a step.
    pub fn set_value(&mut self, value: i32) {
        self.value = self.steps.limit(value);
    }

    /// The values from left to right.
    pub const fn range(&self) -> RangeInclusive<i32> {
        self.steps.range()
    }

    /// Sets the values from left to right.
    pub fn set_range(&mut self, range: RangeInclusive<i32>) {
        self.steps = Steps::new(&range, self.steps.size);
        self.set_value(self.value);
    }

    /// Sets the size of a step, from 1 to 16,777,215. Steps count from the start of the range, and the
    /// last one stops at its end.
    pub fn set_step(&mut self, step: u32) {
        self.steps = Steps::new(&self.range(), step.min(MAX_STEP));
    }

    /// Sets how much of the width the track takes beside a label. It is 50 at first.
    pub fn set_track_percent(&mut self, percent: u8) {
        self.track_percent = percent.clamp(1, 100);
    }

    fn percent(&self, cx: &Context<'_>) -> u32 {
        if cx.has_label() {
            self.track_percent.into()
        } else {
            100
        }
    }

    fn track(&self, cx: &Context<'_>) -> Rect {
        ControlArea((cx.content_area().size().width * self.percent(cx) / 100) as i32).control(cx)
    }

    /// The knob's diameter, and how far it can move.
    fn travel(track: Rect, cx: &Context<'_>) -> (i32, i32) {
        let side = mark::side(cx.line_height()).min(track.width());
        (side, track.width() - side)
    }

    /// `place` takes a part of a track that runs to the right to the screen.
    fn paint_track(
        &self,
        track: Rect,
        place: impl Fn(Rect) -> Rect,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let (pens, (knob, rail, full)) = (
            ControlArea::pens(place(track), cx, canvas),
            self.parts(track, cx),
        );
        let (full, empty) = rail.split_left(full);
        canvas.fill(
            place(empty.place(Anchor::Left, empty.width(), rail.height() >> 1)),
            pens.soft(),
        );
        canvas.fill(place(full), pens.accent);
        canvas.fill_smooth(place(knob), u8::MAX, pens.accent);
        // The line that strikes out a disabled control would hide in the rail.
        if !cx.is_enabled() && pens.accent == cx.theme().resolve(Color::TEXT) {
            canvas.fill_smooth(place(knob.inset(1, 1)), u8::MAX, pens.paper);
        }
    }

    fn mark_move(&self, before: &Self, track: Rect, cx: &Context<'_>, mut mark: impl FnMut(Rect)) {
        let ((old, rail, _), (new, ..)) = (before.parts(track, cx), self.parts(track, cx));
        if old != new {
            // The rail first, so that it is cut and the knobs each stay one window.
            mark(rail.intersection(old.envelope(new)));
            mark(old);
            mark(new);
        }
    }

    /// Takes the knob to a finger that has come down at `origin` and is at `at`, on a track that runs to the right.
    fn follow(
        &mut self,
        gesture: Gesture,
        [origin, at]: [Point; 2],
        track: Rect,
        cx: &Context<'_>,
    ) -> Response {
        let ((side, travel), way) = (Self::travel(track, cx), at - origin);
        let is_on_track = !cx.has_label() || gesture.origin().x >= self.track(cx).left() - side;
        // Until a drag is taken, each one counts from the origin.
        let is_along =
            way.x.abs() > way.y.abs() || gesture.delta() != gesture.at() - gesture.origin();
        match gesture.phase() {
            Phase::Tap if !is_on_track => return Response::Handled,
            Phase::Tap => {}
            Phase::Drag if is_on_track && is_along => {}
            _ => return Response::Ignored,
        }
        let value = (self.steps).at(at.x - track.left() - (side >> 1), travel);
        changed_if(core::mem::replace(&mut self.value, value) != value)
    }

    /// The knob and the rail, and how much of that is full.
    fn parts(&self, track: Rect, cx: &Context<'_>) -> (Rect, Rect, i32) {
        let (side, travel) = Self::travel(track, cx);
        let position = self.steps.position(self.value, travel);
        let knob = (track.split_left(position).1).place(Anchor::Left, side, side);
        let rail = track.place(Anchor::Left, track.width(), ((side + 4) >> 2) & !1);
        (
            knob,
            rail,
            position + if position == travel { side } else { side >> 1 },
        )
    }
}

impl Element<Slider> {
    /// Sets the value.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|slider| slider.set_value(value))
    }

    /// Sets the size of a [step](Slider::set_step).
    #[inline]
    pub fn step(self, step: u32) -> Self {
        self.with(|slider| slider.set_step(step))
    }

    /// Sets how much of the width the track takes beside a label.
    #[inline]
    pub fn track_percent(self, percent: u8) -> Self {
        self.with(|slider| slider.set_track_percent(percent))
    }
}

impl Widget for Slider {
    type State = [u32; 4];
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;
    const MOVABLE: bool = true;
    const STYLE: &'static Style = &Style::BUTTON;

    fn pack(self) -> [u32; 4] {
        let Steps { start, end, size } = self.steps;
        let rest = size << 8 | u32::from(self.track_percent);
        [start as u32, end as u32, self.value as u32, rest]
    }

    fn unpack([start, end, value, rest]: [u32; 4]) -> Self {
        let (start, end, size) = (start as i32, end as i32, rest >> 8);
        Self {
            steps: Steps { start, end, size },
            value: value as i32,
            track_percent: rest as u8,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let track = self.track(cx);
        if cx.is_editing() || canvas.clip().right() > track.left() {
            self.paint_track(track, |part| part, cx, canvas);
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let line = cx.line_height() as u32;
        let width = (600 * line).checked_div(self.percent(cx));
        Size::new(width.unwrap_or(0), line)
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        // A little less than the rest, so that a long label stops short of the knob.
        Flow::left_part(98_u8.saturating_sub(self.track_percent)).padding(cx.text_padding())
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if self.percent(cx) != before.percent(cx) {
            return changes.mark(cx.area());
        }
        self.mark_move(before, self.track(cx), cx, |part| changes.mark(part));
    }

    fn adjust(&mut self, step: Step) -> Response {
        let value = self.steps.after(self.value, step);
        stepped(step, core::mem::replace(&mut self.value, value) != value)
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        self.follow(
            gesture,
            [gesture.origin(), gesture.at()],
            self.track(cx),
            cx,
        )
    }

    fn value(&self) -> Option<i32> {
        Some(self.value)
    }

    fn set_value(&mut self, value: i32) {
        self.set_value(value);
    }
}
