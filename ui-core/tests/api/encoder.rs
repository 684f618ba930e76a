//! The rotary encoder: clicks, bounce and lost pulses.

use embedded_hal::digital::{ErrorKind, PinState};
use ui_core::Key::{Next, Prev};
use ui_core::{Encoder, Input, Key, Millis, Pulses, Quadrature};

use crate::support::pin::{Pin, at};

const KINDS: [(Pulses, i32); 3] = [(Pulses::One, 1), (Pulses::Two, 2), (Pulses::Four, 4)];

/// Whether A and B are closed, that many pulses on from a detent.
fn contacts(position: i32) -> (bool, bool) {
    [(false, false), (true, false), (true, true), (false, true)][position.rem_euclid(4) as usize]
}

pub fn decode(mut decoder: Quadrature, positions: impl IntoIterator<Item = i32>) -> Vec<Key> {
    let update = |(a, b): (bool, bool)| decoder.update((!a).into(), (!b).into());
    positions
        .into_iter()
        .map(contacts)
        .filter_map(update)
        .collect()
}

fn there_and_back(far: i32) -> impl Iterator<Item = i32> {
    (0..far).chain((0..=far).rev())
}

struct Knob {
    pins: [Pin; 2],
    encoder: Encoder<Pin>,
}

impl Knob {
    fn new(pulses: Pulses) -> Self {
        let pins = [Pin::open(), Pin::open()];
        let encoder = Encoder::new(pins[0].clone(), pins[1].clone(), Quadrature::new(pulses));
        Self { pins, encoder }
    }

    fn scan(&mut self, time: u32, position: i32) -> bool {
        let (a, b) = contacts(position);
        self.pins[0].close_if(a);
        self.pins[1].close_if(b);
        self.encoder.scan(at(time)).unwrap()
    }

    fn waiting(&mut self) -> Vec<Input> {
        std::iter::from_fn(|| self.encoder.next_input()).collect()
    }
}

#[test]
fn each_click_is_one_key_and_reversed_exchanges_them() {
    for (pulses, count) in KINDS {
        let turn = |decoder| decode(decoder, there_and_back(2 * count));
        assert_eq!(turn(Quadrature::new(pulses)), [Next, Next, Prev, Prev]);
        assert_eq!(
            turn(Quadrature::new(pulses).reversed()),
            [Prev, Prev, Next, Next]
        );
    }
}

#[test]
fn a_knob_that_falls_back_short_of_the_detent_has_not_clicked() {
    assert_eq!(decode(Quadrature::new(Pulses::Four), there_and_back(3)), []);
    assert_eq!(decode(Quadrature::new(Pulses::Two), there_and_back(1)), []);
}

#[test]
fn whatever_noise_came_before_a_detent_the_next_click_is_one_step() {
    let mut random = fastrand::Rng::with_seed(1);
    for (pulses, count) in KINDS {
        for _ in 0..500 {
            let mut seen: Vec<_> = (0..20).map(|_| random.i32(0..4)).chain([0]).collect();
            let before = decode(Quadrature::new(pulses), seen.clone()).len();
            seen.extend((1..=count).map(|at| -at));
            assert_eq!(decode(Quadrature::new(pulses), seen)[before..], [Prev]);
        }
    }
}

#[test]
fn the_detent_may_be_at_other_levels_and_the_first_reading_anywhere() {
    let decoder = Quadrature::new(Pulses::Four).resting_at(PinState::Low, PinState::Low);
    assert_eq!(decode(decoder.clone(), 2..=5), []);
    assert_eq!(decode(decoder, 2..=6), [Next]);
    // An interrupt first sees the knob one pulse from its detent.
    assert_eq!(decode(Quadrature::new(Pulses::Four), 1..=4), [Next]);
    assert_eq!(decode(Quadrature::new(Pulses::Two), 3..=4), [Next]);
}

