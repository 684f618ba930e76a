use core::fmt;
use core::ops::{Deref, DerefMut};

use super::{Schedule, Ui};
use crate::arena::{Arena, Node, Slot, TextPool, TextRange};
use crate::damage::DamageList;
use crate::input::{Link, Links};

/// The memory of a [`Ui`], to which it dereferences.
///
/// | capacity | counts | bytes each on a 32-bit chip |
/// | --- | --- | --- |
/// | `ELEMENTS` | elements | 64 |
/// | `TEXT` | bytes of [formatted text](Ui::format_text); constant text takes none | 1 |
/// | `LINKS` | [links](Ui::link); navigation by geometry takes none | 8 |
///
/// [`Ui::usage`] tells how much of each an app has needed.
pub struct UiBuf<const ELEMENTS: usize, const TEXT: usize = 64, const LINKS: usize = ELEMENTS>(
    Ui<Arrays<ELEMENTS, TEXT, LINKS>>,
);

impl<const ELEMENTS: usize, const TEXT: usize, const LINKS: usize> UiBuf<ELEMENTS, TEXT, LINKS> {
    /// An empty `Ui`. It is all zeroes, so a static one takes no flash.
    pub const fn new() -> Self {
        const {
            let most = u16::MAX as usize;
            let fits = ELEMENTS <= most && TEXT <= most && LINKS <= most;
            assert!(fits, "a capacity of UiBuf is at most 65,535");
        }
        Self(Ui {
            theme: None,
            damage: DamageList::EMPTY,
            focus: Slot::SCREEN,
            is_settled: false,
            wraps: false,
            schedule: Schedule::IDLE,
            pools: Arrays {
                arena: Arena::EMPTY,
                text: TextPool::EMPTY,
                links: Links::EMPTY,
            },
        })
    }
}

impl<const E: usize, const T: usize, const L: usize> Default for UiBuf<E, T, L> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const E: usize, const T: usize, const L: usize> Deref for UiBuf<E, T, L> {
    type Target = Ui;

    fn deref(&self) -> &Ui {
        &self.0
    }
}

impl<const E: usize, const T: usize, const L: usize> DerefMut for UiBuf<E, T, L> {
    fn deref_mut(&mut self) -> &mut Ui {
        &mut self.0
    }
}

impl<const E: usize, const T: usize, const L: usize> fmt::Debug for UiBuf<E, T, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

/// The pools without their capacities. A struct can end in only one slice, hence a trait object;
/// with one size of `UiBuf` in an image, link-time optimisation sees through it.
pub trait Pools: Send + Sync {
    fn arena(&self) -> &Arena;
    fn arena_mut(&mut self) -> &mut Arena;
    fn text(&self) -> &TextPool;
    fn text_mut(&mut self) -> (&mut TextPool, &mut Arena);
    fn links(&self) -> &Links;
    fn links_mut(&mut self) -> &mut Links;
}

impl dyn Pools {
    /// Frees formatted text that no node has any more.
    pub(super) fn release_text(&mut self, range: TextRange) {
        let (text, arena) = self.text_mut();
        text.release(range, arena);
    }
}

struct Arrays<const ELEMENTS: usize, const TEXT: usize, const LINKS: usize> {
    arena: Arena<[Node; ELEMENTS]>,
    text: TextPool<[u8; TEXT]>,
    links: Links<[Link; LINKS]>,
}

impl<const E: usize, const T: usize, const L: usize> Pools for Arrays<E, T, L> {
    fn arena(&self) -> &Arena {
        &self.arena
    }

    fn arena_mut(&mut self) -> &mut Arena {
        &mut self.arena
    }

    fn text(&self) -> &TextPool {
        &self.text
    }

    fn text_mut(&mut self) -> (&mut TextPool, &mut Arena) {
        (&mut self.text, &mut self.arena)
    }

    fn links(&self) -> &Links {
        &self.links
    }

    fn links_mut(&mut self) -> &mut Links {
        &mut self.links
    }
}
