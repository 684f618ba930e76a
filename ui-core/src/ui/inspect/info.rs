//! Reading one element.

use core::fmt;

use crate::base::{Depth, Handle, Id, Rect, Selector, Tag};
use crate::pipeline::Ui;
use crate::tree::{Flags, Node};
use crate::widget::{Bookmark, Context, Payload, TypeTag, Widget};

/// One element, to read. Its geometry is that of the last frame or [`Ui::layout`].
#[derive(Clone, Copy)]
pub struct Info<'a> {
    // Not a `Tree`, which is seven words to copy in every step of an iterator.
    pub(super) ui: &'a Ui,
    pub(super) node: &'a Node,
}

impl<'a> Info<'a> {
    /// The path of its widget's type, such as `ui_core::widgets::bar::Bar`.
    #[cfg(feature = "inspect")]
    pub fn widget_name(self) -> &'static str {
        self.node.vtable.get().map_or("", |vtable| (vtable.name)())
    }

    /// Its handle.
    pub fn handle(self) -> Handle {
        self.node.handle()
    }

    /// Its name, or [`Id::NONE`].
    pub fn id(self) -> Id {
        self.node.id.get()
    }

    /// Its parent, or `None` if it is directly on the screen.
    pub fn parent(self) -> Option<Handle> {
        self.outer().map(Self::handle)
    }

    /// The same, to read.
    pub fn outer(self) -> Option<Self> {
        let node = self.ui.tree().element(self.node.parent.get())?;
        Some(Self { node, ..self })
    }

    /// A copy of its widget, if that is a `W`.
    pub fn widget<W: Widget>(self) -> Option<W> {
        self.node
            .holds(TypeTag::of::<W>())
            .then(|| self.node.state.get().widget())?
    }

    /// Everything inside it, in tree order.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut node = self.node;
        core::iter::from_fn(move || {
            node = self.next_inside(node)?;
            Some(Self { node, ..self })
        })
    }

    /// Whether it has the focus.
    pub fn is_focused(self) -> bool {
        self.ui.root.focus == self.node.slot
    }

    /// Whether it, or something inside it, has the focus.
    pub fn holds_focus(self) -> bool {
        let tree = self.ui.tree();
        tree.encloses(self.node, tree.focused())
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
        tree.child_after(self.node, tree.parent(self.node))
            .map(Node::handle)
    }

    /// Whether `element` is this one, or is inside it.
    pub fn contains(self, element: impl Into<Selector>) -> bool {
        let tree = self.ui.tree();
        tree.encloses(self.node, tree.look_up(element.into()))
    }

    /// What its widget is painted with, once the screen is set.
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
        let bytes = self.ui.tree().text_of(self.node);
        str::from_utf8(bytes)
            .ok()
            .filter(|_| self.node.state.get().has_text())
    }

    /// How many bytes of [`Pool::Text`](crate::Pool::Text) its text takes: none if that stays in flash.
    pub fn pooled_bytes(self) -> usize {
        match self.node.state.get().payload {
            Payload::Pooled(range) => range.len,
            _ => 0,
        }
    }

    /// The number that its widget shows, if it shows one.
    #[cfg(feature = "inspect")]
    pub fn value(self) -> Option<i32> {
        (self.node.vtable.get()?.shown_value)(&self.node.state.get())
    }

    /// Its rectangle on the screen, before clipping.
    pub fn rect(self) -> Rect {
        self.node.rect()
    }

    /// An area of the screen as its widget knows it, which differs where that is [mirrored](Widget::MIRRORED).
    pub fn as_seen(self, area: Rect) -> Rect {
        self.ui
            .tree()
            .mirror(self.node)
            .map_or(area, |mirror| mirror.rect(area))
    }

    /// The part of its rectangle that its ancestors and the screen do not clip.
    pub fn visible_rect(self) -> Rect {
        self.ui.tree().visible_rect(self.node)
    }

    /// The part of its rectangle that [shows the focus](Widget::cursor).
    pub fn cursor(self) -> Rect {
        self.context()
            .as_ref()
            .map_or(self.rect(), |cx| (cx.vtable.cursor)(cx))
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
    pub fn is_enabled(self) -> bool {
        !self.ui.tree().inherits(self.node, Flags::DISABLED)
    }

    /// Whether input can reach it: it is shown and enabled, and no modal element is open around it.
    pub fn is_reachable(self) -> bool {
        let tree = self.ui.tree();
        tree.is_reachable(self.node, tree.active_scope())
    }

    /// Whether it only floats over its parent or bears on that, as a toast and a rotation do.
    pub fn is_attachment(self) -> bool {
        self.is_overlay() && self.node.vtable.get().is_some_and(|it| !it.is_pickable)
    }

    /// Whether its widget is of a kind that takes the focus.
    pub fn is_focusable(self) -> bool {
        self.node.has(Flags::FOCUSABLE)
    }

    /// [Where the user is](Widget::bookmark) in its widget.
    pub fn bookmark(self) -> Option<Bookmark> {
        (self.node.vtable.get()?.bookmark)(&mut self.node.state.get(), None)
    }

    /// Whether its widget has a value that keys [step](Widget::adjust).
    pub fn is_adjustable(self) -> bool {
        self.node.has(Flags::ADJUSTABLE)
    }

    fn child_after(self, node: &'a Node) -> Option<&'a Node> {
        self.ui.tree().child_after(node, self.node)
    }

    fn next_inside(self, node: &Node) -> Option<&'a Node> {
        self.ui.tree().next_within(node, self.node)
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
