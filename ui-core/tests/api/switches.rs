//! Toggles and checkboxes.

use ui_core::{Checkbox, Input, Key, Size, Toggle};

use crate::support::user::*;
use crate::support::{Lcd, Outcome, rect, rect_of, screen};

#[test]
fn ok_and_a_tap_flip_a_toggle() -> Outcome {
    let (mut ui, toggle) = alone(Toggle::new("Eco"));
    assert_eq!(ui.input(Key::Ok), CHANGED);
    assert!(ui.widget(toggle)?.is_on());
    assert_eq!(tap(&mut ui, 10, 5), CHANGED);
    assert!(!ui.widget(toggle)?.is_on());
    assert_eq!(ui.input(Input::LongPress(Key::Ok)), CHANGED);
    Ok(())
}

#[test]
fn every_other_key_passes_by() -> Outcome {
    for key in [Key::Down, Key::Next, Key::Cycle] {
        let (mut ui, checkbox) = alone(Checkbox::new("Monday").checked(true));
        assert_eq!(ui.input(key), LEFT);
        assert!(ui.widget(checkbox)?.is_checked());
    }
    Ok(())
}

#[test]
fn a_flip_sends_only_the_switch_or_the_box() {
    let flip = |ui: &mut ui_core::Ui| ui.input(Key::Ok);
    let (toggle, checkbox) = (Toggle::new("Eco"), Checkbox::new("Eco"));
    assert_eq!(sent(&mut alone(toggle).0, flip), [rect(108, 2, 16, 8)]);
    assert_eq!(sent(&mut alone(checkbox).0, flip), [rect(116, 2, 8, 8)]);
}

#[test]
fn one_that_fits_has_a_gap_only_after_a_label() -> Outcome {
    let mut ui = screen(128, 64);
    let (bare, labelled) = (ui.add(Toggle::new(""))?, ui.add(Toggle::new("Eco"))?);
    assert_eq!(rect_of(&mut ui, bare).size(), Size::new(24, 12));
    assert_eq!(rect_of(&mut ui, labelled).size(), Size::new(47, 12));
    Ok(())
}

#[test]
fn a_long_label_stops_before_the_sign() {
    let right = |label: &'static str| {
        let art = Lcd::of(&mut alone(Checkbox::new(label)).0).art();
        art.iter()
            .map(|row| row[111..].to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(right("WWWWWWWWWWWWWWWWWWWWWWWW"), right(""));
}
