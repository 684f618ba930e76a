use super::{Dial, Gauge, Indicator, Scale};
use crate::shape::Arc;
use crate::widget::{Canvas, Changes, Context, Gesture, Phase, Response, Step, Widget};
use crate::widgets::control::{changed_if, mark, stepped};
use crate::{Angle, Bar, Color, Element, Point, Quantity, Size, Style};

/// The steps of a degree in which a finger's place is found.
const FINE: i32 = 8;
const FULL: i32 = 360 * FINE;

/// A [`Gauge`] that the user can turn. Its range and its step are those of a [`Quantity`].
///
/// | input | does |
/// | --- | --- |
/// | Left, Right | a step; at either end, moves the focus |
/// | OK | starts and ends edit mode, in which all arrows, an encoder and a lone button step |
/// | a tap on the arc, or a drag that starts there | the nearest step |
///
/// A drag stops at the ends of the range, unless that [wraps](Quantity::wraps). Each new value sends
/// [`Event::Changed`](crate::Event::Changed). A ring shows the focus, and is wider in edit mode.
///
/// ```
/// use ui_core::{Key, Knob, Quantity, UiBuf};
///
/// static LEVEL: Quantity = Quantity::new(0..=100).step(5);
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// let level = ui.add(Knob::new(&LEVEL).value(50).size(120, 120))?;
/// ui.input(Key::Right);
/// assert_eq!(ui.widget(level)?.value(), 55);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knob {
    quantity: &'static Quantity,
    value: i32,
    scale: Scale,
}

impl Knob {
    /// An arc that is open at the bottom, at the value nearest to zero.
    #[inline]
    pub fn new(quantity: &'static Quantity) -> Element<Self> {
        let scale = Scale {
            indicator: Indicator::Arc,
            ..Scale::DEFAULT
        };
        Element::new(Self {
            quantity,
            value: 0,
            scale,
        })
        .value(0)
    }

    /// The value.
    pub const fn value(&self) -> i32 {
        self.value
    }

    /// Sets the value, or the end of the range that it is beyond.
    pub fn set_value(&mut self, value: i32) {
        self.value = self.quantity.steps.limit(value);
    }

    fn gauge(&self) -> Gauge {
        let steps = self.quantity.steps;
        Gauge {
            level: Bar::unpack([steps.start, steps.end, self.value].map(i32::cast_unsigned)),
            scale: self.scale,
        }
    }

    /// The dial leaves room for the grip, a gap and the ring.
    fn dial(&self, cx: &Context<'_>) -> Dial {
        let margin = 5 * mark::stroke(cx.line_height());
        Dial::within(self.scale, cx.inner_area().inset(margin, margin))
    }

    /// How far round from the start of the arc a point is, counted from the centre. In the gap it is the nearer end.
    fn place_of(&self, way: Point) -> i32 {
        let [start, sweep] = [self.scale.start, self.scale.sweep].map(|it| i32::from(it) * FINE);
        match (bearing(way) - start).rem_euclid(FULL) {
            place if 2 * place > FULL + sweep => 0,
            place => place.min(sweep),
        }
    }
}

/// The angle from straight up to `way`, clockwise, in [`FINE`] steps.
fn bearing(way: Point) -> i32 {
    let (x, y) = (way.x.clamp(-0x7FFF, 0x7FFF), way.y.clamp(-0x7FFF, 0x7FFF));
    let (mut low, mut high) = (0, 180 * FINE);
    while high - low > 1 {
        let middle = (low + high) / 2;
        let angle = Angle::FULL.part(middle as u32, FULL as u32);
        match x.abs() * angle.cos() + y * angle.sin() >= 0 {
            true => low = middle,
            false => high = middle,
        }
    }
    if x < 0 { FULL - low } else { low }
}

