//! Making a screen with the tree, the palette and the links.

use eframe::egui::{Event, Key, Modifiers, OutputCommand, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use ui_build::{Host, ScreenFile};
use ui_core::Id;
use ui_harness::{Harness, LiveScreens, Panel};

use super::{Bench, screen};

const MENU: &str = r#"{
  "version": 1,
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
    let mut bench = Bench::open("");
    for (id, text) in [("start", "Start"), ("options", "Options"), ("quit", "Quit")] {
        bench.press("Button");
        bench.enter(Role::TextInput, "id", id);
        bench.enter(Role::MultilineTextInput, "text", text);
    }
    // Not the order on the screen, so that playing shows the links and not the geometry.
    bench.link("Link up", "start");
    bench.link("Link down", "options");
    bench.key(Modifiers::COMMAND, Key::G);
    bench.enter(Role::TextInput, "Prefab name", "leave");
    assert_eq!(bench.text(), MENU);
    assert!(bench.shows("No problems") && bench.shows("4 elements, 0 bytes of text, 4 links"));

    let mut steps = 0;
    while !bench
        .get(Role::Button, "Undo")
        .accesskit_node()
        .is_disabled()
    {
        bench.press("Undo");
        steps += 1;
    }
    assert_eq!((bench.text(), steps), ("", 3 * 3 + 2 + 1));
    (0..steps).for_each(|_| bench.press("Redo"));
    assert_eq!(bench.on_disk(), "");
    bench.press("Save");
    assert_eq!(bench.on_disk(), MENU);

    let file = ScreenFile::open(&bench.path, &Host::new()).unwrap();
    let mut device = Harness::live(Panel::default(), LiveScreens::new(file)).unwrap();
    bench.press("Play");
    for (key, name, focus) in [
        ("down", "Down", "quit"),
        ("down", "Down", "options"),
        ("up", "Up", "quit"),
        ("up", "Up", "start"),
    ] {
        device.play(key).unwrap();
        bench.press(name);
        assert_eq!(device.focus(), Some(Id::new(focus)));
        assert_eq!(bench.device().picture(), device.picture());
        let cost = format!(
            "{key}: {} bytes",
            ui_window::look::count(device.traffic().bytes())
        );
        assert!(bench.shows(&cost), "{cost}");
    }
}

const A: &str = r#"{ "type": "button", "id": "a", "text": "A", "links": { "down": "b" } }"#;
const B: &str = r#"{ "type": "button", "id": "b", "text": "B" }"#;
const BOX: &str = r#"{ "type": "panel", "id": "box" }"#;

