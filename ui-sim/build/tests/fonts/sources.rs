//! Cutting a font to the text in an app's sources.

use std::fs;

use ui_build::{FontBuilder, shipped};
use ui_core::font::icon;

/// The characters that `font` keeps for these files, beyond those of numbers.
fn kept_of(font: FontBuilder<'_>, files: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let glyphs = font
        .for_sources([folder.path()])
        .unwrap()
        .pack()
        .unwrap()
        .glyphs;
    let all: String = glyphs.iter().map(|it| it.character).collect();
    const NUMBERS: &str = "0123456789 -.,…";
    assert!(NUMBERS.chars().all(|it| all.contains(it)), "{all}");
    all.replace(|it| NUMBERS.contains(it), "")
}

fn kept(rust: &str) -> String {
    kept_of(shipped::sans_12(), &[("main.rs", rust)])
}

#[test]
fn strings_are_kept_however_they_are_written() {
    let source =
        r##"fn f() { Text::new("ab"); Button::new(r#"c"d"#); g("\u{416}\x41", 'z', "{0}é{n}"); }"##;
    assert_eq!(kept(source), "\"AabcdzéЖ");
}

#[test]
fn an_icon_is_kept_by_its_name() {
    assert_eq!(kept("use ui_core::font::icon::FAN;"), icon::FAN);
}

#[test]
fn what_is_never_shown_is_left_out() {
    let source = r#"
        /// "doc"
        fn f() { // "comment"
            defmt::info!("log"); it.expect("why"); Id::new("name"); Text::new("x");
        }
        #[cfg(test)]
        mod tests { const T: &str = "test"; }"#;
    assert_eq!(kept(source), "x");
}

#[test]
fn an_app_that_formats_or_takes_typing_keeps_ascii_unless_it_says_what_it_needs() {
    for source in [
        r#"format_args!("{x}")"#,
        "TextEntry::new()",
        "#[derive(Model)] struct S;",
    ] {
        assert!(
            kept(source).contains("abcdefghijklmnopqrstuvwxyz"),
            "{source}"
        );
    }
    let declared = shipped::sans_12().characters("QW".chars());
    assert_eq!(kept_of(declared, &[("main.rs", "TextEntry::new()")]), "QW");
}

#[test]
fn a_screen_file_counts_in_all_of_its_languages() {
    let file = r#"{ "version": 1, "languages": ["en", "ru"], "texts": { "name": { "en": "a", "ru": "б" } },
        "screens": { "main": { "type": "text", "text": "${text:name}" } } }"#;
    assert_eq!(
        kept_of(
            shipped::sans_12(),
            &[("ui.json", file), ("other.json", r#"{ "q": "w" }"#)]
        ),
        "aб"
    );
}

#[test]
fn a_source_that_is_not_there_is_named() {
    let error = shipped::sans_12().for_sources(["no/such.rs"]).unwrap_err();
    assert!(error.to_string().contains("no/such.rs"), "{error}");
}
