//! What cannot be done is refused or reported, and never left undone in silence.

use ui_core::charset::Digits;
use ui_core::{
    Button, Dialog, Error, Event, Key, Millis, Pool, Size, Text, TextEntry, Toast, Tween, UiBuf,
};

use crate::support::probe::watcher;
use crate::support::{Lcd, Outcome, THEME, button, id, screen};

#[test]
fn the_entry_that_finds_the_default_pool_full_says_so() -> Outcome {
    let mut ui: UiBuf<5> = UiBuf::new();
    ui.set_screen(Size::new(128, 64), &THEME);
    let mut last = Vec::new();
    for _ in 0..5 {
        let entry = ui.add(TextEntry::new(""))?;
        ui.focus(entry)?;
        last.extend((0..17).map(|_| ui.input(Key::Ok)).last().flatten());
    }
    assert_eq!(
        last[3..],
        [
            Event::Changed(ui_core::Id::NONE),
            Event::Failed(Error::Full(Pool::Text))
        ]
    );
    Ok(())
}

#[test]
fn a_dialog_without_room_for_its_backdrop_says_so_once_and_dims_when_it_can() -> Outcome {
    let mut ui: UiBuf<3> = UiBuf::new();
    ui.set_screen(Size::new(128, 64), &THEME);
    let text = ui.add(Text::new("x"))?;
    ui.add_with(Dialog::new(), |ui, it| {
        ui.add(Button::new("OK").parent(it)).map(drop)
    })?;
    Lcd::of(&mut ui);
    assert_eq!(ui.deadline(), Some(Millis::ZERO));
    assert_eq!(
        ui.next_event(),
        Some(Event::Failed(Error::Full(Pool::Elements)))
    );
    ui.set_text(text, "y")?;
    Lcd::of(&mut ui);
    assert_eq!((ui.next_event(), ui.deadline()), (None, None));
    ui.remove(text)?;
    Lcd::of(&mut ui);
    assert_eq!(ui.elements().count(), 3);
    Ok(())
}

#[test]
fn the_error_of_a_widget_of_ones_own_comes_with_the_input_that_caused_it() -> Outcome {
    let mut ui = screen(128, 64);
    let outer = ui.add(watcher("outer", |ui, _, cue| match cue {
        ui_core::widget::Cue::Event(_) => ui
            .remove(id("nobody"))
            .map(|()| ui_core::widget::Response::Handled),
        _ => Ok(ui_core::widget::Response::Ignored),
    }))?;
    ui.add(button("a").parent(outer))?;
    let failed = Some(Event::Failed(Error::NotFound(id("nobody"))));
    assert_eq!(ui.input(Key::Ok), failed);
    assert_eq!(crate::support::user::tap(&mut ui, 3, 3), failed);
    Ok(())
}

#[test]
fn an_entry_refuses_a_text_that_could_not_be_typed_by_whichever_call() -> Outcome {
    let (mut ui, pin) = (screen(128, 64), id("pin"));
    let entry = |text| TextEntry::new(text).charset::<Digits>().max_len(4).id(pin);
    let other = ui.add(Text::new("word"))?;
    let refused = Err(Error::OutOfRange(pin));
    for text in ["12345", "12a"] {
        assert_eq!(ui.add(entry(text)).map(drop), refused);
        let added = ui.add(entry("1234"))?;
        assert_eq!(
            [
                ui.set_text(pin, text),
                ui.format_text(pin, text),
                ui.swap_text(pin, other)
            ],
            [refused; 3]
        );
        assert_eq!(
            (ui.get(pin)?.text(), ui.usage(Pool::Text).used()),
            (Some("1234"), 0)
        );
        ui.remove(added)?;
    }
    Ok(())
}

#[test]
fn a_lower_limit_cuts_the_text_and_the_usual_one_makes_room_for_the_first() -> Outcome {
    let mut ui = screen(128, 64);
    let entry = ui.add(TextEntry::new("Küche im Erdgeschoss"))?;
    assert_eq!(ui.widget(entry)?.max_len(), 20);
    ui.edit(entry)?.set_max_len(5);
    Lcd::of(&mut ui);
    assert_eq!(ui.get(entry)?.text(), Some("Küche"));
    Ok(())
}

#[test]
fn a_time_of_90_days_is_refused_and_one_of_49_is_kept() -> Outcome {
    let days = |days: u32| Millis::from_secs(days * 86_400);
    let (mut ui, name) = (screen(128, 64), id("filter"));
    let it = ui.add(button("a"))?;
    let outcomes = [
        ui.start_timer(name, days(90)),
        ui.start_repeating_timer(name, days(50)),
        ui.animate_offset(it, 9, 9, days(90)),
        ui.animate_offset(it, 9, 9, Tween::new(days(30)).back_and_forth()),
    ];
    assert_eq!(outcomes, [Err(Error::TooLong); 4]);

    ui.start_timer(name, days(49))?;
    let fired = (0..60).position(|day| (ui.update(days(day.min(1))), ui.next_event()).1.is_some());
    assert_eq!(fired, Some(49));
    Ok(())
}

#[test]
fn a_toast_of_the_longest_time_stays() -> Outcome {
    let mut ui = screen(128, 64);
    let toast = ui.add(Toast::new("Service").duration(Millis::from_secs(90 * 86_400)))?;
    Toast::show(&mut ui, toast)?;
    for _ in 0..3 {
        ui.update(Millis::MAX);
        Lcd::of(&mut ui);
    }
    assert!(ui.get(toast)?.is_visible());
    Ok(())
}
