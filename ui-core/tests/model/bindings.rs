//! Widgets that are bound to properties.

use ui_core::Key::{Down, Left, Ok as Enter, Right};
use ui_core::model::{ShortText, Value, Words};
use ui_core::widget::{Canvas, Context, Response, Widget};
use ui_core::{
    Bar, Button, Choice, Element, Error, Event, Id, Input, Label, Language, NumberField,
};
use ui_core::{Panel, Point, Slider, Text, TextEntry, Toggle, Touch, property};

use crate::device::Device;
use crate::support::{BRIGHTNESS, Mode, Outcome, Settings};

const SLIDER: Id = Id::new("slider");
const FIELD: Id = Id::new("field");
const BAR: Id = Id::new("bar");
const TEXT: Id = Id::new("text");

/// Four widgets of the brightness, from the top.
fn four() -> Result<Device<Settings>, Error> {
    let mut device = Device::mono();
    let page = device.ui.add(Panel::column())?;
    device
        .ui
        .add(Slider::of(BRIGHTNESS).id(SLIDER).width(128).parent(page))?;
    device
        .ui
        .add(NumberField::of(BRIGHTNESS).id(FIELD).parent(page))?;
    device.ui.add(
        Bar::new(BRIGHTNESS.range())
            .bind(BRIGHTNESS)
            .id(BAR)
            .parent(page),
    )?;
    device
        .ui
        .add(Text::new("").bind(BRIGHTNESS).id(TEXT).parent(page))?;
    device.rest();
    Ok(device)
}

#[track_caller]
fn assert_shown(device: &mut Device<Settings>, value: i32) {
    device.rest();
    assert_eq!(
        [SLIDER, FIELD, BAR].map(|it| device.ui.value(it)),
        [Ok(value); 3]
    );
    assert_eq!(device.text(TEXT), value.to_string());
    device.assert_current();
}

#[test]
fn all_widgets_of_a_property_stay_in_step() -> Outcome {
    let mut device = four()?;
    assert_shown(&mut device, 7);
    assert_eq!(device.press(&[Right]), Some(Event::Changed(SLIDER)));
    assert_eq!(device.store.get().brightness, 8);
    assert_shown(&mut device, 8);
    device.press(&[Down, Left, Left]);
    assert_shown(&mut device, 6);
    device.store.undo();
    assert_shown(&mut device, 7);
    device.store.edit(|it| it.brightness = 1)?;
    assert_shown(&mut device, 1);
    assert_eq!((device.rest(), device.ui.deadline()), (None, None));
    Ok(())
}

#[test]
fn edit_mode_commits_when_it_ends_in_any_way() -> Outcome {
    let mut device = four()?;
    device.press(&[Enter, Right, Right]);
    assert_shown(&mut device, 9);
    assert_eq!(device.store.get().brightness, 7);
    device.press(&[Enter]);
    assert_eq!(device.store.get().brightness, 9);
    device.press(&[Enter, Right]);
    device.ui.remove(SLIDER)?;
    device.frame();
    assert_eq!(device.store.get().brightness, 10);
    Ok(())
}

/// The brightness after each undo that there is.
fn undo_all(device: &mut Device<Settings>) -> Vec<u8> {
    std::iter::from_fn(|| device.store.undo().then(|| device.store.get().brightness)).collect()
}

#[test]
fn a_held_key_and_a_drag_are_each_one_step() -> Outcome {
    let mut device = four()?;
    for _ in 0..2 {
        device.press(&[Left]);
        device.input(Input::Repeat(Left))?;
    }
    assert_eq!(device.store.get().brightness, 3);
    for (from, to) in [(30, 127), (127, 0)] {
        device.touch(Touch::Press(Point::new(from, 6)))?;
        for x in [64, 80, to] {
            device.touch(Touch::Drag(Point::new(x, 6)))?;
            device.frame();
        }
        device.touch(Touch::Release)?;
    }
    assert_eq!(device.store.get().brightness, 1);
    assert_eq!(undo_all(&mut device), [10, 3, 5, 7]);
    Ok(())
}

#[test]
fn a_form_is_committed_or_cancelled_as_a_whole() -> Outcome {
    let mut device = four()?;
    device.store.hold_draft();
    device.press(&[Right, Down, Enter, Right, Enter]);
    assert_shown(&mut device, 9);
    device.store.cancel();
    assert_shown(&mut device, 7);
    device.store.hold_draft();
    device.press(&[Left, Left]);
    device.store.commit();
    device.press(&[Left]);
    assert_eq!(undo_all(&mut device), [5, 7]);
    Ok(())
}

