//! Which actions play an animation out, and which stop in the middle of it.

use ui_core::{Event, Key, Millis, Point, Tween, UiBuf};
use ui_harness::{Harness, Panel};

use crate::board::{self, Board, progress};
use crate::pad::{PAD, Pad};
use crate::probe::{self, CLOCK};

/// The bytes of a full frame. The pad's 200 ms end in the 13th frame of 16 ms.
const FRAME: usize = 6 + 128 * 64 / 8;

#[test]
fn a_key_or_a_tap_ends_with_its_animation_and_counts_all_of_its_frames() {
    for (script, held) in [("ok", 0), ("tap:9,9", 0), ("hold:cycle", 1000)] {
        let mut board = board::oled();
        board.play(script).unwrap();
        assert_eq!(progress(&board), (held + 13 * 16, 0), "{script}");
        assert_eq!(board.traffic().bytes(), 14 * FRAME, "{script}");
        assert_eq!(board.deadline(), None);
    }
}

#[test]
fn a_tween_is_played_out_with_its_event_and_a_loop_is_not() {
    let once = Tween::new(Millis::new(160)).then(CLOCK);
    for (tween, last) in [
        (once, (160, Event::Timer(CLOCK))),
        (once.looping(), (0, Event::Back)),
    ] {
        let mut probe = probe::idle();
        probe
            .edit(|_, ui| ui.animate_width(CLOCK, 90, tween))
            .unwrap();
        probe.press(Key::Back).unwrap();
        assert_eq!(
            (probe.app().now, probe.app().events.last()),
            (last.0, Some(&last))
        );
    }
}

#[test]
fn parts_of_gestures_waits_and_edits_do_not_run_ahead() {
    let mut board = board::oled();
    board.key_down(Key::Ok).unwrap();
    board.key_up(Key::Ok).unwrap();
    assert_eq!(progress(&board), (0, 200));
    board.wait(Millis::new(50)).unwrap();
    board.play("wait:25").unwrap();
    assert_eq!(progress(&board), (75, 125));

    board.finger_down(Point::zero()).unwrap();
    board.finger_up().unwrap();
    assert_eq!(progress(&board), (75, 200));

    let replace = |_: &mut Board, ui: &mut ui_core::Ui| {
        ui.remove(PAD)?;
        ui.add(Pad::gliding_for(500))
    };
    board.edit(replace).unwrap();
    assert_eq!(progress(&board), (75, 500));
}

#[test]
fn the_first_frame_is_after_the_opening_animation_or_10_seconds_of_it() {
    let panel = Panel::SSD1306_96X16;
    for (opening, expected) in [(160, (160, 0)), (60_000, (10_000, 50_000))] {
        let board = Harness::new(panel, UiBuf::<2>::new(), Board { opening }).unwrap();
        assert_eq!(progress(&board), expected);
    }
    let board = Harness::at_power_up(panel, UiBuf::<2>::new(), Board { opening: 160 });
    assert_eq!(progress(&board.unwrap()), (0, 160));
}
