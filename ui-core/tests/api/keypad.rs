//! Push buttons: debounce, repeat, long press and the queue.

use std::ops::Range;

use embedded_hal::digital::{ErrorKind, InputPin, PinState};
use ui_core::Input::{LongPress, Press, Repeat};
use ui_core::Key::{Back, Cycle, Down, Left, Next, Prev, Right, Up};
use ui_core::{Input, Key, KeyPin, KeyTiming, Keypad, Millis, Panel, Progress, Strip};

use crate::support::pin::{Pin, at};
use crate::support::{Lcd, Outcome, focus, menu, screen};

/// A keypad of one button.
struct Bench {
    pin: Pin,
    keypad: Keypad<Pin, 1>,
    /// What the clock shows at time 0.
    epoch: u32,
}

impl Bench {
    fn new(key: Key) -> Self {
        let pin = Pin::open();
        let keypad = Keypad::new([KeyPin::active_low(pin.clone(), key)]);
        let epoch = 0;
        Self { pin, keypad, epoch }
    }

    fn scan(&mut self, time: u32, is_closed: bool) -> bool {
        self.pin.close_if(is_closed);
        self.keypad.scan(at(self.epoch.wrapping_add(time))).unwrap()
    }

    /// Scans every millisecond for two seconds, and returns each input that acts with its time.
    fn run(&mut self, is_closed: impl Fn(u32) -> bool) -> Vec<(u32, Input)> {
        let step = |time| {
            self.scan(time, is_closed(time));
            Some((time, self.next_acting()?))
        };
        (0..2000).filter_map(step).collect()
    }

    fn hold(&mut self, times: Range<u32>) -> Vec<(u32, Input)> {
        self.run(|time| times.contains(&time))
    }

    fn waiting(&mut self) -> Vec<Input> {
        std::iter::from_fn(|| self.next_acting()).collect()
    }

    fn next_acting(&mut self) -> Option<Input> {
        std::iter::from_fn(|| self.keypad.next_input()).find(|it| it.key() != Key::None)
    }
}

#[test]
fn a_level_counts_once_it_has_been_kept_for_10_ms() {
    assert_eq!(Bench::new(Down).hold(100..110), []);
    assert_eq!(Bench::new(Down).hold(100..111), [(110, Press(Down))]);
}

#[test]
fn a_contact_that_bounces_both_ways_is_one_press() {
    let closed = [100..102, 104..107, 109..200, 203..205, 208..209];
    let is_closed = |time| closed.iter().any(|times| times.contains(&time));
    assert_eq!(Bench::new(Down).run(is_closed), [(119, Press(Down))]);
    assert_eq!(Bench::new(Key::Ok).run(is_closed), [(219, Press(Key::Ok))]);
}

#[test]
fn a_button_that_acts_late_tells_when_it_went_down_and_eight_of_its_clicks_wait() {
    let mut bench = Bench::new(Key::Ok);
    bench.scan(0, true);
    assert!(bench.scan(10, true));
    assert_eq!(
        [(); 2].map(|()| bench.keypad.next_input()),
        [Some(Input::Begin(Key::Ok)), None]
    );
    for time in 20..2000 {
        bench.scan(time, time / 20 % 2 == 0);
    }
    let inputs: Vec<_> = std::iter::from_fn(|| bench.keypad.next_input()).collect();
    let click = [Input::Begin(Key::Ok), Input::End(Key::Ok), Press(Key::Ok)];
    assert_eq!(inputs[..20], click.repeat(7)[1..]);
}

#[test]
fn arrows_next_and_prev_repeat_after_400_ms_and_then_every_100() {
    for key in [Up, Down, Left, Right, Next, Prev] {
        let expected = [(10, Press(key)), (410, Repeat(key)), (510, Repeat(key))];
        assert_eq!(Bench::new(key).hold(0..605), expected);
    }
}

#[test]
fn back_acts_once_when_pressed() {
    assert_eq!(Bench::new(Back).hold(0..1500), [(10, Press(Back))]);
}

