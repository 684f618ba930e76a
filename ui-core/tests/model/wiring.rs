//! Bindings that are wired wrong, or served late.

use ui_core::Key::{Down, Left, Ok as Enter, Right};
use ui_core::model::{Menu, MenuSpec, Model, Property, ShortText, Value};
use ui_core::{Bar, Error, Event, Label, Panel, Slider, Text, TextEntry, Toggle, property};

use crate::device::Device;
use crate::support::Outcome;

#[derive(Clone, Model)]
struct Pump {
    #[model(range = 0..=505, default = 500)]
    speed: u16,
    #[model(default = "Küche")]
    name: ShortText<8>,
    first: bool,
    second: bool,
}

const SPEED: Property = property!(Pump, "speed");
const FIRST: Property = property!(Pump, "first");
static MENU: MenuSpec = MenuSpec::new(Property::root::<Pump>(), Label::new("Pump"));

#[test]
fn a_control_that_cannot_show_the_value_is_refused_and_changes_nothing() -> Outcome {
    let mut device = Device::<Pump>::mono();
    device.ui.add(Bar::new(0..=100).bind(SPEED))?;
    device.store.show(&mut device.ui)?;
    device.ui.add(Slider::new(0..=100).bind(SPEED))?;
    let refused = Error::OutOfRange(SPEED.id());
    assert_eq!(device.store.show(&mut device.ui), Err(refused));
    assert_eq!(device.input(Left), Err(refused));
    assert_eq!(device.store.draft().speed, 500);
    Ok(())
}

#[test]
fn a_wider_slider_and_a_longer_text_stop_at_the_limit() -> Outcome {
    let mut device = Device::<Pump>::mono();
    let slider = device.ui.add(Slider::new(0..=1000).step(10).bind(SPEED))?;
    device.rest();
    device.press(&[Right, Right]);
    assert_eq!(
        (device.store.get().speed, device.ui.value(slider)),
        (505, Ok(505))
    );

    device.ui.clear();
    let entry = device.ui.add(TextEntry::of(property!(Pump, "name")))?;
    device.rest();
    device.press(&[Enter; 4]);
    assert_eq!(
        (
            device.store.draft().name.as_str(),
            device.ui.get(entry)?.text()
        ),
        ("Kücheaa", Some("Kücheaa"))
    );
    Ok(())
}

#[test]
fn a_widget_that_was_never_shown_its_value_commits_none() -> Outcome {
    let mut device = Device::<Pump>::mono();
    device.ui.add(Slider::of(SPEED))?;
    device.input(Right)?;
    assert_eq!(device.store.get().speed, 500);
    device.input(Right)?;
    assert_eq!(device.store.get().speed, 501);
    Ok(())
}

#[test]
fn a_change_is_committed_without_handle_and_when_that_comes_late() -> Outcome {
    let mut device = Device::<Pump>::mono();
    let page = device.ui.add(Panel::column())?;
    device.ui.add(Slider::of(SPEED).parent(page))?;
    device.ui.add(Toggle::of(FIRST).parent(page))?;
    device.rest();
    device.ui.input(Left);
    device.rest();
    assert_eq!(device.store.get().speed, 499);

    for event in [Left, Down, Enter]
        .map(|key| device.ui.input(key))
        .into_iter()
        .flatten()
    {
        device.store.handle(&mut device.ui, event)?;
    }
    assert_eq!(
        (device.store.get().speed, device.store.get().first),
        (498, true)
    );
    Ok(())
}

#[test]
fn a_menu_without_handle_is_an_error_and_a_late_one_acts_on_the_row_that_was_pressed() -> Outcome {
    let mut device = Device::<Pump>::with_menu(&MENU);
    device.press(&[Down, Down]);
    let events = [Enter, Down].map(|key| device.ui.input(key));
    assert_eq!(device.store.show(&mut device.ui), Err(Error::NotHandled));
    for event in events.into_iter().flatten() {
        device.store.handle(&mut device.ui, event)?;
    }
    assert_eq!(
        (device.store.get().first, device.store.get().second),
        (true, false)
    );
    Ok(())
}

#[test]
fn a_menu_that_is_drawn_without_its_store_is_an_error_and_commits_nothing() -> Outcome {
    let mut device = Device::<Pump>::mono();
    device.ui.add_menu(Menu::new(&MENU))?;
    device.store.show(&mut device.ui)?;
    device.lcd.show_mono(&mut device.ui);
    assert_eq!(device.store.show(&mut device.ui), Err(Error::NotLent));
    device.input(Down)?;
    device.input(Down)?;
    assert_eq!(
        (device.input(Enter), device.store.get().first),
        (Err(Error::NotLent), false)
    );
    Ok(())
}

#[test]
fn a_tag_and_a_binding_both_hold_in_any_order() -> Outcome {
    for slider in [
        Slider::of(SPEED).tag(3),
        Slider::new(0..=505).tag(3).bind(SPEED).exposed(),
    ] {
        let mut device = Device::<Pump>::mono();
        let slider = device.ui.add(slider)?;
        assert_eq!(device.ui.get(slider)?.tag(), 3);
        device.ui.set_tag(slider, u16::MAX)?;
        device.rest();
        assert!(matches!(device.press(&[Left]), Some(Event::Changed(_))));
        assert_eq!(
            (device.store.get().speed, device.ui.get(slider)?.tag()),
            (499, u16::MAX)
        );
    }
    Ok(())
}

#[test]
fn the_handle_of_a_bound_element_is_stale_for_the_next_with_that_binding() -> Outcome {
    let mut device = Device::<Pump>::mono();
    let old = device.ui.add(Slider::of(SPEED))?;
    device.ui.clear();
    device.ui.add(Slider::of(SPEED))?;
    assert_eq!(device.ui.value(old), Err(Error::Stale));
    Ok(())
}

#[test]
fn a_property_of_another_model_with_the_same_names_is_an_error() -> Outcome {
    #[derive(Clone, Model)]
    struct Fan {
        #[model(range = 0..=505, default = 500)]
        speed: u16,
        name: ShortText<8>,
        first: bool,
        second: bool,
    }
    let (mut device, other) = (Device::<Pump>::mono(), property!(Fan, "speed"));
    assert_eq!(
        device.store.set(other, Value::Number(1)),
        Err(Error::OtherModel)
    );
    device.ui.add(Slider::of(other))?;
    assert_eq!(device.store.show(&mut device.ui), Err(Error::OtherModel));
    assert_eq!(device.input(Right), Err(Error::OtherModel));
    assert_eq!(
        device.ui.add(Text::new("").bind(SPEED)),
        Err(Error::OtherModel)
    );
    assert_eq!(device.store.draft().speed, 500);
    Ok(())
}
