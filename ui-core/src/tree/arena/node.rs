use core::cell::Cell;

use super::{Bounds, Slot};
use crate::base::{Axis, Depth, Id, Rect, Span, Tag};
use crate::graphics::Style;
use crate::tree::{Extent, Place};
use crate::widget::{Extras, Packed, VTable};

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

        /// Focus: it had the focus when a modal element took it, or when nothing could have it.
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

        /// Time: its widget asked for some at the last update.
        const WAITING = 1 << 15;
    }
}

impl Flags {
    /// `DRAWN`, and what the damage stage finds out along with it.
    pub const ON_PANEL: Self = Self::DRAWN
        .union(Self::PAINTED)
        .union(Self::OPAQUE)
        .union(Self::CLIPPED);
}

/// One element in the arena. Two nodes are equal if they are the same one.
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub struct Node {
    /// In screen coordinates, as layout left them.
    bounds: Bounds,
    /// The number of ancestors, with the screen.
    pub(crate) level: Cell<u8>,
    pub(crate) depth: Cell<Depth>,
    pub(crate) flags: Cell<Flags>,
    pub(crate) parent: Cell<Slot>,
    /// The next in tree order.
    pub(crate) next: Cell<Slot>,
    /// The next in drawing order.
    pub(crate) above: Cell<Slot>,
    pub(crate) tag: Cell<Tag>,
    pub(crate) place: Cell<Place>,
    /// `None` in a vacant slot and for the screen.
    pub(crate) vtable: Cell<Option<&'static VTable>>,
    pub(crate) style: Cell<Option<&'static Style>>,
    pub(crate) state: Cell<Packed>,
    pub(crate) id: Cell<Id>,
    /// How often the slot has been vacated.
    pub(crate) generation: Cell<u32>,
}

#[cfg(all(target_pointer_width = "32", not(feature = "inspect")))]
const _: () = assert!(size_of::<Node>() <= 64);

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl Node {
    /// All zeroes, so that a static arena costs no flash.
    pub(crate) const fn vacant() -> Self {
        Self {
            bounds: Bounds::empty(),
            level: Cell::new(0),
            depth: Cell::new(0),
            flags: Cell::new(Flags::empty()),
            parent: Cell::new(Slot::SCREEN),
            next: Cell::new(Slot::SCREEN),
            above: Cell::new(Slot::SCREEN),
            tag: Cell::new(0),
            place: Cell::new(Place::FIT),
            vtable: Cell::new(None),
            style: Cell::new(None),
            state: Cell::new(Packed::ZERO),
            id: Cell::new(Id::NONE),
            generation: Cell::new(0),
        }
    }

    /// Makes its handles stale. It keeps its links, so that a walk can go on from it.
    pub(crate) fn vacate(&self) {
        self.vtable.set(None);
        self.id.set(Id::NONE);
        self.generation.update(|count| count.wrapping_add(1));
    }

    pub(crate) fn is_live(&self) -> bool {
        self.vtable.get().is_some()
    }

    pub(crate) fn is_vacated(&self) -> bool {
        !self.is_live() && !self.is_screen()
    }

    pub(crate) fn is_screen(&self) -> bool {
        self.level.get() == 0
    }

    pub(crate) fn extras(&self) -> Option<&'static Extras> {
        self.vtable.get()?.extras
    }

    pub(crate) fn reacts(&self) -> bool {
        self.extras().is_some_and(|extras| extras.react.is_some())
    }

    pub(crate) fn takes_input(&self) -> bool {
        self.has(Flags::FOCUSABLE) || self.extras().is_some_and(|extras| extras.touch.is_some())
    }

    /// Whether it has any of `flags`.
    pub(crate) fn has(&self, flags: Flags) -> bool {
        self.flags.get().intersects(flags)
    }

    pub(crate) fn raise(&self, flags: Flags) {
        self.flags.update(|own| own | flags);
    }

    pub(crate) fn lower(&self, flags: Flags) {
        self.flags.update(|own| own.difference(flags));
    }

    pub(crate) fn extent(&self, axis: Axis) -> Extent {
        self.place.get().extent(axis)
    }

    pub(crate) fn span(&self, axis: Axis) -> Span {
        self.bounds.span(axis)
    }

    pub(crate) fn set_span(&self, axis: Axis, span: Span) {
        self.bounds.set_span(axis, span);
    }

    pub(crate) fn rect(&self) -> Rect {
        self.bounds.rect()
    }
}
