//! A screen file as an app, and another version of it in the same harness.

use ui_build::{Host, ScreenFile};
use ui_core::Id;
use ui_core::model::{Model, StoreBuf};
use ui_harness::{Harness, LiveScreens, Panel};

const FILE: &str = r#"{ "version": 1, "events": ["opened"], "languages": ["en", "de"],
  "texts": { "yes": { "en": "Yes", "de": "Ja" } },
  "screens": {
    "home": { "type": "panel", "layout": "column", "children": [ /* home */
      { "type": "button", "id": "german", "text": "Deutsch", "on_press": [{ "language": "de" }] },
      { "type": "button", "id": "more", "text": "More", "on_press": [{ "open": "more" }] } ] },
    "more": { "type": "panel", "layout": "column", "on_open": [{ "send": "opened" }], "children": [ /* more */
      { "type": "button", "text": "Ask", "on_press": [{ "show": "ask" }] },
      { "type": "button", "text": "Tabs", "on_press": [{ "open": "tabs" }] },
      { "type": "dialog", "id": "ask", "text": "Sure?", "children": [
        { "type": "button", "id": "no", "text": "No" },
        { "type": "button", "id": "yes", "text": "${text:yes}" } ] } ] },
    "tabs": { "type": "panel", "layout": "column", "children": [
      { "type": "tabs", "options": ["A", "B"] },
      { "type": "button", "id": "a", "text": "A" }, { "type": "button", "id": "b", "text": "B" } ] }
} }"#;

fn read(text: &str) -> ScreenFile {
    ScreenFile::from_text("a.json", text, &Host::new()).unwrap()
}

fn played(text: &str, keys: &str) -> Harness<LiveScreens> {
    let mut device = Harness::live(Panel::ST7735_160X128, LiveScreens::new(read(text))).unwrap();
    device.play(keys).unwrap();
    device
}

fn one_element(keys: &str) -> String {
    format!(r#"{{ "version": 1, "screens": {{ "a": {{ {keys} }} }} }}"#)
}

#[test]
fn a_reload_looks_as_if_the_new_file_had_been_played() {
    let title = r#"{ "type": "text", "text": "New" },"#;
    let edited = FILE
        .replace("/* home */", title)
        .replace("/* more */", title);
    for keys in [
        "down",
        "down ok down",
        "ok down ok ok right",
        "down ok down ok right down",
    ] {
        let (mut reloaded, mut fresh) = (played(FILE, keys), played(&edited, keys));
        reloaded.reload(read(&edited)).unwrap();
        for _ in 0..3 {
            assert!(reloaded.picture() == fresh.picture(), "{keys}");
            assert_eq!(reloaded.app().events(), fresh.app().events(), "{keys}");
            assert!(reloaded.app().history().eq(fresh.app().history()), "{keys}");
            reloaded.play("back").and(fresh.play("back")).unwrap();
        }
    }
}

#[test]
fn the_focus_is_found_by_name_or_by_text_in_a_file_that_outgrows_its_ui() {
    let many = r#"{ "type": "button", "text": "One more" },"#.repeat(200);
    let grown = FILE
        .replace("/* home */", &many)
        .replace("/* more */", &many);
    let mut device = played(FILE, "down ok down");
    device.reload(read(&grown)).unwrap();
    assert_eq!(device.text(device.ui().focused().unwrap()), Some("Tabs"));
    device.play("back").unwrap();
    assert_eq!(device.focus(), Some(Id::new("more")));
}

#[test]
fn a_screen_that_has_gone_leaves_the_one_before() {
    let mut device = played(FILE, "down ok down ok");
    let renamed = FILE.replace(r#""tabs": {"#, r#""pages": {"#);
    device
        .reload(read(
            &renamed.replace(r#""open": "tabs""#, r#""open": "pages""#),
        ))
        .unwrap();
    assert_eq!(device.app().screen(), "more");
    device.open("pages").unwrap();
    assert!(device.app().history().eq(["home", "more"]));
    assert!(
        device
            .open("tabs")
            .unwrap_err()
            .to_string()
            .contains("no screen \"tabs\"")
    );
}

#[test]
fn what_the_old_file_set_up_does_not_outlast_it() {
    let plain = one_element(r#""type": "button", "id": "b", "x": 20, "text": "Go""#);
    let styled = plain.replace("1,", r#"1, "size": [80, 64], "theme": "light","#);
    let mut device = played(&styled.replace("\"x\"", "\"visible\": false, \"x\""), "");
    device.reload(read(&plain)).unwrap();
    assert!(device.picture() == played(&plain, "").picture());
}

#[derive(Clone, Model)]
struct Settings {
    #[model(range = 0..=11, default = 5)]
    volume: u8,
}

#[test]
fn the_store_is_bound_and_set_and_events_are_handed_on() {
    let text = r#"{ "version": 1, "model": "crate::Settings", "events": ["muted"], "screens": {
      "a": { "type": "panel", "layout": "column", "children": [
        { "type": "slider", "bind": "volume" },
        { "type": "text", "id": "shown", "bind": "volume" },
        { "type": "button", "id": "mute", "on_press": [{ "set": { "volume": 0 } }, { "send": "muted" }] }
    ] } } }"#;
    let (shown, mute) = (Id::new("shown"), Id::new("mute"));
    let file = ScreenFile::from_text("a.json", text, &Host::new().model::<Settings>()).unwrap();
    let screens = LiveScreens::new(file.clone()).with_store(StoreBuf::<Settings>::new());
    let screens = screens.on_event(move |name, ui| ui.set_text(mute, name));
    let mut device = Harness::live(Panel::SSD1306_128X64, screens).unwrap();
    device.play("right").unwrap();
    device.reload(file).unwrap();
    assert_eq!(device.text(shown), Some("6"));
    device.play("down ok").unwrap();
    assert_eq!(
        (device.text(shown), device.text(mute)),
        (Some("0"), Some("muted"))
    );
    device.play("undo").unwrap();
    assert_eq!(device.text(shown), Some("6"));
}

#[test]
fn a_menu_without_its_model_has_its_own_rows_and_can_be_left() {
    let text = r#"{ "version": 1, "model": "crate::Settings", "events": ["about"], "screens": {
      "home": { "type": "button", "on_press": [{ "open": "menu" }] },
      "menu": { "type": "menu", "children": [{ "type": "text", "on_press": [{ "send": "about" }] }] }
    } }"#;
    let device = played(text, "ok ok back");
    assert_eq!(
        (device.app().screen(), device.app().events()),
        ("home", &["about"][..])
    );
}

#[test]
fn stand_ins_are_shown_until_the_app_has_data() {
    for widget in [
        r#""list", "count": 3"#,
        r#""chart", "min": 900, "max": 1100"#,
        r#""canvas""#,
    ] {
        let text = one_element(&format!(r#""type": {widget}, "width": 90, "height": 60"#));
        let screens = LiveScreens::new(read(&text)).with_data(());
        let empty = Harness::live(Panel::ST7735_160X128, screens).unwrap();
        assert!(played(&text, "").picture() != empty.picture(), "{widget}");
    }
}
