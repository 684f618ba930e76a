//! An element's style as it is shown now.

use crate::base::{Color, Opacity, Rect};
use crate::graphics::{Canvas, Colors, Rounded, Style};

/// What the fill, the background and the border of an element are painted from.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub area: Rect,
    pub radius: u8,
    /// It is 0 if no border is painted.
    pub border_width: u8,
    pub is_focused: bool,
    pub is_enabled: bool,
    /// Those of the style for the element's state.
    pub colors: Colors,
    pub style: &'static Style,
}

/// Paints a shape with sharp or with smooth corners.
pub(super) type Corners = fn(&mut Canvas<'_>, &Rounded);

pub(super) const SHARP: Corners = |canvas, shape| canvas.paint_sharp(shape);

impl Look {
    pub fn paint(&self, canvas: &mut Canvas<'_>) {
        match self.style.background {
            Some(background) => (background.paint)(background, self, canvas),
            None => self.paint_plain(SHARP, canvas),
        }
    }

    pub(super) fn paint_plain(&self, corners: Corners, canvas: &mut Canvas<'_>) {
        if self.colors.fill != Color::NONE {
            corners(canvas, &self.inside(self.colors.fill));
        }
        self.paint_border(corners, canvas);
    }

    /// The shape of the fill. Under the soft edge of a border, that would show as a fringe.
    pub(super) fn inside(&self, color: Color) -> Rounded {
        let mut shape = Rounded::filled(self.area, self.radius, color);
        if self.border_width > 0 {
            shape.least = Opacity::OPAQUE;
        }
        shape
    }

    pub(super) fn paint_border(&self, corners: Corners, canvas: &mut Canvas<'_>) {
        let shape = Rounded::filled(self.area, self.radius, self.colors.border);
        if let Some(border) = &shape.outlined(self.border_width) {
            corners(canvas, border);
        }
    }
}
