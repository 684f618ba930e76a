//! Where in the panel's RAM the pixels of the screen go.

use core::marker::PhantomData;

use super::Frame;
use crate::base::{Axis, Point, Rect, Span, Turn};
use crate::graphics::Canvas;
use crate::graphics::strip::{Alignment, Format, Formatted};
use crate::pipeline::{DamageList, ScrollAxis, ScrollRegion, Ui};
use crate::widget::Data;

impl<'a, F: Format, P, L> Frame<'a, F, P, L> {
    /// Turns the picture clockwise on its way into the strip, for a controller that cannot.
    ///
    /// The screen has the size that the viewer sees. The strip, its alignment and the chunks are as the
    /// panel has them. Call [`Ui::repaint_all`] when the turn changes.
    pub fn turned(self, turn: Turn) -> Frame<'a, F, P, L, Turn> {
        self.mapped(turn)
    }

    /// Lets a controller that can scroll along `axis` move the picture, where that saves bytes. With
    /// `None`, or a strip that is aligned, it changes nothing.
    ///
    /// Each chunk then has the [region](super::Chunk::scroll) that the controller must be set to, and its
    /// place is that in RAM. Every later frame of this `Ui` must be made in the same way.
    pub fn scrolling(self, axis: Option<ScrollAxis>) -> Frame<'a, F, P, L, Option<ScrollAxis>> {
        let axis = axis.filter(|_| self.strip.alignment == Alignment::NONE);
        self.mapped(axis)
    }

    fn mapped<M>(self, mapping: M) -> Frame<'a, F, P, L, M> {
        Frame {
            ui: self.ui,
            strip: self.strip,
            pause: self.pause,
            lender: self.lender,
            mapping,
        }
    }
}

/// What a strip holds: the first part of a damaged rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Where it goes in the panel.
    pub(super) area: Rect,
    /// That, and what the next pieces add below it.
    pub(super) window: Rect,
    /// Where it is on the screen.
    source: Rect,
    /// What is left of the rectangle, on the screen. It has no height if nothing is.
    pub(super) rest: Rect,
    pub(super) scroll: ScrollRegion,
}

impl Piece {
    /// Whether its window has more pieces to come.
    pub(super) fn is_continued(self) -> bool {
        self.area.bottom() < self.window.bottom()
    }
}

/// How much a strip can hold.
#[allow(missing_debug_implementations, reason = "it cannot be named outside")]
pub struct Room<F> {
    /// In one plane.
    words: usize,
    alignment: Alignment,
    format: PhantomData<F>,
}

impl<F: Format> Room<F> {
    pub(super) fn new(len: usize, alignment: Alignment) -> Self {
        Self {
            words: len / F::PLANES,
            alignment,
            format: PhantomData,
        }
    }

    /// As many of the top rows of `window` as fit, and the others.
    fn split(&self, window: Rect) -> (Rect, Rect) {
        let rows = self
            .words
            .checked_div(F::stride(window.width()))
            .unwrap_or(0);
        let rows = (rows << F::ROW_SHIFT) & !(self.alignment.rows() - 1);
        cut_at(
            window,
            Axis::Y,
            window.top() + rows.min(window.height() as usize) as i32,
        )
    }
}

/// The parts of `area` before and after the line `at`, which is inside it or at its end.
fn cut_at(area: Rect, axis: Axis, at: i32) -> (Rect, Rect) {
    let Span { start, end } = area.span(axis);
    (
        area.with_span(axis, Span::new(start, at)),
        area.with_span(axis, Span::new(at, end)),
    )
}

/// How a frame places the screen in the panel. `()` leaves each pixel where it is.
#[allow(private_interfaces, reason = "it cannot be named outside")]
pub trait Mapping: Copy {
    /// The pixels in the longest line that a strip may have to hold.
    fn line(self, screen: Rect) -> i32 {
        screen.width()
    }

    /// Readies the list for the scrolls that layout may bring.
    fn prepare(self, _: &mut DamageList) {}

    /// Begins the list's frame, for a panel with this alignment.
    fn begin(self, damage: &mut DamageList, alignment: Alignment) {
        damage.begin_frame(alignment);
    }

    fn cut<F: Format>(self, _: &DamageList, window: Rect, room: Room<F>) -> Piece {
        let (area, rest) = room.split(window);
        Piece {
            area,
            window,
            source: area,
            rest,
            scroll: ScrollRegion::NONE,
        }
    }

