//! PNG files, converted and then painted by the library.

mod formats;
mod raster;
mod sample;
mod support;

use std::collections::BTreeSet;

use fastrand::Rng;
use png::ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
use ui_build::{ImageError, Ink, PackedImage, Png};

use support::{BEHIND, Outcome, file, header, rgba, shown};

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];

/// The constructor that the source calls.
fn form(image: &PackedImage) -> Outcome<String> {
    let source = image.to_rust("A")?;
    let (_, call) = source.rsplit_once("Bitmap::").unwrap();
    Ok(call.split('(').next().unwrap().to_owned())
}

#[test]
fn random_pictures_come_back_in_every_form_and_never_grow() -> Outcome {
    let mut forms = BTreeSet::new();
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let (width, height) = (
            [1, rng.usize(1..20), rng.usize(250..300)][rng.usize(..3)],
            rng.usize(1..12),
        );
        let has_alpha = rng.bool();
        let color = |rng: &mut Rng| {
            let alpha = [255, 0, rng.u8(..)][rng.usize(..3) * usize::from(has_alpha)];
            [rng.u8(..), rng.u8(..), rng.u8(..), alpha]
        };
        let count = rng.choice([1, 2, 3, 4, 5, 16, 17, 256, 257, 5000]).unwrap();
        let colors: Vec<_> = (0..count).map(|_| color(rng)).collect();
        let (longest, mut pixels) = (rng.choice([1, 4, 400]).unwrap(), Vec::new());
        while pixels.len() < width * height {
            pixels.extend(vec![colors[rng.usize(..count)]; rng.usize(1..=longest)]);
        }
        pixels.truncate(width * height);

        let image = rgba(width, &pixels)?.colors();
        assert!(image.flash_bytes() <= pixels.len() * (2 + usize::from(has_alpha)));
        forms.insert(form(&image)?);
        for (got, pixel) in shown(image.leak())?.iter().zip(&pixels) {
            for (channel, step) in [8.0, 4.0, 8.0].into_iter().enumerate() {
                let alpha = f32::from(pixel[3]) / 255.0;
                let due =
                    f32::from(pixel[channel]) * alpha + f32::from(BEHIND[channel]) * (1.0 - alpha);
                let is_close = (f32::from(got[channel]) - due).abs() <= step * alpha + 1.0;
                assert!(is_close, "seed {seed}: {got:?} for {pixel:?}");
            }
        }
    }
    assert_eq!(forms.len(), 6, "{forms:?}");
    Ok(())
}

#[test]
fn every_colour_type_and_depth_is_read_with_its_transparency() -> Outcome {
    // Each is white, then transparent. The last of each is the `tRNS` chunk.
    let mut cases = vec![
        (GrayscaleAlpha, 8, vec![255, 255, 9, 0], None),
        (GrayscaleAlpha, 16, [[255; 4], [0; 4]].concat(), None),
        (Rgba, 8, [[255; 4], [0; 4]].concat(), None),
        (Rgba, 16, [[255; 8], [0; 8]].concat(), None),
        (Rgb, 8, [[255; 3], [0; 3]].concat(), Some(vec![0; 6])),
        (Rgb, 16, [[255; 6], [0; 6]].concat(), Some(vec![0; 6])),
        (Grayscale, 16, vec![255, 255, 0, 0], Some(vec![0; 2])),
    ];
    for bits in [1, 2, 4, 8] {
        let row = |first: u16| (first << (16 - bits)).to_be_bytes()[..1 + bits / 8].to_vec();
        cases.push((
            Grayscale,
            bits as u8,
            row((1 << bits) - 1),
            Some(vec![0; 2]),
        ));
        cases.push((Indexed, bits as u8, row(1), Some(vec![0])));
    }
    for (color, bits, row, transparent) in cases {
        let mut info = header(2, 1, color, bits);
        info.palette = (color == Indexed).then(|| [BLACK, WHITE].concat().into());
        info.trns = transparent.map(Into::into);
        let image = Png::from_bytes(file(info, &row)?)?.colors();
        assert_eq!(shown(image.leak())?, [WHITE, BEHIND], "{color:?} {bits}");
    }
    Ok(())
}

