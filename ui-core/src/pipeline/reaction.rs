//! Cueing the widgets that act on the whole `Ui`.

use crate::base::{Event, Handle, Id};
use crate::pipeline::Ui;
use crate::tree::Flags;
use crate::widget::{Cue, Response};

/// How often widgets may answer a layout with a change before one frame. Any more waits for the next.
const LAYOUT_ROUNDS: usize = 4;

/// What became of a cue that was taken.
#[derive(Clone, Copy)]
pub(crate) struct Taken {
    pub element: Handle,
    /// What it tells the app.
    pub event: Option<Event>,
}

impl Ui {
    /// Ends the app's turn, and lets widgets answer what has changed, before something relies on the result.
    pub(crate) fn prepare(&mut self) {
        if self.root.is_settled.get() {
            return;
        }
        self.tree_mut().fill_vacancy();
        if let Some(react) = self.hooks.react() {
            react(self);
        }
        self.tree_mut().end_turn();
    }

    pub(super) fn cue_changes(&mut self) {
        if self.root.theme.is_none() {
            return;
        }
        for _ in 0..LAYOUT_ROUNDS {
            self.layout();
            let focus = self.watch_focus();
            if self.root.is_focus_due.take() {
                self.bubble(focus, &Cue::Focus);
                self.layout();
            }
            // Any change lowers this. The marks for layout would not tell, as a reaction may lay out.
            self.root.is_settled.set(true);
            // By slot, since a reaction may add and remove elements.
            let mut index = 0;
            while let Some(element) = self.next_reacting(&mut index) {
                self.cue(element, &Cue::Layout);
            }
            if self.root.is_settled.take() {
                break;
            }
        }
    }

    /// The first shown element from `index` on that reacts. `index` is left after it.
    fn next_reacting(&self, index: &mut usize) -> Option<Handle> {
        let tree = self.tree();
        loop {
            let node = tree.nodes.get(*index)?;
            *index += 1;
            if node.has(Flags::REACTS) && !tree.inherits(node, Flags::HIDDEN) {
                return Some(node.handle());
            }
        }
    }

    pub(crate) fn watch_focus(&self) -> Handle {
        self.tree().watch_focus()
    }

    /// Passes an element's event by its ancestors to the app.
    pub(super) fn report(&mut self, taken: &Taken) -> Option<Event> {
        let event = taken.event?;
        if let (Event::Changed(_), Some(node)) = (event, self.look_up(taken.element.into())) {
            self.root.bindings().note_change(node);
        }
        self.route(taken.element, &Cue::Event(event))
            .map_or(Some(event), |it| it.event)
    }

    /// Gives a cue that arises at `element` to those that hear its kind, if any widget can.
    pub(super) fn route(&mut self, element: Handle, cue: &Cue) -> Option<Taken> {
        (self.hooks.cues?.route)(self, element, cue)
    }

    pub(super) fn route_by_kind(&mut self, mut element: Handle, cue: &Cue) -> Option<Taken> {
        match *cue {
            Cue::Unhandled(_) | Cue::OwnKey(_) => return self.offer_to_all(cue),
            Cue::Entered(_) => return self.cue(element, cue),
            Cue::OutOfView(_) if self.is_whole(element) => return None,
            // A modal element with nothing to focus must still hear Back.
            Cue::Input(_) if element == Handle::SCREEN => {
                element = self.tree().active_scope().handle()
            }
            Cue::Event(event) => {
                if matches!(event, Event::Edited(_)) {
                    self.store_editing(false);
                }
                element = self.outer(element);
            }
            _ => {}
        }
        self.bubble(element, cue)
    }

    /// Whether no ancestor cuts any of it off.
    fn is_whole(&self, element: Handle) -> bool {
        let tree = self.tree();
        let node = tree.node(element.slot());
        tree.visible_rect(node) == node.rect()
    }

    /// Cues `element` and then its ancestors, until one does not ignore it.
    pub(super) fn bubble(&mut self, mut element: Handle, cue: &Cue) -> Option<Taken> {
        while element != Handle::SCREEN {
            let outer = self.outer(element);
            if let taken @ Some(_) = self.cue(element, cue) {
                return taken;
            }
            element = outer;
        }
        None
    }

    /// The parent, or the screen if `element` is gone or is modal: nothing leaves that.
    pub(super) fn outer(&self, element: Handle) -> Handle {
        let tree = self.tree();
        let node = tree
            .look_up(element.into())
            .filter(|node| !node.has(Flags::MODAL));
        node.map_or(Handle::SCREEN, |node| tree.parent(node).handle())
    }

    /// Cues one element. If it has the focus, a key that it ignores may step its value.
    pub(super) fn cue(&mut self, element: Handle, cue: &Cue) -> Option<Taken> {
        let node = self.look_up(element.into())?;
        let (id, react) = (node.id.get(), node.vtable.get()?.react);
        let key = match *cue {
            Cue::Input(input) if node.slot == self.root.focus => Some(input),
            _ => None,
        };
        let cue = &match *cue {
            Cue::Touch(gesture) => Cue::Touch(self.tree().as_seen(node, gesture)),
            other => other,
        };
        let answer = react.map_or(Ok(Response::Ignored), |react| react(self, element, cue));
        let was_told = matches!(cue, Cue::Layout)
            && self.look_up(element.into()).is_some_and(|node| {
                let was_failing = node.has(Flags::FAILING);
                node.set(Flags::FAILING, answer.is_err());
                was_failing
            });
        let mut response = answer.unwrap_or_else(|cause| {
            // An app that answers a failure with a change must not hear of it again and again.
            if !was_told {
                self.news.fail(cause);
            }
            Response::Handled
        });
        if response == Response::Ignored
            && let Some(input) = key
        {
            response = self.adjust(input);
        }
        Taken::of(element, id, response)
    }
}

impl Taken {
    /// `None` if it was ignored.
    pub fn of(element: Handle, id: Id, response: Response) -> Option<Self> {
        (response != Response::Ignored).then(|| Self {
            element,
            event: response.to_event(id),
        })
    }
}
