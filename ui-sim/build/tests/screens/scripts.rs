//! What scripts do. `tests/compiled` holds the compiled ones to the same.

use ui_build::{Message, ScriptValue};
use ui_core::Key::{Back, Down, Left, Next, Ok, Right};
use ui_core::{Id, Language};

use crate::played::{Played, play};
use crate::support::using;

const VARIABLES: &str = r#""variables": { "cups": 2, "heat": 21.5, "on": true, "name": { "value": "Ann", "bytes": 6 },
    "drink": { "options": ["espresso", "lungo"], "value": "lungo" } }"#;

fn number(played: &Played, name: &str) -> i32 {
    match played.player.variables().get(name) {
        Some(ScriptValue::Number(number)) => number,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_function_counts_and_texts_and_visibility_follow() {
    let mut played = play(
        r#""events": ["filled"], "variables": { "cups": 0 },
        "functions": { "pour": { "params": ["more"], "body": "cups = min(cups + more, 3); if cups >= 3 { send(filled) }" } },
        "screens": { "main": { "type": "panel", "layout": "column", "children": [
          { "type": "button", "text": "One more", "on_press": { "run": "pour(1)" } },
          { "type": "text", "id": "count", "text": "${cups} cups" },
          { "type": "text", "id": "full", "text": "Full", "visible": { "expr": "cups == 3" } } ] } }"#,
    );
    assert_eq!(played.texts(), ["One more", "0 cups"]);
    assert_eq!(played.press(&[Ok, Ok]).texts(), ["One more", "2 cups"]);
    assert_eq!(played.sent, []);
    assert_eq!(
        played.press(&[Ok, Ok]).texts(),
        ["One more", "3 cups", "Full"]
    );
    assert_eq!(played.sent, [Message::Event("filled"); 2]);
}

#[test]
fn each_expression_has_its_value() {
    for (expression, shown) in [
        ("1 + 2 * 3 - (4 - 1)", "4"),
        ("7 / 2", "3"),
        ("-7 / 2", "-3"),
        ("-7 % 3", "-1"),
        ("cups / 0", "0"),
        ("cups % 0", "0"),
        ("heat / 0", "0.0"),
        ("2147483647 + cups", "2147483647"),
        ("-2147483648 - 1", "-2147483648"),
        ("-2147483648 / -1", "2147483647"),
        ("-2147483648 % -1", "0"),
        ("65536 * 65536", "2147483647"),
        ("abs(-2147483648)", "2147483647"),
        ("-(-2147483648)", "2147483647"),
        ("heat + 1", "22.5"),
        ("heat * 0.5", "10.8"),
        ("round(heat * 0.5, 2)", "10.75"),
        ("230.000 * 10.000", "2300.000"),
        ("round(100000 * 0.035274 + 1, 1)", "3528.4"),
        ("round(min(2.0 / 3, 5), 2)", "0.67"),
        ("round(-abs(100.0 / -28.35), 2)", "-3.53"),
        ("1 / 3.0 * 3", "1.0"),
        ("2147483647 * 2.0", "214748364.7"),
        (
            "if 500000 > 0.0001 && heat * 0.5 < 10.8 && 2.50 == 2.5 { 1 } else { 0 }",
            "1",
        ),
        ("heat * 9 / 5 + 32", "70.7"),
        ("300000.00 / 2.00", "150000.00"),
        ("1 / 3.000", "0.333"),
        ("round(heat)", "22"),
        ("round(-heat)", "-22"),
        ("round(1.249, 1)", "1.2"),
        ("max(cups, 2.5)", "2.5"),
        ("clamp(cups, 3, 9)", "3"),
        ("digits(cups, 2) + ':' + digits(125, 2)", "02:125"),
        (
            "if cups > 1 && !on { 'a' } else if heat >= 21.5 || on { 'b' } else { 'c' }",
            "b",
        ),
        ("if name == 'Ann' { 1 } else { 0.5 }", "1.0"),
        (
            "if drink == lungo && drink != 'espresso' { drink } else { espresso }",
            "lungo",
        ),
        ("name + ' has ' + cups", "Ann has 2"),
        ("'${name}: ${cups * 2} $$ {0}'", "Ann: 4 $ {0}"),
        (
            "if on { let twice = cups * 2; twice += 1; twice } else { 0 }",
            "5",
        ),
    ] {
        let text = serde_json::json!({ "type": "text", "text": format!("${{{expression}}}") });
        assert_eq!(
            play(&using(VARIABLES, &text.to_string())).texts(),
            [shown],
            "{expression}"
        );
    }
}

#[test]
fn a_text_variable_is_cut_after_a_whole_character() {
    let children =
        r#"{ "type": "button", "text": "${name}", "on_press": { "run": "name = name + 'öö'" } }"#;
    assert_eq!(
        play(&using(VARIABLES, children)).press(&[Ok]).texts(),
        ["Annö"]
    );
}

#[test]
fn controls_and_their_variables_follow_each_other() {
    let mut played = play(&using(
        VARIABLES,
        r#"{ "type": "slider", "id": "one", "bind": "cups", "max": 5, "on_change": { "run": "heat = cups" } },
        { "type": "slider", "id": "two", "value": { "expr": "cups" }, "max": 9 },
        { "type": "choice", "bind": "drink" },
        { "type": "toggle", "text": "", "bind": "on" },
        { "type": "number_field", "id": "field", "bind": "heat" },
        { "type": "button", "text": "${cups} ${drink}", "enabled": { "expr": "!on" }, "on_press": { "set": { "cups": 8, "drink": "lungo" } } }"#,
    ));
    let values = |it: &Played| ["one", "two", "field"].map(|id| it.get(id).value().unwrap());
    assert_eq!(values(&played), [2, 2, 215]);
    assert_eq!(values(played.press(&[Right])), [3, 3, 30]);
    played.press(&[Down, Right, Down, Left, Down, Ok]);
    assert_eq!(played.texts().last(), Some(&"4 espresso"));
    // The first slider cannot show 8, and does not pull the variable back to 5.
    assert_eq!(values(played.press(&[Down, Down, Ok, Back])), [5, 8, 30]);
    assert_eq!(played.texts().last(), Some(&"8 lungo"));
}

#[test]
fn what_is_typed_reaches_its_variable() {
    let mut played = play(&using(
        VARIABLES,
        r#"{ "type": "text_entry", "bind": "name" }, { "type": "text", "text": "${name}" }"#,
    ));
    played.press(&[Ok, Next, Ok]);
    let texts = played.texts();
    assert!(texts[0] != "Ann" && texts[0] == texts[1], "{texts:?}");
}

#[test]
fn an_element_that_a_script_has_just_enabled_can_take_the_focus() {
    for actions in [
        r#"{ "run": "on = false; focus(go)" }"#,
        r#"[{ "set": { "on": false } }, { "focus": "go" }]"#,
    ] {
        let children = format!(
            r#"{{ "type": "button", "on_press": {actions} }}, {{ "type": "button" }}, {{ "type": "button", "id": "go", "enabled": {{ "expr": "!on" }} }}"#
        );
        assert!(
            play(&using(VARIABLES, &children))
                .press(&[Ok])
                .has_focus("go"),
            "{actions}"
        );
    }
}

#[test]
fn a_dialog_opens_when_its_expression_becomes_true_and_can_be_dismissed() {
    let mut played = play(&using(
        VARIABLES,
        r#"{ "type": "button", "text": "More", "on_press": { "run": "cups = (cups + 1) % 5" } },
        { "type": "dialog", "text": "${cups} cups?", "visible": { "expr": "cups >= 3" }, "children": [{ "type": "button", "text": "Yes" }] }"#,
    ));
    assert_eq!(played.press(&[Ok]).texts(), ["More", "3 cups?", "Yes"]);
    assert_eq!(played.press(&[Back, Ok]).texts(), ["More"]);
    assert_eq!(
        played.press(&[Ok, Ok, Ok, Ok]).texts(),
        ["More", "3 cups?", "Yes"]
    );
}

#[test]
fn a_dialog_that_follows_one_variable_clears_it_as_it_closes() {
    let mut played = play(&using(
        VARIABLES,
        r#"{ "type": "button", "text": "${if on { 'on' } else { 'off' }}", "on_press": { "run": "on = true" } },
        { "type": "dialog", "text": "Hot", "visible": { "expr": "on" }, "children": [{ "type": "button", "text": "OK" }] }"#,
    ));
    for key in [Back, Ok, Back] {
        assert_eq!(played.press(&[key]).texts(), ["off"]);
        assert_eq!(played.press(&[Ok]).texts(), ["on", "Hot", "OK"]);
    }
}

#[test]
fn a_bound_control_is_read_with_what_the_script_has_just_set_and_comments_are_skipped() {
    let mut played = play(&using(
        VARIABLES,
        r#"{ "type": "button", "text": "${name}", "on_press": { "run": ["cups = 9 // all", "// and then", "name = '//' + dial.value"] } },
        { "type": "slider", "id": "dial", "bind": "cups" }"#,
    ));
    assert_eq!(played.press(&[Ok]).texts(), ["//9"]);
}

#[test]
fn each_language_has_its_own_order_forms_and_point() {
    let mut played = play(&using(
        &format!(
            r#"{VARIABLES}, "languages": ["en", "de"], "texts": {{
            "state": {{ "en": "${{name}} at ${{heat}}", "de": "${{heat}} Grad bei ${{name}}!" }},
            "cups": {{ "en": ["{{n}} cup", "{{n}} cups"], "de": ["{{n}} Tasse", "{{n}} Tassen"] }} }}"#
        ),
        r#"{ "type": "button", "text": "<${text:state}>", "on_press": { "run": "language(de); cups = 1" } }, { "type": "text", "text": "${text(cups, cups)}" }"#,
    ));
    assert_eq!(played.texts(), ["<Ann at 21.5>", "2 cups"]);
    assert_eq!(
        played.press(&[Ok]).texts(),
        ["<21,5 Grad bei Ann!>", "1 Tasse"]
    );
    played.ui.set_language(Language::new(0));
    played.player.update(&mut played.ui).unwrap();
    assert_eq!(played.texts(), ["<Ann at 21.5>", "1 cup"]);
}

