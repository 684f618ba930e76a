use super::{Decimal, TextPart, TextWriter};

/// A [`Decimal`] with its digits in groups, or with spaces before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Number {
    decimal: Decimal,
    width: u8,
    is_grouped: bool,
}

impl Decimal {
    /// Parts its thousands as the language does: `12,500` or `12.500`.
    pub const fn grouped(self) -> Number {
        self.padded(0).grouped()
    }

    /// Puts spaces before it, up to `width` characters.
    pub const fn padded(self, width: u8) -> Number {
        Number {
            decimal: self,
            width,
            is_grouped: false,
        }
    }
}

impl Number {
    /// See [`Decimal::grouped`].
    #[must_use]
    pub const fn grouped(mut self) -> Self {
        self.is_grouped = true;
        self
    }

    /// See [`Decimal::padded`].
    #[must_use]
    pub const fn padded(mut self, width: u8) -> Self {
        self.width = width;
        self
    }
}

impl TextPart for Number {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        let (
            start,
            locale,
            Decimal {
                decimals,
                is_negative,
                ..
            },
        ) = (writer.end, writer.language.locale(), self.decimal);
        self.decimal.write_to(writer);
        let mut characters = writer.end - start;
        let first_digit = start + usize::from(is_negative);
        let (mut place, mut group) = (
            writer.end - usize::from(decimals) - usize::from(decimals > 0),
            3,
        );
        while self.is_grouped && place > first_digit + group {
            place -= group;
            locale
                .group
                .bytes()
                .rev()
                .for_each(|byte| writer.insert(place, byte));
            characters += usize::from(!locale.group.is_empty());
            group = if locale.groups_in_twos { 2 } else { 3 };
        }
        for _ in characters..self.width.into() {
            writer.insert(start, b' ');
        }
    }
}
