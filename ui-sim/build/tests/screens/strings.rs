//! What is filled into strings: parameters, constants and translations.

use ui_core::Key;

use crate::played::play;
use crate::support::{refuses, using};

fn showing(text: &str) -> String {
    using(
        &format!(
            r#""constants": {{ "maker": "Acme", "full": "${{maker}} ${{volts}}", "volts": 3.3, "name": "hidden", "list": [1] }},
            "templates": {{ "t": {{ "params": ["name", "on"], "body": {{ "type": "text", "text": {text} }} }} }}"#
        ),
        r#"{ "use": "t", "with": { "name": "$${maker}", "on": true } }"#,
    )
}

#[test]
fn dollar_signs() {
    for (written, shown) in [
        ("$maker", "Acme"),
        ("<${full}|${on}>", "<Acme 3.3|true>"),
        ("$$maker", "$maker"),
        ("$$${maker}$$$$", "$Acme$$"),
        ("$5, 5$ or US$x", "$5, 5$ or US$x"),
        ("$", "$"),
        // A parameter hides a constant, and what it holds is not filled in a second time.
        ("$name", "${maker}"),
        ("a ${name}", "a ${maker}"),
        ("${icon:check}", ui_core::font::icon::CHECK),
    ] {
        assert_eq!(play(&showing(&format!("\"{written}\""))).texts(), [shown]);
    }
}

#[test]
fn what_could_be_meant_either_way_is_refused() {
    for (written, message) in [
        (
            "By $maker",
            "inside a string, write ${maker}, or $$ for a dollar sign",
        ),
        (
            "$text:hello",
            "inside a string, write ${text:hello}, or $$ for a dollar sign",
        ),
        (
            "$USD",
            r#"unknown parameter or constant "USD"; a dollar sign is written $$"#,
        ),
        ("${maker", r#""${" has no "}"; a dollar sign is written $$"#),
        (
            "a ${list}",
            "only a text or a number goes into a string, not a list of 1",
        ),
        (
            "${icon:chek}",
            r#"unknown icon "chek"; did you mean "check"?"#,
        ),
    ] {
        refuses(&showing(&format!("▶\"{written}\"")), &[message]);
    }
    refuses(
        &showing("\"${▶nmae}\""),
        &[r#"unknown parameter or constant "nmae"; did you mean "name"?"#],
    );
}

#[test]
fn a_constant_may_not_be_made_from_itself() {
    refuses(
        &using(r#""constants": { "a": ["$b"], "b": ▶"$a" }"#, r#""$a""#),
        &[r#"constant "a" is made from itself"#],
    );
}

#[test]
fn texts_follow_the_language_and_fall_back_on_the_first() {
    let mut played = play(&using(
        r#""languages": ["en", "de"],
           "texts": { "on": { "en": "On", "de": "Ein" }, "ok": { "en": "OK", "de": null },
                      "state": { "en": "Is ${text:on}", "de": "Ist ${text:on}" } },
           "templates": { "t": { "params": { "it": { "type": "text" } }, "body": { "type": "text", "text": "[${it}] ${text:ok}" } } }"#,
        r#"{ "type": "button", "text": "${text:on}", "on_press": { "language": "de" } },
           { "use": "t", "with": { "it": "${text:state}" } }"#,
    ));
    assert_eq!(played.texts(), ["On", "[Is On] OK"]);
    assert_eq!(played.press(&[Key::Ok]).texts(), ["Ein", "[Ist Ein] OK"]);
}

#[test]
fn wrong_texts() {
    let shown = r#"{ "type": "text", "text": "${text:a}" }"#;
    for (definitions, message) in [
        (
            r#""texts": { "a": ▶{ "en": "A" }, "b": { "en": "B" } }"#,
            r#""texts" needs "languages" at the top level"#,
        ),
        (
            r#""languages": ["en", "de"], "texts": { "a": ▶{ "de": "A" } }"#,
            r#"no text in the first language, "en""#,
        ),
        (
            r#""languages": ["en"], "texts": { "a": { ▶"EN": "A" } }"#,
            r#"unknown language "EN"; did you mean "en"?"#,
        ),
        (
            r#""languages": ["en", "de"], "texts": { "a": { "en": ▶1 } }"#,
            "expected a string, found 1",
        ),
        (
            r#""languages": ["en", ▶"en"], "texts": { "a": { "en": "A" } }"#,
            r#"duplicate name "en""#,
        ),
    ] {
        refuses(&using(definitions, shown), &[message]);
    }
}
