mod adapter;
mod gradient;
mod mirror;
mod pen;
mod posed;
mod rounded;
mod shade;

mod smooth;
mod stretch;
mod texels;
mod transform;

pub(crate) use mirror::Mirroring;
pub(crate) use pen::{Mask, Pen};
pub(crate) use rounded::Rounded;
pub(crate) use smooth::{Disc, Ring};
pub(crate) use texels::{Argb, Texel};

use core::convert::Infallible;
use core::fmt;

use embedded_graphics::Pixel;
use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::{Dimensions, Point};
use embedded_graphics::primitives::Rectangle;

use crate::base::{Color, Defined, Rect, Rgb, Span};
use crate::graphics::Theme;
use crate::graphics::strip::Surface;

/// What a widget paints on, in screen coordinates, whatever the panel's pixel format.
///
/// It is also an embedded-graphics `DrawTarget`. Its own methods are faster, since they skip what
/// lies outside the strip. Its bounding box is [`clip`](Self::clip), which differs from strip to
/// strip: place things by [`Context::area`](crate::widget::Context::area).
pub struct Canvas<'a> {
    surface: &'a mut dyn Surface,
    pub(crate) clip: Rect,
    pub(super) theme: &'static Theme,
    /// The surface keeps no pixels, and only wants to know where there are edges and details.
    pub(crate) is_recording: bool,
    /// The surface has a [`Mirroring`].
    is_mirrored: bool,
    /// Takes the first character that is painted without a glyph.
    #[cfg(feature = "inspect")]
    pub(crate) missing: Option<&'a core::cell::Cell<Option<char>>>,
    pub(crate) data: Option<&'a Defined<'a, AppData>>,
}

/// Stands for what an app lends to a frame, which a canvas only carries to the widgets.
pub(crate) enum AppData {}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        surface: &'a mut dyn Surface,
        clip: Rect,
        theme: &'static Theme,
        data: Option<&'a Defined<'a, AppData>>,
    ) -> Self {
        Self {
            surface,
            clip,
            theme,
            is_recording: false,
            is_mirrored: false,
            #[cfg(feature = "inspect")]
            missing: None,
            data,
        }
    }

    /// The part of the element that is being painted. Nothing outside it is touched.
    pub const fn clip(&self) -> Rect {
        self.clip
    }

    /// A canvas that also leaves alone what is outside `area`.
    #[inline(never)]
    pub fn clipped_to(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            surface: self.surface,
            clip: area.intersection(self.clip),
            ..*self
        }
    }

    /// Lets a host know if `font` has to paint its mark for `character`.
    #[cfg_attr(not(feature = "inspect"), expect(unused_variables))]
    pub(crate) fn note_painted(&self, font: &impl super::font::Font, character: char) {
        #[cfg(feature = "inspect")]
        if let Some(missing) = self.missing.filter(|_| font.lacks(character)) {
            missing.set(missing.get().or(Some(character)));
        }
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: Rect, color: Color) {
        let shown = area.intersection(self.clip);
        if let Some(color) = self.theme.rgb(color).filter(|_| !shown.is_empty()) {
            self.surface.fill(shown, color);
        }
    }

    /// Whether a detail that fills `area` has to be painted now. Asking first saves the work of one that
    /// is outside the strip, or of which a scroll only needs the place.
    pub fn needs(&mut self, area: Rect) -> bool {
        let shown = area.intersection(self.clip);
        if self.is_recording && !shown.is_empty() {
            self.surface.stencil(shown, &[], 0, Rgb::BLACK);
        }
        !self.is_recording && !shown.is_empty()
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
        if let Some(y) = clipped(at.y, rows.len() as i32, self.clip.y())
            && let Some(x) = clipped(at.x, width.min(8).into(), self.clip.x())
            && let Some(rows) = rows.get((y.start - at.y) as usize..)
            && let Some(color) = self.theme.rgb(color)
        {
            let skipped = (x.start - at.x) as u32;
            self.surface
                .stencil(Rect::from_spans(x, y), rows, skipped, color);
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
