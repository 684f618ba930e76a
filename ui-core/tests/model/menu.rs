//! The generated menu.

mod editors;
mod inputs;
mod repaint;
mod rules;
mod screens;
mod size;
mod texts;

use ui_core::Key::{Back, Down, Ok as Enter, Right, Up};
use ui_core::model::{Fixed, Menu, MenuSpec, Model, Property, Ref, Value, Words};
use ui_core::{Error, Event, Id, Label, Language, Text, property};

use crate::device::{Device, MENU};
use crate::support::{BRIGHTNESS, Mode, NIGHT, Outcome, Settings};

/// Brightness, Mode, Day, Night, Spare and Active.
static ALL: MenuSpec = MenuSpec::new(Property::root::<Settings>(), Label::new("Settings"));
/// Name, Like, Target and Fan.
static OF_NIGHT: MenuSpec = MenuSpec::new(NIGHT, Label::new("At night"));

fn settings() -> Device<Settings> {
    Device::with_menu(&ALL)
}

#[test]
fn an_editor_changes_the_draft_and_ok_commits_that_as_one_step() {
    let mut device = settings();
    assert_eq!(device.press(&[Enter, Right, Right]), None);
    assert_eq!(
        (
            device.store.draft().brightness,
            device.store.get().brightness
        ),
        (9, 7)
    );
    assert_eq!(device.press(&[Enter]), None);
    assert_eq!(device.store.get().brightness, 9);
    assert_eq!(device.ui.elements().count(), 3);
    assert!(device.store.undo() && !device.store.can_undo());
}

#[test]
fn back_cancels_an_editor_and_leaves_the_rest_of_the_draft() -> Outcome {
    let mut device = settings();
    let before = device.lcd.art();
    device.store.edit(|it| it.day.fan.speed = 3)?;
    assert_eq!(device.press(&[Enter, Right, Back]), None);
    assert_eq!(device.lcd.art(), before);
    assert_eq!(
        (
            device.store.draft().brightness,
            device.store.draft().day.fan.speed
        ),
        (7, 3)
    );
    assert!(!device.store.can_undo());
    Ok(())
}

#[test]
fn an_editor_that_is_removed_or_hidden_changes_nothing() -> Outcome {
    for take_away in [
        |ui: &mut ui_core::Ui| ui.remove(MENU),
        |ui: &mut ui_core::Ui| ui.hide(MENU),
    ] {
        let mut device = settings();
        device.press(&[Enter, Right]);
        take_away(&mut device.ui)?;
        device.rest();
        assert_eq!(device.store.draft(), &Settings::factory());
        assert!(device.ui.elements().count() <= 3);
    }
    Ok(())
}

#[test]
fn a_held_draft_keeps_what_the_menu_changes() {
    let mut device = settings();
    device.store.hold_draft();
    device.press(&[Enter, Right, Enter, Down, Enter, Right, Enter]);
    assert_eq!(device.store.get(), &Settings::factory());
    device.store.commit();
    assert_eq!(
        (device.store.get().brightness, device.store.get().mode),
        (8, Mode::CoolDown)
    );
}

#[test]
fn each_way_back_finds_the_page_as_it_was_left() {
    let (mut device, mut left) = (settings(), Vec::new());
    let ways: [&[_]; 3] = [
        &[Down, Down, Down, Down, Down, Up],
        &[Down],
        &[Down, Down, Down],
    ];
    for (keys, title) in ways.into_iter().zip(["Spare", "Spare", "Fan"]) {
        device.press(keys);
        left.push(device.lcd.art());
        device.press(&[Enter]);
        assert_eq!(device.title(), title);
    }
    device.press(&[Down, Enter]);
    assert!(device.store.get().spare[1].fan.is_quiet && !device.store.get().spare[0].fan.is_quiet);
    device.store.undo();
    while let Some(art) = left.pop() {
        assert_eq!(device.press(&[Back]), None);
        assert_eq!(device.lcd.art(), art);
    }
    assert_eq!(device.press(&[Back]), Some(Event::Dismissed(MENU)));
}

#[test]
fn a_hidden_property_has_no_row() {
    #[derive(Clone, Model)]
    struct Flags {
        #[model(hidden)]
        first: bool,
        second: bool,
        #[model(hidden)]
        third: bool,
    }
    static FLAGS: MenuSpec = MenuSpec::new(Property::root::<Flags>(), Label::new(""));
    let mut device: Device<Flags> = Device::with_menu(&FLAGS);
    device.press(&[Down, Enter]);
    let flags = device.store.get();
    assert_eq!(
        [flags.first, flags.second, flags.third],
        [false, true, false]
    );
}

