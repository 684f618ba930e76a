//! Keeping the focus on something that can have it.
//!
//! The scope of an element is its nearest modal ancestor, or `None` outside any. Only one scope is
//! active, and each other one remembers where its focus was by a flag on that element.

use crate::base::{Error, Handle, Id, Selector};
use crate::tree::{Flags, Node, Tree};
use crate::ui::Ui;

type Scope<'a> = Option<&'a Node>;

impl Ui {
    /// The element that has the focus.
    ///
    /// The focus starts on the first focusable element. When its element is removed, hidden or
    /// disabled, it goes to the next sibling that is or holds a focusable element, or else to the
    /// nearest earlier one; failing both, the same is tried for the parent. It is `None` only when
    /// nothing can have it, and then goes on from where it was once something can.
    pub fn focused(&self) -> Option<Handle> {
        let tree = self.tree();
        Some(tree.handle(tree.focused()?))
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

    #[inline(never)]
    pub(crate) fn enter_focus(&mut self, element: Selector) -> Option<()> {
        let tree = self.tree();
        let (root, scope) = (tree.look_up(element)?, tree.active_scope());
        let (mut first, mut next) = (None, Some(root));
        while let Some(node) = next {
            if tree.slot_of(node) == tree.root.focus.get() {
                return Some(());
            }
            if first.is_none() && tree.can_focus(node, scope) {
                first = Some(node);
            }
            next = tree.next_within(node, root);
        }
        first.map(|node| tree.move_focus(node))
    }

    /// The name of what has the focus, or of the element so many levels above that.
    #[inline(never)]
    pub(crate) fn name_around_focus(&self, levels: usize) -> Option<Id> {
        let tree = self.tree();
        let mut node = tree.node(tree.root.focus.get());
        for _ in 0..levels {
            node = tree.parent(node);
        }
        (!node.is_screen()).then(|| node.id.get())
    }
}

impl<'a> Tree<'a> {
    pub(super) fn focused(&self) -> Option<&'a Node> {
        self.element(self.root.focus.get())
    }

    pub(super) fn scope_of(&self, node: &'a Node) -> Scope<'a> {
        self.nearest_with(node, Flags::MODAL)
    }

    /// The shown modal element that is drawn last.
    pub(super) fn active_scope(&self) -> Scope<'a> {
        let (mut scope, mut next) = (None, Some(self.screen()));
        while let Some(node) = next {
            if node.has(Flags::MODAL) && !self.inherits(node, Flags::HIDDEN) {
                scope = Some(node);
            }
            next = self.above(node);
        }
        scope
    }

    #[inline(never)]
    pub(super) fn can_focus(&self, node: &'a Node, scope: Scope<'a>) -> bool {
        node.has(Flags::FOCUSABLE) && self.is_reachable(node, scope)
    }

    /// Whether input can reach it while `scope` is active.
    pub(super) fn is_reachable(&self, node: &'a Node, scope: Scope<'a>) -> bool {
        !self.inherits(node, Flags::HIDDEN | Flags::DISABLED) && same(self.scope_of(node), scope)
    }

    /// To the screen means to nothing.
    pub(super) fn move_focus(&self, node: &Node) {
        self.root.focus.set(self.slot_of(node));
        self.root.is_settled.set(false);
    }

    /// `start` if it can have the focus, or else its heir, by the rule of [`Ui::focused`].
    #[inline(never)]
    fn heir(&self, start: &'a Node) -> Option<&'a Node> {
        let (scope, mut within) = (self.scope_of(start), start);
        loop {
            // Of those before `start`, the first in the last branch that has any.
            let (mut heir, mut is_after, mut is_new_branch) = (None, false, true);
            let mut next = Some(within);
            while let Some(node) = next {
                next = self.next_within(node, within);
                is_after |= node == start;
                is_new_branch |= node.level.get() == within.level.get() + 1;
                if self.can_focus(node, scope) {
                    if is_after {
                        return Some(node);
                    }
                    if core::mem::take(&mut is_new_branch) {
                        heir = Some(node);
                    }
                }
            }
            if heir.is_some() || within.is_screen() {
                return heir;
            }
            within = self.parent(within);
        }
    }

    /// Before a hidden element is removed: the focus that would have come back to it goes to its heir.
    pub(crate) fn bequeath(&self, node: &'a Node) {
        if node.has(Flags::REMEMBERED)
            && let Some(heir) = self.heir(node)
        {
            heir.raise(Flags::REMEMBERED);
        }
    }

    /// The same before `root` moves to `parent`, if that takes it out of its scope.
    pub(crate) fn leave_scope(&self, root: &'a Node, parent: &'a Node) {
        let scope = self.scope_of(root);
        if root.has(Flags::MODAL) || same(scope, self.scope_of(parent)) {
            return;
        }
        let (was_hidden, mut next) = (root.has(Flags::HIDDEN), Some(root));
        root.raise(Flags::HIDDEN);
        while let Some(node) = next {
            if same(self.scope_of(node), scope) {
                self.bequeath(node);
                node.lower(Flags::REMEMBERED);
            }
            next = self.next_within(node, root);
        }
        if !was_hidden {
            root.lower(Flags::HIDDEN);
        }
    }

    /// Moves the focus if the tree no longer allows it where it is.
    pub(crate) fn refocus(&self) {
        let (scope, mut start) = (self.active_scope(), self.node(self.root.focus.get()));
        let old_scope = self.scope_of(start);
        if start.is_screen() || !same(old_scope, scope) {
            start.raise(Flags::REMEMBERED);
            start = scope.unwrap_or(self.screen());
            let mut next = Some(self.screen());
            while let Some(node) = next {
                next = self.next(node);
                if node.has(Flags::REMEMBERED) {
                    let own = self.scope_of(node);
                    if same(own, scope) {
                        start = node;
                    }
                    // A modal element that has closed starts afresh the next time.
                    if start == node || own.is_some_and(|modal| self.inherits(modal, Flags::HIDDEN))
                    {
                        node.lower(Flags::REMEMBERED);
                    }
                }
            }
        }
        self.move_focus(self.heir(start).unwrap_or_else(|| {
            // For when something can have the focus again, such as a page that was dimmed.
            start.raise(Flags::REMEMBERED);
            self.screen()
        }));
    }
}

/// As one comparison of addresses, which `==` on options is not compiled into.
fn same(one: Scope<'_>, other: Scope<'_>) -> bool {
    let address = |scope: Scope<'_>| scope.map_or(core::ptr::null(), core::ptr::from_ref);
    address(one) == address(other)
}
