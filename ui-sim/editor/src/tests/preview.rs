//! The pointer on the preview.

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use embedded_graphics::prelude::Point;
use ui_core::{Id, Rect};
use ui_harness::Panel;

use super::{Fixture, screen};

const CARD: &str =
    r#"{ "type": "panel", "id": "card", "x": 20, "y": 20, "width": 60, "height": 40 }"#;
const OTHER: &str =
    r#"{ "type": "panel", "id": "other", "x": 201, "y": 150, "width": 50, "height": 50 }"#;

impl Fixture {
    pub(super) fn slide(&mut self, [x, y]: [f32; 2], [to_x, to_y]: [f32; 2]) {
        self.drag(self.at(x, y), self.at(to_x, to_y));
    }

    pub(super) fn rect(&self, id: &'static str) -> Rect {
        self.device().ui().get(Id::new(id)).unwrap().rect()
    }
}

#[test]
fn a_drag_snaps_to_the_grid_and_to_siblings_and_is_one_step() {
    let text = screen("free", &[CARD, OTHER]);
    let mut fixture = Fixture::open(&text);
    fixture.slide([30.0, 30.0], [51.0, 57.0]);
    assert_eq!(fixture.rect("card"), Rect::new(40, 48, 60, 40));
    fixture.slide([50.0, 58.0], [209.0, 58.0]);
    assert_eq!(fixture.rect("card"), Rect::new(201, 48, 60, 40));
    fixture.click(Role::CheckBox, "Snap");
    fixture.slide([211.0, 58.0], [62.0, 61.0]);
    assert_eq!(fixture.rect("card"), Rect::new(52, 51, 60, 40));
    (0..3).for_each(|_| fixture.key(Modifiers::COMMAND, Key::Z));
    assert_eq!(fixture.text(), text);
}

#[test]
fn the_edge_that_is_not_held_stays_with_any_anchor() {
    for anchor in ["top_left", "center", "bottom_right"] {
        let card = format!(
            r#"{{ "type": "panel", "id": "card", "anchor": "{anchor}", "width": 80, "height": 80 }}"#
        );
        let mut fixture = Fixture::open(&screen("free", &[&card]));
        let old = fixture.rect("card");
        let [left, top, right, bottom] =
            [old.left(), old.top(), old.right(), old.bottom()].map(|it| it as f32);
        fixture.tap(fixture.at(left + 20.0, top + 20.0));
        fixture.slide([left, top], [left + 16.0, top + 8.0]);
        fixture.slide([right, bottom], [right - 8.0, bottom - 16.0]);
        assert_eq!(
            fixture.rect("card"),
            Rect::new(old.left() + 16, old.top() + 8, 56, 56),
            "{anchor}"
        );
    }
}

