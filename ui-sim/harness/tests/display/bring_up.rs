//! Each wrong setting shows on the test card as docs/bring-up.md says, and as no other does.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_core::{Button, Length::Fill, Size, Strip, UiBuf, theme};
use ui_harness::Picture;

use crate::wrong_settings::{OLED, TFT, card};

/// What the page tells a user to look at.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Seen {
    /// Top, right, bottom and left.
    edges: [bool; 4],
    /// Whether the solid corner is on the right, and at the bottom.
    corner: Option<(bool, bool)>,
}

const WHOLE: Seen = Seen {
    edges: [true; 4],
    corner: Some((false, false)),
};

fn look_at(picture: &Picture) -> Seen {
    let last = Point::new(-1, -1) + picture.size();
    let is_white = |x, y| picture.pixel(Point::new(x, y)) == Some(Rgb888::WHITE);
    let row = |y| (0..=last.x).all(|x| is_white(x, y));
    let column = |x| (0..=last.y).all(|y| is_white(x, y));
    let is_solid = |&(right, bottom): &(bool, bool)| {
        let (x, y) = (
            i32::from(right) * (last.x - 4),
            i32::from(bottom) * (last.y - 4),
        );
        (0..25).all(|at| is_white(x + at % 5, y + at / 5))
    };
    let corners = [(false, false), (true, false), (false, true), (true, true)];
    Seen {
        edges: [row(0), column(last.x), row(last.y), column(0)],
        corner: corners.into_iter().find(is_solid),
    }
}

fn tft(fault: &str) -> Picture {
    let (_, settings) = TFT.into_iter().find(|it| it.0 == fault).unwrap();
    settings.picture()
}

/// The bars named red, green and blue, above their names.
fn bars(picture: &Picture) -> [Rgb888; 3] {
    [50, 120, 190].map(|x| picture.pixel(Point::new(x, 40)).unwrap())
}

fn has_grey_ramp(picture: &Picture) -> bool {
    (16..224).all(|x| {
        let color = picture.pixel(Point::new(x, 110)).unwrap();
        color.r() == color.b() && color.r().abs_diff(color.g()) < 8
    })
}

#[test]
fn the_test_card_tells_inversion_bgr_and_byte_order_apart() {
    let colors = |fault| {
        let picture = tft(fault);
        let background = picture.pixel(Point::new(230, 60)).unwrap();
        (background, bars(&picture), has_grey_ramp(&picture))
    };
    let (black, red, green, blue) = (Rgb888::BLACK, Rgb888::RED, Rgb888::GREEN, Rgb888::BLUE);
    assert_eq!(colors("right"), (black, [red, green, blue], true));
    assert_eq!(colors("bgr"), (black, [blue, green, red], true));
    let opposites = [Rgb888::CYAN, Rgb888::MAGENTA, Rgb888::YELLOW];
    assert_eq!(colors("inversion"), (Rgb888::WHITE, opposites, true));

    let (background, [red, green, blue], is_grey) = colors("byte-order");
    assert_eq!((background, is_grey), (black, false));
    assert!(red.b() > 190 && green.r() > 190 && blue.g() > 190);
}

#[test]
fn the_test_card_tells_offset_rotation_and_mirroring_apart() {
    let seen = |fault| look_at(&tft(fault));
    assert_eq!(seen("right"), WHOLE);
    let corner = |right, bottom| Seen {
        corner: Some((right, bottom)),
        ..WHOLE
    };
    assert_eq!(seen("half-turn"), corner(true, true));
    assert_eq!(seen("mirror"), corner(false, true));
    assert_eq!(seen("quarter-turn").corner, Some((false, true)));
    assert_eq!(seen("quarter-turn").edges, [false, false, false, true]);
    assert_eq!(seen("no-offset").edges, [false; 4]);
    let (right, shifted) = (tft("right"), tft("offset-by-one"));
    assert_eq!(look_at(&shifted).edges, [false; 4]);
    let row = 240;
    assert!(
        shifted
            .pixels()
            .take(134 * row)
            .eq(right.pixels().skip(row))
    );
}

#[test]
fn a_wrong_size_or_offset_breaks_the_frame_on_an_oled() {
    for (name, picture) in OLED {
        assert_eq!(look_at(&picture()) == WHOLE, name == "oled-right", "{name}");
    }
}

fn bytes_of(ui: &mut ui_core::Ui) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut row = vec![0; ui.screen().size().width as usize];
    let sent = ui.frame(&mut Strip::rgb565(&mut row)).send(|chunk| {
        bytes.extend_from_slice(chunk.bytes());
        Ok::<(), ()>(())
    });
    sent.unwrap();
    bytes
}

#[test]
fn the_test_card_hides_the_app_and_its_theme_at_any_size() {
    for size in [(1, 1), (3, 40), (17, 17), (160, 128), (32767, 2)].map(Size::from) {
        let mut ui: UiBuf<2> = UiBuf::new();
        ui.set_screen(size, &theme::DARK);
        ui.add_test_card().unwrap();
        ui.add(Button::new("Later").size(Fill, Fill)).unwrap();
        assert!(bytes_of(&mut ui) == bytes_of(&mut card(size)), "{size}");
    }
}
