//! One version of a document's text, parsed and checked.

use std::{collections::HashMap, path::Path as FilePath};

use ui_build::{
    Host, Problem, Problems, ScreenFile,
    outline::{self, Element, Origin, Outline},
};
use ui_core::Size;
use ui_harness::Panel;

use super::Place;
use crate::source::{Node, Path, Source, SyntaxError};

/// The text that an empty file stands for, until the first edit writes it.
fn blank(panel: Panel) -> String {
    let theme = if panel.is_tft() {
        "  \"theme\": { \"font\": \"sans_16\" },\n"
    } else {
        ""
    };
    let main = r#""main": { "type": "panel", "layout": "column", "gap": 4, "padding": 8 }"#;
    let Size { width, height } = panel.size();
    format!(
        "{{\n  \"version\": 1,\n  \"size\": [{width}, {height}],\n{theme}  \"screens\": {{\n    {main}\n  }}\n}}\n"
    )
}

/// The number of elements above which a file counts as large.
const LARGE: usize = 200;

pub struct ParsedFile {
    source: Option<Source>,
    outline: Outline,
    file: Result<ScreenFile, Problems>,
    /// The place of each element of the outline.
    places: Vec<Option<Place>>,
    elements: HashMap<Place, usize>,
}

impl ParsedFile {
    pub(super) fn new(path: &FilePath, text: &str, host: &Host, panel: Panel) -> Self {
        let source = match Source::parse(text) {
            Err(SyntaxError::Blank) if text.trim().is_empty() => Source::parse(blank(panel)),
            Err(SyntaxError::Blank) => {
                Source::parse(format!("{}\n{}", text.trim_end(), blank(panel)))
            }
            other => other,
        };
        match source {
            Ok(source) => Self::of(path, source, host),
            Err(_) => {
                let (outline, file) = outline::read(path, text, host);
                Self {
                    source: None,
                    outline,
                    file,
                    places: Vec::new(),
                    elements: HashMap::new(),
                }
            }
        }
    }

    pub(super) fn of(path: &FilePath, source: Source, host: &Host) -> Self {
        let (outline, file) = outline::read(path, source.text(), host);
        let places = places(&source, &outline.elements);
        let numbered = places.iter().enumerate();
        let elements = numbered
            .filter_map(|(index, it)| Some((it.clone()?, index)))
            .collect();
        Self {
            source: Some(source),
            outline,
            file,
            places,
            elements,
        }
    }

    /// The JSON tree, or `None` if the text is not JSON.
    pub fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    pub fn file(&self) -> Result<&ScreenFile, &Problems> {
        self.file.as_ref()
    }

    /// The first panel of the file's `size`.
    pub fn fitting_panel(&self) -> Option<Panel> {
        let size = self.file().ok()?.size()?;
        Panel::ALL.iter().copied().find(|it| it.size() == size)
    }

