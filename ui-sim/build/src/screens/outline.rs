//! How a file was understood, for the editor: where each element is written, and what each name
//! in it means. As much as could be read is there after an error too.
#![allow(missing_docs, reason = "it is no part of the API")]

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

use ui_core::Id;

use super::plan::Node;
use super::read::{self, Props};
use super::scope::{ANONYMOUS, Scopes};
use super::table::Record;
use super::text::{At, Entry, FileId, Json, ScopeId, Sources, Value};
use super::{Host, Problems, ScreenFile};
pub use super::{
    limits::FILE_BYTES,
    text::{OPTIONS, read_bytes},
};

/// Bytes of the text that was given, counted after its byte-order mark.
pub type Span = Range<usize>;

/// Reads `text` as [`ScreenFile::from_text`] does.
pub fn read(path: &Path, text: &str, host: &Host) -> (Outline, Result<ScreenFile, Problems>) {
    let mut outline = Outline::default();
    let plan = read::read(path, Some(text), host, <_>::default(), Some(&mut outline));
    (outline, plan.map(|plan| ScreenFile(plan.into())))
}

#[derive(Default)]
pub struct Outline {
    /// Each after its parent, and before its next sibling.
    pub elements: Vec<Element>,
    index: Index,
    sources: Sources,
}

pub struct Element {
    pub parent: Option<usize>,
    /// Its id in a `Ui` that plays the file.
    pub id: Id,
    /// The element's name within its screen.
    pub name: Option<String>,
    pub origin: Origin,
    /// The key `type`, which for an instance is in the template.
    pub type_key: Option<Span>,
    pub is_focusable: bool,
    /// The element's own links: a key of `links`, and an index into the elements.
    pub links: Vec<(&'static str, usize)>,
    props: Option<Props>,
}

pub enum Origin {
    /// It is written outside any template: in this object, if that is in the opened file.
    Written(Option<Span>),
    /// It comes from a template, in which it may have a name.
    Template {
        /// The value of the outermost `use`.
        used_at: Span,
        name: Option<String>,
    },
}

/// A string or a key that names something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub span: Span,
    /// The reference's text, with parameters filled in.
    pub text: String,
    /// The part of the text that is the name asked about.
    pub part: Range<usize>,
}

