use core::ops::Range;

use super::{NumberField, Quantity};
use crate::widget::{Context, Widget};
use crate::widgets::control::{Cursor, Nudge, Readout, Segments, Ways, segmented};
use crate::{Decimal, Element};

/// A [`NumberField`] that is edited [digit by digit](Element::by_digit), is [compact](Element::compact), or
/// [puts the old value back](Element::restoring) on Back. With only the last two, keys do what they do there.
///
/// | input, digit by digit | does |
/// | --- | --- |
/// | OK | starts edit mode at the first digit, goes on to the next, and ends it after the last |
/// | OK, held; Back | end edit mode at once |
/// | Left, Right in edit mode | pick a digit |
/// | Up, Down, an encoder | add or take one of that digit, with a carry, as far as the range goes |
/// | a lone button | takes the digit round from 9 to 0, and leaves the others alone |
/// | a tap on a digit | picks it for the minus and the plus; in a compact field, a second tap takes it round |
///
/// Digits that are finer than the quantity's step are not offered, and a value is kept on a step.
///
/// ```
/// use ui_core::{Key, Label, NumberField, Quantity, UiBuf};
///
/// static VOLTS: Quantity = Quantity::new(0..=3000).decimals(2).unit(Label::new(" V"));
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// let volts = ui.add(NumberField::new(&VOLTS).value(500).by_digit().compact().restoring())?;
/// for key in [Key::Ok, Key::Ok, Key::Next] {
///     ui.input(key);
/// }
/// assert_eq!(ui.widget(volts)?.value(), 600);
/// ui.input(Key::Back);
/// assert_eq!(ui.widget(volts)?.value(), 500);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpinBox {
    value: Digits,
    cursor: Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Digits {
    quantity: &'static Quantity,
    value: i32,
    is_by_digit: bool,
}

impl Element<NumberField> {
    /// Has it edited one digit after another.
    #[inline]
    pub fn by_digit(self) -> Element<SpinBox> {
        self.spin_box().by_digit()
    }

    /// Leaves out the minus and the plus. A tap on its left or right half still steps it.
    #[inline]
    pub fn compact(self) -> Element<SpinBox> {
        self.spin_box().compact()
    }

    /// Has Back put back the value from before edit mode.
    #[inline]
    pub fn restoring(self) -> Element<SpinBox> {
        self.spin_box().restoring()
    }

    #[inline]
    fn spin_box(self) -> Element<SpinBox> {
        self.map(
            |NumberField {
                 quantity, value, ..
             }| SpinBox {
                value: Digits {
                    quantity,
                    value,
                    is_by_digit: false,
                },
                cursor: Cursor::START,
            },
        )
    }
}

impl Element<SpinBox> {
    /// Has it edited one digit after another.
    #[inline]
    pub fn by_digit(self) -> Self {
        self.with(|it| it.value.is_by_digit = true)
    }

    /// Sets the value, without its point.
    #[inline]
    pub fn value(self, value: i32) -> Self {
        self.with(|it| it.set_value(value))
    }
}

segmented!(SpinBox);

impl SpinBox {
    /// The value, without its point.
    pub const fn value(&self) -> i32 {
        self.value.value
    }

    /// Sets the value, or the end of the range that it is beyond.
    pub fn set_value(&mut self, value: i32) {
        self.value.set_number(value);
    }
}

impl Digits {
    /// The power of ten of a segment.
    fn power(&self, segment: u8) -> u8 {
        (self.quantity.places() - 1).saturating_sub(segment)
    }

    fn is_signed(&self) -> bool {
        *self.quantity.whole_range().start() < 0
    }

    /// What a step of a digit adds: one of it, or else the next whole number of steps.
    fn stride(&self, segment: u8) -> u32 {
        let (unit, step) = (
            10_u32.saturating_pow(self.power(segment).into()),
            self.quantity.step_size(),
        );
        unit.checked_next_multiple_of(step).unwrap_or(step)
    }
}

impl Segments for Digits {
    fn count(&self) -> u8 {
        let too_fine = self.quantity.step_size().checked_ilog10().unwrap_or(0) as u8;
        if self.is_by_digit {
            self.quantity.places().saturating_sub(too_fine).max(1)
        } else {
            1
        }
    }

