//! Renaming, which updates every reference to the name.

use std::collections::BTreeMap;

use ui_build::outline::Reference;

use super::{
    EditError, Place,
    draft::{Draft, Outcome},
};
use crate::source::{Path, Snippet, Source, Span};

impl Draft<'_> {
    pub fn rename(&mut self, place: &Place, name: &str) -> Outcome {
        match place {
            Place::Element(path) => self.rename_element(path, name).map(|()| None),
            Place::Entry(path) if path.index().is_some() => {
                self.rename_listed(path, name).map(|()| None)
            }
            Place::Entry(path) => self.rename_entry(path, name),
            Place::Inner { .. } => Err(EditError::FromTemplate),
        }
    }

    fn rename_element(&mut self, element: &Path, name: &str) -> Result<(), EditError> {
        let path = element.join("id");
        if name.is_empty() {
            return Ok(self.source.remove(&path)?);
        }
        if let Some(id) = self.source.get(&path) {
            let references = self.parsed().outline().references_to_id(&id.span());
            self.redirect(references, name)?;
        }
        Ok(self.source.set(&path, Snippet::name(name))?)
    }

    /// Renames an event or a language.
    fn rename_listed(&mut self, path: &Path, name: &str) -> Result<(), EditError> {
        let (section, old) = path
            .key_at(0)
            .zip(self.node(path)?.as_str())
            .ok_or(EditError::NoElement)?;
        let references = self.parsed().outline().references_to(section, old);
        self.redirect(references, name)?;
        Ok(self.source.set(path, Snippet::string(name))?)
    }

    fn rename_entry(&mut self, path: &Path, name: &str) -> Outcome {
        let map = path.parent();
        let (Some(section), Some(old)) = (map.key(), path.key()) else {
            return Err(EditError::NoElement);
        };
        let new = path.parent().join(name);
        if name.is_empty() {
            return Err(EditError::NoName);
        } else if name != old && self.source.get(&new).is_some() {
            return Err(EditError::Taken(name.to_owned()));
        }
        // A screen's functions and timers are known only inside it.
        let owner = self.node(&map.parent())?.span();
        let mut references = self.parsed().outline().references_to(section, old);
        references.retain(|it| owner.contains(&it.span.start));
        self.redirect(references, name)?;
        self.source.rename_key(path, name)?;
        Ok(matches!(section, "screens" | "templates").then(|| vec![Place::Entry(new)]))
    }

    fn redirect(&mut self, references: Vec<Reference>, name: &str) -> Result<(), EditError> {
        let mut renaming = Renaming::default();
        renaming.add(references, name);
        Ok(self.source.splice(renaming.pieces(&self.source))?)
    }
}

/// New names for parts of strings, by where the strings start.
#[derive(Default)]
pub struct Renaming(BTreeMap<usize, Vec<(Reference, String)>>);

impl Renaming {
    pub fn add(&mut self, references: impl IntoIterator<Item = Reference>, name: &str) {
        for reference in references {
            self.0
                .entry(reference.span.start)
                .or_default()
                .push((reference, name.to_owned()));
        }
    }

    /// A name that is put together from parameters is left alone, and the error tells the user.
    pub fn pieces(self, source: &Source) -> Vec<(Span, String)> {
        let piece = |(start, mut parts): (usize, Vec<(Reference, String)>)| {
            let node = source.get(&source.path_at(start))?;
            let is_key = start < node.span().start;
            let mut text = if is_key {
                node.key().to_owned()
            } else {
                node.as_str()?.replace("$$", "$")
            };
            parts.retain(|(it, _)| it.text == text);
            parts.sort_by_key(|(it, _)| std::cmp::Reverse(it.part.start));
            parts.dedup_by_key(|(it, _)| it.part.start);
            for (reference, name) in &parts {
                text.replace_range(reference.part.clone(), name);
            }
            let json = if is_key {
                Snippet::string(&text)
            } else {
                Snippet::name(&text)
            };
            Some((parts.first()?.0.span.clone(), json.json().to_owned()))
        };
        let inner = self
            .0
            .values()
            .flatten()
            .flat_map(|(it, name)| inside_string(source, it, name));
        let mut pieces: Vec<_> = inner.collect();
        let is_whole = |it: &(usize, _)| source.text()[it.0..].starts_with('"');
        pieces.extend(self.0.into_iter().filter(is_whole).filter_map(piece));
        pieces.sort_by_key(|it| it.0.start);
        pieces.dedup();
        pieces
    }
}

/// The pieces that rename what is a part of a string: a name in a script, or a `${text:name}`.
fn inside_string(source: &Source, reference: &Reference, name: &str) -> Vec<(Span, String)> {
    let (Reference { span, text, part }, written) =
        (reference, &source.text()[reference.span.clone()]);
    let marked = format!("text:{text}");
    let starts: Vec<_> = match written {
        _ if written == text => vec![0],
        _ if written == marked => vec![marked.len() - text.len()],
        _ if written == format!("'{text}'") => vec![1],
        _ => written
            .match_indices(&format!("${{{marked}}}"))
            .map(|(at, all)| at + all.len() - text.len() - 1)
            .collect(),
    };
    let json = Snippet::string(name);
    let escaped = &json.json()[1..json.json().len() - 1];
    let piece = |start| {
        (
            span.start + start + part.start..span.start + start + part.end,
            escaped.to_owned(),
        )
    };
    starts.into_iter().map(piece).collect()
}
