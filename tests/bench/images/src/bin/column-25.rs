//! Builds and clears a column of 25 elements.

#![no_std]
#![no_main]

use images::column::{self, Buffer};
use rig::{Panel, Rig};
use ui_core::UiBuf;

const COUNT: usize = 25;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: UiBuf<{ COUNT + 1 }, 0, 0, 0> = UiBuf::new();
    static mut BUFFER: Buffer = [0; _];

    let mut rig = Rig::start(Panel::Tft);
    column::play(&mut rig, UI, BUFFER, COUNT);
    rig.finish()
}
