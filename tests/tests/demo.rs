//! The thermostat, on every simulated panel.

#[path = "demo/about.rs"]
mod about;
#[path = "demo/fit.rs"]
mod fit;
#[path = "demo/hands.rs"]
mod hands;
#[path = "demo/settings.rs"]
mod settings;
#[path = "demo/turned.rs"]
mod turned;
#[path = "demo/walk.rs"]
mod walk;

use ui_core::model::{Property, Value};
use ui_core::{App, Id, Info, Millis, Viewer};
use ui_demo::{DemoUi, Look, TOUR, Thermostat};
use ui_sim::{Action, Harness, Panel, Script};

type Demo = Harness<Viewer<Thermostat>>;

const TFT: Panel = Panel::ST7789_320X240;
const OLED: Panel = Panel::SSD1306_128X64;

// From power-on to each screen.
const HOME: &str = "";
const MODES: &str = "up ok";
const CHART: &str = "down ok";
const LOG: &str = "down ok right down down";
const SETTINGS: &str = "down down ok";
const DIALOG: &str = "down down ok prev prev prev prev ok";
const WIFI: &str = "down down ok down down down ok";
const LOCKED: &str = "down down ok down down down down ok back";
const NIGHT: &str = "down down ok down down down down down ok down ok";
const DISPLAY: &str = "down down ok down down down down down down ok";
const SENSOR: &str = "down down ok prev prev prev prev prev ok";
const ABOUT: &str = "down down ok prev prev ok";

const ROWS: &str = "settings.menu.rows";

fn after(panel: Panel, keys: &str) -> Demo {
    let app = Thermostat::new(Look::for_screen(panel.size(), panel.is_mono()));
    let mut demo = Harness::new(panel, DemoUi::new(), app).unwrap();
    hurry(&mut demo, keys);
    demo
}

/// Plays a script, but ends each transition and scroll in one frame.
fn hurry(demo: &mut Demo, keys: &str) {
    for step in keys.parse::<Script>().unwrap().steps() {
        match *step.action() {
            Action::Press(key) => demo.key_down(key).and_then(|()| demo.key_up(key)),
            _ => demo.play_step(step),
        }
        .unwrap();
        if demo.ui().is_animating() {
            let skip = demo.edit(|_, ui| {
                ui.update(Millis::new(500));
                Ok(())
            });
            skip.unwrap();
        }
    }
}

fn element<'a>(demo: &'a Demo, name: &'static str) -> Info<'a> {
    demo.ui().get(Id::new(name)).expect(name)
}

fn text<'a>(demo: &'a Demo, name: &'static str) -> &'a str {
    element(demo, name).text().expect(name)
}

fn value(demo: &Demo, name: &'static str) -> i32 {
    element(demo, name).value().expect(name)
}

fn focus(demo: &Demo) -> String {
    let path = demo.focus().and_then(Id::path);
    path.map(|it| it.to_string()).unwrap_or_default()
}

fn property(demo: &mut Demo, path: &'static str) -> Property {
    let root = demo.edit(|app, _| Ok(app.settings().unwrap().root()));
    root.unwrap().find(Id::new(path)).expect(path)
}

/// A committed setting, with a number for a switch and for a choice.
fn setting(demo: &mut Demo, path: &'static str) -> i32 {
    let property = property(demo, path);
    let number = demo.edit(|app, _| {
        Ok(match app.settings().unwrap().value(property)? {
            Value::Number(number) => number,
            Value::Switch(is_on) => is_on.into(),
            Value::Choice(index) => index as i32,
            other => panic!("{path} is {other:?}"),
        })
    });
    number.unwrap()
}

/// Changes a setting as whoever runs the app may.
fn set(demo: &mut Demo, path: &'static str, value: Value<'_>) {
    let property = property(demo, path);
    let change = demo.edit(|app, _| {
        let store = app.settings().unwrap();
        store.set(property, value).map(|()| store.commit())
    });
    change.unwrap();
}

fn is_shown(demo: &Demo, name: &'static str) -> bool {
    (demo.ui().get(Id::new(name))).is_ok_and(Info::is_visible)
}

