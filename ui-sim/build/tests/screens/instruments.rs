//! The keys for grids, angles, numbers, soft keys and QR codes.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use ui_core::{Key, Point, Rect, Strip};

use crate::played::play;
use crate::raster::Raster;
use crate::support::{column, refuses};

#[test]
fn a_grid_fills_its_cells_row_by_row() {
    let played = play(&column(
        r#"{ "type": "panel", "layout": "grid", "columns": 3, "width": 90, "height": 40, "children": [
            { "type": "bar", "span": [2, 1] }, { "type": "bar", "span": [1, 2] }, { "type": "bar", "id": "last", "span": [1, 1] } ] }"#,
    ));
    assert_eq!(played.get("last").rect(), Rect::new(0, 20, 30, 20));
}

#[test]
fn a_number_that_wraps_goes_from_23_to_0() {
    let mut played = play(&column(
        r#"{ "type": "number_field", "id": "hour", "max": 23, "value": 23, "wraps": true }"#,
    ));
    assert_eq!(played.press(&[Key::Right]).get("hour").value(), Some(0));
}

#[test]
fn a_soft_key_turns_an_element_that_had_no_angle() {
    let keys = column(
        r#"{ "type": "bar", "id": "hand", "x": 50, "y": 50, "width": 100, "height": 10 },
           { "type": "soft_key", "key": "f2", "on_press": { "set": { "hand": { "angle": 90 } } } }"#,
    );
    assert_eq!(crate::support::read(&keys).unwrap().needs().elements(), 4);
    let mut played = play(&keys);
    played.press(&[Key::F2]);
    played
        .ui
        .frame(&mut Strip::rgb565(&mut [0; 320]))
        .send(|_| Ok::<_, ()>(()))
        .unwrap();
    assert_eq!(
        played.ui.pick(Point::new(100, 95)),
        Some(played.get("hand").handle())
    );
    assert_ne!(
        played.ui.pick(Point::new(55, 55)),
        Some(played.get("hand").handle())
    );
}

#[test]
fn a_decoder_reads_the_qr_code_off_the_screen() {
    for content in [
        "https://example.com/a?b=c",
        "WIFI:S:Küche;T:WPA;P:1234;;",
        &"7".repeat(300),
    ] {
        let mut played = play(&column(&format!(
            r#"{{ "type": "qr_code", "content": "{content}", "width": 200, "height": 200 }}"#
        )));
        let mut raster = Raster::new(Size::new(320, 240));
        played
            .ui
            .draw(&mut raster, &mut Strip::pixels(&mut [Rgb888::BLACK; 320]))
            .unwrap();
        let mut picture = rqrr::PreparedImage::prepare_from_greyscale(320, 240, |x, y| {
            raster.pixels[y * 320 + x][1]
        });
        let read: Vec<_> = picture
            .detect_grids()
            .iter()
            .map(|it| it.decode().unwrap().1)
            .collect();
        assert_eq!(read, [content]);
    }
}

#[test]
fn what_cannot_work_is_refused_where_it_is_written() {
    let long = format!(
        r#"{{ "type": "qr_code", "content": ▶"{}" }}"#,
        "x".repeat(2332)
    );
    for (element, message) in [
        (
            r#"{ "type": "panel", "columns": ▶2 }"#,
            r#""columns" needs a "layout" of "grid""#,
        ),
        (
            r#"{ "type": "bar", "span": ▶[2, 1] }"#,
            r#""span" needs a parent whose "layout" is "grid""#,
        ),
        (
            r#"{ "type": "panel", "layout": "column", "wrap": ▶true }"#,
            r#""wrap" needs a "layout" of "row""#,
        ),
        (
            r#"{ "type": "panel", "layout": ▶"grid", "scroll": true }"#,
            r#"a panel with "grid" cannot have "scroll" too: put one panel inside another"#,
        ),
        (
            r#"{ "type": "date_field", "date": ▶"2027-02-29" }"#,
            r#"expected a day of the calendar from "1970-01-01" to "2099-12-31", found "2027-02-29""#,
        ),
        (
            r#"{ "type": "time_field", "time": ▶"24:00" }"#,
            r#"expected a time from "00:00" to "23:59:59", found "24:00""#,
        ),
        (
            r#"{ "type": "graph", "curves": ▶{} }"#,
            "a graph has from 1 to 8 curves",
        ),
        (
            &long,
            "a QR code holds a text of at most 2,331 bytes, and this has 2332",
        ),
    ] {
        refuses(&column(element), &[message]);
    }
}

#[test]
fn a_font_that_is_cut_keeps_what_these_widgets_write() {
    let mut played = play(&crate::support::using(
        r#""characters": "", "theme": { "font": "sans_12" }"#,
        r#"{ "type": "time_field", "time": "13:00", "twelve_hour": true }, { "type": "date_field", "order": "mdy" },
           { "type": "number_field", "min": -5, "value": 1, "by_digit": true }, { "type": "keyboard" }"#,
    ));
    played
        .ui
        .frame(&mut Strip::rgb565(&mut [0; 320]))
        .send(|_| Ok::<_, ()>(()))
        .unwrap();
    assert_eq!(played.ui.take_missing_glyph(), None);
}
