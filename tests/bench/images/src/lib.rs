//! What the images in `src/bin` share.
//!
//! This code counts as the library's flash. It is inlined, so that an image is as small as if it
//! had been written out in `main`.

#![no_std]

pub mod column;
pub mod graph;
pub mod growth;
pub mod layers;
pub mod list;
pub mod menu;

use core::convert::Infallible;

use rig::{Rig, Sink};
use scene::{Scene, Step};
use ui_core::{Chunk, Strip, Ui, strip::Format};

/// The buffer of every image of the reference scene: two rows of the screen.
pub type TwoRows = [u16; 2 * scene::SIZE.width as usize];

/// Plays the reference scene, with `frame` after each step.
#[inline(always)]
pub fn play_scene(rig: &mut Rig, ui: &mut Ui, mut frame: impl FnMut(&mut Ui, &mut Sink)) {
    // `must` would take a few more bytes here.
    let Ok(scene) = Scene::new(ui) else { panic!() };
    for (step, name) in &Step::ALL {
        must(scene.step(ui, *step));
        frame(ui, &mut rig.sink);
        rig.end_step(name);
    }
}

/// Sends a frame as the panel's own bytes.
#[inline(always)]
pub fn send<F: Format<Word: bytemuck::NoUninit>>(
    ui: &mut Ui,
    strip: &mut Strip<'_, F>,
    sink: &mut Sink,
) {
    must(ui.frame(strip).send(|chunk| take(&chunk, sink)));
}

/// Puts a chunk on the bus.
#[inline(always)]
pub fn take<F: Format<Word: bytemuck::NoUninit>>(
    chunk: &Chunk<'_, F>,
    sink: &mut Sink,
) -> Result<(), Infallible> {
    if let Some(window) = chunk.window() {
        let (x, y) = (window.left() as u32, window.top() as u32);
        sink.window(x, y, window.width() as u32, window.height() as u32);
    }
    sink.pixels(chunk.bytes());
    Ok(())
}

/// Fails the run on an error. `unwrap` would link the error's `Debug`.
#[inline(always)]
pub fn must<T, E>(result: Result<T, E>) -> T {
    let Ok(value) = result else { panic!() };
    value
}
