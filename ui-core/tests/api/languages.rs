//! Tables of texts, and switching between their columns.

use ui_core::{Bar, Decimal, Label, Labels, Language, Panel, Text, text_table};

use crate::support::{Lcd, Outcome, rect, rect_of, screen};

text_table! {
    enum Tongue { English, German }
    BACK = ["Back", "Zurück"];
    HINT = ["Hold OK", "Halten Sie OK"];
}

#[test]
fn a_switch_lays_out_and_repaints() -> Outcome {
    let build = |back: Label, hint: Label| -> Outcome<_> {
        let mut ui = screen(96, 64);
        let row = ui.add(Panel::row())?;
        ui.add(Text::new(back).parent(row))?;
        let hint = ui.add(Text::new(hint).wrap().width(42).parent(row))?;
        Ok((ui, hint))
    };
    let (mut ui, hint) = build(BACK, HINT)?;
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(rect_of(&mut ui, hint), rect(24, 0, 42, 10));

    ui.set_language(Tongue::German);
    lcd.show(&mut ui);
    assert_eq!(rect_of(&mut ui, hint), rect(36, 0, 42, 20));
    let (mut german, _) = build("Zurück".into(), "Halten Sie OK".into())?;
    lcd.assert_same(&Lcd::of(&mut german));

    ui.set_language(Tongue::German);
    assert_eq!(lcd.show(&mut ui), []);
    Ok(())
}

#[test]
fn a_formatted_label_keeps_the_language_it_was_written_in() -> Outcome {
    let mut ui = screen(96, 64);
    let text = ui.add(Text::new(""))?;
    ui.set_language(Tongue::German);
    ui.format_text(text, (BACK, " ", Decimal::new(2)))?;
    ui.set_language(Tongue::English);
    assert_eq!(ui.get(text)?.text(), Some("Zurück 2"));
    ui.format_text(text, (BACK, " ", Decimal::new(2)))?;
    assert_eq!(ui.get(text)?.text(), Some("Back 2"));
    Ok(())
}

#[test]
fn a_missing_column_is_the_first() {
    assert_eq!(BACK.in_language(Language::new(2)), "Back");
    assert_eq!(Label::translated(&[]).in_language(Language::new(0)), "");
    let german = |label: Label| label.in_language(Tongue::ALL[1].into());
    let labels = Labels::from(&[BACK, const { Label::new("OK") }]);
    assert!(labels.iter().map(german).eq(["Zurück", "OK"]));
}

#[test]
fn a_text_on_the_stack_is_cut_after_a_whole_character() -> Outcome {
    let mut ui = screen(96, 64);
    let bar = ui.add(Bar::new(0..=1))?;
    ui.set_language(Tongue::German);
    let cx = ui.get(bar)?.context().unwrap();
    assert_eq!(cx.format::<0>(BACK).as_str(), "");
    assert_eq!(cx.format::<4>(BACK).as_str(), "Zur");
    assert_eq!(cx.format::<5>(BACK).as_str(), "Zurü");
    assert_eq!(cx.format::<7>(BACK).as_str(), "Zurück");
    assert_eq!(cx.format::<2>("温度").as_str(), "");
    assert_eq!(cx.format::<5>("温度").as_str(), "温");
    Ok(())
}
