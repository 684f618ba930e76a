//! The mono menu, with a model whose changes go out to a replica that does not answer.

#![no_std]
#![no_main]

use core::hint::black_box;

use images::layers::{
    self,
    model::{Player, Settings},
};
use images::menu::{MenuUi, OnePage};
use images::must;
use rig::{Panel, Rig};
use ui_core::Millis;
use ui_core::model::{Replica, buffer_size};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MenuUi = MenuUi::new();
    static mut BUFFER: OnePage = [0; _];

    let mut rig = Rig::start(Panel::Oled);
    let mut app = Player::<false>::default();
    const BYTES: usize = buffer_size::<Settings>();
    let mut replica = must(Replica::new(&app.store, [0; BYTES], [0; BYTES]));
    layers::play(&mut rig, (UI, BUFFER), (&mut app, layers::STEPS), |app| {
        replica.receive(&mut app.store, black_box(&[]));
        let count = black_box(replica.outgoing(&app.store, Millis::new(16))).len();
        replica.sent(count);
    });
    rig.finish()
}
