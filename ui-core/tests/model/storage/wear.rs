//! Pages that wear out, and reads that fail for a while.

use embedded_storage::nor_flash::NorFlashErrorKind;
use ui_core::model::{Found, Model, StorageError};

use super::counted::{Counted, settings};
use crate::flash::{Device, Flash, WEAR, Wear};

type Small = Device<Counted, 4, 256>;

fn after_saves(pages: usize, saves: u16) -> Small {
    let mut device = Small::start(Flash::blank(pages));
    (1..=saves).for_each(|number| assert!(device.save_number(number)));
    device
}

#[test]
fn a_worn_page_is_passed_over_and_the_app_learns_of_it() {
    for (wear, page) in WEAR
        .into_iter()
        .flat_map(|it| [0, 1, 2, 3].map(|p| (it, p)))
    {
        let mut device = after_saves(4, 12);
        assert_eq!(device.storage.worn_page(), None);
        device.flash().wear[page] = Some(wear);
        for number in 13..40 {
            assert!(device.save_number(number), "{wear:?}");
            assert_eq!(device.stored(), number);
        }
        assert_eq!(device.storage.worn_page(), Some(page as u32 * 256));
    }
}

#[test]
fn with_no_page_left_a_save_fails_and_the_last_settings_stay() {
    let loud = StorageError::Flash(NorFlashErrorKind::Other);
    for (wear, error) in [
        (Wear::WriteFails, loud),
        (Wear::WriteIsIgnored, StorageError::NotWritten),
    ] {
        let mut device = after_saves(3, 7);
        device.flash().wear.fill(Some(wear));
        device.change(|it| it.first = 8);
        (0..5).for_each(|_| assert_eq!(device.save(), Err(error)));
        assert_eq!(device.stored(), 7);
        device.flash().wear.fill(None);
        assert!(device.save_number(9));
        assert_eq!(device.stored(), 9);
    }
}

#[test]
fn a_page_that_can_no_longer_be_read_does_not_end_saving() {
    for page in 0..3 {
        let mut device = after_saves(3, 7);
        device.flash().unreadable = page * 256..(page + 1) * 256;
        let mut device = device.restart::<Counted>();
        for number in 8..20 {
            assert!(device.save_number(number));
            assert_eq!(device.stored(), number);
        }
    }
}

#[test]
fn a_few_reads_that_fail_hide_nothing_from_a_load() {
    let mut flash = after_saves(2, 5).flash().clone();
    for (first, count) in (0..30).flat_map(|it| [1, 2, 10].map(|count| (it, count))) {
        (flash.reads, flash.failing_reads) = (0, first..first + count);
        assert_eq!(Small::start(flash.clone()).number(), 5, "{first}, {count}");
    }
}

#[test]
fn flash_that_is_down_is_an_error_and_is_not_saved_over() {
    let mut flash = after_saves(2, 5).flash().clone();
    let failure = StorageError::Flash(NorFlashErrorKind::Other);
    for first in 0..20 {
        (flash.reads, flash.failing_reads) = (0, first..usize::MAX);
        match Small::try_start(flash.clone(), 0..2) {
            Ok(device) => assert_eq!(device.number(), 5),
            Err(error) => assert_eq!(error, failure),
        }
    }
    flash.failing_reads = 0..0;
    let mut device = Small::start(flash.clone());
    device.flash().failing_reads = 0..usize::MAX;
    device.change(|it| it.first = 6);
    (0..5).for_each(|_| assert_eq!(device.save(), Err(failure)));
    assert_eq!(device.flash().bytes, flash.bytes);
}

#[test]
fn settings_that_a_fault_hid_from_the_load_outlast_the_saves_after_it() {
    for (saves, page) in (1..8).flat_map(|it| [(it, 0), (it, 1)]) {
        let mut device = after_saves(2, saves);
        device.flash().unreadable = page * 256..(page + 1) * 256;
        let mut device = device.restart::<Counted>();
        assert_ne!(device.found, Found::Blank);
        device.flash().unreadable = 0..0;
        let mut expected = settings(saves);
        for first in 100..106 {
            device.change(|it| it.first = first);
            assert_eq!(device.save(), Ok(true));
            expected.first = first;
            assert_eq!(device.restart::<Counted>().store.get(), &expected);
        }
    }
}

/// The save is that of a firmware which knows only one of the settings, and has to read the others.
#[test]
fn a_read_that_goes_wrong_in_a_load_or_a_save_loses_nothing() {
    #[derive(Clone, Model)]
    struct Part {
        first: u16,
    }
    let mut expected = settings(5);
    expected.first = 100;
    let original = after_saves(2, 5).flash().clone();
    for (first, count) in (0..70).flat_map(|it| [1, 3, 20].map(|count| (it, count))) {
        for is_silent in [false, true] {
            let mut flash = original.clone();
            flash.reads = 0;
            match is_silent {
                true => flash.wrong_reads = first..first + count.min(3),
                false => flash.failing_reads = first..first + count,
            }
            let mut device = Device::<Part, 4, 256>::start(flash);
            device.change(|it| it.first = 100);
            assert!((0..20).any(|_| device.save().is_ok()));
            (device.flash().wrong_reads, device.flash().failing_reads) = (0..0, 0..0);
            let after = device.restart::<Counted>();
            assert_eq!(
                after.store.get(),
                &expected,
                "{first}, {count}, {is_silent}"
            );
        }
    }
}
