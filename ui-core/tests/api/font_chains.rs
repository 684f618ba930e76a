//! Fonts made of other fonts, the marks for what they lack, and the set that is shipped.

use embedded_graphics::mono_font::iso_8859_5::FONT_10X20;
use embedded_graphics::mono_font::mapping::{GlyphMapping, StrGlyphMapping};
use embedded_graphics::mono_font::{MonoFont, ascii::FONT_6X10};
use embedded_graphics::pixelcolor::RgbColor;
use ui_core::font::{Chain, Chainable, FIXED_6X10, FIXED_8X13, Font, GlyphFont, Scaled};
use ui_core::font::{digits, icon, pixel_12, sans_12, sans_16, sans_22};
use ui_core::{Point, Strip};

use crate::fonts::{label, sharp, showing, smooth};
use crate::support::{BLUE, Lcd, Outcome, block, rect, screen};

/// Exactly the cells of the text.
fn art(text: &'static str, font: &'static dyn Font) -> Vec<String> {
    let width = text.chars().map(|it| u32::from(font.advance(it))).sum();
    Lcd::mono_of(&mut showing(width, font.height().into(), label(text, font))).art()
}

fn ink(text: &'static str, font: &'static dyn Font) -> Vec<String> {
    let mut rows = art(text, font);
    rows.retain(|row| row.contains('#'));
    rows
}

/// The row under the lowest ink.
fn foot(text: &'static str, font: &'static dyn Font) -> u8 {
    let lowest = art(text, font).iter().rposition(|row| row.contains('#'));
    lowest.unwrap() as u8 + 1
}

fn mapped(mapping: impl GlyphMapping + 'static) -> &'static MonoFont<'static> {
    let glyph_mapping = Box::leak(Box::new(mapping));
    Box::leak(Box::new(MonoFont {
        glyph_mapping,
        ..FONT_6X10
    }))
}

#[test]
fn a_character_comes_from_the_first_font_that_has_it() {
    static CHAIN: Chain = Chain::new(&[&FIXED_6X10, &FONT_10X20, &pixel_12::GREEK]);
    assert_eq!(ink("A?", &CHAIN), ink("A?", &FIXED_6X10));
    assert_eq!(ink("Ж", &CHAIN), ink("Ж", &FONT_10X20));
    assert_eq!(ink("Σ", &CHAIN), ink("Σ", &pixel_12::GREEK));
    assert!(CHAIN.has('Σ') && !CHAIN.has('中'));
    assert_eq!(ink("中", &CHAIN), ink("中", &FIXED_6X10));
}

#[test]
fn fonts_of_any_height_stand_on_one_baseline() {
    static INNER: Chain = Chain::new(&[&digits::SHARP_22, &FIXED_8X13]);
    static CHAIN: Chain = Chain::new(&[&INNER, &FONT_10X20, &Scaled::new(&pixel_12::GREEK, 3)]);
    assert_eq!((CHAIN.baseline(), CHAIN.height()), (30, 36));
    for text in ["1", "H", "Ж", "Σ"] {
        assert_eq!(foot(text, &CHAIN), 30, "{text}");
    }
}

#[test]
fn each_font_says_where_its_capitals_stand() {
    let fonts: [&dyn Chainable; 8] = [
        &FIXED_6X10,
        &FIXED_8X13,
        &FONT_10X20,
        &pixel_12::ALL,
        &sans_12::ALL,
        &sans_16::ALL,
        &sans_22::ALL,
        &digits::SMOOTH_40,
    ];
    for font in fonts {
        assert_eq!(foot("F", font), font.baseline());
    }
}

#[test]
fn a_chain_of_nothing_takes_no_room() {
    static EMPTY: Chain = Chain::new(&[]);
    assert_eq!(
        (EMPTY.height(), EMPTY.advance('a'), EMPTY.has('a')),
        (0, 0, false)
    );
}

#[test]
fn a_mono_font_has_its_substitute_but_not_what_that_stands_for() {
    let had = |font: &MonoFont<'_>| -> String {
        let all = ('\0'..='\u{7F}').chain(['é', char::MAX]);
        all.filter(|&it| font.has(it)).collect()
    };
    assert_eq!(had(&FONT_6X10), (' '..='\u{7F}').collect::<String>());
    assert_eq!(had(mapped(StrGlyphMapping::new(" 0A", 0))), " 0A");
    assert_eq!(had(mapped(StrGlyphMapping::new(" 012", 1))), " 012");
}

