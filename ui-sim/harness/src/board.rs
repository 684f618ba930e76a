//! The hardware that an app is started on.

use ui_core::Key;

use crate::{Flash, Panel, RefreshPolicy};

/// What a [`Harness`](crate::Harness) runs an app on: a panel, and perhaps a flash for its settings.
/// A [`Panel`] converts into a board without one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Board {
    pub(crate) panel: Panel,
    pub(crate) flash: Option<Flash>,
    pub(crate) holds: Holds,
    pub(crate) refresh_policy: RefreshPolicy,
    pub(crate) allows_missing_glyphs: bool,
}

/// The buttons that do something other than usual when they are held.
#[derive(Clone, Debug, Default)]
pub(crate) struct Holds {
    pub for_back: Option<Key>,
    pub repeating: Vec<Key>,
}

impl Board {
    /// A board that forgets its settings.
    pub fn new(panel: Panel) -> Self {
        Self {
            panel,
            flash: None,
            holds: Holds::default(),
            refresh_policy: RefreshPolicy::DEFAULT,
            allows_missing_glyphs: false,
        }
    }

    /// Gives it a flash, which the caller still shares.
    pub fn flash(self, flash: &Flash) -> Self {
        let flash = Some(flash.clone());
        Self { flash, ..self }
    }

    /// Lets the app paint a character that its font lacks, which is otherwise an error.
    pub fn allow_missing_glyphs(mut self) -> Self {
        self.allows_missing_glyphs = true;
        self
    }

    /// Sets when e-paper gets a full refresh.
    pub fn refresh_policy(self, refresh_policy: RefreshPolicy) -> Self {
        Self {
            refresh_policy,
            ..self
        }
    }

    /// Wires a button with [`KeyPin::hold_for_back`](ui_core::KeyPin::hold_for_back), as an encoder's
    /// switch often is.
    pub fn hold_for_back(mut self, key: Key) -> Self {
        self.holds.for_back = Some(key);
        self
    }

    /// Wires a button with [`KeyPin::repeating`](ui_core::KeyPin::repeating).
    pub fn repeating(mut self, key: Key) -> Self {
        self.holds.repeating.push(key);
        self
    }
}

impl From<Panel> for Board {
    fn from(panel: Panel) -> Self {
        Self::new(panel)
    }
}
