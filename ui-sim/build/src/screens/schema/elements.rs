//! Elements, whose keys depend on their `type`.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::{FILLED_KEY, Schema, any_of, map_of, object, or_null};
use crate::screens::table::{
    COMMON, FOLLOWED, IDENTITY, INSTANCE, OWN_WIDGET, Property, Record, WIDGETS,
};

impl Schema {
    /// Conditions, where alternatives would have an editor complain about every widget at once.
    pub(super) fn element(&mut self) -> Value {
        self.define("element", |it| {
            let built_in = json!({ "enum": type_names() });
            let by_type = WIDGETS.iter().map(|widget| {
                let is_this = has("type", json!({ "const": widget.name }));
                json!({ "if": is_this, "then": it.widget(widget) })
            });
            let by_type: Vec<_> = by_type.collect();
            // The app's widget may have the name of a built-in one, which never has `with`.
            let is_built_in = json!({ "allOf": [has("type", built_in)], "not": { "required": ["with"] } });
            let other = json!({
                "if": has("type", it.filled_string()),
                "then": it.any_widget(),
                "else": { "if": { "required": ["type"] }, "then": it.widget(&OWN_WIDGET), "else": it.unfinished() },
            });
            let object = json!({
                "if": has("use", json!({ "type": "string" })),
                "then": it.instance(),
                "else": { "if": is_built_in, "then": { "allOf": by_type }, "else": other },
            });
            json!({ "if": { "type": "string" }, "then": it.parameter(), "else": object })
        })
    }

    /// Where the table takes any value, but the reader then wants the keys of an element.
    pub(super) fn refined(&mut self, record: &Record, property: &Property) -> Option<Value> {
        let each = match (record.name, property.name) {
            ("identity", "type") => {
                let named = |it: &Record| json!({ "const": it.name, "description": it.doc });
                let names = WIDGETS.iter().map(named);
                return Some(any_of(names.chain([json!({ "type": "string" })])));
            }
            ("instance", "override") => any_of([self.any_widget(), self.parameter()]),
            ("action", "set") => {
                let mut keys = self.keys_of_any(|it| it.is_settable);
                for record in COMMON {
                    for property in record.own.iter().filter(|it| it.is_settable) {
                        let path = format!(
                            "#/definitions/keys.{}/properties/{}",
                            record.name, property.name
                        );
                        keys.insert(property.name.to_owned(), json!({ "$ref": path }));
                    }
                }
                let of_model = json!({ "type": ["boolean", "number", "string", "null"] });
                any_of([closed(keys), of_model, self.record(&FOLLOWED)])
            }
            _ => return None,
        };
        Some(any_of([map_of(each), self.parameter()]))
    }

    /// In a file that has no `widgets` and includes none, another `type` is a slip.
    pub(super) fn types_without_own_widgets(&mut self) -> Value {
        let tree = self.built_in_types();
        let screens = json!({ "additionalProperties": tree });
        json!({
            "if": { "not": any_of(["widgets", "include"].map(|it| json!({ "required": [it] }))) },
            "then": { "properties": { "screens": screens, "shared": tree } },
        })
    }

    fn built_in_types(&mut self) -> Value {
        self.define("built-in types", |it| {
            let name = or_null(any_of([
                json!({ "enum": type_names() }),
                it.filled_string(),
            ]));
            let inner = it.built_in_types();
            json!({ "items": inner, "properties": { "type": name, "children": inner } })
        })
    }

    fn widget(&mut self, widget: &'static Record) -> Value {
        let name = format!("widget.{}", widget.name);
        self.define(&name, |it| it.whole(widget))
    }

    /// What an editor offers in an element that has only just been begun.
    fn unfinished(&mut self) -> Value {
        let (any, instance) = (
            self.keys(&IDENTITY, |_| true),
            self.keys(&INSTANCE, |_| true),
        );
        let keys = json!({ "type": any["type"], "use": instance["use"] });
        json!({ "type": "object", "properties": keys, "required": ["type"] })
    }

    fn instance(&mut self) -> Value {
        self.define(INSTANCE.name, |it| {
            let mut keys = it.keys_of_any(|_| true);
            keys.extend(it.keys(&INSTANCE, |_| true));
            it.sharing(COMMON, object(&INSTANCE, keys))
        })
    }

    fn any_widget(&mut self) -> Value {
        self.define("any widget", |it| {
            let keys = it.keys_of_any(|_| true);
            it.sharing(COMMON, closed(keys))
        })
    }

    /// Each key that some widget has of its own, with every kind of value that one takes for it.
    fn keys_of_any(&mut self, is_wanted: fn(&Property) -> bool) -> Map<String, Value> {
        let mut keys = Map::new();
        let mut owners = BTreeMap::<_, Vec<(&str, &Property)>>::new();
        for widget in WIDGETS.iter().chain([&OWN_WIDGET]) {
            for property in widget.own.iter().filter(|it| is_wanted(it)) {
                let owner = (widget.name, property);
                owners.entry(property.name).or_default().push(owner);
            }
        }
        for (name, owners) in owners {
            let key = self.define(&format!("any widget.{name}"), |it| it.key_of_any(&owners));
            keys.insert(name.to_owned(), key);
        }
        keys
    }

    fn key_of_any(&mut self, owners: &[(&str, &Property)]) -> Value {
        let mut values = Vec::new();
        for (_, property) in owners {
            let value = self.value_of_key(property.kind, property.can_follow);
            if !values.contains(&value) {
                values.push(value);
            }
        }
        let names: Vec<_> = owners.iter().map(|it| it.0).collect();
        let mut key = or_null(any_of(values));
        key["description"] = json!(format!("A key of: {}.", names.join(", ")));
        key
    }
}

fn type_names() -> Vec<&'static str> {
    WIDGETS.iter().map(|it| it.name).collect()
}

fn has(key: &str, value: Value) -> Value {
    json!({ "required": [key], "properties": { key: value } })
}

fn closed(keys: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": keys, "patternProperties": { FILLED_KEY: true }, "additionalProperties": false })
}
