//! The parameters of a template, or of one of the app's widgets.

use ui_build::table::{Kind, PARAMETER_TYPES};

use super::{
    document::ParsedFile,
    source::{Node, Source},
};

pub struct Parameter {
    pub name: String,
    pub kind: Kind,
    /// The default value, as JSON.
    pub default: Option<String>,
}

/// `section` is `templates` or `widgets`.
pub fn of(parsed: &ParsedFile, section: &str, name: &str) -> Vec<Parameter> {
    let definition = parsed
        .outline()
        .definitions(section)
        .find(|it| it.0 == name);
    let Some(source) = definition.and_then(|it| Source::parse(it.1).ok()) else {
        return Vec::new();
    };
    let declared = source.root().get("params");
    let parameter = |node: &Node| {
        let (name, word) = match declared?.is_list() {
            true => (node.as_str()?, None),
            false => (node.key(), node.word("type")),
        };
        Some(Parameter {
            name: name.to_owned(),
            kind: PARAMETER_TYPES
                .iter()
                .find(|it| Some(it.0) == word)
                .map_or(Kind::Any, |it| it.1),
            default: node.get("default").map(|it| source.text_of(it).to_owned()),
        })
    };
    declared
        .map_or(&[][..], Node::items)
        .iter()
        .filter_map(parameter)
        .collect()
}
