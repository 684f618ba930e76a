//! A fixed set of disjoint rectangles.

use super::ring::{ScrollAxis, ScrollRegion, Shift};
use super::scroll::PendingScroll;
use crate::base::{Axis, Rect, Span};
use crate::graphics::strip::Alignment;

const CAPACITY: usize = 16;

/// Opening a window costs as many bytes on the bus as about this many words of a strip.
const WINDOW_WORDS: i32 = 5;

/// Rectangles that are this many pixels apart are not joined while there is room for both.
const NEAR: i32 = 9;

pub(crate) struct DamageList {
    /// What is left of the rectangle that is being delivered. It is finished before any other, and
    /// the others take turns, so that an element that changes between any two strips can starve
    /// neither its own lower rows nor the rest of the screen.
    current: Rect,
    /// That of the last frame. Rectangles are widened to it as they are added.
    alignment: Alignment,

    /// The place whose turn is next.
    turn: u8,
    /// Whether any place may be taken, so that an idle frame need not look.
    has_any: bool,
    /// Those of the [`screen`](Self::screen), in half the room of a `Rect`.
    edges: [u16; 4],
    pub scroll: PendingScroll,
    /// A frame for a controller that scrolls sets this, so that other apps link none of it.
    pub(super) shift: Option<Shift>,
    /// How that controller's RAM lies under the screen.
    pub region: ScrollRegion,
    pub(super) axis: ScrollAxis,
    /// The rectangles whose delivery has not begun. A free place is [`Rect::EMPTY`].
    waiting: [Rect; CAPACITY],
}

impl DamageList {
    /// The whole display.
    pub const fn screen(&self) -> Rect {
        let [left, top, right, bottom] = self.edges;
        Rect::with_edges(left as i32, top as i32, right as i32, bottom as i32)
    }

    pub const fn set_screen(&mut self, screen: Rect) {
        self.edges = [
            screen.left() as u16,
            screen.top() as u16,
            screen.right() as u16,
            screen.bottom() as u16,
        ];
    }

