//! The monitor with a strip of 8 rows.

#![no_std]
#![no_main]

use monitor::{MonitorUi, Plain, Rows};
use rig::{Panel, Rig};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: MonitorUi = MonitorUi::new();
    static mut BUFFER: Rows<8> = [[0; _]; _];

    let mut rig = Rig::start(Panel::Tft);
    monitor::play(UI, Plain::new(&mut rig, BUFFER));
    rig.finish()
}
