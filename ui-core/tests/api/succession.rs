//! What takes an element's place in the same turn takes its focus.

use ui_core::{Key, Panel, Ui};

use crate::support::{Lcd, Outcome, TestUi, button, focus, id, menu, screen};

type Change = fn(&mut Ui) -> Result<(), ui_core::Error>;

/// The focus is on `old`. All that start with `new` are hidden.
fn column(names: &'static str) -> Outcome<TestUi> {
    let mut ui = screen(100, 100);
    menu(&mut ui, Panel::column().id(id("column")), names)?;
    for name in names.split(' ').filter(|it| it.starts_with("new")) {
        ui.hide(id(name))?;
    }
    ui.focus(id("old"))?;
    Lcd::of(&mut ui);
    Ok(ui)
}

fn focus_after(mut ui: TestUi, changes: &[Change]) -> Outcome<String> {
    changes.iter().try_for_each(|change| change(&mut ui))?;
    Lcd::of(&mut ui);
    Ok(focus(&ui).to_owned())
}

const SHOW: Change = |ui| ui.show(id("new"));
const HIDE: Change = |ui| ui.hide(id("old"));
const REMOVE: Change = |ui| ui.remove(id("old"));
const DISABLE: Change = |ui| ui.set_enabled(id("old"), false);

#[test]
fn in_either_order_and_from_either_side() -> Outcome {
    for names in [
        "info new old abort",
        "info old new abort",
        "new old abort",
        "info old new",
    ] {
        for leave in [HIDE, REMOVE, DISABLE] {
            assert_eq!(
                focus_after(column(names)?, &[SHOW, leave])?,
                "new",
                "{names}"
            );
            assert_eq!(
                focus_after(column(names)?, &[leave, SHOW])?,
                "new",
                "{names}"
            );
        }
    }
    Ok(())
}

#[test]
fn one_that_is_added_and_moved_there() -> Outcome {
    let add: Change = |ui| {
        let added = ui.add(button("added").parent(id("column")))?;
        ui.move_before(added, id("abort"))
    };
    assert_eq!(
        focus_after(column("info old abort")?, &[REMOVE, add])?,
        "added"
    );
    Ok(())
}

#[test]
fn one_at_the_same_place_anywhere_in_the_tree_gets_the_very_next_key() -> Outcome {
    let mut ui = screen(100, 100);
    ui.add(button("old").offset(10, 10))?;
    ui.add(button("abort").offset(10, 40))?;
    ui.input(Key::Up);
    ui.remove(id("old"))?;
    let page = ui.add(Panel::column().offset(10, 10))?;
    ui.add(button("first").parent(page))?;
    ui.add(button("second").parent(page))?;
    assert_eq!(
        ui.input(Key::Ok),
        Some(ui_core::Event::Pressed(id("first")))
    );
    Ok(())
}

#[test]
fn not_one_that_comes_elsewhere_or_in_a_later_turn_or_after_the_app_has_chosen() -> Outcome {
    assert_eq!(
        focus_after(column("old next last new")?, &[HIDE, SHOW])?,
        "next"
    );
    let frame: Change = |ui| {
        Lcd::of(ui);
        Ok(())
    };
    assert_eq!(
        focus_after(column("new old next")?, &[HIDE, frame, SHOW])?,
        "next"
    );
    assert_eq!(
        focus_after(column("new old next")?, &[SHOW, frame, HIDE])?,
        "next"
    );
    let choose: Change = |ui| ui.focus(id("info"));
    assert_eq!(
        focus_after(column("info new old next")?, &[HIDE, choose, SHOW])?,
        "info"
    );
    Ok(())
}
