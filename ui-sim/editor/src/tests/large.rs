//! A file of 1,000 elements, all on one screen.

use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;

use super::{Fixture, screen};

/// A button to drag, over a root, a list and 333 rows of a panel, a text and a button.
fn text() -> String {
    let row = |number| {
        format!(
            r#"{{ "type": "panel", "id": "row_{number}", "layout": "row", "width": "fill", "gap": 4, "children": [
          {{ "type": "text", "text": "Channel {number}", "width": "fill" }},
          {{ "type": "button", "id": "on_{number}", "text": "On", "on_press": [{{ "hide": "row_{number}" }}] }} ] }}"#
        )
    };
    let rows: Vec<_> = (0..333).map(row).collect();
    let list = format!(
        r#"{{ "type": "panel", "layout": "column", "scroll": true, "children": [{}] }}"#,
        rows.join(",\n        ")
    );
    screen(
        "free",
        &[
            r#"{ "type": "button", "id": "held", "text": "Held", "x": 100, "y": 40, "depth": 1 }"#,
            &list,
        ],
    )
}

#[test]
fn only_the_rows_in_view_are_drawn_and_nothing_is_read_again_while_idle() {
    let mut fixture = Fixture::open(&text());
    assert!(fixture.shows("1,002 elements"));
    assert!(fixture.window.get_all_by_role(Role::TreeItem).count() < 40);
    let revision = fixture.window.state().project.document.revision();
    fixture.select("row_1");
    assert_eq!(fixture.window.state().project.document.revision(), revision);
}

#[test]
fn warnings_come_once_the_typing_has_paused() {
    let texts = vec![r#"{ "type": "panel" }"#; 200];
    let first = r#"{ "type": "text", "id": "first", "text": "A" }"#;
    let mut fixture = Fixture::open(&screen("free", &[&[first], &texts[..]].concat()));
    fixture.select("first");
    fixture.click(Role::MultilineTextInput, "text");
    fixture.write("∞");
    assert!(fixture.shows("No problems"));
    fixture.window.run_steps(8);
    assert!(fixture.shows("screens.json:5:"));
}

#[test]
fn a_dragged_element_follows_when_the_pointer_rests_or_lets_go() {
    let mut fixture = Fixture::open(&text());
    fixture.select("held");
    fixture.click(Role::CheckBox, "Snap");
    fixture.window.hover_at(fixture.at(110.0, 50.0));
    fixture.window.drag_at(fixture.at(110.0, 50.0));
    for y in [60.0, 70.0, 90.0] {
        fixture.window.hover_at(fixture.at(110.0, y));
    }
    fixture.window.step();
    assert_eq!(fixture.text(), text());
    fixture.settle();
    fixture.assert_has(r#""x": 100, "y": 80"#);
    fixture.window.hover_at(fixture.at(110.0, 130.0));
    fixture.window.drop_at(fixture.at(110.0, 130.0));
    fixture.settle();
    fixture.assert_has(r#""x": 100, "y": 120"#);
    fixture.press("Undo");
    assert_eq!(fixture.text(), text());
}

#[test]
#[ignore = "it measures time, so it needs --release and a quiet machine"]
fn frames_are_quick() {
    let mut fixture = Fixture::open(&text());
    fixture.window.run_steps(10);
    let measure = |fixture: &mut Fixture, name: &str, act: &dyn Fn(&Fixture, usize)| {
        let frame = |number| {
            act(fixture, number);
            let start = Instant::now();
            fixture.window.step();
            start.elapsed()
        };
        let mut times: Vec<_> = (0..60).map(frame).collect();
        times.sort();
        println!(
            "{name}: median {:.1?}, longest {:.1?}",
            times[30], times[59]
        );
        // What follows the pointer keeps to 60 frames a second, and a key is shown within 0.1 s.
        let limit = Duration::from_millis(if name == "typing" { 100 } else { 16 });
        assert!(times[30] < limit, "{name}");
    };
    measure(&mut fixture, "pointing", &|it, number| {
        it.window.hover_at(it.at(20.0, number as f32 * 3.0))
    });
    fixture.select("on_2");
    fixture.click(Role::MultilineTextInput, "text");
    measure(&mut fixture, "typing", &|it, _| {
        it.window.event(Event::Text("i".into()))
    });
    measure(&mut fixture, "pausing", &|_, _| {});
    fixture.key(Modifiers::NONE, Key::Enter);
    fixture.select("held");
    fixture.click(Role::CheckBox, "Snap");
    fixture.window.hover_at(fixture.at(110.0, 50.0));
    fixture.window.drag_at(fixture.at(110.0, 50.0));
    fixture.settle();
    measure(&mut fixture, "dragging", &|it, number| {
        it.window.hover_at(it.at(110.0, 60.0 + number as f32 * 2.0))
    });
    measure(&mut fixture, "resting", &|_, _| {});
    fixture.assert_has(r#""x": 100, "y": 168"#);
}