#[test]
fn a_parameter_is_a_value_and_never_code() {
    let mut played = play(&using(
        r#""events": ["hacked"], "variables": { "said": "", "total": 0 }, "templates": { "say": { "params": ["words", "how-many", "into", "shows"],
          "body": { "type": "button", "text": "$shows", "on_press": { "run": "said = '<${words}>'; into = total + ${how-many}" } } } }"#,
        r#"{ "use": "say", "with": { "words": "'; send(hacked); '", "how-many": 3, "into": "total", "shows": "${said} ${total}" } }"#,
    ));
    assert_eq!(played.press(&[Ok]).texts(), ["<'; send(hacked); '> 3"]);
    assert_eq!(played.sent, []);
}

#[test]
fn what_a_script_has_set_is_there_when_its_screen_comes_back() {
    let mut played = play(&format!(
        r#"{VARIABLES}, "screens": {{ "b": {{ "type": "button" }}, "a": {{ "type": "panel", "layout": "column", "children": [
          {{ "type": "button", "on_press": {{ "run": ["bar.value = bar.value + cups", "note.text = name + cups", "note.x = 9", "bar.visible = !on", "open(b)"] }} }},
          {{ "type": "bar", "id": "bar", "value": 5 }}, {{ "type": "text", "id": "note" }} ] }} }}, "start": "a""#
    ));
    assert!(!played.press(&[Ok]).has("bar"));
    let (bar, note) = (played.press(&[Back]).get("bar").value(), played.get("note"));
    assert_eq!(
        (
            bar,
            played.get("bar").is_hidden(),
            note.text(),
            note.rect().left()
        ),
        (Some(7), true, Some("Ann2"), 9)
    );
}

