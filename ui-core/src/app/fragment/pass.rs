//! The part of a rebuild that is the same for every type of fragment.

use super::journal::{Journal, Rank};
use super::scope::Place;
use super::slots::Task;
use super::{RebuildError, Scope};
use crate::app::screens::{Route, Saved, Visit};
use crate::base::KeySet;
use crate::{Error, Event, Handle, Ui};

/// How many bookmarks last through a remount.
const BOOKMARKS: usize = 8;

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
    visit: Option<(Visit, Option<Handle>)>,
    saved: [Saved; BOOKMARKS],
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
            visit: None,
            saved: [Saved::NONE; BOOKMARKS],
            repeating: KeySet::EMPTY,
        }
    }

    /// Returns the first element of the screen that it has mounted, if any.
    pub fn rebuild(
        &mut self,
        route: Option<&Route>,
        has_fallback: bool,
        walk: &mut Walk<'_>,
    ) -> Result<Option<Handle>, RebuildError> {
        self.journal.begin_rebuild();
        if let Some(route) = route {
            self.leave_bookmark();
            self.remove_leaving();
            self.may_spare = route.moves();
        }
        self.change_to(walk, false);
        if self.failure.is_some() && self.remove_leaving() {
            self.failure = None;
            self.change_to(walk, false);
        }
        let failure = self.failure;
        if failure.is_some() && has_fallback {
            self.change_to(walk, true);
        }
        if route.is_none() || failure.is_some() {
            self.resume();
        }
        self.journal.drop_stale(self.ui);
        let entering = (self.entering).and_then(|it| self.journal.first_element(it, self.ui));
        failure.map_or(Ok(entering), Err)
    }

    /// All that goes has gone before anything comes, so no more room is needed than for either spec.
    fn change_to(&mut self, walk: &mut Walk<'_>, is_fallback: bool) {
        for task in [Task::Unmount, Task::Reload, Task::Mount] {
            walk(self, task, is_fallback);
            self.may_spare = false;
        }
    }

    /// Puts the user back into what was mounted again.
    fn resume(&mut self) {
        if let Some((visit, focus)) = &self.visit {
            visit.resume(self.ui, &self.journal, &self.saved);
            if focus.is_some_and(|it| self.ui.get(it).is_err())
                && visit.refocus(self.ui, &self.journal)
            {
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
        if self.visit.is_none() {
            self.visit = Some((
                Visit::of(self.ui, &self.journal, &mut self.saved),
                self.ui.focused(),
            ));
            self.repeating = self.ui.repeating_keys();
        }
    }

    pub fn undo(&mut self, place: &Place) {
        self.journal.undo(place.rank, self.ui, *self.leaving);
    }
}
