//! From a controller's samples to touches.

use ui_core::Touch::{Cancel, Drag, Hold, Press, Release};
use ui_core::{Calibration, Millis, Point, Size, Touch, Touchscreen};

use crate::support::pin::at;

const SCREEN: Calibration = Calibration::identity(Size::new(320, 240));
const HERE: Point = Point::new(100, 100);
const WILD: Point = Point::new(300, 5);

fn waiting(glass: &mut Touchscreen) -> Vec<Touch> {
    std::iter::from_fn(|| glass.next_touch()).collect()
}

/// Samples for two seconds, in which the clock wraps, and returns each touch with its time.
fn run(
    mut glass: Touchscreen,
    every: usize,
    mut finger: impl FnMut(u32) -> Option<Point>,
) -> Vec<(u32, Touch)> {
    let mut touches = Vec::new();
    for time in (0..2000).step_by(every) {
        glass.scan(at((u32::MAX - 50).wrapping_add(time)), finger(time));
        touches.extend(waiting(&mut glass).into_iter().map(|touch| (time, touch)));
    }
    touches
}

fn untimed(touches: Vec<(u32, Touch)>) -> Vec<Touch> {
    touches.into_iter().map(|(_, touch)| touch).collect()
}

#[test]
fn one_sample_is_a_tap_on_a_capacitive_panel_and_noise_on_a_resistive_one() {
    let blip = |time| (time == 100).then_some(HERE);
    let tap = [(100, Press(HERE)), (110, Release)];
    assert_eq!(run(Touchscreen::capacitive(SCREEN), 10, blip), tap);
    assert_eq!(run(Touchscreen::resistive(SCREEN), 10, blip), []);
}

#[test]
fn wild_readings_at_landing_at_lifting_and_around_a_brief_lift_move_nothing() {
    let finger = |time| match time {
        0..6 | 100..106 | 194..200 | 220..226 | 294..300 => Some(WILD),
        200..220 | 300.. => None,
        _ => Some(HERE),
    };
    for every in 1..=20 {
        let touches = untimed(run(Touchscreen::resistive(SCREEN), every, finger));
        assert_eq!(touches, [Press(HERE), Release], "every {every} ms");
    }
}

#[test]
fn a_lift_as_long_as_the_debounce_parts_two_taps() {
    let finger = |time| matches!(time, 0..100 | 140..200).then_some(HERE);
    let taps = [
        (20, Press(HERE)),
        (130, Release),
        (160, Press(HERE)),
        (230, Release),
    ];
    assert_eq!(run(Touchscreen::resistive(SCREEN), 10, finger), taps);
    let patient = Touchscreen::resistive(SCREEN).debounce(Millis::new(50));
    assert_eq!(
        run(patient, 10, finger),
        [(20, Press(HERE)), (250, Release)]
    );
}

#[test]
fn a_finger_that_rests_with_jitter_is_one_hold_and_no_drag() {
    let mut random = fastrand::Rng::with_seed(3);
    let touches = run(Touchscreen::resistive(SCREEN), 10, |time| {
        let noise = Point::new(random.i32(-3..=3), random.i32(-3..=3));
        (time < 1500).then_some(if time < 30 { HERE } else { HERE + noise })
    });
    assert_eq!(touches, [(20, Press(HERE)), (620, Hold), (1530, Release)]);
}

#[test]
fn a_slow_drag_goes_pixel_by_pixel_and_trails_by_the_jitter() {
    let right = |pixels| HERE + Point::new(pixels, 0);
    let finger = |time| (time <= 200).then(|| right(time as i32 / 20));
    let touches = untimed(run(Touchscreen::capacitive(SCREEN).jitter(2), 10, finger));
    let drags = (1..=8).map(|pixels| Drag(right(pixels)));
    let expected: Vec<_> = [Press(HERE)]
        .into_iter()
        .chain(drags)
        .chain([Release])
        .collect();
    assert_eq!(touches, expected);
}

#[test]
fn a_finger_that_rolls_still_holds_and_one_that_left_and_came_back_does_not() {
    for (pixels, holds) in [(8, true), (9, false)] {
        let glass = Touchscreen::capacitive(SCREEN)
            .jitter(0)
            .long_press(Millis::new(300));
        let away = HERE + Point::new(0, pixels);
        let touches = run(glass, 10, |time| {
            Some(if time == 100 { away } else { HERE })
        });
        assert_eq!(touches[3..], [(300, Hold)][..usize::from(holds)]);
    }
}

