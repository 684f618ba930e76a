//! The display and the theme.

use core::fmt;

use crate::base::{MAX_PIXELS, Pool, Rect, Size, Span};
use crate::graphics::Theme;
use crate::pipeline::Ui;
use crate::tree::Flags;

impl Ui {
    /// Sets the size of the display and the theme, and repaints everything. Call it before the
    /// first frame, and after turning the display. A side is at most 8,191 pixels.
    pub fn set_screen(&mut self, size: Size, theme: &'static Theme) {
        let side = |length: u32| Span::new(0, length.min(MAX_PIXELS as u32) as i32);
        let (root, screen) = (
            &mut self.root,
            Rect::from_spans(side(size.width), side(size.height)),
        );
        root.theme = Some(theme);
        root.environment.line_height = theme.font.height();
        root.environment.viewport = screen;
        if let Some(hooks) = root.environment.scale.hooks {
            (hooks.fit)(&mut root.environment);
        }
        root.screen.set_rect(root.environment.viewport);
        self.damage.set_screen(screen);
        self.start_afresh();
    }

    /// Has everything laid out and painted anew.
    #[inline]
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

    /// Changes the theme, and repaints everything. Setting one that is equal to the present one
    /// costs nothing. Before [`set_screen`](Self::set_screen), which takes the first, it does nothing.
    pub fn set_theme(&mut self, theme: &'static Theme) {
        if self.root.theme.is_some_and(|old| !old.looks_like(theme)) {
            self.set_screen(self.screen().size(), theme);
        }
    }

    /// The theme, once the screen is set.
    pub fn theme(&self) -> Option<&'static Theme> {
        self.root.theme
    }

    /// The rectangle of the whole display.
    pub fn screen(&self) -> Rect {
        self.damage.screen()
    }

    /// The part of that in which elements are placed and shown: all of it, but for the bars beside a
    /// [scaled design](Self::set_design_size).
    pub fn viewport(&self) -> Rect {
        self.root.screen.rect()
    }

    /// Says how many pixels at each edge of the viewport may be hidden, by a round glass or a bezel.
    ///
    /// Dialogs, toasts, pop-up menus and the children of a [`SafeArea`](crate::SafeArea) keep clear of them.
    pub fn set_safe_margin(&mut self, pixels: u8) {
        if core::mem::replace(&mut self.root.environment.safe_margin, pixels) != pixels {
            self.start_afresh();
        }
    }

    /// The viewport without its [safe margin](Self::set_safe_margin).
    pub fn safe_area(&self) -> Rect {
        let margin = self.root.environment.safe_margin.into();
        self.viewport().inset(margin, margin)
    }

    /// Turns all animation off or on, for a display such as e-paper that takes long to change.
    ///
    /// While it is still, tweens, transitions and scrolls are at their end at once, spinners and marquees
    /// rest, and a button does not show that it is down. Timers run, and a tween's
    /// [`then`](crate::Tween::then) comes at its usual time.
    pub fn set_still(&mut self, is_still: bool) {
        if core::mem::replace(&mut self.root.environment.is_still, is_still) != is_still {
            self.start_afresh();
        }
    }

    /// Whether [nothing is to animate](Self::set_still).
    pub fn is_still(&self) -> bool {
        self.root.environment.is_still
    }

    /// A length on the screen in the units of [`set_offset`](Self::set_offset) and its like, which
    /// differ from pixels in a [scaled design](Self::set_design_size). It rounds away from zero.
    pub fn unscaled(&self, pixels: i32) -> i32 {
        let length = pixels.saturating_abs().min(u16::MAX.into());
        self.root.environment.scale.unscaled(length) * pixels.signum()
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
