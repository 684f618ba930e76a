//! The strings of a name, which only a host keeps.

use core::fmt;

/// How many of the innermost parts of a name are kept.
const KEPT: usize = 5;

/// Two paths of the same parts are equal, however they were put together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path {
    /// The innermost first, and empty beyond `len`.
    parts: [&'static str; KEPT],
    len: u8,
}

impl Path {
    pub const EMPTY: Self = Self {
        parts: [""; KEPT],
        len: 0,
    };

    pub const fn push(self, part: &'static str) -> Self {
        let [first, second, third, fourth, _] = self.parts;
        Self {
            parts: [part, first, second, third, fourth],
            len: self.len.saturating_add(1),
        }
    }

    pub const fn join(mut self, inner: &Self) -> Self {
        let (mut parts, mut position) = (inner.parts.as_slice(), KEPT);
        while let [rest @ .., part] = parts {
            if position <= inner.len as usize {
                self = self.push(part);
            }
            (parts, position) = (rest, position - 1);
        }
        self.len = self
            .len
            .saturating_add(inner.len.saturating_sub(KEPT as u8));
        self
    }

    /// Without as many outer parts as `scope` has.
    pub fn without(mut self, scope: &Self) -> Self {
        self.len = self.len.saturating_sub(scope.len);
        for part in self.parts.iter_mut().skip(self.len.into()) {
            *part = "";
        }
        self
    }

    pub const fn last(&self) -> Option<&'static str> {
        let [last, ..] = self.parts;
        if self.len > 0 { Some(last) } else { None }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = if usize::from(self.len) > KEPT {
            "…"
        } else {
            ""
        };
        for part in self.parts.iter().take(self.len.into()).rev() {
            write!(f, "{}{part}", core::mem::replace(&mut separator, "."))?;
        }
        Ok(())
    }
}

/// A number in decimal digits.
pub const fn numeral(number: u8) -> &'static str {
    #[allow(clippy::indexing_slicing, reason = "it runs in the compiler")]
    const NUMERALS: &[[u8; 3]; 256] = &{
        let (mut all, mut n) = ([[0; 3]; 256], 0);
        while n < 256 {
            all[n] = super::digits(n as u8).0;
            n += 1;
        }
        all
    };
    let (_, from_number) = NUMERALS.split_at(number as usize);
    let [padded, ..] = from_number else { return "" };
    match str::from_utf8(padded.split_at(super::digits(number).1).1) {
        Ok(numeral) => numeral,
        Err(_) => "",
    }
}
