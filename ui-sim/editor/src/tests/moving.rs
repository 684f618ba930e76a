//! Cut and paste, which is a move.

use eframe::egui::{Event, OutputCommand};

use super::{Fixture, screen};

const A: &str = r#"{ "type": "button", "id": "a", "text": "A", "links": { "down": "b" }, "on_press": { "hide": "b" } }"#;
const B: &str = r#"{ "type": "button", "id": "b", "text": "B", "links": { "up": "a" } }"#;

impl Fixture {
    /// Returns what is on the clipboard.
    fn cut(&mut self, row: &str) -> String {
        self.select(row);
        self.window.event(Event::Cut);
        self.window.step();
        match &self.window.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            _ => panic!("nothing was cut"),
        }
    }

    fn paste(&mut self, text: &str) {
        self.window.event(Event::Paste(text.replace('\n', "\r\n")));
        self.settle();
    }
}

#[test]
fn links_and_actions_stay_also_with_an_edit_between_the_cut_and_the_paste() {
    let mut fixture = Fixture::open(&screen("column", &[A, B]));
    let text = fixture.cut("b");
    fixture.select("a");
    fixture.press("Panel");
    fixture.paste(&text);
    fixture.assert_valid();
    [A, B].into_iter().for_each(|it| fixture.assert_has(it));
    let parent = |fixture: &Fixture, id| {
        fixture
            .device()
            .ui()
            .get(ui_core::Id::new(id))
            .unwrap()
            .outer()
            .unwrap()
            .id()
    };
    assert_eq!(parent(&fixture, "b"), ui_core::Id::new("panel"));

    fixture.paste(&text);
    assert_eq!(parent(&fixture, "b_2"), ui_core::Id::new("panel"));
}

#[test]
fn a_paste_with_nothing_else_selected_changes_nothing() {
    let mut fixture = Fixture::open(&screen("column", &[A, B]));
    let text = fixture.cut("a");
    fixture.paste(&text);
    assert_eq!(fixture.text(), screen("column", &[A, B]));
}

#[test]
fn a_move_to_another_screen_drops_only_what_cannot_reach_there_and_says_so() {
    let other = r#""other": { "type": "panel", "id": "there", "children": [{ "type": "bar", "id": "a" }] }, "main":"#;
    let with_open = A
        .replace(
            r#"{ "hide": "b" }"#,
            r#"[{ "hide": "b" }, { "open": "main" }]"#,
        )
        .replace(r#""id": "a""#, r#""id": "c""#);
    let text =
        screen("column", &[&with_open, &B.replace("\"a\"", "\"c\"")]).replace("\"main\":", other);
    let mut fixture = Fixture::open(&text);
    let cut = fixture.cut("c");
    fixture.select("there");
    fixture.paste(&cut);
    fixture.assert_valid();
    assert!(fixture.shows("cannot reach another screen"));
    fixture.assert_has(r#""id": "c", "text": "A", "on_press": [{ "open": "main" }] }] }"#);
    fixture.assert_has(r#"{ "type": "button", "id": "b", "text": "B" }"#);
    fixture.press("Undo");
    assert_eq!(fixture.text(), text);
}