/// The names and references that the reader records as it goes.
#[derive(Default)]
pub(super) struct Index {
    /// How many trees have been read. The ids of each are its own.
    pub tree: usize,
    /// The first tree is the shared one.
    pub has_shared: bool,
    ids: Vec<Naming>,
    mentions: Vec<Mention>,
    uses: Vec<(&'static str, Json)>,
    links: Vec<(usize, &'static str, usize)>,
    definitions: Vec<(&'static str, Entry)>,
}

struct Naming {
    tree: usize,
    node: usize,
    at: At,
    whole: String,
}

struct Mention {
    tree: usize,
    name: Json,
    /// Goes before the name to make it whole.
    prefix: String,
}

impl Index {
    pub fn id(&mut self, node: usize, whole: &str, at: At) {
        let (tree, whole) = (self.tree, whole.to_owned());
        self.ids.push(Naming {
            tree,
            node,
            at,
            whole,
        });
    }

    pub fn mention(&mut self, name: &Json, prefix: &str) {
        let (tree, name, prefix) = (self.tree, name.clone(), prefix.to_owned());
        self.mentions.push(Mention { tree, name, prefix });
    }

    /// Notes a name of something in `section`, at the top level.
    pub fn used(&mut self, section: &'static str, name: &Json) {
        self.uses.push((section, name.clone()));
    }

    pub fn declared(&mut self, section: &'static str, entry: &Entry) {
        self.definitions.push((section, entry.clone()));
    }

    pub fn link(&mut self, from: usize, direction: &'static str, to: usize) {
        self.links.push((from, direction, to));
    }
}

fn local(at: At) -> Option<Span> {
    (at.span.file == FileId::MAIN).then_some(at.span.start..at.span.end)
}

impl Element {
    fn new(node: &Node, scopes: &Scopes) -> Self {
        let outermost = scopes.outwards(node.at.scope).last();
        let origin = match outermost.and_then(|it| local(it.used_at?)) {
            Some(used_at) => Origin::Template {
                used_at,
                name: None,
            },
            None => Origin::Written(local(node.at).filter(|_| node.at.scope == ScopeId::TOP)),
        };
        let typed = node
            .props
            .as_ref()
            .and_then(|it| it.entries().find(|it| it.0.name == "type"));
        Self {
            parent: node.parent,
            id: node.id.value,
            name: None,
            origin,
            type_key: typed.and_then(|(_, entry)| local(entry.at)),
            is_focusable: node.is_focusable(),
            links: Vec::new(),
            props: node.props.clone(),
        }
    }

    pub fn record(&self) -> Option<&'static Record> {
        Some(self.props.as_ref()?.record)
    }

    /// Its `type`.
    pub fn widget(&self) -> Option<&str> {
        self.props.as_ref()?.json("type")?.as_str()
    }
}

impl Outline {
    pub(super) fn new(index: Index, nodes: &[Node], scopes: &Scopes, sources: Sources) -> Self {
        let mut elements: Vec<_> = nodes.iter().map(|it| Element::new(it, scopes)).collect();
        // Later nodes were those of templates that no screen uses.
        for naming in index.ids.iter().filter(|it| it.node < nodes.len()) {
            let element = &mut elements[naming.node];
            if element.name.is_none() && !naming.whole.starts_with(ANONYMOUS) {
                element.name = Some(naming.whole.clone());
            }
            if let Origin::Template {
                name: name @ None, ..
            } = &mut element.origin
                && let Some(scope) = scopes.outwards(nodes[naming.node].at.scope).last()
            {
                *name = naming.whole.strip_prefix(&scope.prefix).map(String::from);
            }
        }
        for &(from, direction, to) in index.links.iter().filter(|it| it.0 < nodes.len()) {
            elements[from].links.push((direction, to));
        }
        Self {
            elements,
            index,
            sources,
        }
    }

    /// The links, actions and overrides that name the element whose `id` has its value at `span`,
    /// or something inside it, if it is an instance.
    pub fn references_to_id(&self, span: &Span) -> Vec<Reference> {
        let namings = self
            .index
            .ids
            .iter()
            .filter(|it| local(it.at).as_ref() == Some(span));
        let mut found = Vec::new();
        for Naming { tree, whole, .. } in namings {
            let is_shared = self.index.has_shared && *tree == 0;
            let own = whole.rsplit('.').next().unwrap_or_default();
            let own = own.strip_prefix(ANONYMOUS).unwrap_or(own);
            let reference = |mention: &Mention| {
                let (text, name) = (mention.name.as_str()?, whole.strip_prefix(&mention.prefix)?);
                let rest = text.strip_prefix(name)?;
                let part = name.len().checked_sub(own.len())?..name.len();
                let span =
                    local(mention.name.at).filter(|_| rest.is_empty() || rest.starts_with('.'))?;
                Some(Reference {
                    span,
                    text: text.to_owned(),
                    part,
                })
            };
            let near = self
                .index
                .mentions
                .iter()
                .filter(|it| is_shared || it.tree == *tree);
            found.extend(near.filter_map(reference));
        }
        in_order(found)
    }

    /// The strings that name an entry of `section`, which is a key of the top level.
    pub fn references_to(&self, section: &str, name: &str) -> Vec<Reference> {
        let uses = self.index.uses.iter();
        let uses = uses.filter(|(within, it)| *within == section && it.as_str() == Some(name));
        let reference = |span| Reference {
            span,
            text: name.to_owned(),
            part: 0..name.len(),
        };
        in_order(
            uses.filter_map(|(_, it)| local(it.at))
                .map(reference)
                .collect(),
        )
    }

    /// The names in a section, of this file and those that it includes, each with its JSON.
    pub fn definitions(&self, section: &str) -> impl Iterator<Item = (&str, &str)> {
        let entries = self
            .index
            .definitions
            .iter()
            .filter(move |it| it.0 == section);
        entries.map(|(_, entry)| (&*entry.key, self.source_of(&entry.value)))
    }

    fn source_of(&self, json: &Json) -> &str {
        let span = json.at.span;
        &self.sources.text(span.file)[span.start..span.end]
    }

    /// The value that a key of an element has come to, as JSON that means the same in an override.
    pub fn value(&self, element: usize, key: &str) -> Option<String> {
        let mut text = String::new();
        self.write(
            self.elements[element]
                .props
                .as_ref()?
                .entries()
                .find(|it| it.0.name == key)
                .map(|it| &it.1.value)?,
            &mut text,
        );
        Some(text)
    }

    fn write(&self, json: &Json, text: &mut String) {
        let mut separator = "";
        let mut separate =
            |text: &mut String| text.push_str(std::mem::replace(&mut separator, ", "));
        match &json.value {
            Value::String(string) => {
                text.push_str(&self.quoted(&string.replace('$', "$$"), json.at))
            }
            Value::Translated(_) | Value::Formatted(_) => text.push_str(self.source_of(json)),
            Value::Array(items) => {
                text.push('[');
                for item in items.iter() {
                    separate(text);
                    self.write(item, text);
                }
                text.push(']');
            }
            Value::Object(entries) => {
                text.push_str("{ ");
                for entry in entries.iter() {
                    separate(text);
                    write!(text, "{}: ", self.quoted(&entry.key, entry.at)).ok();
                    self.write(&entry.value, text);
                }
                text.push_str(" }");
            }
            _ => text.push_str(&json.describe()),
        }
    }

    /// A name of an element is made whole, since it is to be read outside its template.
    fn quoted(&self, string: &str, at: At) -> String {
        let mention = self.index.mentions.iter().find(|it| it.name.at == at);
        let prefix = mention
            .map(|it| it.prefix.as_str())
            .filter(|it| !it.starts_with(ANONYMOUS));
        serde_json::Value::from(format!("{}{string}", prefix.unwrap_or_default())).to_string()
    }
}

fn in_order(mut references: Vec<Reference>) -> Vec<Reference> {
    references.sort_by_key(|it| (it.span.start, it.part.start));
    references.dedup();
    references
}
