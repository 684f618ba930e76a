//! A fixed set of disjoint rectangles.

use crate::Rect;
use crate::geometry::Span;

const CAPACITY: usize = 16;

/// The steps in which a panel can be addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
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
    /// The place whose turn is next.
    turn: u8,
    /// Whether any place may be taken, so that an idle frame need not look.
    has_waiting: bool,
    /// That of the last frame. Rectangles are widened to it as they are added.
    grid: Grid,
    /// The whole display.
    pub screen: Rect,
    /// Set with a grid that is coarser than pixels, so that only such a panel links it.
    widen: Option<fn(&Self, &mut Rect)>,
    /// A rectangle without rows is a free place.
    rects: [Rect; CAPACITY],
}

impl DamageList {
    pub const EMPTY: Self = Self {
        rects: [Rect::EMPTY; CAPACITY],
        current: Rect::EMPTY,
        turn: 0,
        has_waiting: false,
        grid: Grid {
            column_mask: 0,
            row_mask: 0,
        },
        screen: Rect::EMPTY,
        widen: None,
    };

    pub fn is_empty(&self) -> bool {
        self.current.is_empty() && !self.has_waiting
    }

    /// Makes the whole screen the only damage.
    pub fn reset(&mut self) {
        for rect in &mut self.rects {
            rect.y.end = rect.top();
        }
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
        if self.current.contains(*rect) || self.rects.iter().any(|old| old.contains(*rect)) {
            return;
        }
        loop {
            self.carve(rect);
            if self.put(rect) {
                return;
            }
            // Changes come in tree order, so the last place is likely to hold a neighbour.
            let [.., last] = &self.rects;
            rect.grow_around(last);
        }
    }

    /// Makes what was added since the last frame disjoint from what that left unfinished.
    pub fn begin_frame(&mut self, grid: Grid) {
        if grid.column_mask | grid.row_mask != 0 {
            if self.widen.is_none() || self.grid != grid {
                self.reset();
            }
            self.grid = grid;
            self.widen = Some(Self::widen_to_grid);
        }
        if self.has_waiting {
            let mut current = self.current;
            self.carve(&mut current);
            self.current = current;
            self.deliver(current.top());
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
            true => self.rects.get(self.next_turn()?).copied(),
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
        let turn = self.next_turn().unwrap_or(usize::MAX);
        self.turn = turn.wrapping_add(1) as u8;
        match self.rects.get_mut(turn) {
            Some(next) => {
                self.current = *next;
                next.y.end = next.top();
            }
            None => self.has_waiting = false,
        }
    }

    fn widen_to_grid(&self, rect: &mut Rect) {
        let widen = |span: Span, mask: u8| {
            let mask = i32::from(mask);
            Span::new(span.start & !mask, (span.end + mask) & !mask)
        };
        rect.x = widen(rect.x, self.grid.column_mask);
        rect.y = widen(rect.y, self.grid.row_mask);
        rect.clip_to(&self.screen);
    }

    fn next_turn(&self) -> Option<usize> {
        let first = usize::from(self.turn);
        let mut turns = (first..first + CAPACITY).map(|turn| turn % CAPACITY);
        turns.find(|&turn| self.rects.get(turn).is_some_and(|rect| rect.height() != 0))
    }

    /// Cuts `rect` out of every listed rectangle. If the pieces of one do not fit, `rect` grows
    /// around that one instead.
    fn carve(&mut self, rect: &mut Rect) {
        let mut index = 0;
        while let Some(place) = self.rects.get_mut(index) {
            index += 1;
            if place.height() == 0 {
                continue;
            }
            let (old, mut hole) = (*place, *place);
            hole.clip_to(rect);
            if hole.is_empty() {
                continue;
            }
            place.y.end = place.top();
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
            let Some(place) = self.rects.iter_mut().find(|place| place.height() == 0) else {
                return false;
            };
            *place = *rect;
            self.has_waiting = true;
        }
        true
    }
}
