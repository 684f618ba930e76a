//! The controls of properties.

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_build::table::{FILE, Kind, WIDGETS};
use ui_harness::Picture;

use super::{Fixture, screen};
use crate::palette;

const BUTTON: &str = r#"{ "type": "button", "id": "go", "text": "Go" }"#;

fn on_button() -> Fixture {
    let mut fixture = Fixture::open_tall(&screen(
        "column",
        &[BUTTON, r#"{ "type": "bar", "id": "level" }"#],
    ));
    fixture.select("go");
    fixture
}

#[test]
fn every_widget_can_be_added_and_has_a_control_for_every_property() {
    let text = r#"{ "version": 1, "model": "crate::Settings", "images": { "logo": "logo.png" }, "screens": { "main": { "type": "panel" } } }"#;
    let mut fixture = Fixture::open_tall(text);
    Picture::from_fn(Size::new(8, 8), |_| Rgb888::RED)
        .save(fixture.folder.path().join("logo.png"))
        .unwrap();
    fixture.window.run_steps(12);
    for property in FILE
        .properties()
        .filter(|it| !["version", "screens", "templates"].contains(&it.name))
    {
        fixture.get(Role::Label, property.name);
    }
    for record in WIDGETS {
        fixture.press(&palette::title(record.name));
        let added = fixture.text().to_owned();
        fixture.assert_valid();
        for property in record
            .properties()
            .filter(|it| !matches!(it.kind, Kind::Elements | Kind::Links))
            .filter(|it| !["on_open", "functions", "timers"].contains(&it.name))
        {
            assert!(
                fixture
                    .window
                    .query_all_by_label(property.name)
                    .next()
                    .is_some(),
                "{} of {}",
                property.name,
                record.name
            );
        }
        assert_eq!(fixture.text(), added, "looking changes nothing");
        fixture.press("Undo");
        assert_eq!(fixture.text(), text);
    }
}

#[test]
fn simple_values_are_set() {
    let mut fixture = on_button();
    fixture.enter(Role::SpinButton, "radius", "9");
    fixture.enter(Role::TextInput, "width", "50%");
    fixture.enter(Role::TextInput, "height", "30");
    fixture.click(Role::CheckBox, "enabled");
    fixture.click(Role::ComboBox, "align");
    fixture.press("left");
    fixture.assert_has(
        r#""Go", "radius": 9, "width": "50%", "height": 30, "enabled": false, "align": "left" }"#,
    );
}

#[test]
fn a_drag_of_a_number_is_one_step() {
    let mut fixture = on_button();
    let (text, from) = (
        fixture.text().to_owned(),
        fixture.middle(Role::SpinButton, "x"),
    );
    fixture.drag(from, from + [90.0, 0.0].into());
    fixture.assert_has(r#""x": "#);
    fixture.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(fixture.text(), text);
}

#[test]
fn colours_fonts_and_pictures_are_chosen() {
    let mut fixture = on_button();
    fixture.click(Role::ColorWell, "Choose fill");
    fixture.click(Role::ColorWell, "raised");
    fixture.click(Role::ComboBox, "font");
    fixture.press("sans_22");
    fixture.assert_has(r#""fill": "raised", "font": "sans_22" }"#);

    Picture::from_fn(Size::new(8, 8), |_| Rgb888::RED)
        .save(fixture.folder.path().join("logo.png"))
        .unwrap();
    fixture.press("Image");
    fixture.click(Role::ComboBox, "image");
    fixture.press("From a file…");
    fixture.press("logo.png");
    fixture.press("Choose");
    fixture.assert_has(r#""logo": { "file": "logo.png" }"#);
    assert!(
        fixture
            .device()
            .picture()
            .pixels()
            .any(|it| it == Rgb888::RED)
    );
}

#[test]
fn actions_are_added_ordered_and_removed() {
    let mut fixture = on_button();
    let text = fixture.text().to_owned();
    let add = |fixture: &mut Fixture, action: &str| {
        fixture
            .window
            .get_all_by_label("on_press")
            .find(|it| it.rect().width() > 0.0)
            .unwrap()
            .click();
        fixture.settle();
        fixture
            .window
            .get_all_by_label_contains(action)
            .last()
            .unwrap()
            .click();
        fixture.settle();
    };
    add(&mut fixture, "toggle");
    fixture.press("level");
    add(&mut fixture, "send");
    fixture.enter(Role::TextInput, "Add to on_press", "fire");
    fixture.assert_has(r#""events": ["fire"],"#);
    fixture.press("Raise action 2");
    fixture.assert_has(r#""on_press": [{ "send": "fire" }, { "toggle": "level" }] }"#);
    fixture.press("Reset send");
    fixture.press("Reset toggle");
    assert_eq!(
        fixture.text().replace("  \"events\": [\"fire\"],\n", ""),
        text
    );
}

#[test]
fn a_constant_stays_one() {
    let text = screen(
        "column",
        &[r#"{ "type": "button", "id": "go", "x": "$margin" }"#],
    )
    .replace("1,", r#"1, "constants": { "margin": 8, "wide": 40 },"#);
    let mut fixture = Fixture::open_tall(&text);
    fixture.select("go");
    fixture.enter(Role::TextInput, "x", "$wide");
    assert_eq!(fixture.text(), text.replace("$margin", "$wide"));
}
