//! A JSON value that is to be inserted into a text.

use std::fmt;

/// JSON, with `\n` between its lines and no indentation but its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snippet {
    /// Whole lines of comments.
    pub(super) above: String,
    pub(super) json: String,
    /// Comments at the end of its last line.
    pub(super) beside: String,
}

impl Snippet {
    /// A snippet of text that is already JSON.
    pub fn raw(json: impl fmt::Display) -> Self {
        Self {
            json: json.to_string(),
            ..Self::default()
        }
    }

    pub fn string(text: &str) -> Self {
        Self::raw(serde_json::Value::from(text))
    }

    /// A string with its dollar signs escaped.
    pub fn name(name: &str) -> Self {
        Self::string(&name.replace('$', "$$"))
    }

    pub fn color([red, green, blue]: [u8; 3]) -> Self {
        Self::string(&format!("#{red:02x}{green:02x}{blue:02x}"))
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let items: Vec<_> = items.into_iter().map(|it| it.json).collect();
        Self::raw(format_args!("[{}]", items.join(", ")))
    }

    pub fn object<'a>(members: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let members: Vec<_> = members
            .into_iter()
            .map(|(key, it)| it.keyed(key).json)
            .collect();
        match members.is_empty() {
            true => Self::raw("{}"),
            false => Self::raw(format_args!("{{ {} }}", members.join(", "))),
        }
    }

    /// The snippet as a member of an object.
    pub(super) fn keyed(self, key: &str) -> Self {
        Self {
            json: format!("{}: {}", Self::string(key).json, self.json),
            ..self
        }
    }

    pub fn json(&self) -> &str {
        &self.json
    }

    /// The snippet as an item of a list with one item on each line.
    pub fn to_line(&self) -> String {
        let line = format!("{}{}, {}", self.above, self.json, self.beside);
        format!("{}\n", line.trim_end())
    }
}
