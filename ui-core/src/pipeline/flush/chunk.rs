use core::fmt;

use super::Painted;
use crate::base::Rect;
use crate::graphics::strip::Format;

/// One painted strip, ready for the bus.
///
/// If [`window`](Self::window) is `Some`, set the panel's address window to it and start a write.
/// Then send [`bytes`](Self::bytes). A driver that cannot go on with a write may set the window to
/// [`area`](Self::area) every time instead.
pub struct Chunk<'a, F: Format> {
    words: &'a [F::Word],
    area: Rect,
    window: Option<Rect>,
}

impl<'a, F: Format> Chunk<'a, F> {
    pub(super) fn new(words: &'a [F::Word], painted: Painted, is_open: bool) -> Self {
        let area = painted.area;
        let words_down = (area.height() as usize).div_ceil(1 << F::ROW_SHIFT);
        let words = words.get(..area.width() as usize * words_down);
        Self {
            words: words.unwrap_or_default(),
            area,
            window: (!is_open).then_some(painted.window),
        }
    }

    /// The window that this chunk starts and the next ones fill, or `None` if it is one of those.
    pub const fn window(&self) -> Option<Rect> {
        self.window
    }

    /// The pixels in this chunk. It is never empty, and lies inside the screen.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The pixels as the strip holds them.
    pub const fn words(&self) -> &'a [F::Word] {
        self.words
    }
}

impl<'a, F: Format<Word: bytemuck::NoUninit>> Chunk<'a, F> {
    /// The pixels in the panel's byte order, for an RGB565 or mono strip.
    pub const fn bytes(&self) -> &'a [u8] {
        bytemuck::must_cast_slice(self.words)
    }
}

impl<F: Format> fmt::Debug for Chunk<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Chunk")
            .field("area", &self.area)
            .field("window", &self.window)
            .finish_non_exhaustive()
    }
}
