//! Touch: from a finger on the screen to the element under it.

use crate::Point;

/// What a finger did, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
