//! The checks across fields that a commit must pass.

#![allow(
    clippy::result_large_err,
    reason = "names are large only on a host, with `inspect`"
)]

use super::{Side, Store};
use crate::Label;
use crate::model::Property;
use crate::model::schema::Form;

/// What the function of a `#[model(check = ...)]` has found wrong with a draft.
#[derive(Clone, Copy, Debug)]
pub struct Refusal {
    object: Property,
    message: Label,
}

impl Refusal {
    /// The struct whose check it is.
    pub const fn object(&self) -> Property {
        self.object
    }

    /// What the function returned, for the user.
    pub const fn message(&self) -> Label {
        self.message
    }
}

/// Runs the checks of a model that has any.
pub(super) type Checker = fn(&Store) -> Result<(), Refusal>;

impl Store {
    /// Runs the check of each struct that the draft has changed, from the innermost.
    pub fn check(&self) -> Result<(), Refusal> {
        self.checker.map_or(Ok(()), |check| check(self))
    }

    /// Why the user's last change was dropped, until one is committed.
    pub const fn refusal(&self) -> Option<Refusal> {
        self.view.refusal
    }

    pub(super) fn check_pending(&self) -> Result<(), Refusal> {
        self.check_inside(self.root)
    }

    /// It recurses as deep as the model's types are nested.
    fn check_inside(&self, object: Property) -> Result<(), Refusal> {
        let is_changed = |leaf| {
            let leaf = self.root.leaf(leaf);
            self.differs((Side::Draft, leaf), (Side::Committed, leaf))
        };
        if !object.shape.has_checks || !self.pending.within(object).leaves().any(is_changed) {
            return Ok(());
        }
        object.children().try_for_each(|it| self.check_inside(it))?;
        let Form::Object {
            check: Some(check), ..
        } = object.shape.form
        else {
            return Ok(());
        };
        let answer = self
            .draft_part(object)
            .and_then(check)
            .or_else(|| Some(self.ask_around(object, check)?.1));
        answer
            .unwrap_or(Ok(()))
            .map_err(|message| Refusal { object, message })
    }
}