#[test]
fn an_interlaced_file_is_put_back_in_order() -> Outcome {
    // One column wide, the passes are the rows 0, 2, then 1 and 3.
    let mut info = header(1, 4, Grayscale, 8);
    info.interlaced = true;
    let image = Png::from_bytes(file(info, &[255, 255, 0, 0])?)?.colors();
    assert_eq!(shown(image.leak())?, [WHITE, BLACK, WHITE, BLACK]);
    Ok(())
}

#[test]
fn a_mask_is_made_of_the_ink_that_is_asked_for() -> Outcome {
    let picture = rgba(
        3,
        &[[0, 0, 0, 255], [255, 255, 255, 170], [255, 255, 255, 0]],
    )?;
    let soft = [170, 170, 255];
    for (mask, constructor, pixels) in [
        (
            picture.mask(Ink::Opaque)?,
            "smooth_mask",
            [WHITE, soft, BEHIND],
        ),
        (
            picture.mask(Ink::Light)?,
            "smooth_mask",
            [BEHIND, soft, BEHIND],
        ),
        (
            picture.mask(Ink::Dark)?,
            "sharp_mask",
            [WHITE, BEHIND, BEHIND],
        ),
        (
            picture.sharp_mask(Ink::Opaque)?,
            "sharp_mask",
            [WHITE, WHITE, BEHIND],
        ),
    ] {
        assert_eq!(form(&mask)?, constructor);
        assert_eq!(shown(mask.leak())?, pixels);
    }
    let solid = rgba(1, &[[0, 0, 0, 255]])?.mask(Ink::Opaque);
    assert!(matches!(solid, Err(ImageError::NoTransparency)));
    Ok(())
}

#[test]
fn dithering_keeps_the_brightness_in_black_and_white() -> Outcome {
    let image = rgba(40, &[[64, 64, 64, 255]; 1600])?.dithered();
    assert_eq!(image.flash_bytes(), 1600 / 8 + 2 * 4);
    let pixels = shown(image.leak())?;
    let count = |color| pixels.iter().filter(|&&pixel| pixel == color).count();
    assert!((380..=420).contains(&count(WHITE)), "{}", count(WHITE));
    assert_eq!(count(WHITE) + count(BLACK), 1600);
    Ok(())
}

#[test]
fn the_source_compiles_into_the_same_picture() -> Outcome {
    let picture = rgba(8, &[[255, 0, 0, 255], [0; 4]].repeat(8))?;
    let source = picture.colors().to_rust("STRIPES")?;
    assert_eq!(source, include_str!("sample.rs"));
    assert_eq!(shown(&sample::STRIPES)?, [[255, 0, 0], BEHIND].repeat(8));
    Ok(())
}

#[test]
fn bad_input_is_refused_with_its_cause() -> Outcome {
    let message = |data: &[u8]| Png::from_bytes(data).unwrap_err().to_string();
    let whole = file(header(2, 2, Rgb, 8), &[7; 12])?;
    // The last 12 bytes only mark the end.
    for length in 0..whole.len() - 12 {
        let message = message(&whole[..length]);
        assert!(
            message.starts_with("the data cannot be converted as a PNG, "),
            "{message}"
        );
    }
    assert!(message(b"II*\0, and some more").ends_with("it is in the format Tiff"));

    let wide = &file(header(2049, 1, Grayscale, 8), &[0; 2049])?;
    let header_only = &wide[..wide.len() - 20];
    assert_eq!(
        message(header_only),
        "the data is 2049x1; a side can be at most 2048"
    );
    let missing = Png::open("no/such.png").unwrap_err().to_string();
    assert!(missing.starts_with("cannot read no/such.png: "));
    let injected = Png::from_bytes(whole)?.colors().to_rust("A: u8 = 0; //");
    assert!(matches!(injected, Err(ImageError::InvalidName(_))));
    Ok(())
}
