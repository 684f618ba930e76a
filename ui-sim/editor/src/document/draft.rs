//! A working copy of the text, which an edit changes step by step.

use std::collections::HashSet;

use super::{
    Document, Edit, EditError, ParsedFile, Place,
    parsed::is_element,
    place::{is_shared, tree_of},
};
use crate::source::{Node, Path, Source};

/// The selection after the edit, if the edit changes it.
pub type Outcome = Result<Option<Vec<Place>>, EditError>;

pub struct Draft<'a> {
    pub source: Source,
    /// The document as it was before the edit.
    pub document: &'a Document,
    /// The selection, with the elements that have got a name under that.
    pub selection: Vec<Place>,
}

impl<'a> Draft<'a> {
    pub fn new(document: &'a Document) -> Result<Self, EditError> {
        let source = document
            .parsed
            .source()
            .ok_or(EditError::Unreadable)?
            .clone();
        Ok(Self {
            source,
            document,
            selection: document.selection.clone(),
        })
    }

    pub fn into_source(self) -> Source {
        self.source
    }

    pub fn apply(&mut self, edit: Edit) -> Outcome {
        match edit {
            Edit::Change(place, changes) => self.change(place, changes),
            Edit::Rename(place, name) => self.rename(&place, &name),
            Edit::Paste(slot, text) => self.paste(&slot, &text),
            Edit::Duplicate(places) => self.duplicate(&places),
            Edit::Move(places, slot) => self.move_to(&places, &slot),
            Edit::Delete(places) => self.delete(&places),
            Edit::Link(from, side, to) => self.link(&from, side, to.as_ref()),
            Edit::Prefab(places, name) => self.make_prefab(&places, &name),
            Edit::AddScreen => self.add_screen(),
            Edit::AddText(name) => self
                .add_text(&name, &name.replace('$', "$$"))
                .map(|()| None),
            Edit::MakeTranslatable(place, key, text) => self.make_translatable(place, key, &text),
            Edit::Many(edits) => edits
                .into_iter()
                .try_fold(None, |last, it| Ok(self.apply(it)?.or(last))),
        }
    }

    pub fn parsed(&self) -> &'a ParsedFile {
        &self.document.parsed
    }

    pub fn node(&self, path: &Path) -> Result<&Node, EditError> {
        self.source.get(path).ok_or(EditError::NoElement)
    }

    /// The ids that a new element at `path` must not use.
    pub fn ids_near(&self, path: &Path) -> Names {
        let trees = match is_shared(path) {
            true => vec![Path::of(&["screens"]), tree_of(path)],
            false => vec![Path::of(&["shared"]), tree_of(path)],
        };
        let ids = trees
            .iter()
            .filter_map(|it| self.source.get(it))
            .flat_map(ids_inside);
        Names(ids.filter_map(Node::as_str).map(String::from).collect())
    }
}

/// The values of the `id`s of a node and the elements inside it.
pub fn ids_inside(node: &Node) -> Vec<&Node> {
    let mut ids = Vec::new();
    node.each(&mut |it| ids.extend(it.get("id").filter(|_| is_element(it))));
    ids
}

/// The paths of elements in the order of the text, without those that are inside another.
pub fn outermost(source: &Source, places: &[Place]) -> Result<Vec<Path>, EditError> {
    let mut paths = Vec::new();
    for place in places {
        match place {
            Place::Element(path) => paths.push((
                source.get(path).ok_or(EditError::NoElement)?.span().start,
                path,
            )),
            Place::Inner { .. } => return Err(EditError::FromTemplate),
            Place::Entry(_) => return Err(EditError::NoElement),
        }
    }
    paths.sort();
    paths.dedup_by(|(_, later), (_, earlier)| later.starts_with(earlier));
    let paths: Vec<_> = paths.into_iter().map(|(_, it)| it.clone()).collect();
    if paths.is_empty() {
        Err(EditError::NoElement)
    } else {
        Ok(paths)
    }
}

/// A name as an id, without the characters that mean something else in one.
pub fn id_from(name: &str) -> String {
    name.replace(['.', '#', '$'], "_")
}

/// Names that are in use.
pub struct Names(pub HashSet<String>);

impl Names {
    /// The name itself if it is free, or else with the next number that is.
    pub fn take(&mut self, name: &str) -> String {
        let stem = name
            .rsplit_once('_')
            .filter(|(_, end)| end.parse::<u32>().is_ok());
        let stem = stem.map_or(name, |(stem, _)| stem);
        let (mut fresh, mut number) = (name.to_owned(), 1);
        while !self.0.insert(fresh.clone()) {
            number += 1;
            fresh = format!("{stem}_{number}");
        }
        fresh
    }
}