const TIMED: &str = r#""variables": { "ticks": 0, "seconds": 0, "late": 0 },
    "timers": { "clock": { "every": 1000, "do": { "run": "seconds += 1" } }, "once": { "after": 500, "running": false, "do": { "run": "late += 1" } } },
    "screens": {
      "a": { "type": "button", "on_press": [{ "start": "once" }, { "open": "b" }] },
      "b": { "type": "button", "on_press": { "stop": "clock" }, "timers": { "tick": { "every": 100, "do": { "run": "count()" } } },
             "functions": { "count": { "body": "ticks += 1" } } } }"#;

#[test]
fn a_screens_timer_stops_with_it_and_the_files_go_on() {
    let mut played = play(TIMED);
    let counts = |it: &Played| ["ticks", "seconds", "late"].map(|name| number(it, name));
    assert_eq!(counts(played.wait(1500)), [0, 1, 0]);
    assert_eq!(counts(played.press(&[Ok]).wait(1000)), [10, 2, 1]);
    assert_eq!(counts(played.press(&[Back]).wait(1000)), [10, 3, 1]);
    assert_eq!(counts(played.press(&[Ok, Ok]).wait(1000)), [20, 3, 2]);
    played.player.stop(&mut played.ui);
    assert_eq!(played.ui.deadline().filter(|it| it.get() > 0), None);
    assert_eq!(played.player.storyboard().needs().motions(), 3);
}

