//! Keys of the app's own, and keys on the screen.

use ui_core::Key::{Cycle, Down, F1, F2, Next, Ok as Enter, Prev, Right, Up};
use ui_core::{Button, Dialog, Event, Input, Keyboard, NumberPad, Quantity, SoftKey};

use crate::support::user::*;
use crate::support::{Lcd, Outcome, id, screen};

#[test]
fn an_own_key_reaches_the_app_and_leaves_an_edit_alone() {
    let (mut ui, _) = alone(ui_core::Slider::new(0..=9));
    ui.input(Enter);
    let events = [Input::Press(F1), Input::Repeat(F1), Input::LongPress(F2)].map(|it| ui.input(it));
    assert_eq!(
        events,
        [
            Event::KeyPressed(F1),
            Event::KeyRepeated(F1),
            Event::KeyHeld(F2)
        ]
        .map(Some)
    );
    assert!(ui.is_editing());
}

#[test]
fn a_soft_key_takes_its_key_and_a_finger_but_not_under_a_dialog() -> Outcome {
    let mut ui = screen(128, 64);
    let bar = ui.add(SoftKey::bar())?;
    ui.add(SoftKey::new(F1, "Run").id(IT).long_press().parent(bar))?;
    let before = Lcd::of(&mut ui);
    assert_eq!(ui.input(Input::LongPress(F1)), Some(Event::LongPressed(IT)));
    assert_eq!(
        [
            tap(&mut ui, 60, 60),
            ui.input(F1),
            ui.input(Input::Repeat(F1))
        ],
        [Some(Event::Pressed(IT)); 3]
    );

    let dialog = ui.add_question(Dialog::new().undimmed(), "Sure?", [Button::new("No")])?;
    ui.add(SoftKey::new(F2, "Yes").id(id("yes")).parent(dialog))?;
    assert_eq!(
        ui.input(Input::Repeat(F1)),
        None,
        "the hold began before the dialog"
    );
    assert_eq!(
        [ui.input(F1), ui.input(F2)],
        [Event::KeyPressed(F1), Event::Pressed(id("yes"))].map(Some)
    );
    ui.remove(dialog).ok();
    before.assert_current(&mut ui);
    Ok(())
}

#[test]
fn every_printable_character_can_be_typed_with_a_lone_button() -> Outcome {
    let mut typed = std::collections::BTreeSet::new();
    // Shift is the 20th key of the letters, and the last row starts at the 29th.
    let (shift, mode) = (
        [&[Cycle; 19][..], &[Enter]].concat(),
        [&[Cycle; 28][..], &[Enter]].concat(),
    );
    for prefix in [
        vec![],
        shift.clone(),
        mode.clone(),
        [&mode[..], &[Cycle; 3], &shift].concat(),
    ] {
        for count in 0..31 {
            let mut ui = screen(128, 64);
            let keyboard = ui.add(Keyboard::new(""))?;
            press(
                &mut ui,
                &[&prefix[..], &vec![Cycle; count], &[Enter]].concat(),
            );
            typed.extend(ui.get(keyboard)?.text().unwrap().chars());
        }
    }
    assert_eq!(String::from_iter(typed), String::from_iter(' '..='~'));
    Ok(())
}

#[test]
fn a_keyboard_takes_taps_stops_when_full_and_lets_the_focus_go() -> Outcome {
    let (mut ui, keyboard) = alone(Keyboard::new("").max_len(3).height(50));
    let events = [
        (3, 15),
        (3, 35),
        (125, 15),
        (64, 45),
        (3, 15),
        (125, 35),
        (125, 45),
    ]
    .map(|(x, y)| tap(&mut ui, x, y));
    assert_eq!(
        events,
        [CHANGED, None, CHANGED, CHANGED, None, CHANGED, EDITED]
    );
    assert_eq!(ui.get(keyboard)?.text(), Some("qP"));
    assert_eq!(ui.input(Next), LEFT);
    Ok(())
}

#[test]
fn a_number_pad_changes_its_value_only_to_one_in_range() -> Outcome {
    static OFFSET: Quantity = Quantity::new(-500..=500).decimals(2);
    let (mut ui, pad) = alone(NumberPad::new(&OFFSET).value(7).height(50));
    let mut enter = |keys: &str| {
        let place = |key| match "123456789".find(key) {
            Some(index) => (20 + 42 * (index as i32 % 3), 15 + 10 * (index as i32 / 3)),
            None => (12 + 25 * "-.<0=".find(key).unwrap() as i32, 45),
        };
        (
            keys.chars()
                .map(place)
                .fold(None, |_, (x, y)| tap(&mut ui, x, y)),
            ui.widget(pad).unwrap().value(),
        )
    };
    assert_eq!(enter("3.1"), (None, 7));
    assert_eq!(enter("="), (CHANGED, 310));
    assert_eq!(enter("-.059="), (CHANGED, -5));
    assert_eq!(enter("5.01="), (None, -5));
    assert_eq!(enter("99999999999=="), (None, -5));
    assert_eq!(enter("42.7<<<="), (CHANGED, 400));
    assert_eq!(
        press(&mut ui, &[Up, Up, Prev, Right, Down, Down, Down]),
        LEFT
    );
    Ok(())
}
