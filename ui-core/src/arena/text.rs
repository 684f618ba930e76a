//! The one pool that holds all formatted text, with no gaps between the strings.

use super::Arena;
use crate::Usage;
use crate::format::TextWriter;
use crate::widget::{Extra, Packed};

/// Where a string is in the pool.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub(crate) struct TextRange {
    start: u16,
    len: u16,
}

impl TextRange {
    pub const EMPTY: Self = Self { start: 0, len: 0 };
}

pub struct TextPool<Bytes: ?Sized = [u8]> {
    used: u16,
    peak: u16,
    bytes: Bytes,
}

impl<const N: usize> TextPool<[u8; N]> {
    pub(crate) const EMPTY: Self = Self {
        used: 0,
        peak: 0,
        bytes: [0; N],
    };
}

impl TextPool {
    pub(crate) fn usage(&self) -> Usage {
        Usage::new(self.used.into(), self.peak.into(), self.bytes.len())
    }

    /// The text of a widget, wherever it is kept, in UTF-8.
    #[inline(never)]
    pub(crate) fn bytes_of(&self, state: &Packed) -> &[u8] {
        match state.extra {
            Extra::Constant(text) => text.as_bytes(),
            Extra::Pooled(TextRange { start, len }) => {
                let start = usize::from(start);
                let bytes = self.bytes.get(start..start + usize::from(len));
                bytes.unwrap_or_default()
            }
            Extra::Words(_) | Extra::Data(_) => &[],
        }
    }

    /// The same as a string. The built-in widgets do without: validating it links 600 bytes.
    pub(crate) fn text_of(&self, state: &Packed) -> &str {
        str::from_utf8(self.bytes_of(state)).unwrap_or_default()
    }

    /// Writes after all the other strings. Nothing is kept until it is committed.
    pub(crate) fn writer(&mut self) -> TextWriter<'_> {
        TextWriter::new(self.bytes.get_mut(self.used.into()..).unwrap_or_default())
    }

    /// Keeps the `len` bytes that were written.
    pub(crate) fn commit(&mut self, len: usize) -> TextRange {
        let (start, len) = (self.used, len as u16);
        self.used += len;
        self.peak = self.peak.max(self.used);
        TextRange { start, len }
    }

    /// Frees a string that no node has any more, and closes the gap.
    #[inline(never)]
    pub(crate) fn release(&mut self, gap: TextRange, arena: &mut Arena) {
        if gap.len == 0 {
            return;
        }
        // Not `copy_within`, which can panic and links a kilobyte of `memmove`.
        for to in usize::from(gap.start)..self.used.into() {
            if let Some(&byte) = self.bytes.get(to + usize::from(gap.len))
                && let Some(place) = self.bytes.get_mut(to)
            {
                *place = byte;
            }
        }
        self.used -= gap.len;
        for node in arena.nodes_mut() {
            if let Extra::Pooled(range) = &mut node.state.extra
                && range.start > gap.start
            {
                range.start -= gap.len;
            }
        }
    }
}
