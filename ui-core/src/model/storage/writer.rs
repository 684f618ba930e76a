//! Writing bytes where the flash is erased, and reading them back.

use core::task::{Poll, ready};

use super::bus::{Bus, Operation};
use super::error::Fault;
use super::geometry::Sizes;
use super::image::{Checksum, ERASED};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    /// It makes sure that the flash is erased, so that no word is written twice.
    Checking,
    Verifying,
}

pub struct Writer {
    phase: Phase,
    /// How many bytes it has compared in this phase.
    compared: u32,
    /// That of the first staged byte.
    pub address: u32,
    /// That of the image, which is all that was written before `image_end`.
    pub checksum: Checksum,
    pub image_end: u32,
}

impl Writer {
    pub const IDLE: Self = Self {
        phase: Phase::Idle,
        compared: 0,
        address: 0,
        checksum: Checksum::UNUSED,
        image_end: 0,
    };

    /// Has the staged bytes written, as far as they are whole words.
    pub const fn flush(&mut self) {
        (self.phase, self.compared) = (Phase::Checking, 0);
    }

    pub const fn cancel(&mut self) {
        self.phase = Phase::Idle;
    }

    pub fn is_busy(&self) -> bool {
        self.phase != Phase::Idle
    }

    /// Takes a flush one byte or one phase further.
    pub fn step(&mut self, bus: &mut Bus, sizes: &Sizes) -> Poll<Result<(), Fault>> {
        let count = sizes.write.round_down(bus.staged_len as u32);
        let (address, end) = (self.address + self.compared, self.address + count);
        let is_written = self.phase == Phase::Verifying;
        if address < end {
            let staged = bus.staged_byte(self.compared as usize);
            let expected = if is_written { staged } else { ERASED };
            if ready!(bus.byte(address, end, sizes.word)) != Some(expected) {
                return Poll::Ready(Err(Fault::NotWritten));
            }
            if is_written && address < self.image_end {
                self.checksum.add(staged);
            }
            self.compared += 1;
        } else if is_written || count == 0 {
            (self.phase, self.address) = (Phase::Idle, end);
            bus.unstage(count as usize);
        } else {
            (self.phase, self.compared) = (Phase::Verifying, 0);
            return bus.ask(Operation::Write, self.address..end);
        }
        Poll::Ready(Ok(()))
    }
}
