//! The demo on a Raspberry Pi Pico with a 320x240 ST7789. One half of the strip is painted while
//! DMA sends the other.

#![no_std]
#![no_main]

mod bus;
mod display;

use embassy_executor::Spawner;
use pico::{Board, Runner};
use static_cell::ConstStaticCell;
use ui_core::{Id, Progress, Strip};
use ui_demo::{DemoUi, Thermostat, look};

use display::Display;

/// The setting that dims the backlight, from 1 to 10.
const BRIGHTNESS: Id = Id::new("brightness");

/// Two halves of 8 rows.
const STRIP_PIXELS: usize = 2 * 8 * display::SIZE.width as usize;

// Both start as zeroes, so they take no flash, and never pass through the stack.
static UI: ConstStaticCell<DemoUi> = ConstStaticCell::new(DemoUi::new());
static STRIP: ConstStaticCell<[u16; STRIP_PIXELS]> = ConstStaticCell::new([0; _]);

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let mut board = Board::init();
    defmt::info!("pico-st7789");
    let mut display = Display::init(board.display).await;
    let mut strip = Strip::rgb565(STRIP.take());

    let ui = UI.take();
    ui.set_screen(display::SIZE, &ui_core::theme::DARK);
    let mut runner = Runner::start(ui, Thermostat::new(&look::TFT), board.saver);

    loop {
        runner.update(&mut board.buttons);
        let frame = runner.frame(&mut strip);
        let outcome = frame
            .pause_when(|| board.buttons.scan())
            .send_async(async |chunk| display.send(chunk).await)
            .await;
        // The panel holds noise until the first frame is complete.
        if outcome == Ok(Progress::Done) {
            let level = runner.setting(BRIGHTNESS);
            board.backlight.set(level.unwrap_or(i32::MAX));
        }
        board.buttons.wait(runner.rest_after(&outcome)).await;
    }
}
