//! Views so large that a scroll sends only the edges and details that moved.

use fastrand::Rng;
use ui_core::Length::Fill;
use ui_core::font;
use ui_core::{Background, Bar, Button, Checkbox, Choice, Color, Data, Gauge, Handle, Id, Key};
use ui_core::{DrawError, Style, Text, Theme, Toggle, Touch, Ui, theme};
use ui_core::{List, Millis, Opacity, Panel, Point, Progress, Row, Scroll, Size, Slider, Strip};

use crate::support::{Lcd, Outcome, TestUi};

const SCREEN: Size = Size::new(224, 208);

static SMOOTH: Background = Background::fill().smooth();
static GRADIENT: Background = Background::vertical(Color::ACCENT, Color::SURFACE);
static SHADE: Background = Background::shade(Color::ACCENT, Opacity::percent(40));
static STYLES: [Style; 7] = [
    Style::PLAIN,
    Style::BUTTON,
    Style::BUTTON.radius(9).background(&SMOOTH),
    Style::CARD.border(3, Color::MUTED).radius(5),
    Style::CARD.background(&GRADIENT),
    Style::CARD.background(&SHADE),
    Style::BUTTON.font(&font::sans_16::ALL),
];

static THEMES: [&Theme; 3] = [&theme::DARK, &theme::LIGHT, &theme::MONO];

struct Rows;

impl Data for Rows {
    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        row.label(["Pump", "Valve é", "Fan speed", ""][index % 4]);
    }
}

fn style(rng: &mut Rng) -> &'static Style {
    &STYLES[rng.usize(..STYLES.len())]
}

fn add_row(ui: &mut Ui, view: Handle, rng: &mut Rng) -> Outcome<Handle> {
    let (style, width) = (style(rng), [Fill, rng.i32(60..240).into()][rng.usize(..2)]);
    macro_rules! add {
        ($element:expr) => {
            ui.add($element.style(style).width(width).parent(view))?
                .untyped()
        };
    }
    Ok(match rng.u8(..9) {
        0 => add!(Text::new("A text that is long enough to wrap, gjpqy").wrap()),
        1 => add!(Text::new("21 °C")),
        2 => add!(Toggle::new("Wi-Fi").on(rng.bool())),
        3 => add!(Checkbox::new("Beep").checked(rng.bool())),
        4 => add!(Slider::new(0..=10).value(rng.i32(0..=10))),
        5 => add!(Choice::new(&["Celsius", "Fahrenheit"])),
        6 => add!(Bar::new(0..=10).value(4)),
        7 => add!(Gauge::new(0..=10).value(7).height(40)),
        _ => add!(Button::new("Reset").height(rng.i32(10..50))),
    })
}

/// Returns the elements that may be changed.
fn build(ui: &mut Ui, rng: &mut Rng) -> Outcome<Vec<Handle>> {
    let behind = ui.add(Panel::new().style(style(rng)).size(Fill, Fill).padding(3))?;
    let mut all = Vec::new();
    match rng.u8(..5) {
        0 => {
            _ = ui.add(
                List::new(60)
                    .style(style(rng))
                    .size(Fill, Fill)
                    .parent(behind),
            )?
        }
        kind => {
            let view = if kind == 1 {
                Scroll::row()
            } else {
                Scroll::column()
            };
            let view = ui.add(view.gap(rng.u8(..6)).style(style(rng)).parent(behind))?;
            for _ in 0..24 {
                all.push(add_row(ui, view.untyped(), rng)?);
            }
        }
    }
    let above = Text::new("Saved").style(style(rng)).centered().depth(1);
    all.push(ui.add(above)?.untyped());
    Ok(all)
}

fn act(ui: &mut Ui, all: &[Handle], rng: &mut Rng) -> Outcome {
    let (any, at) = (
        all[rng.usize(..all.len())],
        Point::new(rng.i32(80..140), rng.i32(70..130)),
    );
    match rng.u8(..24) {
        0..6 => (0..rng.u8(1..6)).for_each(|_| _ = ui.input(Key::Next)),
        6 => _ = ui.input([Key::Prev, Key::Ok, Key::Left][rng.usize(..3)]),
        7 => _ = ui.touch(Touch::Press(at)),
        8..13 => _ = ui.touch(Touch::Drag(at)),
        13 => _ = ui.touch(Touch::Release),
        14 => ui.set_visible(any, rng.bool())?,
        15 => ui.set_style(any, style(rng))?,
        // Most elements have no text.
        16 => _ = ui.set_text(any, ["9", "Another text"][rng.usize(..2)]),
        _ => ui.update(Millis::new(rng.u32(4..60))),
    }
    Ok(())
}

/// Sends some strips of a frame, and then pauses or fails.
fn interrupt(ui: &mut Ui, lcd: &mut Lcd, rng: &mut Rng) {
    let (mut buffer, mut left) = (vec![0; 2 * SCREEN.width as usize], rng.u8(..12));
    let (strip, fails) = (&mut Strip::rgb565(&mut buffer), rng.bool());
    let frame = ui.frame(strip).with_data(&Rows);
    let _: Result<Progress, DrawError<()>> = frame.pause_when(|| !fails).send(|chunk| {
        left = left.checked_sub(1).ok_or(())?;
        let Ok(()) = lcd.take(&chunk);
        Ok(())
    });
}

#[test]
fn the_panel_equals_a_full_repaint_and_no_pixel_is_sent_twice() -> Outcome {
    for seed in 0..24 {
        println!("seed {seed}");
        let (rng, is_mono) = (&mut Rng::with_seed(seed), seed % 3 == 2);
        let ui = &mut TestUi::new();
        ui.set_screen(SCREEN, THEMES[seed as usize % 3]);
        let all = build(ui, rng)?;
        let (mut lcd, mut full) = (Lcd::new(SCREEN), Lcd::new(SCREEN));
        for _ in 0..30 {
            for _ in 0..rng.u8(1..4) {
                act(ui, &all, rng)?;
                if !is_mono && rng.u8(..5) == 0 {
                    interrupt(ui, &mut lcd, rng);
                }
            }
            lcd.show_data(ui, &Rows, is_mono, rng.usize(1..9));
            ui.repaint_all();
            full.show_data(ui, &Rows, is_mono, 32);
            lcd.assert_same(&full);
        }
    }
    Ok(())
}

#[test]
fn a_small_step_sends_a_small_part_of_the_view() -> Outcome {
    let ui = &mut TestUi::new();
    ui.set_screen(SCREEN, &theme::DARK);
    let view = ui.add(Scroll::column().gap(2))?;
    for _ in 0..12 {
        ui.add(Button::new("Row").size(Fill, 40).parent(view))?;
    }
    let mut lcd = Lcd::of(ui);
    ui.edit(view)?.set_position(2);
    let sent: i32 = lcd.show(ui).iter().map(|it| it.width() * it.height()).sum();
    assert!(
        sent < (SCREEN.width * SCREEN.height / 4) as i32,
        "{sent} pixels"
    );
    lcd.assert_current(ui);
    Ok(())
}
