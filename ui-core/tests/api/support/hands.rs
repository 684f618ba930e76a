//! Using a `Ui` that is on a display, so that what scrolls has something to ease from.

use ui_core::{Event, Input, Millis, Point, Touch, Ui};

use super::Lcd;

pub const FRAME: Millis = Millis::new(16);

/// Runs frames until nothing moves, and returns how many that took.
pub fn rest(ui: &mut Ui) -> usize {
    let mut lcd = Lcd::new(ui.screen().size());
    let is_last = |_: &usize| {
        ui.update(FRAME);
        lcd.show(ui);
        !ui.is_animating()
    };
    (1..200).find(is_last).expect("it never comes to rest")
}

/// Gives the input, and waits for what it moves.
pub fn press(ui: &mut Ui, input: impl Into<Input>) -> Option<Event> {
    let event = ui.input(input);
    rest(ui);
    event
}

/// The last event of a tap.
pub fn tap(ui: &mut Ui, x: i32, y: i32) -> Option<Event> {
    let first = ui.touch(Touch::Press(Point::new(x, y)));
    ui.update(FRAME);
    ui.touch(Touch::Release).or(first)
}

/// Moves a finger by `step` in each of four frames, and leaves it down.
pub fn drag(ui: &mut Ui, from: (i32, i32), step: (i32, i32)) {
    ui.touch(Touch::Press(from.into()));
    for count in 1..=4 {
        ui.touch(Touch::Drag(Point::from(from) + Point::from(step) * count));
        ui.update(FRAME);
    }
}

/// The same, but it then rests and is lifted.
pub fn slide(ui: &mut Ui, from: (i32, i32), step: (i32, i32)) -> Option<Event> {
    drag(ui, from, step);
    ui.update(Millis::new(100));
    let event = ui.touch(Touch::Release);
    rest(ui);
    event
}
