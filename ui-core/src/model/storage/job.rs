//! A load or a save, as steps that can wait for the flash. Both begin with a scan, and then copy the
//! records that they want from the latest image.

use core::task::{Poll, ready};

use super::Found;
use super::bus::{BATCH, Bus};
use super::error::Fault;
use super::geometry::{Region, Sizes};
use super::image::{Checksum, PREFIX, Serial, VERSION};
use super::save::Attempt;
use super::scan::Scan;
use super::state::Journal;
use super::writer::Writer;
use crate::model::Store;
use crate::model::codec::{Filter, Head, usable_length};

/// Bits that are half set can pass a scan, and fail when they are read again. A load then starts over.
const MOST_SCANS: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Load,
    Save,
}

/// A load has only `Scan` and `Copy`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Scan,
    Erase,
    Fence,
    Prefix,
    Copy,
    Own,
    Header,
    Seal,
    Done,
}

/// In this order, so that the arrays do not put the other fields beyond the reach of short offsets.
#[repr(C)]
pub struct Job<'a> {
    pub journal: &'a mut Journal,
    pub store: &'a Store,
    /// A load copies the records to it. A save notes in it the length of each leaf's own record, or 0
    /// where a copied one stands in for that.
    pub buffer: &'a mut [u8],
    goal: Goal,
    pub step: Step,
    scans: u8,
    filter: Filter,
    /// How many bytes of the latest image were copied, and their checksum.
    copied: u32,
    checksum: Checksum,
    pub attempt: Attempt,
    pub writer: Writer,
    pub region: Region,
    pub bus: Bus,
    pub scan: Scan,
}

/// What a job has found, and how many bytes of records a load has left in the buffer.
pub struct Outcome {
    pub found: Found,
    pub len: usize,
}

impl<'a> Job<'a> {
    pub fn new(
        goal: Goal,
        region: Region,
        journal: &'a mut Journal,
        store: &'a Store,
        buffer: &'a mut [u8],
    ) -> Self {
        Self {
            journal,
            store,
            buffer,
            goal,
            step: Step::Scan,
            scans: 0,
            filter: Filter::default(),
            copied: 0,
            checksum: Checksum::UNUSED,
            attempt: Attempt::FIRST,
            writer: Writer::IDLE,
            region,
            bus: Bus::IDLE,
            scan: Scan::NEW,
        }
    }

    /// Goes on until it has ended, or needs the request of its bus carried out.
    #[inline(never)]
    pub fn poll(&mut self, sizes: &Sizes) -> Poll<Result<Found, Fault>> {
        loop {
            let outcome = match self.step {
                _ if self.bus.has_refused_change() => Err(Fault::NotWritten),
                _ if self.writer.is_busy() => ready!(self.writer.step(&mut self.bus, sizes)),
                Step::Scan => ready!(self.find_latest(sizes)),
                Step::Copy => ready!(self.copy(sizes)),
                Step::Done => return Poll::Ready(Ok(self.finish(sizes))),
                _ => ready!(self.write(sizes)),
            };
            match outcome {
                Err(Fault::NotWritten) => self.move_on(sizes)?,
                outcome => outcome?,
            }
        }
    }

    pub fn outcome(&self, found: Found) -> Outcome {
        let len = self.bus.staged_len;
        Outcome { found, len }
    }

    pub fn begin_copy(&mut self) {
        (self.copied, self.checksum, self.filter) = (0, Checksum::EMPTY, Filter::default());
        self.step = Step::Copy;
    }

    fn find_latest(&mut self, sizes: &Sizes) -> Poll<Result<(), Fault>> {
        let (scan, journal) = (&mut self.scan, &mut *self.journal);
        ready!(scan.poll(&mut self.bus, (&self.region, sizes), journal.latest));
        self.scans += 1;
        // A fault that passes must not hide an image from a load, so it gets a second scan.
        if self.goal == Goal::Load && self.scans == 1 && scan.faults > 0 {
            scan.rewind();
            return Poll::Ready(Ok(()));
        }
        let is_down = scan.faults >= self.region.len();
        if !scan.latest.exists() && (is_down || journal.latest > Serial::NONE) {
            journal.latest = Serial::NONE;
            return Poll::Ready(Err(Fault::Unread));
        }
        journal.has_missed |= scan.latest.serial > journal.greatest;
        journal.greatest = journal.greatest.max(scan.greatest);
        match self.goal {
            Goal::Load => self.begin_copy(),
            Goal::Save => self.begin_save(sizes),
        }
        Poll::Ready(Ok(()))
    }

    /// Takes one byte of the latest image.
    fn copy(&mut self, sizes: &Sizes) -> Poll<Result<(), Fault>> {
        let (image, journal, is_load) =
            (&self.scan.latest, &*self.journal, self.goal == Goal::Load);
        let has_more = self.store.has_adapted || journal.has_foreign_keys || journal.has_missed;
        let is_wanted = image.has_records() && (is_load || has_more);
        let address = image.start + self.copied;
        if is_wanted && address < image.end {
            // The checksum tells of a byte that cannot be read.
            let byte = ready!(self.bus.byte(address, image.end, sizes.word)).unwrap_or(0);
            self.checksum.add(byte);
            self.copied += 1;
            if self.copied > PREFIX {
                self.filter(byte)?;
            }
        } else if !is_wanted || self.checksum == image.checksum {
            self.step = if is_load { Step::Done } else { Step::Own };
        } else if is_load && self.scans < MOST_SCANS {
            (self.scan, self.step, self.bus.staged_len) = (Scan::NEW, Step::Scan, 0);
        } else {
            return Poll::Ready(Err(Fault::Unread));
        }
        Poll::Ready(Ok(()))
    }

    /// A load keeps what the model can use, and a save what it cannot.
    fn filter(&mut self, byte: u8) -> Result<(), Fault> {
        let (store, journal, attempt) = (self.store, &mut *self.journal, &mut self.attempt);
        let (staged, len) = self.bus.staged();
        let (target, own_lengths) = match self.goal {
            Goal::Load => (&mut *self.buffer, None),
            Goal::Save => (staged, Some(&mut *self.buffer)),
        };
        let select = |head: &Head<'_>| {
            let leaf = store.leaf_by_key(head.key());
            journal.has_foreign_keys |= leaf.is_none();
            let Some(own_lengths) = own_lengths else {
                return leaf.map(usable_length);
            };
            (attempt.carry(head, leaf, (store, journal), own_lengths)).then_some(u8::MAX)
        };
        // Only many records of one key can be too many.
        (self.filter.feed(byte, target, len, select)).ok_or(Fault::Unread)?;
        if attempt.dropped > 0 && !attempt.is_erased {
            return Err(Fault::NotWritten);
        }
        if self.goal == Goal::Save && *len >= BATCH && self.filter.excess() == Some(0) {
            self.writer.flush();
        }
        Ok(())
    }

    fn finish(&mut self, sizes: &Sizes) -> Found {
        let (latest, journal) = (&self.scan.latest, &mut *self.journal);
        if self.goal == Goal::Save {
            journal.latest = journal.greatest;
            journal.dropped += self.attempt.dropped;
            return Found::Settings;
        }
        (journal.latest, journal.has_missed) = (latest.serial, false);
        if self.scan.is_blank() {
            Found::Blank
        } else if latest.version > VERSION {
            Found::Newer
        } else if !latest.exists() || self.filter.excess() != Some(0) {
            Found::Unreadable
        } else if self.scan.may_have_missed(&self.region, sizes) {
            journal.greatest = journal.greatest.leap();
            Found::Older
        } else {
            Found::Settings
        }
    }
}
