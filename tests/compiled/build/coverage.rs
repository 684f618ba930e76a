//! Which keys of the table some files have used.

use std::collections::BTreeSet;

use serde_json::Value;
use ui_build::table::{self, Kind, Record};

/// Stands for a record's name, for the keys of a `set` action.
pub const SET: &str = "set";

/// Each is the name of a record and one of its keys.
#[derive(Clone, Default)]
pub struct Coverage(BTreeSet<(String, String)>);

pub fn widgets() -> impl Iterator<Item = &'static Record> {
    table::WIDGETS.iter().chain([&table::OWN_WIDGET])
}

pub fn record_of(element: &Value) -> &'static Record {
    let built_in = widgets().find(|it| element["type"] == it.name);
    built_in.unwrap_or(&table::OWN_WIDGET)
}

/// A key that records share counts once for all of them.
fn owner(record: &Record, key: &str) -> &'static str {
    let has_key = |it: &&&Record| it.own.iter().any(|it| it.name == key);
    (record.shared.iter().find(has_key)).map_or(record.name, |it| it.name)
}

impl Coverage {
    pub fn has(&self, record: &Record, key: &str) -> bool {
        self.has_pair(owner(record, key), key)
    }

    pub fn has_pair(&self, record: &str, key: &str) -> bool {
        self.0.contains(&(record.to_owned(), key.to_owned()))
    }

    pub fn add_file(&mut self, file: &Value) {
        self.add_record(&table::FILE, file);
    }

    /// Every widget, and every key of one, of what one can refer to, of an action and of a `set`.
    pub fn missing(&self) -> BTreeSet<String> {
        use table::{ACTION, AXIS, BACKGROUND, CURVE, FONT, IMAGE, LINKS, THEME};
        let mut wanted = vec![(ACTION.name, "back")];
        for record in widgets().chain([
            &ACTION,
            &AXIS,
            &BACKGROUND,
            &CURVE,
            &FONT,
            &IMAGE,
            &LINKS,
            &THEME,
        ]) {
            for key in record.properties() {
                // That of the app's widget is for `set` alone.
                if (record.name, key.name) != (table::OWN_WIDGET.name, "value") {
                    wanted.push((owner(record, key.name), key.name));
                }
                wanted.extend(key.is_settable.then_some((SET, key.name)));
            }
        }
        wanted.extend(widgets().map(|it| (it.name, "type")));
        wanted.retain(|(record, key)| !self.has_pair(record, key));
        wanted
            .iter()
            .map(|(record, key)| format!("{record}: {key}"))
            .collect()
    }

    pub fn add(&mut self, kind: Kind, value: &Value) {
        let inside = value.as_object().into_iter().flat_map(|it| it.values());
        let items = value.as_array().into_iter().flatten();
        match kind {
            Kind::Record(record) => self.add_record(record, value),
            Kind::Theme => self.add_record(&table::THEME, value),
            Kind::Background => self.add_record(&table::BACKGROUND, value),
            Kind::Links => self.add_record(&table::LINKS, value),
            Kind::Map(kind) => inside.for_each(|it| self.add(*kind, it)),
            Kind::Elements => items.for_each(|it| self.add(Kind::Element, it)),
            Kind::Element => {
                self.insert(record_of(value).name, "type");
                self.add_record(record_of(value), value);
            }
            Kind::Actions => items.for_each(|it| self.add_action(it)),
            _ => {}
        }
    }

    fn add_action(&mut self, action: &Value) {
        if let Some(word) = action.as_str() {
            self.insert(table::ACTION.name, word);
        }
        self.add_record(&table::ACTION, action);
        let targets = action[SET]
            .as_object()
            .into_iter()
            .flat_map(|it| it.values());
        for key in targets
            .filter_map(Value::as_object)
            .flat_map(|it| it.keys())
        {
            self.insert(SET, key);
        }
    }

    fn add_record(&mut self, record: &Record, object: &Value) {
        for key in record.properties() {
            if let Some(value) = object.get(key.name) {
                self.insert(owner(record, key.name), key.name);
                self.add(key.kind, value);
            }
        }
    }

    fn insert(&mut self, record: &str, key: &str) {
        self.0.insert((record.to_owned(), key.to_owned()));
    }
}
