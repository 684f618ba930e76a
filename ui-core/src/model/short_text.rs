use core::fmt;

use super::Model;
use super::schema::{Access, Form, Shape};
use crate::format::{TextPart, TextWriter};

/// Those of the longest text.
pub(super) const MAX_BYTES: usize = 128;

/// A text of up to `BYTES` bytes of UTF-8, which is 1 to 128. It has no NUL character.
///
/// ```
/// use ui_core::model::ShortText;
///
/// assert_eq!(ShortText::<6>::new("Küche").unwrap().as_str(), "Küche");
/// assert_eq!(ShortText::<5>::new("Küche"), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShortText<const BYTES: usize>([u8; BYTES]);

impl<const BYTES: usize> ShortText<BYTES> {
    /// No text.
    pub const EMPTY: Self = Self([0; BYTES]);

    /// A copy of `text`, unless that is too long or has a NUL.
    pub const fn new(text: &str) -> Option<Self> {
        let mut bytes = [0; BYTES];
        let (mut places, mut rest): (&mut [u8], _) = (&mut bytes, text.as_bytes());
        while let ([place, others @ ..], [byte @ 1..=u8::MAX, after @ ..]) = (places, rest) {
            *place = *byte;
            (places, rest) = (others, after);
        }
        if rest.is_empty() {
            Some(Self(bytes))
        } else {
            None
        }
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        let bytes = self.0.split(|&byte| byte == 0).next().unwrap_or_default();
        str::from_utf8(bytes).unwrap_or_default()
    }
}

/// The four bytes of a text that are its word at `index`, with zeroes past its end.
pub(super) fn word_of(bytes: &[u8], index: u8) -> i32 {
    let byte = |offset| {
        bytes
            .get(4 * usize::from(index) + offset)
            .map_or(0, |&it| i32::from(it))
    };
    (0..4).rfold(0, |word, offset| word << 8 | byte(offset))
}

impl<const BYTES: usize> Default for ShortText<BYTES> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const BYTES: usize> fmt::Debug for ShortText<BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(feature = "defmt")]
impl<const BYTES: usize> defmt::Format for ShortText<BYTES> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.as_str().format(f);
    }
}

impl<const BYTES: usize> TextPart for ShortText<BYTES> {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        writer.push(self.as_str());
    }
}

impl<const BYTES: usize> Access for ShortText<BYTES> {
    fn word(&self, index: u8) -> i32 {
        word_of(&self.0, index)
    }

    fn set_word(&mut self, index: u8, mut word: i32) {
        for place in self.0.iter_mut().skip(4 * usize::from(index)).take(4) {
            (*place, word) = (word as u8, word >> 8);
        }
    }

    fn text(&self) -> &str {
        self.as_str()
    }
}

impl<const BYTES: usize> Model for ShortText<BYTES> {
    const SHAPE: Shape = {
        assert!(
            BYTES >= 1 && BYTES <= MAX_BYTES,
            "a ShortText has 1 to 128 bytes"
        );
        Shape::leaf(Form::Text(BYTES as u8))
    };

    fn factory() -> Self {
        Self::EMPTY
    }
}
