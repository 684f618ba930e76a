//! The colour controller, fed raw bytes.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_hal::digital::OutputPin;
use ui_harness::{Glass, Panel};

use crate::support::{plain, rect};

const SLPOUT: &[u8] = &[0x11];
const INVON: &[u8] = &[0x21];
const DISPON: &[u8] = &[0x29];
const COLMOD: &[u8] = &[0x3A, 0x55];
const INIT: [&[u8]; 4] = [SLPOUT, COLMOD, INVON, DISPON];
const TWO_BY_TWO: [&[u8]; 2] = [&[0x2A, 0, 0, 0, 1], &[0x2B, 0, 0, 0, 1]];
const TWO_REDS: &[u8] = &[0x2C, 0xF8, 0x00, 0xF8, 0x00];

/// Sends each command with its data one byte at a time, as an emulator would.
fn run(glass: &Glass, commands: &[&[u8]]) {
    for command in commands {
        for (index, &byte) in command.iter().enumerate() {
            glass.feed(index > 0, &[byte]);
        }
    }
}

fn after(init: &[&[u8]]) -> Glass {
    let glass = Glass::new(Panel::ST7789_240X240);
    run(&glass, init);
    run(&glass, &TWO_BY_TWO);
    run(&glass, &[TWO_REDS]);
    glass
}

fn at(glass: &Glass, x: i32, y: i32) -> Rgb888 {
    glass.picture().pixel(Point::new(x, y)).unwrap()
}

fn is_dark(glass: &Glass) -> bool {
    glass.picture() == plain(glass.panel().size(), Rgb888::BLACK)
}

#[test]
fn every_step_of_the_initialisation_is_needed() {
    let shows_red = |init: &[&[u8]]| {
        let glass = after(init);
        [at(&glass, 0, 0), at(&glass, 1, 0)] == [Rgb888::RED; 2]
    };
    assert!(shows_red(&INIT));
    for forgotten in INIT {
        let init: Vec<_> = INIT.into_iter().filter(|&step| step != forgotten).collect();
        assert!(!shows_red(&init), "without {forgotten:02X?}");
    }
}

#[test]
fn sleep_and_display_off_blank_the_glass_and_keep_ram() {
    for (off, on) in [(0x10, SLPOUT), (0x28, DISPON)] {
        let glass = after(&INIT);
        run(&glass, &[&[off]]);
        assert!(is_dark(&glass));
        run(&glass, &[on]);
        assert_eq!(at(&glass, 0, 0), Rgb888::RED);
    }
}

#[test]
fn undriven_tn_glass_is_white() {
    let picture = Glass::new(Panel::ILI9341_320X240).picture();
    assert_eq!(picture, plain(picture.size(), Rgb888::WHITE));
}

#[test]
fn ramwrc_goes_on_in_the_same_window_and_ramwr_starts_again() {
    let glass = after(&INIT);
    run(&glass, &[&[0x3C, 0x00, 0x1F]]);
    assert_eq!(
        [at(&glass, 0, 0), at(&glass, 0, 1)],
        [Rgb888::RED, Rgb888::BLUE]
    );
    let traffic = glass.take_traffic();
    assert_eq!(
        (traffic.windows(), traffic.rectangles()),
        (1, &[rect(0, 0, 2, 2)][..])
    );
    run(&glass, &[&[0x2C, 0x07, 0xE0]]);
    assert_eq!(at(&glass, 0, 0), Rgb888::GREEN);
}

#[test]
fn too_many_pixels_wrap_to_the_start_of_the_window() {
    let glass = after(&INIT);
    glass.feed(true, &[0xFF; 6]);
    assert_eq!(
        [at(&glass, 0, 0), at(&glass, 1, 0)],
        [Rgb888::WHITE, Rgb888::RED]
    );
    assert_eq!(glass.take_traffic().overdrawn(), 1);
}

#[test]
fn a_window_outside_ram_writes_nothing() {
    let glass = after(&INIT);
    let before = glass.picture();
    glass.take_traffic();
    run(&glass, &[&[0x2A, 0xFF, 0xFF, 0, 0], TWO_REDS]);
    assert_eq!(glass.picture(), before);
    assert_eq!(glass.take_traffic().rectangles(), []);
}

#[test]
fn only_the_reset_pin_forgets_the_pixel_format() {
    let format_survives = |reset: fn(&Glass)| {
        let glass = after(&INIT);
        reset(&glass);
        assert!(is_dark(&glass));
        run(&glass, &[SLPOUT, INVON, DISPON, &[0x2C, 0x00, 0x1F]]);
        at(&glass, 0, 0) == Rgb888::BLUE
    };
    assert!(format_survives(|glass| run(glass, &[&[0x01]])));
    assert!(!format_survives(|glass| {
        glass.reset_pin().set_low().unwrap();
        glass.reset_pin().set_high().unwrap();
    }));
}

#[test]
fn a_controller_held_in_reset_ignores_the_bus() {
    let glass = after(&INIT);
    glass.reset_pin().set_low().unwrap();
    run(&glass, &INIT);
    assert!(is_dark(&glass));
}
