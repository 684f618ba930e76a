//! The mono menu, with a model.

#![no_std]
#![no_main]

use images::layers::{self, model::Player};
use images::menu::{MenuUi, OnePage};
use rig::{Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MenuUi = MenuUi::new();
    static mut BUFFER: OnePage = [0; _];

    let mut rig = Rig::start(Panel::Oled);
    let mut app = Player::<false>::default();
    layers::play(&mut rig, (UI, BUFFER), (&mut app, layers::STEPS), |_| {});
    rig.finish()
}
