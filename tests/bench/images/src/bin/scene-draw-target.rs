//! The reference scene, drawn on a plain `DrawTarget`.

#![no_std]
#![no_main]

use images::{TwoRows, must, play_scene};
use rig::{Panel, Rig};
use scene::SceneUi;
use ui_core::Strip;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: SceneUi = SceneUi::new();
    static mut BUFFER: TwoRows = [0; _];

    let mut rig = Rig::start(Panel::Tft);
    let mut strip = Strip::rgb565(BUFFER);
    play_scene(&mut rig, UI, |ui, sink| must(ui.draw(sink, &mut strip)));
    rig.finish()
}
