use crate::played::Played;
use crate::support::{Folder, using, whole};

fn library(includes: &str, name: &str, body: &str) -> String {
    whole(&format!(
        r#""include": [{includes}], "templates": {{ "{name}": {{ "body": {body} }} }}"#
    ))
}

fn main_file(includes: &str, children: &str) -> String {
    whole(&using(&format!(r#""include": [{includes}]"#), children))
}

#[test]
fn a_path_is_from_the_file_that_has_it_and_each_file_counts_once() {
    let base = r#"{ "use": "base" }"#;
    let folder = Folder::with(&[
        (
            "ui.json",
            main_file(
                r#""parts/left.json", "./right.json""#,
                r#"{ "use": "left" }, { "use": "right" }"#,
            ),
        ),
        ("parts/left.json", library(r#""base.json""#, "left", base)),
        (
            "right.json",
            library(r#""parts/../parts/base.json""#, "right", base),
        ),
        // It closes two cycles.
        (
            "parts/base.json",
            library(
                r#""../ui.json", "base.json""#,
                "base",
                r#"{ "type": "text", "text": "Base" }"#,
            ),
        ),
    ]);
    let file = folder.open().unwrap();
    assert_eq!(file.files().len(), 4);
    assert_eq!(Played::new(file).texts(), ["Base", "Base"]);
}

#[test]
fn the_screens_of_an_included_file_stay_there() {
    let folder = Folder::with(&[
        (
            "ui.json",
            main_file(r#""other.json""#, r#"{ "type": "text", "text": "$word" }"#),
        ),
        (
            "other.json",
            whole(
                r#""constants": { "word": "Hello" }, "start": "x", "screens": { "x": { "type": "spinner" } }"#,
            ),
        ),
    ]);
    let file = folder.open().unwrap();
    assert_eq!(file.screens().map(|it| it.1).collect::<Vec<_>>(), ["main"]);
    assert_eq!(Played::new(file).texts(), ["Hello"]);
}

#[test]
fn a_missing_file_is_one_error_and_is_worth_watching() {
    let folder = Folder::with(&[(
        "ui.json",
        main_file(r#""gone.json""#, r#"{ "use": "from_there" }"#),
    )]);
    let errors = folder.errors();
    assert!(
        matches!(&errors[..], [it] if it.starts_with("ui.json:2:13: gone.json: cannot read the file: ")),
        "{errors:?}"
    );
    assert!(folder.open().unwrap_err().files()[1].ends_with("gone.json"));
}

#[test]
fn an_error_is_in_the_file_that_has_it() {
    let errors = |included: &[u8]| {
        let main = main_file(r#""lib.json""#, r#"{ "use": "t" }"#);
        Folder::with(&[("ui.json", main.as_bytes()), ("lib.json", included)]).errors()
    };
    assert_eq!(
        errors(library("", "t", "{ \"type\":\n\"txet\" }").as_bytes()),
        [r#"lib.json:3:1: unknown widget "txet"; did you mean "text"?"#]
    );
    assert_eq!(
        errors(br#"{ "version": 2, "parts": [] }"#),
        ["lib.json:1:14: version 2 is newer than 1, which this tool reads: update the tool"]
    );
    assert_eq!(
        errors(b"{\n  // caf\xE9\n}"),
        ["lib.json:2:9: the file is not UTF-8 from here on: save it in that encoding"]
    );
}

#[test]
fn two_files_may_not_define_one_name() {
    let spinner = library("", "t", r#"{ "type": "spinner" }"#);
    let folder = Folder::with(&[
        ("ui.json", main_file(r#""a.json", "b.json""#, "")),
        ("a.json", spinner.clone()),
        ("b.json", spinner),
    ]);
    assert_eq!(folder.errors(), [r#"b.json:2:31: duplicate template "t""#]);
    assert!(
        folder
            .open()
            .unwrap_err()
            .to_string()
            .ends_with("a.json:2:31")
    );
}

#[test]
fn a_name_is_found_with_backslashes_and_with_a_decomposed_accent() {
    let (main, part) = (
        whole(&using(
            r#""include": ["parts\\cafe\u0301.json"]"#,
            r#"{ "use": "cup" }"#,
        )),
        whole(r#""templates": { "cup": { "body": { "type": "text" } } }"#),
    );
    for name in ["parts/cafe\u{301}.json", "parts/café.json"] {
        let file = Folder::with(&[("ui.json", &main), (name, &part)]).open();
        assert_eq!(file.unwrap().screens().count(), 1);
    }
}
