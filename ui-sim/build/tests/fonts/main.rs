//! Converting fonts, and what `ui-core` makes of the result.

mod bdf;
mod files;
#[path = "../images/raster.rs"]
mod raster;
mod shaping;
mod sources;
mod support;
mod typography;

use std::{env, fs};

use embedded_graphics::{mock_display::MockDisplay, pixelcolor::Rgb565, prelude::*};
use ui_build::{FontBuilder, FontError, PackedFont, Typeface};
use ui_core::font::{Chainable, Font, GlyphFont, Line};
use ui_core::{Anchor, Rect, Strip, Text, UiBuf, theme};

const INTER: &str = "../../ui-sim/build/fonts/Inter-Medium.ttf";
const AWKWARD: &str = " Hj1'\"\\°";

mod sample {
    include!("../fixtures/sample.rs");
}

fn inter() -> Typeface {
    Typeface::open(INTER).unwrap()
}

fn error(font: FontBuilder<'_>) -> FontError {
    font.to_rust("FONT").unwrap_err()
}

/// The advance, and the ink's x, y, width and height, of each glyph.
fn metrics(font: &FontBuilder<'_>) -> Vec<[i32; 5]> {
    let glyphs = font.pack().unwrap().glyphs.into_iter();
    glyphs
        .map(|it| {
            [
                it.advance.into(),
                it.ink[0],
                it.ink[1],
                it.ink[2],
                it.ink[3],
            ]
        })
        .collect()
}

fn line_height(font: &FontBuilder<'_>) -> i32 {
    font.pack().unwrap().height.into()
}

/// The font, without the compiler.
fn load(font: &PackedFont) -> &'static GlyphFont {
    Box::leak(Box::new(font.clone().leak()))
}

fn width(font: &dyn Font, text: &str) -> i32 {
    Line::new(text, font, Rect::EMPTY, Anchor::Left)
        .size()
        .width as i32
}

/// White text as rows of `#` (full), `+` (partly covered) and `.`.
fn paint(font: &'static dyn Font, text: &'static str) -> Vec<String> {
    let width = width(font, text);
    let height = i32::from(font.height());
    let theme = Box::leak(Box::new(theme::MONO.font(font)));
    let (mut ui, mut display) = (UiBuf::<1>::new(), MockDisplay::<Rgb565>::new());
    ui.set_screen(Size::new(64, 64), theme);
    ui.add(Text::new(text)).unwrap();
    ui.draw(&mut display, &mut Strip::rgb565(&mut [0; 128]))
        .unwrap();
    let symbol = |x, y| match display.get_pixel(Point::new(x, y)).unwrap() {
        Rgb565::WHITE => '#',
        Rgb565::BLACK => '.',
        _ => '+',
    };
    (0..height)
        .map(|y| (0..width).map(|x| symbol(x, y)).collect())
        .collect()
}

/// The fixture is compiled into these tests. `UI_SIM_UPDATE=1` rewrites it.
#[test]
fn the_sample_is_what_the_converter_writes() {
    let inter = inter();
    let font = inter.font(12).characters(AWKWARD.chars());
    let source = font.to_rust("SMOOTH").unwrap() + &font.sharp().to_rust("SHARP").unwrap();
    let source =
        format!("// From Inter, under the licence in ui-sim/build/fonts/OFL.txt.\n\n{source}");
    if env::var_os("UI_SIM_UPDATE").is_some_and(|value| value == "1") {
        fs::write("tests/fixtures/sample.rs", &source).unwrap();
    }
    assert_eq!(
        fs::read_to_string("tests/fixtures/sample.rs").unwrap(),
        source
    );
}

#[test]
fn a_sharp_font_paints_its_letters_and_a_box_for_the_rest() {
    let expected = [
        "...................",
        ".#.....#..#..#####.",
        ".#.....#.....#...#.",
        ".#.....#..#..#...#.",
        ".#.....#..#..#...#.",
        ".#######..#..#...#.",
        ".#.....#..#..#...#.",
        ".#.....#..#..#...#.",
        ".#.....#..#..#...#.",
        ".#.....#..#..#####.",
        "..........#........",
        "..........#........",
        ".........#.........",
    ];
    assert_eq!(paint(&sample::SHARP, "Hj中"), expected);
    assert_eq!(sample::SHARP.baseline(), 10);
}

/// The fixture is `H1é` and the space of Inter 4.0, under the licence in ui-sim/build/fonts/OFL.txt.
#[test]
fn an_otf_file_with_cff_outlines_converts() {
    let otf = Typeface::open("tests/fixtures/Inter-Medium.otf").unwrap();
    assert!(otf.has('é') && !otf.has('e'));
    let font = otf.font(12).characters("Hé ".chars()).sharp();
    let expected = [
        ".#.....#........#..",
        ".#.....#...........",
        ".#.....#.......##..",
        ".#.....#......####.",
        ".#######.....#...##",
        ".#.....#.....######",
        ".#.....#.....#.....",
        ".#.....#.....##..#.",
        ".#.....#......####.",
    ];
    assert_eq!(paint(load(&font.pack().unwrap()), "H é"), expected);
}

