//! The one stack of screens, under views, fragments and storyboards.

mod trail;

pub(super) use trail::{Key, Keys, Saved, Visit};

use core::fmt;

use crate::{Error, Handle, Transition, Ui};

/// A stack of up to `DEPTH` screens, each a small value `S` from which the app builds one.
///
/// Only the top one is in the arena. Of a screen that is covered, the stack keeps the focus and the
/// [bookmarks](crate::widget::Widget::bookmark) of its widgets, such as how far a scroll has gone.
/// All screens share room for `DEPTH` times `BOOKMARKS` of those, at 12 bytes each.
#[repr(C)] // What starts as zeroes is in one piece, which is cleared at once.
pub struct Screens<S, const DEPTH: usize = 4, const BOOKMARKS: usize = 4> {
    visits: [Visit; DEPTH],
    /// Those of each visit follow those of the one below it.
    saved: [[Saved; BOOKMARKS]; DEPTH],
    serials: [Level<u8>; DEPTH],
    /// How many of those that are shown are still wanted, from the bottom.
    kept: usize,
    /// Those under the top, from the first. The later ones mean nothing.
    below: [Level<S>; DEPTH],
    transitions: Option<([Transition; 2], Start)>,
    wanted: Top<S>,
    shown: Top<S>,
    /// Counts the screens that have been opened or replaced.
    serial: u8,
}

/// [`Ui::transition`], which only an app that has one links.
type Start = fn(&mut Ui, Handle, Handle, Transition) -> Result<(), Error>;

#[derive(Clone, Copy)]
struct Top<S> {
    screen: S,
    serial: u8,
    /// How many screens are under it.
    covered: usize,
}

/// What one level of the stack is to have, and what it had when that was last shown.
#[derive(Clone, Copy)]
struct Level<T> {
    wanted: T,
    shown: T,
}

impl<T: Copy> Level<T> {
    const fn new(both: T) -> Self {
        Self {
            wanted: both,
            shown: both,
        }
    }
}

/// How to go from the screen that is shown to the one that is wanted.
#[derive(Clone, Copy)]
pub(super) struct Route {
    /// The new one covers the old.
    pub opens: bool,
    /// The new one was covered.
    is_back: bool,
    transition: Option<(Transition, Start)>,
}

impl<S: Copy, const DEPTH: usize, const BOOKMARKS: usize> Screens<S, DEPTH, BOOKMARKS> {
    /// A stack of one screen.
    pub const fn new(first: S) -> Self {
        let top = Top {
            screen: first,
            serial: 0,
            covered: 0,
        };
        Self {
            wanted: top,
            shown: top,
            below: [Level::new(first); DEPTH],
            serials: [Level::new(0); DEPTH],
            visits: [Visit::NONE; DEPTH],
            kept: 1,
            serial: 0,
            saved: [[Saved::NONE; BOOKMARKS]; DEPTH],
            transitions: None,
        }
    }

    /// Moves from one screen to another by these. Both are then in the arena until the transition
    /// ends. Without room for that, or if they share a name, they are swapped at once.
    #[must_use]
    pub const fn transitions(mut self, forth: Transition, back: Transition) -> Self {
        self.set_transitions(forth, back);
        self
    }

    /// The screen in view.
    pub const fn top(&self) -> S {
        self.wanted.screen
    }

    /// All of them, from the first to the top: for a spec that shows one over another.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = S> {
        self.covered().chain([self.top()])
    }

    /// Puts a screen on top.
    pub fn open(&mut self, screen: S) -> Result<(), Error> {
        if self.wanted.covered + 1 >= DEPTH {
            return Err(Error::TooManyScreens);
        }
        self.cover(screen);
        Ok(())
    }

    /// Takes the top screen off, unless it is the only one. Returns whether it did.
    pub fn back(&mut self) -> bool {
        let covered = self.wanted.covered.wrapping_sub(1);
        let (Some(screen), Some(serial)) = (self.below.get(covered), self.serials.get(covered))
        else {
            return false;
        };
        self.kept = self.kept.min(self.wanted.covered);
        self.wanted = Top {
            screen: screen.wanted,
            serial: serial.wanted,
            covered,
        };
        true
    }

    /// Puts a screen in the place of the top one.
    pub fn replace(&mut self, screen: S) {
        self.serial = self.serial.wrapping_add(1);
        (self.wanted.screen, self.wanted.serial) = (screen, self.serial);
        self.kept = self.kept.min(self.wanted.covered);
    }

    fn cover(&mut self, screen: S) {
        let top = &mut self.wanted;
        if let (Some(below), Some(serial)) = (
            self.below.get_mut(top.covered),
            self.serials.get_mut(top.covered),
        ) {
            (below.wanted, serial.wanted) = (top.screen, top.serial);
            top.covered += 1;
        }
        self.replace(screen);
    }
}

/// For the layers, which depart, build the new screen, and then arrive or stay.
impl<S: Copy, const DEPTH: usize, const BOOKMARKS: usize> Screens<S, DEPTH, BOOKMARKS> {
    pub(super) const fn set_transitions(&mut self, forth: Transition, back: Transition) {
        let start: Start = |ui, old, new, transition| ui.transition(old, new, transition);
        self.transitions = Some(([forth, back], start));
    }

    /// The screens to go back to, from the first.
    pub(super) fn covered(&self) -> impl DoubleEndedIterator<Item = S> {
        self.below
            .iter()
            .take(self.wanted.covered)
            .map(|it| it.wanted)
    }

