//! An image: all the settings of one save. `docs/storage.md` specifies the bytes.

use super::geometry::{Region, Unit};

/// What an image of any version begins with.
pub const MAGIC: u32 = u32::from_le_bytes(*b"UIst");
pub const VERSION: u8 = 2;
/// The bytes of the checksum, the length and the length's check, which come before an image.
pub const HEADER: u32 = 8;
/// The bytes of the magic, the version and the serial number.
pub const PREFIX: u32 = 9;

pub const ERASED: u8 = 0xFF;

/// Where a whole image is, and what it says of itself.
#[derive(Clone, Copy)]
pub struct Image {
    pub start: u32,
    pub end: u32,
    pub checksum: Checksum,
    pub serial: Serial,
    pub rank: Rank,
    pub version: u8,
    pub seal: Seal,
}

impl Image {
    pub const NONE: Self = Self {
        start: 0,
        end: 0,
        checksum: Checksum::UNUSED,
        serial: Serial::NONE,
        rank: Rank(0),
        version: 0,
        seal: Seal(0),
    };

    pub const fn exists(&self) -> bool {
        self.version > 0
    }

    /// Whether it exists, and has records that this version can read.
    pub const fn has_records(&self) -> bool {
        matches!(self.version, 1..=VERSION)
    }
}

/// Takes `bits` steps of a reflected CRC. The two that format 1 has chosen share this loop, which takes
/// less flash than either would from the `crc` crate.
#[inline(never)]
fn divide(mut crc: u32, bits: u32, polynomial: u32) -> u32 {
    for _ in 0..bits {
        crc = (crc >> 1) ^ ((crc & 1) * polynomial);
    }
    crc
}

const CASTAGNOLI: u32 = 0x82F6_3B78;

/// The CRC-32 of an image.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Checksum(u32);

impl Checksum {
    pub const EMPTY: Self = Self(0xEEEE_EEEE);
    /// Stands in until one is begun. It is zero, so that a new job is little more than cleared memory.
    pub const UNUSED: Self = Self(0);

    #[inline(never)]
    pub fn add(&mut self, byte: u8) {
        self.0 = divide(self.0 ^ u32::from(byte), u8::BITS, CASTAGNOLI);
    }

    pub fn add_word(&mut self, word: i32) {
        self.0 = divide(self.0 ^ word as u32, u32::BITS, CASTAGNOLI);
    }

    /// Its first byte never looks erased or cleared.
    pub fn value(self) -> u32 {
        !self.0 ^ u32::from(matches!(self.0 as u8, 0 | ERASED))
    }
}

/// The second half of a header: the length, and a CRC-16 of that.
pub fn checked_length(length: u16) -> u32 {
    let crc = divide((!length).into(), u16::BITS, 0x1A2E);
    !crc.max(1) << 16 | u32::from(length)
}

/// Tells the order of images. Each save begins a new block of numbers, and each attempt at it takes one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial(pub u32);

impl Serial {
    pub const NONE: Self = Self(0);
    const BLOCK: u32 = 16;
    /// More than the saves that pages outside the range can hold.
    const LEAP: u32 = 1 << 20;

    /// That of an attempt to replace the image `base`, if this is the greatest so far.
    pub fn next(self, base: Self) -> Self {
        Self(self.0.max(base.0 | (Self::BLOCK - 1)).wrapping_add(1))
    }

    /// One that is greater than any in the pages that a range has lost, should it get them back.
    pub const fn leap(self) -> Self {
        Self(self.0.wrapping_add(Self::LEAP))
    }
}

/// Orders images by the block of their serial numbers. Within a block, sealed ones come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u32);

impl Rank {
    pub const fn new(serial: Serial, is_sealed: bool) -> Self {
        match is_sealed {
            true => Self(serial.0 << 1 | 1),
            false => Self((serial.0 & !(Serial::BLOCK - 1)) << 1),
        }
    }

    pub const fn block(self) -> u32 {
        self.0 / (2 * Serial::BLOCK)
    }

    /// Whether it lacks its seal, and is from an attempt to replace the image of the rank `base`.
    pub const fn failed_to_replace(self, base: Self) -> bool {
        self.0 == (base.block() + 1).wrapping_mul(2 * Serial::BLOCK)
    }
}

/// The byte that is written last, so any trace of it shows that all the bits of its image are firm.
///
/// It counts the pages of the range before and after the image's. The flash has its complement, so a
/// seal that is half written has counts that are too small, and never too large.
#[derive(Clone, Copy)]
pub struct Seal(pub u8);

impl Seal {
    /// One that counts no pages.
    pub const BARE: Self = Self(0x80);
    const AFTER: u8 = 0x60;
    const BEFORE: u8 = 0x1F;

    /// That of an image at `address`.
    pub fn new(address: u32, region: &Region, page: Unit) -> Self {
        let before = page.count(address - region.start).min(31) as u8;
        let after = page.count(region.end - address).min(3) as u8;
        Self(Self::BARE.0 | after << 5 | before)
    }

    /// Whether it tells of pages that the range of `other` lacks.
    pub const fn exceeds(self, other: Self) -> bool {
        self.0 & Self::BEFORE > other.0 & Self::BEFORE
            || self.0 & Self::AFTER > other.0 & Self::AFTER
    }

    pub const fn is_last_page(self) -> bool {
        self.0 & Self::AFTER == 0
    }
}
