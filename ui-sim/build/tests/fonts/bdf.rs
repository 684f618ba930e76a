//! Converting bitmap fonts.

use ui_build::{BdfFont, FontError, PackedFont};

use crate::{error, load, paint};

const PATH: &str = "tests/fixtures/tiny.bdf";
const TINY: &str = include_str!("../fixtures/tiny.bdf");

fn pack(data: impl AsRef<[u8]>) -> Result<PackedFont, FontError> {
    let tiny = BdfFont::from_bytes(data)?;
    tiny.font().characters("Hj 中".chars()).pack()
}

#[test]
fn glyphs_are_kept_pixel_for_pixel_and_only_if_asked_for() {
    let font = pack(TINY).unwrap();
    let expected = [
        "............#..........",
        ".#.#....#########..###.",
        ".#.#....#...#...#..#.#.",
        ".###...##...#...#..#.#.",
        ".#.#....#########..#.#.",
        ".#.#...#....#......###.",
        ".....##.....#..........",
    ];
    assert_eq!(paint(load(&font), "Hj中一"), expected);
    assert_eq!((font.glyphs.len(), font.baseline), (4, 6));
}

#[test]
fn a_proportional_font_has_one_gap_and_a_narrow_space() {
    let tiny = BdfFont::open(PATH).unwrap();
    let font = tiny.font().characters("H ".chars()).proportional(1);
    assert_eq!(
        paint(load(&font.pack().unwrap()), "HH H")[2],
        "###.###....###."
    );
}

#[test]
fn a_set_baseline_holds_and_cuts_nothing() {
    let tiny = BdfFont::open(PATH).unwrap();
    let font = tiny.font().characters(['H']).baseline(7).line_height(9);
    let top = |font: PackedFont| (font.baseline, font.glyphs[0].ink[1]);
    assert_eq!(top(font.pack().unwrap()), (7, 2));
    assert_eq!(top(font.clone().shift_down(2).pack().unwrap()), (7, 4));
    let low = error(font.clone().shift_down(3));
    assert!(matches!(low, FontError::LineHeight { needed: 10, .. }));
    assert!(matches!(
        error(font.baseline(4)),
        FontError::Baseline { needed: 5, .. }
    ));
}

#[test]
fn the_way_a_file_was_saved_makes_no_difference() {
    let latin_1 = TINY.chars().map(|it| it as u8).collect();
    let texts = [
        format!("\u{FEFF}{TINY}"),
        TINY.replace('\n', "\r\n"),
        TINY.replace('\n', "\r"),
        TINY.replace('\n', " \t\n\n  "),
        TINY.replace(' ', "\t"),
        TINY.replace("FF80", "ff80"),
        TINY.trim_end().into(),
        TINY.replace("ENDFONT\n", ""),
    ];
    for data in texts.map(String::into_bytes).into_iter().chain([latin_1]) {
        assert_eq!(pack(data).unwrap(), pack(TINY).unwrap());
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (from, to, message) in [
        ("STARTFONT", "FONT", "1: expected STARTFONT"),
        ("SIZE 7 75 75", "SIZE 7 75 75 4", "4: only fonts of one bit"),
        ("ENCODING 72", "ENCODING H", "19: ENCODING takes"),
        ("BBX 4 6 0 -1", "BBX 4 6 0", "21: BBX takes 4"),
        (
            "BBX 4 6 0 -1",
            "BBX 4 -6 0 0",
            "22: the glyph's BBX has a negative",
        ),
        ("DWIDTH 2 0\n", "", "33: the glyph has no DWIDTH"),
        ("70\n", "", "28: BBX says 6 rows, and the bitmap has 5"),
        ("70\n", "7G\n", "25: expected ENDCHAR, or a row of 4"),
        ("FF80", "FF", "52: expected ENDCHAR, or a row of 9"),
        ("STARTCHAR j\n", "", "30: expected STARTCHAR"),
    ] {
        let found = pack(TINY.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(
            found.starts_with(&format!("the BDF data:{message}")),
            "{found}"
        );
    }
    let found = BdfFont::open("Cargo.toml").unwrap_err().to_string();
    assert!(found.starts_with("Cargo.toml:1: "), "{found}");
}

#[test]
fn what_the_font_lacks_is_listed() {
    let tiny = BdfFont::open(PATH).unwrap();
    assert!(tiny.has('一') && !tiny.has('!'));
    let message = error(tiny.font().characters("中文".chars())).to_string();
    assert_eq!(message, "the typeface lacks '文' (U+6587)");
}

fn in_charset(registry: &str, encoding: &str, code: u32) -> BdfFont {
    let text = TINY
        .replace("\"ISO10646\"", &format!("{registry:?}"))
        .replace("\"1\"", &format!("{encoding:?}"));
    BdfFont::from_bytes(text.replace("ENCODING 19968", &format!("ENCODING {code}"))).unwrap()
}

#[test]
fn the_codes_of_older_character_sets_are_translated() {
    for (registry, encoding, code, character) in [
        ("KOI8", "R", 0xF6, 'Ж'),
        ("ISO8859", "2", 0xA3, 'Ł'),
        ("JISX0208.1983", "0", 0x306C, '一'),
        ("GB2312.1980", "0", 0x523B, '一'),
    ] {
        let font = in_charset(registry, encoding, code);
        let font = font.font().characters([character]).pack().unwrap();
        assert_eq!(font.glyphs[0].ink[2..], [9, 1], "{registry}");
    }
}

#[test]
fn codes_of_an_unknown_character_set_are_not_taken_for_unicode() {
    let font = in_charset("Symbol", "1", 19968);
    assert!(font.font().characters(['H']).pack().is_ok() && !font.has('一'));
    let error = error(font.font().characters(['一']));
    assert!(
        matches!(&error, FontError::Charset(name) if name.eq_ignore_ascii_case("Symbol-1")),
        "{error}"
    );
}

#[test]
fn a_file_that_ends_inside_a_glyph_is_refused() {
    let cut = &TINY[..TINY.find("FF80").unwrap()];
    assert!(matches!(pack(cut), Err(FontError::Bdf { .. })));
}
