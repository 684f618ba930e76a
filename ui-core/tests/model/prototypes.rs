//! Objects that inherit from one another.

use fastrand::Rng;
use ui_core::model::{Fixed, Model, Property, Ref, ShortText, StoreBuf, Value};
use ui_core::{Error, Id, property};

use crate::support::{NIGHT, Outcome, Profile, Settings, change_at_random, overrides};

const NIGHT_TARGET: Property = property!(Settings, "night.target");
const NIGHT_SPEED: Property = property!(Settings, "night.fan.speed");

#[test]
fn an_heir_follows_in_all_that_it_does_not_override() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    assert_eq!(overrides(&store), [NIGHT_TARGET]);
    store.edit(|it| {
        it.day.name = ShortText::new("Day").unwrap();
        (it.day.target, it.day.fan.speed) = (Fixed::from_scaled(230), 3);
        it.spare[1].like = Ref::to("night");
    })?;
    store.commit();
    for heir in [store.get().night, store.get().spare[1]] {
        assert_eq!(
            (heir.name.as_str(), heir.target.scaled(), heir.fan.speed),
            ("Profile", 170, 3)
        );
    }
    assert_eq!(store.get().spare[0], Profile::factory());
    Ok(())
}

#[test]
fn an_override_can_pin_the_inherited_value_and_be_reset() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    store.set(NIGHT_SPEED, Value::Number(1))?;
    assert!(store.commit());
    store.edit(|it| it.day.fan.speed = 2)?;
    assert_eq!(store.draft().night.fan.speed, 1);
    store.reset(NIGHT_SPEED)?;
    store.reset(NIGHT_TARGET)?;
    store.commit();
    assert_eq!(
        (
            store.get().night.fan.speed,
            store.get().night.target.scaled()
        ),
        (2, 215)
    );
    assert!(!store.is_overridden(NIGHT)?);
    Ok(())
}

#[test]
fn without_a_prototype_it_follows_the_factory_defaults() -> Outcome {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    store.edit(|it| it.day.fan.speed = 3)?;
    store.edit(|it| it.night.like = Ref::NONE)?;
    assert_eq!(store.draft().night.fan.speed, 1);
    Ok(())
}

#[test]
fn nothing_inherits_from_itself() {
    let mut store: StoreBuf<Settings> = StoreBuf::new();
    let refusal = Err(Error::InheritsItself(Id::new("day.like")));
    assert_eq!(store.edit(|it| it.day.like = Ref::to("day")), refusal);
    assert_eq!(
        store.set(
            property!(Settings, "day.like"),
            Value::Reference(Some(NIGHT))
        ),
        refusal
    );
    assert_eq!(
        (store.draft(), store.has_draft()),
        (&Settings::factory(), false)
    );
}

#[test]
fn after_any_changes_heirs_agree_with_their_prototypes_and_the_factory_state_returns() -> Outcome {
    for seed in 0..40 {
        let (mut random, mut store) = (Rng::with_seed(seed), StoreBuf::<Settings>::new());
        for _ in 0..80 {
            change_at_random(&mut store, &mut random);
            store.commit();
            let it = store.get();
            if let Some(prototype) = it.night.like.get(it)
                && !store.is_overridden(NIGHT_SPEED)?
            {
                assert_eq!(it.night.fan.speed, prototype.fan.speed, "seed {seed}");
            }
        }
        store.restore_factory();
        store.commit();
        assert_eq!(
            (store.get(), overrides(&store)),
            (&Settings::factory(), vec![NIGHT_TARGET])
        );
    }
    Ok(())
}
