//! The demo on a Raspberry Pi Pico with an SH1106, in a bare loop: no executor, and no interrupt.

#![no_std]
#![no_main]

use embedded_hal::delay::DelayNs;
use embedded_hal::spi::MODE_0;
use embedded_hal_bus::spi::ExclusiveDevice;
use rp_pico::hal::{self, Clock, fugit::RateExtU32, gpio::FunctionSpi, pac};
use static_cell::ConstStaticCell;
use ui_core::{Instant, Key, KeyPin, Keypad, Runner};
use ui_demo::{DemoUi, Thermostat, look};
use ui_display::{Blocking, Display, MONO_STRIP, Wires, block_on, bus, module};
use {common as _, panic_probe as _};

static MEMORY: ConstStaticCell<DemoUi> = ConstStaticCell::new(DemoUi::new());

#[rp_pico::entry]
fn main() -> ! {
    let mut p = defmt::unwrap!(pac::Peripherals::take());
    let mut watchdog = hal::Watchdog::new(p.WATCHDOG);
    let clocks = hal::clocks::init_clocks_and_plls(
        rp_pico::XOSC_CRYSTAL_FREQ,
        p.XOSC,
        p.CLOCKS,
        p.PLL_SYS,
        p.PLL_USB,
        &mut p.RESETS,
        &mut watchdog,
    );
    let clocks = defmt::unwrap!(clocks.ok());
    let mut timer = hal::Timer::new(p.TIMER, &mut p.RESETS, &clocks);
    let pins = rp_pico::Pins::new(
        p.IO_BANK0,
        p.PADS_BANK0,
        hal::Sio::new(p.SIO).gpio_bank0,
        &mut p.RESETS,
    );
    let buttons = [
        (pins.gpio10.into_pull_up_input().into_dyn_pin(), Key::Up),
        (pins.gpio11.into_pull_up_input().into_dyn_pin(), Key::Down),
        (pins.gpio12.into_pull_up_input().into_dyn_pin(), Key::Left),
        (pins.gpio13.into_pull_up_input().into_dyn_pin(), Key::Right),
        (pins.gpio14.into_pull_up_input().into_dyn_pin(), Key::Ok),
        (pins.gpio15.into_pull_up_input().into_dyn_pin(), Key::Back),
    ];
    let lines = (
        pins.gpio19.into_function::<FunctionSpi>(),
        pins.gpio18.into_function::<FunctionSpi>(),
    );
    let spi = hal::Spi::<_, _, _, 8>::new(p.SPI0, lines);
    let spi = spi.init(
        &mut p.RESETS,
        clocks.peripheral_clock.freq(),
        4.MHz(),
        MODE_0,
    );
    let Ok(device) = ExclusiveDevice::new(spi, pins.gpio17.into_push_pull_output(), timer);
    let bus = bus::spi(device, pins.gpio20.into_push_pull_output());
    let wires = Wires::new(bus, pins.gpio21.into_push_pull_output(), Blocking(timer));

    let now =
        move || Instant::from_millis(timer.get_counter().duration_since_epoch().to_millis() as u32);
    let mut keys = Keypad::new(buttons.map(|(pin, key)| KeyPin::active_low(pin, key)));
    let mut display = Display::new(module::SH1106_128X64, wires);
    let mut strip = [0; MONO_STRIP];
    let mut runner = Runner::new(MEMORY.take(), Thermostat::new(&look::OLED));
    display.prepare(runner.parts().0);
    defmt::unwrap!(runner.start(display.size(), display.theme()));
    loop {
        let Ok(_) = keys.scan(now());
        if let Err(failure) = runner.turn(now(), core::iter::from_fn(|| keys.next_input())) {
            defmt::error!("the app failed: {}", failure);
        }
        let has_key = || keys.scan(now()) == Ok(true);
        if let Err(cause) = block_on(display.draw(runner.scene(), &mut strip, now(), has_key)) {
            defmt::error!("the frame failed: {}", cause);
        }
        // The rest of the firmware goes here.
        timer.delay_ms(1);
    }
}
