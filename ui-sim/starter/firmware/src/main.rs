//! The app on a Raspberry Pi Pico, with a 320x240 ST7789 and six buttons.

#![no_std]
#![no_main]

use core::iter;

use app::{Memory, THEME};
use defmt::{error, info, unwrap};
use embassy_executor::Spawner;
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::spi::{self, Phase, Polarity, Spi};
use embassy_time::{Delay, Timer};
use embedded_hal_bus::spi::ExclusiveDevice;
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, interface::SpiInterface, models::ST7789};
use static_cell::ConstStaticCell;
use ui_core::{Instant, Key, KeyPin, Keypad, Progress, Runner, Size, Strip, Viewer};
use {defmt_rtt as _, panic_probe as _};

const SIZE: Size = Size::new(320, 240);
/// Lower it if the picture is torn or speckled.
const SPI_HZ: u32 = 31_250_000;
/// The rest between two turns of the main loop.
const REST_MS: u64 = 2;

// Both start as zeroes, so they take no flash. The screen is painted eight rows at a time.
static UI: ConstStaticCell<Memory> = ConstStaticCell::new(Memory::new());
static STRIP: ConstStaticCell<[u16; 8 * SIZE.width as usize]> = ConstStaticCell::new([0; _]);

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = embassy_rp::init(Default::default());
    let mut keys = Keypad::new([
        KeyPin::active_low(Input::new(p.PIN_10, Pull::Up), Key::Up),
        KeyPin::active_low(Input::new(p.PIN_11, Pull::Up), Key::Down),
        KeyPin::active_low(Input::new(p.PIN_12, Pull::Up), Key::Left),
        KeyPin::active_low(Input::new(p.PIN_13, Pull::Up), Key::Right),
        KeyPin::active_low(Input::new(p.PIN_14, Pull::Up), Key::Ok),
        KeyPin::active_low(Input::new(p.PIN_15, Pull::Up), Key::Back),
    ]);

    let mut config = spi::Config::default();
    config.frequency = SPI_HZ;
    // Mode 3, which modules without a CS pin need.
    config.polarity = Polarity::IdleHigh;
    config.phase = Phase::CaptureOnSecondTransition;
    let bus = Spi::new_blocking_txonly(p.SPI0, p.PIN_18, p.PIN_19, config);
    let cs = Output::new(p.PIN_17, Level::High);
    let dc = Output::new(p.PIN_20, Level::Low);
    let mut backlight = Output::new(p.PIN_22, Level::Low);
    // The driver's own pulse is as short as the controller allows, with no margin.
    let reset = Output::new(p.PIN_21, Level::Low);
    Timer::after_millis(1).await;

    let Ok(device) = ExclusiveDevice::new(bus, cs, Delay);
    let mut buffer = [0; 512];
    // Modules vary. The driver wants the size before the rotation.
    let display = Builder::new(ST7789, SpiInterface::new(device, dc, &mut buffer))
        .reset_pin(reset)
        .display_size(SIZE.height as u16, SIZE.width as u16)
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .invert_colors(ColorInversion::Inverted)
        .init(&mut Delay);
    let mut display = unwrap!(display.ok(), "the driver refused the display's settings");

    let mut strip = Strip::rgb565(STRIP.take());
    let mut runner = Runner::new(UI.take(), Viewer::new(app::Timer::default()));
    runner.watch(|event| info!("event {}", event));
    unwrap!(runner.start(SIZE, &THEME));
    info!("started");

    loop {
        let Ok(_) = keys.scan(now());
        if let Err(failure) = runner.turn(now(), iter::from_fn(|| keys.next_input())) {
            error!("the app failed: {}", failure);
        }

        // A key pauses the frame. What is left of it goes with the next one, as after an error.
        let frame = runner.frame(&mut strip);
        let has_input = || keys.scan(now()) == Ok(true);
        match frame.pause_when(has_input).draw(&mut display) {
            // The panel holds noise until the first frame is complete.
            Ok(Progress::Done) => backlight.set_high(),
            Ok(_) => {}
            Err(_) => error!("the frame failed"),
        }
        Timer::after_millis(REST_MS).await;
    }
}

fn now() -> Instant {
    Instant::from_millis(embassy_time::Instant::now().as_millis() as u32)
}
