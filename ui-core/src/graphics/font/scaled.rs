use core::fmt;

use embedded_graphics::geometry::Point;

use super::{Chainable, Font, Ink, Needs, Run};
use crate::base::{Color, Rect, Span, Turn};
use crate::graphics::Canvas;

/// Any font with each pixel grown to a square. An anti-aliased one is still blended.
///
/// It is a reference and a byte, so it can as well be made on the spot.
///
/// ```
/// use ui_core::font::{FIXED_6X10, Font, Scaled};
///
/// static TITLE: Scaled = Scaled::new(&FIXED_6X10, 2);
/// assert_eq!((TITLE.advance('A'), TITLE.height()), (12, 20));
/// ```
pub struct Scaled<'a, F: ?Sized = dyn Font + 'a> {
    font: &'a F,
    factor: u8,
}

impl<'a, F: Font + ?Sized> Scaled<'a, F> {
    /// A factor of 0 counts as 1. A cell is cut off at 255 pixels each way.
    pub const fn new(font: &'a F, factor: u8) -> Self {
        let factor = if factor == 0 { 1 } else { factor };
        Self { font, factor }
    }
}

impl<F: Font + ?Sized> Font for Scaled<'_, F> {
    fn height(&self) -> u8 {
        self.font.height().saturating_mul(self.factor)
    }

    fn advance(&self, character: char) -> u8 {
        self.font.advance(character).saturating_mul(self.factor)
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        if self.factor == 1 {
            return self.font.paint(character, at, color, canvas);
        }
        let (width, height) = (self.advance(character), self.height());
        let cell = Rect::new(at.x, at.y, width.into(), height.into());
        canvas.transformed(cell, Turn::default(), self.factor, |canvas| {
            self.font.paint(character, Point::zero(), color, canvas);
        });
    }

    fn take_run(&self, run: &mut Run<'_>, ink: Option<&mut Ink<'_, '_>>) {
        let (small, factor) = (&mut Run::new(run.text, 0, 1), i32::from(self.factor));
        self.font.take_run(small, None);
        let Span { start, end } = small.reach;
        let reach = Span::new(start * factor, end.max(small.x) * factor).moved(run.x);
        if let Some(Ink { canvas, color, top }) = ink {
            let area = Rect::new(reach.start, *top, reach.len(), self.height().into());
            canvas.transformed(area, Turn::None, self.factor, |canvas| {
                let ink = &mut Ink {
                    canvas,
                    color: *color,
                    top: 0,
                };
                self.font
                    .take_run(&mut Run::new(run.text, -start, 1 - start), Some(ink));
            });
        }
        (run.text, run.x, run.reach) = (
            small.text,
            run.x + small.x * factor,
            run.reach.envelope(reach),
        );
    }

    fn needs(&self) -> Needs {
        let needs = self.font.needs();
        Needs {
            overhang: needs.overhang.saturating_mul(self.factor),
            ..needs
        }
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        self.font.lacks(character)
    }
}

impl<F: Chainable + ?Sized> Chainable for Scaled<'_, F> {
    fn has(&self, character: char) -> bool {
        self.font.has(character)
    }

    fn baseline(&self) -> u8 {
        self.font.baseline().saturating_mul(self.factor)
    }
}

impl<F: ?Sized> Clone for Scaled<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: ?Sized> Copy for Scaled<'_, F> {}

impl<F: ?Sized> fmt::Debug for Scaled<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scaled({}x)", self.factor)
    }
}
