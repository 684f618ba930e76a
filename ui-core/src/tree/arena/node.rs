use core::cell::Cell;

use crate::base::{Axis, Depth, Handle, Id, Point, Rect, Slot, Span, Tag};
use crate::graphics::{LookState, Style};
use crate::tree::{Extent, Place, Spec};
use crate::widget::{Abilities, Packed, Payload, TypeTag, VTable};

const LOOK_SHIFT: u32 = 25;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Flags: u32 {
        // The abilities of its widget.
        const FOCUSABLE = Abilities::FOCUSABLE.bits() as u32;
        const ADJUSTABLE = Abilities::ADJUSTABLE.bits() as u32;
        const TOUCHABLE = Abilities::TOUCHABLE.bits() as u32;
        const TIMED = Abilities::TIMED.bits() as u32;
        const REACTS = Abilities::REACTS.bits() as u32;
        const SCROLLS = Abilities::SCROLLS.bits() as u32;

        /// Bindings: the user has changed it since the store last looked.
        const CHANGED = 1 << 6;
        /// View: it is as a view describes it, and goes when that no longer does.
        const DESCRIBED = 1 << 7;

        // Set by the app.
        const HIDDEN = 1 << 8;
        const DISABLED = 1 << 9;
        const OVERLAY = 1 << 10;
        const MODAL = 1 << 11;
        const OWN_DEPTH = 1 << 12;

        /// Focus: it had the focus when a modal element took it, or when nothing could have it.
        const REMEMBERED = 1 << 13;
        /// Layout: it or something inside it has changed.
        const STALE = 1 << 14;
        /// Layout: its children need placing.
        const ARRANGE = 1 << 15;
        /// Tree: it is adjustable, and has a first child that is not hidden.
        const LABELLED = 1 << 16;
        /// Damage: it is shown, and its pixels are on the panel or in the damage list.
        const DRAWN = 1 << 17;
        /// Damage: it is drawn and may not be blank, so painting must visit it.
        const PAINTED = 1 << 18;
        /// Damage: its fill hides what is under it, corners aside.
        const OPAQUE = 1 << 19;
        /// Damage: an ancestor or the screen cuts some of it off.
        const CLIPPED = 1 << 20;
        /// Time: its widget asked for some at the last update.
        const WAITING = 1 << 21;
        /// Focus: it was added, shown, enabled or moved in this turn.
        const ARRIVED = 1 << 22;
        /// Reactions: its widget failed to answer the last layout, and the app has been told.
        const FAILING = 1 << 23;

        /// View: this pass has described it. Without `DESCRIBED`, it is the root of a view.
        const SEEN = 1 << 24;

        /// Bindings, on the screen only, which has no widget that could fail: one has no value yet.
        const HAS_BLANK = Self::FAILING.bits();

        /// Damage: the `LookState` in which it is drawn.
        const LOOK = 0x7F << LOOK_SHIFT;
    }
}

impl Flags {
    /// `DRAWN`, and what the damage stage finds out along with it.
    pub const ON_PANEL: Self = Self::DRAWN
        .union(Self::PAINTED)
        .union(Self::OPAQUE)
        .union(Self::CLIPPED);

    pub const fn of_look(state: LookState) -> Self {
        Self::from_bits_retain((state.bits() as u32) << LOOK_SHIFT)
    }
}

/// One element in the arena. Two nodes are equal if they are the same one.
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub struct Node {
    /// In screen coordinates, as layout left them.
    bounds: Cell<Rect>,
    /// The number of ancestors, with the screen.
    pub(crate) level: Cell<u8>,
    pub(crate) depth: Cell<Depth>,
    pub(crate) slot: Cell<Slot>,
    pub(crate) flags: Cell<Flags>,
    pub(crate) parent: Cell<Slot>,
    /// The next in tree order.
    pub(crate) next: Cell<Slot>,
    /// The last in tree order of itself and all that is inside it.
    pub(crate) last: Cell<Slot>,
    /// The first element of one bucket of the name index. It belongs to the slot, not to its element.
    pub(crate) bucket: Cell<Slot>,
    /// The next element in the bucket that this element's name is in.
    pub(crate) next_in_bucket: Cell<Slot>,
    pub(crate) tag: Cell<Tag>,
    pub(crate) place: Cell<Place>,
    /// `None` in a vacant slot and for the screen.
    pub(crate) vtable: Cell<Option<&'static VTable>>,
    pub(crate) style: Cell<Option<&'static Style>>,
    pub(crate) state: Cell<Packed>,
    pub(crate) id: Cell<Id>,
    /// It grows whenever the slot is vacated. For a bound element, it has grown on until its low half
    /// is the binding, which so takes no memory.
    pub(crate) generation: Cell<u32>,
}

