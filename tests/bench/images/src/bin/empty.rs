//! The rig with no UI: the baseline that every image's flash and RAM are reduced by.

#![no_std]
#![no_main]

use rig::{Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut rig = Rig::start(Panel::Tft);
    rig.end_step("idle");
    rig.finish()
}
