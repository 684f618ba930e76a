//! A file that names the app's model, widgets, fonts and pictures.

use ::compiled::device::{self, ids};
use ui_build::{Host, ScreenFile};
use ui_core::Key::{Back, Down, Ok, Right};
use ui_core::model::ShortText;
use ui_core::{Color, Event, Key, Pool};

use crate::app::{Mode, Settings};
use crate::host::host;
use crate::rig::{Panel, Seen, Sent, compiled, loaded, open, play_both};

const PATH: &str = "files/device.json";

#[test]
fn both_routes_agree() {
    let (file, mut seen) = (open(PATH), Seen::default());
    for (seed, panel) in (0..6).zip(Panel::BOTH.into_iter().cycle()) {
        let (mut one, mut other) = (loaded(&file, panel), compiled!(device, panel));
        one.press([&[][..], &[Ok], &[Down, Ok]][seed as usize / 2]);
        other.press([&[][..], &[Ok], &[Down, Ok]][seed as usize / 2]);
        play_both(PATH, seed, 150, [&mut one, &mut other], &mut seen);
    }
    assert_eq!(seen.screens.len(), 3);
}

#[test]
fn the_capacities_are_those_of_the_fullest_screen() {
    let mut device = compiled!(device, Panel::Color);
    device.ui.format_text(ids::CLOCK, "12:34").unwrap();
    device.press(&[Down, Down, Ok, Down, Down, Ok]);
    assert_eq!(device.peak(Pool::Elements), device::ELEMENTS);
    assert_eq!(device.peak(Pool::Links), device::LINKS);

    // Both texts of the room, and the code, at their longest.
    device.press(&[Back]);
    device.ui.focus(ids::home::MORE).unwrap();
    device.press(&[Ok]);
    let rename = |device: &mut crate::rig::Device, letter: &str| {
        let name = ShortText::new(&letter.repeat(40)).unwrap();
        device.store.edit(|it| it.room = name).unwrap();
        device.frame(0);
    };
    rename(&mut device, "a");
    device.ui.focus(ids::controls::CODE).unwrap();
    device.press(&[Ok; 4]);
    rename(&mut device, "b");
    assert_eq!(
        device.ui.get(ids::controls::CODE).unwrap().text(),
        Some("ÅÅÅ")
    );
    let spare = device::TEXT - device.peak(Pool::Text);
    assert!(
        spare <= device::TEXT / 10,
        "{spare} of {} bytes to spare",
        device::TEXT
    );
    assert_eq!(open(PATH).needs().text(), device::TEXT);
}

#[test]
fn a_menu_has_room_for_each_of_its_editors() {
    let text = r#"{ "version": 1, "model": "crate::app::Settings", "screens": { "main": { "type": "menu" } } }"#;
    let file = ScreenFile::from_text("menu.json", text, &host()).unwrap();
    let mut device = loaded(&file, Panel::Color);
    let name = ShortText::new(&"a".repeat(40)).unwrap();
    device.store.edit(|it| it.room = name).unwrap();
    device.store.commit();
    device.press(&[Ok, Right, Ok, Down, Ok]);
    assert_eq!(device.peak(Pool::Elements), file.needs().elements());
    assert_eq!((device.peak(Pool::Text), file.needs().text()), (40, 80));
}

#[test]
fn a_set_of_the_model_reaches_the_store() {
    let mut device = compiled!(device, Panel::Mono);
    device.press(&[Down, Down, Ok]);
    let settings = device.store.get();
    assert_eq!(
        (settings.mode, settings.eco, settings.room.as_str()),
        (Mode::Cool, true, "Attic")
    );
    let texts: Vec<_> = device.ui.elements().filter_map(|it| it.text()).collect();
    assert!(texts.contains(&"-2.5°C"), "{texts:?}");
    assert_eq!(device.ui.value(ids::home::STARS), Result::Ok(5));
}

#[test]
fn the_value_of_a_widget_of_the_app_is_kept_while_its_screen_is_away() {
    let mut device = compiled!(device, Panel::Mono);
    device.press(&[Key::Left, Right]);
    device.ui.focus(ids::home::SETTINGS).unwrap();
    device.press(&[Ok, Back]);
    assert_eq!(device.ui.value(ids::home::STARS), Result::Ok(2));
}

#[test]
fn names_select_edit_and_match_their_elements() {
    use ui_core::widget::Widget;
    const YES: ui_core::Id = ids::home::YES.id();

    let mut device = compiled!(device, Panel::Color);
    let ui = &mut **device.ui;
    ui.edit(ids::home::STARS).unwrap().set_value(4);
    assert_eq!(ui.widget(ids::home::STARS).unwrap().value(), Some(4));
    ui.set_text(ids::CLOCK, device::texts::SETTINGS).unwrap();
    ui.set_language(device::Language::De);
    assert_eq!(ui.get(ids::CLOCK).unwrap().text(), Some("Einstellungen"));
    assert!(matches!(ui.input(Key::Ok), Some(Event::Pressed(id)) if id == ids::home::SETTINGS));
    assert!(ui.edit(ids::controls::ROOM).is_err());

    ui.show(ids::home::SURE).unwrap();
    ui.focus(ids::home::YES).unwrap();
    let event = ui.input(Key::Ok).unwrap();
    assert!(matches!(event, Event::Pressed(YES)));
    assert_eq!(
        device
            .route
            .handle(ui, &mut device.store, Some(event))
            .unwrap(),
        [Sent::Event("reboot".into())]
    );
}

#[test]
fn a_role_in_a_theme_follows_the_colour_that_the_theme_gives_it() {
    assert_eq!(
        device::themes::DAY.resolve(Color::TRACK),
        Color::hex(0xD0_3030)
    );
}

#[test]
fn stand_ins_take_every_action() {
    let file = ScreenFile::open(PATH, &Host::new()).unwrap();
    let mut device = loaded(&file, Panel::Color);
    device.press(&[Down, Down, Ok]);
    assert!(!device.ui.get(ids::SAVED).unwrap().is_hidden());

    // With the model, and still without the widgets.
    let file = ScreenFile::open(PATH, &Host::new().model::<Settings>()).unwrap();
    let [mut device, mut other] = [(); 2].map(|()| loaded(&file, Panel::Color));
    play_both(
        PATH,
        0,
        100,
        [&mut device, &mut other],
        &mut Seen::default(),
    );
}

#[test]
fn a_property_that_does_not_suit_its_widget_is_an_error() {
    for (element, expected) in [
        (
            r#""slider", "bind": "room""#,
            "a slider cannot show \"room\": it needs a number, an enum or a bool",
        ),
        (r#""number_field", "bind": "mode""#, "it needs a number"),
        (r#""toggle", "bind": "target""#, "it needs a bool"),
        (r#""choice", "bind": "target""#, "it needs an enum"),
        (r#""text_entry", "bind": "eco""#, "it needs a ShortText"),
        (r#""menu", "of": "eco""#, "it needs a struct or an array"),
        (
            r#""number_field", "bind": "target", "unit": "K""#,
            r#""unit" needs "min" or "max""#,
        ),
    ] {
        let text = format!(
            r#"{{ "version": 1, "model": "crate::app::Settings", "screens": {{ "main": {{ "type": {element} }} }} }}"#
        );
        let problems = ScreenFile::from_text("a.json", &text, &host()).unwrap_err();
        assert!(problems.to_string().contains(expected), "{problems}");
    }
}
