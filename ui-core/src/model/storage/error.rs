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
    /// The model's settings may outgrow a page. A range of two pages needs room for them twice in each.
    PageTooSmall {
        /// The least size of a page.
        needed: usize,
    },
    /// The buffer is too short for this model, or for what an earlier firmware stored.
    BufferTooSmall {
        /// The least length of the buffer.
        needed: usize,
    },
    /// No load has succeeded, so a save could replace settings that were never read.
    NotLoaded,
    /// The pages are in disorder. If the next save finds the same, the one after it erases them first.
    Corrupted,
    /// The flash did not give back what was written. The next save goes to another place.
    NotWritten,
    /// The flash's own error.
    Flash(E),
}

impl<E> StorageError<E> {
    pub(super) fn from_map(error: sequential_storage::Error<E>) -> Self {
        match error {
            sequential_storage::Error::Storage { value, .. } => Self::Flash(value),
            sequential_storage::Error::BufferTooSmall(needed) => Self::BufferTooSmall { needed },
            _ => Self::Corrupted,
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
            Self::Corrupted => f.write_str("the pages of the settings are corrupted"),
            Self::NotWritten => f.write_str("the flash did not keep what was written"),
            Self::Flash(error) => write!(f, "the flash failed: {error:?}"),
        }
    }
}

impl<E: fmt::Debug> core::error::Error for StorageError<E> {}
