use crate::widget::Context;
use crate::widgets::control::{Ends, Options, line_height, scroll_to};
use crate::{Point, Rect};

/// Where the tabs are. If they fit, they share the spare room; if not, they scroll between two arrows.
pub struct TabBar<'a> {
    options: Options,
    cx: &'a Context<'a>,
    /// They are empty if all tabs fit.
    pub arrows: Ends,
    pub view: Rect,
    pub scroll: i32,
    spare: u32,
}

impl<'a> TabBar<'a> {
    pub fn new(options: Options, cx: &'a Context<'a>) -> Self {
        let (area, total) = (cx.area(), Self::width_before(i32::MAX, options, cx));
        let arrow = match total > area.width() {
            true => line_height(cx).min(area.width() >> 2),
            false => 0,
        };
        let (arrows, view) = Ends::split(area, arrow);
        let start = Self::width_before(options.selected, options, cx);
        let middle = start + (Self::width_of(options.selected, options, cx) >> 1);
        Self {
            options,
            cx,
            arrows,
            view,
            scroll: scroll_to(middle, total, view.width()),
            spare: (view.width() - total).max(0) as u32,
        }
    }

    /// The width that the tabs before `end` need.
    pub fn width_before(end: i32, options: Options, cx: &Context<'_>) -> i32 {
        (0..end.min(options.count())).fold(0, |width: i32, index| {
            width.saturating_add(Self::width_of(index, options, cx))
        })
    }

    /// Each tab's index and rectangle.
    pub fn tabs(&self) -> impl Iterator<Item = (i32, Rect)> {
        let mut rest = (self.view.left() - self.scroll, self.spare);
        (0..self.options.count()).map(move |index| (index, self.take_tab(index, &mut rest)))
    }

    /// The tab that starts at `left`, with its share of the `spare` pixels.
    #[inline(never)]
    fn take_tab(&self, index: i32, (left, spare): &mut (i32, u32)) -> Rect {
        let remaining = (self.options.count() - index) as u32;
        let share = spare.checked_div(remaining).unwrap_or(0);
        let width = Self::width_of(index, self.options, self.cx) + share as i32;
        let tab = Rect::new(*left, self.view.top(), width, self.view.height());
        (*left, *spare) = (left.saturating_add(width), *spare - share);
        tab
    }

    /// The tab that a tap asks for. That of an arrow may be beyond the ends.
    pub fn index_at(&self, at: Point) -> i32 {
        let selected = self.options.selected;
        if at.x < self.view.left() {
            return selected - 1;
        }
        if at.x >= self.view.right() {
            return selected + 1;
        }
        let tab = self.tabs().find(|(_, tab)| at.x < tab.right());
        tab.map_or(selected, |(index, _)| index)
    }

    fn width_of(index: i32, options: Options, cx: &Context<'_>) -> i32 {
        let [left, _, right, _] = cx.text_padding().edges();
        options.width_of(index, cx) + i32::from(left) + i32::from(right)
    }
}
