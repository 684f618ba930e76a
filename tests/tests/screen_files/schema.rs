//! The JSON Schema, as another implementation reads it.

use std::{fs, path::Path, sync::LazyLock};

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};
use ui_build::table::{Kind, WIDGETS};
use ui_sim::{Host, ScreenFile};

use crate::{in_repo, of_manual};

/// Compiling it also checks it against the schema of draft 7.
static SCHEMA: LazyLock<(Schemas, SchemaIndex)> = LazyLock::new(|| {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    let schema = ui_build::json_schema().parse().unwrap();
    compiler.add_resource("urn:screens", schema).unwrap();
    let index = compiler.compile("urn:screens", &mut schemas);
    (schemas, index.unwrap_or_else(|it| panic!("{it:#}")))
});

fn validate(file: &Value) -> Result<(), String> {
    let (schemas, index) = &*SCHEMA;
    schemas
        .validate(file, *index)
        .map_err(|it| format!("{it:#}"))
}

fn is_read(file: &Value) -> bool {
    ScreenFile::from_text("test.json", &file.to_string(), &Host::new()).is_ok()
}

fn parse(path: &Path) -> Value {
    let text = fs::read_to_string(path).unwrap();
    let text = text.trim_start_matches('\u{FEFF}');
    jsonc_parser::parse_to_serde_value(text, &Default::default()).unwrap()
}

fn with_screen(screen: Value) -> Value {
    json!({
        "version": 1,
        "constants": { "n": 4, "größe": 8, "side": "left", "kind": "text", "label": { "type": "text" } },
        "templates": { "t": { "body": { "type": "panel", "children": [{ "type": "text", "id": "a" }] } } },
        "screens": { "s": screen },
    })
}

#[test]
fn every_screen_file_of_the_project_is_valid() {
    let folders = [
        "firmware/demo",
        "tests/compiled/files",
        "tests/scene",
        "ui-sim/build/tests/fixtures",
        "ui-sim/examples/screens",
    ];
    for folder in folders.map(in_repo).into_iter().chain([of_manual("")]) {
        let paths = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path());
        let paths: Vec<_> = paths
            .filter(|it| it.extension() == Some("json".as_ref()))
            .collect();
        assert!(!paths.is_empty(), "{folder:?}");
        for path in paths {
            validate(&parse(&path)).unwrap_or_else(|it| panic!("{path:?}: {it}"));
        }
    }
}

#[test]
fn it_takes_each_liberty_that_the_reader_does() {
    for screen in [
        json!("$label"),
        json!({ "type": "text", "$kind": "a" }),
        json!({ "type": "$kind", "text": "a" }),
        json!({ "type": "text", "x": "$n", "y": "$größe", "anchor": "top_${side}", "width": "${n}0%" }),
        json!({ "type": "text", "x": 8.0, "color": "ACCENT", "fill": "#aBc", "width": "fill - 8", "font": null }),
        json!({ "type": "panel", "padding": ["$n", 2], "children": [null, ["$label", [{ "type": "spinner" }]]] }),
        json!({ "type": "panel", "children": { "type": "spinner" } }),
        json!({ "type": "button", "id": "b", "on_press": [["back"], null, { "show": null }, { "set": { "b": { "x": 1 } } }] }),
        json!({ "type": "button", "on_press": { "theme": { "base": "light", "radius": 0 } } }),
        json!({ "use": "t", "gap": 2, "with": null, "override": { "a": { "text": "b", "x": null }, "#0": {} } }),
    ] {
        let file = with_screen(screen);
        assert!(is_read(&file), "{file}");
        validate(&file).unwrap_or_else(|it| panic!("{file}: {it}"));
    }
}

#[test]
fn it_refuses_the_slips_that_the_reader_does() {
    let screens = [
        json!({}),
        json!("text"),
        json!({ "type": "buton" }),
        json!({ "type": "panel", "children": [[{ "type": "buton" }]] }),
        json!({ "type": "panel", "children": [{ "type": "text", "txet": "a" }] }),
        json!({ "type": "panel", "text": "a key of another widget" }),
        json!({ "type": "panel", "gap": "4" }),
        json!({ "type": "panel", "gap": 256 }),
        json!({ "type": "panel", "gap": 1.5 }),
        json!({ "type": "panel", "gap": "${n}" }),
        json!({ "type": "panel", "layout": "colum" }),
        json!({ "type": "panel", "padding": [1, 2, 3] }),
        json!({ "type": "panel", "width": "full" }),
        json!({ "type": "panel", "fill": "#12345" }),
        json!({ "type": "panel", "fill": "acent" }),
        json!({ "type": "panel", "background": { "vertical": ["black"] } }),
        json!({ "type": "text", "text": 7 }),
        json!({ "type": "qr_code" }),
        json!({ "type": "choice", "options": [] }),
        json!({ "type": "button", "links": { "above": "a" } }),
        json!({ "type": "button", "on_press": "bak" }),
        json!({ "type": "button", "on_press": [{ "opne": "s" }] }),
        json!({ "type": "button", "on_press": { "open": "s", "theme": "dark" } }),
        json!({ "type": "button", "id": "b", "on_press": { "set": { "b": { "modal": true } } } }),
        json!({ "use": "t", "overide": {} }),
        json!({ "use": "t", "override": { "a": { "colour": "text" } } }),
        json!({ "use": "t", "override": { "a": { "x": true } } }),
    ];
    let tops = [
        ("version", json!(2)),
        ("version", json!(null)),
        ("screen", json!({})),
        ("size", json!([320])),
        ("events", json!("boil")),
        ("themes", json!({ "a": { "acent": "white" } })),
        ("styles", json!({ "a": { "width": 1 } })),
        ("templates", json!({ "a": { "params": [] } })),
    ];
    let tops = tops.map(|(key, value)| {
        let mut file = with_screen(json!({ "type": "spinner" }));
        file[key] = value;
        file
    });
    for file in screens.map(with_screen).into_iter().chain(tops) {
        assert!(!is_read(&file), "{file}");
        assert!(validate(&file).is_err(), "{file}");
    }
}

#[test]
fn for_every_key_of_every_widget_it_takes_what_is_read_and_no_other_type() {
    let samples = json!([null, true, 1, "$n", "fill", "text", [1, 1], ["a"], {}]);
    let mut read = 0;
    for widget in WIDGETS {
        for property in widget.properties().filter(|it| it.name != "type") {
            for sample in samples.as_array().unwrap() {
                let file = with_screen(json!({ "type": widget.name, property.name: sample }));
                if is_read(&file) {
                    read += 1;
                    validate(&file).unwrap_or_else(|it| panic!("{file}: {it}"));
                } else if sample.is_boolean() && !matches!(property.kind, Kind::Flag) {
                    assert!(validate(&file).is_err(), "{file}");
                }
            }
        }
    }
    assert!(read > 1000, "{read}");
}
