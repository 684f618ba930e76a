//! Reading the `Ui`.

mod asked;

use core::fmt;

use crate::arena::{Flags, Node};
use crate::tree::Tree;
use crate::widget::{Context, Extra, TypeTag, Widget};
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
        let tag = info.node.kind.get().map(|kind| (kind.type_tag)());
        let is_right = tag == Some(TypeTag::of::<W>());
        is_right
            .then(|| info.handle().cast())
            .ok_or(Error::WrongWidget)
    }

    /// What there is to know of an element.
    pub fn get(&self, element: impl Into<Selector>) -> Result<Info<'_>, Error> {
        let tree = self.tree();
        let node = tree.resolve(element.into())?;
        Ok(Info { tree, node })
    }

    /// Every element in tree order: a parent, then each of its children with all inside that.
    pub fn elements(&self) -> impl Iterator<Item = Info<'_>> {
        let tree = self.tree();
        tree.elements().map(move |node| Info { tree, node })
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
}

/// One element, to read. Its geometry is that of the last frame or [`Ui::layout`].
#[derive(Clone, Copy)]
pub struct Info<'a> {
    tree: Tree<'a>,
    node: &'a Node,
}

impl<'a> Info<'a> {
    /// Its handle.
    pub fn handle(self) -> Handle {
        self.tree.handle(self.node)
    }

    /// Its name, or [`Id::NONE`].
    pub fn id(self) -> Id {
        self.node.id.get()
    }

    /// Its parent, or `None` if it is directly on the screen.
    pub fn parent(self) -> Option<Handle> {
        Some(self.tree.handle(self.tree.element(self.node.parent.get())?))
    }

    /// Its children, in order.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let child_after = move |node| self.tree.child_after(node, self.node);
        core::iter::successors(child_after(self.node), move |&node| child_after(node))
            .map(move |node| Self { node, ..self })
    }

    /// The child of its parent that follows it.
    pub fn next_sibling(self) -> Option<Handle> {
        let parent = self.tree.parent(self.node);
        Some(self.tree.handle(self.tree.child_after(self.node, parent)?))
    }

    /// Whether `element` is this one, or is inside it.
    pub fn contains(self, element: impl Into<Selector>) -> bool {
        let parent = |node: &&Node| self.tree.element(node.parent.get());
        core::iter::successors(self.tree.look_up(element.into()), parent).any(|it| it == self.node)
    }

    /// What its widget is painted with, once the screen is set.
    pub fn context(self) -> Option<Context<'a>> {
        self.tree.context(self.node)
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
        let bytes = self.tree.text_of(&self.node.state.get().extra);
        str::from_utf8(bytes)
            .ok()
            .filter(|_| self.node.state.get().has_text())
    }

    /// How many bytes of [`Pool::Text`] its text takes: none if that stays in flash.
    pub fn pooled_bytes(self) -> usize {
        match self.node.state.get().extra {
            text @ Extra::Pooled(_) => self.tree.text_of(&text).len(),
            _ => 0,
        }
    }

    /// The number that its widget shows, if it shows one.
    #[cfg(feature = "inspect")]
    pub fn value(self) -> Option<i32> {
        (self.node.kind.get()?.value)(&self.node.state.get())
    }

    /// Its rectangle on the screen, before clipping.
    pub fn rect(self) -> Rect {
        self.node.rect()
    }

    /// The part of that which its ancestors and the screen do not clip.
    pub fn visible_rect(self) -> Rect {
        let mut shown = self.rect();
        self.tree.clip(self.node, &mut shown);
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
        !self.tree.inherits(self.node, Flags::HIDDEN) && !self.visible_rect().is_empty()
    }

    /// Whether a frame has shown it where it is now. If not, there is nothing to animate from.
    pub fn is_drawn(self) -> bool {
        self.node.has(Flags::DRAWN)
    }

    /// Whether it and all its ancestors are enabled.
    pub fn is_enabled(self) -> bool {
        !self.tree.inherits(self.node, Flags::DISABLED)
    }

    /// Whether its widget is of a kind that takes the focus.
    pub fn is_focusable(self) -> bool {
        self.node.has(Flags::FOCUSABLE)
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
