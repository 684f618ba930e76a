//! A generated menu of 200 properties.

#![no_std]
#![no_main]

use images::layers::{
    self,
    generated::{self, GeneratedUi, Settings, TwoHundred},
};
use images::menu::OnePage;
use rig::{Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: GeneratedUi = GeneratedUi::new();
    static mut BUFFER: OnePage = [0; _];

    let mut rig = Rig::start(Panel::Oled);
    let mut app = Settings::<TwoHundred>::default();
    layers::play(&mut rig, (UI, BUFFER), (&mut app, generated::STEPS), |_| {});
    rig.finish()
}
