//! Edit mode, in which keys step a value and do not move the focus.

use super::LastPress;
use crate::base::{Input, Key};
use crate::pipeline::Ui;
use crate::tree::{EditMode, Flags};
use crate::widget::{Response, Signal, Step};

impl Ui {
    pub(crate) fn store_editing(&mut self, is_editing: bool) {
        let tree = self.tree();
        let root = tree.root;
        if (root.edit_mode.get() == EditMode::On) != is_editing {
            root.edit_mode.set(if is_editing {
                EditMode::On
            } else {
                EditMode::Off
            });
            root.edited.set(tree.node(root.focus.get()).id.get());
            root.is_settled.set(false);
            root.is_scheduled.set(false);
            // A key means something else in the other mode.
            tree.end_key_hold();
        }
    }

    /// Ends edit mode, and has [`next_event`](Self::next_event) give [`Event::Edited`](crate::Event::Edited) for it.
    pub fn finish_editing(&mut self) {
        if self.root.edit_mode.get() == EditMode::On {
            self.store_editing(false);
            self.root.edit_mode.set(EditMode::Interrupted);
        }
    }

    /// The step that `key` makes now, for a widget that [reacts](crate::widget::Widget::react) to keys
    /// itself. It is `None` while a held key is only passing by with the focus.
    pub fn step_of(&self, key: Key) -> Option<Step> {
        let step = Step {
            key,
            repeats: self.presses.repeats,
            is_probe: false,
        };
        (!self.presses.last.contains(LastPress::NAVIGATES)).then_some(step)
    }

    /// Offers `input` to the value of the element that has the focus.
    pub(in crate::pipeline) fn adjust(&mut self, input: Input) -> Response {
        let (is_editing, key, repeats) = (
            self.root.edit_mode.get() == EditMode::On,
            input.key(),
            self.presses.repeats,
        );
        let is_passing = self.presses.last.contains(LastPress::NAVIGATES);
        let mut tree = self.tree_mut();
        let node = tree.node(tree.root.focus.get());
        match key {
            _ if !node.has(Flags::ADJUSTABLE) || is_passing => Response::Ignored,
            Key::Ok | Key::Back if !matches!(input, Input::Press(_)) => Response::Ignored,
            Key::Ok | Key::Back if is_editing => Response::Edited,
            Key::Ok => {
                self.store_editing(true);
                Response::Handled
            }
            _ if is_editing || matches!(key, Key::Left | Key::Right) => {
                match tree.signal(
                    node,
                    Signal::Adjust(Step {
                        key,
                        repeats,
                        is_probe: false,
                    }),
                ) {
                    Response::Ignored if is_editing => Response::Handled,
                    response => response,
                }
            }
            _ => Response::Ignored,
        }
    }
}
