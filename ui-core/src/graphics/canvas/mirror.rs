//! Painting that comes out mirrored, for a language that runs from right to left.

use super::{Canvas, Rounded};
use crate::base::{Color, Mirror, Opacity, Rect, Rgb};
use crate::graphics::font::{Line, Whole};
use crate::graphics::strip::{Blending, Mix, Surface};

/// What a surface that mirrors tells of itself.
#[derive(Clone, Copy)]
pub(crate) struct Mirroring {
    pub mirror: Mirror,
    /// Paints a line in its mirrored place, with its letters the right way round.
    pub paint_line: fn(&mut Line<'_>, Color, &mut Canvas<'_>, Whole<'_>),
}

impl Canvas<'_> {
    /// Has all that `paint` paints come out in `mirror`, but for the letters of its text.
    pub(crate) fn mirrored(&mut self, mirror: Mirror, paint: impl FnOnce(&mut Canvas<'_>)) {
        let can_blend = self.can_blend();
        let outer = Canvas {
            surface: self.surface,
            ..*self
        };
        paint(&mut Canvas {
            surface: &mut Mirrored {
                outer,
                mirror,
                can_blend,
            },
            clip: mirror.rect(self.clip),
            is_mirrored: true,
            ..*self
        });
    }

    /// Whether what is painted here comes out [mirrored](crate::widget::Widget::MIRRORED).
    pub const fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    /// Where `area` comes out on the screen.
    pub fn on_screen(&self, area: Rect) -> Rect {
        self.mirroring().map_or(area, |it| it.mirror.rect(area))
    }

    /// A canvas that is not mirrored, for a picture that must not be. Paint it [on the screen](Self::on_screen).
    pub fn upright(&mut self) -> Canvas<'_> {
        Canvas {
            clip: self.on_screen(self.clip),
            surface: self.surface.unmirrored(),
            is_mirrored: false,
            ..*self
        }
    }

    pub(crate) fn mirroring(&self) -> Option<Mirroring> {
        self.surface.mirroring()
    }
}

struct Mirrored<'a> {
    outer: Canvas<'a>,
    mirror: Mirror,
    can_blend: bool,
}

impl Surface for Mirrored<'_> {
    fn fill(&mut self, area: Rect, color: Rgb) {
        self.outer.surface.fill(self.mirror.rect(area), color);
    }

    fn stencil(&mut self, area: Rect, rows: &[u8], skipped: u32, color: Rgb) {
        let area = self.mirror.rect(area);
        if self.outer.is_recording {
            return self.outer.surface.stencil(area, rows, skipped, color);
        }
        let skipped = 8_u32.saturating_sub(skipped + area.width() as u32);
        for (y, row) in (area.top()..area.bottom()).zip(rows) {
            let line = Rect::new(area.left(), y, area.width(), 1);
            self.outer
                .surface
                .stencil(line, &[row.reverse_bits()], skipped, color);
        }
    }

    fn blending(&mut self) -> Blending<'_> {
        Blending::Other(self)
    }

    fn record(&mut self, shape: &Rounded, clip: Rect) {
        let area = self.mirror.rect(shape.area);
        self.outer
            .surface
            .record(&Rounded { area, ..*shape }, self.mirror.rect(clip));
    }

    fn mirroring(&self) -> Option<Mirroring> {
        Some(Mirroring {
            mirror: self.mirror,
            paint_line: |line, color, canvas, whole| line.paint_mirrored(color, canvas, whole),
        })
    }

    fn unmirrored(&mut self) -> &mut dyn Surface {
        self.outer.surface
    }
}

impl Mix for Mirrored<'_> {
    fn mix(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        self.outer
            .shade_edge(self.mirror.rect(area), color.into(), opacity);
    }

    fn can_blend(&self) -> bool {
        self.can_blend
    }

    fn shade(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        self.outer
            .shade(self.mirror.rect(area), color.into(), opacity);
    }
}
