//! Gauges and spinners.

use fastrand::Rng;
use ui_core::{Angle, Data, Element, Error, Gauge, Handle, Indicator, Millis, Panel, Rect};
use ui_core::{Spinner, Text, Ui, theme};

use crate::support::{Lcd, Outcome, Subject, monkey, rect, rect_of, screen};

const INDICATORS: [Indicator; 3] = [Indicator::Both, Indicator::Arc, Indicator::Needle];

fn pixels(windows: &[Rect]) -> i32 {
    windows.iter().map(|it| it.width() * it.height()).sum()
}

fn picture(gauge: Element<Gauge>) -> Lcd {
    let mut ui = screen(41, 48);
    ui.add(gauge.size(41, 41)).unwrap();
    Lcd::mono_of(&mut ui)
}

#[test]
fn the_needle_points_at_the_value() {
    let compass = Gauge::new(0..=4).angles(Angle::ZERO, Angle::FULL);
    let places = [(20, 10), (30, 20), (20, 30), (10, 20)];
    for (value, place) in (0..).zip(places) {
        let art = picture(compass.value(value)).art();
        let lit = places
            .iter()
            .filter(|(x, y)| art[*y].as_bytes()[*x] == b'#');
        assert!(lit.eq([&place]), "{}", art.join("\n"));
    }
}

#[test]
fn any_range_has_a_defined_position() {
    let half = picture(Gauge::new(0..=2).value(1));
    picture(Gauge::new(i32::MIN..=i32::MAX).value(0)).assert_same(&half);
    let full = picture(Gauge::new(0..=2).value(9));
    picture(Gauge::new(5..=5)).assert_same(&full);
    assert_ne!(half.art(), full.art());
}

#[test]
fn a_step_sends_a_small_part_of_the_dial() -> Outcome {
    for (indicator, most) in INDICATORS.into_iter().zip([1200, 300, 1000]) {
        let mut ui = screen(120, 120);
        ui.set_theme(&theme::DARK);
        let gauge = Gauge::new(0..=100).indicator(indicator).ticks(11);
        let gauge = ui.add(gauge.size(120, 120))?;
        let (mut lcd, mut bytes) = (Lcd::of(&mut ui), Vec::new());
        for value in 1..=100 {
            ui.edit(gauge)?.set_value(value);
            let windows = lcd.show(&mut ui);
            assert!(pixels(&windows) <= most, "{windows:?}");
            bytes.push(2 * pixels(&windows) + 11 * windows.len() as i32);
            lcd.assert_current(&mut ui);
        }
        let (mean, most) = (bytes.iter().sum::<i32>() / 100, bytes.iter().max());
        println!("{indicator:?}: {mean} bytes a step, at most {most:?}");
    }
    Ok(())
}

#[test]
fn a_child_sits_in_the_middle() -> Outcome {
    let mut ui = screen(96, 64);
    let gauge = ui.add(Gauge::new(0..=9))?;
    let text = ui.add(Text::new("42").parent(gauge).centered())?;
    assert_eq!(rect_of(&mut ui, text), rect(24, 25, 12, 10));
    Ok(())
}

#[test]
fn a_spinner_sends_its_ends_and_rests_while_hidden() -> Outcome {
    let mut ui = screen(48, 48);
    ui.set_theme(&theme::DARK);
    let spinner = ui.add(Spinner::new().size(48, 48))?;
    ui.update(Millis::ZERO);
    let mut lcd = Lcd::of(&mut ui);
    for _ in 0..17 {
        ui.update(Millis::new(60));
        assert_eq!(lcd.show(&mut ui), []);
        assert_eq!(ui.deadline(), Some(Millis::new(4)));
        ui.update(Millis::new(4));
        let sent = pixels(&lcd.show(&mut ui));
        assert!((1..48 * 48 / 5).contains(&sent), "{sent}");
        lcd.assert_current(&mut ui);
    }
    assert!(!ui.is_animating());
    ui.hide(spinner)?;
    ui.update(Millis::new(u32::MAX));
    lcd.show(&mut ui);
    assert_eq!(ui.deadline(), None);
    Ok(())
}

struct Dial(Handle<Gauge>);

impl Data for Dial {}

impl Subject for Dial {
    fn build(ui: &mut Ui, parent: Handle<Panel>, _: &mut Rng) -> Result<(Self, Handle), Error> {
        let gauge = ui.add(Gauge::new(0..=100).parent(parent).size(60, 55))?;
        Ok((Self(gauge), gauge.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        let mut gauge = ui.edit(self.0)?;
        let [start, sweep] = [(); 2].map(|()| Angle::degrees(rng.i32(-40..500)));
        let value = gauge.value();
        match rng.u8(..16) {
            0 => gauge.set_angles(start, sweep),
            1 => gauge.set_indicator(INDICATORS[rng.usize(..3)]),
            2 => gauge.set_thickness(rng.u8(..120)),
            3 => gauge.set_ticks(rng.u8(..40)),
            4 => gauge.set_range(rng.i32(-20..20)..=rng.i32(0..900)),
            5..10 => gauge.set_value(value + rng.i32(-3..4)),
            _ => gauge.set_value(rng.i32(-30..200)),
        }
        Ok(())
    }
}

struct Wait;

impl Data for Wait {}

impl Subject for Wait {
    fn build(ui: &mut Ui, parent: Handle<Panel>, _: &mut Rng) -> Result<(Self, Handle), Error> {
        Ok((Self, ui.add(Spinner::new().parent(parent))?.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        ui.update(Millis::new(rng.u32(..1100)));
        Ok(())
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<Dial>();
    monkey::<Wait>();
}
