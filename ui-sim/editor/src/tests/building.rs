//! Making a screen with the tree, the palette and the links.

use eframe::egui::{Event, Key, Modifiers, OutputCommand, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use ui_build::{Host, ScreenFile};
use ui_core::Id;
use ui_harness::{Harness, LiveScreens, Panel};

use super::{Fixture, screen};

const MENU: &str = r#"{
  "version": 1,
  "size": [320, 240],
  "theme": { "font": "sans_16" },
  "templates": {
    "leave": { "body": { "type": "button", "text": "Quit" } }
  },
  "screens": {
    "main": { "type": "panel", "layout": "column", "gap": 4, "padding": 8, "children": [
      { "type": "button", "id": "start", "text": "Start", "links": { "down": "quit" } },
      { "type": "button", "id": "options", "text": "Options", "links": { "up": "quit" } },
      { "use": "leave", "id": "quit", "links": { "up": "start", "down": "options" } }
    ] }
  }
}
"#;

#[test]
fn a_menu_is_built_linked_undone_redone_saved_and_played() {
    let mut fixture = Fixture::open("");
    for (id, text) in [("start", "Start"), ("options", "Options"), ("quit", "Quit")] {
        fixture.press("Button");
        fixture.enter(Role::TextInput, "id", id);
        fixture.enter(Role::MultilineTextInput, "text", text);
    }
    // Not the order on the screen, so that playing shows the links and not the geometry.
    fixture.link("Link up", "start");
    fixture.link("Link down", "options");
    fixture.key(Modifiers::COMMAND, Key::G);
    fixture.enter(Role::TextInput, "Prefab name", "leave");
    assert_eq!(fixture.text(), MENU);
    assert!(fixture.shows("No problems") && fixture.shows("4 elements, 0 bytes of text, 4 links"));

    let mut steps = 0;
    while !fixture
        .get(Role::Button, "Undo")
        .accesskit_node()
        .is_disabled()
    {
        fixture.press("Undo");
        steps += 1;
    }
    assert_eq!((fixture.text(), steps), ("", 3 * 3 + 2 + 1));
    (0..steps).for_each(|_| fixture.press("Redo"));
    assert_eq!(fixture.on_disk(), "");
    fixture.press("Save");
    assert_eq!(fixture.on_disk(), MENU);

    let file = ScreenFile::open(&fixture.path, &Host::new()).unwrap();
    let mut device = Harness::live(Panel::default(), LiveScreens::new(file)).unwrap();
    fixture.press("Play");
    for (key, name, focus) in [
        ("down", "Down", "quit"),
        ("down", "Down", "options"),
        ("up", "Up", "quit"),
        ("up", "Up", "start"),
    ] {
        device.play(key).unwrap();
        fixture.press(name);
        assert_eq!(device.focus(), Some(Id::new(focus)));
        assert_eq!(fixture.device().picture(), device.picture());
        let cost = format!(
            "{key}: {} bytes",
            ui_window::look::count(device.traffic().bytes())
        );
        assert!(fixture.shows(&cost), "{cost}");
    }
}

const A: &str = r#"{ "type": "button", "id": "a", "text": "A", "links": { "down": "b" } }"#;
const B: &str = r#"{ "type": "button", "id": "b", "text": "B" }"#;
const BOX: &str = r#"{ "type": "panel", "id": "box" }"#;

