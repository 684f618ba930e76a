//! Scripts that are refused, each at its place inside its string.

use std::time::{Duration, Instant};

use crate::support::{read, refuses, using};

const DEFINITIONS: &str = r#""events": ["done"], "variables": { "cups": 2, "heat": 21.5, "on": true, "name": { "value": "", "bytes": 4 },
    "drink": { "options": ["espresso", "lungo"] } }, "functions": { "pour": { "params": ["more"], "body": "cups += more" } }"#;

fn running(script: &str) -> String {
    let others =
        r#"{ "type": "bar", "id": "bar" }, { "type": "text", "id": "count", "text": "${cups}" }"#;
    using(
        DEFINITIONS,
        &format!(r#"{{ "type": "button", "on_press": {{ "run": "{script}" }} }}, {others}"#),
    )
}

#[test]
fn each_slip_is_named_where_it_is() {
    for (script, message) in [
        (
            "cups = ▶cusp + 1",
            r#"unknown variable "cusp"; did you mean "cups"?"#,
        ),
        (
            r#"name = \"\u00e4\ud83d\ude00ü\" + cups; ▶puor(1)"#,
            r#"unknown function "puor"; did you mean "pour"?"#,
        ),
        ("▶pour", r#""pour" is a function: write pour()"#),
        ("cups+▶+", "a script has no ++: write += 1"),
        ("if cups ▶= 1 { back() }", "write == to compare"),
        ("if on ▶and on { back() }", "write && or || in a script"),
        (
            "cups = on ▶? 1 : 2",
            "a script has no ? : write if … { … } else { … }",
        ),
        ("▶pour(1, 2)", "this is written pour(more)"),
        ("▶min(1)", "this is written min(number, number)"),
        ("pour(▶on)", "expected a number, found a switch"),
        (
            "if ▶cups { back() }",
            "expected true or false, found a number",
        ),
        (
            "cups = ▶heat",
            "expected a whole number, found one with 1 decimal; write round(…)",
        ),
        (
            "▶cups == 3",
            "this value is not used: a statement assigns, branches or calls",
        ),
        ("on = ▶cups == 'a'", "this compares a number with a text"),
        (
            "drink = ▶lugno",
            r#"unknown option "lugno"; did you mean "lungo"?"#,
        ),
        (
            "name = '▶Annabel'",
            r#"this text has 7 bytes, and "name" holds 4"#,
        ),
        (
            "name = '${▶on}'",
            "a switch has no text; write if … { 'On' } else { 'Off' }",
        ),
        (
            "cups = ▶2147483648",
            "a number has at most 6 decimals, and fits 32 bits without its point",
        ),
        (
            "cups = if on {▶ 1 }",
            "an `if` that gives a value needs an `else`",
        ),
        (
            "send(▶doen)",
            r#"the event "doen" is not in "events"; did you mean "done"?"#,
        ),
        (
            "▶bra.value = 1",
            r#"unknown id on this screen: "bra"; did you mean "bar"?"#,
        ),
        (
            "▶bar.width = cups",
            r#"a script cannot work out "width" of a bar; make the key an expression of a variable"#,
        ),
        (
            "▶count.text = name",
            r#""text" of this element follows an expression: set the variables in that"#,
        ),
        ("▶model.level = 1", r#"this needs "model" at the top level"#),
        (
            "▶while on { pour(1) }",
            "a script has no loops: use a timer",
        ),
        ("cups = 1 +▶", "expected a value, but the script ends"),
        (
            "if on { cups = 1▶",
            r#"expected "}", a value or an operator, but the script ends"#,
        ),
        (
            "cups = 1 ▶2",
            r#"expected ";" or an operator in this script, found '2'"#,
        ),
        (
            "name = 'Ann▶",
            "expected the closing quote, but the script ends",
        ),
    ] {
        refuses(&running(script), &[message]);
    }
}

#[test]
fn a_list_of_lines_and_a_text_have_their_own_places() {
    let children = r#"{ "type": "button", "text": "a ${cups} b ${cups + ▶on}", "on_press": { "run": [
        "if on {", // a comment between two lines
        "  cups = ▶true",
        "}"] } }"#;
    refuses(
        &using(DEFINITIONS, children),
        &[
            "expected a number or a text, found a switch",
            "expected a number, found a switch",
        ],
    );
}

