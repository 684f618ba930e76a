//! A simulated room, in place of sensors, a clock chip and a boiler. It changes once a minute.

use ui_core::Millis;

use crate::settings::{Mode, Settings};
use crate::temperature::{Temperature, Units};

const MINUTE: u32 = 60_000;
const DAY: u32 = 24 * 60 * MINUTE;

#[derive(Debug)]
pub struct Room {
    temperature: Temperature,
    since_midnight: Millis,
}

impl Room {
    pub const AT_POWER_ON: Self = Self {
        temperature: Temperature::from_tenths(204),
        since_midnight: Millis::new((7 * 60 + 30) * MINUTE),
    };

    pub fn temperature(&self) -> Temperature {
        self.temperature
    }

    /// In percent. Warmer air is relatively drier.
    pub fn humidity(&self) -> i32 {
        86 - self.temperature.tenths(Units::Celsius) / 5
    }

    /// Hours and minutes.
    pub fn clock(&self) -> (u32, u32) {
        let minutes = self.since_midnight.get() / MINUTE;
        (minutes / 60, minutes % 60)
    }

    /// Whether it is being heated or cooled.
    pub fn is_driven(&self, settings: &Settings) -> bool {
        match settings.mode {
            Mode::Heat => self.temperature < settings.target,
            Mode::Cool => self.temperature > settings.target,
            Mode::Off => false,
        }
    }

    pub fn until_next_minute(&self) -> Millis {
        Millis::new(MINUTE - self.since_midnight.get() % MINUTE)
    }

    pub fn pass(&mut self, elapsed: Millis, settings: &Settings) {
        let before = self.since_midnight;
        let after = before.saturating_add(elapsed);
        self.since_midnight = Millis::new(after.get() % DAY);
        if self.is_driven(settings) {
            let minutes = after.get() / MINUTE - before.get() / MINUTE;
            self.temperature = self.temperature.towards(settings.target, minutes);
        }
    }
}
