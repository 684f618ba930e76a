//! Rectangles with anti-aliased round corners.

use super::Canvas;
use crate::base::{Color, Opacity, Rect, Span};
use crate::graphics::{Pen, Rounded};

impl Canvas<'_> {
    /// [`fill_rounded`](Self::fill_rounded) with anti-aliased corners, on a strip that
    /// [can blend](Self::can_blend). A square with a radius of `u8::MAX` is a disc.
    pub fn fill_smooth(&mut self, area: Rect, radius: u8, color: Color) {
        self.paint_smooth(&Rounded::filled(area, radius, color));
    }

    /// [`outline`](Self::outline) with anti-aliased corners, on a strip that
    /// [can blend](Self::can_blend). A square with a radius of `u8::MAX` is a circle.
    pub fn outline_smooth(&mut self, area: Rect, radius: u8, width: u8, color: Color) {
        if let Some(line) = &Rounded::filled(area, radius, color).outlined(width) {
            self.paint_smooth(line);
        }
    }

    pub(crate) fn paint_smooth(&mut self, shape: &Rounded) {
        let (area, shown) = (shape.area, shape.area.intersection(self.clip));
        if shown.is_empty() {
            return;
        }
        if self.is_recording || !self.can_blend() {
            return self.paint_sharp(shape);
        }
        let diameter = (2 * i32::from(shape.radius)).min(area.width().min(area.height()));
        let corner = diameter >> 1;
        // What is clear of the corners is painted as that of a plain rectangle.
        let (between, mut rows) = (
            |span: Span| Span::new(span.start + corner, span.end - corner),
            shown.y(),
        );
        if !between(area.x()).contains(shown.x()) && !between(area.y()).contains(rows) {
            if let Some(pen) = &mut self.pen(shape.color) {
                paint_corner_rows(shape, diameter, rows, pen);
            }
            rows = rows.intersection(between(area.y()));
        }
        self.paint_bands(
            &Rounded {
                radius: 0,
                ..*shape
            },
            rows,
        );
    }
}

/// Paints those of `rows` that have corners. Lengths are in half pixels, so that the centre of a
/// corner is a whole number, and its radius is the diameter in pixels.
#[inline(never)]
fn paint_corner_rows(shape: &Rounded, diameter: i32, rows: Span, pen: &mut Pen<'_>) {
    let (area, corner) = (shape.area, diameter >> 1);
    let width = shape.width.map_or(diameter, |width| width.get().into());
    let ring = Ring {
        outer: Disc::of_corner(diameter),
        hole: Disc::of_corner(diameter - 2 * width),
    };

    for y in rows.start..rows.end {
        let from_edge = (y - area.top()).min(area.bottom() - 1 - y);
        if from_edge >= corner {
            continue;
        }
        let (is_solid, height) = (from_edge < width, (diameter - 2 * from_edge - 1).pow(2));
        // How far the outer two columns that are left are from the centres of their corners.
        let mut way = diameter - 1;

        let flat = if is_solid {
            ring.outer.solid
        } else {
            ring.hole.solid
        };
        let squared = |way: i32| (way * way + height) as u32;
        while way > 0 && squared(way) >= ring.outer.clear {
            way -= 2;
        }
        while way > 0 && squared(way) > flat {
            let (inset, coverage) = ((diameter - way) >> 1, ring.coverage(squared(way)));
            if coverage >= shape.least {
                pen.dots(area.left() + inset, area.right() - 1 - inset, y, coverage);
            }
            way -= 2;
        }
        let inset = (diameter - way) >> 1;
        let inside = Span::new(area.left() + inset, area.right() - inset);
        if is_solid {
            pen.run(inside, y, Opacity::OPAQUE);
        }
    }
}

/// What lies between two circles with one centre.
pub(crate) struct Ring {
    pub outer: Disc,
    pub hole: Disc,
}

impl Ring {
    /// How much it covers of a pixel at that squared distance from its centre.
    #[inline]
    pub fn coverage(&self, squared: u32) -> Opacity {
        Opacity::new(
            self.outer
                .level(squared)
                .saturating_sub(self.hole.level(squared)),
        )
    }
}

/// Across the edge of a disc the coverage is as good as linear in the squared distance, which
/// spares a root.
pub(crate) struct Disc {
    /// The squared distance up to which it covers all of a pixel.
    pub solid: u32,
    /// That from which on it covers nothing.
    pub clear: u32,
    /// The level at a distance of zero, times 65,536. It may have wrapped.
    pub origin: u32,
    /// What each unit of squared distance takes off that.
    pub slope: u32,
}

impl Disc {
    fn of_corner(radius: i32) -> Self {
        let radius = radius.max(0) as u32;
        let (squared, slope) = (
            radius * radius,
            (64_u32 << 8).checked_div(radius).unwrap_or(0) << 8,
        );
        Self {
            solid: squared.saturating_sub(2 * radius),
            clear: squared + 2 * radius,
            origin: squared.wrapping_mul(slope).wrapping_add(128 << 16),
            slope,
        }
    }

    #[inline]
    fn level(&self, squared: u32) -> u8 {
        match squared {
            _ if squared >= self.clear => 0,
            _ if squared <= self.solid => u8::MAX,
            _ => (self.origin.wrapping_sub(squared.wrapping_mul(self.slope)) >> 16) as u8,
        }
    }
}
