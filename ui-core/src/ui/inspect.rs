//! Reading the `Ui`.

mod asked;

use core::fmt;

use crate::base::{Depth, Error, Handle, Id, Pool, Rect, Selector, Tag};
use crate::tree::{Flags, Node};
use crate::ui::Ui;
use crate::widget::{Context, Payload, TypeTag, Widget};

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
        self.find_tagged(element.into(), TypeTag::of::<W>())
            .map(Handle::cast)
    }

    /// What there is to know of an element.
    pub fn get(&self, element: impl Into<Selector>) -> Result<Info<'_>, Error> {
        let element = element.into();
        let node = self.look_up(element).ok_or(element.missing())?;
        Ok(Info { ui: self, node })
    }

    /// Every element in tree order: a parent, then each of its children with all inside that.
    pub fn elements(&self) -> impl Iterator<Item = Info<'_>> {
        let mut node = &self.root.screen;
        core::iter::from_fn(move || {
            node = self.after(node)?;
            Some(Info { ui: self, node })
        })
    }

    /// How full a pool is, and has been.
    pub fn usage(&self, pool: Pool) -> Usage {
        match pool {
            Pool::Elements => self.root.elements.usage(self.tree().nodes.len()),
            Pool::Text => self.tree().text.usage(),
            Pool::Links => self.link_usage(),
            Pool::Motions => self.motion_usage(),
        }
    }

    #[inline(never)]
    pub(crate) fn look_up(&self, element: Selector) -> Option<&Node> {
        self.tree().look_up(element)
    }

    #[inline(never)]
    fn after(&self, node: &Node) -> Option<&Node> {
        self.tree().next(node)
    }

    #[inline(never)]
    fn find_tagged(&self, element: Selector, tag: TypeTag) -> Result<Handle, Error> {
        let info = self.get(element)?;
        match info.node.vtable.get().map(|vtable| (vtable.type_tag)()) == Some(tag) {
            true => Ok(info.handle()),
            false => Err(Error::WrongWidget),
        }
    }
}

/// One element, to read. Its geometry is that of the last frame or [`Ui::layout`].
#[derive(Clone, Copy)]
pub struct Info<'a> {
    // Not a `Tree`, which is seven words to copy in every step of an iterator.
    ui: &'a Ui,
    node: &'a Node,
}

impl<'a> Info<'a> {
    /// The path of its widget's type, such as `ui_core::widgets::bar::Bar`.
    #[cfg(feature = "inspect")]
    pub fn widget_name(self) -> &'static str {
        self.node.vtable.get().map_or("", |vtable| (vtable.name)())
    }

    /// Its handle.
    #[inline(never)]
    pub fn handle(self) -> Handle {
        self.ui.tree().handle(self.node)
    }

    /// Its name, or [`Id::NONE`].
    pub fn id(self) -> Id {
        self.node.id.get()
    }

    /// Its parent, or `None` if it is directly on the screen.
    #[inline(never)]
    pub fn parent(self) -> Option<Handle> {
        let tree = self.ui.tree();
        Some(tree.handle(tree.element(self.node.parent.get())?))
    }

    /// Its children, in order.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let mut node = self.node;
        core::iter::from_fn(move || {
            node = self.child_after(node)?;
            Some(Self { node, ..self })
        })
    }

    /// The child of its parent that follows it.
    pub fn next_sibling(self) -> Option<Handle> {
        let tree = self.ui.tree();
        Some(tree.handle(tree.child_after(self.node, tree.parent(self.node))?))
    }

    /// Whether `element` is this one, or is inside it.
    pub fn contains(self, element: impl Into<Selector>) -> bool {
        let tree = self.ui.tree();
        let parent = |node: &&Node| tree.element(node.parent.get());
        core::iter::successors(tree.look_up(element.into()), parent).any(|it| it == self.node)
    }

    /// What its widget is painted with, once the screen is set.
    #[inline(never)]
    pub fn context(self) -> Option<Context<'a>> {
        self.ui.tree().context(self.node)
    }

    /// Its tag.
    pub fn tag(self) -> Tag {
        self.node.tag.get()
    }

    /// Its own depth, or the one it has from its parent.
    pub fn depth(self) -> Depth {
        self.node.depth.get()
    }

    /// Its whole text, if its widget has one.
    pub fn text(self) -> Option<&'a str> {
        let bytes = self.ui.tree().text_of(&self.node.state.get().payload);
        str::from_utf8(bytes)
            .ok()
            .filter(|_| self.node.state.get().has_text())
    }

    /// How many bytes of [`Pool::Text`] its text takes: none if that stays in flash.
    pub fn pooled_bytes(self) -> usize {
        match self.node.state.get().payload {
            text @ Payload::Pooled(_) => self.ui.tree().text_of(&text).len(),
            _ => 0,
        }
    }

    /// The number that its widget shows, if it shows one.
    #[cfg(feature = "inspect")]
    pub fn value(self) -> Option<i32> {
        (self.node.vtable.get()?.value)(&self.node.state.get())
    }

    /// Its rectangle on the screen, before clipping.
    pub fn rect(self) -> Rect {
        self.node.rect()
    }

    /// The part of that which its ancestors and the screen do not clip.
    #[inline(never)]
    pub fn visible_rect(self) -> Rect {
        let mut shown = self.rect();
        self.ui.tree().clip(self.node, &mut shown);
        shown
    }

    /// Whether it is an [overlay](crate::Element::overlay).
    pub fn is_overlay(self) -> bool {
        self.node.has(Flags::OVERLAY)
    }

    /// Whether it was itself hidden.
    pub fn is_hidden(self) -> bool {
        self.node.has(Flags::HIDDEN)
    }

    /// Whether some part of it is shown: it is neither hidden, nor inside something hidden, nor
    /// clipped away. Another element may cover it.
    pub fn is_visible(self) -> bool {
        !self.ui.tree().inherits(self.node, Flags::HIDDEN) && !self.visible_rect().is_empty()
    }

    /// Whether a frame has shown it where it is now. If not, there is nothing to animate from.
    pub fn is_drawn(self) -> bool {
        self.node.has(Flags::DRAWN)
    }

    /// Whether it and all its ancestors are enabled.
    #[inline(never)]
    pub fn is_enabled(self) -> bool {
        !self.ui.tree().inherits(self.node, Flags::DISABLED)
    }

    /// Whether its widget is of a kind that takes the focus.
    pub fn is_focusable(self) -> bool {
        self.node.has(Flags::FOCUSABLE)
    }

    #[inline(never)]
    fn child_after(self, node: &'a Node) -> Option<&'a Node> {
        self.ui.tree().child_after(node, self.node)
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
