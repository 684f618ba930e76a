use core::fmt;

use super::{TextPart, TextWriter};
use crate::base::Language;

/// A short text on the stack, from [`Context::format`](crate::widget::Context::format): what a
/// widget writes while it paints. What does not fit `N` bytes is cut off after a whole character.
#[derive(Clone, Copy)]
pub struct TextBuf<const N: usize> {
    bytes: [u8; N],
    len: usize,
}

impl<const N: usize> TextBuf<N> {
    pub(crate) fn new(text: &dyn TextPart, language: Language) -> Self {
        let mut bytes = [0; N];
        let len = write_cut(text, &mut bytes, language);
        Self { bytes, len }
    }

    /// The text. This links 600 bytes of validation, which `line` does without.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.bytes()).unwrap_or_default()
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.bytes.get(..self.len).unwrap_or_default()
    }
}

impl<const N: usize> fmt::Debug for TextBuf<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// Returns the length of the whole characters that fit.
fn write_cut(text: &dyn TextPart, bytes: &mut [u8], language: Language) -> usize {
    let mut writer = TextWriter::new(bytes, 0, language);
    text.write_to(&mut writer);
    let end = writer.end;
    if end <= bytes.len() {
        return end;
    }
    let Some(last) = bytes.iter().rposition(|byte| byte & 0xC0 != 0x80) else {
        return 0;
    };
    let needed = bytes
        .get(last)
        .map_or(0, |lead| lead.leading_ones() as usize);
    if last + needed > bytes.len() {
        last
    } else {
        bytes.len()
    }
}
