//! A TFT's backlight, dimmed by PWM.

use embassy_rp::Peri;
use embassy_rp::peripherals::{PIN_22, PWM_SLICE3};
use embassy_rp::pwm::{Config, Pwm};

/// 25 kHz at 125 MHz, which is above hearing.
const PERIOD: u16 = 5000;
const FULL: u16 = 10;

/// It starts dark. The PWM runs on while the core sleeps.
pub struct Backlight(Pwm<'static>);

impl Backlight {
    pub(crate) fn new(slice: Peri<'static, PWM_SLICE3>, pin: Peri<'static, PIN_22>) -> Self {
        Self(Pwm::new_output_a(slice, pin, config(0)))
    }

    /// Sets the level, from 0 to 10. The duty is its square in percent, since the eye tells dim
    /// lights apart better than bright ones.
    pub fn set(&mut self, level: i32) {
        let level = level.clamp(0, FULL.into()) as u16;
        let high = PERIOD / FULL.pow(2) * level.pow(2);
        self.0.set_config(&config(high));
    }
}

fn config(high: u16) -> Config {
    let mut config = Config::default();
    (config.top, config.compare_a) = (PERIOD - 1, high);
    config
}