    /// Whether parsing and checking the file take long enough to be felt.
    pub fn is_large(&self) -> bool {
        self.outline.elements.len() > LARGE
    }

    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.file
            .as_ref()
            .err()
            .into_iter()
            .flat_map(Problems::iter)
    }

    /// An error that `before` did not have, if the number of errors has grown.
    pub(super) fn new_error_since(&self, before: &Self) -> Option<&Problem> {
        let is_new = |it: &&Problem| before.errors().all(|old| old.message() != it.message());
        let new = self.errors().find(is_new).or(self.errors().last());
        new.filter(|_| self.errors().count() > before.errors().count())
    }

    pub fn node(&self, path: &Path) -> Option<&Node> {
        self.source()?.get(path)
    }

    pub fn has(&self, place: &Place) -> bool {
        match place {
            Place::Inner { .. } => self.elements.contains_key(place),
            _ => self.node(&place.object()).is_some(),
        }
    }

    pub fn place_of(&self, element: usize) -> Option<&Place> {
        self.places.get(element)?.as_ref()
    }

    /// An element of the outline, and then each of its ancestors.
    pub fn outwards(&self, element: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(element), |&it| self.outline.elements[it].parent)
    }

    /// Where the `type` of an element is written, which for an instance is in its template.
    pub fn definition_of(&self, element: usize) -> Option<Path> {
        let key = self.outline.elements[element].type_key.as_ref()?;
        Some(self.source()?.path_at(key.start).parent())
    }

    /// The elements of the outline that a place stands for: in a template, one for each instance.
    pub fn elements_of(&self, place: &Place) -> Vec<usize> {
        if let Some(&element) = self.elements.get(place) {
            return vec![element];
        }
        let node = self
            .node(&place.object())
            .filter(|_| matches!(place, Place::Element(_)));
        let Some(key) = node.and_then(|it| it.get("type")?.key_span()) else {
            return Vec::new();
        };
        let numbered = self.outline.elements.iter().enumerate();
        numbered
            .filter(|(_, it)| it.type_key.as_ref() == Some(&key))
            .map(|(index, _)| index)
            .collect()
    }

    pub fn element_of(&self, place: &Place) -> Option<usize> {
        self.elements_of(place).first().copied()
    }

    /// Whether the place is an instance or inside one, and so takes unset values from a template.
    pub fn inherits(&self, place: &Place) -> bool {
        match place {
            Place::Element(path) => self.node(path).is_some_and(|it| it.get("use").is_some()),
            other => matches!(other, Place::Inner { .. }),
        }
    }

    /// The value that a place has from a template.
    pub fn inherited(&self, place: &Place, key: &str) -> Option<Source> {
        let element = self.element_of(place).filter(|_| self.inherits(place))?;
        Source::parse(self.outline.value(element, key)?).ok()
    }

    /// The element that is written around a problem, or else the top level.
    pub fn place_at(&self, line: usize, column: usize) -> Place {
        let path_at = |source: &Source| {
            let start: usize = source
                .text()
                .split_inclusive('\n')
                .take(line - 1)
                .map(str::len)
                .sum();
            let (offset, _) = source.text()[start..].char_indices().nth(column - 1)?;
            Some(source.path_at(start + offset))
        };
        let mut path = self.source().and_then(path_at).unwrap_or_default();
        while !path.steps().is_empty() && !self.is_element(&path) {
            path = path.parent();
        }
        if path.steps().is_empty() {
            Place::file()
        } else {
            Place::Element(path)
        }
    }

    fn is_element(&self, path: &Path) -> bool {
        let is_in_tree =
            matches!(path.key_at(0), Some("screens" | "shared")) || path.key_at(2) == Some("body");
        is_in_tree && self.node(path).is_some_and(is_element)
    }
}

pub fn is_element(node: &Node) -> bool {
    node.get("type").or(node.get("use")).is_some()
}

fn places(source: &Source, elements: &[Element]) -> Vec<Option<Place>> {
    let mut places: Vec<Option<Place>> = Vec::with_capacity(elements.len());
    // For each element, its number among its siblings, and how many children it has so far.
    let (mut numbers, mut counts) = (Vec::new(), vec![0; elements.len()]);
    for (index, element) in elements.iter().enumerate() {
        numbers.push(element.parent.map_or(0, |parent| {
            counts[parent] += 1;
            counts[parent] - 1
        }));
        let place = match &element.origin {
            Origin::Written(span) => span
                .as_ref()
                .map(|it| Place::Element(source.path_at(it.start))),
            Origin::Template { used_at, name } => {
                let instance = source.path_at(used_at.start).parent();
                let root = Some(Place::Element(instance.clone()));
                let is_root = |it: &usize| places.get(*it) == Some(&root);
                let way = std::iter::successors(Some(index), |&it| elements[it].parent);
                let mut steps: Vec<_> = way
                    .take_while(|it| !is_root(it))
                    .map(|it| format!("#{}", numbers[it]))
                    .collect();
                steps.reverse();
                let numbered = steps.join(".");
                let is_in_use = source
                    .get(&instance.join("override").join(numbered.as_str()))
                    .is_some();
                let key = name.clone().filter(|_| !is_in_use).unwrap_or(numbered);
                Some(Place::Inner { instance, key })
            }
        };
        places.push(place);
    }
    places
}