#[cfg(all(target_pointer_width = "32", not(feature = "inspect")))]
const _: () = assert!(size_of::<Node>() == 72, "the docs of UiBuf give this size");

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl Node {
    /// All zeroes, so that a static arena costs no flash.
    pub(crate) const fn vacant() -> Self {
        Self {
            bounds: Cell::new(Rect::EMPTY),
            level: Cell::new(0),
            depth: Cell::new(0),
            flags: Cell::new(Flags::empty()),
            parent: Cell::new(Slot::SCREEN),
            next: Cell::new(Slot::SCREEN),
            slot: Cell::new(Slot::SCREEN),
            last: Cell::new(Slot::SCREEN),
            bucket: Cell::new(Slot::SCREEN),
            next_in_bucket: Cell::new(Slot::SCREEN),
            tag: Cell::new(0),
            place: Cell::new(Place::FIT),
            vtable: Cell::new(None),
            style: Cell::new(None),
            state: Cell::new(Packed::ZERO),
            id: Cell::new(Id::NONE),
            generation: Cell::new(0),
        }
    }

    /// Makes a vacant node an element that is in no tree yet.
    pub(crate) fn occupy(&self, spec: &Spec) {
        self.bounds.set(Rect::EMPTY);
        self.depth.set(spec.depth as Depth);
        self.flags.set(spec.flags);
        self.last.set(self.slot.get());
        self.next_in_bucket.set(Slot::SCREEN);
        self.tag.set(spec.tag);
        self.place.set(spec.place);
        self.vtable.set(spec.vtable);
        self.style
            .set(spec.style.or(spec.vtable.map(|vtable| vtable.style)));
        self.state.set(spec.state);
        self.id.set(spec.id);
        if spec.is_bound() {
            self.generation
                .update(|count| (count | 0xFFFF).wrapping_add(1) | u32::from(spec.binding.target));
        }
    }

    /// The [target](crate::tree::Binding::target) of its binding, if it is bound.
    pub(crate) fn binding(&self) -> Option<u16> {
        self.vtable
            .get()?
            .is_bound
            .then(|| self.generation.get() as u16)
    }

    /// Makes its handles stale. It keeps its links, so that a walk can go on from it.
    pub(crate) fn vacate(&self) {
        self.vtable.set(None);
        self.lower(Flags::REACTS | Flags::TIMED);
        self.generation.update(|count| count.wrapping_add(1));
    }

    pub(crate) fn is_live(&self) -> bool {
        self.vtable.get().is_some()
    }

    pub(crate) fn holds(&self, widget: TypeTag) -> bool {
        self.vtable
            .get()
            .is_some_and(|vtable| (vtable.type_tag)() == widget)
    }

    pub(crate) fn set_payload(&self, payload: Payload) {
        self.state.update(|state| Packed { payload, ..state });
    }

    pub(crate) fn is_screen(&self) -> bool {
        self.level.get() == 0
    }

    pub(crate) fn takes_input(&self) -> bool {
        self.has(Flags::FOCUSABLE | Flags::TOUCHABLE)
    }

    /// Whether all that it does with OK or a finger is to be pressed, as a button and a toggle are.
    pub(crate) fn is_button(&self) -> bool {
        self.flags.get() & (Flags::FOCUSABLE | Flags::ADJUSTABLE | Flags::TOUCHABLE)
            == Flags::FOCUSABLE
    }

    /// For the screen, it is one that selects nothing.
    pub(crate) fn handle(&self) -> Handle {
        Handle::new(self.slot.get(), self.generation.get())
    }

    /// The state in which it is drawn.
    pub(crate) fn look(&self) -> LookState {
        LookState::from_bits_retain((self.flags.get().bits() >> LOOK_SHIFT) as u8)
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

    pub(crate) fn set(&self, flags: Flags, are_set: bool) {
        self.lower(flags);
        if are_set {
            self.raise(flags);
        }
    }

    pub(crate) fn offset(&self) -> Point {
        Point::new(self.extent(Axis::X).offset(), self.extent(Axis::Y).offset())
    }

    pub(crate) fn extent(&self, axis: Axis) -> Extent {
        self.place.get().extent(axis)
    }

    pub(crate) fn span(&self, axis: Axis) -> Span {
        self.rect().span(axis)
    }

    pub(crate) fn set_span(&self, axis: Axis, span: Span) {
        self.bounds.set(self.rect().with_span(axis, span));
    }

    pub(crate) fn set_rect(&self, rect: Rect) {
        self.bounds.set(rect);
    }

    pub(crate) fn rect(&self) -> Rect {
        self.bounds.get()
    }
}
