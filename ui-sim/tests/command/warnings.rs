//! What `check` warns of, and what it leaves alone.

use ui_sim::{Host, Panel, ScreenFile};

const NONE: [&str; 0] = [];

/// The warnings of one screen whose root has `keys`, in a file that also has `top`.
#[track_caller]
fn expect_in<const N: usize>(top: &str, keys: &str, expected: [&str; N]) {
    let screens = format!(r#""screens": {{ "main": {{ "type": "panel", {keys} }} }}"#);
    let text = format!(r#"{{ "version": 1, {top} {screens} }}"#);
    let file = ScreenFile::from_text("a.json", &text, &Host::new()).unwrap();
    let warnings = file.warnings(Panel::default().size(), Panel::default().theme());
    let messages: Vec<_> = warnings.iter().map(|it| it.message()).collect();
    let are_alike = messages
        .iter()
        .zip(expected)
        .all(|(it, part)| it.contains(part));
    assert!(are_alike && messages.len() == N, "{messages:#?}");
}

#[track_caller]
fn expect<const N: usize>(layout: &str, children: &str, expected: [&str; N]) {
    expect_in(
        "",
        &format!(r#""layout": "{layout}", "children": [{children}]"#),
        expected,
    );
}

fn button(id: &str, keys: &str) -> String {
    format!(r#"{{ "type": "button", "id": "{id}", "text": "Go", {keys} }}"#)
}

fn buttons(count: usize) -> String {
    let all: Vec<_> = (0..count).map(|it| button(&format!("b{it}"), "")).collect();
    all.join(",")
}

#[test]
fn links_and_overlaps_can_cut_a_button_off() {
    let (b, c) = (button("b", ""), button("c", ""));
    let skips = button("a", r#""links": { "down": "c" }"#);
    expect(
        "column",
        &format!("{skips}, {b}, {c}"),
        [r#""b" cannot be reached"#],
    );
    expect("free", &format!("{b}, {c}"), [r#""c" cannot be reached"#]);
    for way in [
        r#""links": { "right": "c" }"#,
        r#""on_press": [{ "focus": "c" }]"#,
    ] {
        expect("free", &format!("{}, {c}", button("b", way)), NONE);
    }
    expect(
        "free",
        &format!("{b}, {}", button("c", r#""enabled": false"#)),
        NONE,
    );
}

#[test]
fn the_walk_starts_on_the_screen_and_not_in_what_is_shared() {
    let top = format!(r#""shared": {},"#, button("help", ""));
    let keys = format!(r#""children": [{}]"#, buttons(1));
    expect_in(&top, &keys, [r#""help" cannot be reached"#]);
}

#[test]
fn a_trap_is_found_in_a_long_column() {
    let stop = button("stop", r#""links": { "down": "stop" }"#);
    let children = format!("{}, {stop}, {}", buttons(150), button("end", ""));
    let keys = format!(r#""layout": "column", "scroll": true, "children": [{children}]"#);
    expect_in("", &keys, [r#""end" cannot be reached"#]);
}

#[test]
fn buttons_past_the_longest_column_are_found() {
    let children = buttons(130).replace(r#""Go","#, r#""Go", "height": 128,"#);
    let keys = format!(r#""layout": "column", "scroll": true, "children": [{children}]"#);
    expect_in("", &keys, [r#""b129" cannot be reached"#]);
}

#[test]
fn controls_that_keep_keys_for_a_while_are_no_traps() {
    let slider = r#"{ "type": "slider", "max": 100000, "width": 60 }"#;
    let choice = r#"{ "type": "choice", "options": ["a", "b"] }"#;
    expect("row", &format!("{slider}, {choice}, {}", buttons(1)), NONE);
    let list = r#"{ "type": "list", "count": 5000 }"#;
    let group = r#"{ "type": "radio_group", "options": ["a", "b", "c"] }"#;
    expect("column", &format!("{list}, {group}, {}", buttons(1)), NONE);
}

#[test]
fn what_is_out_of_view_must_scroll_or_be_moved_there() {
    expect(
        "free",
        &button("a", r#""x": 400"#),
        [r#""a" is outside the screen"#],
    );
    let inner = button("a", r#""y": 60"#);
    let card =
        format!(r#"{{ "type": "panel", "width": 50, "height": 50, "children": [{inner}] }}"#);
    expect("free", &card, [r#""a" is outside its parent"#]);
    let long = format!(
        r#"{{ "type": "text", "overflow": "wrap", "width": "fill", "text": "{}" }}"#,
        "word ".repeat(400)
    );
    let children = format!("{}, {long}, {}", buttons(30), button("end", ""));
    expect_in(
        "",
        &format!(r#""layout": "column", "scroll": true, "children": [{children}]"#),
        NONE,
    );
    let opener = button("b", r#""on_press": [{ "set": { "a": { "x": 100 } } }]"#);
    expect(
        "free",
        &format!("{opener}, {}", button("a", r#""x": 400"#)),
        NONE,
    );
}

#[test]
fn what_is_hidden_must_be_shown_by_something() {
    let hidden = button("a", r#""visible": false"#);
    expect("column", &hidden, ["nothing shows it"]);
    let dialog = format!(
        r#"{{ "type": "dialog", "id": "ask", "text": "Sure?", "children": [{}] }}"#,
        buttons(2)
    );
    expect("column", &dialog, [r#"nothing shows the dialog "ask""#]);
    let opener = button("b", r#""on_press": [{ "toggle": "a" }, { "show": "ask" }]"#);
    expect("column", &format!("{opener}, {hidden}, {dialog}"), NONE);
    expect_in(
        r#""events": ["go"],"#,
        &format!(r#""children": [{dialog}]"#),
        NONE,
    );
}

#[test]
fn things_that_take_turns_are_not_in_each_others_way() {
    let first = button(
        "a",
        r#""height": 240, "on_press": [{ "hide": "a" }, { "show": "b" }]"#,
    );
    let second = button("b", r#""visible": false"#);
    for layout in ["column", "free"] {
        expect(layout, &format!("{first}, {second}"), NONE);
    }
}

#[test]
fn every_page_and_dialog_is_looked_at() {
    let tabs = r#"{ "type": "tabs", "options": ["A", "B"] }"#;
    let (good, narrow) = (button("a", ""), button("b", r#""width": 8"#));
    let pages = format!("{tabs}, {good}, {narrow}, {}", button("c", ""));
    expect("column", &pages, ["8 pixels too wide", "nothing shows it"]);
    let dialog = format!(r#"{{ "type": "dialog", "visible": true, "children": [{narrow}] }}"#);
    expect(
        "free",
        &format!("{good}, {dialog}, {}", button("c", "")),
        ["too wide", r#""c" cannot be"#],
    );
}

#[test]
fn a_text_must_fit_unless_it_asks_to_be_cut() {
    let text = |keys: &str| format!(r#"{{ "type": "text", "text": "Twelve chars", {keys} }}"#);
    for fine in [
        r#""width": 96"#,
        r#""height": 12"#,
        r#""width": 40, "overflow": "ellipsis""#,
        r#""x": 300, "overflow": "marquee""#,
        r#""width": 60, "overflow": "wrap""#,
    ] {
        expect("free", &text(fine), NONE);
    }
    for (keys, message) in [
        (r#""width": 90"#, "6 pixels too wide"),
        (r#""height": 6"#, "7 pixels too high"),
        (r#""x": 230"#, "the 320x240 panel"),
        (r#""y": 235, "overflow": "ellipsis""#, "the 320x240 panel"),
        (
            r#""width": 60, "height": 20, "overflow": "wrap""#,
            "too high",
        ),
    ] {
        expect("free", &text(keys), [message]);
    }
    for control in [
        r#""toggle", "text": "Twelve chars", "width": 110"#,
        r#""choice", "options": ["A", "Twelve chars"], "width": 80"#,
        r#""radio_group", "options": ["A", "Twelve chars"], "width": 100"#,
        r#""slider", "label": "A label that is over half of the row""#,
    ] {
        expect("free", &format!(r#"{{ "type": {control} }}"#), ["too wide"]);
    }
}

#[test]
fn every_language_and_every_text_that_is_set_is_looked_at() {
    let top = r#""languages": ["en", "de"], "texts": { "save": { "en": "Save", "de": "Übernehmen 水" } },"#;
    let keys = r#""children": [{ "type": "text", "width": 40, "text": "${text:save}" }]"#;
    expect_in(
        top,
        keys,
        [
            r#"lacks '水' (U+6C34) in the language "de""#,
            r#""de" does not fit"#,
        ],
    );
    let keys = r#""width": 40, "on_press": [{ "set": { "a": { "text": "Stopping" } } }]"#;
    expect("free", &button("a", keys), [r#""Stopping" does not fit"#]);
}

#[test]
fn a_fault_in_a_template_is_told_once() {
    let top = r#""templates": { "t": { "body": { "type": "text", "text": "Go", "width": 8 } } },"#;
    let keys = r#""children": [{ "use": "t" }, { "use": "t" }]"#;
    expect_in(top, keys, ["too wide"]);
}

#[test]
fn a_font_must_have_what_is_painted() {
    let text = |keys: &str| format!(r#"{{ "type": "text", {keys} }}"#);
    expect("free", &text(r#""text": "Жук", "font": "sans_16""#), NONE);
    expect(
        "free",
        &text(r#""text": "21水", "font": "digits_sharp_22", "visible": false"#),
        ["lacks '水'"],
    );
    expect("free", &text(r#""text": "a\nb", "overflow": "wrap""#), NONE);
    expect("free", &text(r#""text": "a\nb""#), NONE);
    expect(
        "free",
        r#"{ "type": "choice", "options": ["a", "水"] }"#,
        ["U+6C34"],
    );
}
