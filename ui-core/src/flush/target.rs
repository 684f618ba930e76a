//! The route to an embedded-graphics `DrawTarget`.

use embedded_graphics::draw_target::DrawTarget;

use super::{Frame, Progress};
use crate::strip::Format;
use crate::{DrawError, Rect};

impl<F: Format, P: FnMut() -> bool> Frame<'_, F, P> {
    /// Draws on any embedded-graphics display, with one `fill_contiguous` for each damaged area.
    pub fn draw<D: DrawTarget<Color = F::Color>>(
        mut self,
        display: &mut D,
    ) -> Result<Progress, DrawError<D::Error>> {
        self.ui
            .begin_frame::<F, _>(self.strip.grid, self.strip.words.len(), 1)?;
        while let Some(window) = self.ui.damage.current() {
            let mut rows = Rows {
                frame: &mut self,
                window,
                painted: None,
                row: 0,
                is_paused: false,
            };
            let colors = Colors {
                rows: &mut rows,
                run: Run::default(),
            };
            display
                .fill_contiguous(&window.into(), colors)
                .map_err(DrawError::Display)?;

            // A display may leave out the colours that it clips, so only a pause cuts a window short.
            let paused_at = rows.painted.filter(|_| rows.is_paused);
            self.ui.damage.deliver(paused_at.unwrap_or(window).bottom());
            if paused_at.is_some() || (self.pause)() {
                break;
            }
        }
        Ok(self.ui.progress())
    }
}

/// Paints the strips of one window as the display asks for their rows.
struct Rows<'a, 'frame, F: Format, P> {
    frame: &'a mut Frame<'frame, F, P>,
    window: Rect,
    painted: Option<Rect>,
    /// How many rows of `painted` have been handed out.
    row: usize,
    is_paused: bool,
}

/// The words of one row.
#[derive(Default)]
struct Run {
    words: core::ops::Range<usize>,
    row: usize,
}

impl<F: Format, P: FnMut() -> bool> Rows<'_, '_, F, P> {
    #[inline(never)]
    fn next(&mut self) -> Option<Run> {
        let Frame { ui, strip, pause } = &mut *self.frame;
        if self.row == self.painted.map_or(0, |area| area.height() as usize) {
            if let Some(painted) = self.painted {
                if self.is_paused || painted.bottom() == self.window.bottom() {
                    return None;
                }
                self.is_paused = pause();
                if self.is_paused {
                    return None;
                }
            }
            let mut rest = self.window;
            rest.y.start = self.painted.map_or(rest.top(), Rect::bottom);
            let painted = ui.paint_top::<F>(rest, strip.words, strip.grid);
            (self.painted, self.row) = (Some(painted.area), 0);
        }
        let (row, width) = (self.row, self.window.width() as usize);
        self.row += 1;
        let start = (row >> F::ROW_SHIFT) * width;
        let words = start..start + width;
        Some(Run { words, row })
    }
}

/// Kept apart from [`Rows`], so that the display's loop holds the run in registers.
struct Colors<'a, 'rows, 'frame, F: Format, P> {
    rows: &'a mut Rows<'rows, 'frame, F, P>,
    run: Run,
}

impl<F: Format, P: FnMut() -> bool> Iterator for Colors<'_, '_, '_, F, P> {
    type Item = F::Color;

    #[inline]
    fn next(&mut self) -> Option<F::Color> {
        if self.run.words.is_empty() {
            self.run = self.rows.next()?;
        }
        let word = self.rows.frame.strip.words.get(self.run.words.next()?)?;
        Some(F::color(*word, self.run.row))
    }
}
