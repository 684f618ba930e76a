//! A file of 1,000 elements, all on one screen.

use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;

use super::{Bench, screen};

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
    let mut bench = Bench::open(&text());
    assert!(bench.shows("1,002 elements"));
    assert!(bench.window.get_all_by_role(Role::TreeItem).count() < 40);
    let revision = bench.window.state().project.document.revision();
    bench.select("row_1");
    assert_eq!(bench.window.state().project.document.revision(), revision);
}

#[test]
fn warnings_come_once_the_typing_has_paused() {
    let texts = vec![r#"{ "type": "panel" }"#; 200];
    let first = r#"{ "type": "text", "id": "first", "text": "A" }"#;
    let mut bench = Bench::open(&screen("free", &[&[first], &texts[..]].concat()));
    bench.select("first");
    bench.click(Role::MultilineTextInput, "text");
    bench.write("Ж");
    assert!(bench.shows("No problems"));
    bench.window.run_steps(8);
    assert!(bench.shows("screens.json:5:"));
}

#[test]
fn a_dragged_element_follows_when_the_pointer_rests_or_lets_go() {
    let mut bench = Bench::open(&text());
    bench.select("held");
    bench.click(Role::CheckBox, "Snap");
    bench.window.hover_at(bench.at(110.0, 50.0));
    bench.window.drag_at(bench.at(110.0, 50.0));
    for y in [60.0, 70.0, 90.0] {
        bench.window.hover_at(bench.at(110.0, y));
    }
    bench.window.step();
    assert_eq!(bench.text(), text());
    bench.settle();
    bench.assert_has(r#""x": 100, "y": 80"#);
    bench.window.hover_at(bench.at(110.0, 130.0));
    bench.window.drop_at(bench.at(110.0, 130.0));
    bench.settle();
    bench.assert_has(r#""x": 100, "y": 120"#);
    bench.press("Undo");
    assert_eq!(bench.text(), text());
}

/// `docs/editor.md` has its figures.
#[test]
#[ignore = "it measures time, so it needs --release and a quiet machine"]
fn frames_are_quick() {
    let mut bench = Bench::open(&text());
    bench.window.run_steps(10);
    let measure = |bench: &mut Bench, name: &str, act: &dyn Fn(&Bench, usize)| {
        let frame = |number| {
            act(bench, number);
            let start = Instant::now();
            bench.window.step();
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
    measure(&mut bench, "pointing", &|it, number| {
        it.window.hover_at(it.at(20.0, number as f32 * 3.0))
    });
    bench.select("on_2");
    bench.click(Role::MultilineTextInput, "text");
    measure(&mut bench, "typing", &|it, _| {
        it.window.event(Event::Text("i".into()))
    });
    measure(&mut bench, "pausing", &|_, _| {});
    bench.key(Modifiers::NONE, Key::Enter);
    bench.select("held");
    bench.click(Role::CheckBox, "Snap");
    bench.window.hover_at(bench.at(110.0, 50.0));
    bench.window.drag_at(bench.at(110.0, 50.0));
    bench.settle();
    measure(&mut bench, "dragging", &|it, number| {
        it.window.hover_at(it.at(110.0, 60.0 + number as f32 * 2.0))
    });
    measure(&mut bench, "resting", &|_, _| {});
    bench.assert_has(r#""x": 100, "y": 168"#);
}
