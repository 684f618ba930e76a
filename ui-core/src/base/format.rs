//! The parts of a text for [`Ui::format_text`](crate::Ui::format_text).
//!
//! `format_args!` is one, and links over a kilobyte of `core::fmt`. Strings, [`Decimal`]s and
//! tuples of parts do without that:
//!
//! ```
//! # use ui_core::{Decimal, Text, UiBuf};
//! # let mut ui: UiBuf<4> = UiBuf::new();
//! # let room = ui.add(Text::new(""))?;
//! let tenths = 215;
//! ui.format_text(room, (Decimal::new(tenths).decimals(1), " °C"))?;
//! assert_eq!(ui.get(room)?.text(), Some("21.5 °C"));
//! # Ok::<(), ui_core::Error>(())
//! ```

mod buffer;
mod message;
mod number;

pub use buffer::TextBuf;
pub use message::Message;
#[doc(hidden)]
pub use message::{BETWEEN_FORMS, joined};
pub use number::Number;

use core::fmt;

use crate::base::{Error, Language, Pool};

/// Something that can be written as text.
pub trait TextPart {
    /// Writes it.
    fn write_to(&self, writer: &mut TextWriter<'_>);

    /// Writes one part of a tuple, for a [`Message`]. Anything else is one part.
    #[doc(hidden)]
    fn write_argument(&self, index: u8, writer: &mut TextWriter<'_>)
    where
        Self: Sized,
    {
        match index {
            0 => self.write_to(writer),
            _ => writer.has_failed = true,
        }
    }
}

/// Appends to the text pool.
#[derive(Debug)]
pub struct TextWriter<'a> {
    pool: &'a mut [u8],
    /// Goes on counting when `pool` is full.
    end: usize,
    has_failed: bool,
    language: Language,
}

impl<'a> TextWriter<'a> {
    pub(crate) fn new(pool: &'a mut [u8], end: usize, language: Language) -> Self {
        Self {
            pool,
            end,
            has_failed: false,
            language,
        }
    }

    /// The language of the `Ui`.
    pub const fn language(&self) -> Language {
        self.language
    }

    /// Appends a string. If it does not fit, the whole text is refused.
    #[inline(never)]
    pub fn push(&mut self, text: &str) {
        for byte in text.bytes() {
            self.insert(self.end, byte);
        }
    }

    /// Puts `byte` in at `index`, and moves up what follows.
    #[inline(never)]
    fn insert(&mut self, mut index: usize, mut byte: u8) {
        self.end += 1;
        while index < self.end
            && let Some(place) = self.pool.get_mut(index)
        {
            byte = core::mem::replace(place, byte);
            index += 1;
        }
    }

    /// Where what was written ends.
    pub(crate) fn finish(self) -> Result<usize, Error> {
        if self.end > self.pool.len() {
            Err(Error::Full(Pool::Text))
        } else if self.has_failed {
            Err(Error::Format)
        } else {
            Ok(self.end)
        }
    }
}

impl fmt::Write for TextWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        (self.end <= self.pool.len())
            .then_some(())
            .ok_or(fmt::Error)
    }
}

impl TextPart for fmt::Arguments<'_> {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        writer.has_failed |= fmt::write(writer, *self).is_err();
    }
}

impl TextPart for str {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        writer.push(self);
    }
}

impl<T: TextPart + ?Sized> TextPart for &T {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        (**self).write_to(writer);
    }
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<$($part: TextPart),*> TextPart for ($($part,)*) {
            fn write_to(&self, writer: &mut TextWriter<'_>) {
                $(self.$index.write_to(writer);)*
            }

            fn write_argument(&self, index: u8, writer: &mut TextWriter<'_>) {
                match index {
                    $($index => self.$index.write_to(writer),)*
                    _ => writer.has_failed = true,
                }
            }
        }
    )*};
}

tuples! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}

/// A whole or fixed-point number as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Decimal {
    magnitude: u32,
    is_negative: bool,
    digits: u8,
    decimals: u8,
}

impl Decimal {
    /// The number with as many digits as it needs.
    pub const fn new(value: i32) -> Self {
        let mut decimal = Self::unsigned(value.unsigned_abs());
        decimal.is_negative = value < 0;
        decimal
    }

    /// The same for a number that may be above `i32::MAX`.
    pub const fn unsigned(value: u32) -> Self {
        Self {
            magnitude: value,
            is_negative: false,
            digits: 1,
            decimals: 0,
        }
    }

    /// Pads with zeroes to at least this many digits before the point.
    #[must_use]
    pub const fn digits(mut self, digits: u8) -> Self {
        self.digits = if digits == 0 { 1 } else { digits };
        self
    }

    /// Puts this many of the digits after the language's point: -5 with two is `-0.05`, or in German `-0,05`.
    #[must_use]
    pub const fn decimals(mut self, decimals: u8) -> Self {
        self.decimals = decimals;
        self
    }
}

impl TextPart for Decimal {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        if self.is_negative {
            writer.insert(writer.end, b'-');
        }
        let (start, mut rest) = (writer.end, self.magnitude);
        // The digits come from the last to the first, so each is put in before the others.
        let mut power = -i32::from(self.decimals);
        loop {
            writer.insert(start, b'0' + (rest % 10) as u8);
            (rest, power) = (rest / 10, power + 1);
            if power == 0 {
                writer.insert(start, writer.language.decimal_point());
            } else if rest == 0 && power >= self.digits.into() {
                return;
            }
        }
    }
}
