//! Touch: from a finger on the screen to the element under it.

use crate::base::Point;

/// What a finger did, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Touch {
    /// It came down.
    Press(Point),
    /// It is still down, and now there.
    Drag(Point),
    /// It has rested since it came down.
    Hold,
    /// It was lifted.
    Release,
    /// It is to be forgotten: the controller failed, or saw a second finger.
    Cancel,
}

// A `Point` has it only for an older defmt.
#[cfg(feature = "defmt")]
impl defmt::Format for Touch {
    fn format(&self, f: defmt::Formatter<'_>) {
        match *self {
            Self::Press(at) => defmt::write!(f, "Press({}, {})", at.x, at.y),
            Self::Drag(at) => defmt::write!(f, "Drag({}, {})", at.x, at.y),
            Self::Hold => defmt::write!(f, "Hold"),
            Self::Release => defmt::write!(f, "Release"),
            Self::Cancel => defmt::write!(f, "Cancel"),
        }
    }
}
