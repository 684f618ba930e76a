//! Loading, and when and how a save happens.

mod counted;
mod effort;
mod firmware;
mod format_1;
mod power_cut;
mod wear;

use embassy_futures::{block_on, poll_once};
use embedded_storage::nor_flash::NorFlashErrorKind;
use fastrand::Rng;
use ui_core::Millis;
use ui_core::model::{Found, Model, ShortText, Storage, StorageError, StoreBuf, buffer_size};

use crate::flash::{Device, Failure, Flash, PAGE, Wear};
use crate::replicas::{End, replica_of, talk};
use crate::support::{Mode, Settings, change_at_random, overrides};

fn new_device() -> Device<Settings> {
    Device::start(Flash::blank(2))
}

fn wait(device: &mut Device<Settings>, millis: u32) -> Result<bool, Failure> {
    let buffer = &mut [0; buffer_size::<Settings>()];
    (device.storage).update(&device.store, Millis::new(millis), buffer)
}

fn deadline(device: &Device<Settings>) -> Option<u32> {
    device.storage.deadline(&device.store).map(Millis::get)
}

fn stored_brightness(device: &mut Device<Settings>) -> u8 {
    device.restart::<Settings>().store.get().brightness
}

#[test]
fn any_settings_come_back_with_their_overrides_and_no_step_to_undo() {
    let mut random = Rng::with_seed(1);
    let mut device = new_device();
    assert_eq!(device.found, Found::Blank);
    device.change(|it| it.brightness = 1);
    for _ in 0..200 {
        for _ in 0..random.usize(..4) {
            change_at_random(&mut device.store, &mut random);
        }
        device.store.commit();
        device.save().unwrap();
        let next = device.restart::<Settings>();
        assert_eq!(next.found, Found::Settings);
        assert_eq!(next.store.get(), device.store.get());
        assert_eq!(next.store.draft(), device.store.get());
        assert_eq!(overrides(&next.store), overrides(&device.store));
        assert!(!next.store.can_undo());
        assert_eq!(deadline(&next), None);
        device = next;
    }
}

#[test]
fn a_save_waits_until_the_changes_settle() {
    let mut device = new_device();
    device.change(|it| it.brightness = 3);
    assert_eq!(deadline(&device), Some(0));
    // The sleep that a key ended does not count.
    assert_eq!(wait(&mut device, 60_000), Ok(false));
    assert_eq!(wait(&mut device, 1999), Ok(false));
    device.change(|it| it.brightness = 4);
    assert_eq!(wait(&mut device, 1), Ok(false));
    assert_eq!(deadline(&device), Some(2000));
    device.store.edit(|it| it.brightness = 9).unwrap();
    assert_eq!(stored_brightness(&mut device), 7);
    assert_eq!(wait(&mut device, 2000), Ok(true));
    assert_eq!(stored_brightness(&mut device), 4);
    assert_eq!(deadline(&device), None);
}

#[test]
fn endless_changes_put_a_save_off_only_so_long() {
    let mut device = new_device();
    device.storage = (device.storage.settle(Millis::new(500))).at_latest(Millis::new(1000));
    let saves = (0..24).filter(|&step| {
        device.change(|it| it.day.name = ShortText::new(&step.to_string()).unwrap());
        wait(&mut device, 100).unwrap()
    });
    assert_eq!(saves.collect::<Vec<_>>(), [10, 21]);
}

#[test]
fn nothing_is_written_when_nothing_differs() {
    let mut device = new_device();
    assert_eq!(device.save(), Ok(false));
    device.change(|it| it.brightness = 3);
    assert_eq!(device.save(), Ok(true));
    let before = device.flash().bytes.clone();
    device.change(|it| it.mode = Mode::Off);
    device.store.undo();
    assert_eq!(wait(&mut device, 0), Ok(false));
    assert_eq!(wait(&mut device, 2000), Ok(false));
    assert_eq!(deadline(&device), None);
    assert_eq!(device.flash().bytes, before);
    assert_eq!(device.restart::<Settings>().save(), Ok(false));
}

