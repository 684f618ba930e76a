//! Reading and moving the focus.

use crate::base::{Error, Handle, Id, Point, Selector};
use crate::pipeline::Ui;
use crate::tree::{EditMode, Flags, Node};

impl Ui {
    /// The element that has the focus.
    ///
    /// The focus starts on the first focusable element. When its element is removed, hidden or
    /// disabled, it goes to the next sibling that is or holds a focusable element, or else to the
    /// nearest earlier one; failing both, the same is tried for the parent. But what is added, shown or
    /// enabled before the next input, update or frame gets it instead, if that is at least as near to
    /// the old place. It is `None` only when nothing can have it, and then goes on from where it was once
    /// something can.
    pub fn focused(&self) -> Option<Handle> {
        self.tree().focused().map(Node::handle)
    }

    /// Moves the focus to an element.
    pub fn focus(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        let tree = self.tree();
        let node = tree.resolve(element.into())?;
        if !tree.can_focus(node, tree.active_scope()) {
            return Err(Error::NotFocusable);
        }
        tree.move_focus(node);
        Ok(())
    }

    /// Moves the focus to the first of an element and those inside it that can have it, unless one
    /// of them has it.
    pub fn focus_within(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        let element = element.into();
        self.get(element)?;
        self.enter_focus(element).ok_or(Error::NotFocusable)
    }

    pub(crate) fn enter_focus(&mut self, element: Selector) -> Option<()> {
        let tree = self.tree();
        let root = tree.look_up(element)?;
        let within = tree.focused().filter(|&it| tree.encloses(root, Some(it)));
        within
            .or_else(|| tree.first_focusable(root))
            .map(|node| tree.move_focus(node))
    }

    /// The name of what has the focus, or of the element so many levels above that.
    pub(crate) fn name_around_focus(&self, levels: usize) -> Option<Id> {
        let tree = self.tree();
        let mut node = tree.node(tree.root.focus.get());
        for _ in 0..levels {
            node = tree.parent(node);
        }
        (!node.is_screen()).then(|| node.id.get())
    }

    /// Sets whether the focus goes round to the other end when there is nothing more in its way.
    /// It is off at first.
    pub fn set_focus_wraps(&mut self, wraps: bool) {
        self.root.wraps = wraps;
    }

    /// Whether the element that has the focus is in edit mode, where keys change its value and do
    /// not move the focus.
    pub fn is_editing(&self) -> bool {
        self.root.edit_mode.get() == EditMode::On && self.root.focus == self.root.watched
    }

    /// Starts or ends edit mode, as OK does. Only an [adjustable](crate::widget::Widget::ADJUSTABLE)
    /// element that has the focus can be in it, and it ends when the focus moves.
    pub fn set_editing(&mut self, is_editing: bool) {
        self.watch_focus();
        let is_adjustable = self
            .tree()
            .focused()
            .is_some_and(|node| node.has(Flags::ADJUSTABLE));
        self.store_editing(is_editing && is_adjustable);
    }

    /// The topmost shown element at a point of the screen, by the rectangles and the clipping of
    /// the last frame or [`layout`](Self::layout).
    ///
    /// One that takes input counts with its whole rectangle, and any other only where it paints.
    /// So a panel without fill or border hides nothing.
    pub fn pick(&self, at: Point) -> Option<Handle> {
        self.tree().pick(at).map(Node::handle)
    }
}
