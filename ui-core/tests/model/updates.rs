//! Settings from one version of a model in another, through the flash and through a link.

use ui_core::model::{Fixed, Found, Model, Object, Ref, ShortText};

use crate::flash::{Device, Flash};
use crate::replicas::{End, talk};

/// What `New` makes of a change to `Old`. Both ways must give the same, and leave `Old` as it is.
fn updated<Old: Object, New: Object>(change: impl Fn(&mut Old)) -> New {
    let mut device = Device::<Old>::start(Flash::blank(3));
    device.change(&change);
    device.save().unwrap();
    let mut next = device.restart::<New>();
    assert_eq!(next.found, Found::Settings);
    // To start writes nothing, so a return to the old firmware finds all that it had.
    assert_eq!(next.save(), Ok(false));

    let (mut old, mut new) = (End::<Old>::new(), End::<New>::new());
    old.change(&change);
    talk(&mut old, &mut new);
    assert_eq!(format!("{:?}", new.store), format!("{:?}", next.store));
    assert_eq!(format!("{:?}", old.store), format!("{:?}", device.store));
    next.store.get().clone()
}

/// A model of one property.
macro_rules! model {
    ($name:ident: $type:ty $(, $($attributes:tt)*)?) => {
        #[derive(Clone, Model)]
        struct $name {
            $(#[model($($attributes)*)])?
            it: $type,
        }
    };
}

#[test]
fn properties_are_added_removed_and_reordered() {
    #[derive(Clone, Model)]
    struct Old {
        first: u8,
        removed: [ShortText<100>; 3],
        levels: [u8; 3],
        last: u8,
    }
    #[derive(Clone, Model)]
    struct New {
        last: u8,
        #[model(default = 9)]
        added: u8,
        levels: [u8; 2],
        first: u8,
    }
    let new: New = updated(|it: &mut Old| {
        (it.first, it.levels, it.last) = (1, [2, 3, 4], 5);
        it.removed.fill(ShortText::new(&"x".repeat(100)).unwrap());
    });
    assert_eq!(
        (new.first, new.levels, new.last, new.added),
        (1, [2, 3], 5, 9)
    );
}

#[test]
fn a_new_default_reaches_only_who_never_set_it() {
    #[derive(Clone, Model)]
    struct Old {
        set: u8,
        untouched: u8,
    }
    #[derive(Clone, Model)]
    struct New {
        #[model(default = 5)]
        set: u8,
        #[model(default = 5)]
        untouched: u8,
    }
    let new: New = updated(|it: &mut Old| it.set = 1);
    assert_eq!((new.set, new.untouched), (1, 5));
}

#[test]
fn a_number_is_rounded_and_brought_into_its_range() {
    model!(Old: Fixed<2>);
    model!(Narrow: i8, range = -10..=10);
    model!(Fine: Fixed<9>);
    let set = |scaled| move |it: &mut Old| it.it = Fixed::from_scaled(scaled);
    let cases = [(149, 1), (150, 2), (-149, -1), (-150, -2), (45, 0)];
    for (old, new) in cases.into_iter().chain([(i32::MAX, 10), (i32::MIN, -10)]) {
        assert_eq!(updated::<Old, Narrow>(set(old)).it, new);
    }
    for (old, new) in [(125, 1_250_000_000), (300, i32::MAX), (-300, i32::MIN)] {
        assert_eq!(updated::<Old, Fine>(set(old)).it.scaled(), new);
    }
}

#[test]
fn a_text_is_cut_between_characters() {
    model!(Old: ShortText<12>);
    model!(New: ShortText<5>);
    for (old, new) in [("a€€€", "a€"), ("abcdef", "abcde"), ("abcde", "abcde")] {
        let updated: New = updated(|it: &mut Old| it.it = ShortText::new(old).unwrap());
        assert_eq!(updated.it.as_str(), new);
    }
}

#[test]
fn a_variant_goes_by_its_name() {
    #[derive(Clone, Copy, Model)]
    enum Before {
        Off,
        Kept,
        Removed,
    }
    #[derive(Clone, Copy, Debug, PartialEq, Model)]
    enum After {
        Kept,
        #[model(default)]
        Added,
        Off,
    }
    model!(Old: [Before; 2]);
    model!(New: [After; 2]);
    let new: New = updated(|it: &mut Old| it.it = [Before::Kept, Before::Removed]);
    assert_eq!(new.it, [After::Kept, After::Added]);
}

#[test]
fn a_reference_to_what_is_gone_or_of_another_type_is_the_default() {
    model!(Room: u8);
    model!(Pump: u8);
    #[derive(Clone, Model)]
    struct Old {
        rooms: [Room; 3],
        hall: Room,
        chosen: [Ref<Room>; 3],
    }
    #[derive(Clone, Model)]
    struct New {
        #[model(default = [Ref::to("rooms.0"); 3])]
        chosen: [Ref<Room>; 3],
        hall: Pump,
        rooms: [Room; 2],
    }
    let new: New = updated(|it: &mut Old| it.chosen = ["rooms.1", "rooms.2", "hall"].map(Ref::to));
    assert_eq!(new.chosen, ["rooms.1", "rooms.0", "rooms.0"].map(Ref::to));
}

#[test]
fn a_property_of_another_kind_is_the_default() {
    model!(Number: u8, default = 4);
    model!(Switch: bool);
    model!(Text: ShortText<1>, default = "a");
    model!(Group: [u8; 2]);
    assert!(!updated::<Number, Switch>(|it| it.it = 1).it);
    assert_eq!(updated::<Number, Text>(|it| it.it = 65).it.as_str(), "a");
    assert_eq!(updated::<Number, Group>(|it| it.it = 1).it, [0, 0]);
    assert_eq!(updated::<Switch, Number>(|it| it.it = true).it, 4);
    assert_eq!(updated::<Group, Number>(|it| it.it = [1, 1]).it, 4);
}

#[test]
fn a_value_that_was_narrowed_gives_way_to_its_original() {
    model!(Wide: i8);
    model!(Narrow: i8, range = -10..=10);
    let mut wide = End::<Wide>::new();
    let mut narrow = End::<Narrow>::new();
    wide.change(|it| it.it = -50);
    talk(&mut wide, &mut narrow);
    // The narrow one saves, and gets the wide firmware.
    let mut device = Device::<Narrow>::start(Flash::blank(2));
    device.store = narrow.store;
    device.save().unwrap();
    let mut widened = End::<Wide>::new();
    widened.store = device.restart().store;
    assert_eq!(widened.store.get().it, -10);
    talk(&mut widened, &mut wide);
    assert_eq!((widened.store.get().it, wide.store.get().it), (-50, -50));
}

#[test]
fn a_buffer_that_shrank_with_the_model_loads_and_saves() {
    model!(Old: [u8; 20]);
    model!(New: [u8; 1]);
    let mut old = Device::<Old>::start(Flash::blank(2));
    old.change(|it| it.it.fill(3));
    old.save().unwrap();
    let mut new = old.restart::<New>();
    assert_eq!((new.found, new.store.get().it), (Found::Settings, [3]));
    new.change(|it| it.it = [4]);
    assert_eq!(new.save(), Ok(true));
    assert_eq!(new.restart::<Old>().store.get().it[..3], [4, 3, 3]);
}