#[test]
fn a_reference_is_chosen_among_the_objects_of_its_type() {
    let mut device = settings();
    device.press(&[Down; 5]);
    let mut chosen = Vec::new();
    for _ in 0..4 {
        device.press(&[Enter, Down, Enter]);
        chosen.push(device.store.get().active);
    }
    assert_eq!(
        chosen,
        ["night", "spare.0", "spare.1", "spare.1"].map(Ref::to)
    );
    device.press(&[Enter, Up, Up, Up, Up, Enter]);
    assert_eq!(
        (device.store.get().active, device.title()),
        (Ref::NONE, "Settings")
    );
}

#[test]
fn a_prototype_is_not_offered_itself_or_its_heirs() {
    let mut device = settings();
    device.press(&[Down, Down, Enter, Down, Enter, Down, Enter]);
    assert_eq!(device.store.get().day.like, Ref::to("spare.0"));
}

#[test]
fn an_override_looks_different_and_can_be_reset() -> Outcome {
    let mut device: Device<Settings> = Device::with_menu(&OF_NIGHT);
    device
        .store
        .set(property!(Settings, "day.target"), Value::Number(170))?;
    device.store.commit();
    device.rest();
    let overridden = device.row(2);
    device.press(&[Down, Down, Down, Down, Enter]);
    assert_eq!(device.title(), "Reset");
    device.press(&[Enter, Up, Up, Up]);
    assert_eq!(device.title(), "At night");
    assert_eq!(device.store.get().night.target, Fixed::from_scaled(170));
    assert!(
        !device
            .store
            .is_overridden(property!(Settings, "night.target"))?
    );
    assert_ne!(device.row(2), overridden);
    device.store.undo();
    device.rest();
    assert_eq!(device.row(2), overridden);
    Ok(())
}

#[test]
fn its_own_words_follow_the_language() {
    static WORDS: Words = Words::ENGLISH.reset(Label::translated(&["Reset", "Zurücksetzen"]));
    let mut device: Device<Settings> = Device::with_menu(&OF_NIGHT);
    device.store.set_words(&WORDS);
    device.press(&[Down, Down, Down, Down, Enter]);
    device.ui.set_language(Language::new(1));
    assert_eq!(device.title(), "Zurücksetzen");
}

#[test]
fn a_text_inside_it_is_a_row_that_gives_the_app_an_event() -> Outcome {
    const WIPE: Id = Id::new("wipe");
    const ABOUT: Id = Id::new("about");
    let mut device = settings();
    device
        .ui
        .add(Text::new("Factory reset").id(WIPE).parent(MENU))?;
    device.ui.add(Text::new("About").id(ABOUT).parent(MENU))?;
    device.press(&[Down, Down, Enter]);
    assert!(!device.ui.get(WIPE)?.is_visible());
    device.press(&[Back, Down, Down, Down, Down]);
    assert_eq!(device.press(&[Enter]), Some(Event::Pressed(WIPE)));
    assert_eq!(device.ui.get(WIPE)?.visible_rect().top(), 52);
    assert_eq!(device.tap(20, 58), Some(Event::Pressed(WIPE)));
    device.ui.set_enabled(WIPE, false)?;
    assert_eq!(device.press(&[Enter]), None);
    device.ui.hide(WIPE)?;
    assert_eq!(device.press(&[Enter]), Some(Event::Pressed(ABOUT)));
    Ok(())
}

#[test]
fn a_new_menu_can_take_the_place_of_an_old_one() -> Outcome {
    let add = |device: &mut Device<Settings>| {
        let menu = device.ui.add_menu(Menu::new(&ALL))?;
        device.ui.add(Text::new("About").parent(menu)).map(|_| menu)
    };
    let (mut old, mut new) = (Device::mono(), Device::mono());
    add(&mut old)?;
    // The app's row at the end, and then a sub-menu.
    for keys in [&[Down; 6][..], &[Up, Up, Up, Enter, Down]] {
        old.press(keys);
        new.ui.clear();
        let menu = add(&mut new)?;
        new.ui.focus_within(menu)?;
        let parts = Vec::from_iter(new.ui.elements().map(|it| it.handle()));
        for (part, was) in parts.into_iter().zip(old.ui.elements()) {
            was.bookmark()
                .map_or(Ok(()), |it| new.ui.resume(part, it))?;
        }
        new.frame();
        new.lcd.assert_same(&old.lcd);
    }
    Ok(())
}

#[test]
fn a_menu_of_another_model_is_refused() -> Outcome {
    #[derive(Clone, Model)]
    struct Other {
        level: u8,
    }
    let mut device: Device<Other> = Device::mono();
    device.ui.add_menu(Menu::new(&OF_NIGHT))?;
    assert_eq!(device.store.show(&mut device.ui), Err(Error::OtherModel));
    Ok(())
}
