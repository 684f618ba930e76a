//! Text on the screen, in each kind of font.

use embedded_graphics::mono_font::iso_8859_1::{FONT_6X10, FONT_8X13, FONT_10X20};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{self, Baseline};
use ui_core::font::packing::Encoding::{Levels, Runs, Stencils};
use ui_core::font::{FIXED_6X10, FIXED_8X13, Font, GlyphFont};
use ui_core::{Anchor, Element, Length::Fill, Strip, Style, Text};

use crate::support::font::font;
use crate::support::{BLUE, Lcd, Outcome, TestUi, block, rect, rect_of, screen};

/// A lone pixel that is also the mark for what is missing, a glyph of two stencils, and one beyond ASCII.
pub fn sharp() -> &'static GlyphFont {
    let glyphs = [
        ('\0', 2, [0, 2, 1, 1], 0),
        ('.', 2, [0, 2, 1, 1], 0),
        ('w', 11, [1, 0, 10, 2], 1),
        ('é', 2, [1, 2, 1, 1], 5),
    ];
    font(Stencils, 3, &glyphs, &[0x80, 0xAA, 0xFF, 0x40, 0xC0, 0x80])
}

/// `o` is three pixels wide, so each row ends in half a byte. `r` has every level.
pub fn smooth() -> &'static GlyphFont {
    let glyphs = [
        ('\0', 4, [0; 4], 0),
        ('o', 4, [0, 0, 3, 3], 0),
        ('r', 16, [0, 0, 16, 1], 6),
    ];
    let levels = b"\xF0\xF0\x7F\x80\x0F\x00\x01\x23\x45\x67\x89\xAB\xCD\xEF";
    font(Levels, 3, &glyphs, levels)
}

pub fn label(text: &'static str, font: &'static dyn Font) -> Element<Text> {
    Text::new(text).style(Box::leak(Box::new(Style::PLAIN.font(font))))
}

pub fn showing(width: u32, height: u32, label: Element<Text>) -> TestUi {
    let mut ui = screen(width, height);
    ui.add(label).unwrap();
    ui
}

/// What embedded-graphics draws.
fn reference(size: Size, text: &str, at: Point, font: &MonoFont<'_>) -> Outcome<Lcd> {
    let mut lcd = Lcd::new(size);
    lcd.clear(Rgb565::BLACK)?;
    let style = MonoTextStyle::new(font, Rgb565::WHITE);
    text::Text::with_baseline(text, at, style, Baseline::Top).draw(&mut lcd)?;
    Ok(lcd)
}

#[test]
fn the_built_in_fonts_and_any_mono_font_match_embedded_graphics() -> Outcome {
    static SPACED: MonoFont<'_> = MonoFont {
        character_spacing: 2,
        ..FONT_10X20
    };
    let all: &str = (' '..='~').chain(['°', 'µ']).collect::<String>().leak();
    let fonts: [(&dyn Font, _); 4] = [
        (&FIXED_6X10, &FONT_6X10),
        (&FIXED_8X13, &FONT_8X13),
        (&FONT_8X13, &FONT_8X13),
        (&SPACED, &SPACED),
    ];
    for (ours, theirs) in fonts {
        // The second is cut by the edges of the screen.
        for at in [Point::new(1, 3), Point::new(-15, -4)] {
            let mut ui = showing(1170, 24, label(all, ours).offset(at.x, at.y));
            let expected = reference(ui.screen().size(), all, at, theirs)?;
            Lcd::of(&mut ui).assert_same(&expected);
            Lcd::mono_of(&mut ui).assert_same(&expected);
        }
    }
    Ok(())
}

#[test]
fn a_character_of_one_to_four_bytes_is_one_cell() {
    // Each cell is its number in binary, and seven is the mark for what is missing.
    let glyphs: Vec<_> = ("\0abé€😀".chars().zip(0..))
        .map(|(character, offset)| (character, 4, [0, 0, 4, 1], offset))
        .collect();
    let numbered = font(Stencils, 1, &glyphs, &[0x70, 0x10, 0x20, 0x30, 0x40, 0x50]);
    for (text, row) in [
        ("abé€😀", "...#..#...##.#...#.#"),
        ("😀€éba", ".#.#.#....##..#....#"),
        ("cê₭😁\u{10FFFF}", ".###.###.###.###.###"),
    ] {
        let mut ui = showing(20, 1, label(text, numbered));
        assert_eq!(Lcd::of(&mut ui).art(), [row], "{text}");
    }
}

