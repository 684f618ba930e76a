//! What a user does to a control, and the control on a screen of its own.

use ui_core::widget::Widget;
use ui_core::{Element, Event, Handle, Id, Input, Key, Length, Point, Rect, Touch, Ui};

use super::{Lcd, TestUi, button, screen};

pub const IT: Id = Id::new("it");
pub const CHANGED: Option<Event> = Some(Event::Changed(IT));
pub const EDITED: Option<Event> = Some(Event::Edited(IT));
/// The focus has gone on to the button below.
pub const LEFT: Option<Event> = Some(Event::Focused(Id::new("below")));

/// A focused control named [`IT`] across the top of a 128x64 screen, and a button at the bottom.
pub fn alone<W: Widget>(control: Element<W>) -> (TestUi, Handle<W>) {
    let mut ui = screen(128, 64);
    let control = ui.add(control.id(IT).width(Length::Fill)).unwrap();
    ui.add(button("below").offset(0, 52)).unwrap();
    Lcd::of(&mut ui);
    (ui, control)
}

/// Presses the keys, and returns the event of the last.
pub fn press(ui: &mut Ui, keys: &[Key]) -> Option<Event> {
    keys.iter().fold(None, |_, &key| ui.input(key))
}

/// Presses a key, and lets it repeat.
pub fn hold(ui: &mut Ui, key: Key, repeats: usize) -> Option<Event> {
    (0..repeats).fold(ui.input(key), |_, _| ui.input(Input::Repeat(key)))
}

pub fn tap(ui: &mut Ui, x: i32, y: i32) -> Option<Event> {
    ui.touch(Touch::Press(Point::new(x, y)));
    ui.touch(Touch::Release)
}

/// The windows that `change` sends, after which the display must be right.
#[track_caller]
pub fn sent<T>(ui: &mut Ui, change: impl FnOnce(&mut Ui) -> T) -> Vec<Rect> {
    let mut lcd = Lcd::of(ui);
    change(ui);
    let windows = lcd.show(ui);
    lcd.assert_current(ui);
    windows
}
