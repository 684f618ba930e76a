//! After any keys, drags and edits, each panel shows what a whole repaint would.

use fastrand::Rng;
use ui_core::{Decimal, Key, Millis, Point, Toast, UiBuf};
use ui_harness::{Harness, Rotation};

use crate::reference::{Scrolling, TITLE, TOAST, assert_is_right, panels};

fn act(harness: &mut Harness<Scrolling>, rng: &mut Rng) {
    let size = harness.ui().screen().size();
    let point = |rng: &mut Rng| {
        Point::new(
            rng.i32(0..size.width as i32),
            rng.i32(0..size.height as i32),
        )
    };
    let outcome = match rng.u8(..12) {
        0 => harness.edit(|_, ui| ui.format_text(TITLE, Decimal::new(rng.i32(0..2000)))),
        1 => harness.edit(|_, ui| Toast::show(ui, TOAST)),
        2 | 3 => harness.drag(point(rng), point(rng)),
        4 => harness.wait(Millis::new(rng.u32(..3000))),
        // These leave a scroll half way.
        5 | 6 => harness.click(Key::Next),
        _ => harness.press(
            rng.choice([
                Key::Down,
                Key::Right,
                Key::Next,
                Key::Up,
                Key::Prev,
                Key::Ok,
            ])
            .unwrap(),
        ),
    };
    outcome.unwrap();
}

#[test]
fn partial_equals_full_on_every_panel_at_every_rotation() {
    for (number, panel) in (0..).zip(panels()) {
        for (turns, rotation) in (0..).zip(Rotation::ALL) {
            let (seed, app) = (
                4 * number + turns,
                Scrolling::ALL[(number + turns) as usize % 4],
            );
            let (mut rng, ui) = (Rng::with_seed(seed), UiBuf::<32, 16>::new());
            let mut harness = Harness::new(panel, ui, app).unwrap();
            harness.rotate_to(rotation).unwrap();
            for round in 0..2 {
                for _ in 0..6 {
                    act(&mut harness, &mut rng);
                    assert_eq!(harness.traffic().overdrawn(), 0, "{panel} seed {seed}");
                }
                assert_is_right(&mut harness, &format!("seed {seed}, round {round}"));
            }
        }
    }
}