#[test]
fn contacts_that_bounce_at_every_change_add_no_step_even_while_the_clock_wraps() {
    let mut random = fastrand::Rng::with_seed(2);
    for (pulses, count) in KINDS {
        let mut knob = Knob::new(pulses);
        let (mut time, mut from, mut inputs) = (u32::MAX - 50, 0, Vec::new());
        for to in there_and_back(3 * count) {
            for tick in 0..12 {
                let bounces = tick < 4 && random.bool();
                time = time.wrapping_add(1);
                knob.scan(time, if bounces { from } else { to });
                inputs.extend(knob.waiting());
            }
            from = to;
        }
        let keys: Vec<Key> = inputs.into_iter().map(Input::key).collect();
        assert_eq!(keys, [Next, Next, Next, Prev, Prev, Prev]);
    }
}

#[test]
fn clicks_wait_up_to_127_and_a_fast_turn_loses_none() {
    for (pulses, count) in KINDS {
        for (clicks, kept) in [(20, 20), (300, 127)] {
            let mut knob = Knob::new(pulses);
            for position in 0..=clicks * count {
                knob.scan(0, -position);
            }
            knob.scan(5, -clicks * count);
            let keys: Vec<Key> = knob.waiting().into_iter().map(Input::key).collect();
            assert_eq!(keys, vec![Prev; kept]);
        }
    }
}

#[test]
fn a_spin_repeats_until_the_knob_pauses_or_turns_back() {
    use Input::{Press, Repeat};
    let mut knob = Knob::new(Pulses::Two);
    let mut position = 0;
    knob.scan(0, position);
    for (time, way, input) in [
        (1, 1, Press(Next)),
        (40, 1, Repeat(Next)),
        (79, 1, Repeat(Next)),
        (119, 1, Press(Next)),
        (120, -1, Press(Prev)),
        (121, -1, Repeat(Prev)),
    ] {
        for _ in 0..2 {
            position += way;
            knob.scan(time, position);
        }
        assert_eq!(knob.waiting(), [input], "at {time} ms");
    }
}

#[test]
fn it_has_a_deadline_only_while_a_click_settles_or_waits() {
    let mut knob = Knob::new(Pulses::One);
    for (time, position, deadline) in [(0, 0, None), (10, 1, Some(5)), (15, 1, Some(0))] {
        assert_eq!(knob.scan(time, position), deadline == Some(0));
        assert_eq!(knob.encoder.deadline(at(time)), deadline.map(Millis::new));
    }
    knob.waiting();
    assert_eq!(knob.encoder.deadline(at(15)), None);
    let awaited = knob.encoder.awaited_levels().map(|(_, level)| level);
    assert_eq!(awaited, [PinState::High, PinState::Low]);
}

#[test]
fn a_pin_error_is_returned_and_the_click_goes_on() {
    let mut knob = Knob::new(Pulses::Four);
    (0..3).for_each(|position| assert!(!knob.scan(0, position)));
    knob.pins[1].0.set(Err(ErrorKind::Other));
    assert_eq!(knob.encoder.scan(at(0)), Err(ErrorKind::Other));
    knob.scan(0, 3);
    knob.scan(0, 4);
    assert_eq!(knob.waiting(), [Next.into()]);
}

#[test]
fn with_b_undefined_at_a_detent_every_click_counts_once() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for pulses in [Pulses::Four, Pulses::Two] {
        let (mut detent, mut positions, mut clicks) = (0, vec![0], Vec::new());
        for _ in 0..500 {
            let (step, key) = [(1, Key::Next), (-1, Key::Prev)][rng.usize(..2)];
            let length = pulses as i32;
            // A detent lies on the change of B between two positions, and the knob trembles there.
            let first = detent - i32::from(step < 0);
            positions.extend((0..length).map(|pulse| first + step * pulse));
            detent += step * length;
            positions.extend((0..rng.usize(..5)).map(|_| detent - rng.i32(0..2)));
            clicks.push(key);
        }
        assert_eq!(
            decode(Quadrature::new(pulses).undefined_b(), positions.clone()),
            clicks
        );
        assert_ne!(decode(Quadrature::new(pulses), positions), clicks);
    }
}
