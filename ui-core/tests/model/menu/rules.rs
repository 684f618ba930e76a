//! Conditions, read-only rows, conversions, checks, the app's rows in a group, and the title.

use ui_core::Key::{Back, Down, Left, Ok as Enter, Right, Up};
use ui_core::model::{Conversion, Fixed, MenuSpec, Model, Property};
use ui_core::{Error, Event, Id, Label, NumberField, Point, Text, Touch, property};

use crate::device::{Device, MENU};
use crate::support::Outcome;

#[derive(Clone, Model)]
struct Clock {
    alarm: bool,
    #[model(shown_if = |it: &Self| it.alarm)]
    snooze: bool,
    #[model(enabled_if = |it: &Self| it.alarm, range = 0..=9)]
    volume: u8,
    #[model(read_only, default = 42)]
    serial: u8,
    date: Date,
    fahrenheit: bool,
    #[model(range = -40..=60, step = 0.5, unit = "°C", default = 21.5, convert = Self::degrees)]
    room: Fixed<1>,
}

impl Clock {
    fn degrees(&self) -> Option<Conversion> {
        self.fahrenheit.then_some(
            Conversion::to(Label::new("°F"))
                .times(9, 5)
                .plus(32)
                .decimals(0),
        )
    }
}

#[derive(Clone, Model)]
#[model(check = Self::exists)]
struct Date {
    #[model(range = 1..=31, default = 31)]
    day: u8,
    #[model(range = 1..=12)]
    month: u8,
    #[model(shown_if = |it: &Clock| it.alarm)]
    weekdays: bool,
}

impl Date {
    fn exists(&self) -> Result<(), Label> {
        if self.month == 2 && self.day > 29 {
            Err(Label::new("No such day"))
        } else {
            Ok(())
        }
    }
}

static SPEC: MenuSpec = MenuSpec::new(Property::root::<Clock>(), Label::new("Clock"));

fn clock() -> Device<Clock> {
    Device::with_menu(&SPEC)
}

fn set_alarm(device: &mut Device<Clock>, is_on: bool) {
    device.store.edit(|it| it.alarm = is_on).unwrap();
    device.store.commit();
    device.rest();
    device.assert_current();
}

#[test]
fn a_row_shows_by_a_condition_and_the_selection_stays_on_its_property() {
    let mut device = clock();
    device.press(&[Enter, Down, Enter]);
    assert!(device.store.get().snooze);
    device.assert_current();
    device.press(&[Down; 4]);
    for is_on in [false, true] {
        set_alarm(&mut device, is_on);
        device.press(&[Enter]);
        assert_eq!(device.store.get().fahrenheit, !is_on);
    }
    device.press(&[Up, Enter, Down, Down, Enter]);
    assert!(
        device.store.get().date.weekdays,
        "its condition takes the whole model"
    );
}

#[test]
fn a_disabled_and_a_read_only_row_are_not_edited() {
    let mut device = clock();
    let disabled = device.row(1);
    device.press(&[Down, Enter, Right, Down, Enter, Right]);
    assert!(!device.store.has_draft() && !device.store.can_undo());
    device.press(&[Up, Up, Enter]);
    assert_ne!(device.row(2), disabled);
    device.press(&[Down, Down, Enter, Right]);
    assert_eq!(device.store.draft().volume, 1);
}

#[test]
fn an_editor_is_cancelled_when_its_row_is_disabled() -> Outcome {
    let mut device = clock();
    device.press(&[Enter, Down, Down, Enter, Right]);
    device.store.edit(|it| it.alarm = false)?;
    device.rest();
    device.assert_current();
    assert_eq!(
        (device.store.draft().volume, device.ui.elements().count()),
        (0, 3)
    );
    Ok(())
}

#[test]
fn a_condition_that_takes_no_struct_around_it_is_an_error() {
    #[derive(Clone, Model)]
    struct Lost {
        #[model(shown_if = |it: &Date| it.weekdays)]
        row: bool,
    }
    static LOST: MenuSpec = MenuSpec::new(Property::root::<Lost>(), Label::new(""));
    let mut device = Device::<Lost>::mono();
    device
        .ui
        .add_menu(ui_core::model::Menu::new(&LOST))
        .unwrap();
    assert_eq!(
        device.store.show(&mut device.ui),
        Err(Error::WrongType(Id::new("row")))
    );
}

