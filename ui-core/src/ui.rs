//! The `Ui`: its storage, and the calls with which an app builds and changes it.

mod edit;
mod inspect;
mod moving;
mod properties;
mod repaint;
mod scale;
mod tree;
mod value;

pub use edit::Edit;
pub use inspect::{Info, Usage};
pub(crate) use scale::Scale;

use core::fmt;

use embedded_graphics::geometry::Size;

use crate::base::{Axis, Pool, Rect, Span};
use crate::graphics::Theme;
use crate::pipeline::{DamageList, Finger, Motions, Pools, Reactions, Schedule, TreeMut};
use crate::tree::{Flags, MAX_PIXELS, Root, Tree};

/// A user interface of any capacity.
///
/// A [`UiBuf`] owns the memory and dereferences to this, as a `PathBuf` does to a `Path`. Functions
/// take `&mut Ui`, and are compiled once. The type parameter is not for users.
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub struct Ui<P: ?Sized = dyn Pools> {
    pub(crate) root: Root,
    pub(crate) schedule: Schedule,
    pub(crate) reactions: Reactions,
    pub(crate) motions: Motions,
    pub(crate) finger: Finger,
    pub(crate) damage: DamageList,
    pub(crate) pools: P,
}

impl Ui {
    /// Sets the size of the display and the theme, and repaints everything. Call it before the
    /// first frame, and after turning the display. A side is at most 8,191 pixels.
    pub fn set_screen(&mut self, size: Size, theme: &'static Theme) {
        let side = |length: u32| Span::new(0, length.min(MAX_PIXELS as u32) as i32);
        self.root.theme = Some(theme);
        let (x, y) = (side(size.width), side(size.height));
        self.damage.screen = Rect { x, y };
        self.root.screen.set_span(Axis::X, x);
        self.root.screen.set_span(Axis::Y, y);
        if let Some(hooks) = self.root.environment.scale.hooks {
            (hooks.fit)(self);
        }
        self.start_afresh();
    }

    /// Has everything laid out and painted anew.
    #[inline(always)]
    pub(crate) fn start_afresh(&mut self) {
        self.root
            .screen
            .raise(Flags::DRAWN | Flags::STALE | Flags::ARRANGE);
        self.root.is_settled.set(false);
        self.root.is_scheduled.set(false);
        self.repaint_all();
        for node in self.tree().nodes {
            node.lower(Flags::ON_PANEL);
            node.raise(Flags::STALE | Flags::ARRANGE);
        }
    }

    /// Has the next frame paint the whole screen: after the panel was reset, for instance.
    pub fn repaint_all(&mut self) {
        self.damage.reset();
    }

    /// Changes the theme, and repaints everything. Use a `static`: setting the same one again then
    /// costs nothing. Before [`set_screen`](Self::set_screen), which takes the first, it does nothing.
    pub fn set_theme(&mut self, theme: &'static Theme) {
        if self
            .root
            .theme
            .is_some_and(|old| !core::ptr::eq(old, theme))
        {
            self.set_screen(self.screen().size(), theme);
        }
    }

    /// The theme, once the screen is set.
    pub fn theme(&self) -> Option<&'static Theme> {
        self.root.theme
    }

    /// The rectangle of the whole display.
    pub fn screen(&self) -> Rect {
        self.damage.screen
    }

    /// The part of that in which elements are placed and shown: all of it, but for the bars beside a
    /// [scaled design](Self::set_design_size).
    pub fn viewport(&self) -> Rect {
        self.root.screen.rect()
    }

    /// A length on the screen in the units of [`set_offset`](Self::set_offset) and its like, which
    /// differ from pixels in a [scaled design](Self::set_design_size). It rounds away from zero.
    #[inline(never)]
    pub fn unscaled(&self, pixels: i32) -> i32 {
        let length = pixels.saturating_abs().min(u16::MAX.into());
        self.root.environment.unscaled(length) * pixels.signum()
    }

    #[inline(always)]
    pub(crate) fn tree(&self) -> Tree<'_> {
        self.pools.tree(&self.root)
    }

    #[inline(always)]
    pub(crate) fn tree_mut(&mut self) -> TreeMut<'_> {
        TreeMut {
            tree: self.pools.tree(&self.root),
            damage: &mut self.damage,
        }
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
