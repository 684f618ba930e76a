//! The pictures of those files, on mono and on colour.

use ui_core::{Id, Key, Point};

use crate::{COLOR, Device, MONO, play, read, start};

fn assert_looks(name: &str, device: impl Fn(ui_sim::Panel) -> Device) {
    for (panel, kind) in [(MONO, "mono"), (COLOR, "color")] {
        device(panel).assert_snapshot(format!("snapshots/case-{name}-{kind}.png"));
    }
}

#[test]
fn each_file_looks_right() {
    for (name, keys) in [
        ("scroll-border", "down down down down down"),
        ("long-option", "right"),
        ("long-label", ""),
        ("dialog-three", "ok"),
        ("percent", ""),
        ("mono-tabs-edit", "ok"),
        ("mono-disabled-between", ""),
        ("radio-in-scroll", "next next next next next next"),
        ("text-then-button", ""),
        ("apostrophe", ""),
        ("nbsp", ""),
        ("zero-width", ""),
        ("button-newline", ""),
    ] {
        assert_looks(name, |panel| play(name, panel, keys));
    }
    assert_looks("long-entry", |panel| {
        play("long-option", panel, "down down down ok")
    });
}

#[test]
fn four_quarters_of_230_are_230() {
    let device = play("percent", COLOR, "");
    let right = |name| device.ui().get(Id::new(name)).unwrap().rect().right();
    assert_eq!(["a6", "p3", "h1", "y"].map(right), [240, 230, 135, 234]);
}

#[test]
fn a_pressed_button_and_a_focused_card_look_right() {
    let file = read(
        r#""s": { "type": "panel", "layout": "column", "gap": 3, "padding": 3, "children": [
          { "type": "button", "text": "Start", "width": "fill" },
          { "type": "toggle", "text": "Heater", "value": true, "width": "fill" },
          { "type": "button", "text": "Card", "width": "fill", "style": "card", "focused_border": "accent" } ] }"#,
    );
    assert_looks("focused-card", |panel| {
        start(file.clone(), panel, "down down")
    });
    assert_looks("pressed", |panel| {
        let mut device = start(file.clone(), panel, "");
        device.key_down(Key::Ok).unwrap();
        device
    });
    assert_looks("touched", |panel| {
        let mut device = start(file.clone(), panel, "");
        device
            .finger_down(Point::new(20, if panel == MONO { 22 } else { 40 }))
            .unwrap();
        device
    });
}
