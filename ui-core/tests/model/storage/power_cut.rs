//! The power fails during a save, and leaves what it leaves on real chips.

use fastrand::Rng;

use super::counted::Counted;
use crate::flash::{Device, Flash, REMAINS, Remains, WEAR};

/// Cuts the save of `new` at each word that it writes, and at points of each erase. Returns the flash
/// after the save that was not cut.
pub fn cut_everywhere<const WORD: usize, const PAGE: usize, const READ: usize>(
    flash: &Flash<WORD, PAGE, READ>,
    new: u16,
) -> Flash<WORD, PAGE, READ> {
    let mut power = 0;
    loop {
        let mut device = Device::<Counted, WORD, PAGE, READ>::start(flash.clone());
        let old = device.number();
        (device.flash().power, device.flash().random) = (power, Rng::with_seed(power as u64));
        let is_saved = device.save_number(new);
        let mut next = device.restart::<Counted>();
        let (after, context) = (next.number(), (flash.remains, new, power));
        assert!(after == new || (after == old && !is_saved), "{context:?}");
        assert!(next.save_number(1000), "{context:?}");
        assert_eq!(next.stored(), 1000, "{context:?}");
        if is_saved {
            assert!(power > 60);
            return device.flash().clone();
        }
        let is_in_erase = device.flash().erases != flash.erases && power + PAGE / 8 < PAGE;
        power += if is_in_erase { PAGE / 8 } else { WORD };
    }
}

fn cut_all_round<const WORD: usize>() {
    for (pages, remains) in [2, 3].into_iter().flat_map(|it| REMAINS.map(|r| (it, r))) {
        let mut flash = Flash::<WORD, 256>::blank(pages);
        flash.remains = remains;
        for number in 1.. {
            flash = cut_everywhere(&flash, number);
            if flash.erases[0] > 1 {
                break;
            }
        }
    }
}

#[test]
fn at_every_word_of_1_or_2_bytes() {
    cut_all_round::<1>();
    cut_all_round::<2>();
}

#[test]
fn at_every_word_of_4_to_32_bytes() {
    cut_all_round::<4>();
    cut_all_round::<8>();
    cut_all_round::<16>();
    cut_all_round::<32>();
}

/// This chip takes a second write to a word, and what that does not clear stays half set.
#[test]
fn a_cut_that_leaves_no_trace_does_not_spoil_the_save_after_it() {
    for seed in 0..1500 {
        let mut device = Device::<Counted, 32, 512>::start(Flash::blank(2));
        assert!(device.save_number(1));
        let flash = device.flash();
        (flash.random, flash.is_strict) = (Rng::with_seed(seed), false);
        (flash.remains, flash.power) = (Remains::Hidden, 0);
        assert!(!device.save_number(2));
        let mut device = device.restart::<Counted>();
        assert!(device.save_number(255));
        (0..4).for_each(|_| assert_eq!(device.stored(), 255, "seed {seed}"));
    }
}

/// Cuts follow each other. The first page has room for a few more saves. Beyond two pages, one is worn.
fn cut_again_and_again<const WORD: usize, const PAGE: usize, const READ: usize>(
    seed: u64,
    saves: u16,
) {
    let mut random = Rng::with_seed(seed);
    let pages = random.usize(2..=4);
    let mut device = Device::<Counted, WORD, PAGE, READ>::start(Flash::blank(pages));
    let used = u16::from(PAGE > 1024);
    if used > 0 {
        assert!(device.save_number(used));
        let mut bytes = device.flash().bytes.clone();
        bytes.rotate_right(PAGE - 512);
        device = Device::start(Flash::holding(bytes));
    }
    device.flash().is_strict = random.bool();
    if pages > 2 {
        device.flash().wear[random.usize(..pages)] = random.choice(WEAR);
    }
    // Bits that are not firm can bring back a whole save that was cut, until another succeeds.
    let mut possible = vec![used];
    let is_firm = seed.is_multiple_of(4);
    for number in used + 1..=used + saves {
        if !is_firm {
            device.flash().remains = random.choice(REMAINS).unwrap();
        }
        let power = match random.u8(..5) {
            0 => usize::MAX,
            1 => random.usize(..PAGE),
            2 => PAGE + random.usize(..260),
            _ => random.usize(..200),
        };
        device.flash().power = power;
        let is_saved = device.save_number(number);
        assert!(is_saved || power < usize::MAX, "seed {seed}, save {number}");
        possible.retain(|_| !is_saved);
        possible.push(number);
        if !is_saved || random.bool() {
            device = device.restart();
            let after = device.number();
            assert!(
                possible.contains(&after),
                "seed {seed}: {after} of {possible:?}"
            );
            possible.retain(|&it| !is_firm || it == after);
        }
    }
}

#[test]
fn one_cut_after_another() {
    let seeds = std::env::var("UI_SEEDS").map_or(24, |it| it.parse().unwrap());
    // In 1779, an image without a seal has the serial number of a later one. In 2318, one follows
    // an image whose seal is half set.
    for seed in (0..seeds).chain([1779, 2318]) {
        cut_again_and_again::<1, 256, 1>(seed, 100);
        cut_again_and_again::<1, 512, 4>(seed, 100);
        cut_again_and_again::<4, 256, 4>(seed, 100);
        cut_again_and_again::<8, 512, 1>(seed, 100);
        cut_again_and_again::<16, 256, 1>(seed, 100);
        cut_again_and_again::<32, 256, 32>(seed, 200);
    }
}

#[test]
fn on_pages_of_up_to_128_kb() {
    for seed in 0..2 {
        cut_again_and_again::<2, 4096, 1>(seed, 60);
        cut_again_and_again::<8, 16_384, 1>(seed, 30);
        cut_again_and_again::<32, 131_072, 1>(seed, 15);
    }
}
