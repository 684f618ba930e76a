//! Tabs and their pages.

use ui_core::Key::{Cycle, Down, Left, Next, Ok as Enter, Prev, Right};
use ui_core::{Handle, Length::Fill, Panel, Tabs, Ui};

use crate::support::user::*;
use crate::support::{Lcd, Outcome, TestUi, button, id, rect, screen};

const NAMES: &[&str] = &["one", "two", "three", "four", "five", "six", "seven"];

/// Each page is a button.
fn book(pages: usize) -> Outcome<(TestUi, Handle<Tabs>)> {
    let mut ui = screen(128, 64);
    let book = ui.add(Panel::column().width(Fill).id(id("book")))?;
    let tabs = ui.add(Tabs::new(&NAMES[..pages]).id(IT).width(Fill).parent(book))?;
    for name in &NAMES[..pages] {
        ui.add(button(name).parent(book))?;
    }
    Ok((ui, tabs))
}

fn shown(ui: &mut Ui) -> Vec<&str> {
    Lcd::of(ui);
    let visible = ui.elements().filter(|element| element.is_visible());
    visible.filter_map(|element| element.text()).collect()
}

#[test]
fn it_takes_a_d_pad_an_encoder_and_one_button() -> Outcome {
    for (keys, page) in [
        (&[Right, Right, Left, Down][..], "two"),
        (&[Enter, Next, Next, Next, Prev, Enter, Next], "two"),
        (&[Enter, Cycle, Cycle, Cycle, Enter, Cycle], "one"),
    ] {
        let (mut ui, _) = book(3)?;
        press(&mut ui, keys);
        assert_eq!(shown(&mut ui), [page], "{keys:?}");
        assert_eq!(ui.focused(), Some(ui.find(id(page))?), "{keys:?}");
    }
    Ok(())
}

#[test]
fn a_tap_selects_and_the_last_tab_ends_on_the_last_pixel() -> Outcome {
    let (mut ui, _) = book(3)?;
    assert_eq!(tap(&mut ui, 60, 5), CHANGED);
    assert_eq!(shown(&mut ui), ["two"]);
    assert_eq!(tap(&mut ui, 127, 5), CHANGED);
    assert_eq!(Lcd::of(&mut ui).art()[6].rfind('#'), Some(127));
    Ok(())
}

#[test]
fn the_bar_takes_the_focus_from_a_page_that_the_app_hides() -> Outcome {
    let (mut ui, tabs) = book(3)?;
    ui.input(Down);
    ui.edit(tabs)?.set_selected(2);
    assert_eq!(shown(&mut ui), ["three"]);
    assert_eq!(ui.focused(), Some(tabs.untyped()));

    ui.set_enabled(tabs, false)?;
    ui.edit(tabs)?.set_selected(0);
    assert_eq!(shown(&mut ui), ["one"]);
    assert_eq!(ui.focused(), Some(ui.find(id("one"))?));
    Ok(())
}

#[test]
fn pages_may_come_and_go_later() -> Outcome {
    let (mut ui, _) = book(2)?;
    ui.input(Right);
    assert_eq!(shown(&mut ui), ["two"]);
    ui.add(button("late").parent(id("book")))?;
    assert_eq!(shown(&mut ui), ["two"]);
    ui.remove(id("two"))?;
    assert_eq!(shown(&mut ui), ["late"]);
    Ok(())
}

#[test]
fn more_tabs_than_fit_are_reached_by_the_arrows_and_stay_in_view() -> Outcome {
    let (mut ui, _) = book(7)?;
    for name in &NAMES[1..] {
        assert_eq!(tap(&mut ui, 125, 5), CHANGED);
        assert_eq!(shown(&mut ui), [*name]);
        let highlight = "#".repeat(6 * name.len() + 8);
        assert!(Lcd::mono_of(&mut ui).art()[10].contains(&highlight));
    }
    assert_eq!(tap(&mut ui, 125, 5), None);
    assert_eq!(tap(&mut ui, 2, 5), CHANGED);
    Ok(())
}

#[test]
fn a_change_sends_the_two_tabs() -> Outcome {
    let (mut ui, tabs) = alone(Tabs::new(&["a", "b", "c", "d"]));
    ui.remove(id("below"))?;
    let windows = sent(&mut ui, |ui| ui.edit(tabs).unwrap().set_selected(2));
    assert_eq!(windows, [rect(0, 0, 32, 13), rect(64, 0, 32, 13)]);
    Ok(())
}
