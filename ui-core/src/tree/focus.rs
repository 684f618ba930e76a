//! Keeping the focus on something that can have it.
//!
//! The scope of an element is its nearest modal ancestor, or the screen outside any. Only one scope is
//! active, and each other one remembers where its focus was by a flag on that element.

use crate::base::{Handle, KeySet, Rect};
use crate::tree::{Flags, Node, Root, Tree};

/// Whether keys step the value of the element that has the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EditMode {
    Off,
    On,
    /// The focus was taken away in edit mode, and the app has yet to hear of it.
    Interrupted,
}

/// What is lost when the focus moves, even if that comes back.
pub(crate) struct Aim {
    held: KeySet,
    is_touch_live: bool,
    is_pressed: bool,
    vacancy: Rect,
}

impl Root {
    pub(crate) fn aim(&self) -> Aim {
        Aim {
            held: self.held.get(),
            is_touch_live: self.is_touch_live.get(),
            is_pressed: self.is_pressed.get(),
            vacancy: self.vacancy.get(),
        }
    }

    pub(crate) fn restore(&self, aim: &Aim) {
        self.held.set(aim.held);
        self.is_touch_live.set(aim.is_touch_live);
        self.is_pressed.set(aim.is_pressed);
        self.vacancy.set(aim.vacancy);
    }
}

impl<'a> Tree<'a> {
    #[inline(never)]
    pub(crate) fn focused(&self) -> Option<&'a Node> {
        self.element(self.root.focus.get())
    }

    pub(crate) fn scope_of(&self, node: &'a Node) -> &'a Node {
        self.nearest_with(node, Flags::MODAL)
    }

    /// The shown modal element that is drawn last.
    pub(crate) fn active_scope(&self) -> &'a Node {
        self.node(self.root.scope.get())
    }

    pub(crate) fn can_focus(&self, node: &'a Node, scope: &'a Node) -> bool {
        node.has(Flags::FOCUSABLE) && self.is_reachable(node, scope)
    }

    /// Whether input can reach it while `scope` is active.
    pub(crate) fn is_reachable(&self, node: &'a Node, scope: &'a Node) -> bool {
        !self.inherits(node, Flags::HIDDEN | Flags::DISABLED) && self.scope_of(node) == scope
    }

    /// The first of `root` and all inside it that can have the focus now.
    pub(crate) fn first_focusable(&self, root: &'a Node) -> Option<&'a Node> {
        let mut node = root;
        while !self.can_focus(node, self.active_scope()) {
            node = self.next_within(node, root)?;
        }
        Some(node)
    }

    /// To the screen means to nothing.
    pub(crate) fn move_focus(&self, node: &Node) {
        self.root.vacancy.set(Rect::EMPTY);
        self.pass_focus(node);
    }

    /// The same on the library's own account, which leaves a vacancy open.
    pub(crate) fn pass_focus(&self, node: &Node) {
        if self.root.focus.replace(node.slot.get()) != node.slot.get() {
            self.end_key_hold();
        }
        self.root.is_settled.set(false);
    }

    /// Has the keys that are down do nothing more.
    pub(crate) fn end_key_hold(&self) {
        self.root.held.set(KeySet::EMPTY);
        self.root.is_pressed.set(false);
    }

    /// Ends edit mode if the focus has moved, and returns where it is. That may select nothing.
    pub(crate) fn watch_focus(&self) -> Handle {
        let focus = self.root.focus.get();
        if self.root.watched.replace(focus) != focus {
            if self.root.edit_mode.get() == EditMode::On {
                self.root.edit_mode.set(EditMode::Interrupted);
            }
            self.root.is_focus_due.set(true);
        }
        self.node(focus).handle()
    }

    /// `start` if it can have the focus, or else its heir, by the rule of [`Ui::focused`](crate::Ui::focused).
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
        if root.has(Flags::MODAL) || scope == self.scope_of(parent) {
            return;
        }
        let (was_hidden, mut next) = (root.has(Flags::HIDDEN), Some(root));
        root.raise(Flags::HIDDEN);
        while let Some(node) = next {
            if self.scope_of(node) == scope {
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
        let mut scope = self.screen();
        for node in self.elements() {
            let is_open = node.has(Flags::MODAL) && !self.inherits(node, Flags::HIDDEN);
            if is_open && node.depth >= scope.depth {
                scope = node;
            }
        }
        if self.root.scope.replace(scope.slot.get()) != scope.slot.get() {
            self.end_key_hold();
        }
        if !self.is_reachable(self.node(self.root.touched.get()), scope) {
            self.root.is_touch_live.set(false);
        }

        let mut start = self.node(self.root.focus.get());
        if start.is_screen() || self.scope_of(start) != scope {
            self.root.vacancy.set(Rect::EMPTY);
            start.raise(Flags::REMEMBERED);
            start = scope;
            let mut next = Some(self.screen());
            while let Some(node) = next {
                next = self.next(node);
                if node.has(Flags::REMEMBERED) {
                    let own = self.scope_of(node);
                    if own == scope {
                        start = node;
                    }
                    // A modal element that has closed starts afresh the next time.
                    if start == node || self.inherits(own, Flags::HIDDEN) {
                        node.lower(Flags::REMEMBERED);
                    }
                }
            }
        } else if !self.is_reachable(start, scope)
            && self.root.vacancy.get() == Rect::EMPTY
            && !start.has(Flags::ARRIVED)
        {
            self.root.vacancy.set(start.rect());
        }
        self.pass_focus(self.heir(start).unwrap_or_else(|| {
            // For when something can have the focus again, such as a page that was dimmed.
            start.raise(Flags::REMEMBERED);
            self.screen()
        }));
    }
}
