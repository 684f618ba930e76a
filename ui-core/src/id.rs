use core::fmt;

/// The name of an element, hashed at compile time.
///
/// A constant `Id` can be used as a pattern:
///
/// ```
/// use ui_core::{Event, Id};
///
/// const START: Id = Id::new("start");
/// # let event = Some(Event::Pressed(START));
/// assert!(matches!(event, Some(Event::Pressed(START))));
/// ```
///
/// Only the 32-bit FNV-1a hash is kept, unless the `inspect` feature is on. Two names with the
/// same hash count as duplicates, with or without that feature.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Id {
    hash: u32,
    #[cfg(feature = "inspect")]
    name: Option<&'static str>,
}

impl Id {
    /// What an element without a name has. No look-up finds it.
    pub const NONE: Self = Self {
        hash: 0,
        #[cfg(feature = "inspect")]
        name: None,
    };

    /// Hashes a name.
    pub const fn new(name: &'static str) -> Self {
        Self {
            hash: hash(name),
            #[cfg(feature = "inspect")]
            name: Some(name),
        }
    }

    /// The string that was hashed, or `None` for [`Id::NONE`].
    #[cfg(feature = "inspect")]
    pub const fn name(self) -> Option<&'static str> {
        self.name
    }

    #[cfg(not(feature = "inspect"))]
    pub(crate) const fn from_hash(hash: u32) -> Self {
        Self { hash }
    }

    /// The hash, which is how a chip's log shows the name.
    pub const fn to_hash(self) -> u32 {
        self.hash
    }
}

const fn hash(name: &str) -> u32 {
    let mut hash: u32 = 0x811C_9DC5;
    let mut bytes = name.as_bytes();
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
        bytes = rest;
    }
    if hash == 0 { 1 } else { hash }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "inspect")]
        if let Some(name) = self.name {
            return write!(f, "{name:?}");
        }
        write!(f, "#{:08x}", self.hash)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Id({self})")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Id {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "#{=u32:08x}", self.hash);
    }
}
