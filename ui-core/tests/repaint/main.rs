//! After any edits, the panel equals a plain full repaint that shares no code with the renderer.

mod edits;
mod model;
mod panel;
mod reference;

use embedded_graphics::geometry::OriginDimensions;
use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use fastrand::Rng;
use ui_core::strip::{MonoPages, Pixels, Rgb565Be};
use ui_core::{Progress, Strip, UiBuf};

use model::Model;
use panel::{Panel, Route, Wire};

const SEEDS: u64 = 120;
const FRAMES: usize = 40;

/// Runs random edits and frames, with a new strip length, route and way of stopping for each.
fn check<F: Wire>(strip_of: impl Fn(&mut [F::Word]) -> Strip<'_, F>, garbage: F::Word) {
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let mut ui: UiBuf<24, 96> = UiBuf::new();
        let mut model = Model::new(&mut ui, &mut rng);
        let grid = [(1, 1), (1, 1), (4, 1), (2, 4), (8, 16)][rng.usize(..5)];
        let mut panel = Panel::<F>::new(model.size, grid);

        for frame in 0..FRAMES {
            let case = format!("seed {seed}, frame {frame}");
            for _ in 0..[0, 1, 1, 2, 3, 12][rng.usize(..6)] {
                edits::random(&mut model, &mut ui, &mut rng);
            }
            if model.size != panel.size() {
                panel = Panel::new(model.size, grid);
            }

            let route = [Route::Draw, Route::Send, Route::Overlapped][rng.usize(..3)];
            let least = panel.least_strip(route);
            let spare = [0, 7, least, 40 * least][rng.usize(..4)];
            let mut buffer = vec![garbage; least + rng.usize(..=spare)];
            let mut strip = strip_of(&mut buffer).aligned(grid.0, grid.1);

            // A frame that is cut short is left so: the edits of the next round come on top.
            let cut = rng.u8(..6);
            let pause_after = (cut == 0).then(|| rng.usize(1..5));
            let fail_after = (cut == 1).then(|| rng.usize(..2000));
            let result = panel.run(&mut ui, &mut strip, route, pause_after, fail_after);
            assert_eq!(panel.overdrawn(), 0, "pixels sent twice: {case}");
            model.check(&ui, &case);
            if result != Some(Progress::Done) {
                assert!(cut <= 1, "{case}");
                continue;
            }

            let expected = reference::paint(&model, &ui);
            panel.assert_shows(&expected, &case);
            panel.run(&mut ui, &mut strip, route, None, None);
            assert_eq!(panel.sent(), 0, "an idle frame sent pixels: {case}");
        }
    }
}

#[test]
fn rgb565_equals_a_full_repaint() {
    check::<Rgb565Be>(|buffer| Strip::rgb565(buffer), 0xA5A5);
}

#[test]
fn mono_equals_a_full_repaint() {
    check::<MonoPages>(|buffer| Strip::mono(buffer), 0xA5);
}

#[test]
fn rgb888_equals_a_full_repaint() {
    check::<Pixels<Rgb888>>(|buffer| Strip::pixels(buffer), Rgb888::MAGENTA);
}
