use super::Slot;
use crate::geometry::{Axis, PerAxis, Span};
use crate::layout::Place;
use crate::widget::{Kind, Packed};
use crate::{Depth, Id, Rect, Style, Tag};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Flags: u16 {
        // Set by the app.
        const HIDDEN = 1 << 0;
        const DISABLED = 1 << 1;
        const OVERLAY = 1 << 2;
        const MODAL = 1 << 3;
        const FOCUSABLE = 1 << 4;
        const OWN_DEPTH = 1 << 5;

        /// Focus: it had the focus when a modal element took it.
        const REMEMBERED = 1 << 6;

        /// Layout: it or something inside it has changed.
        const STALE = 1 << 7;
        /// Layout: its children need placing.
        const ARRANGE = 1 << 8;

        /// Damage: it is shown, and its pixels are on the panel or in the damage list.
        const DRAWN = 1 << 9;
        /// Damage: it is drawn and is not blank, so painting must visit it.
        const PAINTED = 1 << 10;
        /// Damage: its fill hides what is under it, corners aside.
        const OPAQUE = 1 << 11;
        /// Damage: an ancestor or the screen cuts some of it off.
        const CLIPPED = 1 << 12;
        /// Damage: it is drawn in its focused colours.
        const LIT = 1 << 13;
        /// Damage: it is drawn in its disabled colours.
        const DIMMED = 1 << 14;
    }
}

/// A `Span` in half the room.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(crate) struct Edges {
    start: i16,
    end: i16,
}

impl Edges {
    pub const NOWHERE: PerAxis<Self> = PerAxis([Self::new(Span::EMPTY); 2]);

    pub const fn new(span: Span) -> Self {
        Self {
            start: span.start as i16,
            end: span.end as i16,
        }
    }

    pub fn span(&self) -> Span {
        Span::new(self.start.into(), self.end.into())
    }
}

/// One element in the self.
#[derive(Clone, Copy)]
pub struct Node {
    /// `None` in a vacant slot and for the screen.
    pub(crate) kind: Option<&'static Kind>,
    pub(crate) style: Option<&'static Style>,
    pub(crate) state: Packed,
    pub(crate) id: Id,
    /// How often the slot has been vacated.
    pub(crate) generation: u32,
    pub(crate) place: Place,
    /// In screen coordinates, as layout left it.
    pub(crate) edges: PerAxis<Edges>,
    pub(crate) parent: Slot,
    /// The next in tree order.
    pub(crate) next: Slot,
    /// The next in drawing order.
    pub(crate) above: Slot,
    pub(crate) tag: Tag,
    pub(crate) flags: Flags,
    pub(crate) depth: Depth,
    /// The number of ancestors, with the screen.
    pub(crate) level: u8,
}

#[cfg(all(target_pointer_width = "32", not(feature = "inspect")))]
const _: () = assert!(size_of::<Node>() <= 64);

impl Node {
    #[inline(never)]
    pub(crate) fn rect(&self) -> Rect {
        Rect {
            x: self.edges[Axis::X].span(),
            y: self.edges[Axis::Y].span(),
        }
    }

    /// All zeroes, so that a static arena costs no flash.
    pub(crate) const VACANT: Self = Self {
        kind: None,
        style: None,
        state: Packed::ZERO,
        id: Id::NONE,
        generation: 0,
        place: Place::FIT,
        edges: Edges::NOWHERE,
        parent: Slot::SCREEN,
        next: Slot::SCREEN,
        above: Slot::SCREEN,
        tag: 0,
        flags: Flags::empty(),
        depth: 0,
        level: 0,
    };
}
