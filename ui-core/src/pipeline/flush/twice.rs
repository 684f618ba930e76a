//! The route for e-paper, which needs every pixel before its refresh and again after it.

use super::{Chunk, Frame, Mapping};
use crate::base::DrawError;
use crate::graphics::Strip;
use crate::graphics::strip::Format;
use crate::widget::Lender;

/// A step of [`Frame::send_twice`].
#[derive(Debug)]
#[allow(clippy::exhaustive_enums, reason = "a driver must know every step")]
pub enum Pass<'a, F: Format> {
    /// Pixels that the refresh is to show.
    Before(Chunk<'a, F>),
    /// All of them have been sent.
    Refresh,
    /// The same pixels again, for the RAM that the next refresh compares with.
    After(Chunk<'a, F>),
}

impl<F: Format, P, L: Lender, M: Mapping> Frame<'_, F, P, L, M> {
    /// Hands all that has changed to `send`, then one [`Pass::Refresh`], and then all of it again. If
    /// nothing has changed, `send` is not called.
    ///
    /// It does not pause, so both passes have the same pixels. After an error, or if the future is
    /// dropped, all of it stays damaged.
    pub async fn send_twice<E>(
        self,
        mut send: impl AsyncFnMut(Pass<'_, F>) -> Result<(), E>,
    ) -> Result<(), DrawError<E>> {
        let (ui, Strip { words, alignment }) = (self.ui, self.strip);
        ui.begin_frame::<F, E>(alignment, words.len(), 1, self.mapping)?;
        ui.damage.give_up_scroll();
        ui.damage.make_disjoint();
        if ui.damage.areas().next().is_some() {
            for is_after in [false, true] {
                if is_after {
                    send(Pass::Refresh).await.map_err(DrawError::Display)?;
                }
                for mut rest in ui.damage.areas() {
                    let mut is_open = false;
                    while !rest.is_empty() {
                        let piece =
                            ui.paint_piece::<F>(rest, words, alignment, self.mapping, &self.lender);
                        let chunk = Chunk::new(words, piece, is_open);
                        let pass = if is_after {
                            Pass::After(chunk)
                        } else {
                            Pass::Before(chunk)
                        };
                        send(pass).await.map_err(DrawError::Display)?;
                        (rest, is_open) = (piece.rest, piece.is_continued());
                    }
                }
            }
        }
        _ = ui.damage.drain();
        Ok(())
    }
}
