#[cfg(feature = "inspect")]
mod path;

use core::fmt;

#[cfg(feature = "inspect")]
use path::Path;

/// The name of an element, a timer or a property, hashed at compile time.
///
/// A constant `Id` can be used as a pattern. A dot in a name puts what follows into a scope, as
/// [fragments](crate::fragment) and nested [models](crate::model) do.
///
/// ```
/// use ui_core::{Event, Id};
///
/// const START: Id = Id::new("start");
/// # let event = Some(Event::Pressed(START));
/// assert!(matches!(event, Some(Event::Pressed(START))));
/// assert_eq!(Id::new("pumps").nth(2).join(START), Id::new("pumps.2.start"));
/// ```
///
/// Only a 32-bit hash is kept, unless the `inspect` feature is on: FNV-1a, for a name without dots.
/// Two names with the same hash count as duplicates, with or without that feature.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Id {
    hash: u32,
    #[cfg(feature = "inspect")]
    path: Path,
}

impl Id {
    /// What an element without a name has. No look-up finds it. As a scope, it changes no name.
    pub const NONE: Self = Self::from_hash(0);

    /// Hashes a name.
    pub const fn new(mut name: &'static str) -> Self {
        let (mut scope, mut bytes, mut length) = (Self::NONE, name.as_bytes(), 0);
        while let [byte, rest @ ..] = bytes {
            (bytes, length) = (rest, length + 1);
            if *byte == b'.'
                && let Some((part, _)) = name.split_at_checked(length - 1)
                && let Some((_, inner)) = name.split_at_checked(length)
            {
                (scope, name, length) = (scope.join(Self::part(part)), inner, 0);
            }
        }
        scope.join(Self::part(name))
    }

    const fn part(part: &'static str) -> Self {
        Self {
            hash: hash(part.as_bytes()),
            #[cfg(feature = "inspect")]
            path: Path::EMPTY.push(part),
        }
    }

    /// `name` in the scope of this one. If `name` has no dot, that is both with a dot between them.
    /// [`NONE`](Self::NONE) is the same in every scope.
    #[must_use]
    pub const fn join(self, name: Self) -> Self {
        if name.hash == 0 {
            return name;
        }
        Self {
            hash: name.hash ^ salt(self.hash),
            #[cfg(feature = "inspect")]
            path: self.path.join(&name.path),
        }
    }

    /// The name of one of several: this one, a dot and the number.
    #[must_use]
    pub const fn nth(self, number: u8) -> Self {
        let (digits, zeroes) = digits(number);
        let Some((_, digits)) = digits.split_at_checked(zeroes) else {
            return Self::NONE;
        };
        self.join(Self {
            hash: hash(digits),
            #[cfg(feature = "inspect")]
            path: Path::EMPTY.push(path::numeral(number)),
        })
    }

    /// The inverse of `scope.join`. For a name from another scope, it is a name that nobody has.
    #[must_use]
    pub fn relative_to(self, scope: Self) -> Self {
        if self.hash == 0 {
            return self;
        }
        Self {
            hash: self.hash ^ salt(scope.hash),
            #[cfg(feature = "inspect")]
            path: self.path.without(&scope.path),
        }
    }

    /// What follows its last dot, or `None` for [`Id::NONE`].
    #[cfg(feature = "inspect")]
    pub const fn name(self) -> Option<&'static str> {
        self.path.last()
    }

    /// The whole name, as far as its last five parts, or `None` for [`Id::NONE`].
    #[cfg(feature = "inspect")]
    pub fn path(self) -> Option<impl fmt::Display> {
        self.name().map(|_| self.path)
    }

    /// For `ui-build`: tells an element without a name from the others, and is in no report.
    #[doc(hidden)]
    pub const fn unnamed(number: u32) -> Self {
        Self::from_hash(number)
    }

    pub(crate) const fn from_hash(hash: u32) -> Self {
        Self {
            hash,
            #[cfg(feature = "inspect")]
            path: Path::EMPTY,
        }
    }

    /// The hash, which is how a chip's log shows the name.
    pub const fn to_hash(self) -> u32 {
        self.hash
    }
}

// Stored settings are found by these hashes, so neither function may ever change.

const fn hash(mut bytes: &[u8]) -> u32 {
    let mut hash: u32 = 0x811C_9DC5;
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
        bytes = rest;
    }
    if hash == 0 { 1 } else { hash }
}

/// Stirs the hash of a scope, so that `a.b` is not `b.a`. Only zero gives zero.
const fn salt(scope: u32) -> u32 {
    let stirred = (scope ^ scope >> 16).wrapping_mul(0x9E37_79B1);
    (stirred ^ stirred >> 15).wrapping_mul(0x9E37_79B1)
}

/// Three decimal digits, and how many of them are leading zeroes.
const fn digits(number: u8) -> ([u8; 3], usize) {
    let digits = [
        b'0' + number / 100,
        b'0' + number / 10 % 10,
        b'0' + number % 10,
    ];
    (digits, (number < 100) as usize + (number < 10) as usize)
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "inspect")]
        if let Some(path) = self.path() {
            return write!(f, "\"{path}\"");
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
