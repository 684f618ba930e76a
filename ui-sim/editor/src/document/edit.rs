//! The edits that a document accepts.

use super::{Place, Side};
use crate::source::{Path, Snippet, SyntaxError};

#[derive(Clone, Debug)]
pub enum Edit {
    Change(Place, Vec<Change>),
    /// Renames an id or an entry, and updates every reference to it.
    Rename(Place, String),
    /// Inserts elements, given as JSON, from the palette or the clipboard.
    Paste(InsertionPoint, String),
    Duplicate(Vec<Place>),
    Move(Vec<Place>, InsertionPoint),
    /// Deletes elements, with the links and actions that name them.
    Delete(Vec<Place>),
    /// Sets or clears a link and its reverse.
    Link(Place, Side, Option<Place>),
    /// Makes a template of this name, and leaves an instance of it in their place.
    Prefab(Vec<Place>, String),
    AddScreen,
    /// Adds an entry of this name to `texts`.
    AddText(String),
    /// Moves the text of a key into `texts`, and leaves its name there.
    MakeTranslatable(Place, Path, String),
    /// Changes of properties, as one step.
    Many(Vec<Self>),
}

impl Edit {
    /// Whether the edit may leave an error, for the user to fix next. Any other edit that
    /// causes an error is refused.
    pub(super) fn may_break(&self) -> bool {
        matches!(self, Self::Change(..) | Self::Paste(..) | Self::Many(_))
    }
}

/// A change to a value, by its path from the object of a [`Place`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Set(Path, Snippet),
    Remove(Path),
    /// Appends to a list, or to a single value that stands for a list of one.
    Append(Path, Snippet),
    /// Moves an item of a list one up.
    Raise(Path),
    /// Renames a key that nothing refers to.
    Rekey(Path, String),
}

impl Change {
    pub fn set(key: &str, value: Snippet) -> Self {
        Self::Set(Path::of(&[key]), value)
    }

    pub fn path(&self) -> &Path {
        let (Self::Set(path, _)
        | Self::Remove(path)
        | Self::Append(path, _)
        | Self::Raise(path)
        | Self::Rekey(path, _)) = self;
        path
    }
}

/// An insertion point, relative to the element at a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InsertionPoint {
    Before(Path),
    After(Path),
    /// After the element's last child.
    Into(Path),
}

impl InsertionPoint {
    pub fn path(&self) -> &Path {
        let (Self::Before(path) | Self::After(path) | Self::Into(path)) = self;
        path
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("The file is not valid JSON. Mend it in a text editor, or undo.")]
    Unreadable,
    #[error("That is {0}.")]
    Syntax(#[from] SyntaxError),
    #[error("Not done, since it would cause an error: {0}")]
    WouldBreak(String),
    #[error("Select an element first.")]
    NoElement,
    #[error("This element comes from a template: change it there, or hide it here.")]
    FromTemplate,
    #[error("An instance has its children from its template: add to that.")]
    IntoInstance,
    #[error("Only an element in a list of children can be moved or deleted.")]
    Root,
    #[error("An element cannot go inside itself.")]
    IntoItself,
    #[error("The clipboard holds no elements of a screen file.")]
    NoElements,
    #[error("There is already one named {0:?}.")]
    Taken(String),
    #[error("It needs a name.")]
    NoName,
    #[error("A link needs two elements of one screen.")]
    Apart,
    #[error("This element has no id in its template: give it one there.")]
    Nameless,
    #[error("A prefab is made of elements that have the same parent.")]
    NotSiblings,
}
