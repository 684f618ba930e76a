//! The encoder and the touch screen.

use embedded_hal::digital::PinState;
use ui_core::{Calibration, Encoder, Instant, Millis, Point, Pulses, Quadrature, Size};
use ui_core::{Touchscreen, Turn, Ui};

use crate::input::Pin;
use crate::{any, keep_all};

fn now() -> Instant {
    any(Instant::from_millis(0))
}

pub fn encoder(_: &mut Ui) {
    let level = || any(PinState::Low);
    let decoder = Quadrature::new(any(Pulses::Four)).reversed();
    let mut decoder = decoder.resting_at(level(), level());
    keep_all![any(decoder.clone()).undefined_b()];
    let mut encoder = Encoder::new(Pin, Pin, decoder.clone());
    keep_all![
        any(&mut decoder).update(level(), level()),
        any(&mut encoder).scan(now()),
        any(&mut encoder).next_input(),
        any(&mut encoder).awaited_levels(),
        any(&encoder).deadline(now()),
    ];
}

pub fn touchscreen(_: &mut Ui) {
    let (size, time) = (|| any(Size::zero()), || any(Millis::ZERO));
    let calibration = || any(Calibration::identity(size()));
    let glass = Touchscreen::resistive(calibration()).jitter(any(0));
    let mut glass = glass.interval(time()).debounce(time()).long_press(time());
    keep_all![
        Calibration::from_ranges(size(), any(0..=1), any(0..=1)),
        Calibration::from_targets(size(), any([Point::zero(); 3]), any([Point::zero(); 3])),
        Calibration::targets(size()),
        Calibration::from_bytes(any(&calibration().to_bytes())),
        calibration().mirror_x().mirror_y().swap_axes(),
        calibration().turned(any(Turn::Half)),
        calibration().map(any(Point::zero())),
        Touchscreen::capacitive(calibration()),
        any(&mut glass).set_calibration(calibration()),
        any(&mut glass).scan(now(), any(None)),
        any(&mut glass).cancel(now()),
        any(&mut glass).reject(now()),
        any(&mut glass).next_touch(),
        any(&glass).deadline(now()),
    ];
}
