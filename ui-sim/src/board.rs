//! The hardware that an app is started on.

use crate::{Flash, Panel};

/// What a [`Harness`](crate::Harness) runs an app on: a panel, and perhaps a flash for its settings.
/// A [`Panel`] converts into a board without one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Board {
    pub(crate) panel: Panel,
    pub(crate) flash: Option<Flash>,
}

impl Board {
    /// A board that forgets its settings.
    pub fn new(panel: Panel) -> Self {
        Self { panel, flash: None }
    }

    /// Gives it a flash, which the caller still shares.
    pub fn flash(self, flash: &Flash) -> Self {
        let flash = Some(flash.clone());
        Self { flash, ..self }
    }
}

impl From<Panel> for Board {
    fn from(panel: Panel) -> Self {
        Self::new(panel)
    }
}
