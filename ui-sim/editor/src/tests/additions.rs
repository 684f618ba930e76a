//! Whatever is added starts valid.

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use ui_build::table::{Kind, WIDGETS};
use ui_core::Id;

use super::{Fixture, edits, screen};
use crate::{
    document::{Edit, InsertionPoint, Place},
    palette,
};

#[test]
fn every_widget_is_valid_in_a_new_file() {
    for record in WIDGETS {
        let mut document = edits::open("");
        let element = palette::widget(document.parsed(), record).json().to_owned();
        document
            .apply(
                Edit::Paste(
                    InsertionPoint::Into(Place::screen("main").object()),
                    element,
                ),
                None,
            )
            .unwrap();
        assert!(
            document.parsed().file().is_ok(),
            "{}",
            document.parsed().file().unwrap_err()
        );
    }
}

#[test]
fn a_new_file_has_its_size_and_an_image_shows_a_stand_in() {
    let mut fixture = Fixture::open("");
    fixture.press("Image");
    fixture.assert_has(r#""size": [320, 240],"#);
    assert!(fixture.shows("has no picture yet") && fixture.rect("image").width() == 32);
}

#[test]
fn every_definition_is_valid() {
    for section in [
        "events",
        "languages",
        "texts",
        "constants",
        "variables",
        "functions",
        "timers",
        "styles",
        "themes",
        "fonts",
        "images",
        "widgets",
    ] {
        let mut fixture = Fixture::open_tall("");
        fixture.press(section);
        fixture.enter(Role::TextInput, &format!("Add to {section}"), "fresh");
        fixture.assert_has("\"fresh\"");
        fixture.assert_valid();
    }
}

#[test]
fn a_parameter_of_a_template_in_use_is_valid_with_any_type() {
    for params in ["", r#""params": [],"#, r#""params": {},"#] {
        let template =
            format!(r#"1, "templates": {{ "card": {{ {params} "body": {{ "type": "bar" }} }} }},"#);
        let mut fixture = Fixture::open(
            &screen("free", &[r#"{ "use": "card", "id": "one" }"#]).replace("1,", &template),
        );
        fixture.select("card");
        if !params.contains('[') {
            fixture.press("params");
        }
        fixture.enter(Role::TextInput, "Add to params", "title");
        fixture.assert_has(r#""title": { "default": "title" }"#);
        fixture.assert_valid();
        for name in ["integer", "image", "flag"]
            .into_iter()
            .filter(|_| params.contains('{'))
        {
            fixture.click(Role::ComboBox, "type");
            fixture.press(name);
            fixture.assert_has(name);
            fixture.assert_valid();
        }
    }
}

#[test]
fn a_value_that_becomes_an_expression_keeps_the_file_valid() {
    let kinds = ["slider", "number_field", "toggle", "choice", "dialog"];
    let mut fixture = Fixture::open_tall("");
    for record in WIDGETS.iter().filter(|it| kinds.contains(&it.name)) {
        fixture.press(&palette::title(record.name));
        for property in record
            .properties()
            .filter(|it| it.can_follow && !matches!(it.kind, Kind::Text) && it.name != "width")
        {
            fixture.press(&format!("Expression for {}", property.name));
            fixture.assert_has(&format!(r#""{}": {{ "expr": "#, property.name));
            fixture.assert_valid();
            fixture.key(Modifiers::COMMAND, Key::Z);
        }
        fixture.press("Undo");
    }
}

#[test]
fn an_icon_is_picked() {
    let mut fixture = Fixture::open("");
    fixture.press("Button");
    fixture.press("More for text");
    fixture.choose("Insert an icon");
    fixture.press("check");
    fixture.assert_has(r#""text": "${icon:check} Button""#);
    assert!(
        fixture
            .device()
            .text(Id::new("button"))
            .unwrap()
            .starts_with(ui_core::font::icon::CHECK)
    );
}

#[test]
fn the_properties_start_at_the_top_for_each_selection() {
    let mut fixture = Fixture::open(&screen(
        "column",
        &[
            r#"{ "type": "bar", "id": "a" }"#,
            r#"{ "type": "bar", "id": "b" }"#,
        ],
    ));
    let top = |fixture: &Fixture| fixture.get(Role::TextInput, "id").rect().top();
    fixture.select("a");
    let first = top(&fixture);
    fixture.get(Role::Label, "focused_border").scroll_to_me();
    fixture.window.run_steps(10);
    assert!(top(&fixture) < first - 100.0);
    fixture.select("b");
    assert_eq!(top(&fixture), first);
}

#[test]
fn a_long_problem_wraps_and_has_its_notes() {
    let template = r#"1, "templates": { "card": { "body": { "type": "bar", "a_key_with_a_name_that_goes_on_and_on_and_on": 1 } } },"#;
    let fixture = Fixture::open(&screen("free", &[r#"{ "use": "card" }"#]).replace("1,", template));
    let problem = fixture.window.get_by_label_contains("in template \"card\"");
    assert!(problem.rect().height() > 40.0, "three lines");
}
