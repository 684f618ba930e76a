//! The part of a rebuild that is the same for every type of fragment.

use super::bookmark::Bookmark;
use super::journal::{Journal, Rank};
use super::scope::Place;
use super::slots::Task;
use super::{RebuildError, Scope};
use crate::base::KeySet;
use crate::{Error, Event, Handle, Transition, Ui};

/// How a rebuild goes from one screen to another.
#[derive(Clone, Copy)]
pub struct Route {
    /// Where the user was on the screen that comes back.
    pub back_to: Option<Bookmark>,
    pub transition: Option<(Transition, Start)>,
}

/// [`Ui::transition`], which only an app that has one links.
pub type Start = fn(&mut Ui, Handle, Handle, Transition) -> Result<(), Error>;

/// Does a task to the whole tree: for the spec that is wanted or, with `true`, the one before.
pub type Walk<'a> = dyn FnMut(&mut Pass<'_>, Task, bool) + 'a;

pub struct Pass<'a> {
    ui: &'a mut Ui,
    journal: Journal<'a>,
    pub event: Option<Event>,
    pub failure: Option<RebuildError>,
    /// The old screen of the last transition, which is no fragment's any more.
    leaving: &'a mut Option<Handle>,
    /// A screen that is unmounted is to stay for a transition.
    may_spare: bool,
    entering: Option<Rank>,
    /// From before anything was unmounted, with what had the focus.
    bookmark: Option<(Bookmark, Option<Handle>)>,
    /// The keys that were held then.
    repeating: KeySet,
}

impl<'a> Pass<'a> {
    pub fn new(ui: &'a mut Ui, journal: Journal<'a>, leaving: &'a mut Option<Handle>) -> Self {
        Self {
            ui,
            journal,
            event: None,
            failure: None,
            leaving,
            may_spare: false,
            entering: None,
            bookmark: None,
            repeating: KeySet::EMPTY,
        }
    }

    /// Returns where the user was before, if it changed the screen.
    pub fn rebuild(
        mut self,
        route: Option<&Route>,
        has_fallback: bool,
        walk: &mut Walk<'_>,
    ) -> Result<Option<Bookmark>, RebuildError> {
        let transition = route.and_then(|it| it.transition);
        if route.is_some() {
            self.leave_bookmark();
            self.remove_leaving();
        }
        self.may_spare = transition.is_some();
        self.change_to(walk, false);
        if self.failure.is_some() && self.remove_leaving() {
            self.failure = None;
            self.change_to(walk, false);
        }
        let failure = self.failure;
        if failure.is_some() && has_fallback {
            self.change_to(walk, true);
        }
        match route.filter(|_| failure.is_none()) {
            Some(route) => self.arrive(route),
            None => self.resume(),
        }
        self.journal.end_rebuild(self.ui);
        failure.map_or(Ok(self.bookmark.map(|(it, _)| it)), Err)
    }

    /// All that goes has gone before anything comes, so no more room is needed than for either spec.
    fn change_to(&mut self, walk: &mut Walk<'_>, is_fallback: bool) {
        for task in [Task::Unmount, Task::Reload, Task::Mount] {
            walk(self, task, is_fallback);
            self.may_spare = false;
        }
    }

    fn arrive(&mut self, route: &Route) {
        self.ui.end_holds();
        let entering = (self.entering).and_then(|it| self.journal.first_element(it, self.ui));
        let moves = match (*self.leaving, entering, route.transition) {
            (Some(old), Some(new), Some((how, start))) => start(self.ui, old, new, how).is_ok(),
            _ => false,
        };
        if !moves {
            self.remove_leaving();
        }
        if let Some(screen) = entering {
            // A screen need not have anything to focus.
            let _ = self.ui.focus_within(screen);
        }
        if let Some(bookmark) = &route.back_to {
            bookmark.restore(self.ui, &self.journal, true);
        }
    }

    /// Puts the user back into what was mounted again.
    fn resume(&mut self) {
        if let Some((bookmark, focus)) = &self.bookmark {
            let has_lost_focus = focus.is_some_and(|it| self.ui.get(it).is_err());
            if bookmark.restore(self.ui, &self.journal, has_lost_focus) {
                self.ui.resume_hold(self.repeating);
            }
        }
    }

    pub fn remove_leaving(&mut self) -> bool {
        self.leaving
            .take()
            .is_some_and(|it| self.ui.remove(it).is_ok())
    }

    pub fn scope<'b>(&'b mut self, place: &'b Place) -> Scope<'b> {
        Scope {
            ui: self.ui,
            journal: Journal {
                records: self.journal.records,
                peak: self.journal.peak,
            },
            place,
            event: self.event,
        }
    }

    pub fn fail(&mut self, place: &Place, cause: Error) {
        let fragment = place.name;
        self.failure.get_or_insert(RebuildError { fragment, cause });
    }

    /// Returns whether it is whole.
    pub fn mounted(&mut self, place: &Place, outcome: Result<(), Error>) -> bool {
        match outcome {
            Ok(()) if place.is_screen => self.entering = Some(place.rank),
            Ok(()) => {}
            Err(cause) => self.fail(place, cause),
        }
        outcome.is_ok()
    }

    /// Keeps the elements of a screen that is about to be unmounted, if a transition wants them.
    pub fn spare(&mut self, place: &Place) {
        if place.is_screen && core::mem::take(&mut self.may_spare) {
            *self.leaving = self.journal.first_element(place.rank, self.ui);
        }
    }

    pub fn leave_bookmark(&mut self) {
        if self.bookmark.is_none() {
            self.bookmark = Some((Bookmark::of(self.ui, &self.journal), self.ui.focused()));
            self.repeating = self.ui.repeating_keys();
        }
    }

    pub fn undo(&mut self, place: &Place) {
        self.journal.undo(place.rank, self.ui, *self.leaving);
    }
}
