//! What the user can choose.

use heapless::String;

use crate::temperature::{Temperature, Units};
use crate::words::Language;

/// The most characters of the room's name, which is in ASCII.
pub const NAME_LEN: usize = 10;

#[derive(Clone, Debug)]
pub struct Settings {
    pub target: Temperature,
    pub mode: Mode,
    pub fan: Fan,
    pub units: Units,
    /// From 1 to 10.
    pub brightness: i32,
    pub scheme: Scheme,
    pub language: Language,
    pub name: String<NAME_LEN>,
    /// Tenths of a degree Celsius that are added to what the sensor reads.
    pub offset: i32,
    pub wifi: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            target: Temperature::from_tenths(215),
            mode: Mode::Heat,
            fan: Fan::Auto,
            units: Units::Celsius,
            brightness: 7,
            scheme: Scheme::Dark,
            language: Language::English,
            name: "Lounge".try_into().unwrap_or_default(),
            offset: 0,
            wifi: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Heat,
    Cool,
    Off,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Heat, Self::Cool, Self::Off];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    /// Only while heating or cooling.
    Auto,
    On,
}

impl Fan {
    pub const ALL: [Self; 2] = [Self::Auto, Self::On];
}

#[derive(Clone, Copy, Debug)]
pub enum Scheme {
    Dark,
    Light,
}

impl Scheme {
    pub const ALL: [Self; 2] = [Self::Dark, Self::Light];
}
