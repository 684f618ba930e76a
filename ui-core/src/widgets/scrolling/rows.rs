//! Rows of one height, of which one is selected: where they are, and how keys and fingers move.

mod paint;

use super::{Axis, FollowMode, ScrollState, Scrollbar, Stretch};
use crate::widget::{Context, Cue, Gesture, Phase, Response};
use crate::{Info, Input, Key, Point, Rect};

/// With [`Rows::MAX_COUNT`], this keeps every position within an `i32`.
const MAX_HEIGHT: i32 = 512;

/// A held key doubles its stride after every so many repeats, up to this part of all rows.
const REPEATS_PER_DOUBLING: u8 = 8;
const STRIDES_IN_ALL: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    pub count: u32,
    /// Below `count`, or 0.
    pub selected: u32,
    pub scrolling: ScrollState,
    repeats: u8,
}

/// Where the rows are in their element.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The rows with the scrollbar.
    view: Rect,
    /// The rows alone.
    area: Rect,
    height: i32,
    /// How far they can scroll.
    pub reach: i32,
}

impl Grid {
    pub fn new(cx: &Context<'_>, count: u32) -> Self {
        let (frame, height) = (cx.frame_width(), Self::row_height(cx));
        let view = cx.area().inset(frame, frame);
        let reach = (count as i32 * height - view.height()).max(0);
        let lane = if reach > 0 { Scrollbar::lane(cx) } else { 0 };
        Self {
            view,
            area: view.split_right(lane.into()).1,
            height,
            reach,
        }
    }

    pub fn row_height(cx: &Context<'_>) -> i32 {
        let [_, top, _, bottom] = cx.text_padding().edges();
        (i32::from(top) + cx.line_height() + i32::from(bottom)).clamp(1, MAX_HEIGHT)
    }
}

impl Rows {
    pub const MAX_COUNT: u32 = 4_000_000;
    pub const EMPTY: Self = Self::from_words(0, 0, ScrollState::START.to_words());

    /// All but the count and the selection. The first word is the position.
    pub const fn to_words(self) -> [u32; 2] {
        let [position, rest] = self.scrolling.to_words();
        [position, rest | (self.repeats as u32) << 24]
    }

    pub const fn from_words(count: u32, selected: u32, words: [u32; 2]) -> Self {
        let [_, rest] = words;
        Self {
            count,
            selected,
            scrolling: ScrollState::from_words(words),
            repeats: (rest >> 24) as u8,
        }
    }

    pub fn selection(&self) -> Option<usize> {
        (self.count > 0).then_some(self.selected as usize)
    }

    /// Selects that row or the last, and brings it into view.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.count.saturating_sub(1) as usize) as u32;
        self.scrolling.set_follow_mode(FollowMode::Following);
    }

    pub fn set_count(&mut self, count: usize) {
        self.count = count.min(Self::MAX_COUNT as usize) as u32;
        self.selected = self.selected.min(self.count.saturating_sub(1));
    }

    /// Takes over the selection and the position of `old`.
    pub fn keep(&mut self, old: &Self) {
        self.selected = old.selected.min(self.count.saturating_sub(1));
        self.repeats = old.repeats;
        self.scrolling.keep(old.scrolling);
    }

    /// The row at `index` on the screen, before clipping.
    pub fn rect_of(&self, index: u32, grid: &Grid) -> Rect {
        let top = index.min(Self::MAX_COUNT) as i32 * grid.height - self.scrolling.position();
        let (area, height) = (grid.area, grid.height);
        Rect::new(area.left(), area.top() + top, area.width(), height)
    }

    /// The selected row once the rows are at rest, as far as the element shows it then.
    pub fn cursor(mut self, cx: &Context<'_>) -> Rect {
        let grid = Grid::new(cx, self.count);
        self.settle(&grid, false);
        self.rect_of(self.selected, &grid).intersection(grid.area)
    }

    /// The row in line with `y`, or that would be if there were enough.
    fn index_at(&self, y: i32, grid: &Grid) -> u32 {
        let way = (y - grid.area.top() + self.scrolling.position()).max(0) as u32;
        way.checked_div(grid.height as u32).unwrap_or(0)
    }

    /// Moves the selection. A press at an end is ignored, but a held key stops there.
    fn step(&mut self, input: Input) -> Response {
        let is_repeat = matches!(input, Input::Repeat(_));
        self.repeats = match is_repeat {
            true => self.repeats.saturating_add(1),
            false => 0,
        };
        let sign = Axis::Vertical.sign_of(input.key()).unwrap_or(0);
        let before = self.selected;
        self.select(before.saturating_add_signed(sign * self.stride()) as usize);
        match self.selected == before {
            false => Response::Changed,
            true if is_repeat && sign != 0 && self.count > 0 => Response::Handled,
            true => Response::Ignored,
        }
    }

    fn stride(&self) -> i32 {
        let doubled = 1_u32 << (self.repeats / REPEATS_PER_DOUBLING);
        doubled.min(self.count / STRIDES_IN_ALL).max(1) as i32
    }

    /// What every widget of rows does with a cue. OK and a tap on a row give `Pressed`.
    pub fn react(&mut self, info: Info<'_>, cue: Cue) -> Response {
        let Some(cx) = info.context() else {
            return Response::Ignored;
        };
        let grid = Grid::new(&cx, self.count);
        match cue {
            Cue::Layout => self.settle(&grid, info.is_drawn()),
            // The finger that brought the focus is about to choose a row that it can see.
            Cue::Focus if !self.scrolling.is_held() => {
                self.scrolling.set_follow_mode(FollowMode::Following)
            }
            Cue::Input(Input::Press(Key::Ok)) if self.count > 0 => return Response::Pressed,
            Cue::Input(input) => return self.step(input),
            Cue::Touch(gesture) => return self.touch(gesture, &grid),
            _ => {}
        }
        Response::Ignored
    }

    fn settle(&mut self, grid: &Grid, is_drawn: bool) {
        self.scrolling.confine(grid.reach);
        if self.scrolling.follow_mode() == FollowMode::Following {
            let (top, view) = (self.selected as i32 * grid.height, grid.area.height());
            let target = Stretch::new(top, top + grid.height).reveal(self.scrolling.target(), view);
            // Easing would trail behind a selection that skips rows, and hide it.
            let eases = is_drawn && self.stride() == 1;
            let run = if eases { view } else { 0 };
            self.scrolling.go_to(target.min(grid.reach).max(0), run);
        }
    }

    fn touch(&mut self, gesture: Gesture, grid: &Grid) -> Response {
        let is_tap = gesture.phase() == Phase::Tap && self.scrolling.may_tap();
        if !self.scrolling.touch(gesture, Axis::Vertical, grid.reach) {
            return Response::Ignored;
        }
        let row_at = |at: Point| grid.view.contains(at).then(|| self.index_at(at.y, grid));
        match row_at(gesture.at()) {
            Some(index)
                if is_tap && index < self.count && row_at(gesture.origin()) == Some(index) =>
            {
                self.select(index as usize);
                Response::Pressed
            }
            _ => Response::Handled,
        }
    }
}
