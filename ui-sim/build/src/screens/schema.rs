//! The table as a JSON Schema. It errs towards accepting: only the reader knows what a name refers
//! to, and which keys go together.

mod elements;
mod kinds;

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::table::{FILE, FOLLOWED, Kind, Property, Record};

/// The JSON Schema (draft 7) of screen files, as indented JSON. It gives a text editor completion,
/// help on each key, and a check of keys and types.
pub fn json_schema() -> String {
    let mut schema = Schema::default();
    let mut root = schema.file();
    root["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    root["title"] = json!("ui-core screen file");
    // An extension of VS Code, which other editors ignore.
    root["allowComments"] = json!(true);
    root["allowTrailingCommas"] = json!(true);
    root["definitions"] = json!(schema.definitions);
    // Otherwise the order would depend on the features that another crate gives `serde_json`.
    root.sort_all_objects();
    format!("{root:#}\n")
}

/// Keys are filled in as strings are.
const FILLED_KEY: &str = r"^\$|\$\{";

#[derive(Default)]
struct Schema {
    definitions: BTreeMap<String, Value>,
}

impl Schema {
    /// A reference to a definition. `make` is called once, and may refer to what it makes.
    fn define(&mut self, name: &str, make: impl FnOnce(&mut Self) -> Value) -> Value {
        let name = name.replace(' ', "_");
        if !self.definitions.contains_key(&name) {
            self.definitions.insert(name.clone(), Value::Null);
            let definition = make(self);
            self.definitions.insert(name.clone(), definition);
        }
        json!({ "$ref": format!("#/definitions/{name}") })
    }

    fn file(&mut self) -> Value {
        let keys = FILE.properties().map(|property| {
            // Constants are not filled into what says which definitions there are.
            let value = match property.kind {
                _ if property.name == "version" => self.literal(property.kind),
                Kind::Map(_) | Kind::Names => self.literal(property.kind),
                kind => self.value(kind),
            };
            (property.name.to_owned(), described(property, value))
        });
        let mut file = object(&FILE, keys.collect());
        file["patternProperties"] = json!({});
        file["allOf"] = json!([self.types_without_own_widgets()]);
        file
    }

    fn record(&mut self, record: &'static Record) -> Value {
        self.define(record.name, |it| it.whole(record))
    }

    fn whole(&mut self, record: &Record) -> Value {
        let keys = self.keys(record, |_| true);
        self.sharing(record.shared, object(record, keys))
    }

    /// Lets an object have the keys of other records too, which are written only once.
    fn sharing(&mut self, records: &[&Record], mut object: Value) -> Value {
        if records.is_empty() {
            return object;
        }
        let open = |record: &&Record| {
            let keys = |it: &mut Self| json!({ "properties": it.keys(record, |_| true) });
            self.define(&format!("keys.{}", record.name), keys)
        };
        object["allOf"] = records.iter().map(open).collect();
        let names = records.iter().flat_map(|it| it.own).map(|it| it.name);
        let pattern = format!("^({})$", names.collect::<Vec<_>>().join("|"));
        object["patternProperties"][pattern] = json!(true);
        object
    }

    /// The schema of a record's own keys.
    fn keys(&mut self, record: &Record, is_wanted: fn(&Property) -> bool) -> Map<String, Value> {
        let wanted = record.own.iter().filter(|it| is_wanted(it));
        (wanted.map(|it| (it.name.to_owned(), self.key(record, it)))).collect()
    }

    fn key(&mut self, record: &Record, property: &Property) -> Value {
        let value = self.refined(record, property);
        described(
            property,
            value.unwrap_or_else(|| self.value_of_key(property.kind, property.can_follow)),
        )
    }

    fn value_of_key(&mut self, kind: Kind, can_follow: bool) -> Value {
        let value = self.value(kind);
        match can_follow {
            true => any_of([value, self.record(&FOLLOWED)]),
            false => value,
        }
    }
}

fn object(record: &Record, keys: Map<String, Value>) -> Value {
    let required = record.properties().filter(|it| it.is_required);
    json!({
        "type": "object",
        "description": record.doc,
        "properties": keys,
        "required": required.map(|it| it.name).collect::<Vec<_>>(),
        "patternProperties": { FILLED_KEY: true },
        "additionalProperties": false,
    })
}

/// `null` is the same as no value. In draft 7 a `$ref` hides all beside it, so it is wrapped.
fn described(property: &Property, value: Value) -> Value {
    let mut key = match property.is_required {
        true => json!({ "allOf": [value] }),
        false => or_null(value),
    };
    key["description"] = json!(property.doc);
    key["markdownDescription"] = json!(property.doc);
    if let Some(default) = property.default {
        key["default"] = default.parse().expect("the table's defaults are JSON");
    }
    key
}

fn or_null(value: Value) -> Value {
    any_of([value, json!({ "type": "null" })])
}

/// An alternative that is only alternatives itself is spliced in.
fn any_of(alternatives: impl IntoIterator<Item = Value>) -> Value {
    let mut all = Vec::new();
    for alternative in alternatives {
        match (alternative["anyOf"].as_array(), alternative.as_object()) {
            (Some(inner), Some(keys)) if keys.len() == 1 => all.extend(inner.iter().cloned()),
            _ => all.push(alternative),
        }
    }
    json!({ "anyOf": all })
}

fn map_of(value: Value) -> Value {
    json!({ "type": "object", "additionalProperties": value })
}
