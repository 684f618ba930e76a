//! Keys, the focus and links.

use embedded_hal::digital::{ErrorKind, ErrorType, InputPin};
use ui_core::{
    Direction, Input, Instant, Key, KeyPin, KeyTiming, Keypad, Millis, Point, Touch, Ui,
};

use crate::tree::element;
use crate::{any, keep, keep_all};

pub struct Pin;

impl ErrorType for Pin {
    type Error = ErrorKind;
}

impl InputPin for Pin {
    fn is_high(&mut self) -> Result<bool, ErrorKind> {
        any(Ok(true))
    }

    fn is_low(&mut self) -> Result<bool, ErrorKind> {
        any(Ok(true))
    }
}

pub fn keypad(_: &mut Ui) {
    let time = || any(Millis::ZERO);
    let now = || any(Instant::from_millis(0));
    let timing = KeyTiming::default().debounce(time()).long_press(time());
    let timing = timing.longer_press(time());
    let keys = [
        KeyPin::active_low(Pin, any(Key::Ok)),
        KeyPin::active_high(Pin, any(Key::Up)).hold_for_back(),
    ];
    let mut keypad = Keypad::new(keys).timing(timing.repeat(time(), time()));
    keep_all![
        any(&mut keypad).scan(now()),
        any(&mut keypad).next_input(),
        any(&keypad).deadline(now()),
    ];
    for key in any(&mut keypad).keys_mut() {
        keep(key.awaited_level());
    }
}

pub fn navigation(ui: &mut Ui) {
    let direction = || any(Direction::Up);
    ui.set_focus_wraps(any(true));
    keep_all![
        ui.link(element(), direction(), element()),
        ui.unlink(element(), direction().opposite()),
        ui.focus(element()),
        ui.focus_within(element()),
        ui.focused(),
        ui.set_editing(any(true)),
        ui.is_editing(),
        ui.input(any(Key::Ok)),
        ui.input(any(Input::Repeat(Key::Ok))),
        any(Input::Begin(Key::Ok)).key(),
    ];
}

pub fn touch(ui: &mut Ui) {
    keep_all![ui.touch(any(Touch::Hold)), ui.pick(any(Point::zero()))];
}
