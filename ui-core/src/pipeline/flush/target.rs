//! The route to an embedded-graphics `DrawTarget`.

use core::ops::Range;

use embedded_graphics::draw_target::DrawTarget;

use super::{Frame, Progress};
use crate::base::{DrawError, Rect};
use crate::graphics::Strip;
use crate::graphics::strip::{Alignment, Format};
use crate::pipeline::Ui;
use crate::widget::Lender;

impl<F: Format, P: FnMut() -> bool, L: Lender> Frame<'_, F, P, L> {
    /// Draws on any embedded-graphics display, with one `fill_contiguous` for each damaged area.
    pub fn draw<D: DrawTarget<Color = F::Color>>(
        mut self,
        display: &mut D,
    ) -> Result<Progress, DrawError<D::Error>> {
        let (ui, Strip { words, alignment }) = (self.ui, self.strip);
        ui.begin_frame::<F, _>(alignment, words.len(), 1, ())?;
        while let Some(window) = ui.next_window(&self.lender) {
            let mut painter = Painter {
                ui,
                alignment,
                lender: &self.lender,
                pause: &mut self.pause,
                rest: window,
                rows: 0..0,
                is_begun: false,
                is_paused: false,
            };
            let colors = Colors::<F, P, L> {
                painter: &mut painter,
                words,
                run: 0..0,
                row: 0,
            };
            display
                .fill_contiguous(&window.into(), colors)
                .map_err(DrawError::Display)?;

            // A display may leave out the colours that it clips, so only a pause cuts a window short.
            let Painter {
                is_paused, rest, ..
            } = painter;
            ui.damage
                .deliver(if is_paused { rest } else { Rect::EMPTY });
            if is_paused || (self.pause)() {
                break;
            }
        }
        Ok(ui.progress())
    }
}

/// Paints the strips of one window as the display asks for their rows.
struct Painter<'a, P, L> {
    ui: &'a Ui,
    alignment: Alignment,
    lender: &'a L,
    pause: &'a mut P,
    /// What has not been painted of the window.
    rest: Rect,
    /// The rows of the painted strip that have not been handed out.
    rows: Range<usize>,
    is_begun: bool,
    is_paused: bool,
}

impl<P: FnMut() -> bool, L: Lender> Painter<'_, P, L> {
    /// The next row of the strip in `words`, which is painted anew when it has none left.
    #[inline(never)]
    fn next_row<F: Format>(&mut self, words: &mut [F::Word]) -> Option<usize> {
        if self.rows.is_empty() && !self.rest.is_empty() && !self.is_paused {
            self.is_paused = core::mem::replace(&mut self.is_begun, true) && (self.pause)();
            if !self.is_paused {
                let piece =
                    (self.ui).paint_piece::<F>(self.rest, words, self.alignment, (), self.lender);
                (self.rest, self.rows) = (piece.rest, 0..piece.area.height() as usize);
            }
        }
        self.rows.next()
    }
}

/// Kept apart from the [`Painter`], so that the display's loop holds all of this in registers.
struct Colors<'a, 'ui, F: Format, P, L> {
    painter: &'a mut Painter<'ui, P, L>,
    words: &'a mut [F::Word],
    /// The pixels of the row that are still to come.
    run: Range<usize>,
    row: usize,
}

impl<F: Format, P: FnMut() -> bool, L: Lender> Iterator for Colors<'_, '_, F, P, L> {
    type Item = F::Color;

    #[inline]
    fn next(&mut self) -> Option<F::Color> {
        if self.run.is_empty() {
            self.row = self.painter.next_row::<F>(self.words)?;
            let width = self.painter.rest.width();
            let start = ((self.row >> F::ROW_SHIFT) * F::stride(width)) << F::COLUMN_SHIFT;
            self.run = start..start + width as usize;
        }
        let color = F::color(self.words, self.run.start, self.row)?;
        self.run.start += 1;
        Some(color)
    }
}
