//! What the Raspberry Pi Pico boards share: the pins and the settings' flash. It also links the logger
//! and the panic handler.

#![no_std]

use embassy_rp::flash::{Blocking, FLASH_BASE, Flash};
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::peripherals::{DMA_CH0, FLASH, PIN_18, PIN_19, PIN_22, PWM_SLICE3, SPI0};
use embassy_rp::peripherals::{PIN_0, PIN_1, PIN_8, PIN_9, PIN_26, PIN_27, PIN_28, SPI1, UART0};
use embassy_rp::pwm::{self, Pwm};
use embassy_rp::{Peri, bind_interrupts, dma};
use ui_board::{Buttons, Saver};
use ui_core::Key;
use {common as _, panic_probe as _};

const FLASH_SIZE: usize = 2 << 20;

bind_interrupts!(
    /// That of the display's DMA.
    pub struct Interrupts {
        DMA_IRQ_0 => dma::InterruptHandler<DMA_CH0>;
    }
);

/// The Pico and what is wired to it.
pub struct Pico {
    /// The six buttons.
    pub buttons: Buttons<Input<'static>, 6>,
    /// The display's SPI controller.
    pub spi: Peri<'static, SPI0>,
    /// A DMA channel to feed it.
    pub dma: Peri<'static, DMA_CH0>,
    /// The display's clock.
    pub sck: Peri<'static, PIN_18>,
    /// The display's data.
    pub mosi: Peri<'static, PIN_19>,
    /// Low selects the display.
    pub cs: Output<'static>,
    /// Low for a command, high for data.
    pub dc: Output<'static>,
    /// Low resets the display.
    pub reset: Output<'static>,
    /// A TFT's backlight, or the BUSY of e-paper.
    pub gp22: Peri<'static, PIN_22>,
    /// The PWM of that pin.
    pub pwm: Peri<'static, PWM_SLICE3>,
    /// A second SPI bus, for a touch controller.
    pub second: SecondBus,
    /// A UART, for a link.
    pub serial: Serial,
    /// No code can run from the flash while it is erased or written. So the driver waits for any DMA
    /// that reads it, masks the interrupts, and calls the boot ROM from RAM.
    pub saver: Saver<Flash<'static, FLASH, Blocking, FLASH_SIZE>>,
}

/// SPI1 and its pins.
#[allow(missing_docs, reason = "their types say what they are")]
pub struct SecondBus {
    pub spi: Peri<'static, SPI1>,
    pub sck: Peri<'static, PIN_26>,
    pub mosi: Peri<'static, PIN_27>,
    pub miso: Peri<'static, PIN_28>,
    pub cs: Peri<'static, PIN_9>,
    pub interrupt: Peri<'static, PIN_8>,
}

/// UART0 and its pins.
#[allow(missing_docs, reason = "their types say what they are")]
pub struct Serial {
    pub uart: Peri<'static, UART0>,
    pub tx: Peri<'static, PIN_0>,
    pub rx: Peri<'static, PIN_1>,
}

impl Pico {
    /// Starts the clocks at 125 MHz and sets up the pins. It panics if it is called again.
    pub fn init() -> Self {
        let p = embassy_rp::init(Default::default());
        Self {
            buttons: Buttons::new([
                (Input::new(p.PIN_10, Pull::Up), Key::Up),
                (Input::new(p.PIN_11, Pull::Up), Key::Down),
                (Input::new(p.PIN_12, Pull::Up), Key::Left),
                (Input::new(p.PIN_13, Pull::Up), Key::Right),
                (Input::new(p.PIN_14, Pull::Up), Key::Ok),
                (Input::new(p.PIN_15, Pull::Up), Key::Back),
            ]),
            spi: p.SPI0,
            dma: p.DMA_CH0,
            sck: p.PIN_18,
            mosi: p.PIN_19,
            cs: Output::new(p.PIN_17, Level::High),
            dc: Output::new(p.PIN_20, Level::Low),
            reset: Output::new(p.PIN_21, Level::High),
            gp22: p.PIN_22,
            pwm: p.PWM_SLICE3,
            second: SecondBus {
                spi: p.SPI1,
                sck: p.PIN_26,
                mosi: p.PIN_27,
                miso: p.PIN_28,
                cs: p.PIN_9,
                interrupt: p.PIN_8,
            },
            serial: Serial {
                uart: p.UART0,
                tx: p.PIN_0,
                rx: p.PIN_1,
            },
            saver: Saver::from_memory_map(Flash::new_blocking(p.FLASH), FLASH_BASE.addr()),
        }
    }
}

/// A dark backlight at 25 kHz, which is above hearing. It runs on while the core sleeps.
pub fn backlight(slice: Peri<'static, PWM_SLICE3>, pin: Peri<'static, PIN_22>) -> Pwm<'static> {
    let mut dark = pwm::Config::default();
    dark.top = 5000 - 1;
    Pwm::new_output_a(slice, pin, dark)
}
