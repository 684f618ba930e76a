//! A graph that sweeps.

#![no_std]
#![no_main]

use images::graph;
use rig::{Panel, Rig};

static SPEC: ui_core::GraphSpec = graph::SPEC;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: graph::GraphUi = graph::GraphUi::new();
    static mut BUFFER: graph::EightRows = [0; _];

    let mut rig = Rig::start(Panel::Tft);
    graph::play(&mut rig, UI, BUFFER, &SPEC);
    rig.finish()
}
