//! The pages of the theme, the translations and the scripts.

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use embedded_graphics::{pixelcolor::Rgb888, prelude::RgbColor};
use ui_core::{Id, Point};

use super::{Fixture, screen};

const START: &str = r#"{ "type": "button", "id": "start", "text": "${icon:play} Start now" }"#;

#[test]
fn a_colour_of_the_theme_shows_at_once_wherever_the_theme_is_written() {
    for (top, written) in [
        ("", r##""theme": { "base": "dark", "background": "#F00" }"##),
        (
            r#""theme": "light","#,
            r##""theme": { "base": "light", "background": "#F00" }"##,
        ),
        (
            r#""theme": { "radius": 2 },"#,
            r##""theme": { "radius": 2, "background": "#F00" }"##,
        ),
        (
            r#""theme": "own", "themes": { "own": { "radius": 2 } },"#,
            r##""own": { "radius": 2, "background": "#F00" }"##,
        ),
    ] {
        let mut fixture = Fixture::open(&screen("free", &[]).replace("1,", &format!("1, {top}")));
        fixture.press("Theme");
        fixture.enter(Role::TextInput, "background", "#F00");
        fixture.assert_has(written);
        assert_eq!(
            fixture.device().picture().pixel(Point::new(9, 9)),
            Some(Rgb888::RED)
        );
    }
}

#[test]
fn a_font_from_a_file_keeps_the_theme_that_it_joins() {
    let mut fixture = Fixture::open(&screen("free", &[]).replace("1,", r#"1, "theme": "light","#));
    fixture.press("Theme");
    fixture.click(Role::ComboBox, "font");
    fixture.press("From a file…");
    fixture.pick_file(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../build/fonts/8x13.bdf"
    ));
    fixture.assert_has(r#""theme": { "base": "light", "font": "8x13" }"#);
    fixture.assert_valid();
}

#[test]
fn a_text_is_made_translatable_translated_renamed_and_previewed() {
    let mut fixture = Fixture::open(&screen("column", &[START]));
    let shown = |fixture: &Fixture| fixture.device().text(Id::new("start")).unwrap().to_owned();
    let english = shown(&fixture);
    fixture.select("start");
    fixture.press("More for text");
    fixture.press("Make translatable");
    fixture.assert_has(r#""text": "${text:start_now}""#);
    assert_eq!(shown(&fixture), english);

    fixture.press("Texts");
    fixture.enter(Role::MultilineTextInput, "Add a language", "de");
    fixture.enter(Role::MultilineTextInput, "start_now in de", "Los");
    fixture.enter(Role::MultilineTextInput, "Name of start_now", "go");
    fixture.assert_has(r#""go": { "en": "${icon:play} Start now", "de": "Los" }"#);
    fixture.press("Delete go");
    assert!(fixture.shows("Not done"));
    fixture
        .window
        .get_all_by_role(Role::ComboBox)
        .find(|it| it.accesskit_node().value().as_deref() == Some("en"))
        .unwrap()
        .click();
    fixture.settle();
    fixture.press("de");
    assert_eq!(shown(&fixture), "Los");
    fixture.key(Modifiers::NONE, Key::F5);
    assert_eq!(shown(&fixture), "Los");
}

#[test]
fn a_counter_is_built_with_the_controls_and_played() {
    let label = r#"{ "type": "text", "id": "label", "text": "Cups: " }"#;
    let mut fixture = Fixture::open_tall(&screen("column", &[START, label]));
    fixture.press("Scripts");
    fixture.enter(Role::TextInput, "Add to variables", "cups");
    fixture.enter(Role::TextInput, "value", "2");
    fixture.press("Properties");
    fixture.select("label");
    fixture.press("More for text");
    fixture.choose("Insert a variable");
    fixture.press("cups");
    fixture.press("Expression for visible");
    fixture.enter(Role::MultilineTextInput, "visible", "cups < 4");
    fixture.select("start");
    fixture.press("on_press");
    fixture.press("run");
    fixture.assert_valid();
    fixture.enter(Role::MultilineTextInput, "Script of run", "cups += 1");

    fixture.key(Modifiers::NONE, Key::F5);
    fixture.key(Modifiers::NONE, Key::Enter);
    assert_eq!(fixture.device().text(Id::new("label")), Some("Cups: 3"));
    fixture.key(Modifiers::NONE, Key::Enter);
    assert!(
        fixture
            .device()
            .ui()
            .get(Id::new("label"))
            .unwrap()
            .is_hidden()
    );
}

const SCRIPTED: &str = r#"{ "version": 1, "variables": { "cups": 0 }, "languages": ["en"], "texts": { "unit": { "en": "of ${cups}" } },
  "screens": { "main": { "type": "panel", "layout": "column", "functions": { "more": { "body": ["cups += 1", "note.text = 'cups'"] } }, "children": [
    { "type": "text", "id": "note", "text": "" },
    { "type": "text", "text": "${cups} cups ${text:unit}", "visible": { "expr": "cups > 0" } },
    { "type": "slider", "bind": "cups", "on_change": [{ "run": "more(); show(note)" }, { "set": { "cups": 1 } }] }
  ] } } }"#;

#[test]
fn scripts_follow_a_renamed_variable_function_or_element_and_keep_it_from_being_deleted() {
    let mut fixture = Fixture::open_tall(SCRIPTED);
    fixture.assert_valid();
    fixture.select("note");
    fixture.key(Modifiers::NONE, Key::Delete);
    assert!(fixture.shows("Not done") && fixture.text() == SCRIPTED);
    fixture.enter(Role::TextInput, "id", "hint");
    fixture.press("Scripts");
    for (old, new) in [("cups", "mugs"), ("more", "add")] {
        fixture.press(old);
        fixture.enter(Role::TextInput, "name", new);
    }
    let expected = SCRIPTED
        .replace("note", "hint")
        .replace("more", "add")
        .replace("cups", "mugs");
    assert_eq!(
        fixture.text(),
        expected
            .replace("'mugs'", "'cups'")
            .replace("} mugs", "} cups")
    );
}

#[test]
fn a_control_that_is_bound_to_a_variable_gives_up_its_own_value() {
    let slider = r#"{ "type": "slider", "id": "heat", "value": 5 }"#;
    let mut fixture = Fixture::open(
        &screen("column", &[slider]).replace("1,", r#"1, "variables": { "level": 30 },"#),
    );
    fixture.select("heat");
    fixture.press("Variables for bind");
    fixture.press("level");
    assert_eq!(fixture.device().ui().value(Id::new("heat")), Ok(30));
}
