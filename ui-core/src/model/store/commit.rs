//! Making the draft count.

use super::mark::Stamp;
use super::{Flags, Side, Span, Store};

impl Store {
    /// Makes the whole draft the committed settings, as one step of [`undo`](Self::undo). Returns
    /// whether it did: not for an empty draft, nor for one that fails its [`check`](Self::check), which stays.
    pub fn commit(&mut self) -> bool {
        self.publish(false)
    }

    /// The same as a part of the last step, if that was a commit: for a drag, which is many changes
    /// and one step.
    pub fn amend(&mut self) -> bool {
        self.publish(true)
    }

    fn publish(&mut self, joins_last_step: bool) -> bool {
        if !self.has_draft() {
            self.cancel();
            return false;
        }
        if self.check().is_err() {
            return false;
        }
        self.view.is_held = false;
        self.history.begin_step(joins_last_step);
        for leaf in self.pending.leaves() {
            if self.is_drafted(leaf) {
                let property = self.root.leaf(leaf);
                self.remember(property);
                self.copy_leaf((Side::Draft, property), (Side::Committed, property));
                let is_overridden = self.has(leaf, Flags::DRAFT_OVERRIDDEN);
                self.set_flags(leaf, Flags::OVERRIDDEN, is_overridden);
                self.set_flags(leaf, Flags::UNSTAMPED, true);
            }
            self.set_flags(leaf, Flags::TOUCHED, false);
        }
        self.stamp();
        self.conclude();
        true
    }

    /// Gives the leaves of one change of this store's own their stamp.
    pub(super) fn stamp(&mut self) {
        let mut digest = 0_u32;
        for leaf in self
            .pending
            .leaves()
            .filter(|&it| self.has(it, Flags::UNSTAMPED))
        {
            let property = self.root.leaf(leaf);
            for index in 0..property.shape.words() {
                let word = self.word(Side::Committed, property, index) as u32;
                digest = (digest ^ word ^ property.id().to_hash()).wrapping_mul(0x9E37_79B1);
            }
        }
        self.clock = self.clock.saturating_add(1);
        let stamp = Stamp::new(self.clock, (digest >> 24) as u8);
        for leaf in self.pending.leaves() {
            if let Some(mark) = self.parts.marks_mut().get_mut(usize::from(leaf.0))
                && mark.flags.contains(Flags::UNSTAMPED)
            {
                mark.flags.remove(Flags::UNSTAMPED | Flags::ADAPTED);
                mark.stamp = stamp;
            }
        }
    }

    /// Ends any change to committed leaves: heirs and the draft follow them.
    pub(super) fn conclude(&mut self) {
        self.inherit(Side::Committed);
        for leaf in self.pending.leaves() {
            self.follow_committed(leaf);
        }
        self.inherit(Side::Draft);
        if !self
            .pending
            .leaves()
            .any(|leaf| self.has(leaf, Flags::TOUCHED))
        {
            self.pending = Span::EMPTY;
        }
        self.revision = self.revision.wrapping_add(1);
    }
}
