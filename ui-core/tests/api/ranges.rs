//! A range that ends below its start runs backwards.

use std::ops::RangeInclusive;

use ui_core::{
    Chart, Data, Element, Gauge, Id, Key, NumberField, Quantity, Samples, Series, Slider,
};
use ui_core::{Length::Fill, widget::Widget};

use crate::support::user::{alone, hold, press, tap};
use crate::support::{Lcd, Outcome, screen};

fn falling<T>(start: T, end: T) -> RangeInclusive<T> {
    RangeInclusive::new(start, end)
}

fn art<W: Widget>(element: Element<W>, data: &dyn Data) -> Vec<String> {
    let mut ui = screen(60, 40);
    ui.add(element.size(Fill, Fill)).unwrap();
    let mut lcd = Lcd::new(ui.screen().size());
    lcd.show_data(&mut ui, data, false, 4);
    lcd.art()
}

#[test]
fn a_slider_goes_from_its_start_to_its_end_by_keys_and_by_touch() -> Outcome {
    let (mut ui, slider) = alone(Slider::new(falling(100, 0)).step(30));
    let mut values = vec![ui.widget(slider)?.value()];
    for key in [Key::Right, Key::Right, Key::Right, Key::Right, Key::Left] {
        ui.input(key);
        values.push(ui.widget(slider)?.value());
    }
    assert_eq!(values, [100, 70, 40, 10, 0, 10]);
    for (x, value) in [(2, 100), (45, 70), (126, 0)] {
        tap(&mut ui, x, 5);
        assert_eq!(ui.widget(slider)?.value(), value);
    }
    press(&mut ui, &[Key::Ok, Key::Cycle]);
    assert_eq!(ui.widget(slider)?.value(), 100);
    Ok(())
}

#[test]
fn so_does_the_widest_one() -> Outcome {
    let (mut ui, slider) = alone(Slider::new(falling(i32::MAX, i32::MIN)));
    hold(&mut ui, Key::Right, 250);
    assert_eq!(ui.widget(slider)?.value(), i32::MIN);
    Ok(())
}

#[test]
fn each_looks_like_a_rising_one_at_the_mirrored_value() {
    struct Flat(Samples<2>);

    impl Data for Flat {
        fn samples(&self, _: Id) -> Option<Series<'_>> {
            Some(self.0.series())
        }
    }

    let flat = |value| {
        let mut samples = Samples::new();
        (0..2).for_each(|_| samples.push(value));
        Flat(samples)
    };
    assert_eq!(
        art(Slider::new(falling(100, 0)).value(80), &()),
        art(Slider::new(0..=100).value(20), &())
    );
    assert_eq!(
        art(Gauge::new(falling(100, 0)).value(80), &()),
        art(Gauge::new(0..=100).value(20), &())
    );
    assert_eq!(
        art(Chart::new(falling(100, 0)), &flat(80)),
        art(Chart::new(0..=100), &flat(20))
    );
    assert_ne!(
        art(Chart::new(0..=100), &flat(80)),
        art(Chart::new(0..=100), &flat(20))
    );
}

#[test]
fn the_plus_of_a_number_still_adds() -> Outcome {
    static DEPTH: Quantity = Quantity::new(RangeInclusive::new(9, -9));
    let (mut ui, field) = alone(NumberField::new(&DEPTH));
    ui.input(Key::Right);
    assert_eq!((ui.widget(field)?.value(), DEPTH.range()), (1, -9..=9));
    Ok(())
}