#[test]
fn a_value_that_was_changed_back_wins_over_a_replicas_copy_from_between() {
    // The other end's answer may be lost, and the link may come only after the change.
    for (is_answered, is_late) in [(true, false), (false, false), (true, true)] {
        let (mut device, mut other) = (new_device(), End::<Settings>::new());
        device.change(|it| it.brightness = 3);
        device.save().unwrap();
        device.change(|it| it.brightness = 9);
        if is_late {
            device.change(|it| it.brightness = 3);
            assert_eq!(device.save(), Ok(false));
        }
        let mut end = End::<Settings>::new();
        (end.replica, end.store) = (replica_of::<Settings>(&device.store), device.store);
        other.hear(&end.say(0));
        if is_answered {
            talk(&mut end, &mut other);
        }
        device.store = end.store;
        device.change(|it| it.brightness = 3);
        assert_eq!(deadline(&device), Some(0));
        assert_eq!(device.save(), Ok(true));

        let mut device = device.restart::<Settings>();
        let expected = if is_late { 5 } else { 3 };
        device.change(|it| it.brightness = expected);
        let mut end = End::<Settings>::new();
        (end.replica, end.store) = (replica_of::<Settings>(&device.store), device.store);
        talk(&mut end, &mut other);
        assert_eq!(
            (end.store.get().brightness, other.store.get().brightness),
            (expected, expected)
        );
    }
}

#[test]
fn a_failed_save_is_tried_again_ever_more_rarely() {
    let mut device = new_device();
    device.flash().wear.fill(Some(Wear::WriteFails));
    device.change(|it| it.brightness = 3);
    let failure = Err(StorageError::Flash(NorFlashErrorKind::Other));
    assert_eq!(device.save(), failure);
    for seconds in [1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300] {
        assert_eq!(deadline(&device), Some(seconds * 1000));
        assert_eq!(wait(&mut device, seconds * 1000 - 1), Ok(false));
        assert_eq!(wait(&mut device, 1), failure);
    }
    device.flash().wear.fill(None);
    assert_eq!(wait(&mut device, 300_000), Ok(true));
    assert_eq!(stored_brightness(&mut device), 3);
}

#[test]
fn every_page_wears_alike() {
    let mut device = Device::<Settings>::start(Flash::blank(4));
    for step in 0..1000_u32 {
        device.change(|it| it.brightness = 1 + (step % 2) as u8);
        assert_eq!(device.save(), Ok(true));
    }
    // A save takes 44 bytes, so 23 go into a page.
    assert_eq!(device.flash().erases, [11; 4]);
}

#[test]
fn garbage_gives_the_defaults_and_then_makes_way() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let mut flash = Flash::<1>::blank(random.usize(2..=4));
        let length = flash.bytes.len();
        match seed % 4 {
            0 => flash.bytes.fill(seed as u8 & 0xF0),
            1 => flash.bytes[random.usize(..length)] = 0,
            _ => random.fill(&mut flash.bytes),
        }
        if seed % 4 == 3 {
            flash.bytes[9..13].copy_from_slice(b"UIst");
        }
        let mut device = Device::<Settings, 1>::start(flash);
        assert_eq!(device.found, Found::Unreadable, "seed {seed}");
        assert_eq!(device.store.get(), &Settings::factory());
        device.change(|it| it.brightness = 3);
        assert_eq!(device.save(), Ok(true), "seed {seed}");
        assert_eq!(device.restart::<Settings>().store.get().brightness, 3);
    }
}

#[test]
fn settings_that_have_vanished_are_reported_once() {
    let mut device = new_device();
    device.change(|it| it.brightness = 2);
    device.save().unwrap();
    let mut device = device.restart::<Settings>();
    device.flash().bytes.fill(0);
    device.change(|it| it.brightness = 3);
    assert_eq!(device.save(), Err(StorageError::Corrupted));
    assert_eq!(device.save(), Ok(true));
    assert_eq!(stored_brightness(&mut device), 3);
}