#[test]
fn rows_are_reordered_and_reparented_by_drag() {
    let mut fixture = Fixture::open(&screen("column", &[A, B, BOX]));
    fixture.drag(
        fixture.middle(Role::TreeItem, "b"),
        fixture.middle(Role::TreeItem, "a") - vec2(0.0, 7.0),
    );
    assert_eq!(fixture.text(), screen("column", &[B, A, BOX]));
    fixture.drag(
        fixture.middle(Role::TreeItem, "b"),
        fixture.middle(Role::TreeItem, "box"),
    );
    let filled = format!(
        "{{ \"type\": \"panel\", \"id\": \"box\", \"children\": [\n        {B}\n      ] }}"
    );
    assert_eq!(fixture.text(), screen("column", &[A, &filled]));
    fixture.drag(
        fixture.middle(Role::TreeItem, "box"),
        fixture.middle(Role::TreeItem, "b"),
    );
    assert!(fixture.shows("cannot go inside itself"));
    fixture.drag(
        fixture.middle(Role::Button, "Spinner"),
        fixture.middle(Role::TreeItem, "a") + vec2(0.0, 7.0),
    );
    assert_eq!(
        fixture.text(),
        screen(
            "column",
            &[A, r#"{ "type": "spinner", "id": "spinner" }"#, &filled]
        )
    );
}

#[test]
fn a_row_is_renamed_in_place_and_a_taken_name_is_refused() {
    let text = screen("column", &[A, B]);
    let mut fixture = Fixture::open(&text);
    fixture.select("b");
    for name in ["a", "next"] {
        assert_eq!(fixture.text(), text);
        fixture.key(Modifiers::NONE, Key::F2);
        fixture.write(name);
        fixture.key(Modifiers::NONE, Key::Enter);
        assert_eq!(fixture.shows("duplicate id"), name == "a");
    }
    assert_eq!(fixture.text(), text.replace("\"b\"", "\"next\""));
}

#[test]
fn what_is_typed_is_kept_when_another_row_is_clicked() {
    let mut fixture = Fixture::open(&screen("column", &[A, B]));
    fixture.select("b");
    fixture.click(Role::TextInput, "id");
    fixture.write("next");
    fixture.select("a");
    assert_eq!(
        fixture.text(),
        screen("column", &[A, B]).replace("\"b\"", "\"next\"")
    );
}

#[test]
fn the_clipboard_holds_json_and_delete_takes_links_along() {
    let mut fixture = Fixture::open(&screen("column", &[A, B]));
    fixture.select("a");
    fixture
        .get(Role::TreeItem, "b")
        .click_modifiers(Modifiers::COMMAND);
    fixture.settle();
    fixture.window.event(Event::Copy);
    fixture.window.step();
    let [OutputCommand::CopyText(copied)] = &fixture.window.output().platform_output.commands[..]
    else {
        panic!("nothing was copied");
    };
    assert_eq!(*copied, format!("{A},\n{B},\n"));
    fixture.window.event(Event::Paste(copied.clone()));
    fixture.settle();
    let copies = [A, B].map(|it| it.replace("\"a\"", "\"a_2\"").replace("\"b\"", "\"b_2\""));
    assert_eq!(
        fixture.text(),
        screen("column", &[A, B, &copies[0], &copies[1]])
    );

    fixture.key(Modifiers::NONE, Key::Delete);
    fixture.select("b");
    fixture.key(Modifiers::NONE, Key::Delete);
    assert_eq!(
        fixture.text(),
        screen(
            "column",
            &[r#"{ "type": "button", "id": "a", "text": "A" }"#]
        )
    );
}

#[test]
fn an_override_is_marked_and_reset() {
    let mut fixture = Fixture::open(MENU);
    fixture.select("quit");
    assert!(!fixture.shows("Reset text"));
    fixture.enter(Role::MultilineTextInput, "text", "Off");
    assert_eq!(fixture.device().text(Id::new("quit")), Some("Off"));
    fixture.press("Reset text");
    assert_eq!(fixture.text(), MENU);
    fixture.press("leave");
    fixture.assert_has(r#"{ "use": "leave", "id": "leave" }"#);
    assert_eq!(fixture.device().text(Id::new("leave")), Some("Quit"));
}

#[test]
fn a_screen_is_added_and_shown() {
    let mut fixture = Fixture::open(MENU);
    fixture.press("New screen");
    fixture.enter(Role::TextInput, "name", "about");
    fixture.press("Text");
    assert_eq!(fixture.device().app().screen(), "about");
    assert_eq!(fixture.device().text(Id::new("text")), Some("Text"));
}

#[test]
fn a_link_is_removed_at_both_ends() {
    let mut fixture = Fixture::open_tall(MENU);
    fixture.select("start");
    fixture.press("Link down");
    fixture.press("Remove link");
    fixture.assert_has(r#""text": "Start" },"#);
    fixture.assert_has(r#""id": "quit", "links": { "down": "options" } }"#);
}

#[test]
fn a_problem_leads_to_its_element_and_the_last_picture_stays() {
    let mut fixture = Fixture::open_tall(&screen("column", &[A, B]));
    let picture = fixture.device().picture();
    fixture.select("b");
    fixture.enter(Role::TextInput, "fill", "acent");
    fixture.select("panel");
    assert_eq!(fixture.device().picture(), picture);
    fixture
        .window
        .get_by_label_contains("did you mean \"accent\"")
        .click();
    fixture.settle();
    fixture.press("Reset fill");
    assert!(fixture.shows("No problems"));
    fixture.enter(Role::MultilineTextInput, "text", "∞");
    assert!(fixture.shows("screens.json:6:"), "a warning");
}
