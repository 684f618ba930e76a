//! The demo on an STM32F411CE, such as the Black Pill, with a 320x240 ILI9341.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_stm32::exti::{self, ExtiInput};
use embassy_stm32::flash::{FLASH_BASE, Flash};
use embassy_stm32::gpio::{Level, Output, OutputType, Pull, Speed};
use embassy_stm32::interrupt::typelevel::{EXTI9_5, EXTI15_10};
use embassy_stm32::peripherals::DMA2_CH3;
use embassy_stm32::spi::{self, Spi};
use embassy_stm32::time::Hertz;
use embassy_stm32::timer::simple_pwm::{PwmPin, SimplePwm};
use embassy_stm32::{bind_interrupts, dma, pac, rcc};
use panic_probe as _;
use ui_board::{Board, Brightness, Buttons, COLOR_STRIP, Memory, Saver, bus::Dma, module};
use ui_core::Key;
use ui_demo::{DemoUi, Thermostat, look};

/// The fastest that the ILI9341 takes. The driver picks the nearest divider, even one that is too
/// fast, so keep this at 80 MHz over a power of two.
const CLOCK: Hertz = Hertz::mhz(10);

/// Above hearing.
const BACKLIGHT: Hertz = Hertz::khz(25);

bind_interrupts!(struct Irqs {
    DMA2_STREAM3 => dma::InterruptHandler<DMA2_CH3>;
    EXTI9_5 => exti::InterruptHandler<EXTI9_5>;
    EXTI15_10 => exti::InterruptHandler<EXTI15_10>;
});

static MEMORY: Memory<DemoUi, COLOR_STRIP> = Memory::new(DemoUi::new());

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = embassy_stm32::init(clocks());
    // The data cache stays off: the flash driver does not flush it, so saved settings could read as stale.
    pac::FLASH.acr().modify(|acr| {
        acr.set_prften(true);
        acr.set_icen(true);
    });

    let mut config = spi::Config::default();
    config.frequency = CLOCK;
    let spi = Spi::new_txonly(p.SPI1, p.PA5, p.PA7, p.DMA2_CH3, Irqs, config);
    let cs = Output::new(p.PA4, Level::High, Speed::High);
    let bus = Dma::new(spi, cs, Output::new(p.PA3, Level::Low, Speed::High));
    let reset = Output::new(p.PA2, Level::High, Speed::Low);

    let pin = Some(PwmPin::new(p.PA1, OutputType::PushPull));
    let pwm = SimplePwm::new(p.TIM2, None, pin, None, None, BACKLIGHT, <_>::default());
    let mut light = pwm.split().ch2;
    light.enable();

    let buttons = Buttons::new([
        (ExtiInput::new(p.PB6, p.EXTI6, Pull::Up, Irqs), Key::Up),
        (ExtiInput::new(p.PB7, p.EXTI7, Pull::Up, Irqs), Key::Down),
        (ExtiInput::new(p.PB12, p.EXTI12, Pull::Up, Irqs), Key::Left),
        (ExtiInput::new(p.PB13, p.EXTI13, Pull::Up, Irqs), Key::Right),
        (ExtiInput::new(p.PB14, p.EXTI14, Pull::Up, Irqs), Key::Ok),
        (ExtiInput::new(p.PB15, p.EXTI15, Pull::Up, Irqs), Key::Back),
    ]);

    // As a whole, the flash would count in its largest sectors, of 128 KB.
    let regions = Flash::new_blocking(p.FLASH).into_blocking_regions();
    let saver = Saver::from_memory_map(regions.bank1_region1, FLASH_BASE);

    Board::new(module::ILI9341_320X240, bus, reset, buttons)
        .backlight(light)
        .brightness(Brightness::Setting(common::BRIGHTNESS))
        .saver(saver)
        .run(&MEMORY, Thermostat::new(&look::TFT))
        .await
}

/// 80 MHz from the internal 16 MHz, so that any crystal will do. From the chip's full 100 MHz the
/// SPI could make only 12.5 or 6.25.
fn clocks() -> embassy_stm32::Config {
    let mut config = embassy_stm32::Config::default();
    config.rcc.pll_src = rcc::PllSource::HSI;
    config.rcc.pll = Some(rcc::Pll {
        prediv: rcc::PllPreDiv::DIV8,
        mul: rcc::PllMul::MUL160,
        divp: Some(rcc::PllPDiv::DIV4),
        divq: None,
        divr: None,
    });
    config.rcc.sys = rcc::Sysclk::PLL1_P;
    // This bus takes at most 50 MHz.
    config.rcc.apb1_pre = rcc::APBPrescaler::DIV2;
    config
}
