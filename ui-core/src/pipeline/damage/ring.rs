//! The damage of a scroll that the panel's controller does.
//!
//! A controller shows a band of its RAM as a ring, and scrolls by starting elsewhere in it. That moves
//! whole lines of the screen. So what comes into view is sent, and so are the edges and details of all
//! that was to stay, such as a scrollbar.

use super::DamageList;
use super::list::area;
use super::recorder::Recorder;
use crate::base::{Axis, Point, Rect, Span};
use crate::graphics::Canvas;
use crate::pipeline::TreeMut;
use crate::tree::{Flags, Node, Tree};
use crate::widget::Scrolled;

/// The controller is used if what must be put back is at most this part of what moves.
const MOST_PUT_BACK: i32 = 3;

/// The way in which a controller can move the picture, as the screen is turned now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(clippy::exhaustive_enums, reason = "a screen has two axes")]
pub enum ScrollAxis {
    /// Up and down.
    Vertical,
    /// Left and right.
    Horizontal,
}

impl ScrollAxis {
    pub(crate) const fn axis(self) -> Axis {
        match self {
            Self::Vertical => Axis::Y,
            Self::Horizontal => Axis::X,
        }
    }
}

/// The lines of the screen that the controller is to scroll, and by how much. They are rows for
/// [`ScrollAxis::Vertical`], and else columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ScrollRegion {
    start: u16,
    lines: u16,
    offset: u16,
}

impl ScrollRegion {
    /// No line is scrolled, as after a reset of the controller.
    pub const NONE: Self = Self {
        start: 0,
        lines: 0,
        offset: 0,
    };

    /// The first of the lines.
    pub const fn start(self) -> u16 {
        self.start
    }

    /// How many there are.
    pub const fn lines(self) -> u16 {
        self.lines
    }

    /// The first of them shows what was written to this many lines after it. It is below
    /// [`lines`](Self::lines), or 0.
    pub const fn offset(self) -> u16 {
        self.offset
    }

    fn span(self) -> Span {
        Span::new(
            self.start.into(),
            i32::from(self.start) + i32::from(self.lines),
        )
    }

    /// How far from line `at` its pixels are written, and the first line after it for which that differs.
    pub(crate) fn run_at(self, at: i32) -> (i32, i32) {
        let (Span { start, end }, offset) = (self.span(), i32::from(self.offset));
        match at {
            _ if offset == 0 || at >= end => (0, i32::MAX),
            _ if at < start => (0, start),
            _ if at < end - offset => (offset, end - offset),
            _ => (offset - (end - start), end),
        }
    }
}

pub(super) type Shift = for<'a> fn(&mut TreeMut<'a>, &'a Node, Rect, &Scrolled) -> bool;

impl DamageList {
    /// Has the controller do the scrolls along `axis` from now on.
    pub fn use_ring(&mut self, axis: ScrollAxis) {
        let fits = self.screen().span(axis.axis()).contains(self.region.span());
        self.shift = Some(shift);
        if core::mem::replace(&mut self.axis, axis) != axis || !fits {
            self.region = ScrollRegion::NONE;
            self.reset();
        }
    }

    /// The whole lines of the screen at `span`.
    fn lines(&self, span: Span) -> Rect {
        self.screen().with_span(self.axis.axis(), span)
    }

    /// Moves the lines of `span` by `way`, and their damage with them.
    fn turn_ring(&mut self, span: Span, way: Point) {
        let (region, axis, band) = (self.region, self.axis.axis(), self.lines(span));
        let mut offset = i32::from(region.offset);
        if region.span() != span && core::mem::take(&mut offset) != 0 {
            // Outside its ring, the RAM of the old region is out of order.
            self.insert(self.lines(region.span()), 0);
        }
        // The way is shorter than the span.
        offset -= axis.pick(way.x, way.y);
        offset += if offset < 0 { span.len() } else { 0 };
        offset -= if offset >= span.len() { span.len() } else { 0 };
        self.region = ScrollRegion {
            start: span.start as u16,
            lines: span.len() as u16,
            offset: offset as u16,
        };

        let (whole, kept) = (
            self.screen().span(axis),
            band.translated(way).intersection(band),
        );
        for stale in self.drain() {
            let inside = stale.intersection(band);
            if !inside.is_empty() {
                self.insert(inside.translated(way).intersection(band), 0);
            }
            for outside in beside(whole, span) {
                self.insert(stale.intersection(self.lines(outside)), 0);
            }
        }
        for exposed in beside(span, kept.span(axis)) {
            self.insert(self.lines(exposed), 0);
        }
    }
}

/// The two parts of `whole` before and after `part`.
fn beside(whole: Span, part: Span) -> [Span; 2] {
    [
        Span::new(whole.start, part.start),
        Span::new(part.end, whole.end),
    ]
}

/// Has the controller move what `node` shows in `view`, and returns whether that is worth it. The
/// children have not moved yet.
fn shift<'a>(tree: &mut TreeMut<'a>, node: &'a Node, view: Rect, scrolled: &Scrolled) -> bool {
    let (axis, way) = (tree.damage.axis.axis(), scrolled.way.point());
    let is_all_due = tree.damage.areas().any(|stale| stale.covers(view));
    if axis.pick(way.x, way.y) == 0 || is_all_due {
        return false;
    }
    let (span, mut put_back) = (view.span(axis), DamageList::new());
    put_back.set_screen(tree.damage.lines(span));
    record_what_stays(tree, node, view, scrolled, &mut put_back);
    if put_back.areas().map(area).sum::<i32>() > area(view) / MOST_PUT_BACK {
        return false;
    }
    tree.damage.turn_ring(span, way);
    put_back
        .areas()
        .for_each(|stale| tree.damage.insert(stale, 0));
    true
}

/// Lists what would be wrong after all of the list's screen has moved. No widget is painted for it,
/// since the app's data is lent only to frames.
fn record_what_stays<'a>(
    tree: &Tree<'a>,
    root: &'a Node,
    view: Rect,
    scrolled: &Scrolled,
    list: &mut DamageList,
) {
    let (band, way) = (list.screen(), scrolled.way.point());
    let Some(theme) = tree.root.theme else { return };
    let mut recorder = Recorder::new(list, band, way);
    let (mut node, mut child) = (tree.screen(), tree.next_within(root, root));
    while let Some(next) = tree.next(node) {
        node = next;
        let is_child = child == Some(node);
        if is_child {
            child = tree.next_within(node, root);
        }
        let moves = is_child && scrolled.moves_children;
        if !node.has(Flags::PAINTED) || !node.rect().overlaps(band) {
            continue;
        }
        let canvas = &mut Canvas::new(&mut recorder, Rect::EMPTY, theme, None);
        canvas.is_recording = true;
        let Some(cx) = &tree.enter(node, band, canvas) else {
            continue;
        };
        let (style, shown) = (cx.typeface.style, canvas.clip());
        let is_flat = style.background.is_none_or(|it| !it.has_content());
        if is_flat && !moves {
            cx.look.paint(style, canvas);
        }
        let mut mark = |part: Rect| {
            if part.overlaps(shown) {
                recorder.detail(part.intersection(shown));
            }
        };
        let ink = (cx.vtable.ink)(cx);
        if !is_flat {
            mark(shown);
        } else if node == root && !scrolled.moves_children {
            let across = if way.x == 0 { Axis::X } else { Axis::Y };
            for side in beside(shown.span(across), view.span(across)) {
                mark(shown.with_span(across, side));
            }
        } else if !(moves && cx.vtable.is_movable) {
            mark(ink);
        }
    }
    recorder.finish();
}
