//! The steps that are counted.

use core::hint::black_box;

use monitor::sample;
use rig::{Rig, UNCOUNTED};
use ui_core::{Key, Millis, Samples};

/// The time between two turns of the main loop.
pub const TURN: Millis = Millis::new(16);

/// A monitor with its main loop.
pub trait Device {
    /// One turn, with its frame.
    fn turn(&mut self, key: Option<Key>);
    /// Whether another frame is due.
    fn is_moving(&self) -> bool;
    /// Gives the gauge a new value.
    fn set_reading(&mut self, value: i32);
    /// Gives the chart one.
    fn push(&mut self, value: i16);
    /// Shows the settings, without a key.
    fn go_to_settings(&mut self);
    /// Sets whether they scroll in one frame, if that can be changed.
    fn set_jumping(&mut self, jumps: bool);
    /// Whether a slider is an editor, which OK opens and closes.
    fn has_menu(&self) -> bool;
    /// The rig that counts the steps.
    fn rig(&mut self) -> &mut Rig;
}

/// The first hundred samples.
pub fn history() -> Samples<100> {
    let mut samples = Samples::new();
    (0..100).for_each(|index| samples.push(sample(index)));
    samples
}

/// Plays every step on a device that has just been started. Each lasts until nothing moves.
#[inline(never)]
pub fn play(device: &mut impl Device) {
    step(device, None, "first");
    step(device, None, "idle");
    device.set_reading(black_box(43));
    step(device, None, "gauge");
    device.set_reading(black_box(187));
    step(device, None, "leap");
    step(device, Some(Key::Right), "focus");

    step(device, Some(Key::Ok), "trend");
    device.push(black_box(sample(100)));
    step(device, None, "sample");

    device.go_to_settings();
    step(device, None, "settings");
    step(device, Some(Key::Down), "row");
    skip(device, Key::Down, 4);
    step(device, Some(Key::Down), "scroll");
    device.set_jumping(false);
    step(device, None, UNCOUNTED);
    step(device, Some(Key::Down), "glide");
    device.set_jumping(true);
    step(device, None, UNCOUNTED);
    step(device, Some(Key::Ok), "toggle");
    skip(device, Key::Down, 1);
    let editors = usize::from(device.has_menu());
    skip(device, Key::Ok, editors);
    step(device, Some(Key::Right), "slider");
    skip(device, Key::Ok, editors);
    skip(device, Key::Down, 3);
    step(device, Some(Key::Ok), "open");
    step(device, Some(Key::Ok), "close");
    // Long enough for a save, so that its stack counts.
    for _ in 0..130 * editors {
        device.turn(None);
    }
    device.rig().end_step(UNCOUNTED);
}

#[inline(never)]
fn step(device: &mut impl Device, key: Option<Key>, name: &str) {
    device.turn(black_box(key));
    while device.is_moving() {
        device.turn(None);
    }
    device.rig().end_step(name);
}

fn skip(device: &mut impl Device, key: Key, count: usize) {
    for _ in 0..count {
        step(device, Some(key), UNCOUNTED);
    }
}
