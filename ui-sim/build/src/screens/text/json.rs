use std::rc::Rc;

use super::{ScriptText, Span};

/// One use of a template, or the top level of the files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ScopeId(pub usize);

impl ScopeId {
    pub const TOP: Self = Self(0);
}

/// Where something was written, and how it came to be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct At {
    pub span: Span,
    /// Names in it mean what they mean there.
    pub scope: ScopeId,
    /// Where it has ended up, which for an argument is further in than its scope.
    pub trail: ScopeId,
}

#[derive(Clone, Debug)]
pub struct Json {
    pub at: At,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// The placeholder for a value that had an error, so that it causes no more.
    Unknown,
    Null,
    Flag(bool),
    Number(f64),
    String(Rc<str>),
    /// A string with `${text:…}` in it: one for each language.
    Translated(Rc<[String]>),
    /// A string with expressions in it: one phrase, or one for each language.
    Formatted(Rc<[Phrase]>),
    Array(Rc<[Json]>),
    Object(Rc<[Entry]>),
}

/// A text with the values of expressions in it.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// Each expression, after the text that comes before it.
    pub holes: Vec<(String, Rc<ScriptText>)>,
    pub end: String,
}

impl Phrase {
    pub fn plain(text: &str) -> Self {
        Self {
            holes: Vec::new(),
            end: text.to_owned(),
        }
    }

    pub fn push_hole(&mut self, expression: Rc<ScriptText>) {
        self.holes.push((std::mem::take(&mut self.end), expression));
    }

    pub fn append(&mut self, other: &Self) {
        for (text, expression) in &other.holes {
            self.end += text;
            self.push_hole(expression.clone());
        }
        self.end += &other.end;
    }

    /// Its length as it is written.
    pub fn bytes(&self) -> usize {
        let hole = |it: &(String, Rc<ScriptText>)| it.0.len() + it.1.text.len() + "${}".len();
        self.holes.iter().map(hole).sum::<usize>() + self.end.len()
    }
}

impl Value {
    /// The plainest value that these are: one phrase, or one for each language.
    pub fn of_phrases(mut phrases: Vec<Phrase>, is_translated: bool) -> Self {
        match phrases.as_mut_slice() {
            all if all.iter().any(|it| !it.holes.is_empty()) => Self::Formatted(phrases.into()),
            [only] if !is_translated => Self::String(only.end.as_str().into()),
            _ => Self::Translated(phrases.into_iter().map(|it| it.end).collect()),
        }
    }

    /// The inverse of that, for any kind of string.
    pub fn phrases(&self) -> Option<Vec<Phrase>> {
        match self {
            Self::String(text) => Some(vec![Phrase::plain(text)]),
            Self::Translated(texts) => Some(texts.iter().map(|it| Phrase::plain(it)).collect()),
            Self::Formatted(phrases) => Some(phrases.to_vec()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Rc<str>,
    /// Where the key is written.
    pub at: At,
    pub value: Json,
    /// Its `null` is that of a parameter, so it is not written, rather than written to drop a key.
    pub is_left_out: bool,
}

impl Json {
    pub fn with(&self, value: Value) -> Self {
        Self { at: self.at, value }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// Whether it is `{ "expr": … }`, or a text with `${…}` of an expression.
    pub fn is_expression(&self) -> bool {
        match &self.value {
            Value::Object(entries) => Entry::find(entries, "expr").is_some(),
            other => matches!(other, Value::Formatted(_)),
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.value {
            Value::String(text) => Some(text),
            _ => None,
        }
    }

    /// For "expected …, found …".
    pub fn describe(&self) -> String {
        const SHOWN: usize = 60;
        match &self.value {
            Value::Unknown | Value::Null => "null".into(),
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number) if number.abs() < 1e15 => number.to_string(),
            Value::Number(number) if number.is_infinite() => "a huge number".into(),
            Value::Number(number) => format!("{number:e}"),
            Value::String(text) => quoted_start(text, SHOWN),
            Value::Translated(_) => "a translated text".into(),
            Value::Formatted(_) => "a text with an expression in it".into(),
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".into(),
        }
    }
}

impl Entry {
    pub fn new(key: impl Into<Rc<str>>, at: At, value: Json) -> Self {
        Self {
            key: key.into(),
            at,
            value,
            is_left_out: false,
        }
    }

    /// The entry of this key, unless it is `null`, which is as if it were not written.
    pub fn find<'a>(entries: &'a [Self], key: &str) -> Option<&'a Self> {
        let entry = entries.iter().find(|it| &*it.key == key);
        entry.filter(|it| !it.value.is_null())
    }

    /// The key, as a string that was written where it is.
    pub fn key_json(&self) -> Json {
        Json {
            at: self.at,
            value: Value::String(self.key.clone()),
        }
    }
}

/// In quotes, with an ellipsis in place of all after `most` characters.
pub fn quoted_start(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{:?}", format!("{}…", &text[..end])),
        None => format!("{text:?}"),
    }
}
