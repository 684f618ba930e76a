//! Scrolling by the controller: what it saves, and that it cannot be seen.

use fastrand::Rng;
use ui_core::{App, Decimal, Instant, Key, Millis, Point, Progress, Toast, Touch, Turn, UiBuf};
use ui_display::{Display, Module, Wires, block_on, bus, module};
use ui_harness::{Glass, Harness, Panel, Rotation};

use crate::reference::{Numbers, Scrolling, TITLE, TOAST, picture_of};

/// The most that a key sends, of those that move the view by one child or row.
fn bytes_of_a_step(panel: Panel, rotation: Rotation, app: Scrolling, key: Key) -> usize {
    let mut harness = Harness::new(panel, UiBuf::<32>::new(), app).unwrap();
    harness.rotate_to(rotation).unwrap();
    let steps = (0..14).map(|_| {
        harness.press(key).unwrap();
        harness.traffic().bytes()
    });
    steps.max().unwrap()
}

#[test]
fn a_row_of_a_list_sends_under_200_000_bytes_with_its_easing() {
    let without = bytes_of_a_step(
        "240x240:rgb565".parse().unwrap(),
        Rotation::Deg0,
        Scrolling::List,
        Key::Down,
    );
    for rotation in [Rotation::Deg0, Rotation::Deg180] {
        let bytes = bytes_of_a_step(Panel::ST7789_240X240, rotation, Scrolling::List, Key::Down);
        println!("{rotation:?}: {bytes} bytes, and {without} without the controller");
        assert!(bytes < 200_000 && 3 * bytes < without);
    }
}

#[test]
fn in_landscape_the_controller_scrolls_a_row_and_leaves_a_list() {
    let cost =
        |name: &str, app, key| bytes_of_a_step(name.parse().unwrap(), Rotation::Deg0, app, key);
    let [with, without] =
        ["st7789-320x240", "320x240:rgb565"].map(|it| cost(it, Scrolling::Row, Key::Next));
    assert!(with < without * 2 / 3, "{with} for {without}");
    let [with, without] =
        ["st7789-320x240", "320x240:rgb565"].map(|it| cost(it, Scrolling::List, Key::Down));
    assert_eq!(with, without);
}

/// Frames are paused at random, and several scrolls come between two of them.
fn holds_through_pauses<M: Module>(panel: Panel, module: impl Fn(&Glass) -> M, seeds: u64) {
    for seed in 0..seeds {
        let (glass, mut rng) = (Glass::new(panel), Rng::with_seed(seed));
        let wires = Wires::new(
            bus::spi(glass.spi(), glass.dc()),
            glass.reset_pin(),
            glass.delay(),
        );
        let mut display = Display::new(module(&glass), wires);
        let (turns, mut app) = (seed as usize % 4, Scrolling::ALL[seed as usize / 4 % 4]);
        display.set_turn(Turn::from_word(turns as u32));
        glass.turn_to(Rotation::ALL[turns]);
        // The twin is given the same, and only ever drawn whole.
        let mut uis = [UiBuf::<32, 16>::new(), UiBuf::new()];
        for ui in &mut uis {
            display.prepare(ui);
            app.start(ui).unwrap();
        }
        let (size, mut strip) = (display.size(), [0; 2000]);
        for step in 1..=60 {
            let (what, number) = (rng.u8(..10), rng.i32(0..2000));
            let at = Point::new(
                rng.i32(0..size.width as i32),
                rng.i32(0..size.height as i32),
            );
            for ui in &mut uis {
                match what {
                    0 => ui.format_text(TITLE, Decimal::new(number)).unwrap(),
                    1 => Toast::show(ui, TOAST).unwrap(),
                    2 => _ = ui.touch(Touch::Press(at)),
                    3 | 4 => _ = ui.touch(Touch::Drag(at)),
                    5 => _ = ui.touch(Touch::Release),
                    _ => _ = ui.input(if number < 1500 { Key::Next } else { Key::Prev }),
                }
                for time in [0, 16, number as u32 % 40] {
                    ui.update(Millis::new(time));
                }
            }
            let (pauses, [ui, twin]) = (step % 10 != 0, &mut uis);
            let pause = || pauses && rng.u8(..6) == 0;
            let progress =
                block_on(display.draw((ui, &Numbers), &mut strip, Instant::from_millis(0), pause));
            assert_eq!(
                glass.take_traffic().overdrawn(),
                0,
                "{panel} seed {seed} step {step}"
            );
            twin.frame(&mut ui_core::Strip::rgb565(&mut strip))
                .pause_when(|| true)
                .send(|_| Ok::<_, ()>(()))
                .unwrap();
            if !pauses {
                assert_eq!(progress, Ok(Progress::Done));
                let differences = glass.picture().count_differences(&picture_of(twin, panel));
                assert_eq!(differences, 0, "{panel} seed {seed} step {step}");
            }
        }
    }
}

#[test]
fn paused_frames_end_right_where_the_controller_scrolls() {
    holds_through_pauses(Panel::ST7789_240X135, |_| module::ST7789_240X135, 32);
    holds_through_pauses(Panel::ST7789_240X240, |_| module::ST7789_240X240, 16);
    holds_through_pauses(Panel::ILI9341_320X240, |_| module::ILI9341_320X240, 8);
}

#[test]
fn paused_frames_end_right_where_the_strip_is_turned() {
    holds_through_pauses(Panel::SH1106_128X64, |_| module::SH1106_128X64, 16);
    holds_through_pauses(Panel::SSD1322_256X64, |_| module::SSD1322_256X64, 8);
    holds_through_pauses(
        Panel::SHARP_400X240,
        |glass| module::SHARP_400X240.with_select(glass.select_pin()),
        4,
    );
}
