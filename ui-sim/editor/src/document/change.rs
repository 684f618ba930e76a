//! Changes of properties.

use super::{
    Change, EditError, Place,
    draft::{Draft, Outcome, id_from},
};
use crate::source::{Path, Snippet};

/// Objects that mean nothing when they are empty.
const GROUPS: [&str; 3] = ["links", "with", "override"];

impl Draft<'_> {
    pub fn change(&mut self, place: Place, changes: Vec<Change>) -> Outcome {
        if changes.is_empty() {
            return Ok(None);
        }
        let named = self.name_in_template(&place)?;
        let object = named.as_ref().unwrap_or(&place).object();
        for change in changes {
            self.change_object(&place, &object, change)?;
        }
        Ok(named.map(|named| {
            match self.selection.iter_mut().find(|it| **it == place) {
                Some(selected) => *selected = named,
                None => self.selection = vec![named],
            }
            self.selection.clone()
        }))
    }

    pub(super) fn change_object(
        &mut self,
        place: &Place,
        object: &Path,
        change: Change,
    ) -> Result<(), EditError> {
        let (path, key) = (object.concat(change.path()), change.path().head(1));
        let is_whole =
            change.path() == &key && matches!(change, Change::Set(..) | Change::Remove(_));
        // An override replaces a whole key, so copy the inherited value before changing a part.
        if !is_whole
            && self.source.get(&object.concat(&key)).is_none()
            && let Some(value) = key.key().and_then(|it| self.parsed().inherited(place, it))
        {
            self.source
                .set(&object.concat(&key), Snippet::raw(value.text()))?;
        }
        match change {
            Change::Set(_, value) => self.source.set(&path, value)?,
            Change::Remove(_) => {
                self.source.remove(&path)?;
                self.prune(place, object, path.parent())?;
            }
            Change::Append(_, value) => {
                self.source.ensure_list(&path)?;
                self.source.insert(&path, usize::MAX, value)?;
            }
            Change::Raise(_) => {
                if let Some((item, index @ 1..)) = self.source.snippet(&path).zip(path.index()) {
                    self.source.take(&path)?;
                    self.source.insert(&path.parent(), index - 1, item)?;
                }
            }
            Change::Rekey(_, key)
                if self.source.get(&path.parent().join(key.as_str())).is_some() =>
            {
                return Err(EditError::Taken(key));
            }
            Change::Rekey(_, key) => self.source.rename_key(&path, &key)?,
        }
        Ok(())
    }

    /// Removes the groups that a removal has left empty, from `path` outwards.
    fn prune(&mut self, place: &Place, object: &Path, mut path: Path) -> Result<(), EditError> {
        // Keep an empty override: without it, the template's values would return.
        let hides_links =
            |path: &Path| path.key() == Some("links") && self.parsed().inherits(place);
        if hides_links(&path) {
            return Ok(());
        }
        let is_override = |path: &Path| path == object && matches!(place, Place::Inner { .. });
        while (is_override(&path) || path.key().is_some_and(|it| GROUPS.contains(&it)))
            && self
                .source
                .get(&path)
                .is_some_and(|it| self.source.text_of(it) == "{}")
        {
            self.source.remove(&path)?;
            path = path.parent();
        }
        Ok(())
    }

    /// An override by number would go to another element once the template is rearranged. So an
    /// element of a template in this file gets an id before its first override.
    pub(super) fn name_in_template(&mut self, place: &Place) -> Result<Option<Place>, EditError> {
        let Place::Inner { instance, key } = place else {
            return Ok(None);
        };
        let template = Path::of(&[
            "templates",
            self.node(instance)?.word("use").unwrap_or_default(),
        ]);
        let parsed = self.parsed();
        let definition = parsed
            .element_of(place)
            .and_then(|it| parsed.definition_of(it));
        let is_plain =
            |it: &Path| it.starts_with(&template) && self.source.get(&it.join("id")).is_none();
        match definition.filter(is_plain) {
            Some(path) if key.starts_with('#') && self.source.get(&place.object()).is_none() => {
                let (instance, key) = (instance.clone(), self.ensure_id(&path)?);
                Ok(Some(Place::Inner { instance, key }))
            }
            _ => Ok(None),
        }
    }

    /// The id of an element as it is written. One that has none is named after its type.
    pub(super) fn ensure_id(&mut self, path: &Path) -> Result<String, EditError> {
        let node = self.node(path)?;
        if let Some(id) = node.word("id") {
            return Ok(id.to_owned());
        }
        let stem = node.word("type").or(node.word("use")).unwrap_or("element");
        let id = self.ids_near(path).take(&id_from(stem));
        self.source.set(&path.join("id"), Snippet::string(&id))?;
        Ok(id)
    }
}
