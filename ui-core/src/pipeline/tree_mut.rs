use core::ops::Deref;

use crate::pipeline::DamageList;
use crate::tree::{Flags, Node, Tree};
use crate::widget::{Packed, Response, Signal};

/// The tree with the damage list: what the stages that mark pixels run on.
#[repr(C)] // The tree first, so that one pointer serves both.
pub(crate) struct TreeMut<'a> {
    pub tree: Tree<'a>,
    pub damage: &'a mut DamageList,
}

impl<'a> Deref for TreeMut<'a> {
    type Target = Tree<'a>;

    fn deref(&self) -> &Tree<'a> {
        &self.tree
    }
}

impl<'a> TreeMut<'a> {
    /// Calls a method of a widget, and stores what that changed.
    pub fn signal(&mut self, node: &'a Node, signal: Signal<'_>) -> Response {
        let Some(method) = node.vtable.get().and_then(|vtable| vtable.signal) else {
            return Response::Ignored;
        };
        let mut state = node.state.get();
        let response = method(&mut state, signal);
        self.store_widget(node, &state);
        response
    }

    /// Stores a widget if it has changed. The element keeps its text.
    pub fn store_widget(&mut self, node: &'a Node, widget: &Packed) {
        let mut state = node.state.get();
        if !state.is_same_widget(widget) {
            if !state.has_text() {
                state.payload = widget.payload;
            }
            state.words = widget.words;
            self.store(node, &state);
        }
    }

    /// Has layout, time and the focus take in that `node` has been shown, hidden or moved.
    pub fn changed_at(&mut self, node: &'a Node) {
        self.children_changed(self.parent(node));
        self.mark_for_layout(node);
        self.refocus();
        self.fill_vacancy();
    }

    /// Notes whether a control has a label, and has it repainted, since it makes way for that.
    pub fn children_changed(&mut self, parent: &'a Node) {
        let has_label = self
            .next_within(parent, parent)
            .is_some_and(|first| !first.has(Flags::HIDDEN | Flags::OVERLAY));
        if parent.has(Flags::ADJUSTABLE) {
            self.erase(parent);
            parent.set(Flags::LABELLED, has_label);
        }
    }
}
