//! The reference scene with 40 times its elements.

#![no_std]
#![no_main]

use images::{TwoRows, growth};
use rig::{Panel, Rig};
use ui_core::UiBuf;

const TIMES: usize = 40;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: UiBuf<{ growth::capacity(TIMES) }, 16, 0, 0> = UiBuf::new();
    static mut BUFFER: TwoRows = [0; _];

    let mut rig = Rig::start(Panel::Tft);
    growth::play(&mut rig, UI, BUFFER, TIMES);
    rig.finish()
}
