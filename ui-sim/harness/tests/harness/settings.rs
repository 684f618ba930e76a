//! `set:`, `undo` and `redo`.

use ui_core::model::{Fixed, Model, Ref};

use crate::{
    heater::{self, LEVEL, Mode, PANEL, Settings},
    probe,
};

fn after(script: &str) -> Settings {
    let mut heater = heater::start(PANEL);
    heater.play(script).unwrap();
    heater.app().store.get().clone()
}

#[test]
fn a_change_is_drawn_and_is_one_step_of_undo() {
    let mut heater = heater::start(PANEL);
    heater.undo().unwrap();
    assert_eq!(heater.traffic().bytes(), 0);
    heater.set("display.brightness", "3").unwrap();
    assert!(heater.traffic().bytes() > 0);
    heater.set("display.brightness", "4").unwrap();
    for (key, level) in [("undo", "3"), ("undo", "7"), ("undo", "7"), ("redo", "3")] {
        heater.play(key).unwrap();
        assert_eq!(heater.text(LEVEL), Some(level));
    }
    heater.redo().unwrap();
    assert_eq!(heater.text(LEVEL), Some("4"));
}

#[test]
fn numbers_are_exact() {
    let cases = [
        ("21.5", 215),
        ("22", 220),
        ("-0.5", -5),
        ("+.5", 5),
        ("3.", 30),
        ("021.500", 215),
        ("-5", -50),
        ("30", 300),
    ];
    for (text, digits) in cases {
        let settings = after(&format!("set:profiles.1.target={text}"));
        assert_eq!(settings.profiles[1].target, Fixed::from_scaled(digits));
    }
    assert_eq!(after("set:gain=-2.147483648").gain.scaled(), i32::MIN);
    assert_eq!(after("set:gain=0.000000001").gain.scaled(), 1);
}

#[test]
fn switches_and_variants_are_taken_in_any_case() {
    for (text, is_on) in [
        ("on", true),
        ("TRUE", true),
        ("Off", false),
        ("false", false),
    ] {
        let script = format!("set:display.dims={} set:display.dims={text}", !is_on);
        assert_eq!(after(&script).display.dims, is_on);
    }
    for text in ["dry_air", "DryAir", "DRY_AIR", "'Dry air'"] {
        assert_eq!(after(&format!("set:mode={text}")).mode, Mode::DryAir);
    }
}

#[test]
fn a_text_is_quoted_in_any_way() {
    for (key, text) in [
        ("set:room='Back room'", "Back room"),
        ("set:room=\"Ann's room\"", "Ann's room"),
        ("'set:room=a=b: c'", "a=b: c"),
        ("\"set:room=#2 Küche\"", "#2 Küche"),
        ("set:room=#2", "#2"),
        ("set:room=none", "none"),
        ("set:room=''", ""),
        ("set:room=", ""),
    ] {
        assert_eq!(after(&format!("up {key} up")).room.as_str(), text);
    }
}

#[test]
fn a_reference_is_a_path_or_none() {
    let like = "set:profiles.1.like=profiles.0";
    let settings = after(&format!("{like} set:profiles.0.target=9"));
    assert_eq!(settings.profiles[1].target.scaled(), 90);
    let settings = after(&format!("{like} set:profiles.1.like=None"));
    assert_eq!(settings.profiles[1].like, Ref::NONE);

    let ring = format!("{like} set:profiles.0.like=profiles.1");
    let message = heater::start(PANEL).play(&ring).unwrap_err().to_string();
    assert!(
        message.starts_with("key 2") && message.contains("itself"),
        "{message}"
    );
}

#[test]
fn a_refusal_says_what_is_allowed_and_nothing_is_played() {
    for (assignment, cause) in [
        ("rom=a", "nearest is `room`, of mode, room, gain, display."),
        ("Brightness=3", "nearest is `display.brightness`"),
        ("bright=3", "nearest is `display.brightness`"),
        ("profiles.1.taget=3", "nearest is `profiles.1.target`"),
        ("display=3", "set one of display.brightness, display.dims"),
        ("display.brightness=11", "`11` is out of range"),
        ("display.brightness=0", "a whole number from 1 to 10"),
        ("display.brightness=3.5", "too many decimals"),
        ("display.brightness=on", "`on` is not a number"),
        ("display.brightness=", "the value is missing"),
        ("display.brightness=4294967299", "out of range"),
        ("profiles.0.target=21.55", "-5.0 to 30.0, no finer than 0.1"),
        ("profiles.0.target=21,5", "not a number"),
        ("profiles.0.target=1e1", "not a number"),
        ("profiles.0.target=--1", "not a number"),
        ("profiles.0.target=.", "not a number"),
        ("gain=3", "from -2.147483648 to 2.147483647"),
        ("display.dims=2", "true, false, on or off"),
        ("mode=hot", "one of off, dry_air"),
        (
            "room=Küchenzeilen",
            "13 bytes; `room` takes a text of up to 12",
        ),
        ("profiles.0.like=display", "none, profiles.0, profiles.1"),
    ] {
        let mut heater = heater::start(PANEL);
        let script = format!("set:mode=dry_air set:{assignment}");
        let message = heater.play(&script).unwrap_err().to_string();
        let start = format!("key 2, `set:{assignment}`: ");
        let is_clear = message.starts_with(&start) && message.contains(cause);
        assert!(is_clear, "{message}");
        assert_eq!(*heater.app().store.get(), Settings::factory());
    }
}

#[test]
fn an_open_draft_stays_a_draft() {
    let mut heater = heater::start(PANEL);
    heater.set("room", "Attic").unwrap();
    let edit = |draft: &mut Settings| (draft.mode, draft.display.brightness) = (Mode::DryAir, 1);
    heater.edit(|app, _| app.store.edit(edit)).unwrap();
    let room = ui_core::property!(Settings, "room");
    heater.edit(|app, _| app.store.reset(room)).unwrap();
    heater.set("display.brightness", "3").unwrap();

    let store = &heater.app().store;
    let [committed, draft] =
        [store.get(), store.draft()].map(|it| (it.mode, it.room.as_str(), it.display.brightness));
    assert_eq!(committed, (Mode::Off, "Attic", 3));
    assert_eq!(draft, (Mode::DryAir, "Hall", 3));
}

#[test]
fn an_app_without_settings_says_so() {
    for key in ["set:a=1", "undo", "redo"] {
        let message = probe::idle().play(key).unwrap_err().to_string();
        assert!(message.contains("the app has no settings"), "{message}");
    }
}
