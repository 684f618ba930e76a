//! Drafts, commits, and values that are refused.

use ui_core::model::{Fixed, Model, Ref, StoreBuf, Value};
use ui_core::{Error, Id, property};

use crate::support::{BRIGHTNESS, DAY, Fan, Mode, NIGHT, Outcome, Settings};

#[test]
fn readers_see_all_of_a_change_or_none() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    let revision = store.revision();
    store.set(BRIGHTNESS, Value::Number(3))?;
    store.edit(|it| it.mode = Mode::Off)?;
    assert_eq!(
        (store.get(), store.revision()),
        (&Settings::factory(), revision)
    );
    assert_eq!(store.value(BRIGHTNESS)?, Value::Number(7));
    assert_eq!(store.draft_value(BRIGHTNESS)?, Value::Number(3));

    assert!(store.has_draft() && store.commit());
    assert_eq!((store.get().brightness, store.get().mode), (3, Mode::Off));
    assert_ne!(store.revision(), revision);
    assert!(!store.has_draft() && !store.commit());
    Ok(())
}

#[test]
fn cancelling_leaves_no_trace() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    store.edit(|it| it.day.fan.speed = 3)?;
    store.reset(NIGHT)?;
    store.cancel();
    assert_eq!(store.draft(), &Settings::factory());
    assert!(!store.is_overridden(DAY)? && store.is_overridden(NIGHT)?);
    assert!(!store.commit() && !store.can_undo());
    Ok(())
}

#[test]
fn a_value_that_went_away_and_back_is_no_change() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    store.set(BRIGHTNESS, Value::Number(8))?;
    store.set(BRIGHTNESS, Value::Number(7))?;
    assert!(!store.commit() && !store.is_overridden(BRIGHTNESS)?);
    Ok(())
}

#[test]
fn a_value_that_a_property_cannot_have_is_refused_by_name() {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    let (name, active) = (
        property!(Settings, "day.name"),
        property!(Settings, "active"),
    );
    for (property, value) in [
        (BRIGHTNESS, Value::Number(0)),
        (BRIGHTNESS, Value::Number(11)),
        (property!(Settings, "mode"), Value::Choice(3)),
        (name, Value::Text("ten bytes ä")),
        (name, Value::Text("a\0b")),
        (
            active,
            Value::Reference(Some(property!(Settings, "day.fan"))),
        ),
    ] {
        assert_eq!(
            store.set(property, value),
            Err(Error::OutOfRange(property.id()))
        );
    }
    for property in [BRIGHTNESS, DAY] {
        assert_eq!(
            store.set(property, Value::Switch(true)),
            Err(Error::WrongType(property.id()))
        );
    }
    assert_eq!(store.value(DAY), Err(Error::WrongType(DAY.id())));
    let foreign = property!(Fan, "speed");
    assert_eq!(
        store.set(foreign, Value::Number(1)),
        Err(Error::NotFound(Id::new("speed")))
    );
    assert_eq!(store.draft(), &Settings::factory());
}

#[test]
fn an_edit_limits_numbers_and_is_refused_whole_for_a_wrong_reference() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    let refused = store.edit(|it| (it.brightness, it.active) = (1, Ref::to("day.fan")));
    assert_eq!(refused, Err(Error::OutOfRange(Id::new("active"))));
    assert_eq!(
        (store.draft(), store.has_draft()),
        (&Settings::factory(), false)
    );

    store.edit(|it| (it.brightness, it.day.target) = (200, Fixed::from_scaled(-1)))?;
    assert_eq!(
        (store.draft().brightness, store.draft().day.target.scaled()),
        (10, 50)
    );
    Ok(())
}

#[test]
fn a_reference_leads_to_its_object() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    let active = property!(Settings, "active");
    assert_eq!(store.value(active)?, Value::Reference(Some(DAY)));
    store.set(active, Value::Reference(Some(NIGHT)))?;
    assert_eq!(
        store.draft().active.get(store.draft()),
        Some(&store.draft().night)
    );
    store.set(active, Value::Reference(None))?;
    assert_eq!(store.draft().active.get(store.draft()), None);
    Ok(())
}
