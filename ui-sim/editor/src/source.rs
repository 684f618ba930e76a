//! JSON with comments, as a text and the places of its values.

mod path;
mod snippet;
mod splice;

use std::rc::Rc;

use jsonc_parser::{CollectOptions, ast, common::Ranged, parse_to_ast};
use ui_build::outline::OPTIONS;
pub use ui_build::outline::Span;

pub use self::{
    path::{Path, Step},
    snippet::Snippet,
};

/// A text that is valid JSON. Its edits leave all other bytes as they are.
#[derive(Clone)]
pub struct Source {
    text: String,
    /// The tree is shared, since each edit starts from a copy of the source.
    root: Rc<Node>,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// The key and its span, if the node is a member of an object.
    key: Option<(String, Span)>,
    span: Span,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    Object(Vec<Node>),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("without a value")]
    Blank,
    #[error("not valid JSON: {0}")]
    Invalid(String),
}

impl Source {
    pub fn parse(text: impl Into<String>) -> Result<Self, SyntaxError> {
        let text = text.into();
        let parsed = parse_to_ast(&text, &CollectOptions::default(), &OPTIONS);
        let parsed = parsed.map_err(|error| SyntaxError::Invalid(error.to_string()))?;
        let root = Node::new(None, parsed.value.ok_or(SyntaxError::Blank)?).into();
        Ok(Self { text, root })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    pub fn get(&self, path: &Path) -> Option<&Node> {
        self.root.at(path)
    }

    /// How a value is written, with the comments inside it.
    pub fn text_of(&self, node: &Node) -> &str {
        &self.text[node.span()]
    }

    /// The innermost value that has this byte in it or in its key.
    pub fn path_at(&self, offset: usize) -> Path {
        let (mut path, mut node) = (Path::default(), self.root());
        loop {
            let index = node.items().partition_point(|it| it.span.end <= offset);
            let Some(item) = node.items().get(index).filter(|it| it.start() <= offset) else {
                return path;
            };
            path.push(item.step(index));
            node = item;
        }
    }
}

impl Node {
    fn new(key: Option<(String, Span)>, value: ast::Value<'_>) -> Self {
        let span = value.start()..value.end();
        let member = |it: ast::ObjectProp<'_>| {
            let span = it.name.start()..it.name.end();
            Self::new(Some((it.name.into_string(), span)), it.value)
        };
        let value = match value {
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::BooleanLit(it) => Value::Flag(it.value),
            ast::Value::NumberLit(it) => Value::Number(it.value.parse().unwrap_or(f64::NAN)),
            ast::Value::StringLit(it) => Value::Text(it.value.into_owned()),
            ast::Value::Array(it) => Value::List(
                it.elements
                    .into_iter()
                    .map(|it| Self::new(None, it))
                    .collect(),
            ),
            ast::Value::Object(it) => {
                Value::Object(it.properties.into_iter().map(member).collect())
            }
        };
        Self { key, span, value }
    }

    /// The node's key, which is empty in a list.
    pub fn key(&self) -> &str {
        self.key.as_ref().map_or("", |it| &it.0)
    }

    pub fn key_span(&self) -> Option<Span> {
        self.key.as_ref().map(|it| it.1.clone())
    }

    pub fn span(&self) -> Span {
        self.span.clone()
    }

    /// Where the node starts, including its key.
    fn start(&self) -> usize {
        self.key.as_ref().map_or(self.span.start, |it| it.1.start)
    }

    /// The step from the node's container, in which it has this index.
    pub fn step(&self, index: usize) -> Step {
        (self.key.as_ref()).map_or(Step::Index(index), |it| Step::Key(it.0.clone()))
    }

    /// The items of a list, or the members of an object.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) | Value::Object(items) => items,
            _ => &[],
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub fn is_object(&self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.items()
            .iter()
            .find(|it| it.key.is_some() && it.key() == key)
    }

    pub fn at(&self, path: &Path) -> Option<&Self> {
        path.steps()
            .iter()
            .try_fold(self, |node, step| node.items().get(node.index_of(step)?))
    }

    fn index_of(&self, step: &Step) -> Option<usize> {
        match (step, &self.value) {
            (Step::Key(key), Value::Object(items)) => items.iter().position(|it| it.key() == key),
            (Step::Index(index), Value::List(items)) => (*index < items.len()).then_some(*index),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<f64> {
        match self.value {
            Value::Number(number) => Some(number),
            _ => None,
        }
    }

    /// The string that an object has for a key.
    pub fn word(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// Calls `visit` with the node and all its descendants.
    pub fn each<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.items().iter().for_each(|it| it.each(visit));
    }
}
