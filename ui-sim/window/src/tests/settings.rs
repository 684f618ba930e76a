//! The settings in the window.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;
use ui_core::UiBuf;
use ui_harness::{Board, Flash, Harness, Panel};

use super::heater::{self, Heater, LEVEL, PANEL};
use super::{Desktop, click, desktop};

/// It has made one change, which is not saved yet.
fn open() -> Desktop<Heater> {
    let flash = Flash::blank();
    let mut first = heater::start(Board::new(Panel::default()).flash(&flash));
    first.set("display.brightness", "3").unwrap();
    let start = move |panel| {
        let board = Board::new(panel).flash(&flash);
        Harness::new(board, UiBuf::<2>::new(), Heater::default())
    };
    desktop(start, first, ".".as_ref())
}

fn harness(desktop: &Desktop<Heater>) -> &Harness<Heater> {
    desktop.state().session.harness()
}

#[test]
fn the_buttons_and_the_keyboard_undo_and_redo() {
    let mut desktop = open();
    for (label, level) in [("Undo", "7"), ("Redo", "3")] {
        click(&mut desktop, label);
        assert_eq!(harness(&desktop).text(LEVEL), Some(level));
    }
    for (shift, level) in [(Modifiers::NONE, "7"), (Modifiers::SHIFT, "3")] {
        desktop.key_press_modifiers(Modifiers::COMMAND | shift, Key::Z);
        desktop.run();
        assert_eq!(harness(&desktop).text(LEVEL), Some(level));
    }
}

#[test]
fn a_change_of_panel_keeps_what_was_not_saved_yet() {
    let mut desktop = open();
    desktop.get_by_value("st7789-320x240").click();
    desktop.run_steps(2);
    assert!(harness(&desktop).time_to_save().is_some());
    click(&mut desktop, PANEL.name());
    let harness = harness(&desktop);
    assert_eq!(harness.panel(), PANEL);
    assert_eq!(harness.app().brightness_at_start, 3);
}
