//! From a picture's file to its pixels.

use std::io::Cursor;
use std::path::Path;

use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageReader};
use resvg::{tiny_skia, usvg};
use ui_core::Size;

use super::{Argb, ImageError, Png};

/// Scaled to fit `room`, if there is one.
pub fn picture(data: &[u8], path: Option<&Path>, room: Option<Size>) -> Result<Png, ImageError> {
    let source = Source { path, room };
    match image::guess_format(data) {
        Ok(format) if format.reading_enabled() => {
            source.raster(ImageReader::with_format(Cursor::new(data), format))
        }
        Ok(format) => Err(source.damaged(format!("it is in the format {format:?}"))),
        Err(_) => source.vector(data),
    }
}

struct Source<'a> {
    path: Option<&'a Path>,
    room: Option<Size>,
}

impl Source<'_> {
    fn damaged(&self, cause: impl ToString) -> ImageError {
        ImageError::NotAPng {
            path: self.path.map(Path::to_owned),
            cause: cause.to_string(),
        }
    }

    /// The size that a picture of this one gets.
    fn size_for(&self, width: f64, height: f64) -> Result<(u32, u32), ImageError> {
        let scale = self.room.map_or(1.0, |room| {
            (f64::from(room.width) / width).min(f64::from(room.height) / height)
        });
        let [width, height] = [width, height].map(|it| ((it * scale).round() as u32).max(1));
        match width.max(height) <= Png::MAX_SIDE {
            true => Ok((width, height)),
            false => Err(ImageError::TooLarge {
                path: self.path.map(Path::to_owned),
                width,
                height,
            }),
        }
    }

    fn raster(&self, reader: ImageReader<Cursor<&[u8]>>) -> Result<Png, ImageError> {
        let mut decoder = reader.into_decoder().map_err(|it| self.damaged(it))?;
        let (width, height) = decoder.dimensions();
        self.size_for(width.into(), height.into())?;
        image::Limits::default()
            .reserve(decoder.total_bytes())
            .map_err(|it| self.damaged(it))?;
        let orientation = decoder.orientation().map_err(|it| self.damaged(it))?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(|it| self.damaged(it))?;
        picture.apply_orientation(orientation);
        let (width, height) = self.size_for(picture.width().into(), picture.height().into())?;
        let mut pixels = picture.into_rgba8();
        if pixels.dimensions() != (width, height) {
            // The colour of what is transparent must not bleed into the edges.
            let scale = |channel: u8, by: u8, over: u8| {
                (u32::from(channel) * u32::from(by) / u32::from(over.max(1))).min(255) as u8
            };
            pixels.pixels_mut().for_each(|it| {
                it.0 = [
                    scale(it[0], it[3], 255),
                    scale(it[1], it[3], 255),
                    scale(it[2], it[3], 255),
                    it[3],
                ]
            });
            pixels = image::imageops::resize(&pixels, width, height, FilterType::CatmullRom);
            pixels.pixels_mut().for_each(|it| {
                it.0 = [
                    scale(it[0], 255, it[3]),
                    scale(it[1], 255, it[3]),
                    scale(it[2], 255, it[3]),
                    it[3],
                ]
            });
        }
        Ok(png(width, height, pixels.pixels().map(|it| it.0)))
    }

    fn vector(&self, data: &[u8]) -> Result<Png, ImageError> {
        let text = encoding_rs::UTF_8.decode(data).0;
        if !text.contains("<svg") {
            return Err(self.damaged("it is in none of those formats"));
        }
        let options = usvg::roxmltree::ParsingOptions {
            allow_dtd: true,
            ..Default::default()
        };
        let document = usvg::roxmltree::Document::parse_with_options(text.trim_start(), options)
            .map_err(|it| self.damaged(it))?;
        // These would be left out without a word.
        for (tag, advice) in [
            ("text", "turn its text into paths"),
            ("image", "it embeds a picture, so save it as a PNG"),
        ] {
            if document.descendants().any(|it| it.tag_name().name() == tag) {
                return Err(self.damaged(advice));
            }
        }
        let tree = usvg::Tree::from_xmltree(
            &document,
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        )
        .map_err(|it| self.damaged(it))?;
        let size = tree.size();
        let (width, height) = self.size_for(size.width().into(), size.height().into())?;
        let mut pixmap =
            tiny_skia::Pixmap::new(width, height).ok_or_else(|| self.damaged("it has no size"))?;
        let scale = tiny_skia::Transform::from_scale(
            width as f32 / size.width(),
            height as f32 / size.height(),
        );
        resvg::render(&tree, scale, &mut pixmap.as_mut());
        let pixels = pixmap
            .pixels()
            .iter()
            .map(tiny_skia::PremultipliedColorU8::demultiply);
        Ok(png(
            width,
            height,
            pixels.map(|it| [it.red(), it.green(), it.blue(), it.alpha()]),
        ))
    }
}

fn png(width: u32, height: u32, rgba: impl Iterator<Item = [u8; 4]>) -> Png {
    Png {
        width: width as usize,
        height: height as usize,
        pixels: rgba.map(argb).collect(),
    }
}

fn argb([red, green, blue, alpha]: [u8; 4]) -> Argb {
    match alpha {
        0 => 0,
        _ => u32::from_be_bytes([alpha, red, green, blue]),
    }
}
