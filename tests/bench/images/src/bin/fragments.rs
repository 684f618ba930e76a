//! The mono menu, built from fragments.

#![no_std]
#![no_main]

use images::layers::{self, fragments::Player};
use images::menu::{MenuUi, OnePage};
use rig::{Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MenuUi = MenuUi::new();
    static mut BUFFER: OnePage = [0; _];

    let mut rig = Rig::start(Panel::Oled);
    let mut app = Player::NEW;
    layers::play(&mut rig, (UI, BUFFER), (&mut app, layers::STEPS), |_| {});
    rig.finish()
}
