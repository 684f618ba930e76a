//! The monitor's settings as a model.

#![allow(missing_docs, reason = "each is the row of its name")]

use ui_core::model::{MenuSpec, Model, Property};
use ui_core::{Label, Slider};

pub static MENU: MenuSpec = MenuSpec::new(Property::root::<Settings>(), Label::new("Settings"));

#[derive(Clone, Copy, Model)]
pub enum Units {
    Celsius,
    Fahrenheit,
}

#[derive(Clone, Model)]
pub struct Settings {
    #[model(label = "Wi-Fi", default = true)]
    wifi: bool,
    #[model(range = 0..=100, step = 5, default = 70, editor = Slider)]
    brightness: u8,
    units: Units,
    #[model(default = true)]
    key_beep: bool,
    #[model(range = 0..=300, step = 10, default = 150)]
    alarm_level: u16,
    night_mode: bool,
    #[model(range = 0..=100, step = 5, default = 40, editor = Slider)]
    volume: u8,
    auto_fan: bool,
    #[model(range = 0..=100, step = 5, default = 50, editor = Slider)]
    fan_speed: u8,
    #[model(label = "LED ring", default = true)]
    led_ring: bool,
    child_lock: bool,
}
