//! Where the user was, in a form that outlasts the elements.

use crate::widget::Bookmark;
use crate::{Handle, Id, Ui};

/// A digest of what tells an element from the others on its screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(pub u32);

impl Key {
    pub const NONE: Self = Self(0);
}

/// The bookmark of one widget.
#[derive(Clone, Copy)]
pub struct Saved(Key, Bookmark);

impl Saved {
    pub const NONE: Self = Self(Key::NONE, Bookmark([0; 2]));
}

/// What is kept of one screen, beside its bookmarks.
#[derive(Clone, Copy)]
pub struct Visit {
    focus: Key,
    /// How many bookmarks it has.
    pub count: usize,
}

/// How a layer knows its elements again once they have been built anew.
pub trait Keys {
    fn key(&self, ui: &Ui, element: Handle) -> Option<Key>;

    fn find(&self, ui: &Ui, key: Key) -> Option<Handle>;

    /// Whether it has just been built. Whatever has stayed is still where the user left it.
    fn is_new(&self, ui: &Ui, element: Handle) -> bool;
}

/// By their names, for a screen that is all inside this element.
impl Keys for Handle {
    fn key(&self, ui: &Ui, element: Handle) -> Option<Key> {
        let key = Key(ui.look_up(element.into())?.id.get().to_hash());
        (key != Key::NONE).then_some(key)
    }

    fn find(&self, ui: &Ui, key: Key) -> Option<Handle> {
        Some(ui.look_up(Id::from_hash(key.0).into())?.handle())
    }

    fn is_new(&self, ui: &Ui, element: Handle) -> bool {
        let tree = ui.tree();
        tree.encloses(tree.node(self.slot()), tree.element(element.slot()))
    }
}

impl Visit {
    pub const NONE: Self = Self {
        focus: Key::NONE,
        count: 0,
    };

    /// Notes the focus, and puts as many bookmarks into `room` as fit.
    pub fn of(ui: &Ui, keys: &dyn Keys, room: &mut [Saved]) -> Self {
        let mut count = 0;
        for element in ui.elements() {
            if let Some(bookmark) = element.bookmark()
                && let Some(key) = keys.key(ui, element.handle())
                && let Some(place) = room.get_mut(count)
            {
                (*place, count) = (Saved(key, bookmark), count + 1);
            }
        }
        let focus = ui.focused().and_then(|it| keys.key(ui, it));
        Self {
            focus: focus.unwrap_or(Key::NONE),
            count,
        }
    }

    /// Takes new widgets to their bookmarks, which `saved` starts with.
    pub fn resume(&self, ui: &mut Ui, keys: &dyn Keys, saved: &[Saved]) {
        for &Saved(key, bookmark) in saved.iter().take(self.count) {
            if let Some(element) = keys.find(ui, key).filter(|&it| keys.is_new(ui, it)) {
                ui.resume(element, bookmark).ok();
            }
        }
    }

    /// Returns whether the focus is back. Its element may be disabled by now, or under a dialog.
    pub fn refocus(&self, ui: &mut Ui, keys: &dyn Keys) -> bool {
        keys.find(ui, self.focus)
            .is_some_and(|element| ui.focus(element).is_ok())
    }
}
