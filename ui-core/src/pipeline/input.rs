//! Input: from a key to a widget, a move of the focus, or an event for the app.

mod editing;
mod finger;
mod navigation;
mod pick;
mod presses;
mod succession;

pub(crate) use finger::Finger;
pub(crate) use presses::Presses;

use presses::LastPress;

use super::reaction::Taken;
use crate::base::{Event, Handle, Input, Key, KeySet};
use crate::pipeline::Ui;
use crate::tree::{DrawingRank, Flags, Node};
use crate::widget::{Cue, Signal};

impl Ui {
    /// Gives an input to the element that has the focus, or else moves the focus with it.
    ///
    /// A key that is held belongs to what had the focus when it went down. Once anything else has moved
    /// the focus, it does nothing until it is pressed again.
    pub fn input(&mut self, input: impl Into<Input>) -> Option<Event> {
        self.take_input(input.into())
    }

    #[inline(never)] // Its frame would stay on the stack under all that the caller does.
    fn take_input(&mut self, input: Input) -> Option<Event> {
        // The key that began a transition may still be held.
        if !matches!(input, Input::Repeat(_)) {
            self.end_transitions();
        }
        self.prepare();
        if !self.admit(input) {
            return None;
        }
        self.end_transitions();
        let (focus, pressed) = (self.watch_focus(), input.key());
        let mirror = self.root.environment.locale.and_then(|it| it.mirror);
        let input = mirror.map_or(input, |hooks| (hooks.direct)(&self.tree(), input));
        let event = match input.key() {
            key if !key.is_own() && self.route(focus, &Cue::OutOfView(key)).is_some() => None,
            _ => self.dispatch(input, pressed),
        };
        event.or_else(|| self.news.take_failure())
    }

    /// What becomes of a key of the app's own, which no focus hears.
    fn give_own_key(&mut self, input: Input) -> Option<Taken> {
        let event = Some(match input {
            Input::Repeat(key) => Event::KeyRepeated(key),
            Input::LongPress(key) => Event::KeyHeld(key),
            _ => Event::KeyPressed(input.key()),
        });
        let element = Handle::SCREEN;
        self.route(element, &Cue::OwnKey(input))
            .or(Some(Taken { element, event }))
    }

    /// `pressed` is its key before any mirroring.
    fn dispatch(&mut self, input: Input, pressed: Key) -> Option<Event> {
        let (focus, key, mut cue) = (self.watch_focus(), input.key(), Cue::Input(input));
        let taken = loop {
            if key.is_own() {
                break self.give_own_key(input);
            }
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
                Cue::Input(_) => match self.navigate(key, pressed) {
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
        if self.hooks.react().is_some() && taken.as_ref().is_none_or(|it| it.element == focus) {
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
    #[inline(never)] // Its search would be on the stack under all that a widget changes.
    fn navigate(&mut self, key: Key, pressed: Key) -> Option<Event> {
        if key == Key::Back {
            return Some(Event::Back);
        }
        let mut tree = self.tree_mut();
        tree.layout();
        let focus = tree.focused().filter(|_| key != Key::Ok)?;
        let to = tree
            .follow_links(focus, key)
            .unwrap_or_else(|| tree.nearest(focus, pressed));
        if to == focus {
            return None;
        }
        // The hold goes along with the focus that it moves.
        tree.move_focus(to);
        tree.root.held.set(KeySet::of(pressed));
        let (entered, id) = (to.handle(), to.id.get());
        self.presses.last |= LastPress::NAVIGATES;
        self.route(entered, &Cue::Entered(key));
        Some(Event::Focused(id))
    }

    /// Offers a cue to what is shown and enabled in the focus's scope, topmost first.
    pub(super) fn offer_to_all(&mut self, cue: &Cue) -> Option<Taken> {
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
            if let taken @ Some(_) = self.cue(node.handle(), cue) {
                return taken;
            }
        }
    }
}