#[test]
fn a_newer_image_stays_until_a_change_is_saved() {
    for image in [&b"UIst\x03 and anything"[..], b"UIst\x03"] {
        let flash: Flash = Flash::with_image(image);
        let mut device = Device::<Settings>::start(flash.clone());
        assert_eq!(device.found, Found::Newer);
        assert_eq!(wait(&mut device, 60_000), Ok(false));
        assert_eq!(device.save(), Ok(false));
        assert_eq!(device.flash().bytes, flash.bytes);
        device.change(|it| it.brightness = 3);
        assert_eq!(device.save(), Ok(true));
        assert_eq!(stored_brightness(&mut device), 3);
    }
}

#[test]
fn a_wrong_setup_is_named() {
    #[derive(Clone, Model)]
    struct Large {
        levels: [u8; 40],
    }
    const NEEDED: usize = buffer_size::<Large>();
    let mut store: StoreBuf<Large> = StoreBuf::new();
    let mut load = |(start, end), length| {
        Storage::new(Flash::<4>::blank(3), start..end).load(&mut store, &mut vec![0; length])
    };
    for range in [(0, 1024), (4, 2052), (0, 2500), (0, 4096), (2048, 0)] {
        assert_eq!(load(range, PAGE), Err(StorageError::BadRange));
    }
    let small_buffer = StorageError::BufferTooSmall { needed: NEEDED };
    assert_eq!(load((0, 3072), NEEDED - 1), Err(small_buffer));
    assert_eq!(load((0, 3072), NEEDED), Ok(Found::Blank));

    let loaded = (Flash::<4, 512>::blank(3).storage()).load(&mut store, &mut [0; PAGE]);
    assert_eq!(loaded, Err(StorageError::PageTooSmall { needed: 668 }));

    let mut storage = Flash::<64>::blank(3).storage();
    let loaded = storage.load(&mut store, &mut [0; PAGE]);
    assert_eq!(loaded, Err(StorageError::WordTooLarge));
    let saved = storage.save(&store, &mut [0; PAGE]);
    assert_eq!(saved, Err(StorageError::NotLoaded));
}

#[test]
fn the_largest_settings_fit_and_stay_inside_the_range() {
    #[derive(Clone, Model)]
    struct Full {
        levels: [u8; 62],
    }
    let mut store: StoreBuf<Full> = StoreBuf::new();
    let buffer = &mut [0; PAGE];
    let mut storage = Storage::new(Flash::<4>::blank(5), 1024..4096);
    storage.load(&mut store, buffer).unwrap();
    for level in 1..10 {
        store.edit(|it| it.levels.fill(level)).unwrap();
        store.commit();
        assert_eq!(storage.save(&store, buffer), Ok(true));
    }
    let bytes = &storage.flash_mut().bytes;
    let mut outside = bytes[..1024].iter().chain(&bytes[4096..]);
    assert!(outside.all(|&it| it == 0xFF));
}

#[test]
fn async_flash_gets_the_same_bytes_and_a_save_may_be_dropped() {
    let mut blocking = new_device();
    blocking.change(|it| it.brightness = 3);
    blocking.save().unwrap();
    let buffer = &mut [0; buffer_size::<Settings>()];
    for polls in 0.. {
        let mut device = new_device();
        let loaded = block_on(device.storage.load_async(&mut device.store, buffer));
        assert_eq!(loaded, Ok(Found::Blank));
        device.change(|it| it.brightness = 3);
        let is_done = {
            let mut save = std::pin::pin!(device.storage.save_async(&device.store, buffer));
            (0..=polls).any(|_| poll_once(save.as_mut()).is_ready())
        };
        if is_done {
            assert_eq!(device.flash().bytes, blocking.flash().bytes);
            break;
        }
        let update = (device.storage).update_async(&device.store, Millis::new(1000), buffer);
        assert_eq!(block_on(update), Ok(true));
        assert_eq!(stored_brightness(&mut device), 3);
    }
}