#[test]
fn ok_is_a_press_when_released_or_one_long_press_while_held() {
    let ok = Key::Ok;
    assert_eq!(Bench::new(ok).hold(0..605), [(615, Press(ok))]);
    assert_eq!(Bench::new(ok).hold(0..1900), [(610, LongPress(ok))]);
}

#[test]
fn a_lone_button_is_cycle_ok_or_back_by_how_long_it_is_held_and_never_two_of_them() {
    for (held, expected) in [
        (0..80, (90, Cycle)),
        (0..605, (615, Cycle)),
        (0..615, (625, Key::Ok)),
        (0..1505, (1515, Key::Ok)),
        (0..1900, (1510, Back)),
    ] {
        assert_eq!(
            Bench::new(Cycle).hold(held),
            [(expected.0, Press(expected.1))]
        );
    }
}

#[test]
fn a_click_of_a_lone_button_is_not_ok_because_its_release_was_seen_late() {
    let mut bench = Bench::new(Cycle);
    for (time, is_closed) in [(0, true), (10, true), (900, false), (910, false)] {
        bench.scan(time, is_closed);
    }
    assert_eq!(bench.waiting(), [Press(Cycle)]);
}

#[test]
fn any_button_can_be_held_for_back() {
    for key in [Key::Ok, Next, Cycle] {
        let hold = |times| {
            let mut bench = Bench::new(key);
            bench.keypad =
                Keypad::new([KeyPin::active_low(bench.pin.clone(), key).hold_for_back()]);
            bench.hold(times)
        };
        assert_eq!(hold(0..500), [(510, Press(key))]);
        assert_eq!(hold(0..1900), [(610, Press(Back))]);
    }
}

#[test]
fn every_time_can_be_set() {
    let timing = KeyTiming::DEFAULT
        .debounce(Millis::new(2))
        .long_press(Millis::new(50))
        .longer_press(Millis::new(55))
        .repeat(Millis::new(30), Millis::new(20));
    let hold = |key| {
        let mut bench = Bench::new(key);
        bench.keypad = bench.keypad.timing(timing);
        bench.hold(0..60)
    };
    assert_eq!(
        hold(Up),
        [(2, Press(Up)), (32, Repeat(Up)), (52, Repeat(Up))]
    );
    assert_eq!(hold(Key::Ok), [(52, LongPress(Key::Ok))]);
    assert_eq!(hold(Cycle), [(57, Press(Back))]);
}

#[test]
fn the_clock_may_wrap_at_any_point_of_a_press() {
    for before_wrap in [5, 50, 450] {
        let mut bench = Bench::new(Up);
        bench.epoch = u32::MAX - before_wrap;
        let expected = [(10, Press(Up)), (410, Repeat(Up)), (510, Repeat(Up))];
        assert_eq!(bench.hold(0..550), expected);
    }
}

#[test]
fn a_late_scan_gives_one_repeat_and_not_all_that_were_missed() {
    let mut bench = Bench::new(Up);
    bench.scan(0, true);
    bench.scan(10, true);
    assert_eq!(bench.waiting(), [Press(Up)]);
    for time in [100_000, 100_001] {
        bench.scan(time, true);
    }
    assert_eq!(bench.waiting(), [Repeat(Up)]);
    assert!(!bench.scan(100_002, true));
}

#[test]
fn the_deadline_is_the_next_moment_at_which_something_can_happen() {
    let mut bench = Bench::new(Down);
    // The time, the contact, whether an input then waits, and the deadline once that is taken.
    for (time, is_closed, waits, deadline) in [
        (0, false, false, None),
        (100, true, false, Some(10)),
        (104, true, false, Some(6)),
        (110, true, true, Some(400)),
        (510, true, true, Some(100)),
        (550, false, false, Some(10)),
        (560, false, false, None),
    ] {
        assert_eq!(bench.scan(time, is_closed), waits, "at {time}");
        assert_eq!(bench.keypad.deadline(at(time)) == Some(Millis::ZERO), waits);
        bench.waiting();
        assert_eq!(bench.keypad.deadline(at(time)), deadline.map(Millis::new));
    }
}

