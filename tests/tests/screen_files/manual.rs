//! What `docs/screen-files.md` and `docs/scripts.md` say of their files.

use std::fs;

use ui_core::Id;
use ui_sim::{Harness, Host, LiveScreens, Panel, ScreenFile, ScriptValue};

use crate::{in_repo, of_manual, play};

const PANEL: Panel = Panel::ST7789_320X240;

#[test]
fn an_instance_differs_from_its_template_only_where_it_says() {
    let device = play(&of_manual("templates.json"), PANEL);
    let width = |name| device.ui().get(Id::new(name)).unwrap().rect().width();
    assert_eq!([width("oil.bar"), width("water.bar")], [320, 160]);
}

#[test]
fn the_logger_has_its_link_its_language_and_its_question() {
    let mut device = play(&of_manual("logger.json"), PANEL);
    device.play("up ok down ok right ok").unwrap();
    assert!(device.text(Id::new("erase")).unwrap().ends_with("Löschen"));
    assert_eq!(device.ui().value(Id::new("used")), Ok(0));
    assert_eq!(device.app().events(), ["erase"]);
}

#[test]
fn the_error_is_as_the_page_shows_it() {
    let text = fs::read_to_string(of_manual("templates.json")).unwrap();
    let text = text.replacen("accent", "acent", 1);
    let problems = ScreenFile::from_text("templates.json", &text, &Host::new()).unwrap_err();
    let page = fs::read_to_string(in_repo("docs/screen-files.md")).unwrap();
    assert!(page.contains(problems.to_string().trim()), "\n{problems}");
}

#[test]
fn the_steeper_counts_down_and_comes_back() {
    let host = Host::new().function("is_hot", |_| ScriptValue::Switch(true));
    let file = ScreenFile::open(of_manual("steeper.json"), &host).unwrap();
    let mut device = Harness::live(PANEL, LiveScreens::new(file)).unwrap();
    device.play("ok wait:61500").unwrap();
    assert_eq!(device.text(Id::new("clock")), Some("1:59"));
    device.play("wait:120000").unwrap();
    assert_eq!(device.app().screen(), "home");
    assert_eq!(device.app().events(), ["ready"]);
}

#[test]
fn a_long_wait_loses_no_tick_to_the_frames_of_a_tween() {
    let file = ScreenFile::open(of_manual("steeper.json"), &Host::new()).unwrap();
    let mut device = Harness::live(Panel::SSD1306_128X64, LiveScreens::new(file)).unwrap();
    device
        .set_variable("minutes", &ScriptValue::Number(2))
        .unwrap();
    device.call("begin", &[ScriptValue::Number(6000)]).unwrap();
    device.play("wait:5940000").unwrap();
    assert_eq!(device.text(Id::new("clock")), Some("1:00"));
}
