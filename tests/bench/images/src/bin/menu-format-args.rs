//! The mono menu, with its number written by `format_args!`.

#![no_std]
#![no_main]

use images::menu::{self, MenuUi, OnePage};
use rig::{Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MenuUi = MenuUi::new();
    static mut BUFFER: OnePage = [0; _];

    let mut rig = Rig::start(Panel::Oled);
    menu::play(&mut rig, UI, BUFFER, |ui, title, volume| {
        ui.format_text(title, format_args!("Volume {volume}%"))
    });
    rig.finish()
}
