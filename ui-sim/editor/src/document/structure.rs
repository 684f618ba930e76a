//! Adding, moving and deleting elements and screens.

use ui_build::{outline::Reference, table::ACTION};

use super::{
    Document, Edit, EditError, InsertionPoint, Place,
    draft::{Draft, Names, Outcome, ids_inside, outermost},
    place::{is_in_template, is_shared, tree_of},
};
use crate::source::{Node, Path, Snippet};
use ui_build::table::Traits;

/// The keys that position an element in a parent without a layout.
pub const POSITION: [&str; 3] = ["x", "y", "anchor"];

pub fn has_flow(element: &Node) -> bool {
    Traits::named(element.word("type"))
        .order(element.word("layout"), false)
        .is_some()
}

impl Document {
    /// Whether an edit also deletes links, actions or overrides elsewhere.
    pub fn drops_references(&self, edit: &Edit) -> bool {
        let dependents = Draft::new(self).and_then(|draft| match edit {
            Edit::Delete(places) => Ok(draft.deletions(places)?.1),
            Edit::Move(places, slot) => Ok(draft.severed(&outermost(&draft.source, places)?, slot)),
            _ => Ok(Vec::new()),
        });
        dependents.is_ok_and(|it| !it.is_empty())
    }
}

impl Draft<'_> {
    /// The path that an element will have in a slot. Its list is made if there is none.
    pub(super) fn open(&mut self, slot: &InsertionPoint) -> Result<Path, EditError> {
        let path = slot.path();
        let node = self.node(path)?;
        match (slot, path.index()) {
            (InsertionPoint::Before(_), Some(_)) => Ok(path.clone()),
            (InsertionPoint::After(_), Some(index)) => Ok(path.parent().join(index + 1)),
            _ if node.get("use").is_some() && node.get("children").is_none() => {
                Err(EditError::IntoInstance)
            }
            _ => {
                let list = path.join("children");
                self.source.ensure_list(&list)?;
                Ok(list.join(self.node(&list)?.items().len()))
            }
        }
    }

    /// Inserts elements, and returns their paths.
    pub(super) fn put(
        &mut self,
        first: &Path,
        elements: Vec<Snippet>,
    ) -> Result<Vec<Path>, EditError> {
        let (list, mut paths) = (first.parent(), Vec::new());
        for (index, element) in (first.index().unwrap_or(0)..).zip(elements) {
            self.source.insert(&list, index, element)?;
            paths.push(list.join(index));
        }
        Ok(paths)
    }

    pub fn move_to(&mut self, places: &[Place], slot: &InsertionPoint) -> Outcome {
        let paths = outermost(&self.source, places)?;
        if paths.iter().any(|it| it.index().is_none()) {
            return Err(EditError::Root);
        }
        self.remove_all(self.severed(&paths, slot))?;
        let mut target = self.open(slot)?;
        if paths.iter().any(|it| target.parent().starts_with(it)) {
            return Err(EditError::IntoItself);
        }
        // Skip a move to the same place: reinserting could change the element's formatting.
        if let [only] = paths.as_slice()
            && only.parent() == target.parent()
            && only
                .index()
                .is_some_and(|it| [Some(it), Some(it + 1)].contains(&target.index()))
        {
            return Ok(Some(places.to_vec()));
        }
        if has_flow(self.node(&target.parent().parent())?) {
            for path in paths.iter().filter(|it| it.parent() != target.parent()) {
                POSITION
                    .into_iter()
                    .try_for_each(|it| self.source.remove(&path.join(it)))?;
            }
        }
        let elements = paths
            .iter()
            .map(|it| self.source.snippet(it).ok_or(EditError::NoElement));
        let mut elements: Vec<_> = elements.collect::<Result<_, _>>()?;
        for path in paths.iter().rev() {
            self.source.take(path)?;
            target.follow_removal(path);
        }
        if paths.iter().any(|it| tree_of(it) != tree_of(&target)) {
            let text: String = elements.iter().map(Snippet::to_line).collect();
            elements = self.with_fresh_ids(&text, &target)?;
        }
        Ok(Some(
            self.put(&target, elements)?
                .into_iter()
                .map(Place::Element)
                .collect(),
        ))
    }

    /// The links and actions that a move would leave in another screen than the element which they name.
    fn severed(&self, moved: &[Path], slot: &InsertionPoint) -> Vec<Path> {
        let tree_after = |path: &Path| {
            tree_of(if moved.iter().any(|it| path.starts_with(it)) {
                slot.path()
            } else {
                path
            })
        };
        let trees = moved
            .iter()
            .map(tree_of)
            .filter(|it| *it != tree_of(slot.path()));
        let ids = trees
            .filter_map(|it| self.source.get(&it))
            .flat_map(ids_inside);
        let mut severed = Vec::new();
        for id in ids {
            let named = tree_after(&self.source.path_at(id.span().start));
            let references = self.parsed().outline().references_to_id(&id.span());
            let is_cut_off =
                |it: &Path| tree_after(it) != named && !is_in_template(&tree_after(it));
            let dependents = references.iter().filter_map(|it| self.dependent_of(it));
            severed.extend(
                dependents
                    .filter(|it| !is_shared(&named) && !is_in_template(&named) && is_cut_off(it)),
            );
        }
        severed
    }

    pub fn delete(&mut self, places: &[Place]) -> Outcome {
        let (deletions, dependents) = self.deletions(places)?;
        let list = deletions.first().map(Path::parent);
        let parent = list.filter(|it| it.key() == Some("children"));
        let parent = parent.map(|it| Place::Element(it.parent()));
        self.remove_all([deletions, dependents].concat())?;
        Ok(Some(parent.into_iter().collect()))
    }

    /// The paths to delete, and the links, actions and overrides elsewhere that go with them.
    fn deletions(&self, places: &[Place]) -> Result<(Vec<Path>, Vec<Path>), EditError> {
        let outline = self.parsed().outline();
        let (mut deletions, mut references) = (Vec::new(), Vec::new());
        if let [Place::Entry(path)] = places {
            let name = path.key_at(1).ok_or(EditError::NoElement)?;
            references = outline.references_to("screens", name);
            references.retain(|_| path.key_at(0) == Some("screens"));
            deletions.push(path.clone());
        } else {
            for path in outermost(&self.source, places)? {
                if path.index().is_none() && path != Path::of(&["shared"]) {
                    return Err(EditError::Root);
                }
                let ids = ids_inside(self.node(&path)?);
                references.extend(
                    ids.into_iter()
                        .flat_map(|it| outline.references_to_id(&it.span())),
                );
                deletions.push(path);
            }
        }
        let tree = deletions.first().map(tree_of);
        // Other instances of the template may still need this reference.
        let is_own = |it: &Path| !is_in_template(it) || Some(tree_of(it)) == tree;
        let dependents = references
            .iter()
            .filter_map(|it| self.dependent_of(it))
            .filter(|it| is_own(it) && !deletions.iter().any(|outer| it.starts_with(outer)))
            .collect();
        Ok((deletions, dependents))
    }

    /// The link, action or override to delete along with a reference. An argument has none, and nor has a script.
    fn dependent_of(&self, reference: &Reference) -> Option<Path> {
        let path = self.source.path_at(reference.span.start);
        let (parent, key) = (path.parent(), path.key()?);
        let is_alone = self.source.get(&parent)?.items().len() == 1;
        match parent.key() {
            Some("with") => None,
            _ if key == "run" || !self.source.text()[reference.span.clone()].starts_with('"') => {
                None
            }
            Some("set") if is_alone => Some(parent.parent()),
            Some("links" | "override") if is_alone => Some(parent),
            Some("links" | "override" | "set") => Some(path),
            _ if ACTION.property(key).is_some() => Some(parent),
            _ => (path == Path::of(&["start"])).then_some(path),
        }
    }

    /// Removes paths from the last to the first, so that the earlier ones stay valid.
    fn remove_all(&mut self, mut paths: Vec<Path>) -> Result<(), EditError> {
        paths.sort_by_cached_key(|it| self.source.get(it).map(|it| it.span().start));
        paths.dedup_by(|later, earlier| later.starts_with(earlier));
        for path in paths.iter().rev() {
            self.source.remove(path)?;
            let parent = path.parent();
            let is_empty = self
                .source
                .get(&parent)
                .is_some_and(|it| self.source.text_of(it).len() == 2);
            // An empty `on_back` would keep Back from leaving.
            if is_empty
                && parent
                    .key()
                    .is_some_and(|it| it.starts_with("on_") || it == "links")
            {
                self.source.remove(&parent)?;
            }
        }
        Ok(())
    }

    /// A free name for a new entry of a section.
    pub(super) fn free_name(&self, section: &str, wanted: &str) -> String {
        let entries = self.source.root().get(section).map_or(&[][..], Node::items);
        Names(entries.iter().map(|it| it.key().to_owned()).collect()).take(wanted)
    }

    pub fn add_screen(&mut self) -> Outcome {
        let name = self.free_name("screens", "screen");
        let root =
            Snippet::raw(r#"{ "type": "panel", "layout": "column", "gap": 4, "padding": 8 }"#);
        self.source.set(&Path::of(&["screens", &name]), root)?;
        Ok(Some(vec![Place::screen(&name)]))
    }
}
