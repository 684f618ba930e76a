//! The row of dots that says which page is shown.

use super::Pages;
use crate::widget::{Canvas, Context};
use crate::widgets::track::track_color;
use crate::{Anchor, Color, Rect};

pub struct Dots {
    /// It is empty if there are none.
    pub area: Rect,
    side: i32,
}

fn side(cx: &Context<'_>) -> i32 {
    (cx.line_height() / 3).max(4)
}

impl Dots {
    /// The rows that they take from the pages. On a round glass they are in its margin.
    pub fn room(pages: &Pages, cx: &Context<'_>) -> u8 {
        let needed = 2 * side(cx) as u8;
        if pages.has_dots && cx.safe_margin() < needed {
            needed
        } else {
            0
        }
    }

    pub fn of(pages: &Pages, cx: &Context<'_>) -> Self {
        let side = side(cx);
        let (rows, _) = cx
            .area()
            .split_bottom((2 * side).max(cx.safe_margin().into()));
        let area = match pages.has_dots && pages.count > 1 {
            true => rows.place(
                Anchor::Center,
                (2 * i32::from(pages.count) - 1) * side,
                side,
            ),
            false => Rect::EMPTY,
        };
        Self { area, side }
    }

    pub fn paint(&self, selected: u8, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (mut rest, mut index) = (self.area, 0);
        while rest.overlaps(canvas.clip()) {
            let dot = rest.split_left(self.side).0;
            match track_color(cx) {
                _ if index == u32::from(selected) && cx.is_focused() => {
                    canvas.fill_smooth(dot, u8::MAX, cx.accent_color())
                }
                _ if index == u32::from(selected) => {
                    canvas.fill_smooth(dot, u8::MAX, cx.text_color())
                }
                Some(_) => canvas.fill_smooth(dot, u8::MAX, Color::DISABLED),
                None => canvas.fill(dot.place(Anchor::Center, 2, 2), cx.text_color()),
            }
            // Two tones have no accent, so the focus makes the dot a square.
            if index == u32::from(selected) && cx.is_focused() && !canvas.can_blend() {
                canvas.fill(dot, cx.text_color());
            }
            (rest, index) = (rest.split_left(2 * self.side).1, index + 1);
        }
    }
}
