//! A watch on a round 240x240 TFT: `cargo run --example watch`.
//!
//! Drag sideways for the next page, and swipe up on the face for the brightness. The wheel, which stands for the
//! crown, and the arrows reach all of it too.
//!
//! Only this file and the tests use `std`. The other modules go into firmware as they are.

mod face;
mod hands;
mod look;
mod pages;
#[cfg(test)]
mod tests;
mod watch;

use ui_core::Viewer;
use ui_sim::{Harness, Panel, Window, WindowError};

use watch::{Watch, WatchUi};

fn main() -> Result<(), WindowError> {
    Window::new(|panel| Harness::at_power_up(panel, WatchUi::new(), Viewer::new(Watch::default())))
        .panel(Panel::GC9A01_240X240)
        .title("Watch")
        .run()
}
