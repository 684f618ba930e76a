//! Adding an image to the flash: after the latest one, or else in the next page that takes it.
//!
//! The page of the latest image is never erased, and any other is erased just before it is begun. So
//! nothing depends on what a loss of power has left.

use core::task::Poll;

use super::bus::{BATCH, Operation};
use super::error::Fault;
use super::geometry::Sizes;
use super::image::{Checksum, MAGIC, PREFIX, Seal, VERSION, checked_length};
use super::job::{Job, Step};
use super::state::Journal;
use crate::model::codec::Head;
use crate::model::property::Leaf;
use crate::model::{Property, Store};

/// The writing of an image in one place.
pub struct Attempt {
    /// Its page was erased for it.
    pub is_erased: bool,
    /// The next to write the record of.
    leaf: Leaf,
    page: u32,
    /// The bytes of the pages that were tried before.
    tried: u32,
    image_start: u32,
    /// How many more bytes fit beside the store's own records.
    spare: i32,
    /// How many records of the latest image did not fit.
    pub dropped: usize,
}

impl Attempt {
    pub const FIRST: Self = Self {
        is_erased: false,
        leaf: Leaf(0),
        page: 0,
        tried: 0,
        image_start: 0,
        spare: 0,
        dropped: 0,
    };

    /// Whether to carry a record of the latest image over. That is one of a key that the model lacks,
    /// the original of an adapted value, or a change that the load has missed.
    pub fn carry(
        &mut self,
        head: &Head<'_>,
        leaf: Option<Property>,
        (store, journal): (&Store, &Journal),
        own_lengths: &mut [u8],
    ) -> bool {
        let mut own_length = &mut 0;
        if let Some(Property { first: leaf, .. }) = leaf {
            let (own, stamp) = (store.mark(leaf), head.stamp());
            let is_unchanged = own.stamp().clock() <= journal.loaded_clock;
            let is_wanted = match stamp == own.stamp() {
                true => own.is_adapted(),
                false => journal.has_missed && is_unchanged && stamp > own.stamp(),
            };
            match own_lengths.get_mut(usize::from(leaf.0)) {
                Some(length) if is_wanted => own_length = length,
                _ => return false,
            }
        }
        let spare = self.spare + i32::from(*own_length) - head.record_len() as i32;
        if spare >= 0 {
            (self.spare, *own_length) = (spare, 0);
        } else {
            self.dropped += 1;
        }
        spare >= 0
    }
}

