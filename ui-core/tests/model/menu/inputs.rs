//! The same errand with each kind of input: a number, a switch in a sub-menu, and the way out.

use ui_core::Key::{Cycle, Next, Prev};
use ui_core::{Input, Key, Point, Touch};

use super::*;

#[track_caller]
fn assert_done(device: &Device<Settings>, last: Option<Event>) {
    let settings = device.store.get();
    assert_eq!((settings.brightness, settings.day.fan.is_quiet), (8, true));
    assert_eq!(last, Some(Event::Dismissed(MENU)));
}

/// `to_title` are the keys from the second row of three, the fourth of five and the third of six.
fn errand(step: Key, on: Key, to_title: [&[Key]; 3]) {
    let mut device = settings();
    device.press(&[
        Enter, step, Enter, on, on, Enter, on, on, on, Enter, on, Enter,
    ]);
    let last = to_title.into_iter().fold(None, |_, keys| {
        assert_eq!(device.press(keys), None);
        device.press(&[Enter])
    });
    assert_done(&device, last);
}

#[test]
fn a_pad_without_a_back_key() {
    errand(Right, Down, [&[Up; 2], &[Up; 4], &[Up; 3]]);
}

#[test]
fn an_encoder() {
    errand(Next, Next, [&[Prev; 2], &[Prev; 4], &[Prev; 3]]);
}

#[test]
fn one_button() {
    errand(Cycle, Cycle, [&[Cycle; 2], &[Cycle; 2], &[Cycle; 4]]);
}

#[test]
fn one_button_comes_round_to_the_first_row() {
    let mut device = settings();
    let first = device.lcd.art();
    device.press(&[Cycle; 7]);
    assert_eq!(device.lcd.art(), first);
}

#[test]
fn the_way_round_leads_over_the_title_to_the_other_end() {
    for (on, back) in [(Down, Up), (Next, Prev)] {
        let (mut device, mut at_last) = (settings(), settings());
        let first = device.lcd.art();
        device.ui.set_focus_wraps(true);
        at_last.press(&[on; 5]);
        device.press(&[back; 2]);
        assert_eq!(device.lcd.art(), at_last.lcd.art());
        device.press(&[on; 2]);
        assert_eq!(device.lcd.art(), first);
    }
}

#[test]
fn a_finger() {
    let mut device = settings();
    for (x, y) in [
        (20, 22),
        (115, 22),
        (20, 58),
        (20, 46),
        (20, 58),
        (20, 34),
        (9, 6),
        (9, 6),
    ] {
        assert_eq!(device.tap(x, y), None);
    }
    let last = device.tap(9, 6);
    assert_done(&device, last);
}

#[test]
fn a_drag_scrolls_and_the_way_back_keeps_that_to_the_pixel() -> Outcome {
    let mut device = settings();
    device.touch(Touch::Press(Point::new(20, 50)))?;
    device.touch(Touch::Drag(Point::new(20, 33)))?;
    device.touch(Touch::Cancel)?;
    device.tap(20, 40);
    assert_eq!(device.title(), "Night");
    device.tap(9, 6);
    let rows = device.ui.get(ui_core::Id::new("menu.rows"))?;
    // The fourth row, of 12 pixels each, in a list that is scrolled by 17.
    assert_eq!(rows.cursor().top() - rows.rect().top(), 3 * 12 - 17);
    Ok(())
}

#[test]
fn a_long_press_goes_back_and_a_held_back_key_only_once() -> Outcome {
    let mut device = settings();
    device.press(&[Down, Down, Enter, Down, Down, Down, Enter]);
    device.input(Input::LongPress(Enter))?;
    assert_eq!(device.title(), "Day");
    assert_eq!(device.input(Back)?, None);
    assert_eq!(device.input(Input::Repeat(Back))?, None);
    assert_eq!(device.title(), "Settings");
    Ok(())
}
