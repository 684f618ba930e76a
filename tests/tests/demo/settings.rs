//! What the settings do, and that the screens follow them.

use ui_core::model::{Kind, Property, Value};
use ui_core::{App, Id};
use ui_demo::{DemoUi, Thermostat};
use ui_sim::Harness;

use crate::{DIALOG, Demo, HOME, LOCKED, NIGHT, OLED, SETTINGS, TFT, WIFI};
use crate::{after, focus, is_shown, property, set, setting, text, value};

#[test]
fn the_keys_set_the_target_of_the_active_profile_alone() {
    let mut demo = after(OLED, "down down ok down ok down ok back down down");
    assert_eq!(value(&demo, "home.target"), 170);
    demo.play("right").unwrap();
    let targets = [
        "profiles.day.target",
        "profiles.night.target",
        "profiles.away.target",
    ];
    assert_eq!(targets.map(|it| setting(&mut demo, it)), [215, 175, 120]);

    set(&mut demo, "active", Value::Reference(None));
    assert_eq!(focus(&demo), "home.target");
    demo.play("right").unwrap();
    assert_eq!(targets.map(|it| setting(&mut demo, it)), [220, 175, 120]);
}

#[test]
fn away_inherits_from_night_and_that_from_day() {
    let mut demo = after(OLED, HOME);
    set(&mut demo, "profiles.day.fan", Value::Switch(true));
    assert_eq!(setting(&mut demo, "profiles.away.fan"), 1);
    demo.play(&format!("{NIGHT} down ok")).unwrap();
    assert_eq!(setting(&mut demo, "profiles.away.fan"), 0);
    demo.play("down down ok ok").unwrap();
    assert_eq!(setting(&mut demo, "profiles.night.target"), 215);
}

#[test]
fn the_status_follows_mode_target_and_fan() {
    let mut demo = after(OLED, HOME);
    for (keys, status) in [
        ("", "Heating"),
        ("up ok down ok", "Idle"),
        (
            "up ok down down down down down ok ok down ok back back back",
            "Fan",
        ),
        ("up up left left left", "Cooling"),
        ("up ok down ok", "Off"),
    ] {
        demo.play(keys).unwrap();
        assert!(text(&demo, "home.status").ends_with(status), "{status}");
    }
}

#[test]
fn the_brightness_is_7_of_1_to_10() {
    let mut demo = after(OLED, "down down ok down down");
    for (keys, brightness) in [("", 7), ("hold:right", 10), ("hold:left hold:left", 1)] {
        demo.play(&format!("ok {keys} ok")).unwrap();
        assert_eq!(setting(&mut demo, "brightness"), brightness);
    }
}

#[test]
fn a_change_from_outside_shows_as_if_it_had_been_loaded() {
    let changes = [
        ("display.language", Value::Choice(2)),
        ("display.light", Value::Switch(true)),
        ("mode", Value::Choice(2)),
        ("brightness", Value::Number(3)),
        ("profiles.day.target", Value::Number(250)),
        ("sensor.name", Value::Text("Attic")),
        ("sensor.offset", Value::Number(-5)),
    ];
    for keys in [HOME, SETTINGS] {
        let (mut demo, mut app) = (after(OLED, keys), Thermostat::new(&ui_demo::look::OLED));
        let (before, store) = (demo.picture(), app.settings().unwrap());
        for (path, value) in changes {
            set(&mut demo, path, value);
            store.set(property(&mut demo, path), value).unwrap();
        }
        store.commit();
        let mut loaded = Harness::new(OLED, DemoUi::new(), app).unwrap();
        loaded.play(keys).unwrap();
        assert_ne!(demo.picture(), before);
        assert_eq!(demo.picture(), loaded.picture());

        for _ in changes {
            assert!(
                demo.edit(|app, _| Ok(app.settings().unwrap().undo()))
                    .unwrap()
            );
        }
        assert_eq!(demo.picture(), before);
    }
}

#[test]
fn a_factory_reset_of_everything_is_one_step_of_undo() {
    fn leaves(property: Property) -> Vec<Property> {
        match property.kind() {
            Kind::Group => property.children().flat_map(leaves).collect(),
            _ => vec![property],
        }
    }
    let all = |demo: &mut Demo| {
        demo.edit(|app, _| Ok(format!("{:?}", app.settings())))
            .unwrap()
    };
    let mut demo = after(OLED, DIALOG);
    let (factory, away) = (all(&mut demo), property(&mut demo, "profiles.away"));
    let change_all = demo.edit(|app, _| {
        let store = app.settings().unwrap();
        for leaf in leaves(store.root()) {
            let other = match store.value(leaf)? {
                Value::Switch(_) => Value::Switch(true),
                Value::Number(_) => Value::Number(*leaf.range().end()),
                Value::Choice(_) => Value::Choice(1),
                Value::Text(_) => Value::Text("Guest room"),
                Value::Reference(None) => Value::Reference(Some(away)),
                _ => Value::Reference(None),
            };
            // The day cannot follow what still follows the day.
            store.set(leaf, other).or_else(|_| store.reset(leaf))?;
        }
        store.set(
            store.root().find(Id::new("profiles.day.like")).unwrap(),
            Value::Reference(Some(away)),
        )?;
        Ok(store.commit())
    });
    assert!(change_all.unwrap());
    let changed = all(&mut demo);
    demo.play("right ok").unwrap();
    assert_eq!(all(&mut demo), factory);
    assert!(is_shown(&demo, "was-reset.toast"));
    demo.play("down ok").unwrap();
    assert_eq!(all(&mut demo), changed);
    assert!(!is_shown(&demo, "was-reset.toast"));
}

#[test]
fn the_child_lock_bars_the_controls_and_leaves_no_trace() {
    let mut demo = after(TFT, LOCKED);
    demo.play("tap:205,215 tap:160,160 up up ok right").unwrap();
    assert_eq!(focus(&demo), "home.question.yes");
    demo.play("back").unwrap();
    assert_eq!(setting(&mut demo, "lock"), 1);
    demo.play("ok right ok").unwrap();
    assert_eq!(demo.picture(), after(TFT, "down down").picture());
    demo.play("tap:205,215").unwrap();
    assert_eq!(value(&demo, "home.target"), 220);
}

#[test]
fn the_spinner_turns_until_the_wifi_has_joined_or_is_off() {
    let shown = |demo: &Demo| ["settings.spinner", "connected.toast"].map(|it| is_shown(demo, it));
    let mut demo = after(OLED, &format!("{WIFI} wait:1900"));
    assert_eq!(shown(&demo), [true, false]);
    demo.play("ok wait:500").unwrap();
    assert_eq!(shown(&demo), [false, false]);
    demo.play("ok wait:2100").unwrap();
    assert_eq!(shown(&demo), [false, true]);
    demo.play("wait:2000").unwrap();
    assert_eq!(shown(&demo), [false, false]);
}
