//! Each default in the table does what leaving its key out does.

use serde_json::{Value, json};
use ui_build::ScreenFile;
use ui_build::table::{BACKGROUND, FONT, IMAGE, Record, THEME, WIDGETS};
use ui_core::Key;

use crate::host::host;
use crate::rig::{Panel, loaded};

/// Its pictures and events: at first, and after each of some keys.
fn behaviour(file: &Value) -> impl PartialEq + use<> {
    let text = file.to_string();
    let file = ScreenFile::from_text("files/default.json", &text, &host());
    let mut device = loaded(&file.unwrap_or_else(|it| panic!("{it}")), Panel::Color);
    let mut pictures = vec![device.pixels.clone()];
    for key in [Key::Right, Key::Down, Key::Ok, Key::Ok] {
        device.act(|ui| ui.input(key));
        // Across the end of a toast.
        device.frame([0, 1999, 1, 16][pictures.len() - 1]);
        pictures.push(device.pixels.clone());
    }
    (pictures, device.log)
}

/// `place` leads to an object of the record in `file`.
fn check(record: &Record, file: &Value, place: &str, keys: impl Fn(&str) -> bool) -> usize {
    let without = behaviour(file);
    let mut count = 0;
    for key in record.properties().filter(|it| keys(it.name)) {
        let mut file = file.clone();
        let object = file.pointer_mut(place).unwrap();
        if let Some(default) = key.default.filter(|_| object.get(key.name).is_none()) {
            object[key.name] = serde_json::from_str(default).unwrap();
            assert!(behaviour(&file) == without, "{}: {}", record.name, key.name);
            count += 1;
        }
    }
    count
}

fn file_of(element: Value) -> Value {
    json!({
        "version": 1, "include": ["library.json"], "model": "crate::app::Settings",
        "screens": { "main": { "type": "panel", "children": [element] } },
    })
}

#[test]
fn of_widgets() {
    let buttons = json!([{ "type": "button", "text": "One" }, { "type": "button", "text": "Two" }]);
    let mut count = 0;
    for record in WIDGETS {
        let mut element = match record.name {
            "panel" | "dialog" => json!({ "children": buttons, "visible": true }),
            "bar" | "gauge" => json!({ "value": 30 }),
            "slider" => json!({ "value": 30, "label": "Level" }),
            "image" => json!({ "image": "flag" }),
            "graph" => json!({ "curves": { "one": {} } }),
            "qr_code" => json!({ "content": "1" }),
            "soft_key" => json!({ "key": "f1" }),
            "list" => json!({ "count": 30 }),
            "toast" => json!({ "text": "Done", "visible": true }),
            _ if record.property("options").is_some() => {
                json!({ "options": ["A", "B", "C"], "visible": true })
            }
            _ if record.property("text").is_some() => json!({ "text": "Some text" }),
            _ => json!({}),
        };
        element["type"] = record.name.into();
        // What all widgets share is tried on a plain one, and on those that place themselves.
        let has_all = matches!(record.name, "button" | "dialog" | "popup_menu" | "toast");
        let keys =
            |key: &str| key != "columns" && (has_all || record.own.iter().any(|it| it.name == key));
        count += check(record, &file_of(element), "/screens/main/children/0", keys);
    }
    let grid = json!({ "type": "panel", "layout": "grid", "children": buttons });
    count += check(
        &WIDGETS[0],
        &file_of(grid),
        "/screens/main/children/0",
        |key| key == "columns",
    );
    assert!(count > 60, "{count}");
}

#[test]
fn of_definitions() {
    let mut file = file_of(json!({ "type": "panel", "layout": "column", "children": [
        { "type": "panel", "width": 40, "height": 20, "background": { "shade": "accent" } },
        { "type": "panel", "width": 40, "height": 20, "background": { "image": "mask" } },
        { "type": "text", "text": "Ag", "font": "file" },
        { "type": "text", "text": "Ag", "font": "absent" },
        { "type": "image", "image": "picture" },
    ] }));
    file["theme"] = json!({ "radius": 1 });
    file["images"] = json!({ "picture": { "file": "flag.png" }, "mask": { "file": "flag.png", "form": "mask" } });
    file["fonts"] = json!({
        "file": { "file": "../../../ui-sim/build/tests/fixtures/Inter-Medium.otf", "size": 14 },
        "absent": { "rust": "crate::ABSENT" },
    });
    let background = |index| format!("/screens/main/children/0/children/{index}/background");
    let count = check(&BACKGROUND, &file, &background(0), |it| it == "opacity")
        + check(&BACKGROUND, &file, &background(1), |it| it != "opacity")
        + check(&THEME, &file, "/theme", |_| true)
        + check(&IMAGE, &file, "/images/picture", |it| it != "ink")
        + check(&IMAGE, &file, "/images/mask", |_| true)
        + check(&FONT, &file, "/fonts/file", |it| it != "preview")
        + check(&FONT, &file, "/fonts/absent", |it| it == "preview");
    let records = [&BACKGROUND, &THEME, &IMAGE, &FONT];
    let keys = records.iter().flat_map(|it| it.properties());
    assert_eq!(count, keys.filter(|it| it.default.is_some()).count());
}
