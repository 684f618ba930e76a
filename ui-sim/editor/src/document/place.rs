//! The things in a document that can be selected.

use crate::source::Path;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    /// The top level, or one entry of a section: a screen, a template, a style.
    Entry(Path),
    /// An element that is written here, which may be an instance.
    Element(Path),
    /// An element that an instance has from its template, by its key in `override`.
    Inner { instance: Path, key: String },
}

impl Place {
    pub fn file() -> Self {
        Self::Entry(Path::default())
    }

    pub fn screen(name: &str) -> Self {
        Self::Entry(Path::of(&["screens", name]))
    }

    /// The path of the place's JSON object. An inner element may not have one yet.
    pub fn object(&self) -> Path {
        match self {
            Self::Entry(path) | Self::Element(path) => path.clone(),
            Self::Inner { instance, key } => instance.join("override").join(key.as_str()),
        }
    }

    /// The screen or the template that contains the place, or `shared`.
    pub fn tree(&self) -> Path {
        let (Self::Entry(path) | Self::Element(path) | Self::Inner { instance: path, .. }) = self;
        tree_of(path)
    }

    pub fn screen_name(&self) -> Option<String> {
        let tree = self.tree();
        tree.key_at(1)
            .filter(|_| tree.key_at(0) == Some("screens"))
            .map(String::from)
    }

    pub fn is_in_template(&self) -> bool {
        is_in_template(&self.tree())
    }
}

pub fn tree_of(path: &Path) -> Path {
    path.head(if is_shared(path) { 1 } else { 2 })
}

pub fn is_shared(path: &Path) -> bool {
    path.key_at(0) == Some("shared")
}

pub fn is_in_template(path: &Path) -> bool {
    path.key_at(0) == Some("templates")
}
