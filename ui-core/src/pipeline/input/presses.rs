//! Telling which press an input belongs to.
//!
//! A press, a hold or a touch belongs to what it began on, and ends when that goes away or is covered.
//! The tree notes that in `Root::held` and `Root::is_touch_live`, and what comes of an ended one is dropped.

use crate::base::{Input, Key, KeySet};
use crate::pipeline::Ui;

pub(crate) struct Presses {
    /// The keys that have been pressed. The first repeat of any other begins a hold.
    known: KeySet,
    /// The key whose button is down and has yet to act.
    begun: KeySet,
    count: u8,
    /// How often the last key has repeated.
    pub(super) repeats: u8,
    pub(super) last: LastPress,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub(super) struct LastPress: u8 {
        const IS_BACK = 1 << 0;
        /// Its hold has moved the focus, and so steps no value that it comes to.
        const NAVIGATES = 1 << 1;
        /// It has ended before it could act, so what it means is dropped when that comes.
        const VOID = 1 << 2;
    }
}

impl Presses {
    pub const NONE: Self = Self {
        known: KeySet::EMPTY,
        begun: KeySet::EMPTY,
        count: 0,
        repeats: 0,
        last: LastPress::empty(),
    };

    /// Counts a press of a key or a finger.
    pub fn begin(&mut self, key: Key) {
        (self.count, self.repeats, self.last) = (self.count.wrapping_add(1), 0, LastPress::empty());
        self.last.set(LastPress::IS_BACK, key == Key::Back);
    }
}

impl Ui {
    /// Follows the hold that `input` is a part of, and returns whether the input is to act.
    pub(super) fn admit(&mut self, input: Input) -> bool {
        let (Input::Press(key)
        | Input::Repeat(key)
        | Input::LongPress(key)
        | Input::Begin(key)
        | Input::End(key)
        | Input::Probe(key)) = input;
        let (own, held, presses) = (KeySet::of(key), self.root.held.get(), &mut self.presses);
        // What a button means is its own key, OK or Back.
        let is_void = presses.last.contains(LastPress::VOID)
            && (presses.begun == own || matches!(key, Key::Ok | Key::Back));
        presses.last.remove(LastPress::VOID);
        match input {
            Input::End(_) if !held.contains(key) => {
                (presses.begun, presses.last) = (own, presses.last | LastPress::VOID);
                return false;
            }
            Input::Begin(_) | Input::End(_) => {}
            Input::Repeat(_) if !held.contains(key) && presses.known.contains(key) => return false,
            Input::Repeat(_) => presses.repeats = presses.repeats.saturating_add(1),
            _ if is_void => return false,
            _ => presses.begin(key),
        }
        presses.known = presses.known.union(own);
        // A press that has yet to act was aimed at things as they were before this input.
        self.root.held.set(held.without(presses.begun).union(own));
        presses.begun = if matches!(input, Input::Begin(_)) {
            own
        } else {
            KeySet::EMPTY
        };
        self.show_pressed(matches!(input, Input::Begin(Key::Ok)));
        input.key() != Key::None
    }

    /// Sets whether the element that has the focus looks pressed.
    pub(super) fn show_pressed(&self, is_pressed: bool) {
        if self.root.is_pressed.replace(is_pressed) != is_pressed {
            self.root.is_settled.set(false);
        }
    }

    /// Has the keys and the finger that are down do nothing more, since the screen is another now.
    pub(crate) fn end_holds(&self) {
        self.show_pressed(false);
        self.root.held.set(KeySet::EMPTY);
        self.root.is_touch_live.set(false);
    }

    /// The keys that are held, but for one that has yet to act.
    pub(crate) fn repeating_keys(&self) -> KeySet {
        self.root.held.get().without(self.presses.begun)
    }

    /// Lets those keys go on, for an element that has been built anew and is the same to the user.
    pub(crate) fn resume_hold(&self, keys: KeySet) {
        self.root.held.set(keys);
    }

    /// A number that is another after each press of a key or a finger, and stays while that repeats
    /// or drags. It goes round after 255.
    pub(crate) fn press_number(&self) -> u8 {
        self.presses.count
    }

    /// Whether the last of those was the Back key, which tells how an
    /// [`Event::Edited`](crate::Event::Edited) came about.
    pub(crate) fn last_press_was_back(&self) -> bool {
        self.presses.last.contains(LastPress::IS_BACK)
    }
}
