//! What a store knows of each leaf beside its value.

use core::cmp::Ordering;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct Flags: u8 {
        /// Its committed value is its own, and not its prototype's or the factory's.
        const OVERRIDDEN = 1 << 0;
        /// The same in the draft.
        const DRAFT_OVERRIDDEN = 1 << 1;
        /// The draft has changed it, so it does not follow the committed value.
        const TOUCHED = 1 << 2;
        /// It is part of the change that is being committed.
        const UNSTAMPED = 1 << 3;
        /// It is only the nearest that this model has to the value that got its stamp.
        const ADAPTED = 1 << 4;
        /// Menus have yet to be told of its state in the draft.
 const NEWS = 1 << 7;
    }
}

/// When a leaf was last changed. Replicas keep the value with the greater stamp.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    /// One more than any that its store had seen. Bytes, so that a mark needs no padding.
    clock: [u8; 4],
    /// A digest of the whole change: of two with the same clock, one wins in every leaf.
    digest: u8,
}

impl Stamp {
    /// Of a leaf that is as it left the factory.
    pub const NEVER: Self = Self::new(0, 0);

    pub const fn new(clock: u32, digest: u8) -> Self {
        let clock = clock.to_le_bytes();
        Self { clock, digest }
    }

    pub const fn clock(self) -> u32 {
        u32::from_le_bytes(self.clock)
    }

    pub const fn digest(self) -> u8 {
        self.digest
    }
}

impl Ord for Stamp {
    fn cmp(&self, other: &Self) -> Ordering {
        let number = |it: &Self| u64::from(it.clock()) << 32 | u64::from(it.digest);
        number(self).cmp(&number(other))
    }
}

impl PartialOrd for Stamp {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Copy)]
#[allow(missing_docs, missing_debug_implementations)]
pub struct Mark {
    pub(super) stamp: Stamp,
    pub(super) flags: Flags,
}

#[allow(missing_docs)]
impl Mark {
    pub const FACTORY: Self = Self {
        stamp: Stamp::NEVER,
        flags: Flags::empty(),
    };

    pub(in crate::model) const fn stamp(&self) -> Stamp {
        self.stamp
    }

    pub(in crate::model) const fn is_adapted(&self) -> bool {
        self.flags.contains(Flags::ADAPTED)
    }
}
