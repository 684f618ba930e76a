//! The SSD1306, fed raw bytes.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_hal::digital::OutputPin;
use ui_harness::{Glass, Panel};

use crate::support::rect;

/// An upright, black 128x64 display in horizontal addressing, after `commands` and `data`.
fn after(commands: &[u8], data: &[u8]) -> Glass {
    let glass = Glass::new(Panel::SSD1306_128X64);
    glass.feed(false, &[0x8D, 0x14, 0x20, 0x00, 0xA1, 0xC8, 0xAF]);
    glass.feed(true, &[0; 1024]);
    glass.take_traffic();
    for &byte in commands {
        glass.feed(false, &[byte]);
    }
    glass.feed(true, data);
    glass
}

/// The lit pixels, row by row.
fn lit(glass: &Glass) -> Vec<(i32, i32)> {
    let picture = glass.picture();
    rect(0, 0, 128, 64)
        .points()
        .filter(|&point| picture.pixel(point) == Some(Rgb888::WHITE))
        .map(Point::into)
        .collect()
}

#[test]
fn horizontal_addressing_fills_a_page_first() {
    let glass = after(&[0x21, 4, 5, 0x22, 1, 2], &[0x01, 0x02, 0x80]);
    assert_eq!(lit(&glass), [(4, 8), (5, 9), (4, 23)]);
}

#[test]
fn vertical_addressing_fills_a_column_first() {
    let glass = after(&[0x20, 1, 0x21, 4, 5, 0x22, 1, 2], &[0x01, 0x02, 0x80]);
    assert_eq!(lit(&glass), [(4, 8), (5, 15), (4, 17)]);
}

#[test]
fn page_addressing_wraps_within_its_page() {
    let glass = after(&[0x20, 2, 0xB3, 0x0E, 0x17], &[0x01, 0x02, 0x04]);
    assert_eq!(lit(&glass), [(127, 25), (126, 26)]);
    let traffic = glass.take_traffic();
    assert_eq!(traffic.rectangles(), [rect(126, 24, 2, 8)]);
    assert_eq!((traffic.windows(), traffic.overdrawn()), (1, 8));
}

#[test]
fn arguments_are_not_taken_for_commands() {
    let scroll = [0x26, 0xAE, 0xAE, 0xAE, 0xAE, 0xAE, 0xAE];
    for command in [
        &[0x81, 0xAE][..],
        &[0xD5, 0xA7],
        &[0xA3, 0xAE, 0xAE],
        &scroll,
    ] {
        assert_eq!(lit(&after(command, &[1])), [(0, 0)], "{command:02X?}");
    }
}

#[test]
fn segment_remap_moves_only_what_is_written_later() {
    let glass = after(&[], &[1]);
    glass.feed(false, &[0xA0]);
    glass.feed(true, &[1]);
    assert_eq!(lit(&glass), [(0, 0), (126, 0)]);
}

#[test]
fn the_scan_registers_move_rows_at_once() {
    let cases: [(&[u8], i32); 5] = [
        (&[0xC0], 61),
        (&[0x41], 1),
        (&[0xD3, 4], 62),
        (&[0xA8, 31], 34),
        (&[0xDA, 0x02], 4),
    ];
    for (command, y) in cases {
        let glass = after(&[], &[0b100]);
        glass.feed(false, command);
        assert_eq!(lit(&glass), [(0, y)], "{command:02X?}");
    }
}

#[test]
fn invert_and_all_on_light_the_rows_that_are_driven() {
    assert_eq!(lit(&after(&[0xA7], &[1])).len(), 128 * 64 - 1);
    assert_eq!(lit(&after(&[0xA5], &[1])).len(), 128 * 64);
    assert_eq!(lit(&after(&[0xA5, 0xA8, 15], &[1])).len(), 128 * 16);
}

#[test]
fn the_glass_is_dark_without_display_on_or_the_charge_pump() {
    assert_eq!(lit(&after(&[0xAE], &[1])), []);
    assert_eq!(lit(&after(&[0x8D, 0x10], &[1])), []);
    for half in [&[0xAF][..], &[0x8D, 0x14]] {
        let glass = after(&[], &[1]);
        glass.reset_pin().set_low().unwrap();
        glass.reset_pin().set_high().unwrap();
        glass.feed(false, half);
        assert_eq!(lit(&glass), [], "{half:02X?}");
    }
}
