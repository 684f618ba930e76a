//! The example devices have no warnings, and work.

use ui_core::Id;
use ui_sim::ScriptValue::{self, Number};
use ui_sim::{Harness, LiveScreens, Panel};

use crate::{in_repo, play};

type Device = Harness<LiveScreens>;

fn example(name: &str, panel: Panel) -> Device {
    play(&in_repo("ui-sim/examples/screens").join(name), panel)
}

fn value(device: &Device, name: &'static str) -> i32 {
    device.ui().get(Id::new(name)).unwrap().value().unwrap()
}

#[test]
fn the_coffee_machine_brews_and_keeps_a_recipe() {
    let mut device = example("coffee.json", Panel::ST7789_320X240);
    device.play("left ok up up right").unwrap();
    assert_eq!(device.text(Id::new("recipe.extra")), Some("Foam"));
    device.play("down down ok").unwrap();
    assert_eq!(device.app().screen(), "brewing");
    device.play("back").unwrap();
    assert_eq!(value(&device, "recipe.amount"), 250);
    assert_eq!(device.app().events(), ["brew_latte", "stop"]);
}

#[test]
fn the_coffee_machine_counts_down_and_uses_its_water() {
    let mut device = example("coffee.json", Panel::ST7789_320X240);
    let state = |it: &Harness<LiveScreens>| {
        (
            it.text(Id::new("countdown")).unwrap().to_owned(),
            it.app().variable("water").unwrap(),
        )
    };
    // A lungo of 120 ml takes 10 seconds.
    device.play("right ok ok").unwrap();
    assert_eq!(state(&device), ("0:10".into(), Number(720)));
    device.play("wait:5400").unwrap();
    assert_eq!(
        (state(&device), value(&device, "progress")),
        (("0:05".into(), Number(660)), 50)
    );
    device.play("wait:5000").unwrap();
    assert_eq!(state(&device), ("Enjoy!".into(), Number(600)));
    device.play("wait:2500 back").unwrap();
    assert_eq!(
        (device.app().screen(), value(&device, "water.level")),
        ("home", 66)
    );
    assert_eq!(device.app().events(), ["brew_lungo"]);

    device.set_variable("water", &Number(100)).unwrap();
    device.play("ok ok").unwrap();
    assert_eq!(device.app().screen(), "lungo");
    device.play("right ok").unwrap();
    assert_eq!(device.app().variable("water"), Some(Number(900)));
    assert!(
        device
            .set_variable("water", &ScriptValue::Switch(true))
            .is_err()
    );
    device
        .call(
            "brew",
            &[ScriptValue::Choice("latte"), Number(40), Number(1)],
        )
        .unwrap();
    assert_eq!(state(&device), ("0:06".into(), Number(900)));
}

#[test]
fn the_coffee_machine_asks_in_german_before_it_descales() {
    let mut device = example("coffee.json", Panel::ST7789_320X240);
    device
        .play("left down ok down right ok down down down ok")
        .unwrap();
    assert_eq!(device.text(Id::new("question.no")), Some("Später"));
    device.play("ok").unwrap();
    assert!(device.app().events().is_empty());
    device.play("ok right ok").unwrap();
    assert_eq!(device.app().events(), ["descale"]);
}

#[test]
fn the_soldering_station_takes_a_preset_and_keeps_it() {
    let mut device = example("soldering.json", Panel::SSD1306_128X64);
    device.play("down right ok right ok").unwrap();
    device
        .play("down down down ok right ok down ok down down ok")
        .unwrap();
    assert_eq!(device.text(Id::new("about")), Some("Información"));
    device.play("back").unwrap();
    assert_eq!(value(&device, "target"), 380);
    assert_eq!(device.app().events(), ["target_changed", "calibrate"]);
}
