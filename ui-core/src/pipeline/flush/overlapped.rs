//! The async route: one half of the strip is painted while the other is on the bus.

use core::future::poll_fn;
use core::pin::pin;

use super::{Chunk, Frame, Mapping, Progress};
use crate::base::DrawError;
use crate::graphics::Strip;
use crate::graphics::strip::Format;
use crate::widget::Lender;

impl<F: Format, P: FnMut() -> bool, L: Lender, M: Mapping> Frame<'_, F, P, L, M> {
    /// Hands each strip to `send`, and paints the next while that is pending.
    ///
    /// The strip is used as two halves, so it must hold two rows. `send` is polled once before the
    /// next strip is painted: the two overlap if that poll starts the DMA of the pixels.
    ///
    /// The future can be dropped at any point. What was not delivered stays damaged.
    pub async fn send_async<E>(
        mut self,
        mut send: impl AsyncFnMut(Chunk<'_, F>) -> Result<(), E>,
    ) -> Result<Progress, DrawError<E>> {
        let (ui, Strip { words, alignment }) = (self.ui, self.strip);
        ui.begin_frame::<F, E>(alignment, words.len(), 2, self.mapping)?;
        let halves = words.split_at_mut_checked(words.len() / 2);
        let (mut front, mut back) = halves.unwrap_or_default();

        let (mut is_open, mut is_paused, mut next) = (false, false, None);
        // Nothing is painted ahead at the start, and where a scroll has yet to list its damage.
        while !is_paused
            && let Some(piece) = next.take().or_else(|| {
                let window = ui.next_window(&self.lender)?;
                Some(ui.paint_piece::<F>(window, front, alignment, self.mapping, &self.lender))
            })
        {
            {
                let mut sending = pin!(send(Chunk::new(front, piece, is_open)));
                let mut is_first_poll = true;
                // A pending first poll is passed on although painting has taken time since, so that
                // other tasks run between strips even where the bus is faster than the painter.
                poll_fn(|cx| {
                    let poll = sending.as_mut().poll(cx);
                    if core::mem::take(&mut is_first_poll) {
                        is_paused = (self.pause)();
                        let window = ui.damage.after(piece.rest).filter(|_| !is_paused);
                        next = window.map(|window| {
                            ui.paint_piece::<F>(window, back, alignment, self.mapping, &self.lender)
                        });
                    }
                    poll
                })
                .await
                .map_err(DrawError::Display)?;
            }
            ui.damage.deliver(piece.rest);
            is_open = piece.is_continued();
            core::mem::swap(&mut front, &mut back);
        }
        Ok(ui.progress())
    }
}
