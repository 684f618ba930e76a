//! The reference scene, handed over as the panel's own bytes.

#![no_std]
#![no_main]

use rig::{Panel, Rig};
use scene::{Scene, SceneUi, Step};
use ui_core::Strip;

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut UI: SceneUi = SceneUi::new();
    static mut BUFFER: [u16; 2 * 320] = [0; 2 * 320];

    let mut rig = Rig::start(Panel::Tft);
    let mut strip = Strip::rgb565(BUFFER);
    let Ok(scene) = Scene::new(UI) else { panic!() };
    for (step, name) in &Step::ALL {
        let Ok(()) = scene.step(UI, *step) else { panic!() };
        let Ok(_) = UI.frame(&mut strip).send(|chunk| {
            if let Some(window) = chunk.window() {
                rig.sink.window(window.left() as _, window.top() as _, window.width() as _, window.height() as _);
            }
            rig.sink.pixels(chunk.bytes());
            Ok::<_, core::convert::Infallible>(())
        }) else { panic!() };
        rig.end_step(name);
    }
    rig.finish()
}
