//! Entering text.

use ui_core::Key::{Back, Cycle, Down, Left, Next, Ok as Enter, Prev, Right, Up};
use ui_core::charset::{Ascii, Charset, Digits};
use ui_core::{Input, Point, Size, Text, TextEntry, Touch, Ui, UiBuf};

use crate::support::user::*;
use crate::support::{Lcd, Outcome, THEME, rect};

struct Mixed;

impl Charset for Mixed {
    const CHARACTERS: &str = "aß€";
    const ADMITS_OTHERS: bool = true;
}

fn text(ui: &Ui) -> &str {
    ui.get(IT).unwrap().text().unwrap()
}

#[test]
fn ascii_has_every_printable_character_once() {
    let mut characters: Vec<_> = Ascii::CHARACTERS.chars().collect();
    characters.sort_unstable();
    assert_eq!(characters, (' '..='~').collect::<Vec<_>>());
}

#[test]
fn an_encoder_inserts_deletes_moves_the_cursor_and_ends() {
    // The ring is a ß € < > Delete Done.
    let (mut ui, _) = alone(TextEntry::new("xyz").charset::<Mixed>());
    assert_eq!(press(&mut ui, &[Enter, Next, Next, Enter]), CHANGED);
    assert_eq!(press(&mut ui, &[Next, Enter, Enter]), None);
    assert_eq!(press(&mut ui, &[Prev, Prev, Enter]), CHANGED);
    assert_eq!(text(&ui), "xyßz€");
    press(&mut ui, &[Next, Next, Next, Enter]);
    assert_eq!(press(&mut ui, &[Next, Enter, Enter]), CHANGED);
    assert_eq!(text(&ui), "xy€");
    assert_eq!(press(&mut ui, &[Next, Enter]), EDITED);
    assert_eq!(ui.input(Next), LEFT);
}

#[test]
fn one_button_goes_round_the_keys() {
    let (mut ui, _) = alone(TextEntry::new("").charset::<Mixed>());
    ui.input(Enter);
    press(&mut ui, &[Cycle; 8]);
    assert_eq!(ui.input(Enter), CHANGED);
    press(&mut ui, &[Cycle; 5]);
    assert_eq!(ui.input(Enter), EDITED);
    assert_eq!((text(&ui), ui.is_editing()), ("ß", false));
}

#[test]
fn a_d_pad_has_short_cuts() {
    let (mut ui, _) = alone(TextEntry::new(""));
    press(&mut ui, &[Enter, Up, Right, Enter, Up, Enter, Enter, Enter]);
    assert_eq!(text(&ui), "B000");
    press(&mut ui, &[Down, Enter, Up, Left, Enter]);
    assert_eq!(text(&ui), "B00Z");
    assert_eq!(ui.input(Input::LongPress(Enter)), CHANGED);
    assert_eq!(ui.input(Back), EDITED);
    assert_eq!(text(&ui), "B00");
}

#[test]
fn a_finger_types_turns_pages_and_places_the_cursor() {
    // Six keys of 11 pixels, from 60 on.
    let (mut ui, _) = alone(TextEntry::new("xy"));
    assert_eq!(tap(&mut ui, 9, 5), None);
    assert_eq!(tap(&mut ui, 75, 5), CHANGED);
    ui.touch(Touch::Press(Point::new(100, 5)));
    ui.touch(Touch::Drag(Point::new(70, 5)));
    assert_eq!(ui.touch(Touch::Release), None);
    tap(&mut ui, 10, 5);
    tap(&mut ui, 65, 5);
    assert_eq!(text(&ui), "xeyb");
    assert_eq!(tap(&mut ui, 110, 5), CHANGED);
    assert_eq!(tap(&mut ui, 127, 5), EDITED);
    assert_eq!(text(&ui), "xyb");
}

#[test]
fn a_full_text_picks_done_and_takes_no_more() {
    let (mut ui, _) = alone(TextEntry::new("1").charset::<Digits>().max_len(2));
    assert_eq!(press(&mut ui, &[Enter, Enter]), CHANGED);
    assert_eq!(ui.input(Enter), EDITED);
    assert_eq!(press(&mut ui, &[Enter, Enter]), None);
    assert_eq!(text(&ui), "10");
}

#[test]
fn a_full_pool_refuses_the_character_and_loses_nothing() -> Outcome {
    let mut ui: UiBuf<1, 4> = UiBuf::new();
    ui.set_screen(Size::new(128, 64), &THEME);
    ui.add(TextEntry::new("").id(IT))?;
    let full = Some(ui_core::Event::Failed(ui_core::Error::Full(
        ui_core::Pool::Text,
    )));
    assert_eq!(press(&mut ui, &[Enter; 5]), CHANGED);
    assert_eq!((ui.input(Enter), text(&ui)), (full, "aaaa"));
    sent(&mut ui, |ui| press(ui, &[Down, Enter]));
    assert_eq!(text(&ui), "aaa");

    ui.set_text(IT, "in flash")?;
    assert_eq!((ui.input(Enter), text(&ui)), (full, "in flash"));
    Ok(())
}

#[test]
fn a_masked_text_shows_only_its_length() {
    let lcd = |text: &'static str| Lcd::of(&mut alone(TextEntry::new(text).masked()).0).art();
    assert_eq!(lcd("1234"), lcd("äöü€"));
    assert_ne!(lcd("1234"), lcd("123"));
}

#[test]
fn a_long_text_scrolls_to_its_cursor() {
    let art = |text: &'static str| {
        let (mut ui, _) = alone(TextEntry::new(text));
        ui.input(Enter);
        Lcd::of(&mut ui).art()
    };
    let long = art("a long way before the end");
    assert_eq!(long, art("well before the end"));
    assert_ne!(long, art("well before the END"));
    assert!((1..11).all(|y| &long[y][57..58] == "."), "the cursor");
}

#[test]
fn the_label_gives_way_only_while_it_edits() -> Outcome {
    let (mut ui, entry) = alone(TextEntry::new("Hall"));
    let label = ui.add(Text::new("Name").parent(entry))?;
    ui.set_editing(true);
    Lcd::of(&mut ui);
    assert!(ui.get(label)?.is_hidden());
    sent(&mut ui, |ui| tap(ui, 5, 58));
    assert!(ui.get(label)?.is_visible());
    Ok(())
}

#[test]
fn a_key_sends_two_keys_and_a_character_its_cell_and_the_cursor() {
    let (mut ui, _) = alone(TextEntry::new("xy"));
    ui.input(Enter);
    for (key, area) in [(Next, rect(60, 1, 22, 10)), (Enter, rect(16, 1, 7, 10))] {
        let windows = sent(&mut ui, |ui| ui.input(key)).into_iter();
        assert_eq!(windows.reduce(|a, b| a.envelope(b)), Some(area));
    }
}

#[test]
fn keys_close_up_in_a_narrow_row_so_that_a_page_keeps_four_characters() -> Outcome {
    static ROOMY: ui_core::Theme = ui_core::theme::DARK.font(&ui_core::font::sans_16::BASIC);
    let mut ui: UiBuf<1> = UiBuf::new();
    ui.set_screen(Size::new(240, 135), &ROOMY);
    let entry = ui.add(TextEntry::new("").width(216))?;
    tap(&mut ui, 9, 9);
    for x in [95, 116, 137, 158] {
        tap(&mut ui, x, 9);
    }
    assert_eq!(ui.get(entry)?.text(), Some("abcd"));
    Ok(())
}
