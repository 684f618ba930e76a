//! Every panel, by name and at every rotation.

use std::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_sim::{Panel, Rotation};

use crate::support::{card, plain, rect, send, send_all, start};

#[test]
fn a_name_parses_back_and_tells_the_size() {
    for &panel in Panel::ALL {
        let (name, size) = (panel.to_string(), panel.size());
        assert_eq!(name.parse(), Ok(panel));
        assert!(name.ends_with(&format!("-{}x{}", size.width, size.height)));
        assert_eq!(panel.is_mono(), name.starts_with("ssd1306"));
    }
    assert_eq!(Panel::default().to_string(), "st7789-320x240");
}

#[test]
fn an_unknown_name_lists_the_valid_ones() {
    let message = "st7788".parse::<Panel>().unwrap_err().to_string();
    assert!(message.contains("`st7788`"), "{message}");
    for panel in Panel::ALL {
        assert!(message.contains(&panel.to_string()), "{message}");
    }
}

#[test]
fn the_rated_clock_gives_the_time_on_the_wire() {
    let time = Panel::ILI9341_320X240.spi_clock().time_for(2 * 320 * 240);
    assert_eq!(time, Duration::from_micros(122_880));
}

#[test]
fn all_four_corners_are_right_at_every_rotation() {
    for &panel in Panel::ALL {
        for rotation in Rotation::ALL {
            let (glass, mut driver) = start(panel, rotation);
            let card = card(rotation.turn_size(panel.size()), panel.is_mono());
            send_all(&mut driver, &card);
            assert!(
                glass.picture().pixels().eq(card.pixels()),
                "{panel} {rotation:?}"
            );
            assert_eq!(glass.picture().size(), card.size());
        }
    }
}

#[test]
fn a_running_display_rotates() {
    for &panel in Panel::ALL {
        let (glass, mut driver) = start(panel, Rotation::Deg270);
        for rotation in Rotation::ALL {
            driver.rotate_to(rotation).unwrap();
            let card = card(rotation.turn_size(panel.size()), panel.is_mono());
            send_all(&mut driver, &card);
            assert_eq!(glass.picture(), card, "{panel} {rotation:?}");
        }
    }
}

#[test]
fn a_quarter_turn_puts_the_origin_at_the_top_right() {
    for &panel in Panel::ALL {
        let (glass, mut driver) = start(panel, Rotation::Deg90);
        let white = plain(Rotation::Deg90.turn_size(panel.size()), Rgb888::WHITE);
        send(&mut driver, &white, rect(0, 0, 8, 2)).unwrap();
        glass.turn_to(Rotation::Deg0);
        let expected = rect(panel.size().width as i32 - 2, 0, 2, 8);
        assert_eq!(glass.take_traffic().rectangles(), [expected], "{panel}");
    }
}

#[test]
fn a_window_costs_11_bytes_or_6_and_is_reported_where_the_viewer_sees_it() {
    for &panel in Panel::ALL {
        for rotation in Rotation::ALL {
            let (glass, mut driver) = start(panel, rotation);
            let white = plain(rotation.turn_size(panel.size()), Rgb888::WHITE);
            let areas = [rect(8, 0, 8, 16), rect(0, 8, 8, 8)];
            for area in areas {
                send(&mut driver, &white, area).unwrap();
            }
            let traffic = glass.take_traffic();
            let bytes = if panel.is_mono() {
                2 * 6 + 192 / 8
            } else {
                2 * 11 + 192 * 2
            };
            assert_eq!(traffic.bytes(), bytes, "{panel} {rotation:?}");
            assert_eq!(traffic.rectangles(), areas, "{panel} {rotation:?}");
            assert_eq!((traffic.windows(), traffic.overdrawn()), (2, 0));
        }
    }
}

#[test]
fn an_overdrawn_pixel_counts_once_and_only_within_one_account() {
    for &panel in Panel::ALL {
        let (glass, mut driver) = start(panel, Rotation::Deg0);
        let white = plain(panel.size(), Rgb888::WHITE);
        for area in [rect(0, 0, 10, 16), rect(7, 8, 10, 8), rect(7, 8, 3, 8)] {
            send(&mut driver, &white, area).unwrap();
        }
        assert_eq!(glass.take_traffic().overdrawn(), 3 * 8, "{panel}");
        send(&mut driver, &white, rect(0, 0, 10, 16)).unwrap();
        assert_eq!(glass.take_traffic().overdrawn(), 0, "{panel}");
    }
}

#[test]
fn what_was_never_drawn_is_noise() {
    for &panel in Panel::ALL {
        let picture = start(panel, Rotation::Deg0).0.picture();
        let first = plain(panel.size(), picture.pixel(Point::zero()).unwrap());
        assert!(
            picture.count_differences(&first) > picture.pixels().count() / 3,
            "{panel}"
        );
    }
}
