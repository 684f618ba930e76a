mod gradient;
mod relay;
mod rounded;
mod shade;
mod shape;
mod smooth;
mod stretch;
mod texels;
mod transform;

pub(crate) use shape::Inside;
pub(crate) use texels::{Argb, Texel};

use core::convert::Infallible;
use core::fmt;

use embedded_graphics::Pixel;
use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::{Dimensions, Point};
use embedded_graphics::primitives::Rectangle;

use crate::base::{Color, Rect, Rgb, Span};
use crate::graphics::Theme;
use crate::graphics::strip::Surface;
use crate::widget::Data;
use rounded::row_of;

/// What a widget paints on, in screen coordinates, whatever the panel's pixel format.
///
/// It is also an embedded-graphics `DrawTarget`. Its own methods are faster, since they skip what
/// lies outside the strip. Its bounding box is [`clip`](Self::clip), which differs from strip to
/// strip: place things by [`Context::area`](crate::widget::Context::area).
pub struct Canvas<'a> {
    surface: &'a mut dyn Surface,
    pub(crate) clip: Rect,
    theme: &'static Theme,
    data: Option<&'a &'a dyn Data>,
}

impl<'a> Canvas<'a> {
    /// The width of a ring without a hole.
    pub(crate) const SOLID: u8 = 0;

    pub(crate) fn new(
        surface: &'a mut dyn Surface,
        clip: Rect,
        theme: &'static Theme,
        data: Option<&'a &'a dyn Data>,
    ) -> Self {
        Self {
            surface,
            clip,
            theme,
            data,
        }
    }

    /// What the app has [lent](crate::Frame::with_data) to this frame, if anything.
    pub fn data(&self) -> Option<&'a dyn Data> {
        self.data.copied()
    }

    /// The part of the element that is being painted. Nothing outside it is touched.
    pub const fn clip(&self) -> Rect {
        self.clip
    }

    /// A canvas that also leaves alone what is outside `area`.
    #[inline(never)]
    pub fn clipped_to(&mut self, mut area: Rect) -> Canvas<'_> {
        area.clip_to(&self.clip);
        Canvas::new(self.surface, area, self.theme, self.data)
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: Rect, color: Color) {
        if let Some(color) = self.theme.rgb(color) {
            self.fill_clipped(&area, color);
        }
    }

    /// Fills a rectangle with round corners. The radius is at most half the shorter side.
    pub fn fill_rounded(&mut self, area: Rect, radius: u8, color: Color) {
        self.fill_ring(&area, radius, Self::SOLID, color);
    }

    /// Draws a line of `width` along the inside of a rectangle with round corners.
    pub fn outline(&mut self, area: Rect, radius: u8, width: u8, color: Color) {
        if width > 0 {
            self.fill_ring(&area, radius, width, color);
        }
    }

    /// Paints the set bits of a picture that is `width` pixels wide, at most 8. Each byte is a row,
    /// with its leftmost pixel in the top bit.
    pub fn stencil(&mut self, at: Point, width: u8, rows: &[u8], color: Color) {
        // Not `Rect::new`: this runs for every glyph in every strip, and the clip bounds it anyway.
        let clipped = |start: i32, length, clip: Span| {
            let (start, end) = (
                start.max(clip.start),
                start.wrapping_add(length).min(clip.end),
            );
            (start < end).then_some(Span::new(start, end))
        };
        if let Some(y) = clipped(at.y, rows.len() as i32, self.clip.y)
            && let Some(x) = clipped(at.x, width.min(8).into(), self.clip.x)
            && let Some(rows) = rows.get((y.start - at.y) as usize..)
            && let Some(color) = self.theme.rgb(color)
        {
            let skipped = (x.start - at.x) as u32;
            self.surface.stencil(&Rect { x, y }, rows, skipped, color);
        }
    }

    #[inline(never)]
    fn fill_clipped(&mut self, area: &Rect, color: Rgb) {
        let mut shown = self.clip;
        shown.clip_to(area);
        if !shown.is_empty() {
            self.surface.fill(&shown, color);
        }
    }

    /// `rows` are inside the clip, and are not empty.
    #[inline(never)]
    fn fill_band(&mut self, columns: Span, rows: &Span, color: Rgb) {
        let x = columns.intersection(self.clip.x);
        if x.len() > 0 {
            self.surface.fill(&Rect { x, y: *rows }, color);
        }
    }

    /// Fills the outer `width` pixels of a rounded rectangle, in bands of rows that are alike.
    #[inline(never)]
    pub(crate) fn fill_ring(&mut self, area: &Rect, radius: u8, width: u8, color: Color) {
        let Some(color) = self.theme.rgb(color) else {
            return;
        };
        let (radius, inset) = (i32::from(radius), i32::from(width));
        let mut top = self.clip.top();
        while top < self.clip.bottom() {
            let mut rows = Span::new(top, self.clip.bottom());
            let mut columns = row_of(area, radius, 0, &mut rows);
            if width != Self::SOLID {
                let hole = row_of(area, radius, inset, &mut rows);
                if hole.len() > 0 {
                    self.fill_band(Span::new(columns.start, hole.start), &rows, color);
                    columns.start = hole.end;
                }
            }
            self.fill_band(columns, &rows, color);
            top = rows.end;
        }
    }
}

impl Dimensions for Canvas<'_> {
    fn bounding_box(&self) -> Rectangle {
        self.clip.into()
    }
}

impl DrawTarget for Canvas<'_> {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.fill(Rect::new(at.x, at.y, 1, 1), color);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        self.fill((*area).into(), color);
        Ok(())
    }
}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Canvas({:?})", self.clip)
    }
}
