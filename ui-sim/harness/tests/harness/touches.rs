//! Taps, long touches and drags, and the data that an app lends.

use embedded_graphics::{pixelcolor::Rgb888, prelude::RgbColor};
use ui_core::widget::Phase::{Cancel, Drag, Hold, Press, Release, Tap};
use ui_core::{Event, Point, Touch};
use ui_harness::{Panel, Rotation};

use crate::probe::{self, FIRST, SECOND};
use crate::{board, pad::gestures};

const HERE: Point = Point::new(20, 10);

#[test]
fn a_tap_and_a_long_touch_reach_the_widget() {
    let mut board = board::oled();
    board.hold_at(HERE).unwrap();
    assert_eq!(gestures(), [(Press, HERE), (Hold, HERE), (Release, HERE)]);
    assert_eq!(board::progress(&board), (1000, 0));
    board.tap(HERE).unwrap();
    assert_eq!(gestures(), [(Press, HERE), (Tap, HERE)]);
}

#[test]
fn a_long_touch_is_a_long_press_after_600_ms() {
    let mut probe = probe::idle();
    probe.play("hold:2,2").unwrap();
    assert_eq!(probe.app().events, [(600, Event::LongPressed(FIRST))]);
}

#[test]
fn a_drag_is_30_samples_in_300_ms_and_ends_on_its_point() {
    let mut board = board::on(Panel::default());
    board.play("drag:310,10,10,40").unwrap();
    let along = |moves| Point::new(310 - 10 * moves, 10 + moves);
    let mut expected = vec![(Press, along(0))];
    expected.extend((1..=30).map(|moves| (Drag, along(moves))));
    expected.push((Release, along(30)));
    assert_eq!(gestures(), expected);
    assert_eq!(board::progress(&board), (300, 0));
}

#[test]
fn a_finger_that_is_down_is_cancelled_by_a_cancel_a_rotation_or_a_gesture() {
    let mut board = board::oled();
    board.finger_down(HERE).unwrap();
    board.touch(Touch::Cancel).unwrap();
    assert_eq!(board.deadline(), None);
    board.finger_down(HERE).unwrap();
    board.rotate_to(Rotation::Deg90).unwrap();
    board.finger_down(HERE).unwrap();
    board.tap(HERE).unwrap();
    let phases: Vec<_> = gestures().into_iter().map(|(phase, _)| phase).collect();
    assert_eq!(
        phases,
        [Press, Cancel, Press, Cancel, Press, Cancel, Press, Tap]
    );
}

#[test]
fn a_raw_touch_is_passed_on_as_it_is() {
    let (mut board, far) = (board::oled(), Point::new(-50, 900));
    for touch in [Touch::Press(HERE), Touch::Drag(far), Touch::Release] {
        board.touch(touch).unwrap();
    }
    assert_eq!(gestures(), [(Press, HERE), (Drag, far), (Release, far)]);
}

#[test]
fn a_point_outside_the_upright_picture_is_an_error_and_nothing_is_played() {
    let mut board = board::oled();
    board.rotate_to(Rotation::Deg270).unwrap();
    for (key, point) in [
        ("tap:64,0", "64,0"),
        ("tap:0,-1", "0,-1"),
        ("hold:0,128", "0,128"),
        ("drag:1,1,100,1", "100,1"),
        ("drag:-2147483648,1,1,1", "-2147483648,1"),
    ] {
        let message = board
            .play(&format!("tap:1,1 {key}"))
            .unwrap_err()
            .to_string();
        let start = format!("key 2, `{key}`: the point {point} is outside the 64x128 screen");
        assert!(message.starts_with(&start), "{message}");
    }
    let beside = Point::new(64, 0);
    assert!(board.drag(HERE, beside).is_err() && board.finger_down(beside).is_err());
    assert_eq!(gestures(), []);
    board.play("tap:63,127").unwrap();
    assert_eq!(gestures()[0], (Press, Point::new(63, 127)));
}

#[test]
fn a_tap_that_fails_names_its_key_and_leaves_no_finger_down() {
    let mut probe = probe::idle();
    let second = probe.ui().get(SECOND).unwrap().rect();
    let key = format!("tap:{},{}", second.left(), second.top());
    let message = probe.play(&key).unwrap_err().to_string();
    assert!(
        message.starts_with(&format!("key 1, `{key}`: App::event")),
        "{message}"
    );
    probe.play("wait:1000").unwrap();
    assert_eq!((probe.app().events.len(), probe.deadline()), (2, None));
}

#[test]
fn the_apps_data_is_lent_by_every_route() {
    for panel in [Panel::default(), Panel::SSD1306_128X64] {
        let mut board = board::on(panel);
        for rotation in Rotation::ALL {
            board.rotate_to(rotation).unwrap();
            let pixel = board.picture().pixel(Point::new(3, 5));
            assert_eq!(pixel, Some(Rgb888::WHITE), "{panel} {rotation:?}");
        }
    }
}
