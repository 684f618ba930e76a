//! Random screen files. Keys come from the table, and each stays if the reader takes it, so a new
//! key needs no code here.

use serde_json::{Value, json};
use ui_build::table::{self, Kind, Property, Record};
use ui_build::{Host, ScreenFile};

use super::coverage::{Coverage, record_of, widgets};
use super::host::host;
use super::values::{Dice, FOLDER, SCREENS};

/// How often a key is tried, since it may need one that comes later.
const PASSES: usize = 3;

struct Maker {
    dice: Dice,
    file: Value,
    host: Host,
}

pub fn file(seed: u64, covered: &Coverage) -> Value {
    let dice = Dice {
        rng: fastrand::Rng::with_seed(seed),
        covered: covered.clone(),
        targets: Vec::new(),
    };
    let file = json!({
        "version": 1,
        "include": [format!("{FOLDER}/files/library.json")],
        "model": "crate::app::Settings",
        "events": ["beep", "reboot"],
        "languages": ["en", "de"],
        "texts": { "hello": { "en": "Hello", "de": "Grüß Gott" } },
        "variables": { "count": 0 },
        "timers": { "late": { "after": 400, "running": false, "do": { "send": "beep" } } },
        "focus_wraps": seed % 3 != 2,
        "screens": { "a": { "type": "text" } },
    });
    let mut maker = Maker {
        dice,
        file,
        host: host(),
    };
    maker.define("images", &["i0", "i1"], &table::IMAGE);
    maker.define("fonts", &["f0", "f1", "f2"], &table::FONT);
    maker.define("styles", &["s0", "s1"], &table::LOOK);
    maker.define("themes", &["t0", "t1"], &table::THEME);
    maker.add_screens();
    if seed % 3 == 1 {
        maker.file["size"] = json!([200, 150]);
        maker.file["start"] = "b".into();
    }
    maker.file
}

impl Maker {
    fn is_valid(&self, file: &Value) -> bool {
        ScreenFile::from_text("random.json", &file.to_string(), &self.host).is_ok()
    }

    fn try_value(&self, file: &mut Value, place: &str, key: &Property, value: Value) -> bool {
        let mut tried = file.clone();
        tried.pointer_mut(place).unwrap()[key.name] = value;
        let is_valid = self.is_valid(&tried);
        if is_valid {
            *file = tried;
        }
        is_valid
    }

    /// Tries keys on the object at `place` in `file`: those that have not occurred yet, and one in
    /// `odds` of the others.
    fn try_keys(
        &mut self,
        file: &mut Value,
        place: &str,
        record: &Record,
        odds: impl Fn(&Property) -> u8,
    ) {
        let mut keys: Vec<_> = record.properties().filter(|it| odds(it) > 0).collect();
        self.dice.rng.shuffle(&mut keys);
        let is_new = |dice: &mut Dice, key: &Property| !dice.covered.has(record, key.name);
        keys.retain(|it| {
            let is_own = record.own.iter().any(|own| own.name == it.name);
            is_new(&mut self.dice, it) && is_own || self.dice.rng.u8(..odds(it)) == 0
        });
        for _ in 0..PASSES {
            keys.retain(|key| {
                let value = self.dice.of(key);
                !self.try_value(file, place, key, value)
            });
        }
    }

    /// Puts an object that is valid at `place`: `base`, with as few keys as that takes.
    fn start(&mut self, file: &mut Value, place: &str, record: &Record, base: &Value) {
        let keys: Vec<_> = record.own.iter().filter(|it| !refers(it)).collect();
        for attempt in 0..1000 {
            let mut object = base.clone();
            for _ in 0..attempt.min(2).min(keys.len()) {
                let key = self.dice.pick(&keys);
                object[key.name] = self.dice.of(key);
            }
            *file.pointer_mut(place).unwrap() = object;
            if self.is_valid(file) {
                return;
            }
        }
        let problems = ScreenFile::from_text("random.json", &file.to_string(), &self.host);
        panic!("found no valid {}: {problems:?}", record.name);
    }

    fn define(&mut self, section: &str, names: &[&str], record: &'static Record) {
        for name in names {
            let (mut file, place) = (self.file.clone(), format!("/{section}/{name}"));
            file[section][name] = Value::Null;
            self.start(&mut file, &place, record, &json!({}));
            self.try_keys(&mut file, &place, record, |_| 3);
            self.dice.covered.add_file(&file);
            self.file = file;
        }
    }