#[test]
fn on_a_scaled_panel_the_file_gets_its_own_pixels() {
    let text = screen("free", &[CARD]).replace("1,", "1, \"size\": [160, 120],");
    let mut fixture = Fixture::open(&text);
    fixture.slide([60.0, 60.0], [76.0, 60.0]);
    fixture.assert_has(r#""x": 28, "y": 20,"#);
    fixture.key(Modifiers::NONE, Key::ArrowUp);
    fixture.assert_has(r#""x": 28, "y": 19,"#);
}

#[test]
fn in_a_column_a_drag_reorders() {
    let [a, b] = ["a", "b"]
        .map(|id| format!(r#"{{ "type": "button", "id": "{id}", "width": 80, "height": 40 }}"#));
    let mut fixture = Fixture::open(&screen("column", &[&a, &b]));
    fixture.slide([20.0, 20.0], [20.0, 75.0]);
    assert_eq!(fixture.text(), screen("column", &[&b, &a]));
    fixture.key(Modifiers::NONE, Key::ArrowUp);
    assert_eq!(fixture.text(), screen("column", &[&a, &b]));
}

#[test]
fn a_widget_is_added_where_it_is_dropped() {
    let mut fixture = Fixture::open(&screen("free", &[CARD]));
    fixture.drag(
        fixture.middle(Role::Button, "Button"),
        fixture.at(120.0, 100.0),
    );
    fixture.assert_has(
        r#"{ "type": "button", "id": "button", "text": "Button", "x": 120, "y": 100 }"#,
    );
}

#[test]
fn what_is_selected_is_brought_into_view() {
    let far = r#"{ "type": "panel", "layout": "column", "scroll": true, "height": 60, "children": [
        { "type": "button", "height": 200 }, { "type": "text", "id": "far", "text": "Far" } ] }"#;
    let pages = r#"{ "type": "panel", "layout": "column", "children": [
        { "type": "tabs", "options": ["1", "2"] }, { "type": "text", "text": "1" }, { "type": "text", "id": "page", "text": "2" } ] }"#;
    let dialog =
        r#"{ "type": "dialog", "children": [{ "type": "button", "id": "yes", "text": "Yes" }] }"#;
    let text = screen("column", &[far, pages, dialog]).replace(
        "] }\n  }",
        "] },\n\"next\": { \"type\": \"text\", \"id\": \"there\", \"text\": \"!\" } }",
    );
    let mut fixture = Fixture::open(&text);
    let names = ["yes", "page", "there", "far"];
    for name in names {
        fixture.select(name);
        let is_shown = |it: &&'static str| {
            fixture
                .device()
                .ui()
                .get(Id::new(it))
                .is_ok_and(|it| it.is_visible())
        };
        assert_eq!(
            names.into_iter().filter(is_shown).collect::<Vec<_>>(),
            [name]
        );
    }
    assert_eq!(fixture.text(), text);
}

#[test]
fn a_second_panel_shows_the_same_and_gets_the_same_keys() {
    let buttons = [
        r#"{ "type": "button", "text": "A" }"#,
        r#"{ "type": "button", "id": "b", "text": "B" }"#,
    ];
    let mut fixture = Fixture::open(&screen("column", &buttons));
    fixture.window.get_by_value("No second panel").click();
    fixture.settle();
    fixture.press("ssd1306-128x64");
    fixture.key(Modifiers::NONE, Key::F5);
    fixture.key(Modifiers::NONE, Key::ArrowDown);
    let devices = fixture
        .window
        .state()
        .previews
        .iter()
        .map(|it| it.harness().unwrap());
    let states: Vec<_> = devices.map(|it| (it.panel(), it.focus())).collect();
    assert_eq!(
        states,
        [Panel::default(), Panel::SSD1306_128X64].map(|it| (it, Some(Id::new("b"))))
    );
}

#[test]
fn what_is_cut_on_the_second_panel_alone_is_told_with_its_name() {
    let text = r#"{ "type": "text", "text": "A line that is too long for an OLED" }"#;
    let mut fixture = Fixture::open(&screen("column", &[text]));
    assert!(fixture.shows("No problems"));
    fixture.window.get_by_value("No second panel").click();
    fixture.settle();
    fixture.press("ssd1306-128x64");
    assert!(fixture.shows("on ssd1306-128x64, "));
}

#[test]
fn selecting_what_has_the_focus_does_not_light_up_its_neighbour() {
    let [a, b] =
        ["a", "b"].map(|id| format!(r#"{{ "type": "button", "id": "{id}", "text": "Hi" }}"#));
    let mut fixture = Fixture::open(&screen("column", &[&a, &b]));
    fixture.select("a");
    let fill = |fixture: &Fixture, id| {
        let rect = fixture.device().ui().get(Id::new(id)).unwrap().rect();
        fixture
            .device()
            .picture()
            .pixel(Point::new(rect.left() + 3, rect.top() + 8))
    };
    assert_eq!(fill(&fixture, "a"), fill(&fixture, "b"));
    fixture.click(Role::CheckBox, "Focus");
    assert_ne!(fill(&fixture, "a"), fill(&fixture, "b"));
}
