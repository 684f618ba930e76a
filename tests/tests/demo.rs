//! The thermostat, driven by its keys on every simulated panel.

#[path = "demo/fit.rs"]
mod fit;

use ui_core::{App, Id, Key, Millis};
use ui_demo::{DemoUi, Look, TOUR, Thermostat};
use ui_sim::{Harness, Panel};

type Demo = Harness<Thermostat>;

const TFT: Panel = Panel::ST7789_320X240;
const OLED: Panel = Panel::SSD1306_128X64;

/// From power-on to each screen, on any panel.
const HOME: &str = "";
const MENU: &str = "down down ok";
const DIALOG: &str = "down down ok up up ok";

fn after(panel: Panel, keys: &str) -> Demo {
    let app = Thermostat::new(Look::for_screen(panel.size(), panel.is_mono()));
    let mut demo = Harness::new(panel, DemoUi::new(), app).unwrap();
    demo.play(keys).unwrap();
    demo
}

fn text<'a>(demo: &'a Demo, name: &'static str) -> &'a str {
    demo.text(Id::new(name)).expect(name)
}

fn focus(demo: &Demo) -> &'static str {
    demo.focus().and_then(Id::name).expect("a named focus")
}

fn exists(demo: &Demo, name: &'static str) -> bool {
    demo.ui().find(Id::new(name)).is_ok()
}

#[test]
fn screens_match_their_snapshots() {
    let light = "down down ok ok up up up ok back";
    for (panel, screen, keys) in [
        (TFT, "home", HOME),
        (TFT, "menu", MENU),
        (TFT, "dialog", DIALOG),
        (TFT, "light", light),
        (OLED, "home", HOME),
        (OLED, "menu", MENU),
        (OLED, "dialog", DIALOG),
        (Panel::ST7735_160X128, "home", HOME),
        (Panel::SSD1306_128X32, "home", HOME),
        (Panel::SSD1306_128X32, "dialog", DIALOG),
        (Panel::SSD1306_96X16, "home", HOME),
        (Panel::SSD1306_96X16, "dialog", DIALOG),
    ] {
        after(panel, keys).assert_snapshot(format!("snapshots/demo-{panel}-{screen}.png"));
    }
}

#[test]
fn the_target_steps_leaps_and_stops_at_its_limits() {
    let mut demo = after(OLED, HOME);
    for (keys, target) in [
        ("ok", "22.0°"),
        ("right right left", "22.5°"),
        ("hold:ok", "24.5°"),
        ("down ok", "24.0°"),
        (&"hold:ok ".repeat(8), "10.0°"),
        (&"right ".repeat(45), "30.0°"),
    ] {
        demo.play(keys).unwrap();
        assert_eq!(text(&demo, "target"), target, "after {keys}");
    }
}

#[test]
fn fahrenheit_steps_by_whole_degrees() {
    let mut demo = after(OLED, "down down ok down down ok back");
    assert_eq!(
        [text(&demo, "room"), text(&demo, "target")],
        ["68.7°", "71.0°"]
    );
    demo.play("right").unwrap();
    assert_eq!(text(&demo, "target"), "72.0°");
    demo.play("ok down down ok back").unwrap();
    assert_eq!(
        [text(&demo, "room"), text(&demo, "target")],
        ["20.4°", "22.0°"]
    );
}

#[test]
fn the_status_follows_mode_target_and_fan() {
    let mut demo = after(OLED, "up");
    for (keys, status) in [
        ("", "Heating"),
        ("ok ok back", "Idle"),
        ("ok down ok back", "Fan on"),
        ("left left left", "Cooling"),
        ("ok ok back", "Off"),
    ] {
        demo.play(keys).unwrap();
        assert_eq!(text(&demo, "status"), status);
    }
}

#[test]
fn the_fan_is_passed_over_while_the_mode_is_off() {
    let mut demo = after(OLED, "down down ok ok ok down");
    assert_eq!(focus(&demo), "units");
    demo.play("up ok down").unwrap();
    assert_eq!(focus(&demo), "fan");
}

