//! The one pool that holds all formatted text, with no gaps between the strings.

use core::cell::Cell;

use super::{Node, Occupancy};
use crate::base::format::{TextPart, TextWriter};
use crate::base::{Error, Language};
use crate::ui::Usage;
use crate::widget::{Packed, Payload};

/// Where a string is in the pool.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextRange {
    start: usize,
    len: usize,
}

pub struct TextPool<Bytes: ?Sized = [u8]> {
    occupancy: Occupancy,
    bytes: Bytes,
}

impl<const N: usize> TextPool<[u8; N]> {
    pub(crate) const fn new() -> Self {
        Self {
            occupancy: Occupancy::new(),
            bytes: [0; N],
        }
    }
}

impl TextPool {
    pub(crate) fn usage(&self) -> Usage {
        self.occupancy.usage(self.bytes.len())
    }

    /// The text of a widget, wherever it is kept. It is UTF-8, but the built-in widgets do not ask
    /// for a `str`: validating it would link 600 bytes.
    pub(crate) fn bytes_of(&self, text: &Payload, language: Language) -> &[u8] {
        let bytes = match *text {
            Payload::Constant(text) => Some(text.as_bytes()),
            Payload::Pooled(TextRange { start, len }) => {
                self.bytes.get(start..).and_then(|rest| rest.get(..len))
            }
            Payload::Translated(texts) => language.pick(texts).map(str::as_bytes),
            _ => None,
        };
        bytes.unwrap_or_default()
    }

    /// Writes a string after all the others. The next one overwrites it unless it is kept.
    pub(crate) fn write(
        &mut self,
        text: &dyn TextPart,
        language: Language,
    ) -> Result<TextRange, Error> {
        let start = self.occupancy.used().into();
        let mut writer = TextWriter::new(&mut self.bytes, start, language);
        text.write_to(&mut writer);
        writer.finish().map(|end| TextRange {
            start,
            len: end - start,
        })
    }

    pub(crate) fn keep(&self, text: &Payload) {
        if let Payload::Pooled(range) = text {
            self.occupancy.take(range.len as u16);
        }
    }

    /// Frees the text of a state that is no longer in use, and closes the gap.
    pub(crate) fn release(&mut self, unused: &Cell<Packed>, nodes: &[Node]) {
        let state = unused.get();
        let Payload::Pooled(gap) = state.payload else {
            return;
        };
        let payload = Payload::Words([0; 2]);
        unused.set(Packed { payload, ..state });
        self.occupancy.give_back(gap.len as u16);
        // Not `copy_within`, which can panic and links a kilobyte of `memmove`.
        for to in gap.start..self.occupancy.used().into() {
            if let Some(&byte) = self.bytes.get(to + gap.len)
                && let Some(place) = self.bytes.get_mut(to)
            {
                *place = byte;
            }
        }
        for node in nodes {
            let mut state = node.state.get();
            if let Payload::Pooled(range) = &mut state.payload
                && range.start > gap.start
            {
                range.start -= gap.len;
                node.state.set(state);
            }
        }
    }
}
