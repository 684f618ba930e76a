//! Settings that outlast the power.

use std::fs;

use ui_core::{Millis, UiBuf, model::Found};
use ui_harness::{Board, Flash, Harness};

use crate::heater::{self, Heater, PANEL};

fn start(flash: &Flash) -> Harness<Heater> {
    heater::start(Board::new(PANEL).flash(flash))
}

fn cycle(heater: Harness<Heater>) -> Harness<Heater> {
    let restarted = heater.power_cycle(UiBuf::<2>::new(), Heater::default());
    restarted.unwrap()
}

#[test]
fn a_change_is_saved_when_it_has_settled_and_loaded_before_the_start() {
    let flash = Flash::blank();
    let mut heater = start(&flash);
    assert_eq!(heater.found(), Some(Found::Blank));
    heater.play("set:display.brightness=3 wait:1999").unwrap();
    assert_eq!(heater.deadline(), Some(Millis::new(1)));
    assert_eq!(flash.bytes(), [0xFF; Flash::SIZE]);

    let mut heater = cycle(heater);
    assert_eq!(heater.app().brightness_at_start, 7);
    heater.play("set:display.brightness=3 wait:2000").unwrap();
    assert_eq!(heater.deadline(), None);

    let mut heater = cycle(heater);
    assert_eq!(heater.found(), Some(Found::Settings));
    assert_eq!(heater.app().brightness_at_start, 3);
    heater.play("undo set:display.brightness=4").unwrap();
    heater.save().unwrap();
    assert_eq!(cycle(heater).app().brightness_at_start, 4);
}

#[test]
fn saves_go_round_the_sectors_within_the_rules_of_nor_flash() {
    let flash = Flash::blank();
    let mut heater = start(&flash);
    let mut has_erased = false;
    for save in 0..1000 {
        let (before, level) = (flash.bytes(), 1 + save % 10);
        let script = format!("set:display.brightness={level} wait:2000");
        heater.play(&script).unwrap();
        has_erased |= flash
            .bytes()
            .iter()
            .zip(before)
            .any(|(new, old)| *new > old);
        if save % 97 == 0 {
            heater = cycle(heater);
            assert_eq!(heater.app().brightness_at_start, level as u8);
        }
    }
    assert!(has_erased);
}

#[test]
fn an_image_with_any_byte_damaged_opens_and_keeps_the_next_change() {
    let flash = Flash::blank();
    let script = "set:display.brightness=3 wait:2000 set:display.brightness=4 wait:2000";
    start(&flash).play(script).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("flash");
    let ends_of_sectors = (1..=4).flat_map(|n| [n * 4096 - 1, n * 4096 % Flash::SIZE]);
    for at in (0..120).chain(ends_of_sectors) {
        let mut bytes = flash.bytes();
        bytes[at] ^= 0xFF;
        fs::write(&path, &bytes).unwrap();
        let mut heater = start(&Flash::open(&path).unwrap());
        assert!([3, 4, 7].contains(&heater.app().brightness_at_start));
        heater.play("wait:60000").unwrap();
        assert!(fs::read(&path).unwrap() == bytes, "byte {at}");

        let played = heater.play("set:display.brightness=9 wait:60000");
        played.unwrap_or_else(|error| panic!("byte {at}: {error}"));
        let heater = start(&Flash::open(&path).unwrap());
        assert_eq!(heater.app().brightness_at_start, 9, "byte {at}");
    }
}
