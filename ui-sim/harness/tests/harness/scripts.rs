//! Reading key scripts.

use ui_core::{Event, Key};
use ui_harness::{Script, Step};

use crate::probe::{self, FIRST, SECOND};

fn words(text: &str) -> Vec<String> {
    let script: Script = text.parse().unwrap();
    script.steps().iter().map(Step::to_string).collect()
}

#[test]
fn each_name_is_its_key() {
    let mut probe = probe::idle();
    probe
        .play("ok down up next prev left right back cycle")
        .unwrap();
    let events: Vec<_> = probe.app().events.iter().map(|&(_, event)| event).collect();
    let expected = [
        Event::Pressed(FIRST),
        Event::Focused(SECOND),
        Event::Focused(FIRST),
        Event::Focused(SECOND),
        Event::Focused(FIRST),
        Event::Unhandled(Key::Left),
        Event::Unhandled(Key::Right),
        Event::Back,
        Event::Focused(SECOND),
    ];
    assert_eq!(events, expected);
}

#[test]
fn any_whitespace_separates_keys() {
    let keys = words("  up\tdown\r\nok\u{a0}back\u{c}\n wait:05 ");
    assert_eq!(keys, ["up", "down", "ok", "back", "wait:05"]);
    assert!(words(" \r\n").is_empty());
}

#[test]
fn quotes_and_comments_work_as_in_a_shell() {
    let keys = words("'up' hold:\"ok\" # and then\r\nback");
    assert_eq!(keys, ["up", "hold:ok", "back"]);
}

#[test]
fn an_error_names_the_key_and_the_cause() {
    for (key, shown, cause) in [
        ("dwon", "dwon", "no such key; the keys are up, down"),
        ("ok:1", "ok:1", "no such key"),
        ("''", "", "no such key"),
        ("hold:", "hold:", "takes one of up, down"),
        ("hold:wait:5", "hold:wait:5", "takes one of"),
        ("wait", "wait", "whole number"),
        ("wait:-1", "wait:-1", "whole number"),
        ("wait:1.5", "wait:1.5", "whole number"),
        ("wait:4294967296", "wait:4294967296", "to 4294967295"),
        ("tap", "tap", "takes a point X,Y"),
        ("tap:1", "tap:1", "takes a point X,Y"),
        ("tap:1,2,", "tap:1,2,", "takes a point X,Y"),
        ("tap:1.5,2", "tap:1.5,2", "whole pixels"),
        ("hold:1,y", "hold:1,y", "or a point X,Y"),
        ("drag:1,2,3", "drag:1,2,3", "takes two points"),
        ("undo:2", "undo:2", "no such key"),
        ("set:'a b'", "set:a b", "takes PROPERTY=VALUE"),
        ("set:=1", "set:=1", "takes PROPERTY=VALUE"),
    ] {
        let error = format!("up {key} down").parse::<Script>().unwrap_err();
        let message = error.to_string();
        assert!(
            message.starts_with(&format!("key 2, `{shown}`: ")),
            "{message}"
        );
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_open_quote_is_an_error() {
    let message = "up 'down ok".parse::<Script>().unwrap_err().to_string();
    assert!(message.starts_with("key 2: a quote"), "{message}");
}

#[test]
fn nothing_of_a_bad_script_is_played() {
    let mut probe = probe::idle();
    assert_eq!(probe.play("down dwon").unwrap_err().app_error(), None);
    assert_eq!(probe.app().events, []);
}
