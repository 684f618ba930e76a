//! What tells one element of a view from the others.

use core::hash::{Hash, Hasher};
use core::panic::Location;

use crate::Id;

/// A digest of the way to an element, which becomes its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(pub u32);

impl Key {
    /// That of the place in the app's source that has called the view.
    #[track_caller]
    pub fn here() -> Self {
        let site = Location::caller();
        // Only the end of a file's name is the same on the desktop and on the chip.
        let file = match *site.file().as_bytes() {
            [.., a, b, c, d, b'.', b'r', b's'] => u32::from_le_bytes([a, b, c, d]),
            _ => 0,
        };
        Self(site.line() << 12 ^ site.column()).with(file)
    }

    /// It is never that of [`Id::NONE`].
    #[inline(never)]
    pub fn with(self, word: u32) -> Self {
        let stirred = (self.0.rotate_left(13) ^ word).wrapping_mul(0x9E37_79B1);
        Self((stirred ^ stirred >> 15).wrapping_mul(0x9E37_79B1).max(1))
    }

    pub fn and(mut self, value: &impl Hash) -> Self {
        value.hash(&mut self);
        self
    }

    pub const fn to_id(self) -> Id {
        Id::from_hash(self.0)
    }
}

impl Hasher for Key {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            *self = self.with(byte.into());
        }
    }

    fn finish(&self) -> u64 {
        self.0.into()
    }
}
