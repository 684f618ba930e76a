//! The bytes of format 1, which every later version must still read, and bytes that are no format.

use fastrand::Rng;
use ui_core::model::{
    Fixed, Found, Kind, Model, Object, Property, Ref, ShortText, Store, StoreBuf,
};
use ui_core::{Id, property};

use crate::flash::{Device, Flash};
use crate::replicas::End;
use crate::support::{Settings, all, change_at_random};

// Devices have stored these. If a test of them fails, mend the code: never make them anew.
/// Two pages of 1,024 bytes, with words of 4.
const FLASH: &[u8] = include_bytes!("fixtures/format-1-flash.bin");
const FRAME: &[u8] = include_bytes!("fixtures/format-1-frame.bin");

#[derive(Clone, Copy, Debug, PartialEq, Model)]
enum Speed {
    Slow,
    VeryFast,
}

#[derive(Clone, Debug, PartialEq, Model)]
struct Room {
    #[model(prototype)]
    like: Ref<Self>,
    target: Fixed<1>,
}

#[derive(Clone, Debug, PartialEq, Model)]
struct Released {
    switch: bool,
    integer: i32,
    speed: Speed,
    name: ShortText<8>,
    rooms: [Room; 2],
    #[model(default = Ref::to("rooms.0"))]
    nothing: Ref<Room>,
    #[model(default = 4)]
    was_reset: u8,
    #[model(default = 5)]
    untouched: u8,
}

fn assert_released(store: &StoreBuf<Released>) {
    let room = |like| Room {
        like,
        target: Fixed::from_scaled(215),
    };
    let expected = Released {
        switch: true,
        integer: -100_000,
        speed: Speed::VeryFast,
        name: ShortText::new("Küche").unwrap(),
        rooms: [room(Ref::NONE), room(Ref::to("rooms.0"))],
        nothing: Ref::NONE,
        was_reset: 4,
        untouched: 5,
    };
    assert_eq!(store.get(), &expected);
    let inherited = property!(Released, "rooms.1.target");
    assert_eq!(store.is_overridden(inherited), Ok(false));
}

#[test]
fn flash_of_format_1_opens() {
    let device = Device::<Released>::start(Flash::holding(FLASH.to_vec()));
    assert_eq!(device.found, Found::Settings);
    assert_released(&device.store);
}

#[test]
fn a_frame_of_format_1_is_read_and_written_alike() {
    let mut end = End::<Released>::new();
    end.hear(FRAME);
    assert_released(&end.store);
    let mut device = End::<Released>::new();
    device.store = Device::<Released>::start(Flash::holding(FLASH.to_vec())).store;
    assert_eq!(device.say(0), FRAME);
}

/// A record as the manual describes it.
fn record(path: &'static str, clock: u32, kind: u8, value: &[u8]) -> Vec<u8> {
    let key = Id::new(path).to_hash().to_le_bytes();
    let rest = [0, kind, value.len() as u8];
    [&key[..], &clock.to_le_bytes(), &rest, value].concat()
}

/// The bytes of a save, as the manual describes them. Devices have stored the like.
#[test]
fn flash_of_format_2_is_written_and_read_as_described() {
    #[derive(Clone, Model)]
    struct Network {
        address: u32,
    }
    let mut device = Device::<Network>::start(Flash::blank(2));
    device.change(|it| it.address = 0xC0A8_0001);
    device.save().unwrap();
    let mut record = record("address", 1, 6, &[0, 1, 0, 0xA8, 0xC0]);
    // Any digest is valid.
    record[8] = device.flash().bytes[12 + 9 + 8];
    let mut flash: Flash = Flash::with_image(&[b"UIst\x02\x10\0\0\0", &record[..]].concat());
    flash.bytes[37..44].copy_from_slice(&[0, 0, 0, !0b1010_0000, 0, 0, 0]);
    assert_eq!(device.flash().bytes, flash.bytes);
    let device = Device::<Network>::start(flash);
    assert_eq!(device.store.get().address, 0xC0A8_0001);
}

