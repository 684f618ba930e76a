//! Random use of a widget, after each step of which the panel must equal a full repaint.

use fastrand::Rng;
use ui_core::{Anchor, Color, Data, Error, Handle, Input, Key, Length, Millis, Panel, Point, Size};
use ui_core::{Language, Locale, Style, Theme, Touch, Ui, theme};

use super::{Lcd, TestUi, button};

const SIZE: Size = Size::new(96, 64);
const SEEDS: u64 = 18;
const STEPS: usize = 60;

const KEYS: [Key; 9] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Ok,
    Key::Back,
    Key::Next,
    Key::Prev,
    Key::Cycle,
];

static THEMES: [&Theme; 3] = [&theme::DARK, &theme::LIGHT, &theme::MONO];
static STYLES: [Style; 3] = [
    Style::PLAIN,
    Style::BUTTON.border(2, Color::MUTED),
    Style::CARD.radius(9),
];

/// Something to try out. It is also the data that is lent to the frames.
pub trait Subject: Data + Sized {
    /// Adds its elements inside `parent`, and returns the one that is to be moved and resized.
    fn build(ui: &mut Ui, parent: Handle<Panel>, rng: &mut Rng) -> Result<(Self, Handle), Error>;

    /// Changes something as an app would. Its elements may have removed themselves.
    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error>;
}

/// Gives it keys, touches, time, edits and sizes from 0 up, on colour and on mono, and also mirrored.
pub fn monkey<S: Subject>() {
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let (rng, is_mono) = (&mut Rng::with_seed(seed), seed % 3 == 2);
        let mut ui = TestUi::new();
        ui.set_screen(SIZE, THEMES[seed as usize % 3]);
        if seed >= 12 {
            ui.set_language(
                Language::new(0).with_locale(const { &Locale::ENGLISH.right_to_left() }),
            );
        }
        let parent = Panel::new().offset(3, 2).size(88, 56);
        let parent = ui.add(parent).unwrap();
        ui.add(button("other").anchor(Anchor::BottomRight)).unwrap();
        let (mut subject, element) = S::build(&mut ui, parent, rng).unwrap();
        if seed < 6 {
            let side = seed as i32 / 3;
            ui.set_width(element, side).unwrap();
            ui.set_height(element, side).unwrap();
        }

        let (mut lcd, mut full) = (Lcd::new(SIZE), Lcd::new(SIZE));
        for _ in 0..STEPS {
            for _ in 0..rng.u8(1..4) {
                match act(&mut ui, &mut subject, element, rng) {
                    Ok(()) | Err(Error::Stale | Error::NotFocusable | Error::OutOfRange(_)) => {}
                    Err(error) => panic!("{error}"),
                }
            }
            lcd.show_data(&mut ui, &subject, is_mono, rng.usize(1..5));
            ui.repaint_all();
            full.show_data(&mut ui, &subject, is_mono, SIZE.height as usize);
            lcd.assert_same(&full);
        }
    }
}

fn act(ui: &mut Ui, subject: &mut impl Subject, it: Handle, rng: &mut Rng) -> Result<(), Error> {
    let mut point = || Point::new(rng.i32(-4..100), rng.i32(-4..68));
    let (from, to) = (point(), point());
    let key = KEYS[rng.usize(..KEYS.len())];
    let length = match rng.u8(..8) {
        0 => Length::Px(rng.i32(0..=2)),
        1 | 2 => Length::Fit,
        3 => Length::Fill,
        _ => Length::Px(rng.i32(0..110)),
    };
    match rng.u8(..40) {
        0..10 => drop(ui.input(key)),
        10 => drop(ui.input(Input::Repeat(key))),
        11 => drop(ui.input(Input::LongPress(Key::Ok))),
        12..14 => drop(ui.touch(Touch::Press(from))),
        14..16 => drop(ui.touch(Touch::Drag(to))),
        16 => drop(ui.touch([Touch::Hold, Touch::Release, Touch::Cancel][rng.usize(..3)])),
        17 => drop([Touch::Press(from), Touch::Release].map(|touch| ui.touch(touch))),
        18..25 => ui.update(Millis::new([0, 16, 16, 50, 700, 100_000][rng.usize(..6)])),
        25..33 => subject.edit(ui, rng)?,
        33 => ui.set_width(it, length)?,
        34 => ui.set_height(it, length)?,
        35 => ui.set_offset(it, from.x / 3 - 8, from.y / 3 - 8)?,
        36 => ui.set_visible(it, rng.u8(..4) > 0)?,
        37 => ui.set_enabled(it, rng.u8(..4) > 0)?,
        38 if rng.bool() => ui.set_style(it, &STYLES[rng.usize(..STYLES.len())])?,
        _ => ui.focus(it)?,
    }
    Ok(())
}
