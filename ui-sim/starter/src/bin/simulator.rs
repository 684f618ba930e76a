//! The app in a window: `cargo run --features window`.

use app::{Memory, Timer};
use ui_core::Viewer;
use ui_sim::{Harness, Window, WindowError};

fn main() -> Result<(), WindowError> {
    Window::new(|panel| Harness::at_power_up(panel, Memory::new(), Viewer::new(Timer::default())))
        .title(env!("CARGO_PKG_NAME"))
        .run()
}
