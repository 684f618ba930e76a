//! How much a load and a save read, and how their time grows.

use std::time::{Duration, Instant};

use ui_core::model::{Model, Object, Ref};

use super::counted::Counted;
use crate::flash::{Device, Flash};

#[test]
fn no_save_reads_the_range_more_than_twice() {
    let mut device = Device::<Counted, 32, 16_384>::start(Flash::blank(2));
    for number in 1..130 {
        device.flash().bytes_read = 0;
        assert!(device.save_number(number));
        // Once to find the latest image, and the new one's place before and after it is written.
        assert!(
            device.flash().bytes_read <= 2 * 16_384 + 500,
            "save {number}"
        );
    }
    assert_eq!(device.flash().erases, [1, 1]);
}

#[test]
fn nor_does_one_that_fills_a_page() {
    #[derive(Clone, Model)]
    struct Full {
        levels: [u8; 62],
    }
    let mut device = Device::<Full>::start(Flash::blank(2));
    for level in 1..5 {
        device = device.restart();
        device.change(|it| it.levels.fill(level));
        device.flash().bytes_read = 0;
        assert_eq!(device.save(), Ok(true));
        assert!(device.flash().bytes_read <= 2 * 2048);
    }
}

#[test]
fn nor_does_one_that_carries_over_most_of_its_image() {
    #[derive(Clone, Model)]
    struct Large {
        levels: [u8; 33],
    }
    #[derive(Clone, Model)]
    struct Small {
        levels: [u8; 1],
    }
    let mut large = Device::<Large>::start(Flash::blank(2));
    large.change(|it| it.levels.fill(9));
    large.save().unwrap();
    let mut device = large.restart::<Small>();
    for level in 1..5 {
        device.change(|it| it.levels = [level]);
        device.flash().bytes_read = 0;
        assert_eq!(device.save(), Ok(true));
        assert!(device.flash().bytes_read <= 2 * 2048);
    }
}

#[derive(Clone, Model)]
struct Channel {
    #[model(prototype)]
    like: Ref<Self>,
    levels: [u8; 9],
}

/// The least time of several loads by the firmware `N`, of what `M` has saved.
fn time_to_load<M: Object, N: Object, const PAGE: usize>(change: impl Fn(&mut M)) -> Duration {
    let mut device = Device::<M, 4, PAGE>::start(Flash::blank(2));
    device.change(change);
    device.save().unwrap();
    let times = (0..5).map(|_| {
        let start = Instant::now();
        device.restart::<N>();
        start.elapsed()
    });
    times.min().unwrap()
}

/// Sixteen times the properties would take 256 times as long if each were searched for.
#[test]
fn a_load_is_linear_also_with_prototypes_and_unknown_keys() {
    macro_rules! times {
        ($count:literal) => {{
            #[derive(Clone, Model)]
            struct Old {
                kept: [Channel; $count],
                removed: [[u8; 5]; $count],
            }
            #[derive(Clone, Model)]
            struct New {
                added: [[u8; 6]; $count],
                kept: [Channel; $count],
            }
            time_to_load::<Old, New, { $count * 272 }>(|it| {
                it.removed.fill([1; 5]);
                for channel in &mut it.kept[1..] {
                    channel.like = Ref::to("kept.0");
                    channel.levels[..8].fill(2);
                }
            })
        }};
    }
    let (small, large) = (times!(15), times!(240));
    assert!(large < small * 48, "{small:?} and {large:?}");
}
