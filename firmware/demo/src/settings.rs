//! What the user can choose.

use crate::temperature::{Temperature, Units};

const COLDEST: Temperature = Temperature::from_tenths(100);
const WARMEST: Temperature = Temperature::from_tenths(300);

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub target: Temperature,
    pub mode: Mode,
    pub fan: Fan,
    pub units: Units,
    pub scheme: Scheme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Heat,
    Cool,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    /// Only while heating or cooling.
    Auto,
    On,
}

#[derive(Clone, Copy, Debug)]
pub enum Scheme {
    Dark,
    Light,
}

impl Settings {
    pub const FACTORY: Self = Self {
        target: Temperature::from_tenths(215),
        mode: Mode::Heat,
        fan: Fan::Auto,
        units: Units::Celsius,
        scheme: Scheme::Dark,
    };

    pub fn adjust(&mut self, steps: i32) {
        let target = self.target.stepped(steps, self.units);
        self.target = target.max(COLDEST).min(WARMEST);
    }

    pub fn next_mode(&mut self) {
        self.mode = match self.mode {
            Mode::Heat => Mode::Cool,
            Mode::Cool => Mode::Off,
            Mode::Off => Mode::Heat,
        };
    }

    pub fn next_fan(&mut self) {
        self.fan = match self.fan {
            Fan::Auto => Fan::On,
            Fan::On => Fan::Auto,
        };
    }

    pub fn next_units(&mut self) {
        self.units = match self.units {
            Units::Celsius => Units::Fahrenheit,
            Units::Fahrenheit => Units::Celsius,
        };
        // Onto the nearest step of the new scale.
        self.adjust(0);
    }

    pub fn next_scheme(&mut self) {
        self.scheme = match self.scheme {
            Scheme::Dark => Scheme::Light,
            Scheme::Light => Scheme::Dark,
        };
    }
}