#[test]
fn the_built_in_fonts_show_one_visible_mark_for_whatever_they_lack() {
    for font in [&FIXED_6X10, &FIXED_8X13] {
        let art = |text| Lcd::of(&mut showing(16, 13, label(text, font))).art();
        assert_ne!(art("€|"), art(" |"));
        for text in ["é|", "😀|"] {
            assert_eq!(art(text), art("€|"));
        }
    }
}

#[test]
fn a_sharp_glyph_is_painted_at_its_place() -> Outcome {
    let mut ui = screen(18, 4);
    let text = ui.add(label("wé?.", sharp()).height(4).align(Anchor::TopLeft))?;
    let expected = [
        ".#.#.#.#..#.......",
        ".##########.......",
        "............##.#..",
        "..................",
    ];
    assert_eq!(Lcd::of(&mut ui).art(), expected);
    assert_eq!(Lcd::mono_of(&mut ui).art(), expected);
    assert_eq!(rect_of(&mut ui, text).width(), 17);
    Ok(())
}

#[test]
fn a_smooth_glyph_blends_in_colour_and_is_cut_at_half_coverage_in_mono() -> Outcome {
    let mut ui = screen(5, 3);
    ui.add(block(&BLUE, rect(0, 0, 5, 3)))?;
    ui.add(label("o", smooth()).offset(1, 0))?;
    assert_eq!(Lcd::of(&mut ui).art(), ["b#b#b", "b?#?b", "bb#bb"]);
    assert_eq!(Lcd::mono_of(&mut ui).art(), [".#.#.", "..##.", "..#.."]);
    Ok(())
}

#[test]
fn each_level_of_coverage_is_that_many_fifteenths_of_the_colour() {
    let lcd = Lcd::of(&mut showing(16, 3, label("r", smooth())));
    for level in 0..16 {
        let pixel = lcd.pixel(level, 0);
        for (found, full) in [(pixel.r(), 31), (pixel.g(), 63), (pixel.b(), 31)] {
            let error = f64::from(found) / f64::from(full) - f64::from(level) / 15.0;
            assert!(error.abs() < 1.0 / 30.0, "level {level} is {pixel:?}");
        }
    }
}

#[test]
fn a_glyph_is_the_same_wherever_a_strip_a_page_or_an_edge_cuts_it() {
    for (font, text) in [(sharp(), "wé."), (smooth(), "oor")] {
        let mut whole = showing(30, 3, label(text, font));
        let (color, mono) = (Lcd::of(&mut whole), Lcd::mono_of(&mut whole));
        for (cut, top) in (0..12).zip(-2..10) {
            let mut ui = showing(9, 13, label(text, font).offset(-cut, top));
            let mut by_rows = Lcd::new(ui.screen().size());
            by_rows.show_with(&mut ui, Strip::rgb565(&mut [0; 9]));
            let by_pages = Lcd::mono_of(&mut ui);
            for (x, y) in (0..9).flat_map(|x| (top.max(0)..top + 3).map(move |y| (x, y))) {
                assert_eq!(by_rows.pixel(x, y), color.pixel(x + cut, y - top));
                assert_eq!(by_pages.pixel(x, y), mono.pixel(x + cut, y - top));
            }
        }
    }
}

#[test]
fn a_font_whose_data_is_missing_paints_nothing() {
    static NOTHING: GlyphFont = GlyphFont::from_bytes(&[]);
    let glyphs = [('\0', 2, [0, 0, 2, 2], 99)];
    let damaged = [Stencils, Levels, Runs].map(|encoding| font(encoding, 2, &glyphs, &[0xFF]));
    for font in damaged
        .into_iter()
        .chain([&NOTHING, font(Stencils, 2, &[], &[])])
    {
        let mut ui = showing(2, 2, label("a", font));
        assert_eq!(Lcd::of(&mut ui).art(), ["..", ".."]);
    }
}

#[test]
fn text_is_aligned_in_a_larger_element_and_cut_off_in_a_smaller_one() -> Outcome {
    let endless: &str = "8".repeat(20_000).leak();
    for (text, align, at) in [
        ("Hi", Anchor::Left, Point::new(0, 5)),
        ("Hi", Anchor::Top, Point::new(9, 0)),
        ("Hi", Anchor::BottomRight, Point::new(19, 11)),
        ("12345678", Anchor::Right, Point::new(-17, 5)),
        (endless, Anchor::Left, Point::new(0, 5)),
    ] {
        let mut ui = showing(31, 21, Text::new(text).align(align).size(Fill, Fill));
        let expected = reference(ui.screen().size(), text, at, &FONT_6X10)?;
        Lcd::of(&mut ui).assert_same(&expected);
    }
    Ok(())
}
