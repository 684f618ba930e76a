//! The demo on a Raspberry Pi Pico with a 320x240 ST7789. `ui-sim --link PORT` shares its settings over UART0.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_rp::peripherals::UART0;
use embassy_rp::spi::{self, Phase, Polarity, Spi};
use embassy_rp::uart::{self, BufferedInterruptHandler, BufferedUart};
use pico::{Interrupts, Pico};
use static_cell::ConstStaticCell;
use ui_board::{Board, Brightness, COLOR_STRIP, Memory, SerialLink, bus::Dma, module};
use ui_demo::{DemoUi, SETTINGS_BYTES, Thermostat, look};

const CLOCK_HZ: u32 = 62_500_000;

embassy_rp::bind_interrupts!(struct UartInterrupts {
    UART0_IRQ => BufferedInterruptHandler<UART0>;
});

static MEMORY: Memory<DemoUi, COLOR_STRIP> = Memory::new(DemoUi::new());
/// Each holds a whole frame of the link, which may come while the display is drawn.
static QUEUES: ConstStaticCell<[[u8; SETTINGS_BYTES]; 2]> = ConstStaticCell::new([[0; _]; _]);

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = Pico::init();
    let mut config = spi::Config::default();
    config.frequency = CLOCK_HZ;
    config.polarity = Polarity::IdleHigh;
    config.phase = Phase::CaptureOnSecondTransition;
    let spi = Spi::new_txonly(p.spi, p.sck, p.mosi, p.dma, Interrupts, config);
    let bus = Dma::new(spi, p.cs, p.dc);

    // The default is 115,200 baud, as it is for the simulator.
    let (s, [outgoing, incoming]) = (p.serial, QUEUES.take());
    let uart = BufferedUart::new(
        s.uart,
        s.tx,
        s.rx,
        UartInterrupts,
        outgoing,
        incoming,
        uart::Config::default(),
    );

    Board::new(module::ST7789_320X240, bus, p.reset, p.buttons)
        .backlight(pico::backlight(p.pwm, p.gp22))
        .brightness(Brightness::Setting(common::BRIGHTNESS))
        .saver(p.saver)
        .link(SerialLink::<_, SETTINGS_BYTES>::new(uart))
        .run(&MEMORY, Thermostat::new(&look::TFT))
        .await
}
