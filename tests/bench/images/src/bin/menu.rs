//! The mono menu, with its number written by `Decimal`.

#![no_std]
#![no_main]

use images::menu::{self, MenuUi, OnePage};
use rig::{Panel, Rig};
use ui_core::Decimal;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MenuUi = MenuUi::new();
    static mut BUFFER: OnePage = [0; _];

    let mut rig = Rig::start(Panel::Oled);
    menu::play(&mut rig, UI, BUFFER, |ui, title, volume| {
        ui.format_text(title, ("Volume ", Decimal::new(volume), "%"))
    });
    rig.finish()
}
