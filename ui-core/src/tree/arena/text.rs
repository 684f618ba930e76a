//! The one pool that holds all formatted text, with no gaps between the strings.

use super::{Node, Occupancy};
use crate::base::format::{TextPart, TextWriter};
use crate::base::{Error, Language, Usage};
use crate::widget::{Payload, TextRange};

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

    /// Frees `unused` and the texts of removed elements, and closes their gaps.
    pub(crate) fn sweep(&mut self, mut unused: TextRange, nodes: &[Node]) {
        // No byte of UTF-8 has all of these bits, so they mark one that is freed.
        const FREED: u8 = 0xF8;
        let (mut first, mut end, mut rest) = (usize::MAX, 0, nodes.iter());
        loop {
            for index in unused.start..unused.start + unused.len {
                if let Some(byte) = self.bytes.get_mut(index) {
                    *byte |= FREED;
                }
                (first, end) = (first.min(index), end.max(index + 1));
            }
            let Some(node) = rest.next() else { break };
            unused.len = 0;
            if let Payload::Pooled(range) = node.state.get().payload
                && !node.is_live()
            {
                unused = range;
                node.set_payload(Payload::Constant(""));
            }
        }
        for node in nodes {
            if let Payload::Pooled(mut range) = node.state.get().payload {
                let before = self
                    .bytes
                    .get(first..range.start.min(end))
                    .unwrap_or_default();
                range.start -= before.iter().filter(|&&byte| byte >= FREED).count();
                node.set_payload(Payload::Pooled(range));
            }
        }
        // Not `copy_within`, which can panic and links a kilobyte of `memmove`.
        let mut to = first;
        for from in first..self.occupancy.used().into() {
            match (self.bytes.get(from).copied(), self.bytes.get_mut(to)) {
                (Some(byte @ ..FREED), Some(place)) => (*place, to) = (byte, to + 1),
                _ => self.occupancy.give_back(1),
            }
        }
    }
}