#[test]
fn decomposed_text_gives_the_letters_that_composed_text_does() {
    let inter = inter();
    let font = |text: &str| load(&inter.font(16).characters(text.chars()).pack().unwrap());
    let expected = paint(font("café"), "café");
    for kept in ["café", "cafe\u{301}"] {
        for shown in ["café", "cafe\u{301}"] {
            assert_eq!(
                paint(font(kept), shown),
                expected,
                "{shown:?} from {kept:?}"
            );
        }
    }
}

#[test]
fn a_smooth_font_is_the_sharp_one_with_grey_edges() {
    let [smooth, sharp] = [&sample::SMOOTH, &sample::SHARP].map(|font| paint(font, "H1").concat());
    assert!(smooth.contains('#') && smooth.contains('+'));
    assert_eq!(smooth.len(), sharp.len());
    for pair in smooth.chars().zip(sharp.chars()) {
        assert!(pair.0 == '+' || pair.0 == pair.1);
    }
}

#[test]
fn quotes_and_backslashes_come_through_as_characters() {
    let pictures = ["'", "\"", "\\", "°", "中"].map(|text| paint(&sample::SHARP, text));
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture));
    }
}

#[test]
fn only_the_characters_asked_for_are_kept() {
    let inter = inter();
    let messy = inter.font(16).characters("\u{FEFF}cab\r\n\0a".chars());
    let tidy = inter.font(16).characters('a'..='c');
    assert_eq!(
        messy.to_rust("FONT").unwrap(),
        tidy.to_rust("FONT").unwrap()
    );
    assert_eq!(metrics(&tidy).len(), 3);
}

#[test]
fn the_line_is_tight() {
    let inter = inter();
    for size in [1, 6, 11, 16, 37] {
        let font = inter.font(size).characters('!'..='~').tabular_digits();
        let glyphs = metrics(&font);

        let top = glyphs.iter().map(|[_, _, y, ..]| *y).min();
        let bottom = glyphs.iter().map(|[_, _, y, _, height]| y + height).max();
        assert_eq!(
            (top, bottom),
            (Some(0), Some(line_height(&font))),
            "size {size}"
        );
    }
}

#[test]
fn tabular_digits_have_one_width() {
    let inter = inter();
    let is_even = |font| {
        metrics(&font)
            .windows(2)
            .all(|pair| pair[0][0] == pair[1][0])
    };
    for size in [9, 16, 48] {
        let digits = inter.font(size).characters('0'..='9');
        assert!(is_even(digits.clone().tabular_digits()));
        assert!(!is_even(digits));
    }
}

#[test]
fn a_set_line_height_centres_capitals_and_cuts_nothing() {
    let inter = inter();
    let font = inter.font(16).characters("Hg".chars());
    let tight = line_height(&font) as u8;

    let roomy = font.clone().line_height(30);
    let [_, _, above, _, capital] = metrics(&roomy)[0];
    assert_eq!(line_height(&roomy), 30);
    assert!(above.abs_diff(30 - above - capital) <= 1);

    assert_eq!(metrics(&font.clone().line_height(tight)), metrics(&font));
    let low = error(font.line_height(tight - 1));
    assert!(matches!(low, FontError::LineHeight { needed, .. } if needed == tight));
}

#[test]
fn a_font_without_ink_still_has_a_line() {
    assert!(line_height(&inter().font(16).characters([' '])) > 0);
}

#[test]
fn a_bad_file_is_named() {
    let message = |path| Typeface::open(path).unwrap_err().to_string();
    assert!(message("absent.ttf").starts_with("cannot read absent.ttf: "));
    assert_eq!(
        message("Cargo.toml"),
        "Cargo.toml is not a whole TTF or OTF font with outlines"
    );
}

#[test]
fn a_file_that_was_cut_short_is_refused() {
    let data = fs::read(INTER).unwrap();
    for length in (0..data.len() - 4).step_by(97) {
        let result = Typeface::from_bytes(&data[..length]);
        assert!(
            matches!(result, Err(FontError::NotAFont { .. })),
            "{length} bytes"
        );
    }
}

#[test]
fn missing_characters_are_listed() {
    let inter = inter();
    let message = error(inter.font(16).characters("a中あ".chars())).to_string();
    assert_eq!(message, "the typeface lacks 'あ' (U+3042), '中' (U+4E2D)");
    let message = error(inter.font(16).characters('ぁ'..='だ')).to_string();
    assert!(message.ends_with("and 24 more"), "{message}");
    assert!(matches!(error(inter.font(16)), FontError::NoCharacters));
}

#[test]
fn a_size_that_does_not_fit_is_refused() {
    let inter = inter();
    for (size, character) in [(0, 'H'), (300, 'W'), (400, 'l'), (u16::MAX, '.')] {
        let error = error(inter.font(size).characters([character]));
        assert!(
            matches!(error, FontError::Size(given) if given == size),
            "{error}"
        );
    }
    assert!(line_height(&inter.font(300).characters(['1'])) > 200);
}

#[test]
fn a_name_must_be_that_of_a_static() {
    let inter = inter();
    let font = inter.font(8).characters(['a']);
    for name in [
        "",
        "_",
        "1ST",
        "Self",
        "body",
        "É",
        "A B",
        "A: u8 = 0; static B",
    ] {
        let error = font.to_rust(name).unwrap_err();
        assert!(matches!(error, FontError::InvalidName(given) if given == name));
    }
    assert!(
        font.to_rust("BODY_2")
            .unwrap()
            .contains("pub static BODY_2:")
    );
}
