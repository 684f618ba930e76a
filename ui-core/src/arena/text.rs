//! The one pool that holds all formatted text, with no gaps between the strings.

use core::cell::Cell;
use core::fmt::{self, Write};

use super::Arena;
use crate::widget::{Extra, Packed};
use crate::{Error, Pool, Usage};

/// Where a string is in the pool.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextRange {
    start: u16,
    len: u16,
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

    /// The text of a widget, wherever it is kept.
    pub(crate) fn text_of(&self, state: &Packed) -> &str {
        match state.extra {
            Extra::Constant(text) => text,
            Extra::Pooled(TextRange { start, len }) => {
                let start = usize::from(start);
                let bytes = self.bytes.get(start..start + usize::from(len));
                str::from_utf8(bytes.unwrap_or_default()).unwrap_or_default()
            }
            Extra::Words(_) | Extra::Data(_) => "",
        }
    }

    /// Formats a string after all the others, or changes nothing.
    pub(crate) fn append(&mut self, text: fmt::Arguments<'_>) -> Result<TextRange, Error> {
        let start = self.used;
        let mut tail = Tail {
            free: self.bytes.get_mut(start.into()..).unwrap_or_default(),
            len: 0,
            is_full: false,
        };
        let written = tail.write_fmt(text);
        // A `Display` implementation may swallow the error of its writer.
        if tail.is_full {
            return Err(Error::Full(Pool::Text));
        }
        written.map_err(|fmt::Error| Error::Format)?;
        let len = tail.len as u16;
        self.used += len;
        self.peak = self.peak.max(self.used);
        Ok(TextRange { start, len })
    }

    /// Frees the text of a state that no node has any more, and closes the gap.
    pub(crate) fn release(&mut self, state: &Packed, arena: &mut Arena) {
        let Extra::Pooled(gap) = state.extra else {
            return;
        };
        // Not `copy_within`, which can panic and links a kilobyte of `memmove`.
        let moved = self.bytes.get_mut(gap.start.into()..self.used.into());
        let cells = Cell::from_mut(moved.unwrap_or_default()).as_slice_of_cells();
        for (to, from) in cells.iter().zip(cells.iter().skip(gap.len.into())) {
            to.swap(from);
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

struct Tail<'a> {
    free: &'a mut [u8],
    len: usize,
    is_full: bool,
}

impl Write for Tail<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            let Some(place) = self.free.get_mut(self.len) else {
                self.is_full = true;
                return Err(fmt::Error);
            };
            *place = byte;
            self.len += 1;
        }
        Ok(())
    }
}
