//! Flush: handing the damaged areas to a display, strip by strip.
//!
//! [`Ui::paint_piece`] does no I/O, and the routes are thin loops over it. An area leaves the
//! damage list only once the display has taken it.

mod chunk;
mod mapping;
mod overlapped;
mod target;
mod twice;

pub use chunk::Chunk;
pub use twice::Pass;

use embedded_graphics::draw_target::DrawTarget;

use crate::base::{DrawError, Rect};
use crate::graphics::Strip;
use crate::graphics::strip::{Alignment, Format, Formatted};
use crate::pipeline::Ui;
use crate::widget::{Data, Lender};
use mapping::{Mapping, Piece, Room};

/// How far a frame got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Progress {
    /// The panel is up to date.
    Done,
    /// [`Frame::pause_when`] stopped it. The next frame goes on from there.
    Paused,
}

/// One frame, from [`Ui::frame`]. Choose its route with [`draw`](Self::draw), [`send`](Self::send)
/// or [`send_async`](Self::send_async).
#[derive(Debug)]
#[must_use = "a frame does nothing until it is drawn or sent"]
pub struct Frame<'a, F: Format, P, L = (), M = ()> {
    ui: &'a mut Ui,
    strip: Strip<'a, F>,
    pause: P,
    lender: L,
    mapping: M,
}

impl Ui {
    /// Draws what has changed on any embedded-graphics display: short for
    /// `ui.frame(strip).draw(display)`.
    pub fn draw<F: Format, D: DrawTarget<Color = F::Color>>(
        &mut self,
        display: &mut D,
        strip: &mut Strip<'_, F>,
    ) -> Result<(), DrawError<D::Error>> {
        self.frame(strip).draw(display).map(drop)
    }

    /// Begins a frame of what has changed. No pixel is sent twice in it.
    pub fn frame<'a, F: Format>(
        &'a mut self,
        strip: &'a mut Strip<'_, F>,
    ) -> Frame<'a, F, impl FnMut() -> bool + use<F>> {
        let strip = Strip {
            words: &mut *strip.words,
            alignment: strip.alignment,
        };
        Frame {
            ui: self,
            strip,
            pause: || false,
            lender: (),
            mapping: (),
        }
    }

    /// Lays out, lists the damage, and checks that a strip of `len` words can be cut into `parts`.
    fn begin_frame<F: Format, E>(
        &mut self,
        alignment: Alignment,
        len: usize,
        parts: usize,
        mapping: impl Mapping,
    ) -> Result<(), DrawError<E>> {
        if self.root.theme.is_none() {
            return Err(DrawError::NoScreen);
        }
        let words_down = alignment.rows() >> F::ROW_SHIFT;
        let needed = F::stride(mapping.line(self.damage.screen())) * words_down * F::PLANES * parts;
        if len < needed {
            return Err(DrawError::StripTooSmall { needed });
        }
        mapping.prepare(&mut self.damage);
        self.age_news();
        if !self.root.is_settled.get() {
            self.prepare();
            self.tree_mut().settle();
        }
        mapping.begin(&mut self.damage, alignment);
        Ok(())
    }

    /// What is to be delivered next.
    fn next_window(&mut self, lender: &impl Lender) -> Option<Rect> {
        if let Some(hooks) = self.damage.scroll.hooks {
            (hooks.record)(self, lender.data());
        }
        self.damage.current()
    }

    /// Paints as much of `window` as `words` hold.
    fn paint_piece<F: Format>(
        &self,
        window: Rect,
        words: &mut [F::Word],
        alignment: Alignment,
        mapping: impl Mapping,
        lender: &impl Lender,
    ) -> Piece {
        let room = Room::<F>::new(words.len(), alignment);
        let piece = mapping.cut(&self.damage, window, room);
        mapping.paint(
            self,
            &piece,
            &mut Formatted::<F>::new(words, piece.area),
            lender.data(),
        );
        piece
    }

    fn progress(&self) -> Progress {
        match self.damage.is_empty() {
            true => Progress::Done,
            false => Progress::Paused,
        }
    }
}

impl<'a, F: Format, P: FnMut() -> bool, L: Lender, M: Mapping> Frame<'a, F, P, L, M> {
    /// Lends the app's data, from which lists, charts and canvases paint.
    pub fn with_data(self, data: &dyn Data) -> Frame<'a, F, P, &dyn Data, M> {
        Frame {
            ui: self.ui,
            strip: self.strip,
            pause: self.pause,
            lender: data,
            mapping: self.mapping,
        }
    }

    /// Asks `pause` after each strip whether to stop there, to read the keys or serve a control
    /// loop. The `Ui` may be changed before the next frame goes on. `|| true` draws one strip.
    pub fn pause_when<Q: FnMut() -> bool>(self, pause: Q) -> Frame<'a, F, Q, L, M> {
        Frame {
            ui: self.ui,
            strip: self.strip,
            pause,
            lender: self.lender,
            mapping: self.mapping,
        }
    }

    /// Hands each strip to `send` as the panel's own bytes. This is the fastest blocking route.
    pub fn send<E>(
        mut self,
        mut send: impl FnMut(Chunk<'_, F>) -> Result<(), E>,
    ) -> Result<Progress, DrawError<E>> {
        let (ui, Strip { words, alignment }) = (self.ui, self.strip);
        ui.begin_frame::<F, E>(alignment, words.len(), 1, self.mapping)?;
        let mut is_open = false;
        while let Some(window) = ui.next_window(&self.lender) {
            let piece = ui.paint_piece::<F>(window, words, alignment, self.mapping, &self.lender);
            send(Chunk::new(words, piece, is_open)).map_err(DrawError::Display)?;
            ui.damage.deliver(piece.rest);
            is_open = piece.is_continued();
            if (self.pause)() {
                break;
            }
        }
        Ok(ui.progress())
    }
}
