use crate::Rect;
use crate::widget::Context;
use crate::widgets::control::{Ends, Options, scroll_to};

/// Where the tabs are. If they fit, they share the spare room; if not, they scroll between two arrows.
pub struct TabBar<'a> {
    options: &'a Options,
    cx: &'a Context<'a>,
    /// They are empty if all tabs fit.
    pub arrows: Ends,
    pub view: Rect,
    /// The width that all tabs need.
    pub needed: i32,
    /// Where the next tab starts.
    pub left: i32,
    /// The index of that.
    index: i32,
}

impl<'a> TabBar<'a> {
    pub fn new(options: &'a Options, cx: &'a Context<'a>) -> Self {
        let (area, mut needed, mut middle) = (cx.area(), 0_i32, 0);
        for index in 0..options.count() {
            let width = width_of(index, options, cx);
            if index == options.selected {
                middle = needed + (width >> 1);
            }
            needed = (needed + width).min(1 << 30);
        }
        let arrow = if needed > area.width() {
            cx.line_height().min(area.width() >> 2)
        } else {
            0
        };
        let (arrows, view) = Ends::split(area, arrow);
        let left = view.left() - scroll_to(middle, needed, view.width());
        Self {
            options,
            cx,
            arrows,
            view,
            needed,
            left,
            index: 0,
        }
    }

    /// The next tab's index and rectangle, with its share of the spare room.
    pub fn next_tab(&mut self) -> Option<(i32, Rect)> {
        let (index, spare) = (self.index, (self.view.width() - self.needed).max(0) as u32);
        let share = spare.checked_div((self.options.count() - index) as u32)? as i32;
        let width = width_of(index, self.options, self.cx) + share;
        let tab = Rect::new(self.left, self.view.top(), width, self.view.height());
        (self.left, self.needed, self.index) = (
            self.left.saturating_add(width),
            self.needed + share,
            index + 1,
        );
        Some((index, tab))
    }

    /// The tab that a tap in column `x` asks for. That of an arrow may be beyond the ends.
    pub fn index_at(&mut self, x: i32) -> i32 {
        if x < self.view.left() {
            return self.options.selected - 1;
        }
        while x < self.view.right()
            && let Some((index, tab)) = self.next_tab()
        {
            if x < tab.right() {
                return index;
            }
        }
        self.options.selected + 1
    }
}

fn width_of(index: i32, options: &Options, cx: &Context<'_>) -> i32 {
    let [left, _, right, _] = cx.text_padding().edges();
    options.width_of(index, cx) + i32::from(left) + i32::from(right)
}
