//! What the user can choose.

use ui_core::model::{Model, ShortText};

use crate::temperature::{Temperature, Units};
use crate::words::Language;

/// The most characters of the room's name, which is in ASCII.
pub const NAME_LEN: usize = 10;

#[derive(Clone, Debug, Model)]
pub struct Settings {
    #[model(default = Temperature::from_tenths(215))]
    pub target: Temperature,
    pub mode: Mode,
    pub fan: Fan,
    pub units: Units,
    #[model(range = 1..=10, default = 7)]
    pub brightness: i32,
    pub scheme: Scheme,
    pub language: Language,
    #[model(default = "Lounge")]
    pub name: ShortText<NAME_LEN>,
    /// Tenths of a degree Celsius that are added to what the sensor reads.
    #[model(range = -30..=30)]
    pub offset: i32,
    pub wifi: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Model)]
pub enum Mode {
    Heat,
    Cool,
    Off,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Heat, Self::Cool, Self::Off];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Model)]
pub enum Fan {
    /// Only while heating or cooling.
    Auto,
    On,
}

impl Fan {
    pub const ALL: [Self; 2] = [Self::Auto, Self::On];
}

#[derive(Clone, Copy, Debug, Model)]
pub enum Scheme {
    Dark,
    Light,
}

impl Scheme {
    pub const ALL: [Self; 2] = [Self::Dark, Self::Light];
}
