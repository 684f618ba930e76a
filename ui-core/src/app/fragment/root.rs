use core::fmt;
use core::marker::PhantomData;

use super::journal::{Journal, UndoRecord};
use super::pass::Pass;
use super::scope::Place;
use super::slots::Task;
use super::{Fragment, RebuildError, walk};
use crate::app::screens::Route;
use crate::{Error, Event, Handle, Screens, Ui};

/// The mounted tree of the root fragment `F`, whose messages are `M`.
///
/// It holds the last spec, and `RECORDS` records of what the fragments have done. A record is
/// taken by each element that a fragment adds outside its own, each thing that it alters on
/// another's element, and each timer.
pub struct Fragments<F, M = (), const RECORDS: usize = 16> {
    mounted: Option<F>,
    records: [Option<UndoRecord>; RECORDS],
    peak: usize,
    leaving: Option<Handle>,
    message: PhantomData<fn() -> M>,
}

impl<F: Fragment<M>, M, const RECORDS: usize> Fragments<F, M, RECORDS> {
    /// A tree of which nothing is mounted.
    pub const fn new() -> Self {
        Self {
            mounted: None,
            records: [None; RECORDS],
            peak: 0,
            leaving: None,
            message: PhantomData,
        }
    }

    /// Mounts, reloads and unmounts what differs from the last spec. An equal one costs a comparison.
    ///
    /// If a fragment fails, as for lack of room, the `Ui` goes back to the last spec. At the first
    /// rebuild there is none, and just the fragments that failed are left out.
    pub fn rebuild(&mut self, ui: &mut Ui, spec: F) -> Result<(), RebuildError> {
        self.follow(ui, spec, None).map(drop)
    }

    /// Offers an event to the fragments, and returns the first [message](Fragment::event).
    pub fn handle(&mut self, ui: &mut Ui, event: Event) -> Result<Option<M>, Error> {
        let (mut pass, mounted) = self.pass(ui);
        pass.event = Some(event);
        let message = walk::visit(&mut pass, Task::Event(0), &Place::ROOT, mounted, None);
        pass.failure.map_or(Ok(message), |it| Err(it.cause))
    }

    /// Unmounts everything.
    pub fn clear(&mut self, ui: &mut Ui) {
        let (mut pass, mounted) = self.pass(ui);
        pass.remove_leaving();
        walk::visit(&mut pass, Task::Unmount, &Place::ROOT, mounted, None);
    }

    /// The most records that were ever taken: the `RECORDS` that the app has needed so far.
    pub const fn peak(&self) -> usize {
        self.peak
    }

    fn follow(
        &mut self,
        ui: &mut Ui,
        mut spec: F,
        route: Option<&Route>,
    ) -> Result<Option<Handle>, RebuildError> {
        if route.is_none() && self.mounted.as_ref() == Some(&spec) {
            return Ok(None);
        }
        let mut before = self.mounted.clone();
        let (mut pass, mounted) = self.pass(ui);
        pass.rebuild(route, before.is_some(), &mut |pass, task, is_fallback| {
            let wanted = if is_fallback {
                before.as_mut()
            } else {
                Some(&mut spec)
            };
            walk::visit(pass, task, &Place::ROOT, mounted, wanted);
        })
    }

    fn journal(&mut self) -> Journal<'_> {
        Journal {
            records: &mut self.records,
            peak: &mut self.peak,
        }
    }

    fn pass<'a>(&'a mut self, ui: &'a mut Ui) -> (Pass<'a>, &'a mut Option<F>) {
        let journal = Journal {
            records: &mut self.records,
            peak: &mut self.peak,
        };
        (Pass::new(ui, journal, &mut self.leaving), &mut self.mounted)
    }
}

impl<S: Copy, const DEPTH: usize, const BOOKMARKS: usize> Screens<S, DEPTH, BOOKMARKS> {
    /// [`Fragments::rebuild`], which also follows the stack to its top: a screen that comes back is
    /// as the user left it. If it fails, the stack too is again as it was last shown.
    pub fn rebuild<F: Fragment<M>, M, const RECORDS: usize>(
        &mut self,
        fragments: &mut Fragments<F, M, RECORDS>,
        ui: &mut Ui,
        spec: F,
    ) -> Result<(), RebuildError> {
        let route = self.route();
        if route.is_some() {
            self.depart(ui, &fragments.journal());
        }
        let entering = fragments
            .follow(ui, spec, route.as_ref())
            .inspect_err(|_| self.stay())?;
        if route.is_some() && !self.arrive(ui, fragments.leaving, entering, &fragments.journal()) {
            fragments.leaving = None;
        }
        Ok(())
    }
}

impl<F: Fragment<M>, M, const RECORDS: usize> Default for Fragments<F, M, RECORDS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<F: fmt::Debug, M, const RECORDS: usize> fmt::Debug for Fragments<F, M, RECORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fragments").field(&self.mounted).finish()
    }
}
