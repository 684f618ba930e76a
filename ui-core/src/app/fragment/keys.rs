//! Knowing a fragment's elements again: by a name, or else by the place under a name or in the fragment.

use super::journal::{Journal, UndoRecord};
use crate::app::screens::{Key, Keys};
use crate::{Handle, Id, Info, Ui};

impl Keys for Journal<'_> {
    /// `None` for an element without a name that is no fragment's.
    fn key(&self, ui: &Ui, mut element: Handle) -> Option<Key> {
        let mut way = 0_u32;
        loop {
            let info = ui.get(element).ok()?;
            if info.id() != Id::NONE {
                return Some(Key(way ^ info.id().to_hash()));
            }
            let owner = |it| self.addition_of(it).map(|it| it.owner);
            let own = owner(element);
            let before = ui.elements().take_while(|it| it.handle() != element);
            let index =
                before.filter(|it| it.parent() == info.parent() && owner(it.handle()) == own);
            way = (way + index.count() as u32 + 1).wrapping_mul(0x9E37_79B1) >> 1;
            match own {
                Some(rank) => return Some(Key(way ^ rank.0)),
                None => element = info.parent()?,
            }
        }
    }

    fn find(&self, ui: &Ui, key: Key) -> Option<Handle> {
        ui.elements()
            .map(Info::handle)
            .find(|&it| self.key(ui, it) == Some(key))
    }

    fn is_new(&self, ui: &Ui, element: Handle) -> bool {
        self.addition_around(ui, element)
            .is_some_and(UndoRecord::is_new)
    }
}