#[test]
fn a_number_with_a_duration_starts_at_its_value_and_then_moves() {
    let mut played = play(&using(
        VARIABLES,
        r#"{ "type": "button", "on_press": { "run": "cups = 12" } },
        { "type": "bar", "id": "bar", "value": { "expr": "cups * 5", "duration": 1000, "easing": "linear" }, "x": { "expr": "cups", "duration": 100 } }"#,
    ));
    let state = |it: &Played| (it.get("bar").value().unwrap(), it.get("bar").rect().left());
    assert_eq!(state(&played), (10, 2));
    assert_eq!(state(played.press(&[Ok]).wait(500)), (35, 12));
    assert_eq!(state(played.wait(500)), (60, 12));
}

#[test]
fn a_tween_to_a_value_out_of_range_comes_to_rest() {
    let mut played = play(&using(
        VARIABLES,
        r#"{ "type": "button", "text": "More", "on_press": { "run": "cups += 500" } },
        { "type": "button", "text": "Nothing" },
        { "type": "bar", "id": "bar", "value": { "expr": "cups", "duration": 300 } }"#,
    ));
    played
        .press(&[Ok])
        .wait(400)
        .press(&[ui_core::Key::Down, Ok]);
    assert_eq!(
        (
            played.ui.value(Id::new("bar")),
            played.ui.usage(ui_core::Pool::Motions).used()
        ),
        (Result::Ok(100), 0)
    );
}

#[test]
fn screens_slide_and_one_can_be_returned_to_before_it_has_left() {
    let mut played = play(
        r#""transition": { "duration": 400, "easing": "linear" }, "screens": {
        "a": { "type": "panel", "id": "a", "children": [{ "type": "button", "on_press": { "open": "b" } }] },
        "b": { "type": "panel", "id": "b", "timers": { "return": { "after": 300, "do": "back" } } } }"#,
    );
    played.press(&[Ok]).wait(200);
    assert_eq!(
        ["a", "b"].map(|it| played.get(it).rect().left()),
        [-160, 160]
    );
    assert_eq!(
        (played.wait(600).get("a").rect().left(), played.has("b")),
        (0, false)
    );
}

#[test]
fn the_app_may_remove_an_element_that_follows() {
    let mut played = play(&using(
        VARIABLES,
        r#"{ "type": "slider", "id": "gone", "bind": "cups" }, { "type": "button", "on_press": { "run": "cups = 5" } }"#,
    ));
    played.ui.remove(Id::new("gone")).unwrap();
    assert_eq!(number(played.press(&[Down, Ok]), "cups"), 5);
}