#[test]
fn back_removes_a_screen_and_restores_the_focus() {
    for &panel in Panel::ALL {
        let mut demo = after(panel, DIALOG);
        assert_eq!(focus(&demo), "cancel");
        assert!(!exists(&demo, "room"));
        demo.press(Key::Back).unwrap();
        assert_eq!(focus(&demo), "reset");
        assert!(!exists(&demo, "dialog"));
        assert_eq!(demo.picture(), after(panel, "down down ok up up").picture());
        demo.press(Key::Back).unwrap();
        assert_eq!(focus(&demo), "menu");
        assert!(!exists(&demo, "mode"));
        assert_eq!(demo.picture(), after(panel, "down down").picture());
    }
}

/// Turns an encoder to each control in turn, and presses it.
fn choose(demo: &mut Demo, names: &[&str]) {
    for &name in names {
        for _ in 0..demo.ui().elements().count() {
            if focus(demo) != name {
                demo.press(Key::Next).unwrap();
            }
        }
        assert_eq!(focus(demo), name);
        demo.press(Key::Ok).unwrap();
    }
}

#[test]
fn an_encoder_alone_can_cancel_and_confirm_a_reset() {
    for &panel in Panel::ALL {
        let mut demo = after(panel, HOME);
        choose(&mut demo, &["minus", "menu", "mode", "reset", "cancel"]);
        assert_eq!(text(&demo, "mode-value"), "Cool");
        choose(&mut demo, &["reset", "confirm", "done"]);
        assert_eq!(demo.picture(), after(panel, "down down").picture());
    }
}

#[test]
fn nothing_happens_between_deadlines() {
    let mut demo = after(TFT, "wait:20000 ok");
    assert_eq!(demo.deadline(), Some(Millis::new(40_000)));
    demo.wait(Millis::new(39_999)).unwrap();
    assert_eq!(demo.traffic().bytes(), 0);
    demo.wait(Millis::new(1)).unwrap();
    assert_eq!(
        [text(&demo, "clock"), text(&demo, "room")],
        ["07:31", "20.5°"]
    );
    assert_eq!(demo.deadline(), Some(Millis::new(60_000)));
}

#[test]
fn a_long_sleep_ends_at_the_target_and_past_midnight() {
    let mut demo = after(OLED, HOME);
    let seventeen_hours = Millis::new(17 * 3_600_000);
    demo.edit(|app, ui| app.update(ui, seventeen_hours))
        .unwrap();
    let shown = ["clock", "room", "status"].map(|name| text(&demo, name));
    assert_eq!(shown, ["00:30", "21.5°", "Idle"]);
}

#[test]
fn keys_within_a_screen_send_a_small_part_of_it() {
    for (screen, key, on_tft, on_oled) in [
        (HOME, "right", 2_000, 60),
        (HOME, "down", 16_000, 200),
        (HOME, "back", 0, 0),
        (MENU, "ok", 2_000, 80),
        (MENU, "down", 13_000, 320),
    ] {
        for (panel, most) in [(TFT, on_tft), (OLED, on_oled)] {
            let mut demo = after(panel, screen);
            demo.play(key).unwrap();
            let bytes = demo.traffic().bytes();
            assert!(bytes <= most, "{panel}: {key} sent {bytes} bytes");
        }
    }
}

#[test]
fn the_tour_shows_every_screen_with_six_buttons() {
    let keys: Vec<_> = TOUR.split_whitespace().collect();
    assert!((15..=30).contains(&keys.len()));
    let allowed = ["up", "down", "left", "right", "ok", "back", "hold:ok"];
    assert!(
        keys.iter()
            .all(|key| allowed.contains(key) || key.starts_with("wait:"))
    );

    for &panel in Panel::ALL {
        let (mut demo, mut unseen) = (after(panel, HOME), vec!["room", "mode", "dialog"]);
        for key in &keys {
            demo.play(key).unwrap();
            unseen.retain(|name| !exists(&demo, name));
        }
        assert!(unseen.is_empty(), "{panel} never showed {unseen:?}");
        assert!(demo.elapsed().as_millis() + 300 * (keys.len() as u128) < 25_000);
    }
}
