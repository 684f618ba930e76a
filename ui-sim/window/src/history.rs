//! Undo and redo of the app's settings.

use eframe::egui::{Button, Key, KeyboardShortcut, Modifiers, Ui};
use ui_core::{App, model::Store};

use super::session::{Session, Trigger};

const UNDO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Z);
const REDO: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);

/// Shows the two buttons from right to left, if the app has settings.
pub(super) fn show(ui: &mut Ui, session: &mut Session<impl App>) {
    let Some(store) = session.settings() else {
        return;
    };
    let (can_undo, can_redo) = (store.can_undo(), store.can_redo());
    // Redo comes first, since the shortcut of Undo matches with Shift too.
    if is_asked(ui, "Redo", &REDO, can_redo) {
        session.travel(Trigger::Redo, Store::redo);
    }
    if is_asked(ui, "Undo", &UNDO, can_undo) {
        session.travel(Trigger::Undo, Store::undo);
    }
}

fn is_asked(ui: &mut Ui, name: &str, shortcut: &KeyboardShortcut, is_possible: bool) -> bool {
    let keys = ui.ctx().format_shortcut(shortcut);
    let button = ui.add_enabled(is_possible, Button::new(name).small());
    let button = button.on_hover_text(format!("{name} a change of the settings: {keys}"));
    let is_typed = !ui.ctx().egui_wants_keyboard_input()
        && ui.input_mut(|input| input.consume_shortcut(shortcut));
    let is_asked = button.clicked() || is_typed;
    if is_asked {
        // The buttons' states change even if no pixel of the panel does.
        ui.ctx().request_repaint();
    }
    is_asked
}
