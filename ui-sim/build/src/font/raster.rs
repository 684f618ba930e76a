//! From outlines to bitmaps.

use std::cell::RefCell;
use std::collections::HashMap;

use swash::scale::{Render, ScaleContext, Source, image::Image};
use swash::zeno::{Transform, Vector};

use super::bitmap::{Bitmap, Depth};
use super::face::GlyphId;
use super::glyph::Glyph;
use super::{FontError, Typeface};

/// Beyond this not even a full stop fits a cell, and rendering would only use up memory.
pub const MAX_SIZE: u16 = 2048;

/// Hinting fits a glyph to the rows only. Of these shifts, one puts its stems nearest to the columns.
const SHIFTS: [f32; 7] = [0.0, -0.125, 0.125, -0.25, 0.25, -0.375, 0.375];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Job {
    pub id: GlyphId,
    pub size: u16,
    pub depth: Depth,
    pub weight: Option<u16>,
    /// It is stretched to its whole pixels of advance, so that it meets its neighbours.
    pub is_joined: bool,
    /// A glyph that is higher than this is squeezed.
    pub ascent: Option<i32>,
}

/// By the digest of the typeface, and the job.
type Glyphs = HashMap<(u64, Job), Glyph>;

thread_local! {
    /// A screen file is converted again at each edit, with nearly the same glyphs.
    static KNOWN: RefCell<(ScaleContext, Glyphs)> = RefCell::default();
}

pub fn glyph(typeface: &Typeface, job: Job) -> Result<Glyph, FontError> {
    KNOWN.with_borrow_mut(|(context, known)| {
        if let Some(glyph) = known.get(&(typeface.digest, job)) {
            return Ok(glyph.clone());
        }
        let mut glyph = render(context, typeface, job, 1.0)?;
        if let Some(ascent) = job.ascent {
            let natural = -glyph.ink.top;
            for height in (ascent..natural + ascent)
                .take(8)
                .map(|it| it - ascent + natural)
            {
                if -glyph.ink.top > ascent {
                    glyph = render(context, typeface, job, ascent as f32 / height as f32)?;
                }
            }
        }
        known.insert((typeface.digest, job), glyph.clone());
        Ok(glyph)
    })
}

fn render(
    context: &mut ScaleContext,
    typeface: &Typeface,
    job: Job,
    height: f32,
) -> Result<Glyph, FontError> {
    let (font, id, size) = (typeface.font_ref(), job.id.0 as u16, f32::from(job.size));
    let coordinates = typeface.coordinates(job.weight);
    let exact = font
        .glyph_metrics(&coordinates)
        .scale(size)
        .advance_width(id);
    let advance = exact.round();
    if advance > f32::from(u8::MAX) {
        return Err(FontError::Size(job.size));
    }
    // Both sides share what rounding adds to the advance or takes from it.
    let (width, start, shifts) = match job.is_joined {
        true if advance > 0.0 => (advance / exact, 0.0, &SHIFTS[..1]),
        _ => (1.0, (advance - exact) / 2.0, &SHIFTS[..]),
    };
    let transform = ((width, height) != (1.0, 1.0)).then(|| Transform::scale(width, height));
    let builder = context.builder(font).size(size).hint(true);
    let mut scaler = builder.normalized_coords(&coordinates).build();
    let renderings = shifts.iter().filter_map(|shift| {
        Render::new(&[Source::Outline])
            .transform(transform)
            .offset(Vector::new(start + shift, 0.0))
            .render(&mut scaler, id)
    });
    let image = renderings
        .min_by_key(blur)
        .ok_or_else(|| FontError::DamagedGlyph(typeface.character_of(job.id)))?;
    Ok(Glyph {
        advance: advance as i32,
        ink: ink(&image, job),
    })
}

fn ink(image: &Image, job: Job) -> Bitmap {
    let (left, top) = (image.placement.left, -image.placement.top);
    let (width, height) = (image.placement.width as i32, image.placement.height as i32);
    // The thin strokes and dots of those scripts would fall out of a sharp glyph.
    let boost = if job.is_joined && job.depth == Depth::Sharp {
        40
    } else {
        0
    };
    Bitmap::from_fn(left..left + width, top..top + height, |x, y| {
        let index = (y - top) * width + (x - left);
        job.depth
            .level(image.data[index as usize].saturating_add(boost))
    })
}

/// Zero if every pixel is blank or full.
fn blur(image: &Image) -> u64 {
    let grey = |&coverage: &u8| u64::from(coverage) * u64::from(u8::MAX - coverage);
    image.data.iter().map(grey).sum()
}
