//! Several elements at once, and where a drop lands.

use eframe::egui::{Key, Modifiers, Role};
use ui_core::{Id, Point};

use super::{Fixture, screen};

fn three() -> Fixture {
    let card = |(id, x, y, width)| {
        format!(
            r#"{{ "type": "bar", "id": "{id}", "x": {x}, "y": {y}, "width": {width}, "height": 20 }}"#
        )
    };
    let cards = [("a", 20, 20, 40), ("b", 72, 60, 20), ("c", 200, 160, 60)].map(card);
    Fixture::open(&screen("free", &cards.each_ref().map(String::as_str)))
}

impl Fixture {
    fn corners(&self) -> [(i32, i32); 3] {
        ["a", "b", "c"].map(|it| (self.rect(it).left(), self.rect(it).top()))
    }
}

#[test]
fn a_rubber_band_selects_what_it_touches_and_all_of_that_moves_together() {
    let mut fixture = three();
    let text = fixture.text().to_owned();
    fixture.slide([-10.0, 5.0], [80.0, 70.0]);
    fixture.slide([30.0, 30.0], [46.0, 62.0]);
    assert_eq!(fixture.corners(), [(36, 52), (88, 92), (200, 160)]);
    fixture.key(Modifiers::NONE, Key::ArrowRight);
    assert_eq!(fixture.corners(), [(37, 52), (89, 92), (200, 160)]);
    (0..2).for_each(|_| fixture.press("Undo"));
    assert_eq!(fixture.text(), text);
}

#[test]
fn a_selection_is_aligned_and_distributed() {
    let mut fixture = three();
    fixture.slide([5.0, 5.0], [300.0, 200.0]);
    for (button, corners) in [
        ("Align left", [(20, 20), (20, 60), (20, 160)]),
        ("Align centre", [(120, 20), (130, 60), (110, 160)]),
        ("Align right", [(220, 20), (240, 60), (200, 160)]),
        ("Align top", [(20, 20), (72, 20), (200, 20)]),
        ("Align middle", [(20, 90), (72, 90), (200, 90)]),
        ("Align bottom", [(20, 160), (72, 160), (200, 160)]),
        ("Distribute across", [(20, 20), (120, 60), (200, 160)]),
        ("Distribute down", [(20, 20), (72, 90), (200, 160)]),
    ] {
        fixture.press(button);
        assert_eq!(fixture.corners(), corners, "{button}");
        fixture.press("Undo");
    }
}

#[test]
fn a_drag_leaves_an_expression_as_it_is() {
    let bar = r#"{ "type": "bar", "id": "a", "x": { "expr": "10 + 10" }, "y": 20, "width": 40, "height": 20 }"#;
    let mut fixture = Fixture::open(&screen("free", &[bar]));
    fixture.slide([30.0, 30.0], [70.0, 62.0]);
    assert_eq!(
        fixture.text(),
        screen("free", &[&bar.replace("\"y\": 20", "\"y\": 52")])
    );
}

#[test]
fn a_drop_lands_at_the_pointer_in_a_padded_panel_and_inside_a_new_gauge() {
    let mut fixture = Fixture::open(
        &screen("free", &[]).replace("\"layout\"", "\"padding\": [12, 20], \"layout\""),
    );
    fixture.drag(
        fixture.middle(Role::Button, "Gauge"),
        fixture.at(120.0, 100.0),
    );
    assert_eq!(fixture.rect("gauge").top_left(), Point::new(120, 100));
    fixture.drag(
        fixture.middle(Role::Button, "Text"),
        fixture.at(140.0, 124.0),
    );
    let text = fixture.device().ui().get(Id::new("text")).unwrap();
    assert_eq!(
        (text.outer().unwrap().id(), text.rect().top_left()),
        (Id::new("gauge"), Point::new(140, 124))
    );
}

#[test]
fn a_drag_onto_any_part_of_a_sibling_takes_its_place_also_for_rows_and_for_several() {
    let [a, b, c] = ["a", "b", "c"].map(|id| {
        format!(
            r#"{{ "type": "panel", "id": "{id}", "layout": "row", "width": 80, "height": 40 }}"#
        )
    });
    let mut fixture = Fixture::open(&screen("column", &[&a, &b, &c]));
    fixture.slide([20.0, 30.0], [20.0, 45.0]);
    assert_eq!(fixture.text(), screen("column", &[&b, &a, &c]));
    fixture.select_also("c");
    fixture.slide([20.0, 60.0], [20.0, 35.0]);
    assert_eq!(fixture.text(), screen("column", &[&a, &c, &b]));
    fixture.key(Modifiers::NONE, Key::ArrowDown);
    assert_eq!(fixture.text(), screen("column", &[&b, &a, &c]));
}

#[test]
fn a_button_that_runs_off_the_screen_is_a_problem() {
    let button = r#"{ "type": "button", "id": "go", "text": "Go", "x": 200, "width": 120 }"#;
    let mut fixture = Fixture::open(&screen("free", &[button]));
    assert!(fixture.shows("No problems"));
    fixture.select("go");
    fixture.key(Modifiers::NONE, Key::ArrowRight);
    assert!(fixture.shows("the button \"go\" runs off the edge of the screen"));
}
