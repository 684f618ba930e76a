//! Where the monitor's frames go.

use core::hint::black_box;

use images::{must, take};
use rig::Rig;
use ui_core::{Data, Strip, Ui};

/// The buffer of a strip of `N` rows.
pub type Rows<const N: usize> = [[u16; 320]; N];

/// A way to send frames to the rig.
pub trait Display {
    /// Sends one whole frame.
    fn draw(&mut self, ui: &mut Ui, data: &dyn Data);

    /// The rig that counts the steps.
    fn rig(&mut self) -> &mut Rig;
}

/// Sends what changed, and never pauses.
pub struct Plain<'a> {
    /// Takes the pixels.
    pub rig: &'a mut Rig,
    /// The strip.
    pub words: &'a mut [u16],
}

impl<'a> Plain<'a> {
    /// Hides the strip's height from the compiler, so that every height runs the same code.
    pub fn new(rig: &'a mut Rig, rows: &'a mut [[u16; 320]]) -> Self {
        let words = black_box(rows.as_flattened_mut());
        Self { rig, words }
    }
}

impl Display for Plain<'_> {
    #[inline(never)]
    fn draw(&mut self, ui: &mut Ui, data: &dyn Data) {
        let mut strip = Strip::rgb565(self.words);
        let frame = ui.frame(&mut strip).with_data(data);
        must(frame.send(|chunk| take(&chunk, &mut self.rig.sink)));
    }

    fn rig(&mut self) -> &mut Rig {
        self.rig
    }
}