#[test]
fn rows_are_reordered_and_reparented_by_drag() {
    let mut bench = Bench::open(&screen("column", &[A, B, BOX]));
    bench.drag(
        bench.middle(Role::TreeItem, "b"),
        bench.middle(Role::TreeItem, "a") - vec2(0.0, 7.0),
    );
    assert_eq!(bench.text(), screen("column", &[B, A, BOX]));
    bench.drag(
        bench.middle(Role::TreeItem, "b"),
        bench.middle(Role::TreeItem, "box"),
    );
    let filled = format!(
        "{{ \"type\": \"panel\", \"id\": \"box\", \"children\": [\n        {B}\n      ] }}"
    );
    assert_eq!(bench.text(), screen("column", &[A, &filled]));
    bench.drag(
        bench.middle(Role::TreeItem, "box"),
        bench.middle(Role::TreeItem, "b"),
    );
    assert!(bench.shows("cannot go inside itself"));
    bench.drag(
        bench.middle(Role::Button, "Spinner"),
        bench.middle(Role::TreeItem, "a") + vec2(0.0, 7.0),
    );
    assert_eq!(
        bench.text(),
        screen(
            "column",
            &[A, r#"{ "type": "spinner", "id": "spinner" }"#, &filled]
        )
    );
}

#[test]
fn a_row_is_renamed_in_place_and_a_taken_name_is_refused() {
    let text = screen("column", &[A, B]);
    let mut bench = Bench::open(&text);
    bench.select("b");
    for name in ["a", "next"] {
        assert_eq!(bench.text(), text);
        bench.key(Modifiers::NONE, Key::F2);
        bench.write(name);
        bench.key(Modifiers::NONE, Key::Enter);
        assert_eq!(bench.shows("duplicate id"), name == "a");
    }
    assert_eq!(bench.text(), text.replace("\"b\"", "\"next\""));
}

#[test]
fn what_is_typed_is_kept_when_another_row_is_clicked() {
    let mut bench = Bench::open(&screen("column", &[A, B]));
    bench.select("b");
    bench.click(Role::TextInput, "id");
    bench.write("next");
    bench.select("a");
    assert_eq!(
        bench.text(),
        screen("column", &[A, B]).replace("\"b\"", "\"next\"")
    );
}

#[test]
fn the_clipboard_holds_json_and_delete_takes_links_along() {
    let mut bench = Bench::open(&screen("column", &[A, B]));
    bench.select("a");
    bench
        .get(Role::TreeItem, "b")
        .click_modifiers(Modifiers::COMMAND);
    bench.settle();
    bench.window.event(Event::Copy);
    bench.window.step();
    let [OutputCommand::CopyText(copied)] = &bench.window.output().platform_output.commands[..]
    else {
        panic!("nothing was copied");
    };
    assert_eq!(*copied, format!("{A},\n{B},\n"));
    bench.window.event(Event::Paste(copied.clone()));
    bench.settle();
    let copies = [A, B].map(|it| it.replace("\"a\"", "\"a_2\"").replace("\"b\"", "\"b_2\""));
    assert_eq!(
        bench.text(),
        screen("column", &[A, B, &copies[0], &copies[1]])
    );

    bench.key(Modifiers::NONE, Key::Delete);
    bench.select("b");
    bench.key(Modifiers::NONE, Key::Delete);
    assert_eq!(
        bench.text(),
        screen(
            "column",
            &[r#"{ "type": "button", "id": "a", "text": "A" }"#]
        )
    );
}

#[test]
fn an_override_is_marked_and_reset() {
    let mut bench = Bench::open(MENU);
    bench.select("quit");
    assert!(!bench.shows("Reset text"));
    bench.enter(Role::MultilineTextInput, "text", "Off");
    assert_eq!(bench.device().text(Id::new("quit")), Some("Off"));
    bench.press("Reset text");
    assert_eq!(bench.text(), MENU);
    bench.press("leave");
    bench.assert_has(r#"{ "use": "leave", "id": "leave" }"#);
    assert_eq!(bench.device().text(Id::new("leave")), Some("Quit"));
}

#[test]
fn a_screen_is_added_and_shown() {
    let mut bench = Bench::open(MENU);
    bench.press("New screen");
    bench.enter(Role::TextInput, "name", "about");
    bench.press("Text");
    assert_eq!(bench.device().app().screen(), "about");
    assert_eq!(bench.device().text(Id::new("text")), Some("Text"));
}

#[test]
fn a_link_is_removed_at_both_ends() {
    let mut bench = Bench::open(MENU);
    bench.select("start");
    bench.press("Link down");
    bench.press("Remove link");
    bench.assert_has(r#""text": "Start" },"#);
    bench.assert_has(r#""id": "quit", "links": { "down": "options" } }"#);
}

#[test]
fn a_problem_leads_to_its_element_and_the_last_picture_stays() {
    let mut bench = Bench::open_tall(&screen("column", &[A, B]));
    let picture = bench.device().picture();
    bench.select("b");
    bench.enter(Role::TextInput, "fill", "acent");
    bench.select("panel");
    assert_eq!(bench.device().picture(), picture);
    bench
        .window
        .get_by_label_contains("did you mean \"accent\"")
        .click();
    bench.settle();
    bench.press("Reset fill");
    assert!(bench.shows("No problems"));
    bench.enter(Role::MultilineTextInput, "text", "Ж");
    assert!(bench.shows("screens.json:6:"), "a warning");
}
