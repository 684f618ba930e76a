//! Edit mode, in which keys step a value and do not move the focus.

use crate::pipeline::{Input, Key};
use crate::tree::Node;
use crate::ui::Ui;
use crate::widget::{Response, Step};

impl Ui {
    /// Whether the element that has the focus is in edit mode, where keys change its value and do
    /// not move the focus.
    pub fn is_editing(&self) -> bool {
        self.root.environment.is_editing && self.focused() == Some(self.reactions.focus)
    }

    /// Starts or ends edit mode, as OK does. Only an [adjustable](crate::widget::Widget::ADJUSTABLE)
    /// element that has the focus can be in it, and it ends when the focus moves.
    pub fn set_editing(&mut self, is_editing: bool) {
        self.watch_focus();
        let tree = self.tree();
        let extras = tree.focused().and_then(Node::extras);
        self.store_editing(is_editing && extras.is_some_and(|extras| extras.adjust.is_some()));
    }

    pub(super) fn store_editing(&mut self, is_editing: bool) {
        if self.root.environment.is_editing != is_editing {
            let element = self.reactions.focus;
            let mut tree = self.tree_mut();
            if let Some(node) = tree.look_up(element.into()) {
                tree.erase_subtree(node);
            }
            self.root.environment.is_editing = is_editing;
            self.root.is_scheduled.set(false);
        }
    }

    pub(super) fn adjust(&mut self, input: Input) -> Response {
        let (is_editing, key) = (self.root.environment.is_editing, input.key());
        let step = Step {
            key,
            repeats: self.reactions.repeats,
        };
        let mut tree = self.tree_mut();
        let node = tree.node(tree.root.focus.get());
        let Some(adjust) = node.extras().and_then(|extras| extras.adjust) else {
            return Response::Ignored;
        };
        match key {
            Key::Ok | Key::Back if !matches!(input, Input::Press(_)) => Response::Ignored,
            Key::Ok | Key::Back if is_editing => Response::Edited,
            Key::Ok => {
                self.store_editing(true);
                Response::Handled
            }
            _ if is_editing || matches!(key, Key::Left | Key::Right) => {
                match tree.run(node, |state| adjust(state, step)) {
                    Response::Ignored if is_editing => Response::Handled,
                    response => response,
                }
            }
            _ => Response::Ignored,
        }
    }
}