    fn paint<F: Format>(
        self,
        ui: &Ui,
        piece: &Piece,
        surface: &mut Formatted<'_, F>,
        data: Option<&&dyn Data>,
    ) {
        surface.move_to(piece.source.top_left());
        ui.tree().paint(piece.source, surface, data);
    }
}

impl Mapping for () {}

/// The whole panel, on which `screen` is shown turned.
fn panel_of(screen: Rect, turn: Turn) -> Rect {
    if turn.is_sideways() {
        screen.transposed()
    } else {
        screen
    }
}

#[allow(private_interfaces, reason = "it cannot be named outside")]
impl Mapping for Turn {
    fn line(self, screen: Rect) -> i32 {
        panel_of(screen, self).width()
    }

    fn begin(self, damage: &mut DamageList, alignment: Alignment) {
        let panel = panel_of(damage.screen(), self);
        if self == Self::None || alignment.widen(panel) == panel {
            let Alignment {
                column_shift,
                row_shift,
            } = alignment;
            let transposed = Alignment {
                column_shift: row_shift,
                row_shift: column_shift,
            };
            return damage.begin_frame(if self.is_sideways() {
                transposed
            } else {
                alignment
            });
        }
        // The panel ends within a step, so its steps may not begin at the screen's top left corner.
        damage.begin_frame(Alignment::NONE);
        damage.give_up_scroll();
        for area in damage.drain() {
            let widened = alignment
                .widen(self.place(area, panel, 1))
                .intersection(panel);
            damage.insert(self.source(widened, panel, 1), 0);
        }
        damage.make_disjoint();
    }

    fn cut<F: Format>(self, damage: &DamageList, window: Rect, room: Room<F>) -> Piece {
        let panel = panel_of(damage.screen(), self);
        let window = self.place(window, panel, 1);
        let (area, rest) = room.split(window);
        let rest = match rest.is_empty() {
            true => Rect::EMPTY,
            false => self.source(rest, panel, 1),
        };
        Piece {
            area,
            window,
            source: self.source(area, panel, 1),
            rest,
            scroll: ScrollRegion::NONE,
        }
    }

    fn paint<F: Format>(
        self,
        ui: &Ui,
        piece: &Piece,
        surface: &mut Formatted<'_, F>,
        data: Option<&&dyn Data>,
    ) {
        let (tree, panel) = (ui.tree(), panel_of(ui.damage.screen(), self));
        match ui.root.theme {
            Some(theme) if self != Turn::None => Canvas::new(surface, piece.area, theme, None)
                .turned_surface(panel, self, |part, surface| tree.paint(part, surface, data)),
            _ => tree.paint(piece.source, surface, data),
        }
    }
}

#[allow(private_interfaces, reason = "it cannot be named outside")]
impl Mapping for Option<ScrollAxis> {
    fn line(self, screen: Rect) -> i32 {
        match self {
            Some(ScrollAxis::Horizontal) => screen.width().max(screen.height()),
            _ => screen.width(),
        }
    }

    fn prepare(self, damage: &mut DamageList) {
        if let Some(axis) = self {
            damage.use_ring(axis);
        }
    }

    fn cut<F: Format>(self, damage: &DamageList, whole: Rect, room: Room<F>) -> Piece {
        let (axis, scroll) = (self.map_or(Axis::Y, ScrollAxis::axis), damage.region);
        let Span { start, end } = whole.span(axis);
        let (shift, seam) = scroll.run_at(start);
        let (window, source, rest);
        if axis == Axis::X && seam < end {
            // Only whole columns leave a rectangle.
            let columns = room.words.checked_div(whole.height() as usize).unwrap_or(0);
            (source, rest) = cut_at(
                whole,
                axis,
                start + columns.min((seam - start) as usize) as i32,
            );
            window = source;
        } else {
            (window, _) = cut_at(whole, axis, seam.min(end));
            (source, _) = room.split(window);
            (_, rest) = cut_at(whole, Axis::Y, source.bottom());
        }
        let way = axis.pick(Point::new(shift, 0), Point::new(0, shift));
        Piece {
            area: source.translated(way),
            window: window.translated(way),
            source,
            rest,
            scroll,
        }
    }
}
