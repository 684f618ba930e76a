//! Edit mode, in which keys step a value and do not move the focus.

use crate::base::{Input, Key};
use crate::pipeline::Ui;
use crate::tree::Flags;
use crate::widget::{Response, Signal, Step};

impl Ui {
    pub(crate) fn store_editing(&mut self, is_editing: bool) {
        if self.root.is_editing.replace(is_editing) != is_editing {
            self.root.is_settled.set(false);
            self.root.is_scheduled.set(false);
        }
    }

    /// Offers `input` to the value of the element that has the focus.
    pub(in crate::pipeline) fn adjust(&mut self, input: Input) -> Response {
        let (is_editing, key, repeats) = (
            self.root.is_editing.get(),
            input.key(),
            self.presses.repeats,
        );
        let mut tree = self.tree_mut();
        let node = tree.node(tree.root.focus.get());
        match key {
            _ if !node.has(Flags::ADJUSTABLE) => Response::Ignored,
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
