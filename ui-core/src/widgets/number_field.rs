mod packing;
mod quantity;
mod spin_box;

pub(super) use quantity::MAX_BYTES;
pub use quantity::Quantity;
pub use spin_box::SpinBox;

use super::control::{Blank, ControlArea, Stepper, Ways, Widths, changed_if, mark, stepped};
use crate::format::TextBuf;
use crate::widget::{Canvas, Changes, Context, Flow, Gesture, Phase, Response, Step, Widget};
use crate::{Element, Size, Style};

/// A number and its unit between a minus and a plus. Its size holds every value of its
/// [`Quantity`], and a change repaints only the digits that differ.
///
/// | input | does |
/// | --- | --- |
/// | Left, Right | a step; at either end, moves the focus |
/// | OK | starts and ends edit mode, in which all arrows, an encoder and a lone button step |
/// | a tap on its left or right half | a step |
/// | a finger that rests there | ten steps a second, whose events come from [`Ui::next_event`](crate::Ui::next_event) |
///
/// After every eighth repeat of a key or a finger the steps grow, to 5, 10, 50, 100... times their
/// size, up to a sixteenth of the range, and land on multiples of that. Each new value sends
/// [`Event::Changed`](crate::Event::Changed).
///
/// ```
/// use ui_core::{Key, Label, NumberField, Quantity, UiBuf};
///
/// static SETPOINT: Quantity = Quantity::new(50..=300).step(5).decimals(1).unit(Label::new("°C"));
///
/// let mut ui: UiBuf<2> = UiBuf::new();
/// let setpoint = ui.add_row("Day", NumberField::new(&SETPOINT).value(210))?;
/// ui.input(Key::Right); // shows 21.5°C
/// assert_eq!(ui.widget(setpoint)?.value(), 215);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberField {
    quantity: &'static Quantity,
    value: i32,

    pub(super) blank: Blank,
}

impl NumberField {
    /// A field at the value nearest to zero.
    #[inline]
    pub fn new(quantity: &'static Quantity) -> Element<Self> {
        Element::new(Self::unpack((quantity, [0; 2]))).value(0)
    }

    /// The value, without its point.
    pub const fn value(&self) -> i32 {
        self.value
    }

    /// Sets the value, or the end of the range that it is beyond. It need not be on a step.
    pub fn set_value(&mut self, value: i32) {
        self.value = self.quantity.steps.limit(value);
    }

    /// What it edits.
    pub const fn quantity(&self) -> &'static Quantity {
        self.quantity
    }

    /// Sets what it edits, and brings the value into that range.
    pub fn set_quantity(&mut self, quantity: &'static Quantity) {
        self.quantity = quantity;
        self.set_value(self.value);
    }

    fn unit(&self, cx: &Context<'_>) -> &'static str {
        cx.translate(self.quantity.unit)
    }

    fn widths(&self, cx: &Context<'_>) -> Widths {
        let value = self
            .quantity
            .number_width(cx.font(), cx.language().decimal_point());
        self.blank.or(Widths {
            value,
            with_unit: value + cx.width_of(self.unit(cx)),
        })
    }

    fn stepper(&self, cx: &Context<'_>) -> Stepper {
        Stepper::new(self.widths(cx), ControlArea::ALL, cx)
    }

    fn digits(&self, cx: &Context<'_>) -> TextBuf<MAX_BYTES> {
        cx.format(self.quantity.decimal(self.value))
    }

    fn ways(&self) -> Ways {
        self.quantity.ways(self.value)
    }
}

impl Element<NumberField> {
    /// Sets the value, without its point.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|field| field.set_value(value))
    }
}

impl Widget for NumberField {
    type State = (&'static Quantity, [u32; 2]);
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;

    const MOVABLE: bool = true;
    const STYLE: &'static Style = &Style::BUTTON;

    fn pack(self) -> Self::State {
        (self.quantity, [self.value as u32, self.blank.0.into()])
    }

    fn unpack((quantity, [value, blank]): Self::State) -> Self {
        Self {
            quantity,
            value: value as i32,
            blank: Blank(blank as u16),
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.clipped_to(Stepper::bounds(cx));
        if !canvas.clip().is_empty() {
            let stepper = &self.stepper(cx);
            let ink = stepper.paint(mark::key, self.ways(), cx, canvas);
            if self.blank == Blank::NONE {
                let [value, unit] = stepper.places(self.unit(cx), cx);
                cx.line_of_formatted(&self.digits(cx), value.0, value.1)
                    .paint_cut(0, ink, canvas);
                cx.line_of(self.unit(cx), unit.0, unit.1)
                    .paint_cut(0, ink, canvas);
            }
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.blank.measure(cx)
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        self.blank
            .flow(Stepper::area(self.widths(cx).with_unit, cx).flow(cx), cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if !core::ptr::eq(self.quantity, before.quantity) || self.blank != before.blank {
            return changes.mark(cx.area());
        }
        let stepper = &self.stepper(cx);

        if self.blank == Blank::NONE {
            let (old, new) = (before.digits(cx), self.digits(cx));
            let [(area, anchor), _] = stepper.places(self.unit(cx), cx);
            let old = cx.line_of_formatted(&old, area, anchor);
            cx.line_of_formatted(&new, area, anchor)
                .mark_cut_changes(old, 0, changes);
        }
        stepper
            .ends
            .mark_changes(before.ways(), self.ways(), changes);
    }

    fn adjust(&mut self, step: Step) -> Response {
        let value = self.quantity.after(self.value, step);
        stepped(step, core::mem::replace(&mut self.value, value) != value)
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        let is_hold = gesture.phase() == Phase::Hold;
        match self.stepper(cx).is_up_at(gesture.origin().x, cx) {
            Some(is_up) if is_hold || gesture.phase() == Phase::Tap => {
                let value = self
                    .quantity
                    .next(self.value, is_up, gesture.repeats(), false);
                match core::mem::replace(&mut self.value, value) != value {
                    true if is_hold => Response::Repeating,
                    is_changed => changed_if(is_changed),
                }
            }
            None if gesture.phase() == Phase::Tap => Response::Handled,
            _ => Response::Ignored,
        }
    }

    fn value(&self) -> Option<i32> {
        Some(self.value)
    }

    fn set_value(&mut self, value: i32) {
        self.set_value(value);
    }
}
