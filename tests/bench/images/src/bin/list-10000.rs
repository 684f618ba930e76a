//! A virtual list of 10,000 rows.

#![no_std]
#![no_main]

use images::{TwoRows, list};
use rig::{Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: list::ListUi = list::ListUi::new();
    static mut BUFFER: TwoRows = [0; _];

    let mut rig = Rig::start(Panel::Tft);
    list::play(&mut rig, UI, BUFFER, 10_000);
    rig.finish()
}
