//! The demo on a Raspberry Pi Pico with a 128x64 SSD1306. Drawing blocks; the executor is there
//! only to sleep between frames.

#![no_std]
#![no_main]

mod display;

use embassy_executor::Spawner;
use pico::{Board, Runner};
use static_cell::ConstStaticCell;
use ui_core::Strip;
use ui_demo::{DemoUi, Thermostat, look};

use display::Display;

/// One page of 8 rows.
const STRIP_BYTES: usize = display::SIZE.width as usize;

// It starts as zeroes, so it takes no flash, and never passes through the stack.
static UI: ConstStaticCell<DemoUi> = ConstStaticCell::new(DemoUi::new());

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut board = Board::init();
    defmt::info!("pico-ssd1306");
    let mut display = Display::init(board.display);
    let mut buffer = [0; STRIP_BYTES];
    let mut strip = Strip::mono(&mut buffer);

    let ui = UI.take();
    ui.set_screen(display::SIZE, &ui_core::theme::MONO);
    let mut runner = Runner::start(ui, Thermostat::new(&look::OLED), board.saver);

    loop {
        runner.update(&mut board.buttons);
        let frame = runner.frame(&mut strip);
        let outcome = frame
            .pause_when(|| board.buttons.scan())
            .send(|chunk| display.send(chunk));
        // The controller may be left waiting for the rest of a command.
        if outcome.is_err() {
            display.restart();
            runner.ui().repaint_all();
        }
        board.buttons.wait(runner.rest_after(&outcome)).await;
    }
}
