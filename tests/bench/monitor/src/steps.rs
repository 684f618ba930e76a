//! The main loop, and the steps that are counted.

use core::hint::black_box;

use images::must;
use rig::UNCOUNTED;
use ui_core::{Key, Millis, Samples, Scroll, Ui};

use crate::{
    Display,
    app::{Monitor, ROWS},
};

const TURN: Millis = Millis::new(16);

/// Plays every step. Each lasts from its change until nothing moves.
#[inline(never)]
pub fn play(ui: &mut Ui, display: impl Display) {
    let mut samples = Samples::new();
    (0..100).for_each(|index| samples.push(sample(index)));
    let app = Monitor::new(black_box(42), samples);
    let board = &mut Board { ui, app, display };
    board.display.rig().end_step(UNCOUNTED);

    must(board.app.start(board.ui));
    board.step(None, "first");
    board.step(None, "idle");
    must(board.app.set_reading(board.ui, black_box(43)));
    board.step(None, "gauge");
    must(board.app.set_reading(board.ui, black_box(187)));
    board.step(None, "leap");
    board.step(Some(Key::Right), "focus");

    board.step(Some(Key::Ok), "trend");
    must(board.app.push_sample(board.ui, black_box(sample(100))));
    board.step(None, "sample");

    must(board.app.settings(board.ui));
    board.step(None, "settings");
    board.step(Some(Key::Down), "row");
    board.move_focus_down(4);
    board.step(Some(Key::Down), "scroll");
    board.set_jumping(false);
    board.step(Some(Key::Down), "glide");
    board.set_jumping(true);
    board.step(Some(Key::Ok), "toggle");
    board.move_focus_down(1);
    board.step(Some(Key::Right), "slider");
    board.move_focus_down(3);
    board.step(Some(Key::Ok), "open");
    board.step(Some(Key::Ok), "close");
}

/// The sensor: a triangle wave with noise.
pub fn sample(index: u32) -> i16 {
    let phase = index % 50;
    (20 + 2 * phase.min(50 - phase) + (index.wrapping_mul(2_654_435_761) >> 29)) as i16
}

struct Board<'a, D> {
    ui: &'a mut Ui,
    app: Monitor,
    display: D,
}

impl<D: Display> Board<'_, D> {
    /// One turn of the main loop, with its frame.
    #[inline(never)]
    fn turn(&mut self, key: Option<Key>) {
        self.ui.update(TURN);
        let mut event = key.and_then(|key| self.ui.input(key));
        while let Some(event) = event.take().or_else(|| self.ui.next_event()) {
            must(self.app.event(self.ui, event));
        }
        self.display.draw(self.ui, &self.app);
    }

    /// Takes a key, turns until nothing moves, and ends the step.
    #[inline(never)]
    fn step(&mut self, key: Option<Key>, name: &str) {
        self.turn(black_box(key));
        while self.ui.deadline().is_some() {
            self.turn(None);
        }
        self.display.rig().end_step(name);
    }

    fn move_focus_down(&mut self, rows: usize) {
        for _ in 0..rows {
            self.step(Some(Key::Down), UNCOUNTED);
        }
    }

    fn set_jumping(&mut self, jumps: bool) {
        must(self.ui.edit::<Scroll>(ROWS)).set_jumping(jumps);
        self.step(None, UNCOUNTED);
    }
}
