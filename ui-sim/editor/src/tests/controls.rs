//! The controls of properties.

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_build::table::{FILE, Kind, WIDGETS};
use ui_harness::Picture;

use super::{Bench, screen};
use crate::palette;

const BUTTON: &str = r#"{ "type": "button", "id": "go", "text": "Go" }"#;

fn on_button() -> Bench {
    let mut bench = Bench::open_tall(&screen(
        "column",
        &[BUTTON, r#"{ "type": "bar", "id": "level" }"#],
    ));
    bench.select("go");
    bench
}

#[test]
fn every_widget_can_be_added_and_has_a_control_for_every_property() {
    let text = r#"{ "version": 1, "model": "crate::Settings", "images": { "logo": "logo.png" }, "screens": { "main": { "type": "panel" } } }"#;
    let mut bench = Bench::open_tall(text);
    Picture::from_fn(Size::new(8, 8), |_| Rgb888::RED)
        .save(bench.folder.path().join("logo.png"))
        .unwrap();
    bench.window.run_steps(12);
    for property in FILE
        .properties()
        .filter(|it| !["version", "screens", "templates"].contains(&it.name))
    {
        bench.get(Role::Label, property.name);
    }
    for record in WIDGETS {
        bench.press(&palette::title(record.name));
        let added = bench.text().to_owned();
        let errors: Vec<_> = bench
            .window
            .state()
            .project
            .document
            .reading()
            .errors()
            .collect();
        assert!(errors.is_empty(), "{errors:?}");
        for property in record
            .properties()
            .filter(|it| !matches!(it.kind, Kind::Elements | Kind::Links))
        {
            assert!(
                bench
                    .window
                    .query_all_by_label(property.name)
                    .next()
                    .is_some(),
                "{} of {}",
                property.name,
                record.name
            );
        }
        assert_eq!(bench.text(), added, "looking changes nothing");
        bench.press("Undo");
        assert_eq!(bench.text(), text);
    }
}

#[test]
fn simple_values_are_set() {
    let mut bench = on_button();
    bench.enter(Role::SpinButton, "radius", "9");
    bench.enter(Role::TextInput, "width", "50%");
    bench.enter(Role::TextInput, "height", "30");
    bench.click(Role::CheckBox, "enabled");
    bench.click(Role::ComboBox, "align");
    bench.press("left");
    bench.assert_has(
        r#""Go", "radius": 9, "width": "50%", "height": 30, "enabled": false, "align": "left" }"#,
    );
}

#[test]
fn a_drag_of_a_number_is_one_step() {
    let mut bench = on_button();
    let (text, from) = (bench.text().to_owned(), bench.middle(Role::SpinButton, "x"));
    bench.drag(from, from + [90.0, 0.0].into());
    bench.assert_has(r#""x": "#);
    bench.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(bench.text(), text);
}

#[test]
fn colours_fonts_and_pictures_are_chosen() {
    let mut bench = on_button();
    bench.click(Role::ColorWell, "Choose fill");
    bench.click(Role::ColorWell, "raised");
    bench.click(Role::ComboBox, "font");
    bench.press("sans_22");
    bench.assert_has(r#""fill": "raised", "font": "sans_22" }"#);

    Picture::from_fn(Size::new(8, 8), |_| Rgb888::RED)
        .save(bench.folder.path().join("logo.png"))
        .unwrap();
    bench.press("Image");
    bench.click(Role::ComboBox, "image");
    bench.press("Add logo.png");
    bench.assert_has(r#""logo": { "file": "logo.png" }"#);
    assert!(
        bench
            .device()
            .picture()
            .pixels()
            .any(|it| it == Rgb888::RED)
    );
}

#[test]
fn actions_are_added_ordered_and_removed() {
    let mut bench = on_button();
    let text = bench.text().to_owned();
    let add = |bench: &mut Bench, action: &str| {
        bench
            .window
            .get_all_by_label("on_press")
            .find(|it| it.rect().width() > 0.0)
            .unwrap()
            .click();
        bench.settle();
        bench
            .window
            .get_all_by_label_contains(action)
            .last()
            .unwrap()
            .click();
        bench.settle();
    };
    add(&mut bench, "toggle");
    bench.press("level");
    add(&mut bench, "send");
    bench.enter(Role::TextInput, "Add to on_press", "fire");
    bench.assert_has(r#""events": ["fire"],"#);
    bench.press("Raise action 2");
    bench.assert_has(r#""on_press": [{ "send": "fire" }, { "toggle": "level" }] }"#);
    bench.press("Reset send");
    bench.press("Reset toggle");
    assert_eq!(
        bench.text().replace("  \"events\": [\"fire\"],\n", ""),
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
    let mut bench = Bench::open_tall(&text);
    bench.select("go");
    bench.enter(Role::TextInput, "x", "$wide");
    assert_eq!(bench.text(), text.replace("$margin", "$wide"));
}
