//! Finding the latest whole image, in one pass over the range.
//!
//! The scan looks for the magic at every byte. So it needs no order of the pages, is not misled by
//! whatever a loss of power left, and reads format 1 as it does format 2.

use core::task::{Poll, ready};

use super::bus::Bus;
use super::geometry::{Region, Sizes};
use super::image::{
    Checksum, ERASED, Image, MAGIC, PREFIX, Rank, Seal, Serial, VERSION, checked_length,
};

/// The scan reads this far ahead of the byte that it examines, which reaches the seal of an image.
const LOOKAHEAD: u32 = 32;
/// That, and the largest header behind it.
const WINDOW: usize = 128;

/// In this order, so that the array does not put the other fields beyond the reach of short offsets.
#[repr(C)]
pub struct Scan {
    /// How many bytes it has read. The last of them are in `window`.
    passed: u32,
    pub latest: Image,
    /// The best of an earlier block.
    previous: Image,
    /// That of any whole image.
    pub greatest: Serial,
    /// The bits that are cleared in any byte.
    cleared: u8,
    /// How many bytes could not be read, and how many checksums failed. That may not happen again.
    pub faults: u32,
    /// Format 1 marks the first byte of a page when it begins that, and the last when it is full.
    first_page_marks: [u8; 2],
    /// The image that it is in, and how many bytes of that are left.
    candidate: Image,
    left: u32,
    /// The checksum that its header has.
    expected: u32,
    window: [u8; WINDOW],
}

impl Scan {
    pub const NEW: Self = Self {
        passed: 0,
        latest: Image::NONE,
        previous: Image::NONE,
        greatest: Serial::NONE,
        cleared: 0,
        faults: 0,
        first_page_marks: [0; 2],
        candidate: Image::NONE,
        left: 0,
        expected: 0,
        window: [0; _],
    };

    /// Makes it go over the range again. What it has found stays.
    pub const fn rewind(&mut self) {
        (self.passed, self.faults, self.cleared) = (0, 0, 0);
    }

    pub const fn is_blank(&self) -> bool {
        self.cleared == 0
    }

    /// `oldest` is an image that is known to be good. Earlier ones are passed over, which saves time.
    #[inline(never)]
    pub fn poll(
        &mut self,
        bus: &mut Bus,
        (region, sizes): (&Region, &Sizes),
        oldest: Serial,
    ) -> Poll<()> {
        let Region { start, end, .. } = *region;
        while self.passed < end - start + LOOKAHEAD {
            let (address, mut byte) = (start.wrapping_add(self.passed), ERASED);
            if self.passed < end - start {
                byte = ready!(bus.byte(address, end, sizes.word)).unwrap_or_else(|| {
                    self.faults += 1;
                    // A seal that cannot be read was begun, and that is enough.
                    !Seal::BARE.0
                });
            }
            self.cleared |= !byte;
            if let Some(place) = self.window.get_mut(address as usize % WINDOW) {
                *place = byte;
            }
            if self.passed < sizes.page.size() {
                let [first, last] = &mut self.first_page_marks;
                *if self.passed == 0 { first } else { last } = byte;
            }
            self.passed += 1;
            self.examine(address.wrapping_sub(LOOKAHEAD), sizes, oldest);
        }
        // Without its seal, an image may read wrong the next time. So it counts only once the image
        // before it has gone, which shows that an earlier start did see a seal.
        if self.latest.rank.failed_to_replace(self.previous.rank) && self.latest.serial > oldest {
            self.latest = self.previous;
        }
        Poll::Ready(())
    }

    /// Whether a save after the latest image may have gone to a page that is no longer in the range.
    pub fn may_have_missed(&self, region: &Region, sizes: &Sizes) -> bool {
        let seal = Seal::new(self.latest.start, region, sizes.page);
        if self.latest.version == VERSION {
            return self.latest.seal.exceeds(seal);
        }
        // Format 1 has left a full last page, and not for the first.
        seal.is_last_page()
            && self.byte(region.end - 1) != ERASED
            && !matches!(self.first_page_marks, [..=0xFE, ERASED])
            && (region.len() as usize) < region.capacity
    }

    fn examine(&mut self, address: u32, sizes: &Sizes, oldest: Serial) {
        if self.left == 0 && self.byte(address) == MAGIC as u8 {
            self.try_image(address, sizes, oldest);
        }
        if self.left > 0 {
            self.candidate.checksum.add(self.byte(address));
            self.left -= 1;
            if self.left == 0 {
                self.end_image(sizes);
            }
        }
    }

    fn try_image(&mut self, start: u32, sizes: &Sizes, oldest: Serial) {
        let header = start.wrapping_sub(sizes.header);
        let checked = self.word(header.wrapping_add(4));
        let length = checked & 0xFFFF;
        // One that is too short for a serial number can still tell of a later version.
        let serial = Serial(if length < PREFIX {
            1
        } else {
            self.word(start.wrapping_add(5))
        });
        if self.word(start) == MAGIC
            && serial >= oldest
            && checked == checked_length(length as u16)
            && length <= sizes.page.round_up(start) - start
        {
            let version = self.byte(start + 4);
            (self.left, self.expected) = (length, self.word(header));
            let image = &mut self.candidate;
            (image.start, image.end, image.checksum) = (start, start + length, Checksum::EMPTY);
            (image.serial, image.version) = (serial, version);
        }
    }

    #[inline(never)]
    fn end_image(&mut self, sizes: &Sizes) {
        let seal = Seal(!self.byte(sizes.write.round_up(self.candidate.end)));
        let image = &mut self.candidate;
        if image.checksum.value() != self.expected {
            self.faults += 1;
            return;
        }
        self.greatest = self.greatest.max(image.serial);
        (image.seal, image.rank) = (
            seal,
            Rank::new(image.serial, image.version != VERSION || seal.0 != 0),
        );
        let (block, latest_block) = (image.rank.block(), self.latest.rank.block());
        if block > latest_block {
            self.previous = self.latest;
        }
        let best = if block < latest_block {
            &mut self.previous
        } else {
            &mut self.latest
        };
        if image.rank >= best.rank {
            *best = *image;
        }
    }

    fn byte(&self, address: u32) -> u8 {
        self.window
            .get(address as usize % WINDOW)
            .copied()
            .unwrap_or(ERASED)
    }

    #[inline(never)]
    fn word(&self, address: u32) -> u32 {
        let bytes = (0..4).map(|index| self.byte(address.wrapping_add(index)));
        bytes.fold(0, |word, byte| word >> 8 | u32::from(byte) << 24)
    }
}
