//! Apps on the layers above the widgets. All but the generated menu draw the frames of [`menu`].

pub mod flash;
pub mod fragments;
pub mod generated;
pub mod model;

use core::hint::black_box;

use rig::Rig;
use ui_core::{App, Key, Millis, Strip, Ui};

use crate::menu::{self, OnePage};
use crate::{must, take};

/// Each step's name, and the keys before its frame.
pub type Steps = [(&'static str, &'static [Key]); 5];

/// Those of the mono menu.
pub const STEPS: &Steps = &menu::STEPS;

/// Plays the steps, with `before_frame` in each. The compiler sees none of the keys.
#[inline(always)]
pub fn play<A: App>(
    rig: &mut Rig,
    (ui, buffer): (&mut Ui, &mut OnePage),
    (app, steps): (&mut A, &Steps),
    mut before_frame: impl FnMut(&mut A),
) {
    let mut strip = Strip::mono(buffer);
    ui.set_screen(black_box(menu::SIZE), &menu::THEME);
    must(app.start(ui));
    for (name, keys) in steps {
        for &key in black_box(*keys) {
            if let Some(event) = ui.input(key) {
                must(app.event(ui, event));
            }
        }
        let elapsed = black_box(Millis::new(16));
        ui.update(elapsed);
        must(app.update(ui, elapsed));
        before_frame(app);
        let frame = ui.frame(&mut strip).with_data(app.data());
        must(frame.send(|chunk| take(&chunk, &mut rig.sink)));
        rig.end_step(name);
    }
}
