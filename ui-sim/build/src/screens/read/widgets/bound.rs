//! What an element needs of the property that it shows. Where a host has supplied the model it is
//! known at once, and in firmware the compiler works it out.

use ui_core::model::{Property, Wanted};

use crate::screens::read::values::Binding;
use crate::screens::read::{Part, Props, Reader};

use crate::screens::table::Shows;

/// What a text is given where there is no model. A stand-in shows no value in it.
const UNKNOWN_BYTES: usize = 64;

impl Reader {
    pub(super) fn fit_to_model(&mut self, mut part: Part, props: &Props) -> Option<Part> {
        let widget = props.record.name;
        let key = if widget == "menu" { "of" } else { "bind" };
        if widget != "menu" && !props.has(key) {
            return Some(part);
        }
        let root = self.model_root(props.json("type")?)?;
        let property: Binding = props.get(key).unwrap_or(root.clone());
        if let Some((wanted, words)) = wanted_by(props).filter(|_| props.has(key)) {
            let (at, path) = (props.at(key), props.json(key)?.describe());
            let cause = format!("a {widget} cannot show {path}: it needs {words}");
            if property.value.is_some_and(|it| !it.is(wanted)) {
                return self.fail(at, cause);
            }
            let failure = format!("{}: {cause}", self.sources.place(at.span));
            part.checks.push(format!(
                "assert!({}.is(::ui_core::model::Wanted::{wanted:?}), \"{{}}\", {failure:?})",
                property.code.source
            ));
        }
        let (method, bytes): (_, fn(Property, Property) -> usize) = match widget {
            "menu" => ("menu_bytes", Property::menu_bytes),
            _ if matches!(
                props.record.traits.shows,
                Shows::ValueAsText | Shows::Typing
            ) =>
            {
                ("text_bytes", Property::text_bytes)
            }
            _ => return Some(part),
        };
        let known = property.value.zip(root.value);
        let needed = known.map_or(UNKNOWN_BYTES, |(it, root)| bytes(it, root));
        let reserve: usize = props.number("reserve");
        let source = property.code.method(method, [root.code]).source;
        part.extra.text_bytes = needed.max(reserve);
        part.text_source = Some(match reserve {
            0 => source,
            _ => format!("{reserve} + {source}.saturating_sub({reserve})"),
        });
        Some(part)
    }
}

/// A text can show any property.
fn wanted_by(props: &Props) -> Option<(Wanted, &'static str)> {
    let takes_labels = props.record.property("options").is_some() && !props.has("options");
    let takes_quantity = !props.has("min") && !props.has("max");
    Some(match props.record.name {
        _ if props.record.traits.shows == Shows::ValueAsText => return None,
        "menu" => (Wanted::Group, "a struct or an array"),
        _ if props.record.traits.shows == Shows::Typing => (Wanted::Text, "a ShortText"),
        "toggle" | "checkbox" => (Wanted::Switch, "a bool"),
        "time_field" | "date_field" => (Wanted::Number, "a Time or a Date"),
        "number_field" | "knob" | "number_pad" if takes_quantity => (Wanted::Number, "a number"),
        _ if takes_labels => (Wanted::Choice, "an enum"),
        _ => (Wanted::Value, "a number, an enum or a bool"),
    })
}
