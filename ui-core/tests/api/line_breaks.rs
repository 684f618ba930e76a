//! Labels of several lines, and characters without ink.

use ui_core::font::{FIXED_6X10, Font, pixel_12, sans_16};
use ui_core::{Button, Size, Style, Text};

use crate::support::user::sent;
use crate::support::{Lcd, Outcome, rect, rect_of, screen};

#[test]
fn a_label_that_fits_is_as_large_as_its_lines() -> Outcome {
    let mut ui = screen(96, 64);
    let text = ui.add(Text::new("Living\r\nroom"))?;
    let button = ui.add(Button::new("Living\nroom").offset(0, 30))?;
    assert_eq!(rect_of(&mut ui, text).size(), Size::new(36, 20));
    assert_eq!(rect_of(&mut ui, button).size(), Size::new(44, 22));

    ui.remove(button)?;
    let mut apart = screen(96, 64);
    apart.add(Text::new("Living"))?;
    apart.add(Text::new("room").offset(0, 10))?;
    Lcd::of(&mut ui).assert_same(&Lcd::of(&mut apart));
    assert_eq!(
        sent(&mut ui, |ui| ui.set_text(text, "Living\r\nroof")),
        [rect(18, 10, 6, 10)]
    );
    Ok(())
}

#[test]
fn without_room_for_a_second_line_a_break_is_a_space() -> Outcome {
    let [broken, spaced] = ["a\nb", "a b"].map(|text| {
        let mut ui = screen(32, 16);
        ui.add(Text::new(text).size(30, 15)).unwrap();
        Lcd::of(&mut ui)
    });
    broken.assert_same(&spaced);
    Ok(())
}

#[test]
fn a_character_without_ink_is_blank_or_nothing_in_every_font() {
    let fonts: [&'static dyn Font; 4] = [
        &FIXED_6X10,
        &pixel_12::BASIC,
        &sans_16::ALL,
        &embedded_graphics::mono_font::ascii::FONT_6X10,
    ];
    for font in fonts {
        let picture = |text: &'static str| {
            let (mut ui, style) = (screen(96, 24), Box::leak(Box::new(Style::PLAIN.font(font))));
            ui.add(Text::new(text).style(style)).unwrap();
            Lcd::of(&mut ui)
        };
        picture("a\u{A0}b\u{202F}c").assert_same(&picture("a b c"));
        picture("\u{FEFF}a\u{200B}b\u{FE0F}\u{2068}c\u{2069}\u{AD}d").assert_same(&picture("abcd"));
    }
}

#[test]
fn a_line_breaks_at_a_zero_width_space_and_shows_a_soft_hyphen_at_its_end() {
    let picture = |text: &'static str| {
        let mut ui = screen(48, 32);
        ui.add(Text::new(text).wrap().width(42)).unwrap();
        Lcd::of(&mut ui)
    };
    picture("home/\u{200B}hall").assert_same(&picture("home/\nhall"));
    picture("Heiz\u{AD}kurve").assert_same(&picture("Heiz-\nkurve"));
}