#[test]
fn the_awaited_level_is_the_one_that_the_pin_did_not_have_at_the_last_scan() {
    let pin = Pin::open();
    let keys = [
        KeyPin::active_low(pin.clone(), Left),
        KeyPin::active_high(pin.clone(), Right),
    ];
    let mut keypad = Keypad::new(keys);
    for (time, is_high, pressed) in [(0, true, Right), (100, false, Left)] {
        pin.0.set(Ok(is_high));
        keypad.scan(at(time)).unwrap();
        keypad.scan(at(time + 10)).unwrap();
        assert_eq!(keypad.next_input(), Some(Press(pressed)));
        assert_eq!(keypad.next_input(), None);
        for key in keypad.keys_mut() {
            assert_eq!(key.awaited_level().1, PinState::from(!is_high));
        }
    }
}

#[test]
fn eight_inputs_wait_in_order_and_a_ninth_key_still_down_follows_them() {
    let keys = [Up, Down, Left, Right, Next, Prev, Back, Down, Up];
    let pins = keys.map(|_| Pin::open());
    let mut keypad: Keypad<_, 9> = Keypad::new(std::array::from_fn(|index| {
        KeyPin::active_low(pins[index].clone(), keys[index])
    }));
    let drain = |keypad: &mut Keypad<Pin, 9>, times: Range<u32>| {
        for time in times {
            for (index, pin) in (0..).zip(&pins) {
                pin.close_if(time >= 20 * index);
            }
            keypad.scan(at(time)).unwrap();
        }
        std::iter::from_fn(|| keypad.next_input()).collect::<Vec<_>>()
    };
    assert_eq!(drain(&mut keypad, 0..200), keys.map(Press)[..8]);
    assert_eq!(drain(&mut keypad, 200..220), [Press(Up)]);
}

#[test]
fn repeats_do_not_pile_up_behind_an_input_that_waits() {
    let mut bench = Bench::new(Down);
    for time in 0..2000 {
        bench.scan(time, time < 1500);
    }
    assert_eq!(bench.waiting(), [Press(Down)]);
}

#[test]
fn a_pin_error_is_returned_and_loses_no_input() {
    let (good, bad) = (Pin::open(), Pin::open());
    let (mut first, mut second) = (good.clone(), bad.clone());
    let mut keypad: Keypad<&mut dyn InputPin<Error = ErrorKind>, 2> = Keypad::new([
        KeyPin::active_low(&mut first, Up),
        KeyPin::active_low(&mut second, Down),
    ]);
    good.close_if(true);
    bad.close_if(true);
    assert_eq!(keypad.scan(at(0)), Ok(false));
    bad.0.set(Err(ErrorKind::Other));
    assert_eq!(keypad.scan(at(10)), Err(ErrorKind::Other));
    bad.close_if(true);
    assert_eq!(keypad.scan(at(11)), Ok(true));
    let inputs = [(); 3].map(|()| keypad.next_input());
    assert_eq!(inputs, [Some(Press(Up)), Some(Press(Down)), None]);
}

#[test]
fn a_key_that_comes_and_goes_within_one_slow_frame_is_not_lost() -> Outcome {
    for stops_for_it in [false, true] {
        let mut ui = screen(30, 100);
        menu(&mut ui, Panel::column(), "a b c")?;
        let (mut lcd, mut bench) = (Lcd::new(ui.screen().size()), Bench::new(Down));
        let (mut buffer, mut time) = ([0; 30], 0);
        let mut strip = Strip::rgb565(&mut buffer);
        // A strip takes a millisecond.
        let frame = ui.frame(&mut strip).pause_when(|| {
            time += 1;
            bench.scan(time, (20..50).contains(&time)) && stops_for_it
        });
        let progress = frame.send(|chunk| lcd.take(&chunk))?;
        assert_eq!(progress == Progress::Paused, stops_for_it);
        assert_eq!(time, if stops_for_it { 30 } else { 100 });

        assert_eq!(bench.waiting(), [Press(Down)]);
        ui.input(Down);
        lcd.show(&mut ui);
        assert_eq!(focus(&ui), "b");
        lcd.assert_current(&mut ui);
    }
    Ok(())
}