#[test]
fn screens_match_their_snapshots() {
    let screens = [
        ("home", HOME),
        ("settings", SETTINGS),
        ("dialog", DIALOG),
        ("about", ABOUT),
        ("filter", &format!("{ABOUT} down ok")),
        ("toast", &format!("{DIALOG} right ok")),
        ("chart", CHART),
        ("log", LOG),
        ("modes", MODES),
        (
            "light",
            &format!("{DISPLAY} ok right right ok down ok back"),
        ),
        ("typing", &format!("{SENSOR} ok right ok")),
        ("profile", &format!("{NIGHT} ok")),
        ("slider", &format!("{SETTINGS} down down ok")),
        ("joining", &format!("{WIFI} wait:300")),
        ("locked", LOCKED),
    ];
    for (panel, count) in [
        (TFT, screens.len()),
        (OLED, screens.len()),
        (Panel::ST7789_240X135, 1),
        (Panel::ST7735_160X128, 2),
        (Panel::SSD1306_128X32, 5),
        (Panel::SSD1306_96X16, 6),
    ] {
        for (screen, keys) in &screens[..count] {
            after(panel, keys).assert_snapshot(format!("snapshots/demo-{panel}-{screen}.png"));
        }
    }
}

#[test]
fn the_target_steps_by_halves_and_stops_at_its_limits() {
    let mut demo = after(OLED, HOME);
    for (keys, target) in [
        ("right", 220),
        ("right right left", 225),
        (&"hold:left ".repeat(6), 100),
        (&format!("ok {}", "up ".repeat(45)), 300),
    ] {
        demo.play(keys).unwrap();
        assert_eq!(value(&demo, "home.target"), target, "after {keys}");
    }
}

#[test]
fn back_removes_a_screen_and_restores_the_focus() {
    for &panel in Panel::ALL {
        let mut demo = after(panel, DIALOG);
        assert_eq!(focus(&demo), "settings.question.no");
        hurry(&mut demo, "back");
        assert_eq!((&*focus(&demo), value(&demo, ROWS)), (ROWS, 8));
        hurry(&mut demo, "back");
        let fresh = after(panel, "down down");
        assert_eq!(demo.picture(), fresh.picture(), "{panel}");
        assert_eq!(demo.ui().elements().count(), fresh.ui().elements().count());
    }
}

#[test]
fn nothing_happens_between_the_minutes() {
    let mut demo = after(TFT, "wait:20000 right");
    assert_eq!(demo.deadline(), Some(Millis::new(40_000)));
    demo.wait(Millis::new(39_999)).unwrap();
    assert_eq!(demo.traffic().bytes(), 0);
    demo.wait(Millis::new(1)).unwrap();
    assert_eq!(text(&demo, "home.clock"), "07:31");
    assert_eq!(demo.deadline(), Some(Millis::new(60_000)));
}

#[test]
fn a_long_sleep_ends_at_the_target_and_past_midnight() {
    let mut demo = after(OLED, HOME);
    let seventeen_hours = Millis::new(17 * 3_600_000);
    demo.edit(|app, ui| app.update(ui, seventeen_hours))
        .unwrap();
    assert_eq!(
        [text(&demo, "home.clock"), text(&demo, "home.room")],
        ["00:30", "21.5"]
    );
}

#[test]
fn the_chart_and_the_log_show_a_new_sample() {
    for keys in [CHART, LOG] {
        let mut watched = after(TFT, keys);
        let before = watched.picture();
        watched.play("wait:300000").unwrap();
        assert_ne!(watched.picture(), before);
        let opened_later = after(TFT, &format!("wait:300000 {keys}"));
        assert_eq!(watched.picture(), opened_later.picture());
    }
}

#[test]
fn keys_within_a_screen_send_a_small_part_of_it() {
    for (screen, key, on_tft, on_oled) in [
        (HOME, "right", 4_000, 120),
        (HOME, "down", 15_000, 260),
        (HOME, "back", 0, 0),
        (&format!("{SETTINGS} ok"), "right", 4_000, 140),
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
    let allowed = ["up", "down", "left", "right", "ok", "back", "hold:ok"];
    for &panel in Panel::ALL {
        let mut unseen = vec![
            "home.room",
            "history.chart",
            ROWS,
            "settings.question.yes",
            "was-reset.toast",
            "yes",
            "card",
        ];
        let mut demo = after(panel, HOME);
        for key in TOUR.split_whitespace() {
            assert!(allowed.contains(&key) || key.starts_with("wait:"));
            hurry(&mut demo, key);
            unseen.retain(|name| !is_shown(&demo, name));
        }
        assert!(unseen.is_empty(), "{panel} never showed {unseen:?}");
        assert_eq!(demo.picture(), after(panel, "down down").picture());
    }
}