#[test]
fn a_mono_font_shows_a_box_where_its_substitute_would_show_nothing() {
    assert_eq!(art("中", &FONT_6X10), art("?", &FONT_6X10));
    let blank = mapped(StrGlyphMapping::new("\0 ~", 0));
    let beyond_the_sheet = mapped(|it: char| it as usize - ' ' as usize);
    for font in [blank, beyond_the_sheet] {
        let side = "#...#.";
        assert_eq!(
            ink("中", font),
            ["#####.", side, side, side, side, side, "#####."]
        );
        assert_eq!(art(" _'", font), art(" _'", &FONT_6X10));
    }
}

#[test]
fn scaling_grows_each_pixel_to_a_square_of_the_same_colour() -> Outcome {
    let fonts: [(&dyn Font, _); 3] = [(sharp(), "wé."), (smooth(), "or"), (&FIXED_6X10, "g中")];
    for ((font, text), factor) in fonts
        .into_iter()
        .flat_map(|it| [1, 2, 3].map(|by| (it, by)))
    {
        let on_blue = |font, at: Point| -> Outcome<_> {
            let mut ui = screen(64, 32);
            ui.add(block(&BLUE, rect(0, 0, 64, 32)))?;
            ui.add(label(text, font).offset(at.x, at.y))?;
            Ok(ui)
        };
        let mut plain = on_blue(font, Point::zero())?;
        // The edges of the screen and of each strip cut through the squares.
        let scaled = Box::leak(Box::new(Scaled::new(font, factor as u8)));
        let mut scaled = on_blue(scaled, Point::new(-1, -1))?;
        let mut by_rows = Lcd::new(scaled.screen().size());
        by_rows.show_with(&mut scaled, Strip::rgb565(&mut [0; 64]));
        let mono = (Lcd::mono_of(&mut scaled), Lcd::mono_of(&mut plain));
        for (large, small) in [(by_rows, Lcd::of(&mut plain)), mono] {
            for (x, y) in (0..63).flat_map(|x| (0..31).map(move |y| (x, y))) {
                let found = large.pixel(x, y);
                let wanted = small.pixel((x + 1) / factor, (y + 1) / factor);
                // The two ways to blend round differently, by a 32nd at most.
                let is_near = found.r().abs_diff(wanted.r()) <= 1 && found.b() == wanted.b();
                assert!(is_near, "{text} by {factor} at {x},{y}: {found:?}");
            }
        }
    }
    Ok(())
}

#[test]
fn a_factor_of_0_is_1_and_a_huge_cell_is_cut_off() {
    static ZERO: Scaled = Scaled::new(&FIXED_6X10, 0);
    let huge = &*Box::leak(Box::new(Scaled::new(sharp(), 200)));
    assert_eq!(art("a", &ZERO), art("a", &FIXED_6X10));
    let rows = Lcd::mono_of(&mut showing(300, 300, label("w", huge).size(255, 255))).art();
    assert_eq!(rows.concat().matches('#').count(), 55 * 255);
    assert_eq!((huge.advance('w'), huge.height()), (255, 255));
}

#[test]
fn each_family_covers_its_languages_and_icons_in_one_line() {
    let text = "Größe Żółć Příliš Œuvre Știință ığş Þð ¿ñ? Ρυθμίσεις Ώϊΰ Ёж Їґє Ђџ Ў °µ…←€";
    let icons = icon::ALL.iter().flat_map(|(_, text)| text.chars());
    let families: [(&Chain<'_>, &GlyphFont); 4] = [
        (&pixel_12::ALL, &pixel_12::BASIC),
        (&sans_12::ALL, &sans_12::BASIC),
        (&sans_16::ALL, &sans_16::BASIC),
        (&sans_22::ALL, &sans_22::BASIC),
    ];
    for (all, basic) in families {
        assert_eq!(
            (all.height(), all.baseline()),
            (basic.height(), basic.baseline())
        );
        for character in text.chars().filter(|&it| it != ' ').chain(icons.clone()) {
            assert!(all.has(character), "{character:?}");
            assert!(!ink(character.to_string().leak(), all).is_empty());
        }
        assert!(!basic.has('ß') && !ink("ß", basic).is_empty());
        assert!(('0'..='9').all(|digit| basic.advance(digit) == basic.advance('0')));
    }
}

#[test]
fn big_digits_and_their_space_have_one_width() {
    use digits::{SHARP_22, SHARP_36, SMOOTH_40, SMOOTH_64};
    for (font, height) in [
        (&SHARP_22, 16),
        (&SHARP_36, 26),
        (&SMOOTH_40, 30),
        (&SMOOTH_64, 48),
    ] {
        assert_eq!(font.height(), height);
        assert!("0123456789 .:-+%°CF".chars().all(|it| font.has(it)));
        assert!(('0'..='9').all(|digit| font.advance(digit) == font.advance(' ')));
    }
}
