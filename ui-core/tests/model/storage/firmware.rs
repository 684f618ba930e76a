//! One flash under several firmwares, with other models, ranges and drivers.

use embassy_futures::block_on;
use ui_core::model::{Fixed, Found, Model, Ref, ShortText, StoreBuf, buffer_size};

use super::counted::{Counted, settings};
use crate::flash::{Device, Flash};

#[derive(Clone, Debug, PartialEq, Model)]
struct Room {
    target: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Model)]
enum NewMode {
    Off,
    Eco,
}

#[derive(Clone, Debug, PartialEq, Model)]
struct New {
    level: u8,
    wide: u32,
    fine: Fixed<2>,
    name: ShortText<40>,
    mode: NewMode,
    rooms: [Room; 3],
    active: Ref<Room>,
    kind: bool,
    added: ShortText<128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Model)]
enum OldMode {
    Off,
}

#[derive(Clone, Debug, PartialEq, Model)]
struct Old {
    kind: u8,
    level: u8,
    wide: i8,
    fine: Fixed<1>,
    name: ShortText<4>,
    mode: OldMode,
    rooms: [Room; 1],
    active: Ref<Room>,
}

#[test]
fn what_an_older_firmware_does_not_change_is_as_it_was() {
    let mut expected = New {
        level: 1,
        wide: 0xC0A8_0001,
        fine: Fixed::from_scaled(2149),
        name: ShortText::new("Living room").unwrap(),
        mode: NewMode::Eco,
        rooms: [1, 2, 3].map(|target| Room { target }),
        active: Ref::to("rooms.2"),
        kind: true,
        added: ShortText::new(&"x".repeat(128)).unwrap(),
    };
    let mut new = Device::<New>::start(Flash::blank(2));
    new.change(|it| *it = expected.clone());
    new.save().unwrap();
    let mut old = new.restart::<Old>();
    for level in 2..20 {
        assert_eq!(
            (old.store.get().wide, old.store.get().name.as_str()),
            (127, "Livi")
        );
        old.change(|it| it.level = level);
        assert_eq!(old.save(), Ok(true));
        expected.level = level;
        assert_eq!(old.restart::<New>().store.get(), &expected);
        if level % 3 == 0 {
            old = old.restart();
        }
    }
    old.change(|it| it.wide = 5);
    old.save().unwrap();
    expected.wide = 5;
    assert_eq!(old.restart::<New>().store.get(), &expected);
    assert_eq!(old.storage.dropped_values(), 0);
}

#[test]
fn values_of_another_firmware_that_do_not_fit_are_counted() {
    #[derive(Clone, Model)]
    struct One {
        one: [u8; 10],
    }
    #[derive(Clone, Model)]
    struct Other {
        other: [u8; 10],
    }
    let mut one = Device::<One, 4, 256>::start(Flash::blank(2));
    one.change(|it| it.one.fill(1));
    one.save().unwrap();
    let mut other = one.restart::<Other>();
    other.change(|it| it.other.fill(2));
    assert_eq!(other.save(), Ok(true));
    assert_eq!(other.restart::<Other>().store.get().other, [2; 10]);
    // Such a page holds 14 numbers.
    assert_eq!(other.storage.dropped_values(), 6);
    assert_eq!(
        other.restart::<One>().store.get().one,
        [1, 1, 1, 1, 0, 0, 0, 0, 0, 0]
    );
}

#[test]
fn a_range_that_shrinks_moves_or_grows_gives_the_latest_or_says_so() {
    let start = |flash: &Flash<4, 256>, pages| {
        Device::<Counted, 4, 256>::try_start(flash.clone(), pages).unwrap()
    };
    let (mut device, mut told) = (start(&Flash::blank(6), 1..5), 0);
    for number in 1..30 {
        assert!(device.save_number(number));
        assert_eq!(start(device.flash(), 0..6).number(), number);
        for pages in [1..4, 2..5, 2..4, 0..4, 2..6] {
            let mut other = start(device.flash(), pages.clone());
            assert!(other.found != Found::Settings || other.number() == number);
            if other.found == Found::Older {
                assert_eq!(other.store.get(), &settings(other.store.get().first));
                assert!(other.save_number(100));
                assert_eq!(start(other.flash(), pages).number(), 100);
                assert_eq!(start(other.flash(), 0..6).number(), 100);
                told += 1;
            }
        }
    }
    assert!(told > 100);
}

#[test]
fn a_pico_goes_from_blocking_flash_to_async_and_back() {
    let mut blocking = Device::<Counted, 1, 256, 1>::start(Flash::blank(2));
    let buffer = &mut [0; 1 + buffer_size::<Counted>()][1..];
    for number in (1..40).step_by(2) {
        assert!(blocking.save_number(number));
        let mut storage = Flash::<1, 256, 4>::holding(blocking.flash().bytes.clone()).storage();
        let mut store: StoreBuf<Counted> = StoreBuf::new();
        let found = block_on(storage.load_async(&mut store, buffer));
        assert_eq!(
            (found, store.get()),
            (Ok(Found::Settings), &settings(number))
        );
        store.edit(|it| *it = settings(number + 1)).unwrap();
        store.commit();
        assert_eq!(block_on(storage.save_async(&store, buffer)), Ok(true));
        blocking = Device::start(Flash::holding(storage.flash_mut().bytes.clone()));
        assert_eq!(blocking.number(), number + 1);
    }
}
