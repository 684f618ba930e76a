//! One slip is one error.

use crate::support::{refuses, refuses_whole, using};

const FILE: &str = r#"{ "version": 1, "events": ["go"], "constants": { "wide": 100 },
  "images": {}, "styles": { "loud": { "color": "accent" } },
  "templates": {
    "row": { "params": ["label"], "body": { "type": "panel", "layout": "row", "scroll": true, "children": [
      { "type": "text", "id": "name", "text": "$label", "style": "loud", "width": "$wide" },
      { "type": "choice", "id": "pick", "options": ["A"], "on_change": [{ "hide": "name" }, { "send": "go" }] }] } },
    "card": { "body": { "type": "panel", "children": [{ "use": "row", "id": "top", "with": { "label": "A" } }] } } },
  "screens": { "main": { "type": "panel", "children": [
    { "use": "card", "id": "one", "override": { "top.name": { "text": "B" } } },
    { "use": "card", "id": "two" },
    { "type": "button", "links": { "up": "one.top.pick" }, "on_press": { "show": "two" } }] } } }"#;

#[test]
fn in_any_key_or_word() {
    let quotes: Vec<_> = FILE.match_indices('"').map(|it| it.0).collect();
    let mut tried = 0;
    for pair in quotes.chunks(2) {
        let (before, word, after) = (
            &FILE[..pair[0]],
            &FILE[pair[0] + 1..pair[1]],
            &FILE[pair[1] + 1..],
        );
        // A slip in a name that is being defined makes another name, and one in a text another text.
        let defines =
            ["wide", "loud", "row", "card", "main"].contains(&word) && after.starts_with(':');
        let is_own = ["\"id\": ", "\"params\": [", "\"events\": ["]
            .iter()
            .any(|it| before.ends_with(it));
        if defines || is_own || word.len() == 1 {
            continue;
        }
        let text = format!("{before}\"{word}{}\"{after}", &word[word.len() - 1..]);
        let problems = crate::support::read_whole(&text).expect_err(word);
        let advice = format!("did you mean {:?}?", word.trim_start_matches('$'));
        let said: Vec<_> = problems
            .iter()
            .map(|it| it.message().ends_with(&advice))
            .collect();
        assert_eq!(said, [true], "{word}: {problems:?}");
        tried += 1;
    }
    assert!(tried > 60);
}

#[test]
fn in_an_id_that_others_are_made_from() {
    let with_id = |id| {
        FILE.replace(r#""id": "two""#, id)
            .replace(r#""show": "two""#, r#""show": "one""#)
    };
    refuses_whole(&with_id(r#""id": ▶"one""#), &[r#"duplicate id "one""#]);
    refuses_whole(
        &with_id(r#""id": ▶"One""#),
        &[r#""One" and "one" are both `ONE` in Rust: rename one"#],
    );
    let twice = FILE.replace(
        r#""text": "$label","#,
        r#""children": { "type": "text", "id": ▶"name" },"#,
    );
    refuses_whole(&twice, &[r#"duplicate id "name""#]);
    refuses_whole(
        &FILE
            .replace(r#""id": "two""#, r#""id": ▶"t.wo""#)
            .replace(r#""two""#, r#""t.wo""#),
        &[
            r#"expected an id that is not empty, has no dot and does not start with #, found "t.wo""#,
        ],
    );
}

#[test]
fn in_what_the_top_level_lacks() {
    refuses(
        &using(
            r#""size": [8, 8]"#,
            r#"{ "type": "bar", "bind": ▶"a" }, { "type": "bar", "bind": "b" }"#,
        ),
        &[r#"this needs "model" at the top level"#],
    );
}

#[test]
fn in_how_the_format_is_meant() {
    let templates = r#""templates": { "key": { "params": ["label"], "body": { "type": "button", "text": "$label" } } }"#;
    for (element, message) in [
        (
            r#"{ "type": ▶"key" }"#,
            r#""key" is a template: write "use" for "type""#,
        ),
        (
            r#"{ "use": ▶"button" }"#,
            r#""button" is a widget: write "type" for "use""#,
        ),
        (r#"{ "use": ▶"key" }"#, r#""key" needs "label" in "with""#),
        (
            r#"{ "use": "key", ▶"label": "A" }"#,
            r#""label" is a parameter: put it in "with""#,
        ),
        (
            r#"{ "type": "panel", ▶"child": [] }"#,
            r#"unknown key "child"; did you mean "children"?"#,
        ),
        (
            r#"{ "type": "panel", "layout": ▶"table" }"#,
            r#"expected one of "free", "row", "column", "grid", found "table""#,
        ),
        (
            r#"{ "type": "button", "links": ▶"a" }"#,
            r#"expected an object such as { "up": "id" }, found "a""#,
        ),
        (
            r#"{ "type": "text", "style": ▶{} }"#,
            r#"expected the name of one of "styles", found an object"#,
        ),
        (
            r#"{ "type": "text", "background": ▶"black" }"#,
            r#"expected a gradient, a shade or a picture (a plain colour is "fill"), found "black""#,
        ),
    ] {
        refuses(&using(templates, element), &[message]);
    }
}
