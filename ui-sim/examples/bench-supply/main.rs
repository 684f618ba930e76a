//! A bench supply on a 320x240 TFT, with an encoder and three soft keys: `cargo run --example bench-supply`.
//!
//! | on the supply | in the window | does |
//! | --- | --- | --- |
//! | a turn | the wheel, Page Down, Page Up | Picks a set point, or changes a digit of it. |
//! | a push | Enter | Goes on to the next digit. |
//! | a long push | Enter, held | Puts the old value back. |
//! | the soft keys | 1, 2, 3 | What the screen says above them. |
//!
//! Only this file and the tests use `std`. The other modules go into firmware as they are.

mod journal;
mod look;
mod output;
mod screens;
mod supply;
#[cfg(test)]
mod tests;

use ui_core::{Key, Viewer};
use ui_sim::{Board, Harness, Panel, Window, WindowError};

use supply::{Supply, SupplyUi};

fn main() -> Result<(), WindowError> {
    Window::new(|panel| {
        Harness::at_power_up(
            Board::new(panel).hold_for_back(Key::Ok),
            SupplyUi::new(),
            Viewer::new(Supply::default()),
        )
    })
    .panel(Panel::ST7789_320X240)
    .title("Bench supply")
    .run()
}
