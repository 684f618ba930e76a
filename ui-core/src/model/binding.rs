//! Keeping a `Ui` and a store in step.

mod controls;
mod element;

pub(super) use element::action_group;

use super::store::Wait;
use super::{Menu, Store};
use crate::app::Tended;
use crate::tree::Flags;
use crate::{Error, Event, Handle, Ui};

/// A [`Runner`](crate::Runner) calls both of these for an app that has [settings](crate::App::settings).
impl Store {
    /// Takes in what the user did to [bound](crate::Element::bind) widgets and [menus](Menu). Call it
    /// with every event, and act on the one that it returns: a menu keeps most of its own to itself.
    ///
    /// A change is committed at once, or in edit mode when that ends, unless the draft is
    /// [held](Self::hold_draft). All that one drag or one held key changes is one step of undo.
    ///
    /// It fails if a widget cannot show its property, or if the `Ui` has no room for a menu's editor.
    /// Either way the `Ui` can be used on.
    pub fn handle(&mut self, ui: &mut Ui, event: Event) -> Result<Option<Event>, Error> {
        let is_own = matches!(event, Event::Changed(_)) && Menu::is_editing(ui);
        let mut outcome = Ok((!is_own).then_some(event));
        if ui.root.bindings().has_input() {
            walk(ui, &mut |ui, element| {
                if let Err(cause) = self.take_change(ui, element) {
                    outcome = Err(cause);
                }
                if let Some(answer) = Menu::answer(ui, element, self) {
                    outcome = answer;
                }
            });
        }
        // What goes wrong here does so again before the frame, and must not cost the app its event.
        self.show(ui).ok();
        match self
            .view
            .refusal
            .filter(|_| core::mem::take(&mut self.view.is_refusal_new))
        {
            Some(refusal) => Ok(Some(Event::Refused(refusal.object().id()))),
            None => outcome,
        }
    }

    /// Has every [bound](crate::Element::bind) widget and every [`Menu`] show the draft, whatever
    /// changed that. Call it before each frame, after all else that changes the store or adds
    /// elements. Only what differs is repainted, and if nothing has changed it returns at once.
    ///
    /// If one of them cannot, as for lack of room, it does the rest and fails.
    pub fn show(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let on = (core::ptr::from_mut(ui).addr(), ui.language());
        let (bindings, view) = (ui.root.bindings(), &self.view);
        let is_still = ui.root.is_settled.get() && !bindings.has_input() && !bindings.has_blank();
        if is_still
            && view.shown_on == Some(on)
            && view.news.is_empty()
            && view.wait == Wait::Nothing
        {
            return Ok(());
        }
        self.view.shown_on = Some(on);
        self.show_all(ui).inspect_err(|_| self.view.shown_on = None)
    }

    #[inline(never)] // An idle turn is not to pay for its registers.
    fn show_all(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let mut outcome = Ok(());
        if ui.root.bindings().has_input() {
            ui.root.bindings().set_has_input(false);
            walk(ui, &mut |ui, element| {
                outcome = outcome.and(self.take_change(ui, element))
            });
        }
        self.end_wait(ui);
        let has_news = !self.view.news.is_empty();
        walk(ui, &mut |ui, element| {
            let shown = self.refresh(ui, element);
            outcome = outcome
                .and(shown)
                .and(Menu::refresh(ui, element, self, has_news));
        });
        ui.root.bindings().set_has_blank(false);
        if has_news {
            self.end_round();
        }
        outcome
    }

    fn take_change(&mut self, ui: &Ui, element: Handle) -> Result<(), Error> {
        let Some(node) = ui
            .look_up(element.into())
            .filter(|it| it.has(Flags::CHANGED))
        else {
            return Ok(());
        };
        node.lower(Flags::CHANGED);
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

impl Tended for Store {
    fn handle(&mut self, ui: &mut Ui, event: Event) -> Result<Option<Event>, Error> {
        self.handle(ui, event)
    }

    fn show(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.show(ui)
    }

    fn changes(&self) -> u32 {
        self.revision().wrapping_add(self.view.edits)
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
    let tree = ui.tree();
    Some(tree.next(tree.look_up(element.into())?)?.handle())
}