fn loaded(records: &[u8]) -> Device<Settings> {
    Device::start(Flash::with_image(
        &[b"UIst\x01\x01\0\0\0", records].concat(),
    ))
}

fn frame(version: u8, records: &[u8]) -> Vec<u8> {
    let mut bytes = [&[version, 1, 0, 0, 0, 0, 1, 2, 3, 4, 0, 0, 0, 0], records].concat();
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes);
    bytes.extend(sum.to_le_bytes());
    let mut frame = vec![0; 2 * bytes.len()];
    let length = cobs::encode_including_sentinels(&bytes, &mut frame);
    frame[..length].to_vec()
}

#[test]
fn an_unknown_kind_costs_one_property_and_a_cut_record_costs_all() {
    let records = [
        record("mode", 1, 99, &[7; 200]),
        record("brightness", 1, 2, &[0, 3, 0, 0, 0]),
    ];
    let (whole, mut expected) = (records.concat(), Settings::factory());
    let cut = [&whole, &records[1][..15]].concat();
    let device = loaded(&cut);
    assert_eq!(
        (device.found, device.store.get()),
        (Found::Unreadable, &expected)
    );
    let mut end = End::<Settings>::new();
    end.hear(&[frame(1, &cut), frame(2, &whole)].concat());
    assert_eq!(
        (end.replica.rejected_frames(), end.store.get()),
        (2, &expected)
    );

    expected.brightness = 3;
    assert_eq!(loaded(&whole).store.get(), &expected);
    end.hear(&frame(1, &whole));
    assert_eq!(end.store.get(), &expected);
}

#[test]
fn nonsense_with_a_right_checksum_leaves_valid_settings() {
    let paths = [
        "brightness",
        "mode",
        "day",
        "day.name",
        "day.like",
        "night.like",
        "active",
        "x",
    ];
    let mut changed = 0;
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let mut records = Vec::new();
        for _ in 0..random.usize(..12) {
            let path = random.choice(paths).unwrap();
            let target = Id::new(random.choice(["day", "night", "mode"]).unwrap());
            let kind = random.u8(..7);
            // Mostly a length that the kind can have.
            let length = match random.u8(..4) {
                0 => random.usize(..40),
                _ => [0, 1, 5, 4, 11, 4, 2][usize::from(kind)],
            };
            let mut value = vec![0; length];
            random.fill(&mut value);
            match (random.bool(), value.len()) {
                (true, 4) => value = target.to_hash().to_le_bytes().to_vec(),
                (true, 1..) => value[0] %= 12,
                _ => {}
            }
            let clock = random.choice([0, 1, 2, u32::MAX]).unwrap();
            records.extend(record(path, clock, kind | random.u8(..) & 0x80, &value));
        }
        if seed % 5 == 0 {
            records.truncate(random.usize(..=records.len()));
        }
        let mut end = End::<Settings>::new();
        let noise = (0..random.usize(..900)).map(|_| random.u8(..));
        end.hear(&noise.collect::<Vec<_>>());
        end.hear(&frame(1, &records));
        for mut store in [loaded(&records).store, end.store] {
            changed += usize::from(store.get() != &Settings::factory());
            assert_valid(&store);
            change_at_random(&mut store, &mut random);
            store.commit();
            assert_valid(&store);
        }
    }
    assert!(changed > 50, "{changed}");
}

/// Each leaf has a value that it could have been set to.
fn assert_valid<M: Object>(store: &StoreBuf<M>) {
    let is_leaf = |it: &Property| it.kind() != Kind::Group;
    for leaf in all(store.root()).into_iter().filter(is_leaf) {
        let fresh: &mut Store = &mut StoreBuf::<M>::new();
        let set = fresh.set(leaf, store.value(leaf).unwrap());
        // Replicas can close a ring of prototypes.
        assert!(matches!(
            set,
            Ok(()) | Err(ui_core::Error::InheritsItself(_))
        ));
    }
}
