//! A surface that keeps no pixels, and marks those that a move of what is painted on it changes.

use super::DamageList;
use super::list::compare;
use crate::base::{Axis, Opacity, Point, Rect, Rgb, Span};
use crate::graphics::Rounded;
use crate::graphics::strip::{Blending, Mix, Surface};

/// The pixels that it is worth sending in vain to save a window, whose strips each take time to set up.
const SLACK: i32 = 96;

/// A flat area that is no thicker than this counts as a detail.
const THIN: i32 = 8;

pub(super) struct Recorder<'a> {
    damage: &'a mut DamageList,
    /// Nothing outside it is marked.
    band: Rect,
    /// From where things are now to where the panel shows them.
    back: Point,
    /// Details that lie close together, such as the glyphs of a line.
    gathered: Rect,
}

impl<'a> Recorder<'a> {
    pub fn new(damage: &'a mut DamageList, band: Rect, back: Point) -> Self {
        Self {
            damage,
            band,
            back,
            gathered: Rect::EMPTY,
        }
    }

    pub fn finish(&mut self) {
        let gathered = core::mem::replace(&mut self.gathered, Rect::EMPTY);
        self.damage.insert(gathered, SLACK);
    }

    /// Marks all that `area`, which may have no thickness, has passed over.
    pub fn detail(&mut self, area: Rect) {
        let swept = area
            .envelope(area.translated(self.back))
            .intersection(self.band);
        if swept.is_empty() {
            return;
        }
        if self.gathered != Rect::EMPTY && compare(self.gathered, swept).0 <= 4 * SLACK {
            self.gathered = self.gathered.envelope(swept);
        } else {
            self.finish();
            self.gathered = swept;
        }
    }

    /// Marks the rim of an area whose inside is flat: `sides` columns, and `ends` rows.
    fn rim(&mut self, area: Rect, sides: i32, ends: i32) {
        let (x, y) = (area.x(), area.y());
        if x.len().min(y.len()) <= THIN.max(2 * sides) {
            return self.detail(area);
        }
        let between = Span::new(x.start + sides, x.end - sides);
        self.detail(area.with_span(Axis::X, Span::new(x.start, between.start)));
        self.detail(area.with_span(Axis::X, Span::new(between.end, x.end)));
        self.detail(Rect::from_spans(
            between,
            Span::new(y.start, y.start + ends),
        ));
        self.detail(Rect::from_spans(between, Span::new(y.end - ends, y.end)));
    }
}

impl Surface for Recorder<'_> {
    fn fill(&mut self, area: Rect, _: Rgb) {
        self.rim(area, 0, 0);
    }

    fn stencil(&mut self, area: Rect, _: &[u8], _: u32, _: Rgb) {
        self.detail(area);
    }

    fn blending(&mut self) -> Blending<'_> {
        Blending::Other(self)
    }

    fn record(&mut self, shape: &Rounded, clip: Rect) {
        let (shown, line) = (
            shape.area.intersection(clip),
            shape.width.map_or(0, |width| width.get()),
        );
        if !shown.is_empty() {
            self.rim(shown, shape.radius.max(line).into(), line.into());
        }
    }

    fn unmirrored(&mut self) -> &mut dyn Surface {
        self
    }
}

/// A strip that cannot blend dithers, so nothing translucent counts as flat.
impl Mix for Recorder<'_> {
    fn mix(&mut self, area: Rect, _: Rgb, _: Opacity) {
        self.detail(area);
    }
}