#[test]
fn a_key_cannot_follow_what_acts() {
    let message = "an expression that a key follows cannot read an element, assign, act or call the app; have a handler put the result into a variable";
    let definitions = r#""variables": { "n": 0 }, "functions": { "next": { "body": "n += 1; n" }, "ask": { "rust": true, "returns": "number" } }"#;
    for expression in ["▶next()", "1 + ▶ask()", "▶bar.value"] {
        refuses(
            &using(
                definitions,
                &format!(
                    r#"{{ "type": "bar", "id": "bar", "value": {{ "expr": "{expression}" }} }}"#
                ),
            ),
            &[message],
        );
    }
}

#[test]
fn recursion_is_refused_also_by_way_of_another_function() {
    let functions =
        r#""functions": { "a": { "body": "b()" }, "b": { "body": "if true { ▶a() }" } }"#;
    refuses(
        &using(functions, ""),
        &[r#""a" calls itself, and a script has no recursion"#],
    );
}

#[test]
fn a_screens_function_is_known_only_there() {
    refuses(
        r#""functions": { "all": { "body": "show(▶hint)" } }, "screens": {
        "a": { "type": "button", "id": "hint", "functions": { "own": { "body": "show(hint)" } }, "on_press": { "run": "own()" } },
        "b": { "type": "button", "on_press": { "run": "▶own()" } } }"#,
        &[
            r#"only a screen's own functions and timers can name its element "hint""#,
            r#"unknown function "own"; declare it in "functions", of the file or of this screen"#,
        ],
    );
}

#[test]
fn only_the_messages_of_one_way_through_a_script_count() {
    let sends = |count| "send(done); ".repeat(count);
    assert!(
        read(&running(&format!(
            "if on {{ {0} }} else {{ {0} }}",
            sends(8)
        )))
        .is_ok()
    );
    let problems = read(&running(&format!("if on {{ {} }}; {}", sends(5), sends(4)))).unwrap_err();
    assert!(
        problems.to_string().contains("more than the limit of 8"),
        "{problems}"
    );
}

#[test]
fn a_script_past_a_limit_is_refused_at_once() {
    let doubling: String = (1..30)
        .map(|it| format!(r#", "f{it}": {{ "body": "f{0}() + f{0}()" }}"#, it - 1))
        .collect();
    let chain: String = (0..3000)
        .map(|it| format!(r#""f{it:04}": {{ "body": "f{:04}()" }}, "#, it + 1))
        .collect();
    for (keys, cause) in [
        (
            running(&format!("cups = {}1", "(".repeat(16_000))),
            "limit of 64 levels",
        ),
        (
            running(&format!("cups = {}1", "')'+(".repeat(3000))),
            "limit of 64 levels",
        ),
        (
            running(&format!("on = {}on", "!".repeat(16_000))),
            "limit of 64 levels",
        ),
        (
            running(&format!("cups = {}1", "1+".repeat(8000))),
            "limit of 64 levels",
        ),
        (running(&"if ".repeat(5000)), "limit of 64 levels"),
        (
            running(&"if on {} else ".repeat(1000)),
            "limit of 64 levels",
        ),
        (running(&format!("{}?", "if on { ".repeat(60))), "found '?'"),
        (running(&"cups = 1;".repeat(2000)), "limit of 16384 bytes"),
        (
            using(
                &format!(r#""functions": {{ "f0": {{ "body": "1" }}{doubling} }}"#),
                "",
            ),
            "limit of 10000",
        ),
        (
            using(
                &format!(r#""functions": {{ {chain} "f3000": {{ "body": "1" }} }}"#),
                "",
            ),
            "limit of 64 levels",
        ),
    ] {
        let start = Instant::now();
        let problems = read(&keys).unwrap_err().to_string();
        assert!(problems.contains(cause), "{cause}: {problems:.400}");
        assert!(start.elapsed() < Duration::from_secs(5), "{cause}");
    }
}
