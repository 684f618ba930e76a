//! `ui-sim texts`: to a translator and back.

use std::{fs, path::Path};

use crate::{folder_with, ui_sim};

const SCREENS: &str = r#"{
  "version": 1,
  // The comment stays.
  "languages": ["en", "de", "ru"],
  "texts": {
    "start": { "en": "Start", "de": "Los" },
    "sum": { "en": "=1+{0}" },
    "days": { "en": ["{n} day", "{n} days"] }
  },
  "screens": { "main": { "type": "button", "text": "${text:start}" } }
}
"#;

const RUST: &str = r#"ui_core::text_table! {
    pub enum Tongue { English, German }
    START = ["Start", "Los"];
    STOP = ["Stop", ""];
}
"#;

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

#[track_caller]
fn texts(folder: &Path, args: &str) -> String {
    let run = ui_sim(
        folder,
        &Vec::from_iter(["texts"].into_iter().chain(args.split(' '))),
    );
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    run.stdout
}

#[test]
fn what_is_missing_is_reported() {
    let folder = folder_with(SCREENS);
    let report = texts(folder.path(), "screens.json");
    assert_eq!(
        report,
        "de: 2 missing: sum, days\nru: 3 missing: start, sum, days\n"
    );
    assert_eq!(
        ui_sim(folder.path(), &["texts", "screens.json", "--deny-missing"]).code,
        Some(1)
    );
}

#[test]
fn a_po_file_goes_out_and_comes_back_with_its_plural_forms() {
    let folder = folder_with(SCREENS);
    let folder = folder.path();
    texts(folder, "screens.json --export ru.po");
    let mut po = read(folder, "ru.po");
    assert!(
        po.contains("Language: ru") && po.contains("nplurals=3"),
        "{po}"
    );
    for (empty, filled) in [
        (
            "\"Start\"\nmsgstr \"\"",
            "\"Start\"\nmsgstr \"Пуск \\\"А\\\"\"",
        ),
        ("[0] \"\"", "[0] \"{n} день\""),
        ("[1] \"\"", "[1] \"{n} дня\""),
        ("[2] \"\"", "[2] \"{n} дней\""),
    ] {
        po = po.replace(empty, filled);
    }
    fs::write(folder.join("ru.po"), po.replace('\n', "\r\n")).unwrap();
    assert!(texts(folder, "screens.json --import ru.po").ends_with("ru: 1 missing: sum\n"));

    let file = read(folder, "screens.json");
    assert!(
        file.contains(r#""Пуск \"А\"""#)
            && file.contains("{n} дней")
            && file.contains("// The comment stays."),
        "{file}"
    );
    assert!(texts(folder, "screens.json --import ru.po").starts_with("Changed 0 "));
}

#[test]
fn a_sheet_has_no_formula_and_comes_back_from_a_german_excel() {
    let folder = folder_with(SCREENS);
    let folder = folder.path();
    texts(folder, "screens.json --export all.csv --language de");
    let expected =
        "\u{FEFF}name,en,de\nstart,Start,Los\nsum,'=1+{0},\ndays[0],{n} day,\ndays[1],{n} days,\n";
    assert_eq!(read(folder, "all.csv"), expected);

    let sheet = "sep=;\r\nname;en;de\r\nstart;Start;\r\nsum;'=1+{0};\"'=1; {0}\"\r\n;;\r\n";
    fs::write(folder.join("all.csv"), sheet).unwrap();
    assert!(texts(folder, "screens.json --import all.csv").starts_with("Changed 1 "));

    // A title, and a space after each separator, change no text.
    let imported = read(folder, "screens.json");
    texts(folder, "screens.json --export plain.csv --language de");
    let typed = read(folder, "plain.csv")
        .trim_start_matches('\u{FEFF}')
        .lines()
        .filter(|it| !it.contains('"'))
        .fold("Texts,,\n".to_owned(), |all, line| {
            all + &line.replace(',', ", ") + "\n"
        });
    assert!(typed.lines().count() > 2, "{typed}");
    fs::write(folder.join("typed.csv"), typed).unwrap();
    texts(folder, "screens.json --import typed.csv");
    assert_eq!(read(folder, "screens.json"), imported);
    let file = read(folder, "screens.json");
    assert!(
        file.contains(r#""de": "=1; {0}""#) && file.contains(r#""de": "Los""#),
        "{file}"
    );
}

#[test]
fn a_translation_enters_rust_only_as_a_string() {
    let folder = folder_with("");
    let folder = folder.path();
    fs::write(folder.join("words.rs"), RUST).unwrap();
    fs::write(
        folder.join("de.csv"),
        "name,German\nSTOP,\"\"\"]; fn x() {} \\\"\n",
    )
    .unwrap();
    assert!(texts(folder, "words.rs --import de.csv").ends_with("German: complete\n"));
    assert_eq!(
        read(folder, "words.rs"),
        RUST.replace("\"\"]", r#""\"]; fn x() {} \\"]"#)
    );
}

#[test]
fn a_bad_translation_is_named_and_changes_nothing() {
    let files: [(_, &[u8], _); 6] = [
        (
            "de.csv",
            b"name,de\nstart,Auf\nsum,1+\n",
            "\"sum\" in de has no places for arguments where the original has {0}",
        ),
        ("de.csv", b"name,de\nstart,Gr\xF6\xDFe\n", "it is not UTF-8"),
        (
            "de.csv",
            b"name,de\nstart,Auf, los\n",
            "line 2 has more cells",
        ),
        (
            "de.csv",
            b"name,de\nstart,Auf\nstart,Ab\n",
            "line 3 is a second translation",
        ),
        (
            "fr.csv",
            b"name,fr\nstart,Allez\n",
            "it has no column for any of de, ru",
        ),
        (
            "de.po",
            "msgctxt \"start\"\nmsgid \"Start\"\nmsgstr „Auf“\n".as_bytes(),
            "line 3 is not",
        ),
    ];
    for (name, contents, message) in files {
        let folder = folder_with(SCREENS);
        fs::write(folder.path().join(name), contents).unwrap();
        let run = ui_sim(folder.path(), &["texts", "screens.json", "--import", name]);
        assert!(
            run.code == Some(1) && run.stderr.contains(&format!("{name}: {message}")),
            "{}",
            run.stderr
        );
        assert_eq!(read(folder.path(), "screens.json"), SCREENS);
    }
}

#[test]
fn an_export_does_not_replace_a_translators_work() {
    let folder = folder_with(SCREENS);
    fs::write(folder.path().join("de.po"), "work").unwrap();
    let run = ui_sim(
        folder.path(),
        &["texts", "screens.json", "--export", "de.po"],
    );
    assert_eq!(
        (run.code, &*read(folder.path(), "de.po")),
        (Some(1), "work")
    );
}
