//! What a new entry of a map starts as. Each is valid, so that the preview stays.

use ui_build::table::Kind;

use super::{Change, Edit, Field, PropertyGrid, Snippet, blank};

impl PropertyGrid<'_> {
    pub(super) fn add_entry(&mut self, map: &Field<'_>, name: &str, kind: Kind) {
        let is_of_widget = map.path.key_at(0) == Some("widgets");
        let value = match (kind, map.path.key()) {
            (Kind::Map(_), Some("texts")) => {
                return self.edits.push(Edit::AddText(name.to_owned()));
            }
            (Kind::Record(_), Some("params")) if is_of_widget => {
                Snippet::raw(r#"{ "type": "integer", "default": 0 }"#)
            }
            (Kind::Record(_), Some("params")) => {
                Snippet::object([("default", Snippet::name(name))])
            }
            (Kind::Record(_), Some("fonts")) => Snippet::raw(r#"{ "chain": ["sans_16"] }"#),
            (Kind::Record(_), Some("images")) => {
                Snippet::object([("rust", rust_path(&heck::AsShoutySnakeCase(name)))])
            }
            (Kind::Record(_), Some("widgets")) => {
                Snippet::object([("rust", rust_path(&heck::AsUpperCamelCase(name)))])
            }
            (Kind::Record(_), Some("functions")) => Snippet::raw(r#"{ "body": "" }"#),
            (Kind::Record(_), Some("timers")) => Snippet::raw(r#"{ "every": 1000, "do": [] }"#),
            _ => blank(kind),
        };
        self.changes.push(Change::Set(map.path.join(name), value));
    }

    /// Adds to a list of parameters. Only the other form has the default that the template's instances need.
    pub(super) fn add_listed_parameter(&mut self, list: &Field<'_>, name: &str) {
        let names = list
            .value
            .into_iter()
            .flat_map(super::Json::items)
            .filter_map(|it| it.node.as_str());
        self.set(
            list,
            Snippet::object(names.map(|it| (it, Snippet::raw("{}")))),
        );
        self.add_entry(list, name, Kind::Record(&ui_build::table::PARAMETER));
    }

    /// A value of this kind that the file can have now.
    pub(super) fn first_value(&self, kind: Kind) -> Option<Snippet> {
        match kind {
            Kind::Image => self
                .names("images", &[])
                .first()
                .map(|it| Snippet::name(it)),
            _ => Some(blank(kind)),
        }
    }
}

fn rust_path(name: &dyn std::fmt::Display) -> Snippet {
    Snippet::string(&format!("crate::{name}"))
}
