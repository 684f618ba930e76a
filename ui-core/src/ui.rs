//! The `Ui`: its storage, and the calls with which an app builds and changes it.

mod edit;
mod inspect;
mod properties;
mod storage;
mod tree;
mod update;
mod view;

pub use edit::Edit;
pub use inspect::{Info, Usage};
pub use storage::UiBuf;

use core::fmt;

use embedded_graphics::geometry::Size;

use crate::arena::{Arena, Flags, Node, Slot};
use crate::damage::DamageList;
use crate::geometry::{limit, signed};
use crate::layout::MAX_PIXELS;
use crate::{Error, Pool, Rect, Selector, Theme};
use storage::Pools;
use update::Schedule;

/// A user interface of any capacity.
///
/// A [`UiBuf`] owns the memory and dereferences to this, as a `PathBuf` does to a `Path`. Functions
/// take `&mut Ui`, and are compiled once. The type parameter is not for users.
pub struct Ui<P: ?Sized = dyn Pools> {
    /// `None` until the screen is set.
    pub(crate) theme: Option<&'static Theme>,
    pub(crate) damage: DamageList,
    /// The screen when nothing has the focus.
    pub(crate) focus: Slot,
    /// The damage list accounts for every change to the tree and the focus.
    pub(crate) is_settled: bool,
    pub(crate) wraps: bool,
    schedule: Schedule,
    pub(crate) pools: P,
}

impl Ui {
    /// Sets the size of the display and the theme, and repaints everything. Call it before the
    /// first frame, and after turning the display. A side is at most 8,191 pixels.
    pub fn set_screen(&mut self, size: Size, theme: &'static Theme) {
        let side = |length| limit(signed(length), MAX_PIXELS);
        self.theme = Some(theme);
        let arena = self.arena_mut();
        for node in arena.nodes_mut() {
            node.flags.remove(Flags::DRAWN | Flags::PAINTED);
            node.flags |= Flags::STALE | Flags::ARRANGE;
        }
        let screen = &mut arena[Slot::SCREEN];
        screen.rect = Rect::new(0, 0, side(size.width), side(size.height));
        screen.flags = Flags::DRAWN | Flags::STALE | Flags::ARRANGE;
        self.repaint_all();
    }

    /// Changes the theme, and repaints everything.
    pub fn set_theme(&mut self, theme: &'static Theme) {
        self.set_screen(self.screen().size(), theme);
    }

    /// The theme, once the screen is set.
    pub fn theme(&self) -> Option<&'static Theme> {
        self.theme
    }

    /// The rectangle of the whole display.
    pub fn screen(&self) -> Rect {
        self.node(Slot::SCREEN).rect
    }

    pub(crate) fn arena(&self) -> &Arena {
        self.pools.arena()
    }

    pub(crate) fn arena_mut(&mut self) -> &mut Arena {
        self.pools.arena_mut()
    }

    pub(crate) fn node(&self, slot: Slot) -> &Node {
        &self.arena()[slot]
    }

    pub(crate) fn node_mut(&mut self, slot: Slot) -> &mut Node {
        &mut self.arena_mut()[slot]
    }

    pub(crate) fn resolve(&self, element: Selector) -> Result<Slot, Error> {
        self.arena().resolve(element)
    }
}

impl fmt::Debug for Ui {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ui")
            .field("screen", &self.screen())
            .field("elements", &self.usage(Pool::Elements))
            .field("focused", &self.focused())
            .finish_non_exhaustive()
    }
}
