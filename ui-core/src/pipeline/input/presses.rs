//! Telling which press an event came from.

use crate::pipeline::{Input, Key};
use crate::ui::Ui;

/// Two bytes, which an `Option<Key>` alone would exceed.
pub(crate) struct Presses {
    count: u8,
    is_back: bool,
}

impl Presses {
    pub const NONE: Self = Self {
        count: 0,
        is_back: false,
    };

    pub fn note_key(&mut self, input: Input) {
        let is_new = !matches!(input, Input::Repeat(_));
        self.count = self.count.wrapping_add(is_new.into());
        self.is_back = input.key() == Key::Back;
    }

    pub fn note_finger(&mut self) {
        self.note_key(Input::Press(Key::Ok));
    }
}

impl Ui {
    /// A number that is another after each press of a key or a finger, and stays while that repeats
    /// or drags. It goes round after 255. Keys count once a widget has been added that
    /// [reacts](crate::widget::Widget::REACTS) or is [adjustable](crate::widget::Widget::ADJUSTABLE),
    /// or [`set_value`](Self::set_value) has been called.
    pub(crate) fn press_number(&self) -> u8 {
        self.reactions.presses.count
    }

    /// Whether the last of those was the Back key, which tells how an
    /// [`Event::Edited`](crate::Event::Edited) came about.
    pub(crate) fn last_press_was_back(&self) -> bool {
        self.reactions.presses.is_back
    }
}