impl Job<'_> {
    pub fn begin_save(&mut self, sizes: &Sizes) {
        let latest = &self.scan.latest;
        (self.attempt.page, self.step) = (self.region.start, Step::Erase);
        if latest.exists() {
            (self.attempt.page, self.step) = (sizes.page.round_down(latest.start), Step::Fence);
            let seal = if latest.version == 1 {
                0
            } else {
                sizes.write.size()
            };
            self.writer.address = sizes.word.round_up(latest.end + seal);
        }
    }

    /// Turns to the next page, or fails if all were tried.
    pub fn move_on(&mut self, sizes: &Sizes) -> Result<(), Fault> {
        let (attempt, region) = (&mut self.attempt, &self.region);
        if attempt.is_erased {
            self.journal.worn_page = Some(attempt.page);
        }
        attempt.tried += sizes.page.size();
        attempt.page += sizes.page.size();
        if attempt.page == region.end {
            attempt.page = region.start;
        }
        self.writer.cancel();
        (self.step, self.bus.has_failed, self.bus.staged_len) = (Step::Erase, false, 0);
        (attempt.tried < region.len())
            .then_some(())
            .ok_or(Fault::NotWritten)
    }

    /// Takes one step of an attempt.
    pub fn write(&mut self, sizes: &Sizes) -> Poll<Result<(), Fault>> {
        let (attempt, writer, bus) = (&mut self.attempt, &mut self.writer, &mut self.bus);
        match self.step {
            Step::Erase => {
                (writer.address, attempt.is_erased, self.step) = (attempt.page, true, Step::Fence);
                return bus.ask(
                    Operation::Erase,
                    attempt.page..attempt.page + sizes.page.size(),
                );
            }
            // Zeroes come first and alone. If an earlier attempt has left half-set bits that read as
            // erased, they are in this word, where they do no harm.
            Step::Fence => {
                self.measure(sizes)?;
                self.bus.stage(&[0]);
                self.step = Step::Prefix;
            }
            Step::Prefix => {
                self.begin_image();
                return Poll::Ready(Ok(()));
            }
            Step::Own if attempt.leaf.0 < self.store.root().shape.leaves => {
                if self.buffer.get(usize::from(attempt.leaf.0)) != Some(&0) {
                    (self.store).write_record(attempt.leaf, &mut |bytes| bus.stage(bytes));
                }
                attempt.leaf.0 += 1;
                if bus.staged_len >= BATCH {
                    writer.flush();
                }
                return Poll::Ready(Ok(()));
            }
            Step::Own => {
                writer.image_end = writer.address + bus.staged_len as u32;
                self.step = Step::Header;
            }
            // The header comes after the image, since only then is the checksum known.
            Step::Header => {
                let length = checked_length((writer.image_end - attempt.image_start) as u16);
                let header = u64::from(length) << 32 | u64::from(writer.checksum.value());
                bus.stage(&header.to_le_bytes());
                (writer.address, self.step) = (attempt.image_start - sizes.header, Step::Seal);
            }
            _ => {
                bus.stage(&[!Seal::new(attempt.image_start, &self.region, sizes.page).0]);
                (writer.address, self.step) = (sizes.write.round_up(writer.image_end), Step::Done);
            }
        }
        // Each of these parts ends with a whole word, and is in the flash before the next is begun.
        while !sizes.write.divides(self.bus.staged_len as u32) {
            self.bus.stage(&[0]);
        }
        self.writer.flush();
        Poll::Ready(Ok(()))
    }

    /// Finds how much room the store's own records leave, and fails if that is too little.
    fn measure(&mut self, sizes: &Sizes) -> Result<(), Fault> {
        let (attempt, store) = (&mut self.attempt, self.store);
        attempt.image_start = self.writer.address + sizes.write.size() + sizes.header;
        // A page of format 1 may have a mark in its last word, which would pass for a seal.
        let mark = if attempt.is_erased {
            0
        } else {
            sizes.word.size()
        };
        let last_seal = attempt.page + sizes.page.size() - mark - sizes.write.size();
        let room = (last_seal.wrapping_sub(attempt.image_start) as i32).min(u16::MAX.into());
        (attempt.spare, attempt.dropped) = (room - PREFIX as i32, 0);
        for (leaf, length) in (0..store.root().shape.leaves).zip(&mut *self.buffer) {
            *length = 0;
            store.write_record(Leaf(leaf), &mut |bytes| *length += bytes.len() as u8);
            attempt.spare -= i32::from(*length);
        }
        // What is carried over is not known yet, so the latest image stands in for it.
        let latest = (self.scan.latest.end - self.scan.latest.start) as i32;
        (attempt.spare >= 0 && (attempt.is_erased || room >= latest))
            .then_some(())
            .ok_or(Fault::NotWritten)
    }

    fn begin_image(&mut self) {
        let (journal, writer) = (&mut *self.journal, &mut self.writer);
        journal.greatest = journal.greatest.next(self.scan.latest.serial);
        let ([a, b, c, d], [e, f, g, h]) = (MAGIC.to_le_bytes(), journal.greatest.0.to_le_bytes());
        self.bus.stage(&[a, b, c, d, VERSION, e, f, g, h]);
        (writer.address, writer.image_end) = (self.attempt.image_start, u32::MAX);
        (writer.checksum, self.attempt.leaf) = (Checksum::EMPTY, Leaf(0));
        self.begin_copy();
    }
}
