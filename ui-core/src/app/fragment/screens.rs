use core::fmt;

use super::bookmark::Bookmark;
use super::pass::{Route, Start};
use super::{Fragment, Fragments, RebuildError};
use crate::{Error, Transition, Ui};

/// A stack of up to `DEPTH` screens, each a small value `S` from which the app makes a spec.
///
/// Only what that spec has is in the arena. Of a screen that is covered, the stack keeps the focus,
/// and the first four scrolls, lists, menus and tabs that are not at their start.
pub struct Screens<S, const DEPTH: usize = 4> {
    wanted: Stack<S, DEPTH>,
    shown: Stack<S, DEPTH>,
    bookmarks: [Option<Bookmark>; DEPTH],
    /// How many of those that are shown are still wanted, from the bottom.
    kept: usize,
    transitions: Option<([Transition; 2], Start)>,
}

/// From `len` on, it holds screens that mean nothing.
#[derive(Clone, Copy)]
struct Stack<S, const DEPTH: usize> {
    top: S,
    below: [S; DEPTH],
    len: usize,
}

impl<S: Copy, const DEPTH: usize> Screens<S, DEPTH> {
    /// A stack of one screen.
    pub const fn new(first: S) -> Self {
        const { assert!(DEPTH > 0, "DEPTH is at least 1") };
        let stack = Stack {
            top: first,
            below: [first; DEPTH],
            len: 1,
        };
        Self {
            wanted: stack,
            shown: stack,
            bookmarks: [None; DEPTH],
            kept: 1,
            transitions: None,
        }
    }

    /// Moves from one [screen](super::Slot::screen) to another by these. Both screens are then in
    /// the arena until the transition ends; without room for that, they are swapped at once.
    #[must_use]
    pub const fn transitions(mut self, forth: Transition, back: Transition) -> Self {
        let start: Start = |ui, old, new, transition| ui.transition(old, new, transition);
        self.transitions = Some(([forth, back], start));
        self
    }

    /// The screen in view.
    pub const fn top(&self) -> S {
        self.wanted.top
    }

    /// All of them, from the first to the top: for a spec that shows one over another.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = S> {
        let below = self.wanted.below.iter().take(self.wanted.len - 1);
        below.copied().chain([self.top()])
    }

    /// Puts a screen on top.
    pub fn open(&mut self, screen: S) -> Result<(), Error> {
        let Stack { top, below, len } = &mut self.wanted;
        let place = below.get_mut(*len - 1).filter(|_| *len < DEPTH);
        *place.ok_or(Error::TooManyScreens)? = *top;
        (*top, *len) = (screen, *len + 1);
        Ok(())
    }

    /// Takes the top screen off, unless it is the only one. Returns whether it did.
    pub fn back(&mut self) -> bool {
        let Stack { top, below, len } = &mut self.wanted;
        let Some(&screen) = below.get(len.wrapping_sub(2)) else {
            return false;
        };
        (*top, *len) = (screen, *len - 1);
        self.kept = self.kept.min(*len);
        true
    }

    /// Puts a screen in the place of the top one.
    pub fn replace(&mut self, screen: S) {
        self.wanted.top = screen;
        self.kept = self.kept.min(self.wanted.len - 1);
    }

    /// [`Fragments::rebuild`], which also follows the stack to its top: a screen that comes back is
    /// as the user left it. If it fails, the stack too is again as it was last shown.
    pub fn rebuild<F: Fragment<M>, M, const RECORDS: usize>(
        &mut self,
        fragments: &mut Fragments<F, M, RECORDS>,
        ui: &mut Ui,
        spec: F,
    ) -> Result<(), RebuildError> {
        let outcome = fragments.follow(ui, spec, self.route().as_ref());
        match outcome {
            Ok(left_at) => self.arrive(left_at),
            Err(_) => self.wanted = self.shown,
        }
        self.kept = self.wanted.len;
        outcome.map(drop)
    }

    fn route(&self) -> Option<Route> {
        let (old, new) = (self.shown.len, self.wanted.len);
        let is_back = self.kept == new;
        (self.kept < old.max(new)).then(|| Route {
            back_to: (self.bookmarks.get(new - 1).filter(|_| is_back)).and_then(|it| *it),
            transition: (self.transitions)
                .map(|([forth, back], start)| (if is_back { back } else { forth }, start)),
        })
    }

    fn arrive(&mut self, left_at: Option<Bookmark>) {
        for (index, bookmark) in self.bookmarks.iter_mut().enumerate() {
            if index >= self.kept {
                *bookmark = None;
            } else if index + 1 == self.shown.len {
                *bookmark = left_at;
            }
        }
        self.shown = self.wanted;
    }
}

impl<S: Copy + fmt::Debug, const DEPTH: usize> fmt::Debug for Screens<S, DEPTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
