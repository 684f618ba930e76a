//! Where each module's glass lies in its controller's RAM, at every rotation.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_core::{App, Error, Event, Style, Ui, UiBuf};
use ui_harness::{Glass, Harness, Panel, Rotation};

use crate::support::{plain, rect};

/// A bar of a different length in each corner.
struct Corners;

impl App for Corners {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        use ui_core::Anchor::{BottomLeft, BottomRight, TopLeft, TopRight};
        ui.set_theme(&ui_core::theme::MONO);
        static WHITE: Style = Style::PLAIN.fill(ui_core::Color::WHITE);
        for (length, corner) in (1..).zip([TopLeft, TopRight, BottomLeft, BottomRight]) {
            let bar = ui_core::Panel::new().style(&WHITE).anchor(corner);
            ui.add(bar.size(length, 1))?;
        }
        Ok(())
    }

    fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
        Ok(())
    }
}

#[test]
fn all_four_corners_are_right_on_every_panel_at_every_rotation() {
    let white = |picture: ui_harness::Picture| -> Vec<_> {
        let colors = picture.pixels();
        colors.map(|color| color == Rgb888::WHITE).collect()
    };
    for &panel in Panel::ALL {
        let mut harness = Harness::new(panel, UiBuf::<4>::new(), Corners).unwrap();
        for rotation in Rotation::ALL {
            harness.rotate_to(rotation).unwrap();
            let expected = crate::support::card(rotation.turn_size(panel.size()), true);
            assert_eq!(harness.picture().size(), expected.size());
            let is_right = white(harness.picture()) == white(expected);
            assert!(is_right, "{panel} {rotation:?}");
        }
    }
}

/// MADCTL, and the first column and row of the window.
type Setup = (u8, u16, u16);

/// The simulator sets its driver up from the model's own wiring, so the two could be wrong together.
/// These numbers are what Adafruit's Arduino libraries send to the real modules, for their rotations
/// 0 to 3. Each has the turn from the simulator's mounting at which their rotation 0 is upright.
#[rustfmt::skip]
const ADAFRUIT: [(Panel, usize, [Setup; 4]); 7] = [
    (Panel::ST7789_320X240, 1, [(0xC0, 0, 0), (0xA0, 0, 0), (0x00, 0, 0), (0x60, 0, 0)]),
    (Panel::ST7789_240X240, 2, [(0xC0, 0, 80), (0xA0, 80, 0), (0x00, 0, 0), (0x60, 0, 0)]),
    (Panel::ST7789_240X135, 1, [(0xC0, 53, 40), (0xA0, 40, 52), (0x00, 52, 40), (0x60, 40, 53)]),
    (Panel::ST7735_160X128, 1, [(0xC8, 2, 1), (0xA8, 1, 2), (0x08, 2, 1), (0x68, 1, 2)]),
    (Panel::ILI9341_320X240, 3, [(0x48, 0, 0), (0x28, 0, 0), (0x88, 0, 0), (0xE8, 0, 0)]),
    // These two are TFT_eSPI's.
    (Panel::ILI9488_480X320, 3, [(0x48, 0, 0), (0x28, 0, 0), (0x88, 0, 0), (0xE8, 0, 0)]),
    (Panel::GC9A01_240X240, 0, [(0x08, 0, 0), (0x68, 0, 0), (0xC8, 0, 0), (0xA8, 0, 0)]),
];

#[test]
fn the_tfts_agree_with_another_driver_on_origin_and_direction() {
    for (panel, first_turn, setups) in ADAFRUIT {
        for (turn, (madctl, x, y)) in (first_turn..).zip(setups) {
            let glass = Glass::new(panel);
            glass.turn_to(Rotation::ALL[turn % 4]);
            let command = |code: u8, arguments: &[u8]| {
                glass.feed(false, &[code]);
                glass.feed(true, arguments);
            };
            command(0x36, &[madctl]);
            command(0x3A, &[0x66]);
            command(0x2A, [x, x + 1].map(u16::to_be_bytes).as_flattened());
            command(0x2B, [y, y].map(u16::to_be_bytes).as_flattened());
            command(0x2C, &[0xFF; 6]);
            let traffic = glass.take_traffic();
            let expected = [rect(0, 0, 2, 1)];
            assert_eq!(traffic.rectangles(), expected, "{panel} {madctl:#04x}");
        }
    }
}

/// The commands and columns are those of U8g2 for this module, upright and flipped.
#[test]
fn the_96x16_oled_agrees_with_another_driver() {
    for (rotation, remap, scan, column) in [
        (Rotation::Deg0, 0xA1, 0xC8, 0),
        (Rotation::Deg180, 0xA0, 0xC0, 32),
    ] {
        let glass = Glass::new(Panel::SSD1306_96X16);
        glass.turn_to(rotation);
        glass.feed(
            false,
            &[0xA8, 0x0F, 0x8D, 0x14, 0xDA, 0x02, remap, scan, 0xAF],
        );
        glass.feed(false, &[0x20, 0x00, 0x21, column, column + 95, 0x22, 0, 1]);
        glass.feed(true, &[0x01]);
        glass.feed(true, &[0; 2 * 96 - 1]);
        let picture = glass.picture();
        assert_eq!(picture.pixel(Point::zero()), Some(Rgb888::WHITE));
        let black = plain(picture.size(), Rgb888::BLACK);
        assert_eq!(picture.count_differences(&black), 1, "{rotation:?}");
    }
}
