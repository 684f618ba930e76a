//! Which keys of the table a file uses.

use std::collections::{BTreeSet, HashMap};

use jsonc_parser::{JsonObject, JsonValue};
use ui_build::table::{
    ACTION, BACKGROUND, COMMON, FILE, FOLLOWED, INSTANCE, Kind, LINKS, OWN_WIDGET, PARAMETER,
    Record, THEME, VARIABLE, WIDGETS,
};

/// A record, by its address since two may have one name; its name; and a key of its own.
type Key = (*const ui_build::table::Property, &'static str, &'static str);

fn keys(record: &'static Record) -> impl Iterator<Item = (Key, Kind)> {
    let records = [record].into_iter().chain(record.shared.iter().copied());
    records.flat_map(|it| {
        it.own
            .iter()
            .map(|key| ((it.own.as_ptr(), it.name, key.name), key.kind))
    })
}

/// The records that such a value may be, or hold.
fn records(kind: Kind) -> Vec<&'static Record> {
    match kind {
        Kind::Record(record) => vec![record],
        Kind::Map(inner) => records(*inner),
        Kind::Theme => vec![&THEME],
        Kind::Background => vec![&BACKGROUND],
        Kind::Links => vec![&LINKS],
        Kind::Variable => vec![&VARIABLE],
        Kind::Actions => vec![&ACTION],
        Kind::Parameters => vec![&PARAMETER],
        Kind::Element | Kind::Elements => WIDGETS.iter().chain([&OWN_WIDGET, &INSTANCE]).collect(),
        _ => Vec::new(),
    }
}

#[derive(Default)]
struct Walk {
    used: BTreeSet<Key>,
    /// The widget of each id so far, for a `set`.
    widgets: HashMap<String, &'static Record>,
}

impl Walk {
    fn value(&mut self, kind: Kind, value: JsonValue<'_>) {
        match (kind, value) {
            (_, JsonValue::Array(items)) => items.into_iter().for_each(|it| self.value(kind, it)),
            (Kind::Parameters, value) => {
                self.value(Kind::Map(const { &Kind::Record(&PARAMETER) }), value)
            }
            (Kind::Map(inner), JsonValue::Object(object)) => {
                for (name, value) in object {
                    let target = self
                        .widgets
                        .get(&*name)
                        .filter(|_| matches!(inner, Kind::Any));
                    self.value(target.map_or(*inner, |it| Kind::Record(it)), value);
                }
            }
            (Kind::Any | Kind::Element | Kind::Elements, JsonValue::Object(object)) => {
                self.element(object)
            }
            (_, JsonValue::Object(object)) if object.get("expr").is_some() => {
                self.object(&FOLLOWED, object)
            }
            (_, JsonValue::Object(object)) => self.object(records(kind)[0], object),
            _ => {}
        }
    }

    fn element(&mut self, object: JsonObject<'_>) {
        let record = match object.get_string("type") {
            Some(name) => WIDGETS
                .iter()
                .find(|it| it.name == name)
                .unwrap_or(&OWN_WIDGET),
            None if object.get("use").is_some() => &INSTANCE,
            None => return,
        };
        self.widgets
            .extend(object.get_string("id").map(|it| (it.to_string(), record)));
        self.object(record, object.clone());
        // An instance has the keys of its root too.
        if record.shared.is_empty() {
            COMMON.iter().for_each(|it| self.object(it, object.clone()));
        }
    }

    fn object(&mut self, record: &'static Record, mut object: JsonObject<'_>) {
        for (key, kind) in keys(record) {
            if let Some(value) = object.take(key.2) {
                self.used.insert(key);
                self.value(kind, value);
            }
        }
    }
}

/// The keys that none of the files has, each after the name of its record.
pub fn unused(files: &[String]) -> Vec<String> {
    let mut walk = Walk::default();
    for text in files {
        let json = jsonc_parser::parse_to_value(text, &Default::default())
            .unwrap()
            .unwrap();
        walk.value(Kind::Record(&FILE), json);
    }
    let (mut all, mut pending) = (BTreeSet::new(), vec![&FILE, &FOLLOWED]);
    while let Some(record) = pending.pop() {
        for (_, kind) in keys(record).filter(|it| all.insert(it.0)) {
            pending.extend(records(kind));
        }
    }
    all.difference(&walk.used)
        .map(|(_, record, key)| format!("{record}.{key}"))
        .collect()
}