    fn readout(&self, cx: &Context<'_>) -> Readout {
        let (number, decimals) = (
            self.quantity.number(self.value),
            self.quantity.decimal_places(),
        );
        let sign = match number {
            _ if !self.is_by_digit => return cx.format(self.quantity.decimal(self.value)),
            ..0 => "-",
            _ if self.is_signed() => "+",
            _ => "",
        };
        cx.format((
            sign,
            Decimal::unsigned(number.unsigned_abs() as u32)
                .digits(self.quantity.places() - decimals)
                .decimals(decimals),
        ))
    }

    fn span(&self, segment: u8) -> Range<u8> {
        let (power, decimals) = (self.power(segment), self.quantity.decimal_places());
        let place = power + u8::from(decimals > 0 && power >= decimals);
        place..place + 1
    }

    fn width(&self, cx: &Context<'_>) -> i32 {
        let steps = self.quantity.steps;
        let [low, high] = [steps.start, steps.end]
            .map(|value| Cursor::width_of(&Self { value, ..*self }.readout(cx), cx));
        low.max(high)
    }

    fn unit(&self, cx: &Context<'_>) -> &'static str {
        cx.translate(self.quantity.unit)
    }

    fn ways(&self) -> Ways {
        self.quantity.ways(self.value)
    }

    fn number(&self) -> i32 {
        self.value
    }

    fn set_number(&mut self, number: i32) {
        self.value = self.quantity.steps.limit(number);
    }

    fn nudge(
        &mut self,
        segment: u8,
        Nudge {
            is_up,
            repeats,
            cycles,
        }: Nudge,
    ) {
        if self.count() == 1 {
            self.value = self.quantity.next(self.value, is_up, repeats, cycles);
            return;
        }
        let (steps, stride) = (self.quantity.steps, self.stride(segment));
        let moved = |value: i32, is_up| {
            let next = if is_up {
                value.checked_add_unsigned(stride)
            } else {
                value.checked_sub_unsigned(stride)
            };
            next.filter(|it| steps.range().contains(it))
        };
        // The digits before this one, which a lone button leaves alone. The first digit has the sign too.
        let higher = |value: i32| {
            let number = self.quantity.number(value);
            let above = 10_u32
                .checked_pow(u32::from(self.power(segment)) + 1)
                .and_then(|it| (number.unsigned_abs() as u32).checked_div(it));
            (segment > 0).then_some((above, number < 0))
        };
        let within = |value: i32, is_up| {
            moved(value, is_up).filter(|&it| !cycles || higher(it) == higher(value))
        };
        self.value = match within(self.value, is_up) {
            Some(next) => next,
            None if cycles => core::iter::successors(Some(self.value), |&it| within(it, false))
                .last()
                .unwrap_or(self.value),
            None if self.quantity.wraps => {
                let over = |room: u32| (stride - room - 1).saturating_sub(steps.size - 1);
                steps.limit(match is_up {
                    true => steps
                        .start
                        .saturating_add_unsigned(over(steps.end.abs_diff(self.value))),
                    false => steps
                        .end
                        .saturating_sub_unsigned(over(steps.start.abs_diff(self.value))),
                })
            }
            None if is_up => steps.end,
            None => steps.start,
        };
    }
}

impl Widget for SpinBox {
    type State = (&'static Quantity, [u32; 3]);

    segmented!();

    fn pack(self) -> Self::State {
        let options = u32::from(self.cursor.bits()) | u32::from(self.value.is_by_digit) << 8;
        (
            self.value.quantity,
            [
                self.value.value as u32,
                self.cursor.original as u32,
                options,
            ],
        )
    }

    fn unpack((quantity, [value, original, options]): Self::State) -> Self {
        Self {
            value: Digits {
                quantity,
                value: value as i32,
                is_by_digit: options >> 8 != 0,
            },
            cursor: Cursor::unpack(options as u8, original),
        }
    }

    fn keep(&mut self, old: &Self) {
        self.cursor.keep(&old.cursor, self.value.count());
    }
}
