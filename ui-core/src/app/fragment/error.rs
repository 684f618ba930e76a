use core::fmt;

use crate::{Error, Id};

/// Why a rebuild was refused. It converts into its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct RebuildError {
    pub(super) fragment: Id,
    pub(super) cause: Error,
}

impl RebuildError {
    /// The names of the slots down to the first fragment that failed, or [`Id::NONE`] for the root.
    pub const fn fragment(&self) -> Id {
        self.fragment
    }

    /// What that fragment returned.
    pub const fn cause(&self) -> Error {
        self.cause
    }
}

impl From<RebuildError> for Error {
    fn from(error: RebuildError) -> Self {
        error.cause
    }
}

impl fmt::Display for RebuildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fragment {
            Id::NONE => write!(f, "the root fragment failed: {}", self.cause),
            name => write!(f, "the fragment {name} failed: {}", self.cause),
        }
    }
}

impl core::error::Error for RebuildError {}
