//! Numbers digit by digit, numbers that go round, times and dates.

use ui_core::Key::{Back, Cycle, Down, Left, Next, Ok as Enter, Prev, Right, Up};
use ui_core::{Date, DateField, DateOrder, Input, NumberField, Quantity, Time, TimeField};

use crate::support::Outcome;
use crate::support::user::*;

static VOLTS: Quantity = Quantity::new(0..=3000).decimals(2);
static HOUR: Quantity = Quantity::new(0..=23).wraps();

#[test]
fn each_device_edits_digit_by_digit() -> Outcome {
    for (keys, value, last) in [
        (&[Enter, Right, Right, Up, Left, Down][..], 1200, CHANGED),
        (&[Enter, Up, Up, Back], 3000, EDITED),
        (
            &[Enter, Prev, Enter, Next, Enter, Enter, Prev, Enter],
            389,
            EDITED,
        ),
        (&[Enter, Enter, Enter, Cycle], 1200, CHANGED),
        (&[Enter, Cycle, Cycle], 290, CHANGED),
        (&[Down], 1290, LEFT),
    ] {
        let (mut ui, field) = alone(NumberField::new(&VOLTS).value(1290).by_digit());
        assert_eq!(
            (press(&mut ui, keys), ui.widget(field)?.value()),
            (last, value),
            "{keys:?}"
        );
    }
    Ok(())
}

#[test]
fn a_lone_button_reaches_both_signs_and_no_digit_leaves_the_steps() -> Outcome {
    static OFFSET: Quantity = Quantity::new(-200..=200).step(25);
    let (mut ui, field) = alone(NumberField::new(&OFFSET).value(25).by_digit());
    ui.input(Enter);
    let values = [Cycle, Cycle, Cycle, Enter, Up, Up].map(|key| {
        ui.input(key);
        ui.widget(field).unwrap().value()
    });
    assert_eq!(values, [125, -175, -75, -75, -50, -25]);
    Ok(())
}

#[test]
fn a_finger_picks_a_digit_and_steps_it() -> Outcome {
    // The cells are 6 wide, and the plus takes the last 12 before the padding.
    let (mut ui, field) = alone(NumberField::new(&VOLTS).value(1290).by_digit());
    assert_eq!([tap(&mut ui, 90, 5), tap(&mut ui, 120, 5)], [None, CHANGED]);
    assert_eq!((ui.widget(field)?.value(), ui.is_editing()), (1390, false));
    let (mut ui, field) = alone(NumberField::new(&VOLTS).value(1290).by_digit().compact());
    assert_eq!(
        [tap(&mut ui, 114, 5), tap(&mut ui, 114, 5)],
        [None, CHANGED]
    );
    assert_eq!(ui.widget(field)?.value(), 1200);
    Ok(())
}

#[test]
fn a_step_of_a_digit_sends_its_cell() {
    let (mut ui, _) = alone(NumberField::new(&VOLTS).value(1250).by_digit().compact());
    ui.input(Enter);
    assert_eq!(
        sent(&mut ui, |ui| ui.input(Up)),
        [crate::support::rect(94, 1, 6, 10)]
    );
}

#[test]
fn a_number_that_wraps_goes_round_both_ways() -> Outcome {
    let (mut ui, field) = alone(NumberField::new(&HOUR).value(23));
    let values = [Right, Left, Left].map(|key| (ui.input(key), ui.widget(field).unwrap().value()));
    assert_eq!(values, [(CHANGED, 0), (CHANGED, 23), (CHANGED, 22)]);
    let (mut ui, field) = alone(NumberField::new(&HOUR).value(17).by_digit());
    press(&mut ui, &[Enter, Up]);
    assert_eq!(ui.widget(field)?.value(), 3);
    Ok(())
}

#[test]
fn back_restores_and_tells_of_the_change_and_of_the_end() -> Outcome {
    let (mut ui, field) = alone(NumberField::new(&VOLTS).value(5).restoring());
    assert_eq!(
        press(&mut ui, &[Enter, Next, Enter, Enter, Next, Next, Back]),
        CHANGED
    );
    assert_eq!(
        (ui.next_event(), ui.widget(field)?.value(), ui.is_editing()),
        (EDITED, 6, false)
    );
    Ok(())
}

#[test]
fn each_part_of_a_time_goes_round_alone() -> Outcome {
    let (mut ui, field) = alone(TimeField::new(Time::LAST).with_seconds().twelve_hour());
    press(&mut ui, &[Enter, Enter, Next]);
    assert_eq!(Some(ui.widget(field)?.time()), Time::new(23, 0, 59));
    press(&mut ui, &[Enter, Cycle, Right, Up]);
    assert_eq!(Some(ui.widget(field)?.time()), Time::new(11, 0, 0));
    assert_eq!(ui.input(Input::LongPress(Enter)), EDITED);
    Ok(())
}

#[test]
fn a_date_stays_in_the_calendar_and_gets_its_day_back() -> Outcome {
    let (mut ui, field) =
        alone(DateField::new(Date::new(2028, 1, 31).unwrap()).order(DateOrder::DayMonthYear));
    ui.input(Enter);
    for (keys, (year, month, day)) in [
        (&[Right, Up][..], (2028, 2, 29)),
        (&[Right, Up], (2029, 2, 28)),
        (&[Left, Up], (2029, 3, 31)),
        (&[Left, Up], (2029, 3, 1)),
    ] {
        press(&mut ui, keys);
        assert_eq!(Some(ui.widget(field)?.date()), Date::new(year, month, day));
    }
    Ok(())
}

#[test]
fn every_day_follows_the_one_before() {
    let (mut year, mut month, mut day) = (1970, 1, 1);
    for days in 0..=Date::LAST.days() {
        let date = Date::from_days(days);
        assert_eq!((date.year(), date.month(), date.day()), (year, month, day));
        assert_eq!(Date::new(year, month, day), Some(date));
        (year, month, day) = match Date::new(year, month, day + 1) {
            Some(_) => (year, month, day + 1),
            None if month < 12 => (year, month + 1, 1),
            None => (year + 1, 1, 1),
        };
    }
    // It is a Thursday, and 4,102,358,400 in Unix time.
    assert_eq!(
        (Date::LAST.days(), Date::LAST.weekday(), year),
        (47_481, 3, 2100)
    );
}
