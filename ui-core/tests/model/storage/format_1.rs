//! Flash as version 0.1.0 left it.
//!
//! That version wrote the fixtures, and devices have the like. If a test of them fails, mend the code:
//! never make them anew. Each has several states of a flash with pages of 384 bytes: after the first
//! save, after going round the pages, after a loss of power in a save that changes page, and after the
//! save that follows. Before each state are its number of pages, and the number of the
//! [settings](super::counted::settings) that 0.1.0 itself loads from it.

use ui_core::model::{Found, Model};

use super::counted::{Counted, settings};
use super::power_cut::cut_everywhere;
use crate::flash::{Device, Flash, REMAINS};

const PAGE: usize = 384;

fn states(name: &str) -> Vec<(u16, Vec<u8>)> {
    let bytes = std::fs::read(format!("tests/model/fixtures/format-1/{name}.bin")).unwrap();
    let (mut rest, mut states) = (&bytes[..], Vec::new());
    while let [pages, number, after @ ..] = rest {
        let flash;
        (flash, rest) = after.split_at(usize::from(*pages) * PAGE);
        states.push((u16::from(*number), flash.to_vec()));
    }
    assert!(states.len() >= 10);
    states
}

/// Its buffer is smaller than any of the images.
#[derive(Clone, Model)]
struct Part {
    first: u16,
}

fn check<const WORD: usize, const READ: usize>(written_with_read_size: usize) {
    let states = states(&format!("write-{WORD}-read-{written_with_read_size}"));
    for (index, (number, bytes)) in states.into_iter().enumerate() {
        let mut flash = Flash::<WORD, PAGE, READ>::holding(bytes);
        let mut device = Device::<Counted, WORD, PAGE, READ>::start(flash.clone());
        assert_eq!(device.number(), number, "state {index}");
        assert_eq!(device.flash().bytes, flash.bytes);

        let mut part = device.restart::<Part>();
        assert_eq!(part.store.get().first, number);
        part.change(|it| it.first = 500);
        assert_eq!(part.save(), Ok(true));
        let mut expected = settings(number);
        expected.first = 500;
        assert_eq!(part.restart::<Counted>().store.get(), &expected);

        flash.remains = REMAINS[index % REMAINS.len()];
        cut_everywhere(&flash, 500);
    }
}

#[test]
fn every_word_size_loads_whole_and_a_cut_in_the_next_save_loses_nothing() {
    check::<1, 1>(1);
    check::<2, 1>(1);
    check::<4, 1>(1);
    check::<8, 1>(1);
    check::<12, 1>(1);
    check::<16, 1>(1);
    check::<32, 1>(1);
}

#[test]
fn the_read_size_may_have_changed() {
    check::<1, 4>(1);
    check::<1, 1>(4);
}

#[test]
fn a_range_that_has_shrunk_gives_the_latest_or_says_so() {
    let mut told = 0;
    for (number, bytes) in states("four-pages") {
        for pages in [0..3, 1..4, 0..2, 1..3] {
            let flash = Flash::holding(bytes.clone());
            let device = Device::<Counted, 4, PAGE>::try_start(flash, pages).unwrap();
            let is_latest = device.store.get() == &settings(number);
            assert_eq!(device.found == Found::Settings, is_latest);
            told += usize::from(device.found == Found::Older);
        }
    }
    assert!(told > 5);
}
