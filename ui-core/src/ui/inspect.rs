//! Reading the `Ui`.

use core::any::TypeId;
use core::fmt;

use crate::arena::{Flags, Node, Slot};
use crate::widget::Widget;
use crate::{Depth, Error, Handle, Id, Pool, Rect, Selector, Tag, Ui};

/// How full one [`Pool`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Usage {
    used: usize,
    peak: usize,
    capacity: usize,
}

impl Usage {
    pub(crate) const fn new(used: usize, peak: usize, capacity: usize) -> Self {
        Self {
            used,
            peak,
            capacity,
        }
    }

    /// How much is taken now.
    pub const fn used(self) -> usize {
        self.used
    }

    /// The most that was ever taken: the capacity that the app has needed so far.
    pub const fn peak(self) -> usize {
        self.peak
    }

    /// How much there is.
    pub const fn capacity(self) -> usize {
        self.capacity
    }
}

impl Ui {
    /// The element with this name.
    pub fn find(&self, id: Id) -> Result<Handle, Error> {
        self.get(id).map(Info::handle)
    }

    /// The element with this name or handle, if it is a `W`.
    pub fn find_as<W: Widget>(&self, element: impl Into<Selector>) -> Result<Handle<W>, Error> {
        let info = self.get(element)?;
        let type_id = info.node().kind.map(|kind| (kind.type_id)());
        let is_right = type_id == Some(TypeId::of::<W>());
        is_right
            .then(|| info.handle().cast())
            .ok_or(Error::WrongWidget)
    }

    /// What there is to know of an element.
    pub fn get(&self, element: impl Into<Selector>) -> Result<Info<'_>, Error> {
        let slot = self.resolve(element.into())?;
        Ok(Info { ui: self, slot })
    }

    /// Every element in tree order: a parent, then each of its children with all inside that.
    pub fn elements(&self) -> impl Iterator<Item = Info<'_>> {
        let slots = self.subtree(Slot::SCREEN).skip(1);
        slots.map(|slot| Info { ui: self, slot })
    }

    /// How full a pool is, and has been.
    pub fn usage(&self, pool: Pool) -> Usage {
        match pool {
            Pool::Elements => self.pools.arena().usage(),
            Pool::Text => self.pools.text().usage(),
            Pool::Links => self.pools.links().usage(),
        }
    }
}

/// One element, to read. Its geometry is that of the last frame or [`Ui::layout`].
#[derive(Clone, Copy)]
pub struct Info<'a> {
    ui: &'a Ui,
    slot: Slot,
}

impl<'a> Info<'a> {
    fn node(self) -> &'a Node {
        self.ui.node(self.slot)
    }

    /// Its handle.
    pub fn handle(self) -> Handle {
        self.ui.handle(self.slot)
    }

    /// Its name, or [`Id::NONE`].
    pub fn id(self) -> Id {
        self.node().id
    }

    /// Its parent, or `None` if it is directly on the screen.
    pub fn parent(self) -> Option<Handle> {
        Some(self.ui.handle(self.node().parent.element()?))
    }

    /// Its tag.
    pub fn tag(self) -> Tag {
        self.node().tag
    }

    /// Its own depth, or the one it has from its parent.
    pub fn depth(self) -> Depth {
        self.node().depth
    }

    /// Its whole text, if its widget has one.
    pub fn text(self) -> Option<&'a str> {
        let state = &self.node().state;
        state
            .has_text()
            .then(|| self.ui.pools.text().text_of(state))
    }

    /// The number that its widget shows, if it shows one.
    #[cfg(feature = "inspect")]
    pub fn value(self) -> Option<i32> {
        (self.node().kind?.value)(&self.node().state)
    }

    /// Its rectangle on the screen, before clipping.
    pub fn rect(self) -> Rect {
        self.node().rect()
    }

    /// Whether it was itself hidden.
    pub fn is_hidden(self) -> bool {
        self.node().flags.contains(Flags::HIDDEN)
    }

    /// Whether some part of it is shown: it is neither hidden, nor inside something hidden, nor
    /// clipped away. Another element may cover it.
    pub fn is_visible(self) -> bool {
        !self.ui.inherits(self.slot, Flags::HIDDEN) && !self.ui.clipped_rect(self.slot).is_empty()
    }

    /// Whether it and all its ancestors are enabled.
    pub fn is_enabled(self) -> bool {
        !self.ui.inherits(self.slot, Flags::DISABLED)
    }

    /// Whether its widget is of a kind that takes the focus.
    pub fn is_focusable(self) -> bool {
        self.node().flags.contains(Flags::FOCUSABLE)
    }
}

impl fmt::Debug for Info<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Info")
            .field("id", &self.id())
            .field("rect", &self.rect())
            .field("text", &self.text())
            .finish_non_exhaustive()
    }
}
