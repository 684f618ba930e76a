//! Copy, paste and duplicate. The clipboard holds elements as they are written in a file.

use super::{
    Document, EditError, InsertionPoint, ParsedFile, Place,
    draft::{Draft, Outcome, ids_inside, outermost},
    parsed::is_element,
    rename::Renaming,
};
use crate::source::{Path, Snippet, Source};

/// How far a duplicate with an `x` or a `y` is from its original.
const DUPLICATE_OFFSET: f64 = 8.0;

/// The `model` of a file that gets a menu before it has named one.
const FIRST_MODEL: &str = "crate::Settings";

impl Document {
    pub fn copy(&self, places: &[Place]) -> Result<String, EditError> {
        let source = self.parsed.source().ok_or(EditError::Unreadable)?;
        let paths = outermost(source, places)?;
        Ok(paths
            .iter()
            .filter_map(|it| source.snippet(it))
            .map(|it| it.to_line())
            .collect())
    }

    /// The file's definitions around one screen, `only`, which has these elements.
    pub fn scratch(&self, elements: &str) -> Result<ParsedFile, EditError> {
        let mut source = self.parsed.source().ok_or(EditError::Unreadable)?.clone();
        let screens =
            format!("{{ \"only\": {{ \"type\": \"panel\", \"children\": [\n{elements}\n] }} }}");
        source.set(&Path::of(&["screens"]), Snippet::raw(screens))?;
        ["shared", "start", "size"]
            .into_iter()
            .try_for_each(|it| source.remove(&Path::of(&[it])))?;
        Ok(ParsedFile::of(&self.path, source, &self.host))
    }
}

impl Draft<'_> {
    pub fn paste(&mut self, slot: &InsertionPoint, text: &str) -> Outcome {
        let first = self.open(slot)?;
        let elements = self.with_fresh_ids(text, &first)?;
        let paths = self.put(&first, elements)?;
        let is_menu = |it: &Path| {
            self.source
                .get(it)
                .is_some_and(|it| it.word("type") == Some("menu"))
        };
        if paths.iter().any(is_menu) && self.source.root().get("model").is_none() {
            self.source
                .set(&Path::of(&["model"]), Snippet::string(FIRST_MODEL))?;
        }
        Ok(Some(paths.into_iter().map(Place::Element).collect()))
    }

    pub fn duplicate(&mut self, places: &[Place]) -> Outcome {
        if let [Place::Entry(path)] = places {
            return self.duplicate_entry(path);
        }
        let last = outermost(&self.source, places)?
            .pop()
            .filter(|it| it.index().is_some());
        let copies = self.paste(
            &InsertionPoint::After(last.ok_or(EditError::Root)?),
            &self.document.copy(places)?,
        )?;
        for path in copies
            .iter()
            .flatten()
            .flat_map(|it| ["x", "y"].map(|key| it.object().join(key)))
        {
            if let Some(offset) = self.source.get(&path).and_then(|it| it.as_number()) {
                self.source
                    .set(&path, Snippet::raw(offset + DUPLICATE_OFFSET))?;
            }
        }
        Ok(copies)
    }

    /// Duplicates a screen or a template. Its ids are local to it, so they stay.
    fn duplicate_entry(&mut self, path: &Path) -> Outcome {
        let (section, name) = path
            .key_at(0)
            .zip(path.key_at(1))
            .ok_or(EditError::NoElement)?;
        let copy = Path::of(&[section, &self.free_name(section, name)]);
        let original = self.source.snippet(path).ok_or(EditError::NoElement)?;
        self.source.set(&copy, Snippet::raw(original.json()))?;
        Ok(Some(vec![Place::Entry(copy)]))
    }

    /// Parse the elements alone, to find which of their names refer to one another.
    pub(super) fn with_fresh_ids(
        &self,
        text: &str,
        target: &Path,
    ) -> Result<Vec<Snippet>, EditError> {
        let text = text.replace("\r\n", "\n");
        let alone = Source::parse(format!("[{text}\n]")).map_err(|_| EditError::NoElements)?;
        let count = alone.root().items().len();
        if count == 0 || !alone.root().items().iter().all(is_element) {
            return Err(EditError::NoElements);
        }
        let scratch = self.document.scratch(&text)?;
        let mut source = scratch.source().ok_or(EditError::NoElements)?.clone();
        let list = Path::of(&["screens", "only", "children"]);
        let ids = ids_inside(source.get(&list).ok_or(EditError::NoElements)?);
        let mut names = self.ids_near(target);
        // Reserve the ids that are still free first, so that they need no new name.
        let clashing: Vec<_> = ids
            .into_iter()
            .filter(|it| it.as_str().is_some_and(|it| !names.0.insert(it.to_owned())))
            .collect();
        let (mut renaming, mut pieces) = (Renaming::default(), Vec::new());
        for id in clashing {
            let name = names.take(id.as_str().unwrap_or_default());
            renaming.add(
                scratch.outline().references_to_id(&id.span()),
                &name.replace("$$", "$"),
            );
            pieces.push((id.span(), Snippet::string(&name).json().to_owned()));
        }
        pieces.extend(renaming.pieces(&source));
        source.splice(pieces)?;
        Ok((0..count)
            .filter_map(|it| source.snippet(&list.join(it)))
            .collect())
    }
}
