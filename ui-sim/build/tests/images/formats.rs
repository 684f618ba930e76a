//! The other formats that designers hand over.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use ui_build::Png;

use crate::support::{BEHIND, Outcome, shown};

const RED: [u8; 3] = [255, 0, 0];
const WHITE: [u8; 3] = [255; 3];

fn pixels(picture: &Png) -> Outcome<Vec<[u8; 3]>> {
    shown(Box::leak(Box::new(picture.colors().leak())))
}

#[test]
fn each_raster_format_gives_the_same_picture() -> Outcome {
    let picture = RgbImage::from_fn(32, 16, |x, _| Rgb(if x < 16 { RED } else { WHITE }));
    for format in [
        ImageFormat::Jpeg,
        ImageFormat::Bmp,
        ImageFormat::Gif,
        ImageFormat::WebP,
    ] {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, format)?;
        let found = pixels(&Png::from_bytes(file.into_inner())?)?;
        let loss = if format == ImageFormat::Jpeg { 8 } else { 0 };
        assert_eq!(found.len(), 32 * 16);
        for (found, expected) in found.as_flattened().iter().zip(picture.as_raw()) {
            assert!(found.abs_diff(*expected) <= loss, "{format:?}");
        }
    }
    Ok(())
}

fn svg(inside: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">{inside}</svg>"#
    )
}

#[test]
fn an_svg_is_drawn_at_the_size_that_it_must_fit() -> Outcome {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(
        &file,
        format!(
            "\u{FEFF}{}",
            svg(r#"<rect width="1" height="1" fill="red"/>"#)
        ),
    )?;
    assert_eq!(pixels(&Png::open(&file)?)?, [RED, BEHIND]);
    let larger = pixels(&Png::open_within(&file, 4, 100)?)?;
    assert_eq!(larger, [[RED, RED, BEHIND, BEHIND]; 2].concat());
    Ok(())
}

#[test]
fn an_svg_that_would_lose_a_part_is_refused() {
    let message = Png::from_bytes(svg("<text>Logo</text>"))
        .unwrap_err()
        .to_string();
    assert!(message.ends_with("turn its text into paths"), "{message}");
}
