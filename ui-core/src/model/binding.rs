//! Keeping a `Ui` and a store in step.

mod controls;
mod element;

use super::store::Wait;
use super::{Menu, Store};
use crate::{Error, Event, Handle, Id, Ui};

impl Store {
    /// Takes in what the user did to a [bound](crate::Element::bind) widget or a [`Menu`]. Call it
    /// with every event, and act on the one that it returns: a menu keeps most of its own to itself.
    ///
    /// A change is committed at once, or in edit mode when that ends, unless the draft is
    /// [held](Self::hold_draft). All that one drag or one held key changes is one step of undo.
    ///
    /// It fails if the property refuses the value, and then puts the widget back; or if the `Ui`
    /// has no room for a menu's editor. Either way the `Ui` can be used on.
    pub fn handle(&mut self, ui: &mut Ui, event: Event) -> Result<Option<Event>, Error> {
        let is_in_editor = Menu::is_editing(ui);
        let mut outcome = match event {
            Event::Changed(id) => self
                .take_change(ui, id)
                .map(|()| Some(event).filter(|_| !is_in_editor)),
            _ => Ok(Some(event)),
        };
        walk(ui, &mut |ui, element| {
            if let Some(answer) = Menu::answer(ui, element, self) {
                outcome = answer;
            }
        });
        // What goes wrong here does so again before the frame, and must not cost the app its event.
        self.show(ui).ok();
        outcome
    }

    /// Has every [bound](crate::Element::bind) widget and every [`Menu`] show the draft, whatever
    /// changed that. Call it before each frame, after all else that changes the store or adds
    /// elements. Only what differs is repainted.
    ///
    /// If the `Ui` has no room for a text or for the parts of a menu, it does the rest and fails.
    pub fn show(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.end_wait(ui);
        let (mut outcome, has_news) = (Ok(()), self.has_news(self.root()));
        walk(ui, &mut |ui, element| {
            let shown = self.refresh(ui, element);
            outcome = outcome
                .and(shown)
                .and(Menu::refresh(ui, element, self, has_news));
        });
        if has_news {
            self.end_round();
        }
        outcome
    }

    fn take_change(&mut self, ui: &Ui, id: Id) -> Result<(), Error> {
        let element = ui.find(id).ok().or(ui.focused().filter(|_| id == Id::NONE));
        let Some(element) = element else {
            return Ok(());
        };
        let Some(property) = self.binding_of(ui, element)? else {
            return Ok(());
        };
        self.end_wait(ui);
        self.take_value(ui, element, property)?;
        match self.view.wait {
            Wait::Editor(_) => {}
            _ if ui.is_editing() => self.view.wait = Wait::EditMode,
            _ => self.accept(Some(ui.press_number())),
        }
        Ok(())
    }

    /// Edit mode can end, and an editor can go, without an event.
    fn end_wait(&mut self, ui: &Ui) {
        self.view.press.take_if(|press| *press != ui.press_number());
        match self.view.wait {
            Wait::EditMode if !ui.is_editing() => self.accept(None),
            Wait::Editor(spot) if !Menu::is_editing(ui) => {
                self.view.wait = Wait::Nothing;
                if let Some(property) = self.root().at(spot) {
                    self.revert(property);
                }
            }
            _ => {}
        }
    }
}

/// Visits every element in tree order. A visit may add and remove what is inside its element.
fn walk(ui: &mut Ui, visit: &mut dyn FnMut(&mut Ui, Handle)) {
    let mut next = ui.elements().next().map(|it| it.handle());
    while let Some(element) = next {
        visit(ui, element);
        next = following(ui, element);
    }
}

/// The element after this one in tree order.
pub(super) fn following(ui: &Ui, element: Handle) -> Option<Handle> {
    let mut info = ui.get(element).ok()?;
    if let Some(child) = info.children().next() {
        return Some(child.handle());
    }
    loop {
        match info.next_sibling() {
            None => info = ui.get(info.parent()?).ok()?,
            sibling => return sibling,
        }
    }
}