    /// It is tried in a file of its own, which is quick to read.
    fn element(&mut self, record: &'static Record, id: String) -> Value {
        let name = match record.name {
            "own widget" => self.dice.pick(&["rating", "badge"]),
            name => name,
        };
        let (mut file, place) = (self.file.clone(), "/screens/a/children/0");
        file["screens"] = json!({ "a": { "type": "panel", "children": [null] } });
        self.start(&mut file, place, record, &json!({ "type": name, "id": id }));
        // An action that is still missing may need a flag, such as a canvas's `interactive`.
        let lacks = |key: &Property| refers(key) && !self.dice.covered.has(record, key.name);
        if record.own.iter().any(lacks) {
            for flag in record.own.iter().filter(|it| matches!(it.kind, Kind::Flag)) {
                self.try_value(&mut file, place, flag, true.into());
            }
        }
        self.try_keys(&mut file, place, record, |key| match key.name {
            "type" | "id" | "children" => 0,
            _ if refers(key) => 0,
            _ if record.own.iter().any(|it| it.name == key.name) => 2,
            "background" => 4,
            _ => 12,
        });
        let element = file.pointer_mut(place).unwrap().take();
        self.dice.covered.add(Kind::Element, &element);
        element
    }

    fn add_screens(&mut self) {
        let extras = [
            "button", "button", "button", "button", "panel", "panel", "text",
        ];
        let mut records: Vec<_> = widgets().collect();
        records.extend(extras.map(|it| record_of(&json!({ "type": it }))));
        self.dice.rng.shuffle(&mut records);
        let mut file = self.file.clone();
        // It gives every file an `Event::Assign`, and a way to each screen.
        let buttons = SCREENS.map(|it| {
            json!({ "type": "button", "id": it, "text": it, "on_press": [{ "open": it }, { "set": { "eco": true } }] })
        });
        file["shared"] =
            json!({ "type": "panel", "layout": "row", "height": 14, "children": buttons });
        file["theme"] = self.dice.pick(&[
            json!("t0"),
            json!({ "font": "fixed_6x10", "padding": [3, 1] }),
            Value::Null,
        ]);
        file["screens"] = SCREENS
            .iter()
            .map(|&it| (it, json!({ "type": "text" })))
            .collect();

        let mut screens = file["screens"].clone();
        for (name, records) in SCREENS
            .into_iter()
            .zip(records.chunks(records.len().div_ceil(3)))
        {
            let (root, places) = self.tree(records);
            let mut alone = file.clone();
            alone["screens"][name] = root;
            for (place, record) in places {
                let place = format!("/screens/{name}{place}");
                self.try_keys(&mut alone, &place, record, |key| match key.name {
                    _ if !refers(key) => 0,
                    "on_open" | "functions" | "timers" => (place.matches('/').count() == 2).into(),
                    "on_press" | "on_change" => 1,
                    _ => 4,
                });
                self.dice.covered.add_file(&alone);
            }
            screens[name] = alone["screens"][name].take();
        }
        file["screens"] = screens;
        self.file = file;
    }

    /// A root with these inside it, and where each is in that.
    fn tree(&mut self, records: &[&'static Record]) -> (Value, Vec<(String, &'static Record)>) {
        let mut root = json!({
            "type": "panel", "layout": "column", "scroll": true, "y": 14, "height": "fill-14", "children": [], });
        let mut places = vec![(String::new(), record_of(&root))];
        let mut parent = String::new();
        self.dice.targets.clear();
        for (number, &record) in records.iter().enumerate() {
            let mut element = self.element(record, format!("e{number}"));
            self.dice.targets.push((format!("e{number}"), record));
            let siblings = root.pointer_mut(&format!("{parent}/children")).unwrap();
            let siblings = siblings.as_array_mut().unwrap();
            let place = format!("{parent}/children/{}", siblings.len());
            places.push((place.clone(), record));
            if record.traits.is_container() && record.name != "menu" || self.dice.rng.u8(..12) == 0
            {
                (element["children"], parent) = (json!([]), place);
            } else if self.dice.rng.bool() {
                parent.clear();
            }
            siblings.push(element);
            // A row of a menu is the one text that can be pressed.
            if record.name == "menu" {
                let (place, _) = places.last().unwrap().clone();
                root.pointer_mut(&place).unwrap()["children"] =
                    json!([{ "type": "text", "text": "Row" }]);
                places.push((place + "/children/0", record_of(&json!({ "type": "text" }))));
                parent.clear();
            }
        }
        // These keys exclude most others of a panel, or need a parent that has one.
        let cell = json!({ "type": "button", "text": "Cell", "span": [self.dice.rng.u8(1..4), 2] });
        let cells = json!([cell, { "type": "text", "text": "Next" }]);
        let siblings = root["children"].as_array_mut().unwrap();
        places.push((
            format!("/children/{}", siblings.len()),
            record_of(&json!({ "type": "panel" })),
        ));
        siblings.push(json!({ "type": "panel", "width": 40, "height": 20 }));
        siblings
            .push(json!({ "type": "panel", "layout": "grid", "columns": 3, "children": cells }));
        siblings.push(json!({ "type": "panel", "layout": "row", "wrap": true, "justify": "evenly", "width": 60, "children": [cells[1], cells[1], cells[1]] }));
        (root, places)
    }
}

/// Whether its value names other elements.
fn refers(key: &Property) -> bool {
    matches!(key.kind, Kind::Actions | Kind::Links) || matches!(key.name, "functions" | "timers")
}
