//! Meters, faders and knobs.

use ui_core::Key::{Cycle, Down, Left, Next, Ok as Enter, Right, Up};
use ui_core::{Bar, Direction, Knob, Point, Quantity, Slider, Style, Touch};

use crate::support::user::*;
use crate::support::{Lcd, Outcome, rect, screen};

#[test]
fn a_meter_fills_towards_each_side_and_from_zero() -> Outcome {
    for (direction, expected) in [
        (Direction::Left, ["...#"; 4]),
        (Direction::Up, ["....", "....", "....", "####"]),
        (Direction::Down, ["####", "....", "....", "...."]),
    ] {
        let mut ui = screen(4, 4);
        ui.add(
            Bar::new(0..=4)
                .direction(direction)
                .value(1)
                .style(&Style::PLAIN)
                .size(4, 4),
        )?;
        assert_eq!(Lcd::of(&mut ui).art(), expected);
    }
    let mut ui = screen(8, 1);
    let meter = ui.add(
        Bar::new(-4..=4)
            .from_zero()
            .value(-2)
            .style(&Style::PLAIN)
            .size(8, 1),
    )?;
    assert_eq!(Lcd::of(&mut ui).art(), ["..###..."]);
    assert_eq!(
        sent(&mut ui, |ui| ui.edit(meter).unwrap().set_value(3)),
        [rect(2, 0, 5, 1)]
    );
    assert_eq!(Lcd::of(&mut ui).art(), ["....###."]);
    Ok(())
}

#[test]
fn the_knob_of_a_fader_follows_the_arrows_and_the_finger() -> Outcome {
    for (direction, onward, end) in [
        (Direction::Up, Up, (64, 0)),
        (Direction::Down, Down, (64, 39)),
        (Direction::Left, Left, (0, 20)),
    ] {
        let (mut ui, fader) = alone(Slider::new(0..=10).value(5).direction(direction).height(40));
        assert_eq!((ui.input(onward), ui.widget(fader)?.value()), (CHANGED, 6));
        press(&mut ui, &[Enter, Next, Cycle, onward, Enter]);
        assert_eq!(ui.widget(fader)?.value(), 9);
        for touch in [
            Touch::Press(Point::new(64, 20)),
            Touch::Drag(end.into()),
            Touch::Release,
        ] {
            ui.touch(touch);
        }
        assert_eq!(ui.widget(fader)?.value(), 10, "{direction:?}");
    }
    let (mut ui, fader) = alone(Slider::new(0..=10).direction(Direction::Up).height(40));
    ui.input(Right);
    assert_eq!((ui.input(Down), ui.widget(fader)?.value()), (LEFT, 0));
    Ok(())
}

#[test]
fn a_knob_follows_a_finger_and_does_not_jump_through_its_gap() -> Outcome {
    static LEVEL: Quantity = Quantity::new(0..=270);
    let mut ui = screen(101, 101);
    let knob = ui.add(Knob::new(&LEVEL).size(101, 101))?;
    ui.touch(Touch::Press(Point::new(10, 50)));
    for (x, y, value) in [
        (50, 5, 135),
        (95, 50, 225),
        (55, 95, 270),
        (20, 90, 270),
        (90, 10, 180),
        (5, 50, 45),
        (45, 95, 0),
        (80, 90, 0),
    ] {
        ui.touch(Touch::Drag(Point::new(x, y)));
        assert_eq!(ui.widget(knob)?.value(), value, "{x},{y}");
    }
    ui.touch(Touch::Release);
    tap(&mut ui, 52, 48);
    press(&mut ui, &[Right, Enter, Next, Cycle]);
    assert_eq!(ui.widget(knob)?.value(), 3);
    Ok(())
}
