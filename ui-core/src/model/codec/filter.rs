//! Picking records out of a stream of any length, with a buffer only for those that are wanted.

use super::{HEAD, Head, longest_value};
use crate::model::Property;

/// Takes records byte by byte, and appends to a buffer those that its caller selects.
#[derive(Default)]
pub struct Filter {
    /// How many bytes of a head it has appended.
    in_head: u8,
    /// How many bytes of a value it has yet to append, and how many to drop after those.
    wanted: u8,
    surplus: u8,
}

impl Filter {
    /// `len` is how much of `buffer` is in use. It fails if that is full. `select` gives the most bytes
    /// of a value that are wanted, or `None` to drop the record.
    pub fn feed(
        &mut self,
        byte: u8,
        buffer: &mut [u8],
        len: &mut usize,
        select: impl FnOnce(&Head<'_>) -> Option<u8>,
    ) -> Option<()> {
        if self.wanted == 0 && self.surplus > 0 {
            self.surplus -= 1;
            return Some(());
        }
        *buffer.get_mut(*len)? = byte;
        *len += 1;
        if self.wanted > 0 {
            self.wanted -= 1;
        } else if usize::from(self.in_head) + 1 < HEAD {
            self.in_head += 1;
        } else {
            let head = buffer.get_mut(..*len)?.last_chunk_mut()?;
            match select(&Head(head)) {
                Some(most) => self.wanted = most.min(byte),
                None => *len -= HEAD,
            }
            let [.., length] = head;
            (self.in_head, self.surplus, *length) = (0, byte - self.wanted, self.wanted);
        }
        Some(())
    }

    /// How many bytes have come after the last whole record, or `None` within a value.
    pub fn excess(&self) -> Option<u8> {
        (self.wanted == 0 && self.surplus == 0).then_some(self.in_head)
    }
}

/// As much of a value as `leaf` can use. That of all leaves fits in [`buffer_size`](super::buffer_size).
pub const fn usable_length(leaf: Property) -> u8 {
    // One byte too many tells that the value is too long.
    longest_value(leaf.shape) + 1
}
