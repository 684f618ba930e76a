//! The demo on a Raspberry Pi Pico 2 with a round GC9A01 and its CST816S.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_rp::flash::{Blocking, FLASH_BASE, Flash};
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::i2c::{self, I2c};
use embassy_rp::pwm::{self, Pwm};
use embassy_rp::spi::{self, Spi};
use embassy_rp::{bind_interrupts, dma, peripherals::DMA_CH0};
use panic_probe as _;
use ui_board::{
    Board, Brightness, COLOR_STRIP, Memory, Saver, TouchPanel, bus::Dma, module, touch::Cst816s,
};
use ui_core::{Calibration, Size};
use ui_demo::{DemoUi, Thermostat, look};

/// The next step is 75 MHz.
const CLOCK_HZ: u32 = 37_500_000;

bind_interrupts!(struct Interrupts {
    DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
});

static MEMORY: Memory<DemoUi, COLOR_STRIP> = Memory::new(DemoUi::new());

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = embassy_rp::init(Default::default());
    let mut config = spi::Config::default();
    config.frequency = CLOCK_HZ;
    let spi = Spi::new_txonly(p.SPI0, p.PIN_18, p.PIN_19, p.DMA_CH0, Interrupts, config);
    let cs = Output::new(p.PIN_17, Level::High);
    let bus = Dma::new(spi, cs, Output::new(p.PIN_20, Level::Low));
    let reset = Output::new(p.PIN_21, Level::High);
    // 25 kHz, which is above hearing.
    let mut dark = pwm::Config::default();
    dark.top = 6000 - 1;
    let light = Pwm::new_output_a(p.PWM_SLICE3, p.PIN_22, dark);

    let i2c = I2c::new_blocking(p.I2C1, p.PIN_7, p.PIN_6, i2c::Config::default());
    let _touch_reset = Output::new(p.PIN_9, Level::High);
    let pixels = Calibration::identity(Size::new(240, 240));
    let touch = TouchPanel::new(Cst816s::new(i2c), Input::new(p.PIN_8, Pull::Up), pixels);
    let flash = Flash::<_, Blocking, { 4 << 20 }>::new_blocking(p.FLASH);

    Board::new(module::GC9A01_240X240, bus, reset, touch)
        .backlight(light)
        .brightness(Brightness::Setting(common::BRIGHTNESS))
        .saver(Saver::from_memory_map(flash, FLASH_BASE.addr()))
        .run(&MEMORY, Thermostat::new(&look::TFT))
        .await
}
