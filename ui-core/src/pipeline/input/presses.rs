//! Telling which press an event came from.

use crate::base::{Input, Key};
use crate::pipeline::Ui;

pub(crate) struct Presses {
    count: u8,
    is_back: bool,
    /// How often the last key has repeated.
    pub repeats: u8,
}

impl Presses {
    pub const NONE: Self = Self {
        count: 0,
        is_back: false,
        repeats: 0,
    };

    pub fn note_key(&mut self, input: Input) {
        let is_new = !matches!(input, Input::Repeat(_));
        self.count = self.count.wrapping_add(is_new.into());
        self.repeats = if is_new {
            0
        } else {
            self.repeats.saturating_add(1)
        };
        self.is_back = input.key() == Key::Back;
    }

    pub fn note_finger(&mut self) {
        self.note_key(Input::Press(Key::Ok));
    }
}

impl Ui {
    /// A number that is another after each press of a key or a finger, and stays while that repeats
    /// or drags. It goes round after 255.
    pub(crate) fn press_number(&self) -> u8 {
        self.presses.count
    }

    /// Whether the last of those was the Back key, which tells how an
    /// [`Event::Edited`](crate::Event::Edited) came about.
    pub(crate) fn last_press_was_back(&self) -> bool {
        self.presses.is_back
    }
}