    /// The top screen, with a number that tells this visit from those next to it.
    pub(super) const fn visit(&self, is_wanted: bool) -> (S, u32) {
        let top = if is_wanted { self.wanted } else { self.shown };
        (top.screen, (top.covered as u32) << 8 | top.serial as u32)
    }

    /// Opens a screen over at most `most`. Beyond that it forgets the second oldest, so that the way
    /// back still ends at the first, and the scrolling of all but that. No other change may be waiting.
    pub(super) fn open_over(&mut self, screen: S, most: usize) {
        let covered = self.wanted.covered;
        if covered >= most.min(DEPTH) {
            if covered < 2 {
                return self.replace(screen);
            }
            self.visits.iter_mut().skip(1).for_each(|it| it.count = 0);
            drop_second(&mut self.visits);
            drop_second(&mut self.below);
            (self.wanted.covered, self.shown.covered, self.kept) =
                (covered - 1, covered - 1, covered);
        }
        self.cover(screen);
    }

    /// Forgets all screens but this one, which is shown.
    pub(super) fn start_at(&mut self, screen: S) {
        self.wanted.covered = 0;
        self.replace(screen);
        self.settle();
    }

    /// `None` while the screen that is wanted is shown.
    pub(super) fn route(&self) -> Option<Route> {
        let (old, new) = (self.shown.covered + 1, self.wanted.covered + 1);
        let is_back = self.kept == new;
        (self.kept < old.max(new)).then(|| Route {
            opens: self.kept == old,
            is_back,
            transition: (self.transitions)
                .map(|([forth, back], start)| (if is_back { back } else { forth }, start)),
        })
    }

    /// Notes where the user is on a screen that is about to be covered.
    pub(super) fn depart(&mut self, ui: &Ui, keys: &dyn Keys) {
        self.depart_within(ui, keys, DEPTH);
    }

    /// The same, as a stack would that is only `depth` deep.
    pub(super) fn depart_within(&mut self, ui: &Ui, keys: &dyn Keys, depth: usize) {
        let (kept, shown) = (self.kept, self.shown.covered);
        for level in kept.min(shown)..self.wanted.covered {
            if let Some((visit, room)) = self.visit_at(level, depth) {
                // A screen that is covered in the turn that opened it has never been shown.
                *visit = match level < kept {
                    true => Visit::of(ui, keys, room),
                    false => Visit::NONE,
                };
            }
        }
    }

    /// Takes the user into the screen `new`, which has just been built, and `old` out of the `Ui`.
    /// Returns whether that stays for a transition.
    pub(super) fn arrive(
        &mut self,
        ui: &mut Ui,
        old: Option<Handle>,
        new: Option<Handle>,
        keys: &dyn Keys,
    ) -> bool {
        let Some(route) = self.route() else {
            return false;
        };
        let moves = route.enter(ui, old, new);
        if route.is_back
            && let Some((visit, saved)) = self.visit_at(self.wanted.covered, DEPTH)
        {
            visit.resume(ui, keys, saved);
            visit.refocus(ui, keys);
        }
        self.settle();
        moves
    }

    /// Has the stack be again as it was last shown.
    pub(super) fn stay(&mut self) {
        self.wanted = self.shown;
        for (screen, serial) in self.below.iter_mut().zip(&mut self.serials) {
            (screen.wanted, serial.wanted) = (screen.shown, serial.shown);
        }
        self.settle();
    }

    fn settle(&mut self) {
        (self.shown, self.kept) = (self.wanted, self.wanted.covered + 1);
        for (screen, serial) in self.below.iter_mut().zip(&mut self.serials) {
            (screen.shown, serial.shown) = (screen.wanted, serial.wanted);
        }
    }

    /// The visit of one level, and the bookmarks from its first to the last that `depth` levels have.
    fn visit_at(&mut self, level: usize, depth: usize) -> Option<(&mut Visit, &mut [Saved])> {
        let start = self.visits.iter().take(level).map(|it| it.count).sum();
        self.visits.get_mut(level).zip(
            self.saved
                .as_flattened_mut()
                .get_mut(start..depth.min(DEPTH) * BOOKMARKS),
        )
    }
}

impl Route {
    /// Whether the old screen is wanted for a transition.
    pub const fn moves(&self) -> bool {
        self.transition.is_some()
    }

    fn enter(&self, ui: &mut Ui, old: Option<Handle>, new: Option<Handle>) -> bool {
        ui.end_holds();
        let moves = match (old, new, self.transition) {
            (Some(old), Some(new), Some((how, start))) => start(ui, old, new, how).is_ok(),
            _ => false,
        };
        if let Some(old) = old.filter(|_| !moves) {
            // The app may have removed it, with an element around it.
            ui.remove(old).ok();
        }
        if let Some(new) = new {
            ui.enter_focus(new.into());
        }
        moves
    }
}

/// Has the later items move down. A plain shift would link `memmove`.
fn drop_second<T: Copy>(items: &mut [T]) {
    if let [_, later @ .., last] = items {
        later
            .iter_mut()
            .rev()
            .fold(*last, |carried, item| core::mem::replace(item, carried));
    }
}

impl<S: Copy + fmt::Debug, const DEPTH: usize, const BOOKMARKS: usize> fmt::Debug
    for Screens<S, DEPTH, BOOKMARKS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
