//! Copy and paste.

use ui_core::model::{Clipboard, Fixed, Model, Ref, ShortText, StoreBuf};
use ui_core::{Error, property};

use crate::support::{BRIGHTNESS, DAY, NIGHT, Outcome, SPARE, Settings};

#[test]
fn a_paste_copies_what_is_owned_and_keeps_the_references() -> Outcome {
    let (mut store, mut clipboard) = (StoreBuf::<Settings>::new(), Clipboard::<7>::new());
    store.edit(|it| {
        (it.night.name, it.night.fan.is_quiet) = (ShortText::new("Night").unwrap(), true)
    })?;
    store.commit();
    let night = store.get().night;
    store.copy(NIGHT, &mut clipboard)?;
    store.edit(|it| it.night.target = Fixed::from_scaled(50))?;
    store.commit();

    store.paste(SPARE, &clipboard)?;
    store.commit();
    assert_eq!((store.get().spare[0], night.like), (night, Ref::to("day")));

    // The copy has a fan of its own, and still inherits that fan's speed.
    store.edit(|it| (it.night.fan.is_quiet, it.day.fan.speed) = (false, 3))?;
    assert_eq!(
        (
            store.draft().spare[0].fan.is_quiet,
            store.draft().spare[0].fan.speed
        ),
        (true, 3)
    );
    store.cancel();
    assert!(store.undo());
    assert_eq!(store.get().spare, Settings::factory().spare);
    Ok(())
}

#[test]
fn a_default_is_pasted_as_a_value_where_the_default_is_another() -> Outcome {
    let (mut store, mut clipboard) = (StoreBuf::<Settings>::new(), Clipboard::<7>::new());
    store.copy(DAY, &mut clipboard)?;
    store.paste(NIGHT, &clipboard)?;
    assert_eq!(store.draft().night, store.draft().day);
    Ok(())
}

#[test]
fn an_heir_pasted_over_its_prototype_gives_its_values() -> Outcome {
    let (mut store, mut clipboard) = (StoreBuf::<Settings>::new(), Clipboard::<7>::new());
    store.edit(|it| it.day.fan.speed = 3)?;
    store.copy(NIGHT, &mut clipboard)?;
    store.paste(DAY, &clipboard)?;
    let day = store.draft().day;
    assert_eq!(
        (day.like, day.target.scaled(), day.fan.speed),
        (Ref::NONE, 170, 3)
    );
    Ok(())
}

#[test]
fn a_number_is_pasted_into_the_range_of_its_target() -> Outcome {
    let (mut store, mut clipboard) = (StoreBuf::<Settings>::new(), Clipboard::<1>::new());
    store.copy(BRIGHTNESS, &mut clipboard)?;
    store.paste(property!(Settings, "day.fan.speed"), &clipboard)?;
    assert_eq!(store.draft().day.fan.speed, 3);
    Ok(())
}

#[test]
fn what_does_not_fit_or_suit_is_refused_and_nothing_is_lost() -> Outcome {
    let (mut store, mut clipboard) = (StoreBuf::<Settings>::new(), Clipboard::<6>::new());
    assert_eq!(
        store.paste(DAY, &clipboard),
        Err(Error::WrongType(DAY.id()))
    );
    store.copy(property!(Settings, "day.fan"), &mut clipboard)?;
    assert_eq!(
        store.copy(DAY, &mut clipboard),
        Err(Error::ClipboardTooSmall)
    );
    assert_eq!(
        store.paste(DAY, &clipboard),
        Err(Error::WrongType(DAY.id()))
    );
    assert!(clipboard.suits(property!(Settings, "night.fan")) && !store.has_draft());
    Ok(())
}
