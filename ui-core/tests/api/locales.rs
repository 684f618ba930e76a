//! Numbers, arguments and plural forms in each language.

use ui_core::format::TextPart;
use ui_core::{Decimal, Error, Locale, NumberField, Plural, Quantity, Text, plural, text_table};

use crate::support::{Lcd, Outcome, screen};

text_table! {
    enum Tongue { English, German, Russian, Hindi, Swiss = Locale::named("de-CH") }
    STEP = ["Step {0} of {1}", "Von {1}: {0}", "{0}/{1}", "{1} में से {0}", "{0}"];
    DAYS = [
        plural!("{n} day", "{n} days"),
        plural!("ein Tag", "{n} Tage"),
        plural!("{n} день", "{n} дня", "{n} дней"),
        "{n} दिन",
        "{n} d",
    ];
}

fn written(language: Tongue, text: impl TextPart) -> Result<String, Error> {
    let mut ui = screen(96, 64);
    let it = ui.add(Text::new(""))?;
    ui.set_language(language);
    ui.format_text(it, text)?;
    Ok(ui.get(it)?.text().unwrap().to_owned())
}

#[test]
fn a_number_has_the_separators_of_its_language() -> Outcome {
    let plain = Tongue::ALL.map(|it| written(it, Decimal::new(1500).decimals(2)).unwrap());
    assert_eq!(plain, ["15.00", "15,00", "15,00", "15.00", "15.00"]);
    let grouped =
        Tongue::ALL.map(|it| written(it, Decimal::new(-12_345_678).decimals(1).grouped()).unwrap());
    assert_eq!(
        grouped,
        [
            "-1,234,567.8",
            "-1.234.567,8",
            "-1\u{A0}234\u{A0}567,8",
            "-12,34,567.8",
            "-1'234'567.8"
        ]
    );
    assert_eq!(
        written(Tongue::English, Decimal::new(-999).grouped())?,
        "-999"
    );
    Ok(())
}

#[test]
fn padding_counts_characters_and_cuts_nothing() -> Outcome {
    assert_eq!(
        written(Tongue::English, Decimal::new(-5).padded(4))?,
        "  -5"
    );
    assert_eq!(
        written(Tongue::English, Decimal::new(12_345).padded(2))?,
        "12345"
    );
    assert_eq!(
        written(Tongue::Russian, Decimal::new(1234).grouped().padded(6))?,
        " 1\u{A0}234"
    );
    Ok(())
}

#[test]
fn a_control_shows_the_comma_after_a_switch() -> Outcome {
    let mut ui = screen(96, 64);
    static HEAT: Quantity = Quantity::new(0..=999).decimals(1);
    ui.add(NumberField::new(&HEAT).value(215).width(90))?;
    let mut lcd = Lcd::of(&mut ui);
    let english = lcd.art();
    ui.set_language(Tongue::German);
    lcd.show(&mut ui);
    lcd.assert_current(&mut ui);
    assert_ne!(lcd.art(), english);
    Ok(())
}

#[test]
fn a_translation_places_its_arguments() -> Outcome {
    let step = STEP.with((Decimal::new(2), "five"));
    assert_eq!(written(Tongue::English, step)?, "Step 2 of five");
    assert_eq!(written(Tongue::German, step)?, "Von five: 2");
    assert_eq!(
        written(Tongue::English, STEP.with(("{1}", "x")))?,
        "Step {1} of x"
    );
    assert_eq!(
        written(Tongue::English, STEP.with("one")),
        Err(Error::Format)
    );
    Ok(())
}

#[test]
fn a_count_chooses_its_form() {
    let days = |language| {
        [0, 1, 2, 5, 11, 21]
            .map(|it| written(language, DAYS.count(it)).unwrap())
            .join(", ")
    };
    assert_eq!(
        days(Tongue::German),
        "0 Tage, ein Tag, 2 Tage, 5 Tage, 11 Tage, 21 Tage"
    );
    assert_eq!(
        days(Tongue::Russian),
        "0 дней, 1 день, 2 дня, 5 дней, 11 дней, 21 день"
    );
    assert_eq!(days(Tongue::Swiss), "0 d, 1 d, 2 d, 5 d, 11 d, 21 d");
}

#[test]
fn each_rule_has_the_forms_of_cldr() {
    const COUNTS: [u32; 13] = [0, 1, 2, 3, 5, 11, 12, 21, 22, 100, 101, 102, 111];
    for (rule, forms) in [
        (Plural::Chinese, "0000000000000"),
        (Plural::English, "1011111111111"),
        (Plural::French, "0011111111111"),
        (Plural::Hebrew, "2012222222222"),
        (Plural::Czech, "2011222222222"),
        (Plural::Polish, "2011222212212"),
        (Plural::Russian, "2011222012012"),
        (Plural::Romanian, "1011111222111"),
        (Plural::Lithuanian, "2011122012012"),
        (Plural::Slovenian, "3012333333013"),
        (Plural::Arabic, "0123344445554"),
    ] {
        assert_eq!(
            COUNTS.map(|it| rule.form(it).to_string()).concat(),
            forms,
            "{rule:?}"
        );
    }
}

#[test]
fn a_language_is_known_by_its_name_or_its_code() {
    for name in ["Hebrew", "he", "he_IL", "AR", "fa-IR", "Farsi"] {
        assert!(Locale::named(name).is_right_to_left(), "{name}");
    }
    for name in ["Heavy", "Armenian", "", "en"] {
        assert!(!Locale::named(name).is_right_to_left(), "{name}");
    }
}
