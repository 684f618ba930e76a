//! A fixed set of disjoint rectangles.

use crate::base::{Axis, Rect, Span};
use crate::tree::Bounds;

const CAPACITY: usize = 16;

/// The steps in which a panel can be addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alignment {
    /// One less than the columns of a step, which are a power of two.
    pub column_mask: u8,
    /// The same for rows.
    pub row_mask: u8,
}

#[derive(Debug)]
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub(crate) struct DamageList {
    /// What is left of the rectangle that is being delivered. It is finished before any other, and
    /// the others take turns, so that an element that changes between any two strips can starve
    /// neither its own lower rows nor the rest of the screen.
    current: Rect,
    /// That of the last frame. Rectangles are widened to it as they are added.
    alignment: Alignment,
    /// The whole display.
    pub screen: Rect,
    /// Set with a alignment that is coarser than pixels, so that only such a panel links it.
    widen: Option<fn(&Self, &mut Rect)>,
    waiting: Waiting,
}

/// The rectangles whose delivery has not begun.
#[derive(Debug)]
#[repr(C)]
struct Waiting {
    /// The place whose turn is next.
    turn: u8,
    /// Whether any place may be taken, so that an idle frame need not look.
    has_any: bool,
    places: [Bounds; CAPACITY],
}

/// A place is free if it ends at the top of the screen.
impl Bounds {
    fn is_free(&self) -> bool {
        self.span(Axis::Y).end == 0
    }

    fn free(&self) {
        self.set_span(Axis::Y, Span::EMPTY);
    }
}

impl DamageList {
    pub const fn new() -> Self {
        Self {
            current: Rect::EMPTY,
            alignment: Alignment {
                column_mask: 0,
                row_mask: 0,
            },
            screen: Rect::EMPTY,
            widen: None,
            waiting: Waiting {
                turn: 0,
                has_any: false,
                places: [const { Bounds::empty() }; CAPACITY],
            },
        }
    }

    pub fn is_empty(&self) -> bool {
        self.current.is_empty() && !self.waiting.has_any
    }

    /// Makes the whole screen the only damage.
    pub fn reset(&mut self) {
        self.waiting.places.iter().for_each(Bounds::free);
        self.current = self.screen;
    }

    /// Adds the pixels of `rect`, or more of them if the list is full. It leaves `rect` changed.
    #[inline(never)]
    pub fn add(&mut self, rect: &mut Rect) {
        if rect.is_empty() {
            return;
        }
        if let Some(widen) = self.widen {
            widen(self, rect);
        }
        let waiting = &mut self.waiting;
        let holds = |old: &Bounds| !old.is_free() && old.rect().covers(*rect);
        if self.current.covers(*rect) || waiting.places.iter().any(holds) {
            return;
        }
        loop {
            waiting.carve(rect);
            if waiting.put(rect) {
                return;
            }
            // Changes come in tree order, so the last place is likely to hold a neighbour.
            let [.., last] = &waiting.places;
            rect.grow_around(&last.rect());
        }
    }

    /// Makes what was added since the last frame disjoint from what that left unfinished.
    pub fn begin_frame(&mut self, alignment: Alignment) {
        if alignment.column_mask | alignment.row_mask != 0 && self.alignment != alignment {
            self.alignment = alignment;
            self.widen = Some(Self::align);
            self.reset();
        }
        if self.waiting.has_any {
            self.waiting.carve(&mut self.current);
            self.deliver(self.current.top());
        }
    }

    /// What is to be delivered next.
    pub fn current(&self) -> Option<Rect> {
        (!self.current.is_empty()).then_some(self.current)
    }

    /// What [`current`](Self::current) will be once its rows above `bottom` are delivered.
    pub fn after(&self, bottom: i32) -> Option<Rect> {
        let mut rest = self.current;
        rest.y.start = bottom;
        match rest.is_empty() {
            true => self.waiting.next_turn().map(|(_, place)| place.rect()),
            false => Some(rest),
        }
    }

    /// Takes the rows above `bottom` off the current rectangle.
    #[inline(never)]
    pub fn deliver(&mut self, bottom: i32) {
        self.current.y.start = bottom;
        if !self.current.is_empty() {
            return;
        }
        match self.waiting.next_turn() {
            Some((turn, place)) => {
                self.current = place.rect();
                place.free();
                self.waiting.turn = turn as u8 + 1;
            }
            None => (self.waiting.turn, self.waiting.has_any) = (0, false),
        }
    }

    fn align(&self, rect: &mut Rect) {
        let widen = |span: Span, mask: u8| {
            let mask = i32::from(mask);
            Span::new(span.start & !mask, (span.end + mask) & !mask)
        };
        rect.x = widen(rect.x, self.alignment.column_mask);
        rect.y = widen(rect.y, self.alignment.row_mask);
        rect.clip_to(&self.screen);
    }
}

impl Waiting {
    fn next_turn(&self) -> Option<(usize, &Bounds)> {
        let first = usize::from(self.turn);
        let mut turns = (first..first + CAPACITY).map(|turn| turn % CAPACITY);
        turns.find_map(|turn| Some((turn, self.places.get(turn).filter(|it| !it.is_free())?)))
    }

    /// Cuts `rect` out of every listed rectangle. If the pieces of one do not fit, `rect` grows
    /// around that one instead.
    fn carve(&mut self, rect: &mut Rect) {
        let mut index = 0;
        while let Some(place) = self.places.get(index) {
            index += 1;
            if place.is_free() {
                continue;
            }
            let old = place.rect();
            let mut hole = place.rect();
            hole.clip_to(rect);
            if hole.is_empty() {
                continue;
            }
            place.free();
            let band = |x, y| Rect { x, y };
            let fits = self.put(&band(old.x, Span::new(old.top(), hole.top())))
                && self.put(&band(Span::new(old.left(), hole.left()), hole.y))
                && self.put(&band(Span::new(hole.right(), old.right()), hole.y))
                && self.put(&band(old.x, Span::new(hole.bottom(), old.bottom())));
            if !fits {
                rect.grow_around(&old);
                index = 0;
            }
        }
    }

    /// Returns whether there was room, which an empty rectangle does not need.
    #[inline(never)]
    fn put(&mut self, rect: &Rect) -> bool {
        if !rect.is_empty() {
            let Some(place) = self.places.iter().find(|place| place.is_free()) else {
                return false;
            };
            place.set_span(Axis::X, rect.x);
            place.set_span(Axis::Y, rect.y);
            self.has_any = true;
        }
        true
    }
}
