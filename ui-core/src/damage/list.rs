//! A fixed list of disjoint rectangles, oldest first.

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

impl Grid {
    pub const PIXELS: Self = Self {
        column_mask: 0,
        row_mask: 0,
    };

    pub fn around(self, rect: Rect) -> Rect {
        let widen = |span: Span, mask: u8| {
            let mask = i32::from(mask);
            Span::new(span.start() & !mask, (span.end() + mask) & !mask)
        };
        Rect {
            x: widen(rect.x, self.column_mask),
            y: widen(rect.y, self.row_mask),
        }
    }
}

#[derive(Debug)]
pub(crate) struct DamageList {
    rects: heapless::Vec<Rect, CAPACITY, u8>,
    /// The first rectangle is partly delivered. It is finished before anything else, or an element
    /// that changes between any two strips would never be drawn to its end.
    is_begun: bool,
}

impl DamageList {
    pub const EMPTY: Self = Self {
        rects: heapless::Vec::new(),
        is_begun: false,
    };

    pub fn is_empty(&self) -> bool {
        self.rects.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<Rect> {
        self.rects.get(index).copied()
    }

    pub fn clear(&mut self) {
        self.rects.clear();
        self.is_begun = false;
    }

    /// Takes the rows above `bottom` off the first rectangle.
    pub fn deliver(&mut self, bottom: i32) {
        if let Some(first) = self.rects.first_mut() {
            first.y = Span::new(bottom, first.bottom());
            self.is_begun = !first.is_empty();
        }
        if !self.is_begun {
            self.drop_empty();
        }
    }

    /// Adds the pixels of `rect` that are not listed yet, or more of them if the list is full.
    pub fn add(&mut self, mut rect: Rect) {
        if rect.is_empty() || self.rects.iter().any(|old| old.contains(rect)) {
            return;
        }
        // Changed characters come one by one; neighbours share a window.
        if let Some(last) = self.rects.last()
            && last.y == rect.y
            && last.left() <= rect.right()
            && rect.left() <= last.right()
        {
            rect = rect.envelope(*last);
        }
        for old in self.rects.iter_mut().skip(self.is_begun.into()) {
            if rect.contains(*old) {
                *old = Rect::EMPTY;
            }
        }
        self.drop_empty();

        let listed = self.rects.len();
        if self.append_uncovered(rect, listed).is_err() {
            self.rects.truncate(listed);
            self.merge(rect);
        }
        self.drop_empty();
    }

    /// Widens every rectangle to `grid`, as far as `screen` reaches, and keeps them disjoint.
    pub fn align(&mut self, grid: Grid, screen: Rect) {
        let aligned = |rect| grid.around(rect).intersection(screen);
        // Cutting and merging aligned rectangles gives aligned ones.
        let unaligned = core::mem::take(&mut self.rects);
        let is_begun = core::mem::take(&mut self.is_begun);
        for rect in &unaligned {
            self.add(aligned(*rect));
            self.is_begun = is_begun;
        }
    }

    /// Appends `rect`, cut into pieces around the first `listed` rectangles.
    fn append_uncovered(&mut self, rect: Rect, listed: usize) -> Result<(), Rect> {
        self.rects.push(rect)?;
        let mut index = listed;
        while let Some(piece) = self.get(index) {
            let mut older = self.rects.iter().take(listed);
            let Some(&old) = older.find(|old| old.overlaps(piece)) else {
                index += 1;
                continue;
            };
            // The last piece takes this one's place, and is looked at next.
            if let Some(last) = self.rects.pop()
                && let Some(place) = self.rects.get_mut(index)
            {
                *place = last;
            }
            let hole = piece.intersection(old);
            for part in &[
                piece.with_rows(piece.top(), hole.top()),
                hole.with_columns(piece.left(), hole.left()),
                hole.with_columns(hole.right(), piece.right()),
                piece.with_rows(hole.bottom(), piece.bottom()),
            ] {
                if !part.is_empty() {
                    self.rects.push(*part)?;
                }
            }
        }
        Ok(())
    }

    /// Joins `rect` to the rectangle with which that wastes least, and then to all that it overlaps.
    fn merge(&mut self, mut rect: Rect) {
        let (mut least, mut joined) = (u32::MAX, rect);
        for old in &self.rects {
            let envelope = old.envelope(rect);
            let growth = envelope.pixels() - old.pixels();
            if growth < least {
                (least, joined) = (growth, envelope);
            }
        }
        rect = joined;
        while let Some(old) = self.rects.iter_mut().find(|old| old.overlaps(rect)) {
            rect = rect.envelope(core::mem::replace(old, Rect::EMPTY));
        }
        if let Some(place) = self.rects.iter_mut().find(|old| old.is_empty()) {
            *place = rect;
        }
    }

    fn drop_empty(&mut self) {
        let mut kept = 0;
        for index in 0..self.rects.len() {
            if let Some(rect) = self.get(index).filter(|rect| !rect.is_empty())
                && let Some(place) = self.rects.get_mut(kept)
            {
                *place = rect;
                kept += 1;
            }
        }
        self.rects.truncate(kept);
    }
}
