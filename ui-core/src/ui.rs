//! The `Ui`: its storage, and the calls with which an app builds and changes it.

mod edit;
mod inspect;
mod properties;
mod storage;
mod tree;
mod update;

pub use edit::Edit;
pub use inspect::{Info, Usage};
pub use storage::UiBuf;

use core::fmt;

use embedded_graphics::geometry::Size;

use crate::arena::{Edges, Flags, Slot};
use crate::damage::DamageList;
use crate::geometry::{PerAxis, Span};
use crate::layout::MAX_PIXELS;
use crate::widget::Context;
use crate::{Pool, Rect, Theme};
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
        let side = |length: u32| Edges::new(Span::new(0, length.min(MAX_PIXELS as u32) as i32));
        self.theme = Some(theme);
        for node in self.pools.arena_mut().nodes_mut() {
            node.flags.remove(Flags::DRAWN | Flags::PAINTED);
            node.flags |= Flags::STALE | Flags::ARRANGE;
        }
        let screen = self.node_mut(Slot::SCREEN);
        screen.edges = PerAxis([side(size.width), side(size.height)]);
        screen.flags = Flags::DRAWN | Flags::STALE | Flags::ARRANGE;
        self.repaint_all();
    }

    /// Changes the theme, and repaints everything. Use a `static`: setting the same one again then
    /// costs nothing.
    pub fn set_theme(&mut self, theme: &'static Theme) {
        if !self.theme.is_some_and(|old| core::ptr::eq(old, theme)) {
            self.set_screen(self.screen().size(), theme);
        }
    }

    /// The theme, once the screen is set.
    pub fn theme(&self) -> Option<&'static Theme> {
        self.theme
    }

    /// The rectangle of the whole display.
    pub fn screen(&self) -> Rect {
        self.node(Slot::SCREEN).rect()
    }

    /// `None` for the screen, and before there is a theme.
    #[inline(never)]
    pub(crate) fn context(&self, slot: Slot) -> Option<Context<'_>> {
        Context::new(self.node(slot), self.pools.text(), self.theme?)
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
