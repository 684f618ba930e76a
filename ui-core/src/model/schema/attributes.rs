//! The attributes whose meaning depends on the field's type, which a macro cannot see.

use super::{Form, OwnEditor, Shape};
use crate::model::short_text::word_of;
use crate::model::{Editor, Model};
use crate::{Label, Quantity};

/// The derive turns an error into a compile error at the attribute.
pub type Checked<T> = Result<T, &'static str>;

/// A number as it was written: its digits, and how many of them are after the point.
#[derive(Clone, Copy)]
pub struct Literal(pub i64, pub u8);

/// `?`, which a `const fn` cannot use.
macro_rules! checked {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(message) => return Err(message),
        }
    };
}

impl Literal {
    const fn in_units_of(self, quantity: &Quantity) -> Checked<i64> {
        let Some(missing) = quantity.decimal_places().checked_sub(self.1) else {
            return Err("this has more decimals than the field: see `Fixed`");
        };
        Ok(self.0.saturating_mul(10_i64.saturating_pow(missing as u32)))
    }

    const fn within(self, quantity: &Quantity, otherwise: &'static str) -> Checked<i64> {
        let (value, range) = (checked!(self.in_units_of(quantity)), quantity.whole_range());
        match value >= *range.start() && value <= *range.end() {
            true => Ok(value),
            false => Err(otherwise),
        }
    }
}

impl Shape {
    const fn quantity(&self, otherwise: &'static str) -> Checked<&Quantity> {
        match &self.form {
            Form::Number(quantity) => Ok(quantity),
            _ => Err(otherwise),
        }
    }

    const fn with_quantity(mut self, quantity: Quantity) -> Checked<Self> {
        self.form = Form::Number(quantity);
        Ok(self)
    }

    pub const fn range(self, min: Literal, max: Literal) -> Checked<Self> {
        const TOO_WIDE: &str = "this range is wider than the field's type";
        let old = checked!(self.quantity("`range` is for a number"));
        let min = checked!(min.within(old, TOO_WIDE));
        let max = checked!(max.within(old, TOO_WIDE));
        if max < min {
            return Err("this range ends below its start");
        }
        let quantity = match self.is_unsigned {
            true => Quantity::unsigned(min as u32..=max as u32),
            false => Quantity::new(min as i32..=max as i32),
        };
        let quantity = if old.is_wrapping() {
            quantity.wraps()
        } else {
            quantity
        };
        self.with_quantity(
            quantity
                .step(old.step_size())
                .decimals(old.decimal_places())
                .unit(old.unit_label()),
        )
    }

    pub const fn step(self, step: Literal) -> Checked<Self> {
        let quantity = checked!(self.quantity("`step` is for a number"));
        let (step, range) = (checked!(step.in_units_of(quantity)), quantity.whole_range());
        if step < 1 || step > *range.end() - *range.start() {
            return Err("a step is above zero, and no larger than the range");
        }
        self.with_quantity(quantity.step(step as u32))
    }

    pub const fn wraps(self) -> Checked<Self> {
        self.with_quantity(checked!(self.quantity("`wraps` is for a number")).wraps())
    }

    pub const fn unit(self, unit: Label) -> Checked<Self> {
        self.with_quantity(checked!(self.quantity("`unit` is for a number")).unit(unit))
    }

    pub const fn editor<T: 'static, E: Editor<T>>(mut self) -> Checked<Self> {
        let is_stepped = matches!(self.form, Form::Number(_) | Form::Choice(..));
        if E::NEEDS_RANGE && !is_stepped {
            return Err("this editor is for a number or an enum");
        }
        self.editor = Some(match is_stepped && !E::NEEDS_RANGE {
            true => OwnEditor::of::<T, E, true>(),
            false => OwnEditor::of::<T, E, false>(),
        });
        Ok(self)
    }

    pub const fn converted<T: 'static, E: Editor<T>>(self) -> Checked<Self> {
        checked!(self.quantity("`convert` is for a number"));
        self.editor::<T, E>()
    }

    pub const fn default_number(&self, default: Literal) -> Checked<i64> {
        let quantity = checked!(self.quantity("this default is a number, and the field is not"));
        default.within(quantity, "this default is out of the field's range")
    }

    pub const fn default_text(&self, default: &'static str) -> Checked<&'static str> {
        match self.form {
            Form::Text(bytes) if default.len() <= bytes as usize => Ok(default),
            Form::Text(_) => Err("this default has more bytes than the field's `ShortText`"),
            _ => Err("this default is a text, and the field is not"),
        }
    }
}

pub const fn array_length(length: usize) -> Checked<u8> {
    match length {
        1..=255 => Ok(length as u8),
        _ => Err("an array in a model has 1 to 255 items"),
    }
}

pub fn with_word<T: Model>(word: i32) -> T {
    let mut value = T::factory();
    value.set_word(0, word);
    value
}

pub fn within_range<T: Model>(shape: &Shape) -> T {
    with_word(shape.limit(T::factory().word(0)))
}

pub fn with_text<T: Model>(text: &str) -> T {
    let mut value = T::factory();
    for index in 0..T::SHAPE.words() {
        value.set_word(index, word_of(text.as_bytes(), index));
    }
    value
}
