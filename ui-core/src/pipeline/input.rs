//! Input: from a key to a widget, a move of the focus, or an event for the app.

mod editing;
mod finger;
mod navigation;
mod pick;
mod presses;

pub(crate) use finger::{Finger, HoldHooks};
pub(crate) use presses::Presses;

use super::reaction::Taken;
use crate::base::{Event, Input, Key};
use crate::pipeline::Ui;
use crate::tree::{DrawingRank, Flags, Node};
use crate::widget::{Cue, Signal};

impl Ui {
    /// Gives an input to the element that has the focus, or else moves the focus with it.
    pub fn input(&mut self, input: impl Into<Input>) -> Option<Event> {
        self.dispatch(input.into())
    }

    #[inline(never)] // Its frame would stay on the stack under all that the caller does.
    fn dispatch(&mut self, input: Input) -> Option<Event> {
        self.end_transitions();
        self.prepare();
        self.presses.note_key(input);
        let (focus, key, mut cue) = (self.watch_focus(), input.key(), Cue::Input(input));
        let taken = loop {
            if let Cue::Input(input) = cue
                && let taken @ Some(_) = self.offer(input)
            {
                break taken;
            }
            if let taken @ Some(_) = self.route(focus, &cue) {
                break taken;
            }
            cue = match cue {
                Cue::Input(Input::LongPress(_)) => Cue::Input(Input::Press(key)),
                Cue::Input(_) => match self.navigate(key) {
                    None => Cue::Unhandled(key),
                    event => {
                        break Some(Taken {
                            element: focus,
                            event,
                        });
                    }
                },
                _ => break None,
            };
        };
        // After a drag, a key brings the focus back into view, unless it scrolled something itself.
        if self.hooks.react.is_some() && taken.as_ref().is_none_or(|it| it.element == focus) {
            self.root.is_focus_due.set(true);
            self.root.is_settled.set(false);
        }
        taken
            .as_ref()
            .map_or(Some(Event::Unhandled(key)), |taken| self.report(taken))
    }

    /// Gives `input` to the widget that has the focus, and to nothing else.
    pub(super) fn offer(&mut self, input: Input) -> Option<Taken> {
        let mut tree = self.tree_mut();
        let focus = tree.node(tree.root.focus.get());
        Taken::of(
            focus.handle(),
            focus.id.get(),
            tree.signal(focus, Signal::Input(input)),
        )
    }

    /// What a key does that no widget has taken, if anything.
    fn navigate(&mut self, key: Key) -> Option<Event> {
        if key == Key::Back {
            return Some(Event::Back);
        }
        let mut tree = self.tree_mut();
        tree.layout();
        let focus = tree.focused().filter(|_| key != Key::Ok)?;
        let to = tree
            .follow_links(focus, key)
            .unwrap_or_else(|| tree.nearest(focus, key));
        if to == focus {
            return None;
        }
        tree.move_focus(to);
        let (entered, id) = (to.handle(), to.id.get());
        self.route(entered, &Cue::Entered(key));
        Some(Event::Focused(id))
    }

    /// Offers `key` to what is shown and enabled in the focus's scope, topmost first.
    pub(super) fn offer_unhandled(&mut self, key: Key) -> Option<Taken> {
        let mut ceiling = DrawingRank::TOP;
        loop {
            let tree = self.tree();
            let is_asked = |node| {
                Node::has(node, Flags::REACTS) && tree.is_reachable(node, tree.active_scope())
            };
            let node;
            (node, ceiling) = tree.topmost(ceiling, &is_asked);
            if node.is_screen() {
                return None;
            }
            if let taken @ Some(_) = self.cue(node.handle(), &Cue::Unhandled(key)) {
                return taken;
            }
        }
    }
}
