//! The plain monitor, rewritten as a view in a runner. It shows the same pixels.

#![no_std]
#![no_main]

use monitor::look::CONTROL;
use monitor::{Plain, Rows};
use products::{Page, Readings, Running, Viewed};
use rig::{Panel, Rig};
use ui_core::Length::Fill;
use ui_core::{
    Button, Checkbox, Choice, Data, Id, NumberField, Quantity, Scroll, Series, Slider, Toggle,
    UiBuf, View, ViewApp,
};

static ALARM: Quantity = Quantity::new(0..=300).step(10);

struct Monitor {
    readings: Readings,
    settings: Settings,
    jumps: bool,
    is_asking: bool,
}

struct Settings {
    wifi: bool,
    brightness: u8,
    units: u8,
    key_beep: bool,
    alarm_level: u16,
    night_mode: bool,
    volume: u8,
    auto_fan: bool,
    fan_speed: u8,
    led_ring: bool,
    child_lock: bool,
}

const FACTORY: Settings = Settings {
    wifi: true,
    brightness: 70,
    units: 0,
    key_beep: true,
    alarm_level: 150,
    night_mode: false,
    volume: 40,
    auto_fan: false,
    fan_speed: 50,
    led_ring: true,
    child_lock: false,
};

fn toggle(view: &mut View<'_, Page>, label: &'static str, is_on: &mut bool) {
    view.edit(Toggle::new(label).style(&CONTROL).width(Fill), is_on);
}

fn slider(view: &mut View<'_, Page>, label: &'static str, value: &mut u8) {
    view.edit_row(label, Slider::new(0..=100).step(5).style(&CONTROL), value);
}

impl ViewApp for Monitor {
    type Page = Page;

    fn view(&mut self, view: &mut View<'_, Page>) {
        let (it, rows) = (&mut self.settings, Scroll::column().gap(2).padding(4));
        self.readings.view(view, |view| {
            view.inside(rows.with(|rows| rows.set_jumping(self.jumps)), |view| {
                toggle(view, "Wi-Fi", &mut it.wifi);
                slider(view, "Brightness", &mut it.brightness);
                view.edit_row(
                    "Units",
                    Choice::new(&["Celsius", "Fahrenheit"]).style(&CONTROL),
                    &mut it.units,
                );
                view.edit(
                    Checkbox::new("Key beep").style(&CONTROL).width(Fill),
                    &mut it.key_beep,
                );
                view.edit_row(
                    "Alarm level",
                    NumberField::new(&ALARM).style(&CONTROL),
                    &mut it.alarm_level,
                );
                toggle(view, "Night mode", &mut it.night_mode);
                slider(view, "Volume", &mut it.volume);
                toggle(view, "Auto fan", &mut it.auto_fan);
                slider(view, "Fan speed", &mut it.fan_speed);
                toggle(view, "LED ring", &mut it.led_ring);
                toggle(view, "Child lock", &mut it.child_lock);
                self.is_asking |= view
                    .add(Button::new("Factory reset").style(&CONTROL).width(Fill))
                    .pressed();
            });
        });
        if Readings::ask(view, &mut self.is_asking) {
            self.settings = FACTORY;
        }
    }

    fn data(&self) -> &dyn Data {
        self
    }
}

impl Data for Monitor {
    fn samples(&self, _: Id) -> Option<Series<'_>> {
        Some(self.readings.samples.series())
    }
}

impl Viewed for Monitor {
    const HAS_MENU: bool = false;

    fn readings(&mut self) -> &mut Readings {
        &mut self.readings
    }

    fn set_jumping(&mut self, jumps: bool) {
        self.jumps = jumps;
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: UiBuf<31, 64, 0, 0> = UiBuf::new();
    static mut BUFFER: Rows<8> = [[0; _]; _];

    let mut rig = Rig::start(Panel::Tft);
    let app = Monitor {
        readings: Readings::default(),
        settings: FACTORY,
        jumps: true,
        is_asking: false,
    };
    let device = &mut Running::new(UI, app, (), Plain::new(&mut rig, BUFFER));
    device.start();
    products::play(device);
    rig.finish()
}