#[test]
fn a_number_is_shown_in_the_other_unit_and_kept_in_its_own() -> Outcome {
    const ROOM: Id = Id::new("shown");
    let mut device = clock();
    device.ui.add(
        Text::new("")
            .bind(property!(Clock, "room"))
            .id(ROOM)
            .hidden(),
    )?;
    device.press(&[Down, Down, Down, Down, Down, Up]);
    assert_eq!(device.text(ROOM), "21.5°C");
    device.press(&[Enter]);
    device.assert_current();
    device.press(&[Down, Enter, Left, Left, Left]);
    assert!(
        device
            .ui
            .elements()
            .filter(|it| it.text() == Some("68°F"))
            .count()
            == 2
    );
    device.press(&[Enter]);
    assert_eq!(device.store.get().room.scaled(), 200);
    for (tenths, text) in [
        (215, "71°F"),
        (-400, "-40°F"),
        (-180, "0°F"),
        (-175, "1°F"),
        (-225, "-9°F"),
    ] {
        device
            .store
            .edit(|it| it.room = Fixed::from_scaled(tenths))?;
        device.rest();
        assert_eq!(device.text(ROOM), text);
    }
    Ok(())
}

#[test]
fn there_is_no_31_february() -> Outcome {
    let (mut device, refused) = (clock(), Some(Event::Refused(Id::new("date"))));
    assert_eq!(
        device.press(&[Down, Down, Down, Enter, Down, Enter, Right, Enter]),
        refused
    );
    assert_eq!(
        (device.store.draft().date.month, device.store.can_undo()),
        (1, false)
    );
    assert!(
        device
            .ui
            .elements()
            .any(|it| it.is_visible() && it.text() == Some("No such day"))
    );
    assert_eq!(device.press(&[Enter, Right, Right, Enter]), None);
    assert_eq!(
        (device.store.get().date.month, device.ui.elements().count()),
        (3, 3)
    );
    assert!(device.store.refusal().is_none());

    device.store.edit(|it| it.date.month = 2)?;
    assert!(!device.store.commit() && device.store.check().is_err() && device.store.has_draft());
    device.store.edit(|it| it.date.day = 29)?;
    assert!(device.store.commit());

    device.ui.clear();
    let day = device
        .ui
        .add(NumberField::of(property!(Clock, "date.day")))?;
    device.rest();
    assert_eq!(
        (device.press(&[Right]), device.ui.value(day)),
        (refused, Ok(29))
    );
    Ok(())
}

#[test]
fn a_row_of_the_apps_can_be_in_any_group() -> Outcome {
    const SYNC: Id = Id::new("sync");
    const ABOUT: Id = Id::new("about");
    let mut device = clock();
    device.ui.add(
        Text::new("Sync")
            .id(SYNC)
            .under(property!(Clock, "date"))
            .parent(MENU),
    )?;
    device.ui.add(Text::new("About").id(ABOUT).parent(MENU))?;
    assert_eq!(
        device.press(&[Down, Down, Down, Enter, Down, Down, Enter]),
        Some(Event::Pressed(SYNC))
    );
    assert!(device.text(SYNC) == "Sync" && !device.ui.get(ABOUT)?.is_visible());
    assert_eq!(
        device.press(&[Back, Down, Down, Down, Enter]),
        Some(Event::Pressed(ABOUT))
    );
    assert!(!device.ui.get(SYNC)?.is_visible());
    device.assert_current();
    Ok(())
}

#[test]
fn a_touch_on_the_titles_arrow_or_a_hold_on_the_label_cancels_an_editor() -> Outcome {
    let at = |x, y| Touch::Press(Point::new(x, y));
    for (touches, volume) in [
        ([at(9, 6), Touch::Release], 0),
        ([at(9, 46), Touch::Hold], 0),
        ([at(60, 6), Touch::Release], 1),
    ] {
        let mut device = clock();
        device.press(&[Enter, Down, Down, Enter, Right]);
        for touch in touches {
            assert_eq!(device.touch(touch)?, None);
        }
        assert_eq!(
            (device.store.get().volume, device.store.has_draft()),
            (volume, false)
        );
        assert_eq!(device.ui.elements().count(), 3);
    }
    Ok(())
}

#[test]
fn without_a_title_the_rows_have_all_the_room() -> Outcome {
    static UNTITLED: MenuSpec = MenuSpec::new(Property::root::<Clock>(), Label::new("")).untitled();
    let mut device = Device::<Clock>::with_menu(&UNTITLED);
    assert_eq!(
        device.ui.get(Id::new("menu.rows"))?.rect(),
        device.ui.screen()
    );
    device.press(&[Up, Enter, Down, Down, Enter, Right, Enter]);
    assert_eq!(
        (device.store.get().alarm, device.store.get().volume),
        (true, 1)
    );
    device.assert_current();
    assert_eq!(device.press(&[Back]), Some(Event::Dismissed(MENU)));
    Ok(())
}
