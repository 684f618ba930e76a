use core::fmt;

use super::Piece;
use crate::base::Rect;
use crate::graphics::strip::{BlackWhiteRed, Format};
use crate::pipeline::ScrollRegion;

/// One painted strip, ready for the bus.
///
/// If [`window`](Self::window) is `Some`, set the panel's address window to it and start a write.
/// Then send [`bytes`](Self::bytes). A driver that cannot go on with a write may set the window to
/// [`area`](Self::area) every time instead.
pub struct Chunk<'a, F: Format> {
    words: &'a [F::Word],
    /// The second plane, in a format that has one.
    second: &'a [F::Word],
    area: Rect,
    window: Option<Rect>,
    scroll: ScrollRegion,
}

impl<'a, F: Format> Chunk<'a, F> {
    pub(super) fn new(words: &'a [F::Word], piece: Piece, is_open: bool) -> Self {
        let area = piece.area;
        let len = F::stride(area.width()) * (area.height() as usize).div_ceil(1 << F::ROW_SHIFT);
        let plane = |start: usize| words.get(start..start + len).unwrap_or_default();
        Self {
            words: plane(0),
            second: if F::PLANES > 1 {
                plane(words.len() / F::PLANES)
            } else {
                &[]
            },
            area,
            window: (!is_open).then_some(piece.window),
            scroll: piece.scroll,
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

    /// What the controller must scroll for this chunk to show in its place, in a frame that is
    /// [scrolling](super::Frame::scrolling).
    pub const fn scroll(&self) -> ScrollRegion {
        self.scroll
    }

    /// The pixels as the strip holds them.
    pub const fn words(&self) -> &'a [F::Word] {
        self.words
    }
}

impl<'a, F: Format<Word: bytemuck::NoUninit>> Chunk<'a, F> {
    /// The pixels in the panel's byte order. Of two planes, it is the first.
    pub const fn bytes(&self) -> &'a [u8] {
        bytemuck::must_cast_slice(self.words)
    }
}

impl<'a> Chunk<'a, BlackWhiteRed> {
    /// The plane with a set bit for each red pixel.
    pub const fn red_bytes(&self) -> &'a [u8] {
        self.second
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
