//! Flush: handing the damaged areas to a display, strip by strip.
//!
//! [`Ui::paint_top`] does no I/O, and the three routes are thin loops over it. An area leaves the
//! damage list only once the display has taken it.

mod chunk;
mod overlapped;
mod target;

pub use chunk::Chunk;

use embedded_graphics::draw_target::DrawTarget;

use crate::base::{DrawError, Rect};
use crate::graphics::Strip;
use crate::graphics::strip::{Alignment, Format, Formatted, Sheet};
use crate::pipeline::Ui;
use crate::widget::{Data, Lender};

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
pub struct Frame<'a, F: Format, P, L = ()> {
    ui: &'a mut Ui,
    strip: Strip<'a, F>,
    pause: P,
    lender: L,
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
        }
    }

    /// Lays out, lists the damage, and checks that a strip of `len` words can be cut into `parts`.
    fn begin_frame<F: Format, E>(
        &mut self,
        alignment: Alignment,
        len: usize,
        parts: usize,
    ) -> Result<(), DrawError<E>> {
        if self.root.theme.is_none() {
            return Err(DrawError::NoScreen);
        }
        let columns = self.damage.screen.x();
        let words_down = (usize::from(alignment.row_mask) + 1) >> F::ROW_SHIFT;
        let needed = columns.len() as usize * words_down * parts;
        if len < needed {
            return Err(DrawError::StripTooSmall { needed });
        }
        self.age_news();
        if !self.root.is_settled.get() {
            self.prepare();
            self.tree_mut().settle();
        }
        self.damage.begin_frame(alignment);
        Ok(())
    }

    /// What is to be delivered next.
    fn next_window(&mut self, lender: &impl Lender) -> Option<Rect> {
        if let Some(hooks) = self.damage.scroll.hooks {
            (hooks.record)(self, lender.data());
        }
        self.damage.current()
    }

    /// Paints as many of the top rows of `window` as `words` hold.
    fn paint_top<F: Format>(
        &self,
        window: Rect,
        words: &mut [F::Word],
        alignment: Alignment,
        lender: &impl Lender,
    ) -> Painted {
        let rows = words
            .len()
            .checked_div(window.width() as usize)
            .unwrap_or(0);
        let rows = (rows << F::ROW_SHIFT) & !usize::from(alignment.row_mask);
        let (area, _) = window.split_top(rows.min(window.height() as usize) as i32);
        self.tree().paint(
            area,
            &mut Formatted::<F>(Sheet::new(words, area)),
            lender.data(),
        );
        Painted { area, window }
    }

    fn progress(&self) -> Progress {
        match self.damage.is_empty() {
            true => Progress::Done,
            false => Progress::Paused,
        }
    }
}

/// What a strip holds: the top rows of what is left of a damaged rectangle.
#[derive(Clone, Copy)]
struct Painted {
    area: Rect,
    window: Rect,
}

impl Painted {
    /// Whether its window has more strips to come.
    fn is_continued(self) -> bool {
        self.area.bottom() < self.window.bottom()
    }
}

impl<'a, F: Format, P: FnMut() -> bool, L: Lender> Frame<'a, F, P, L> {
    /// Lends the app's data, from which lists, charts and canvases paint.
    pub fn with_data(self, data: &dyn Data) -> Frame<'a, F, P, &dyn Data> {
        Frame {
            ui: self.ui,
            strip: self.strip,
            pause: self.pause,
            lender: data,
        }
    }

    /// Asks `pause` after each strip whether to stop there, to read the keys or serve a control
    /// loop. The `Ui` may be changed before the next frame goes on. `|| true` draws one strip.
    pub fn pause_when<Q: FnMut() -> bool>(self, pause: Q) -> Frame<'a, F, Q, L> {
        Frame {
            ui: self.ui,
            strip: self.strip,
            pause,
            lender: self.lender,
        }
    }

    /// Hands each strip to `send` as the panel's own bytes. This is the fastest blocking route.
    pub fn send<E>(
        mut self,
        mut send: impl FnMut(Chunk<'_, F>) -> Result<(), E>,
    ) -> Result<Progress, DrawError<E>> {
        let (ui, Strip { words, alignment }) = (self.ui, self.strip);
        ui.begin_frame::<F, E>(alignment, words.len(), 1)?;
        let mut is_open = false;
        while let Some(window) = ui.next_window(&self.lender) {
            let painted = ui.paint_top::<F>(window, words, alignment, &self.lender);
            send(Chunk::new(words, painted, is_open)).map_err(DrawError::Display)?;
            ui.damage.deliver(painted.area.bottom());
            is_open = painted.is_continued();
            if (self.pause)() {
                break;
            }
        }
        Ok(ui.progress())
    }
}
