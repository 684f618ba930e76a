//! Random use of every exhibit, after each step of which the panel must equal a full repaint.

use fastrand::Rng;
use ui_core::Key::{Back, Cycle, Down, Left, Next, Prev, Right, Up};
use ui_core::{Error, Handle, Input, Key, Length, Point, Size, Touch, Ui};
use ui_gallery::{ALL, Exhibit, Look};

use crate::bench::Bench;

const SEEDS: u64 = 12;
const STEPS: usize = 40;

const KEYS: [Key; 12] =
    [Key::F3, Up, Down, Left, Right, Key::Ok, Key::Ok, Key::Ok, Back, Next, Prev, Cycle];
const LOOKS: [Look; 3] = [Look::DARK, Look::LIGHT, Look::MONO];
const SCREEN: Size = Size::new(128, 64);

/// To the screen, these are scaled by a half, by a little more than 1, by 2 with bars, and by 3.
const DESIGNS: [Size; 4] =
    [Size::new(256, 128), Size::new(100, 56), Size::new(48, 32), Size::new(42, 21)];

#[test]
fn a_partly_repainted_panel_equals_a_full_repaint() {
    for (index, exhibit) in (0..).zip(ALL) {
        for round in 0..SEEDS {
            play(exhibit, round, &mut Rng::with_seed(index << 32 | round));
        }
    }
}

/// The first four rounds hold the widget at sizes 0 and 1, and two others start scaled.
fn play(exhibit: &Exhibit, round: u64, rng: &mut Rng) {
    let is_mono = round % 2 == 1;
    let look = if is_mono { Look::MONO } else { pick(rng, &LOOKS) };
    let bench = &mut Bench::new(exhibit, look, SCREEN, is_mono);
    if matches!(round, 4 | 5) {
        bench.ui.set_design_size(pick(rng, &DESIGNS));
    }
    let mut was_shown = false;
    for step in 0..STEPS {
        let place = format!("{}, round {round}, step {step}", exhibit.name());
        // This opens what is not there from the start.
        if step == 1 {
            let event = bench.ui.input(Key::Ok);
            bench.handle(event).unwrap();
        }
        for _ in 0..rng.u8(1..4) * u8::from(step > 1) {
            match act(bench, rng) {
                // A text entry refuses some of the texts.
                Ok(()) | Err(ui_core::Error::OutOfRange(_)) => {}
                Err(error) => panic!("{place}: {error}"),
            }
        }
        if round < 4 {
            squeeze(exhibit, &mut bench.ui, round as i32 / 2);
        }
        was_shown |= exhibit.is_in(&bench.ui);

        let partial = bench.draw(rng.usize(1..5)).clone();
        let wrong = partial.iter().zip(bench.redraw()).position(|(one, other)| one != other);
        assert_eq!(wrong, None, "{place}: the first wrong word, in {:?}", bench.ui);
    }
    assert!(was_shown, "{} was never there", exhibit.name());
}

fn squeeze(exhibit: &Exhibit, ui: &mut Ui, side: i32) {
    for element in elements(ui) {
        if exhibit.is_of(ui, element) {
            ui.set_width(element, side).unwrap();
            ui.set_height(element, side).unwrap();
        }
    }
}

fn act(bench: &mut Bench, rng: &mut Rng) -> Result<(), Error> {
    let ui: &mut Ui = &mut bench.ui;
    let screen = ui.screen();
    let at = Point::new(rng.i32(-4..screen.width() + 4), rng.i32(-4..screen.height() + 4));
    let (key, it) = (pick(rng, &KEYS), pick(rng, &elements(ui)));
    let event = match rng.u8(..48) {
        0..12 => ui.input(key),
        12 => ui.input(Input::Repeat(key)),
        13 => ui.input(Input::LongPress(Key::Ok)),
        14..17 => ui.touch(Touch::Press(at)),
        17..20 => ui.touch(Touch::Drag(at)),
        20..22 => ui.touch(pick(rng, &[Touch::Hold, Touch::Release, Touch::Cancel])),
        22..25 => {
            let event = ui.touch(Touch::Press(at));
            bench.handle(event)?;
            bench.ui.touch(Touch::Release)
        }
        25..36 => return bench.wait(pick(rng, &[0, 16, 16, 50, 100, 700, 100_000])),
        _ => return rearrange(ui, it, rng),
    };
    bench.handle(event)
}

/// Changes what an app or a board may.
fn rearrange(ui: &mut Ui, it: Handle, rng: &mut Rng) -> Result<(), Error> {
    let length = match rng.u8(..8) {
        0 | 1 => Length::Px(rng.i32(0..=1)),
        2 => Length::Fit,
        3 | 4 => Length::Fill,
        _ => Length::Px(rng.i32(2..140)),
    };
    let mut side = |most| if rng.u8(..6) == 0 { rng.u32(0..=1) } else { rng.u32(24..most) };
    let (size, theme) = (Size::new(side(160), side(96)), pick(rng, &LOOKS).theme());
    match rng.u8(..13) {
        0 | 1 => ui.set_width(it, length)?,
        2 | 3 => ui.set_height(it, length)?,
        4 => ui.set_offset(it, rng.i32(-9..10), rng.i32(-9..10))?,
        5 => ui.set_visible(it, rng.u8(..4) > 0)?,
        6 => ui.set_enabled(it, rng.u8(..4) > 0)?,
        7 => ui.set_theme(theme),
        8 => ui.set_screen(size, theme),
        9 => ui.set_design_size(rng.bool().then(|| pick(rng, &DESIGNS))),
        _ if ui.get(it)?.text().is_some() => {
            ui.set_text(it, pick(rng, &["", "7", "Half-way", "Two\nlines of some length"]))?;
        }
        _ => set_value(ui, it, rng.i32(-10..260)),
    }
    Ok(())
}

/// Of the widgets whose value only an app changes.
fn set_value(ui: &mut Ui, it: Handle, value: i32) {
    if let Ok(bar) = ui.find_as::<ui_core::Bar>(it) {
        ui.edit(bar).unwrap().set_value(value);
    }
    if let Ok(meter) = ui.find_as::<ui_core::Meter>(it) {
        ui.edit(meter).unwrap().set_value(value - 60);
    }
    if let Ok(rotation) = ui.find_as::<ui_core::Rotation>(it) {
        ui.edit(rotation).unwrap().set_angle(ui_core::Angle::degrees(value));
    }
    if let Ok(gauge) = ui.find_as::<ui_core::Gauge>(it) {
        ui.edit(gauge).unwrap().set_value(value);
    }
}

fn elements(ui: &Ui) -> Vec<Handle> {
    ui.elements().map(|it| it.handle()).collect()
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