#[test]
fn a_switch_an_enum_and_a_text_are_edited_without_names() -> Outcome {
    let mut device: Device<Settings> = Device::mono();
    let page = device.ui.add(Panel::column())?;
    device
        .ui
        .add(Toggle::of(property!(Settings, "day.fan.is_quiet")).parent(page))?;
    device
        .ui
        .add(Choice::of(property!(Settings, "mode")).parent(page))?;
    device
        .ui
        .add(TextEntry::of(property!(Settings, "day.name")).parent(page))?;
    device.frame();
    device.press(&[Enter, Down, Left, Down, Enter, Enter, Enter, Enter, Enter]);
    let settings = device.store.get();
    assert_eq!(
        (settings.night.fan.is_quiet, settings.mode),
        (true, Mode::Off)
    );
    assert_eq!(Some(settings.day.name), ShortText::new("Profileaaa"));
    Ok(())
}

#[test]
fn a_text_shows_any_kind_in_the_current_language() -> Outcome {
    static WORDS: Words = Words::ENGLISH
        .on_and_off(Label::new("On"), Label::translated(&["Off", "Aus"]))
        .none(Label::translated(&["None", "Keines"]));
    let properties = [
        property!(Settings, "night.target"),
        property!(Settings, "mode"),
        property!(Settings, "day.fan.is_quiet"),
        property!(Settings, "day.like"),
        property!(Settings, "active"),
    ];
    let mut device: Device<Settings> = Device::mono();
    device.store.set_words(&WORDS);
    let spare = Value::Reference(Some(property!(Settings, "spare.1")));
    device.store.set(property!(Settings, "active"), spare)?;
    for property in properties {
        device
            .ui
            .add(Button::new("").bind(property).id(property.id()))?;
    }
    for (language, off, none) in [(0, "Off", "None"), (1, "Aus", "Keines")] {
        device.ui.set_language(Language::new(language));
        device.frame();
        let texts = properties.map(|it| device.text(it.id()));
        assert_eq!(texts, ["17.0°C", "Heat", off, none, "Spare 2"]);
    }
    Ok(())
}

/// Counts down with every key.
#[derive(Clone, Copy)]
struct Countdown(i32);

impl Widget for Countdown {
    type State = [u32; 1];
    const FOCUSABLE: bool = true;

    fn pack(self) -> [u32; 1] {
        [self.0 as u32]
    }

    fn unpack([count]: [u32; 1]) -> Self {
        Self(count as i32)
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn input(&mut self, _: Input) -> Response {
        self.0 -= 1;
        Response::Changed
    }

    fn value(&self) -> Option<i32> {
        Some(self.0)
    }

    fn set_value(&mut self, value: i32) {
        self.0 = value;
    }
}

#[test]
fn a_widget_of_the_users_is_bound_like_any_other() -> Outcome {
    let mut device: Device<Settings> = Device::mono();
    device.ui.add(Element::new(Countdown(0)).bind(BRIGHTNESS))?;
    device.frame();
    device.press(&[Enter, Enter]);
    assert_eq!(undo_all(&mut device), [6, 7]);
    Ok(())
}

#[test]
fn only_an_exposed_element_gives_its_value_and_a_tag_alone_binds_nothing() -> Outcome {
    let mut device: Device<Settings> = Device::mono();
    let plain = device.ui.add(Bar::new(0..=10).tag(0x8000))?;
    let exposed = device.ui.add(Bar::new(0..=10).exposed())?;
    assert_eq!(device.ui.set_value(plain, 3), Err(Error::NoValue));
    device.ui.set_value(exposed, 30)?;
    device.frame();
    assert_eq!(
        (device.ui.widget(plain)?.value(), device.ui.value(exposed)),
        (0, Ok(10))
    );
    Ok(())
}

#[test]
fn a_property_that_is_named_from_another_root_changes_nothing() -> Outcome {
    use ui_core::model::{Model, StoreBuf};
    let (mut ui, mut store) = (ui_core::UiBuf::<1>::new(), StoreBuf::<Settings>::new());
    ui.add(Slider::of(property!(crate::support::Fan, "speed")).value(2))?;
    assert_eq!(store.show(&mut ui), Err(Error::OtherModel));
    let event = ui.input(Right).unwrap();
    assert_eq!(store.handle(&mut ui, event), Err(Error::OtherModel));
    assert_eq!(store.draft(), &Settings::factory());
    Ok(())
}
