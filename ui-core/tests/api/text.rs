//! Setting and formatting text, and the pool that holds it.

use std::fmt;

use ui_core::format::{TextPart, TextWriter};
use ui_core::{Bar, Decimal, Error, Pool, Text, UiBuf};

use crate::support::{Outcome, TestUi};

fn formatted(text: impl TextPart) -> Result<String, Error> {
    let mut ui = TestUi::new();
    let label = ui.add(Text::new("old"))?;
    let result = ui.format_text(label, text);
    let now = ui.get(label)?.text().unwrap_or_default();
    assert!(result.is_ok() || now == "old", "a refused text left {now}");
    result.map(|()| now.to_owned())
}

#[test]
fn a_decimal_has_its_sign_zeroes_and_point() -> Outcome {
    let number = Decimal::new;
    for (decimal, expected) in [
        (number(0), "0"),
        (number(0).digits(0), "0"),
        (number(999_999), "999999"),
        (number(i32::MAX), "2147483647"),
        (number(i32::MIN), "-2147483648"),
        (number(7).digits(3), "007"),
        (number(-7).digits(3), "-007"),
        (number(1234).digits(2), "1234"),
        (number(215).decimals(1), "21.5"),
        (number(-5).decimals(2), "-0.05"),
        (number(0).decimals(2), "0.00"),
        (number(15).digits(2).decimals(1), "01.5"),
        (number(i32::MIN).decimals(12), "-0.002147483648"),
    ] {
        assert_eq!(formatted(decimal)?, expected);
    }
    Ok(())
}

#[test]
fn parts_of_every_kind_are_joined() -> Outcome {
    struct Celsius(i32);

    impl TextPart for Celsius {
        fn write_to(&self, writer: &mut TextWriter<'_>) {
            Decimal::new(self.0).write_to(writer);
            writer.push("°C");
        }
    }

    let (owned, number) = (String::from("€"), 42);
    let nested = (Celsius(-3), "/");
    let text = formatted((
        owned.as_str(),
        Decimal::new(12),
        "",
        format_args!("[{number:>4}|{number:#x}]"),
        &nested,
        "😀",
    ));
    assert_eq!(text?, "€12[  42|0x2a]-3°C/😀");
    Ok(())
}

#[test]
fn a_text_fits_to_the_last_byte_or_is_refused_whole() -> Outcome {
    let full = Err(Error::Full(Pool::Text));
    let almost = "x".repeat(62);
    let almost = almost.as_str();
    assert_eq!(formatted((almost, "°"))?, format!("{almost}°"));
    assert_eq!(formatted((almost, "€")), full);
    assert_eq!(formatted((almost, Decimal::new(100))), full);
    assert_eq!(formatted(format_args!("{almost}{}", 100)), full);
    assert_eq!(formatted(Decimal::new(1).digits(255).decimals(255)), full);
    Ok(())
}

#[test]
fn a_display_implementation_that_fails_is_an_error() {
    struct Broken;

    impl fmt::Display for Broken {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("half").and(Err(fmt::Error))
        }
    }

    let text = formatted((format_args!("{Broken}"), "more"));
    assert_eq!(text, Err(Error::Format));
}

#[test]
fn a_widget_without_text_refuses_one() -> Outcome {
    let mut ui = TestUi::new();
    let bar = ui.add(Bar::new(1..=9).value(5))?;
    assert_eq!(ui.set_text(bar, "x"), Err(Error::NoText));
    assert_eq!(ui.format_text(bar, "x"), Err(Error::NoText));
    assert_eq!(ui.get(bar)?.text(), None);
    assert_eq!(ui.widget(bar)?.value(), 5);
    assert_eq!(ui.usage(Pool::Text).peak(), 0);
    Ok(())
}

#[test]
fn constant_text_needs_no_pool() -> Outcome {
    let mut ui: UiBuf<1, 0> = UiBuf::new();
    let label = ui.add(Text::new("first"))?;
    ui.set_text(label, "second")?;
    assert_eq!(ui.get(label)?.text(), Some("second"));
    Ok(())
}

#[test]
fn the_pool_closes_every_gap_and_keeps_the_other_texts() -> Outcome {
    // Just enough for four texts of the longest kind, and the one that replaces one of them.
    let mut ui: UiBuf<4, 50> = UiBuf::new();
    let words = ["", "a", "°C", "€€€", "😀 smile"];
    let mut random = fastrand::Rng::with_seed(1);
    let mut labels = Vec::new();
    for _ in 0..4 {
        labels.push((ui.add(Text::new(""))?, "", 0));
    }
    for _ in 0..2000 {
        let (label, text, pooled) = &mut labels[random.usize(..4)];
        (*text, *pooled) = (words[random.usize(..words.len())], 0);
        match random.u8(..5) {
            0 => ui.set_text(*label, *text)?,
            1 => {
                ui.remove(*label)?;
                *label = ui.add(Text::new(*text))?;
            }
            _ => {
                ui.format_text(*label, *text)?;
                *pooled = text.len();
            }
        }
        for &(label, text, _) in &labels {
            assert_eq!(ui.get(label)?.text(), Some(text));
        }
        let pooled: usize = labels.iter().map(|label| label.2).sum();
        assert_eq!(ui.usage(Pool::Text).used(), pooled);
    }
    Ok(())
}
