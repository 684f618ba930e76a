//! A generated menu of 10 properties.

#![no_std]
#![no_main]

use images::layers::{
    self,
    generated::{self, GeneratedUi, Settings, Ten},
};
use images::menu::OnePage;
use rig::{Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: GeneratedUi = GeneratedUi::new();
    static mut BUFFER: OnePage = [0; _];

    let mut rig = Rig::start(Panel::Oled);
    let mut app = Settings::<Ten>::default();
    layers::play(&mut rig, (UI, BUFFER), (&mut app, generated::STEPS), |_| {});
    rig.finish()
}