#[test]
fn a_cancelled_finger_is_ignored_until_it_is_lifted() {
    let causes: [fn(&mut Touchscreen); 2] = [
        |glass| assert!(glass.cancel(at(10))),
        |glass| glass.set_calibration(SCREEN),
    ];
    for cancel in causes {
        let mut glass = Touchscreen::capacitive(SCREEN);
        glass.scan(at(0), Some(HERE));
        cancel(&mut glass);
        for (time, raw) in [
            (20, Some(WILD)),
            (900, Some(WILD)),
            (910, None),
            (920, Some(HERE)),
        ] {
            glass.scan(at(time), raw);
        }
        assert_eq!(waiting(&mut glass), [Press(HERE), Cancel, Press(HERE)]);
    }
}

#[test]
fn it_asks_for_samples_only_while_a_finger_is_down() {
    let mut glass = Touchscreen::resistive(SCREEN).interval(Millis::new(20));
    assert_eq!(glass.deadline(at(0)), None);
    let (mut time, mut samples) = (0, Vec::new());
    loop {
        let waits = glass.scan(at(time), (time < 100).then_some(HERE));
        assert_eq!(glass.deadline(at(time)) == Some(Millis::ZERO), waits);
        samples.push(waiting(&mut glass).len());
        match glass.deadline(at(time)) {
            Some(sleep) => time += sleep.get(),
            None => break,
        }
    }
    assert_eq!((time, samples), (140, vec![0, 0, 1, 0, 0, 0, 0, 1]));
}

#[test]
fn drags_that_wait_become_one() {
    let mut glass = Touchscreen::capacitive(SCREEN).jitter(0);
    for step in 0..=50 {
        glass.scan(at(10 * step), Some(HERE + Point::new(step as i32, 0)));
    }
    assert_eq!(
        waiting(&mut glass),
        [Press(HERE), Drag(Point::new(150, 100))]
    );
}

#[test]
fn every_press_is_ended_once_however_late_the_touches_are_taken() {
    let mut random = fastrand::Rng::with_seed(4);
    for new in [Touchscreen::capacitive, Touchscreen::resistive] {
        let (mut glass, mut time, mut touches) = (new(SCREEN), 0, Vec::new());
        for _ in 0..20_000 {
            time += random.u32(..300);
            let anywhere = Point::new(random.i32(..), random.i32(..));
            match random.u8(..20) {
                0 => _ = glass.cancel(at(time)),
                1..5 => _ = glass.scan(at(time), None),
                5..7 => touches.extend(glass.next_touch()),
                7..10 => _ = glass.scan(at(time), Some(anywhere)),
                _ => _ = glass.scan(at(time), Some(HERE)),
            }
        }
        glass.cancel(at(time));
        touches.extend(waiting(&mut glass));
        assert!(touches.len() > 1000);
        for contact in touches.split_inclusive(|touch| matches!(touch, Release | Cancel)) {
            let [Press(_), between @ .., Release | Cancel] = contact else {
                panic!("{contact:?}");
            };
            assert!(between.iter().all(|touch| matches!(touch, Drag(_) | Hold)));
            assert!(between.iter().filter(|&&touch| touch == Hold).count() <= 1);
        }
    }
}

#[test]
fn a_controller_that_sleeps_while_no_finger_is_down_loses_no_tap() {
    let mut glass = Touchscreen::capacitive(Calibration::identity(Size::new(99, 99)));
    let spot = Point::new(5, 5);
    glass.cancel(at(0));
    assert_eq!(glass.deadline(at(0)), None);
    glass.scan(at(10), Some(spot));
    glass.scan(at(20), None);
    assert_eq!(waiting(&mut glass), [Touch::Press(spot), Touch::Release]);

    // It falls asleep without having told of the lift.
    glass.scan(at(30), Some(spot));
    (4..=53).for_each(|tick| _ = glass.cancel(at(10 * tick)));
    glass.scan(at(540), Some(spot));
    assert_eq!(
        waiting(&mut glass),
        [Touch::Press(spot), Touch::Cancel, Touch::Press(spot)]
    );
}

#[test]
fn the_finger_that_is_left_of_two_presses_nothing() {
    let mut glass = Touchscreen::capacitive(Calibration::identity(Size::new(99, 99)));
    (0..100).for_each(|tick| _ = glass.reject(at(10 * tick)));
    assert!(!glass.scan(at(1000), Some(Point::zero())));
    assert!(!glass.scan(at(1010), None));
    assert!(glass.scan(at(1020), Some(Point::zero())));
}
