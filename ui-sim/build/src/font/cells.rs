//! Standing the glyphs on a common baseline, in cells of one height.

use std::collections::BTreeMap;

use ui_core::font::packing::Code;

use super::FontError;
use super::bitmap::Bitmap;
use super::glyph::Glyph;

pub struct Cells {
    pub height: u8,
    /// The number of rows above the baseline.
    pub baseline: u8,
    pub glyphs: BTreeMap<Code, Glyph>,
    /// What is shown for a character that has no glyph.
    pub mark: Glyph,
}

/// The requested metrics of the line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    pub height: Option<u8>,
    pub baseline: Option<u8>,
    /// The rows above and below the baseline that it has even if no glyph needs them.
    pub least: Option<(i32, i32)>,
}

impl Cells {
    pub fn new(
        glyphs: BTreeMap<Code, Glyph>,
        cap_height: i32,
        line: Line,
        size: u16,
    ) -> Result<Self, FontError> {
        let narrow = |length| u8::try_from(length).map_err(|_| FontError::Size(size));
        let inks = glyphs
            .values()
            .map(|glyph| &glyph.ink)
            .filter(|ink| ink.height() > 0);
        let extents = inks
            .map(|ink| ((-ink.top).max(0), ink.top + ink.height()))
            .chain(line.least);
        let extent = extents.reduce(|one, other| (one.0.max(other.0), one.1.max(other.1)));
        let (above, below) = extent.unwrap_or((cap_height.max(1), 0));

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

        let mark = missing_mark(cap_height, baseline, rows);
        for Glyph { advance, ink } in glyphs.values().chain([&mark]) {
            narrow(*advance)?;
            narrow(ink.width() + (ink.left - i32::from(i8::MAX)).max(0))?;
            narrow(ink.left.min(0) - i32::from(i8::MIN))?;
        }
        Ok(Self {
            height,
            baseline: narrow(baseline)?,
            glyphs,
            mark,
        })
    }
}

/// A box like a capital, as far as the line has room. A typeface's own mark may be blank.
fn missing_mark(cap_height: i32, baseline: i32, rows: i32) -> Glyph {
    let height = cap_height.clamp(1, rows);
    let top = (baseline - height).clamp(0, rows - height) - baseline;
    let (width, stroke) = ((height * 3 / 5).max(3), (height / 12).max(1));
    Glyph {
        advance: width + 2 * stroke,
        ink: Bitmap::frame(stroke..stroke + width, top..top + height, stroke),
    }
}
