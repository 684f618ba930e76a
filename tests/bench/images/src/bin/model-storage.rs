//! The mono menu, with a model that is saved as soon as it changes.

#![no_std]
#![no_main]

use images::layers::{
    self,
    flash::Pages,
    model::{Player, Settings},
};
use images::menu::{MenuUi, OnePage};
use images::must;
use rig::{Panel, Rig};
use ui_core::Millis;
use ui_core::model::{Storage, buffer_size};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MenuUi = MenuUi::new();
    static mut BUFFER: OnePage = [0; _];

    let mut rig = Rig::start(Panel::Oled);
    let mut app = Player::<false>::default();
    let mut pages = Pages::BLANK;
    let flash = core::hint::black_box(&mut pages);
    let mut storage = Storage::new(flash, 0..Pages::LEN as u32).settle(Millis::ZERO);
    let mut bytes = [0; buffer_size::<Settings>()];
    must(storage.load(&mut app.store, &mut bytes));
    layers::play(&mut rig, (UI, BUFFER), (&mut app, layers::STEPS), |app| {
        must(storage.update(&app.store, Millis::new(16), &mut bytes));
    });
    rig.finish()
}
