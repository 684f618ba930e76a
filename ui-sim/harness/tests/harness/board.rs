//! An app that is one [`Pad`].

use ui_core::widget::{Canvas, Context};
use ui_core::{App, Color, Data, Error, Event, Rect, Ui, UiBuf};
use ui_harness::{Harness, Panel};

use crate::pad::{PAD, Pad};

pub struct Board {
    /// How long its opening animation is.
    pub opening: u32,
}

impl App for Board {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.add(Pad::gliding_for(self.opening)).map(drop)
    }

    fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
        Ok(())
    }

    fn data(&self) -> &dyn Data {
        self
    }
}

impl Data for Board {
    fn paint(&self, _: &Context<'_>, canvas: &mut Canvas<'_>) {
        canvas.fill(Rect::new(3, 5, 1, 1), Color::WHITE);
    }
}

pub fn on(panel: Panel) -> Harness<Board> {
    Harness::new(panel, UiBuf::<2>::new(), Board { opening: 0 }).unwrap()
}

pub fn oled() -> Harness<Board> {
    on(Panel::SSD1306_128X64)
}

/// The milliseconds that have passed, and those that are left of the pad's motion.
pub fn progress(board: &Harness<Board>) -> (u128, i32) {
    let left = board.ui().get(PAD).unwrap().value().unwrap();
    (board.elapsed().as_millis(), left)
}
