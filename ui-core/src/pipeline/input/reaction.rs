//! Widgets that act on the tree.
//!
//! The first such widget sets the hooks, so that an app without any links none of this.

use super::presses::Presses;
use crate::base::Handle;
use crate::pipeline::{Event, Input, Key};
use crate::tree::Flags;
use crate::ui::Ui;
use crate::widget::{Cue, Response};

/// How often widgets may answer a layout with a change before one frame. Any more waits for the next.
const LAYOUT_ROUNDS: usize = 4;

pub(crate) struct Hooks {
    pub input: fn(&mut Ui, Input) -> Option<Event>,
    pub prepare: fn(&mut Ui),
}

static HOOKS: Hooks = Hooks {
    input: Ui::dispatch_with_reactions,
    prepare: Ui::cue_changes,
};

pub(crate) struct Reactions {
    pub hooks: Option<&'static Hooks>,
    /// What had the focus when this last looked.
    pub(super) focus: Handle,
    pub(super) repeats: u8,
    is_focus_due: bool,
    pub(super) presses: Presses,
}

impl Reactions {
    pub const NONE: Self = Self {
        hooks: None,
        focus: Handle::SCREEN,
        repeats: 0,
        is_focus_due: false,
        presses: Presses::NONE,
    };

    pub fn enable(&mut self) {
        self.hooks = Some(&HOOKS);
    }
}

/// What became of an input that was taken: the element, and what it tells the app.
pub(super) type Taken = (Handle, Option<Event>);

impl Ui {
    /// Lets widgets answer what has changed, before something relies on the result.
    #[inline(always)]
    pub(crate) fn prepare(&mut self) {
        if let Some(hooks) = self.reactions.hooks {
            (hooks.prepare)(self);
        }
    }

    pub(super) fn watch_focus(&mut self) {
        let focus = self.focused().unwrap_or(Handle::SCREEN);
        if focus != self.reactions.focus {
            self.store_editing(false);
            self.reactions.focus = focus;
            self.reactions.is_focus_due = true;
        }
    }

    fn cue_changes(&mut self) {
        if self.root.is_settled.get() || self.root.theme.is_none() {
            return self.watch_focus();
        }
        for _ in 0..LAYOUT_ROUNDS {
            self.layout();
            self.watch_focus();
            if core::mem::take(&mut self.reactions.is_focus_due) {
                self.bubble(self.reactions.focus, Cue::Focus);
                self.layout();
            }
            // Any change lowers this. The marks for layout would not tell, as a reaction may lay out.
            self.root.is_settled.set(true);
            // By slot, since a reaction may add and remove elements.
            for index in 0..self.tree().nodes.len() {
                let tree = self.tree();
                if let Some(node) = tree.nodes.get(index).filter(|node| node.reacts())
                    && !tree.inherits(node, Flags::HIDDEN)
                {
                    self.cue(tree.handle(node), Cue::Layout);
                }
            }
            self.watch_focus();
            if self.root.is_settled.replace(false) && !self.reactions.is_focus_due {
                break;
            }
        }
    }

    fn dispatch_with_reactions(&mut self, input: Input) -> Option<Event> {
        self.end_transitions();
        self.cue_changes();
        self.reactions.presses.note_key(input);
        self.reactions.repeats = match input {
            Input::Repeat(_) => self.reactions.repeats.saturating_add(1),
            _ => 0,
        };
        let (focus, key) = (self.reactions.focus, input.key());
        let mut taken = self.deliver(focus, input);
        if taken.is_none() && matches!(input, Input::LongPress(_)) {
            taken = self.deliver(focus, Input::Press(key));
        }
        if taken.is_none() {
            match self.navigate(key) {
                Event::Unhandled(_) => taken = self.offer_unhandled(key),
                event => {
                    if let Some(entered) = self.focused().filter(|&it| it != focus) {
                        self.cue(entered, Cue::Entered(key));
                    }
                    taken = Some((focus, Some(event)));
                }
            }
        }
        // After a drag, a key brings the focus back into view, unless it scrolled something itself.
        if taken.is_none_or(|(element, _)| element == focus) {
            self.reactions.is_focus_due = true;
            self.root.is_settled.set(false);
        }
        taken.map_or(Some(Event::Unhandled(key)), |taken| self.report(taken))
    }

    /// Offers `input` to the element that has the focus, to its value, and to its ancestors.
    fn deliver(&mut self, focus: Handle, input: Input) -> Option<Taken> {
        let Ok(id) = self.get(focus).map(|focus| focus.id()) else {
            // A modal element with nothing to focus must still hear Back.
            let tree = self.tree();
            return self.bubble(tree.handle(tree.active_scope()?), Cue::Input(input));
        };
        let mut response = self.offer(input);
        if response == Response::Ignored {
            response = self.cue(focus, Cue::Input(input));
        }
        if response == Response::Ignored {
            response = self.adjust(input);
        }
        match response {
            Response::Ignored => self.bubble(self.outer(focus)?, Cue::Input(input)),
            _ => Some((focus, response.to_event(id))),
        }
    }

    /// Offers `key` to what is shown and enabled in the focus's scope, topmost first.
    fn offer_unhandled(&mut self, key: Key) -> Option<Taken> {
        let mut above = Handle::SCREEN;
        loop {
            let tree = self.tree();
            let scope = tree.active_scope();
            let below = tree
                .drawing_order()
                .take_while(|node| tree.handle(node) != above);
            let node = below
                .filter(|node| node.reacts() && tree.is_reachable(node, scope))
                .last()?;
            let id = node.id.get();
            above = tree.handle(node);
            match self.cue(above, Cue::Unhandled(key)) {
                // Without it, there is no telling which have been asked.
                Response::Ignored => self.get(above).map(drop).ok()?,
                response => return Some((above, response.to_event(id))),
            }
        }
    }

    /// Passes an element's event by its ancestors to the app.
    pub(super) fn report(&mut self, (element, event): Taken) -> Option<Event> {
        let event = event?;
        if matches!(event, Event::Edited(_)) {
            self.store_editing(false);
        }
        let outer = self.outer(element);
        let replaced = outer.and_then(|outer| self.bubble(outer, Cue::Event(event)));
        replaced.map_or(Some(event), |(_, event)| event)
    }

    /// Cues `element` and then its ancestors, until one does not ignore it.
    pub(super) fn bubble(&mut self, mut element: Handle, cue: Cue) -> Option<Taken> {
        loop {
            let (id, outer) = (self.get(element).ok()?.id(), self.outer(element));
            match self.cue(element, cue) {
                Response::Ignored => element = outer?,
                response => return Some((element, response.to_event(id))),
            }
        }
    }

    /// The parent, unless `element` is modal: nothing leaves that.
    pub(super) fn outer(&self, element: Handle) -> Option<Handle> {
        let tree = self.tree();
        let node = tree.look_up(element.into())?;
        let parent = tree.element(node.parent.get())?;
        (!node.has(Flags::MODAL)).then(|| tree.handle(parent))
    }

    pub(super) fn cue(&mut self, element: Handle, cue: Cue) -> Response {
        let node = self.tree().look_up(element.into());
        match node.and_then(|node| node.extras()?.react) {
            Some(react) => react(self, element, cue),
            None => Response::Ignored,
        }
    }
}
