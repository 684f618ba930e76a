//! What a job asks of the flash. A job does no I/O, so it serves blocking and async flash alike: it
//! leaves a request here and is `Pending`, and is polled again once that has been carried out.

use core::ops::Range;
use core::task::Poll;

use super::geometry::{LARGEST_WORD, Unit};
use crate::model::codec::HEAD;

/// How many bytes of records are gathered for one write, since each write has a fixed cost.
pub const BATCH: usize = 128;
/// Room for a batch that the longest record has made full.
const STAGED: usize = BATCH + HEAD + u8::MAX as usize;

pub enum Request<'a> {
    Read(u32, &'a mut [u8]),
    Write(u32, &'a [u8]),
    Erase(u32, u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Read,
    /// Of the first staged bytes.
    Write,
    Erase,
}

/// Drivers that use DMA, or copy words, need that of their buffers.
#[repr(align(4))]
struct Aligned<const N: usize>([u8; N]);

/// In this order, so that the arrays do not put the other fields beyond the reach of short offsets.
#[repr(C)]
pub struct Bus {
    /// The last request, and whether the flash refused it.
    operation: Operation,
    pub has_failed: bool,
    addresses: Range<u32>,
    /// A read of these has failed, so they are read word by word.
    suspect: Range<u32>,
    /// How many bytes wait to be written.
    pub staged_len: usize,
    read: Aligned<{ LARGEST_WORD as usize }>,
    staged: Aligned<STAGED>,
}

impl Bus {
    pub const IDLE: Self = Self {
        operation: Operation::Read,
        has_failed: false,
        addresses: 0..0,
        suspect: 0..0,
        staged_len: 0,
        read: Aligned([0; _]),
        staged: Aligned([0; _]),
    };

    pub fn request(&mut self) -> Request<'_> {
        let Range { start, end } = self.addresses;
        let part = ..(end - start) as usize;
        match self.operation {
            Operation::Read => Request::Read(start, self.read.0.get_mut(part).unwrap_or_default()),
            Operation::Write => Request::Write(start, self.staged.0.get(part).unwrap_or_default()),
            Operation::Erase => Request::Erase(start, end),
        }
    }

    /// Leaves a request.
    pub const fn ask<T>(&mut self, operation: Operation, addresses: Range<u32>) -> Poll<T> {
        (self.operation, self.addresses) = (operation, addresses);
        Poll::Pending
    }

    /// Whether the last request was a write or an erase that failed.
    pub fn has_refused_change(&self) -> bool {
        self.has_failed && self.operation != Operation::Read
    }

    /// The byte at `address`, or `None` if its word cannot be read. It reads ahead, up to `end`.
    pub fn byte(&mut self, address: u32, end: u32, word: Unit) -> Poll<Option<u8>> {
        let mut is_suspect = self.suspect.contains(&address);
        if self.operation == Operation::Read && self.addresses.contains(&address) {
            if !self.has_failed {
                let index = (address - self.addresses.start) as usize;
                return Poll::Ready(self.read.0.get(index).copied());
            } else if is_suspect {
                return Poll::Ready(None);
            }
            (self.suspect, is_suspect) = (self.addresses.clone(), true);
        }
        let start = word.round_down(address);
        let length = match is_suspect {
            true => word.size(),
            false => word
                .round_up(end - start)
                .min(word.round_down(LARGEST_WORD)),
        };
        self.ask(Operation::Read, start..start + length)
    }

    /// The room for the bytes that wait to be written, and their number.
    pub const fn staged(&mut self) -> (&mut [u8], &mut usize) {
        (&mut self.staged.0, &mut self.staged_len)
    }

    pub fn staged_byte(&self, index: usize) -> u8 {
        self.staged.0.get(index).copied().unwrap_or(0)
    }

    #[inline(never)]
    pub fn stage(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if let Some(place) = self.staged.0.get_mut(self.staged_len) {
                *place = byte;
                self.staged_len += 1;
            }
        }
    }

    /// Drops the first `count` staged bytes.
    pub fn unstage(&mut self, count: usize) {
        for index in count..core::mem::take(&mut self.staged_len) {
            self.stage(&[self.staged_byte(index)]);
        }
    }
}
