//! Choices and radio groups.

use ui_core::Key::{Back, Cycle, Down, Left, Next, Ok as Enter, Prev, Right, Up};
use ui_core::{Choice, Event, Label, Language, RadioGroup, Size};

use crate::support::user::*;
use crate::support::{Outcome, button, id, rect, rect_of, screen};

const MODES: &[&str] = &["Off", "Heat", "Heap", "Fan"];

#[test]
fn a_choice_takes_a_d_pad_an_encoder_and_one_button() -> Outcome {
    for (keys, selected, last) in [
        (&[Right, Right, Left][..], 1, CHANGED),
        (&[Enter, Up, Up, Down, Back], 1, EDITED),
        (&[Enter, Next, Next, Next, Next, Prev, Enter, Next], 2, LEFT),
        (&[Enter, Cycle, Cycle, Cycle, Cycle, Enter, Cycle], 0, LEFT),
    ] {
        let (mut ui, choice) = alone(Choice::new(MODES));
        assert_eq!(press(&mut ui, keys), last, "{keys:?}");
        assert_eq!(ui.widget(choice)?.selected(), selected, "{keys:?}");
    }
    Ok(())
}

#[test]
fn at_the_end_a_new_press_moves_the_focus_and_a_held_key_does_not() -> Outcome {
    let mut ui = screen(128, 64);
    ui.add(Choice::new(MODES))?;
    ui.add(button("beside").offset(70, 0))?;
    assert_eq!(hold(&mut ui, Right, 10), None);
    assert_eq!(ui.input(Right), Some(Event::Focused(id("beside"))));
    Ok(())
}

#[test]
fn taps_on_a_choice_step_it_and_those_on_its_label_go_round() -> Outcome {
    let (mut ui, choice) = alone(Choice::new(MODES).selected(2));
    for (x, event, selected) in [(80, CHANGED, 1), (120, CHANGED, 2), (9, CHANGED, 3)] {
        assert_eq!(tap(&mut ui, x, 5), event);
        assert_eq!(ui.widget(choice)?.selected(), selected);
    }
    assert_eq!(tap(&mut ui, 120, 5), None);
    assert_eq!(tap(&mut ui, 9, 5), CHANGED);
    assert_eq!(ui.widget(choice)?.selected(), 0);
    assert!(!ui.is_editing());
    Ok(())
}

#[test]
fn a_choice_sends_only_the_cells_that_differ() {
    let (mut ui, _) = alone(Choice::new(MODES).selected(1));
    assert_eq!(sent(&mut ui, |ui| ui.input(Right)), [rect(106, 1, 6, 10)]);
}

#[test]
fn a_choice_fits_its_widest_option_in_the_current_language() -> Outcome {
    static OPTIONS: [Label; 2] = [Label::new("Eco"), Label::translated(&["Heat", "Heizen"])];
    let mut ui = screen(128, 64);
    let choice = ui.add(Choice::new(&OPTIONS))?;
    assert_eq!(rect_of(&mut ui, choice).size(), Size::new(8 + 24 + 24, 12));
    ui.set_language(Language::new(1));
    assert_eq!(rect_of(&mut ui, choice).width(), 8 + 24 + 36);
    Ok(())
}

#[test]
fn a_shorter_or_empty_list_brings_the_selection_in() -> Outcome {
    let (mut ui, choice) = alone(Choice::new(MODES).selected(usize::MAX));
    assert_eq!(ui.widget(choice)?.selected(), 3);
    ui.edit(choice)?.set_labels(&MODES[..2]);
    assert_eq!(ui.widget(choice)?.selected(), 1);
    ui.edit(choice)?.set_labels(&MODES[..0]);
    assert_eq!(press(&mut ui, &[Enter, Next, Cycle]), None);
    assert_eq!(ui.widget(choice)?.selected(), 0);
    assert_eq!(alone(RadioGroup::new(&MODES[..0])).0.input(Next), LEFT);
    Ok(())
}

#[test]
fn the_cursor_of_a_group_leaves_at_its_end_and_enters_there() -> Outcome {
    for (on, back) in [(Down, Up), (Next, Prev)] {
        let (mut ui, group) = alone(RadioGroup::new(MODES));
        assert_eq!(press(&mut ui, &[on, Enter]), CHANGED);
        assert_eq!(press(&mut ui, &[Enter]), None);
        assert_eq!(press(&mut ui, &[on, on, on]), LEFT);
        assert_eq!(ui.widget(group)?.selected(), 1);
        assert_eq!(press(&mut ui, &[back, Enter]), CHANGED);
        assert_eq!(ui.widget(group)?.selected(), 3);
    }
    Ok(())
}

#[test]
fn one_button_comes_round_to_the_first_row() -> Outcome {
    let (mut ui, group) = alone(RadioGroup::new(MODES).selected(3));
    assert_eq!(ui.input(Cycle), LEFT);
    assert_eq!(press(&mut ui, &[Cycle, Enter]), CHANGED);
    assert_eq!(ui.widget(group)?.selected(), 0);

    ui.remove(id("below"))?;
    press(&mut ui, &[Cycle, Cycle, Cycle, Cycle, Cycle, Enter]);
    assert_eq!(ui.widget(group)?.selected(), 1);
    Ok(())
}

#[test]
fn a_group_sends_two_rows_for_the_cursor_and_two_dots_for_the_selection() {
    let (mut ui, _) = alone(RadioGroup::new(MODES));
    ui.input(Down);
    let rows = sent(&mut ui, |ui| ui.input(Down)).into_iter();
    assert_eq!(
        rows.reduce(|a, b| a.envelope(b)),
        Some(rect(0, 12, 128, 24))
    );
    let dots = sent(&mut ui, |ui| ui.input(Enter));
    assert_eq!(dots, [rect(116, 2, 8, 8), rect(116, 26, 8, 8)]);
}

#[test]
fn taps_reach_every_row_of_a_group_that_is_too_low() -> Outcome {
    let (mut ui, group) = alone(RadioGroup::new(MODES).height(24));
    for selected in 1..4 {
        assert_eq!(tap(&mut ui, 20, 22), CHANGED);
        assert_eq!(ui.widget(group)?.selected(), selected);
    }
    Ok(())
}
