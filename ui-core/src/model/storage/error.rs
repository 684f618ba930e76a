use core::fmt;

/// Why settings were not loaded or saved. The store is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum StorageError<E> {
    /// The range is not two whole pages or more, inside the flash.
    BadRange,
    /// The flash reads or writes more than 32 bytes at a time.
    WordTooLarge,
    /// The model's settings may outgrow a page.
    PageTooSmall {
        /// The least size of a page.
        needed: usize,
    },
    /// The buffer is too short for this model.
    BufferTooSmall {
        /// The least length of the buffer.
        needed: usize,
    },
    /// No load has succeeded, so a save could replace settings that were never read.
    NotLoaded,
    /// The latest settings in the flash no longer read as they did. A later save goes on without them.
    Corrupted,
    /// No page gave back what was written to it, though the flash reported no error.
    NotWritten,
    /// The flash's own error.
    Flash(E),
}

/// Why a job has stopped.
#[derive(Clone, Copy)]
pub enum Fault {
    /// The latest image cannot be read.
    Unread,
    NotWritten,
}

impl Fault {
    /// The flash's own error comes first, since it is the cause.
    pub fn to_error<E>(self, cause: Option<E>) -> StorageError<E> {
        match (self, cause) {
            (_, Some(error)) => StorageError::Flash(error),
            (Self::Unread, None) => StorageError::Corrupted,
            (Self::NotWritten, None) => StorageError::NotWritten,
        }
    }
}

impl<E: fmt::Debug> fmt::Display for StorageError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadRange => f.write_str("the range must be two or more whole pages of the flash"),
            Self::WordTooLarge => f.write_str("the flash's words are larger than 32 bytes"),
            Self::PageTooSmall { needed } => {
                write!(f, "the settings need pages of at least {needed} bytes")
            }
            Self::BufferTooSmall { needed } => {
                write!(f, "the buffer needs a length of at least {needed}")
            }
            Self::NotLoaded => f.write_str("the settings were not loaded: call load first"),
            Self::Corrupted => f.write_str("the saved settings no longer read as they did"),
            Self::NotWritten => f.write_str("the flash did not keep what was written"),
            Self::Flash(error) => write!(f, "the flash failed: {error:?}"),
        }
    }
}

impl<E: fmt::Debug> core::error::Error for StorageError<E> {}