    pub const fn new() -> Self {
        Self {
            current: Rect::EMPTY,
            alignment: Alignment::NONE,

            turn: 0,
            has_any: false,
            edges: [0; 4],
            scroll: PendingScroll::NONE,
            shift: None,
            region: ScrollRegion::NONE,
            axis: ScrollAxis::Vertical,
            waiting: [Rect::EMPTY; CAPACITY],
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.is_delivering() && !self.has_any && !self.scroll.is_pending()
    }

    /// Makes the whole screen the only damage.
    pub fn reset(&mut self) {
        self.scroll.cancel();
        self.waiting = [Rect::EMPTY; CAPACITY];
        self.current = if self.screen().is_empty() {
            Rect::EMPTY
        } else {
            self.screen()
        };
    }

    /// Adds the pixels of `rect`, or more of them where that saves a window or the list is full.
    pub fn add(&mut self, rect: Rect) {
        if let Some(hooks) = self.scroll.hooks {
            (hooks.note)(self, rect);
        }
        self.insert(rect, 0);
    }

    /// The same for a rectangle that is worth `slack` more pixels to be rid of.
    pub fn insert(&mut self, rect: Rect, slack: i32) {
        if rect.is_empty() {
            return;
        }
        let mut rect = self.aligned(rect);
        if self.current.covers(rect) {
            return;
        }
        let slack = slack + WINDOW_WORDS * self.rows_in_word();
        let mut is_full = false;
        loop {
            // With room in the list, only neighbours are worth joining.
            let (mut least, near) = match core::mem::take(&mut is_full) {
                true => (i32::MAX, self.screen()),
                false => (slack, rect.grown(NEAR)),
            };

            let (mut cheapest, mut overlaps) = (None, false);
            for place in self.waiting.iter_mut().filter(|place| meets(**place, near)) {
                let (waste, shared) = compare(*place, rect);
                if shared == area(rect) {
                    return;
                }
                overlaps |= shared > 0;
                if waste <= least {
                    (cheapest, least) = (Some(place), waste);
                }
            }
            if let Some(place) = cheapest {
                rect = rect.envelope(core::mem::replace(place, Rect::EMPTY));

                continue;
            }
            if overlaps {
                rect = self.carve(rect);
            }
            if self.put(rect) {
                return;
            }
            is_full = true;
        }
    }

    /// Takes on the alignment of a frame, and readies its first rectangle.
    pub fn begin_frame(&mut self, alignment: Alignment) {
        if core::mem::replace(&mut self.alignment, alignment) != alignment
            && alignment != Alignment::NONE
        {
            self.reset();
        }
        self.make_disjoint();
    }

    /// Cuts the current rectangle out of those that wait, or makes one of those current.
    pub fn make_disjoint(&mut self) {
        if self.has_any {
            if self.is_delivering() {
                self.current = self.carve(self.current);
            }
            self.take_turn();
        }
    }

    /// Whether there is a current rectangle. That is never narrower than a pixel.
    pub fn is_delivering(&self) -> bool {
        self.current.height() > 0
    }

    /// How many rows are sent together: a page on mono, and on most panels one.
    pub fn rows_in_word(&self) -> i32 {
        self.alignment.rows() as i32
    }

    /// What is to be delivered next, as far as the list knows it yet.
    pub fn current(&self) -> Option<Rect> {
        self.is_delivering().then_some(self.current)
    }

    /// What [`current`](Self::current) will be once only `rest` is left of it.
    pub fn after(&self, rest: Rect) -> Option<Rect> {
        match rest.is_empty() {
            true => self.next_turn().map(|(_, ready)| ready),
            false => Some(rest),
        }
    }

    /// Leaves only `rest` of the current rectangle, which has no height if nothing is left.
    pub fn deliver(&mut self, rest: Rect) {
        self.current = rest;
        self.take_turn();
    }

    /// All rectangles that are listed.
    pub fn areas(&self) -> impl Iterator<Item = Rect> + use<> {
        let all = core::iter::once(self.current).chain(self.waiting);
        all.filter(|area| !area.is_empty())
    }

    /// Empties the list, and returns what it held.
    pub fn drain(&mut self) -> impl Iterator<Item = Rect> + use<> {
        let areas = self.areas();
        (self.current, self.waiting) = (Rect::EMPTY, [Rect::EMPTY; CAPACITY]);
        (self.turn, self.has_any) = (0, false);
        areas
    }

    /// Makes the next rectangle the current one, if that is finished.
    pub(super) fn take_turn(&mut self) {
        if self.is_delivering() {
            return;
        }
        let Some((turn, ready)) = self.next_turn() else {
            (self.turn, self.has_any) = (0, self.scroll.is_pending());
            return;
        };
        (self.current, self.turn) = (ready, turn as u8 + 1);
        if let Some(place) = self.waiting.get_mut(turn) {
            *place = match ready.bottom() < place.bottom() {
                true => place.with_span(Axis::Y, Span::new(ready.bottom(), place.bottom())),
                false => Rect::EMPTY,
            };
        }
    }

    /// The place whose turn is next, and as much of its rectangle as no pending scroll can add to.
    fn next_turn(&self) -> Option<(usize, Rect)> {
        let floor = self.scroll.floor() & -self.rows_in_word();
        let first = usize::from(self.turn);
        (first..first + CAPACITY).find_map(|turn| {
            let turn = turn % CAPACITY;
            let place = self.waiting.get(turn)?;
            let rows = Span::new(place.top(), place.bottom().min(floor));
            (rows.len() > 0).then(|| (turn, place.with_span(Axis::Y, rows)))
        })
    }

    fn aligned(&self, rect: Rect) -> Rect {
        self.alignment.widen(rect).intersection(self.screen())
    }

    /// Cuts `rect` out of every waiting rectangle, and returns it. If the pieces of one do not fit,
    /// `rect` grows around that one instead.
    fn carve(&mut self, mut rect: Rect) -> Rect {
        let mut index = 0;
        while let Some(place) = self.waiting.get_mut(index) {
            index += 1;
            if !meets(*place, rect) {
                continue;
            }
            let hole = place.intersection(rect);
            let old = core::mem::replace(place, Rect::EMPTY);
            let fits = self.put(old.with_span(Axis::Y, Span::new(old.top(), hole.top())))
                && self.put(hole.with_span(Axis::X, Span::new(old.left(), hole.left())))
                && self.put(hole.with_span(Axis::X, Span::new(hole.right(), old.right())))
                && self.put(old.with_span(Axis::Y, Span::new(hole.bottom(), old.bottom())));
            if !fits {
                (rect, index) = (rect.envelope(old), 0);
            }
        }
        rect
    }

    /// Returns whether there was room, which an empty rectangle does not need.
    fn put(&mut self, rect: Rect) -> bool {
        if !rect.is_empty() {
            let Some(place) = self.waiting.iter_mut().find(|place| **place == Rect::EMPTY) else {
                return false;
            };
            (*place, self.has_any) = (rect, true);
        }
        true
    }
}

pub(super) fn area(rect: Rect) -> i32 {
    rect.width() * rect.height()
}

/// The pixels that the envelope of two rectangles has beyond theirs, and those that are in both.
pub(super) fn compare(one: Rect, other: Rect) -> (i32, i32) {
    let lengths = |one: Span, other: Span| {
        let around = one.envelope(other).len();
        (around, (one.len() + other.len() - around).max(0))
    };
    let ((width, shared_width), (height, shared_height)) =
        (lengths(one.x(), other.x()), lengths(one.y(), other.y()));
    let shared = shared_width * shared_height;
    (width * height + shared - area(one) - area(other), shared)
}

/// Whether a place is taken, and overlaps `rect`, which is not empty.
#[inline]
fn meets(place: Rect, rect: Rect) -> bool {
    let meet = |one: Span, other: Span| one.start < other.end && other.start < one.end;
    place != Rect::EMPTY && meet(place.y(), rect.y()) && meet(place.x(), rect.x())
}
