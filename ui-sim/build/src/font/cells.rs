//! Standing the glyphs on a common baseline, in cells of one height.

use super::FontError;
use super::bitmap::Bitmap;
use super::glyph::Glyph;

/// The glyphs of a font, in order of character and with the missing mark first.
pub struct Cells {
    pub height: u8,
    /// The number of rows above the baseline.
    pub baseline: u8,
    pub glyphs: Vec<Glyph>,
}

/// The requested metrics of the line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    pub height: Option<u8>,
    pub baseline: Option<u8>,
}

impl Cells {
    pub fn new(
        mut glyphs: Vec<Glyph>,
        cap_height: i32,
        line: Line,
        size: u16,
    ) -> Result<Self, FontError> {
        let narrow = |length| u8::try_from(length).map_err(|_| FontError::Size(size));
        let inks = glyphs.iter().map(|glyph| &glyph.ink);
        let inks = inks.filter(|ink| ink.height() > 0);
        let above = inks.clone().map(|ink| (-ink.top).max(0)).max();
        let below = inks.map(|ink| ink.top + ink.height()).max();
        let (above, below) = above.zip(below).unwrap_or((cap_height.max(1), 0));

        let needed = narrow(above)?;
        if let Some(asked) = line.baseline.filter(|&asked| asked < needed) {
            return Err(FontError::Baseline { asked, needed });
        }
        let above = line.baseline.map_or(above, i32::from);
        let needed = narrow(above + below)?;
        let height = line.height.unwrap_or(needed);
        if height < needed {
            let asked = height;
            return Err(FontError::LineHeight { asked, needed });
        }
        let rows = i32::from(height);
        let centred = ((rows + cap_height) / 2).clamp(above, rows - below);
        let baseline = line.baseline.map_or(centred, i32::from);

        glyphs.insert(0, missing_mark(cap_height, baseline, rows));
        for glyph in &glyphs {
            narrow(glyph.advance)?;
        }
        Ok(Self {
            height,
            baseline: narrow(baseline)?,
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
