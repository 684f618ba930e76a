//! The demo on an ESP32-C3 with a 320x240 ST7789.

#![no_std]
#![no_main]

mod partition;

use defmt::{Display2Format, unwrap};
use embassy_executor::Spawner;
use esp_hal::clock::CpuClock;
use esp_hal::gpio::{DriveMode, Input, InputConfig, Level, Output, OutputConfig, Pull};
use esp_hal::ledc::channel::{self, ChannelIFace};
use esp_hal::ledc::timer::{self, TimerIFace};
use esp_hal::ledc::{LSGlobalClkSource, Ledc, LowSpeed};
use esp_hal::spi::master::{self, Spi};
use esp_hal::time::Rate;
use esp_hal::timer::timg::TimerGroup;
use ui_board::{Board, Brightness, Buttons, COLOR_STRIP, Memory, bus::Dma, module};
use ui_core::Key;
use ui_demo::{DemoUi, Thermostat, look};

/// The next step is 80 MHz, and the ST7789 takes at most 62.5.
const CLOCK: Rate = Rate::from_mhz(40);

/// Above hearing.
const BACKLIGHT: Rate = Rate::from_khz(25);

// The bootloader starts no image without it.
esp_bootloader_esp_idf::esp_app_desc!();

static MEMORY: Memory<DemoUi, COLOR_STRIP> = Memory::new(DemoUi::new());

#[esp_rtos::main]
async fn main(_spawner: Spawner) {
    let p = esp_hal::init(esp_hal::Config::default().with_cpu_clock(CpuClock::max()));
    esp_rtos::start(TimerGroup::new(p.TIMG0).timer0, p.FROM_CPU_INTR0);

    let spi = Spi::new(p.SPI2, master::Config::default().with_frequency(CLOCK));
    let spi = unwrap!(spi.ok(), "the SPI cannot have this clock");
    // DMA cannot read the flash, so a command's constant arguments are copied. Pixels are not.
    let unused = unwrap!(esp_hal::dma_rx_buffer!(4).ok());
    let copies = unwrap!(esp_hal::dma_tx_buffer!(32).ok());
    let spi = spi.with_sck(p.GPIO6).with_mosi(p.GPIO7).with_dma(p.DMA_CH0);
    let spi = spi.with_buffers(unused, copies).into_async();
    let output = OutputConfig::default();
    let cs = Output::new(p.GPIO10, Level::High, output);
    let bus = Dma::new(spi, cs, Output::new(p.GPIO5, Level::Low, output));
    let reset = Output::new(p.GPIO21, Level::High, output);

    let mut ledc = Ledc::new(p.LEDC);
    ledc.set_global_slow_clock(LSGlobalClkSource::APBClk);
    let mut period = ledc.timer::<LowSpeed>(timer::Number::Timer0);
    let outcome = period.configure(timer::config::Config {
        duty: timer::config::Duty::Duty10Bit,
        clock_source: timer::LSClockSource::APBClk,
        frequency: BACKLIGHT,
    });
    unwrap!(outcome.ok(), "the backlight cannot have this frequency");
    let mut light = ledc.channel(channel::Number::Channel0, p.GPIO4);
    let outcome = light.configure(channel::config::Config {
        timer: &period,
        duty_pct: 0,
        drive_mode: DriveMode::PushPull,
    });
    unwrap!(outcome.ok(), "the backlight's timer is not running");

    let pull_up = InputConfig::default().with_pull(Pull::Up);
    let buttons = Buttons::new([
        (Input::new(p.GPIO0, pull_up), Key::Up),
        (Input::new(p.GPIO1, pull_up), Key::Down),
        (Input::new(p.GPIO2, pull_up), Key::Left),
        (Input::new(p.GPIO3, pull_up), Key::Right),
        (Input::new(p.GPIO9, pull_up), Key::Ok),
        (Input::new(p.GPIO8, pull_up), Key::Back),
    ]);

    Board::new(module::ST7789_320X240, bus, reset, buttons)
        .backlight(light)
        .brightness(Brightness::Setting(common::BRIGHTNESS))
        .saver(partition::saver(p.FLASH))
        .run(&MEMORY, Thermostat::new(&look::TFT))
        .await
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    defmt::error!("{}", Display2Format(info));
    loop {
        core::hint::spin_loop();
    }
}
