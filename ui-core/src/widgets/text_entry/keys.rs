//! The strip of keys, and which of them is picked.

use super::entry::len;

/// A key of the strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Character(char),
    /// Moves the cursor: to the right, or else to the left.
    Arrow(bool),
    Delete,
    Done,
}

/// Delete and Done, which are always in view.
pub const PINNED: i32 = 2;

/// A ring of keys: the paged ones, which are the characters and the arrows, and then the pinned ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys {
    pub characters: &'static str,
    pub has_arrows: bool,
    /// The paged key that is picked, or was last.
    pub place: u16,
    /// 0, or the pinned key that is picked, counted from 1.
    pub pin: u8,
}

impl Keys {
    pub fn paged(&self) -> i32 {
        len(self.characters).min(i16::MAX as usize) as i32 + 2 * i32::from(self.has_arrows)
    }

    pub fn picked(&self) -> i32 {
        match self.pin {
            0 => self.place.into(),
            pin => self.paged() + i32::from(pin) - 1,
        }
    }

    pub fn cap(&self, index: i32) -> Cap {
        let paged = self.paged();
        match self.character(index) {
            _ if index > paged => Cap::Done,
            _ if index == paged => Cap::Delete,
            Some(character) => Cap::Character(character),
            None => Cap::Arrow(index + 1 == paged),
        }
    }

    /// Picks the key at `index`, which goes round the ring.
    pub fn pick(&mut self, index: i32) {
        let paged = self.paged();
        let index = index.checked_rem_euclid(paged + PINNED).unwrap_or(0);
        match index < paged {
            true => (self.place, self.pin) = (index as u16, 0),
            false => self.pin = (index - paged) as u8 + 1,
        }
    }

    pub fn pick_done(&mut self) {
        self.pin = PINNED as u8;
    }

    /// Goes to Delete, then to Done, and then back to where it was.
    pub fn pick_next_pinned(&mut self) {
        self.pin = (self.pin + 1) * u8::from(i32::from(self.pin) < PINNED);
    }

    /// Goes to the first key of the next kind, such as from the small letters to the capitals. From
    /// a pinned key, it goes back to where it was.
    pub fn pick_next_kind(&mut self) {
        let kind = |character: char| match character {
            'a'..='z' => 0,
            'A'..='Z' => 1,
            '0'..='9' => 2,
            _ => 3 + u8::from(character.is_ascii()),
        };
        if core::mem::take(&mut self.pin) == 0 {
            let (mut next, mut own) = (i32::from(self.place), None);
            while let Some(kind) = self.character(next).map(kind)
                && *own.get_or_insert(kind) == kind
            {
                next += 1;
            }
            let is_paged = own.is_some() && next < self.paged();
            self.pick(if is_paged { next } else { 0 });
        }
    }

    /// Not `nth`, which is unrolled for long texts.
    fn character(&self, index: i32) -> Option<char> {
        let mut numbered = self.characters.chars().zip(0..);
        Some(numbered.find(|&(_, number)| number == index)?.0)
    }
}
