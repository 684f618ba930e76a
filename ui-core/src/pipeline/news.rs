//! What the app has yet to hear, because no call of its own could return it.

use crate::base::{Error, Event, Pool};
use crate::pipeline::Ui;
use crate::tree::EditMode;

pub(crate) struct News {
    /// It is valid if `has_failure`. An `Option` of it would not be all zeroes.
    failure: Error,
    has_failure: bool,
    /// A frame has begun since the news came. An app that never asks for it may then sleep.
    is_old: bool,
}

impl News {
    pub const NONE: Self = Self {
        failure: Error::Full(Pool::Elements),
        has_failure: false,
        is_old: false,
    };

    /// Keeps the first failure, since later ones tend to follow from it.
    pub fn fail(&mut self, cause: Error) {
        if !self.has_failure {
            (self.failure, self.has_failure, self.is_old) = (cause, true, false);
        }
    }

    pub fn take_failure(&mut self) -> Option<Event> {
        core::mem::take(&mut self.has_failure).then_some(Event::Failed(self.failure))
    }
}

impl Ui {
    pub(super) fn take_news(&mut self) -> Option<Event> {
        self.watch_focus();
        if self.root.edit_mode.get() != EditMode::Interrupted {
            return self.news.take_failure();
        }
        self.root.edit_mode.set(EditMode::Off);
        self.news.is_old = false;
        Some(Event::Edited(self.root.edited.get()))
    }

    pub(super) fn has_fresh_news(&self) -> bool {
        self.has_news() && !self.news.is_old
    }

    pub(super) fn age_news(&mut self) {
        self.news.is_old = self.has_news();
    }

    fn has_news(&self) -> bool {
        self.news.has_failure || self.root.edit_mode.get() == EditMode::Interrupted
    }
}