impl Element<Knob> {
    /// Sets the value.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|it| it.set_value(value))
    }

    /// See [`Gauge::set_angles`].
    #[inline]
    pub fn angles(self, start: Angle, sweep: Angle) -> Self {
        self.restyled(|it| it.set_angles(start, sweep))
    }

    /// Sets what shows the value.
    #[inline]
    pub fn indicator(self, indicator: Indicator) -> Self {
        self.restyled(|it| it.set_indicator(indicator))
    }

    /// See [`Gauge::set_thickness`].
    #[inline]
    pub fn thickness(self, percent: u8) -> Self {
        self.restyled(|it| it.set_thickness(percent))
    }

    /// See [`Gauge::set_ticks`].
    #[inline]
    pub fn ticks(self, ticks: u8) -> Self {
        self.restyled(|it| it.set_ticks(ticks))
    }

    #[inline]
    fn restyled(self, change: impl FnOnce(&mut Gauge)) -> Self {
        self.with(|knob| {
            let mut gauge = knob.gauge();
            change(&mut gauge);
            knob.scale = gauge.scale;
        })
    }
}

impl Widget for Knob {
    type State = (&'static Quantity, [u32; 2]);
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;
    const STYLE: &'static Style = &Style::PLAIN
        .focused_text(Color::TEXT)
        .focused_accent(Color::ACCENT);

    fn pack(self) -> Self::State {
        (self.quantity, [self.value as u32, self.scale.to_word()])
    }

    fn unpack((quantity, [value, scale]): Self::State) -> Self {
        Self {
            quantity,
            value: value as i32,
            scale: Scale::from_word(scale),
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (dial, reach, stroke) = (
            self.dial(cx),
            self.gauge().reach(),
            mark::stroke(cx.line_height()),
        );
        dial.paint(reach, cx, canvas);
        canvas.fill_shape(&dial.grip(reach, 2 * stroke), cx.text_color());
        if cx.is_focused() {
            let width = stroke << u8::from(cx.is_editing());
            let ring = Arc::new(
                dial.face.inset(-5 * stroke, -5 * stroke),
                Angle::ZERO,
                Angle::FULL,
                width as u8,
            );
            canvas.fill_shape(&ring, cx.accent_color());
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.gauge().measure(cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let (dial, old, new) = (self.dial(cx), before.gauge().reach(), self.gauge().reach());
        if self.scale != before.scale {
            changes.mark(cx.area());
        } else if old != new {
            let [one, other] =
                [old, new].map(|it| dial.grip(it, 2 * mark::stroke(cx.line_height())));
            dial.mark(old, new, changes);
            changes.mark_shapes(&[&one, &other]);
        }
    }

    fn adjust(&mut self, step: Step) -> Response {
        let value = self.quantity.after(self.value, step);
        stepped(step, core::mem::replace(&mut self.value, value) != value)
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        let (dial, steps, sweep) = (
            self.dial(cx),
            self.quantity.steps,
            i32::from(self.scale.sweep) * FINE,
        );
        let centre = dial.face.top_left() + Point::new_equal(dial.radius);
        let from = gesture.origin() - centre;
        let is_on_arc = from.x.abs().max(from.y.abs()) > dial.radius / 2;
        let place = self.place_of(gesture.at() - centre);
        let is_first = gesture.delta() == gesture.at() - gesture.origin();
        let before = if is_first {
            self.place_of(from)
        } else {
            steps.position(self.value, sweep)
        };
        let value = match gesture.phase() {
            Phase::Tap if !is_on_arc => return Response::Handled,
            // A finger that goes through the gap must not take a supply from its least to its most.
            Phase::Drag
                if is_on_arc
                    && !self.quantity.wraps
                    && 2 * (place - before).abs() > sweep.max(180 * FINE - 1) =>
            {
                if place < before {
                    steps.end
                } else {
                    steps.start
                }
            }
            Phase::Tap | Phase::Drag if is_on_arc => steps.at(place, sweep),
            _ => return Response::Ignored,
        };
        changed_if(core::mem::replace(&mut self.value, value) != value)
    }

    fn value(&self) -> Option<i32> {
        Some(self.value)
    }

    fn set_value(&mut self, value: i32) {
        self.set_value(value);
    }
}
