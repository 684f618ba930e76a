//! Standing the glyphs on a common baseline, in cells of one height.

use super::FontError;
use super::bitmap::Bitmap;
use super::raster::Glyph;

/// The glyphs of a font, in order of character and with the missing mark first.
pub struct Cells {
    pub height: u8,
    /// The number of rows above the baseline.
    pub baseline: i32,
    pub glyphs: Vec<Glyph>,
}

impl Cells {
    pub fn new(
        mut glyphs: Vec<Glyph>,
        cap_height: i32,
        line_height: Option<u8>,
        size: u16,
    ) -> Result<Self, FontError> {
        let inks = glyphs.iter().map(|glyph| &glyph.ink);
        let inks = inks.filter(|ink| ink.height() > 0);
        let top = inks.clone().map(|ink| ink.top).min();
        let bottom = inks.map(|ink| ink.top + ink.height()).max();
        let (top, bottom) = top.zip(bottom).unwrap_or((-cap_height.max(1), 0));

        let needed = u8::try_from(bottom - top).map_err(|_| FontError::Size(size))?;
        let height = line_height.unwrap_or(needed);
        if height < needed {
            let asked = height;
            return Err(FontError::LineHeight { asked, needed });
        }
        let rows = i32::from(height);
        let baseline = ((rows + cap_height) / 2).clamp(-top, rows - bottom);

        glyphs.insert(0, missing_mark(cap_height, baseline, rows));
        if glyphs.iter().any(|glyph| glyph.advance > u8::MAX.into()) {
            return Err(FontError::Size(size));
        }
        Ok(Self {
            height,
            baseline,
            glyphs,
        })
    }
}

/// A box like a capital, as far as the line has room. A typeface's own mark may be blank.
fn missing_mark(cap_height: i32, baseline: i32, rows: i32) -> Glyph {
    let height = cap_height.clamp(1, rows);
    let top = (baseline - height).clamp(0, rows - height) - baseline;
    let (width, stroke) = ((height * 3 / 5).max(3), (height / 12).max(1));
    Glyph {
        // It sorts first, and being a control character it is never asked for.
        character: '\0',
        advance: width + 2 * stroke,
        ink: Bitmap::frame(stroke..stroke + width, top..top + height, stroke),
    }
}
