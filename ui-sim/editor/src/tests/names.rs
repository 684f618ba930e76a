//! What goes along with an event, a language, a screen or an element that others name.

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::Fixture;

const FILE: &str = r#"{
  "version": 1,
  "events": ["boil"],
  "languages": ["en", "ger"],
  "texts": { "go": { "en": "Go", "ger": "Los" } },
  "templates": { "key": { "body": { "type": "button", "on_press": "back" } } },
  "screens": {
    "main": { "type": "panel", "layout": "column", "children": [
      { "type": "button", "id": "go", "on_press": [{ "send": "boil" }, { "language": "ger" }, { "hide": "hint" }] },
      { "type": "text", "id": "hint", "text": "${text:go}" },
      { "use": "key", "id": "leave" }
    ] }
  }
}
"#;

#[test]
fn actions_and_texts_follow_a_renamed_event_or_language() {
    for (old, new) in [("boil", "heat"), ("ger", "de")] {
        let mut fixture = Fixture::open_tall(FILE);
        let mut fields = fixture.window.get_all_by_value(old);
        fields.next().unwrap().click();
        drop(fields);
        fixture.settle();
        fixture.write(new);
        fixture.key(Modifiers::NONE, Key::Enter);
        assert_eq!(fixture.text(), FILE.replace(old, new));
    }
}

#[test]
fn a_screen_and_a_template_can_be_duplicated() {
    let mut fixture = Fixture::open(FILE);
    for name in ["main", "key"] {
        fixture.select(name);
        fixture.key(Modifiers::COMMAND, Key::D);
    }
    let file: serde_json::Value = serde_json::from_str(fixture.text()).unwrap();
    assert_eq!(file["screens"]["main_2"], file["screens"]["main"]);
    assert_eq!(file["templates"]["key_2"], file["templates"]["key"]);
}

#[test]
fn a_deletion_tells_when_it_takes_more_with_it() {
    for (name, is_told) in [("hint", true), ("go", false)] {
        let mut fixture = Fixture::open(FILE);
        fixture.select(name);
        fixture.key(Modifiers::NONE, Key::Delete);
        assert!(!fixture.text().contains("hide"));
        assert_eq!(fixture.shows("are gone too"), is_told);
    }
}

#[test]
fn an_instance_can_drop_the_only_action_of_its_template() {
    let mut fixture = Fixture::open_tall(FILE);
    fixture.select("leave");
    fixture.press("Reset back");
    fixture.assert_has(r#""id": "leave", "on_press": null }"#);
    fixture.press("Reset on_press");
    assert_eq!(fixture.text(), FILE);
}

#[test]
fn playing_shows_the_events_that_are_sent() {
    let mut fixture = Fixture::open(FILE);
    fixture.key(Modifiers::COMMAND, Key::S);
    fixture.key(Modifiers::NONE, Key::F5);
    assert!(!fixture.shows("Sent to the app"));
    fixture.key(Modifiers::NONE, Key::Enter);
    assert!(fixture.shows("Sent to the app: boil"));
}
