//! Where the field and the keys of an entry are, and how the keys look.

use super::entry::Entry;
use super::field::{self, Field};
use super::keys::{Cap, PINNED};
use crate::widget::{Canvas, Changes, Context, Gesture, Phase, Response};
use crate::widgets::control::{ControlArea, Pens, mark};
use crate::{Anchor, Point, Rect, Size};

/// The most characters that an entry asks room for.
const FIELD_CELLS: u8 = 10;

/// The keys that an entry of `Fit` width has room for, and that a narrower one closes up to show.
const FIT_KEYS: i32 = 6;

struct View {
    field: Rect,
    /// It is empty outside edit mode.
    strip: Rect,
    pitch: i32,
    /// The paged keys that are shown: the first, and how many have room.
    first: i32,
    page_len: i32,
    paged: i32,
}

impl View {
    fn key(&self, slot: i32) -> Rect {
        let rest = self.strip.split_left(slot * self.pitch).1;
        rest.split_left(self.pitch).0
    }

    /// The index of the key in `slot`. The last page may have empty ones.
    fn index(&self, slot: i32) -> Option<i32> {
        match slot < self.page_len {
            true => Some(self.first + slot).filter(|&index| index < self.paged),
            false => Some(self.paged + slot - self.page_len),
        }
    }

    fn slots(&self) -> core::ops::Range<i32> {
        0..self.page_len + PINNED
    }
}

fn pitch(cx: &Context<'_>) -> i32 {
    let [_, top, ..] = cx.text_padding().edges();
    cx.line_height() + i32::from(top)
}

/// It rounds towards zero, and is 0 for a `size` of 0.
fn times(length: i32, size: i32) -> i32 {
    length.checked_div(size).unwrap_or(0)
}

impl Entry {
    /// The field as it is beside a label.
    pub fn row(&self, cx: &Context<'_>) -> ControlArea {
        let cells = i32::from(self.max_len.min(FIELD_CELLS));
        ControlArea(cells * i32::from(cx.font().advance('0')) + mark::stroke(cx.line_height()))
    }

    pub fn measure(&self, cx: &Context<'_>) -> Size {
        Size::new((FIT_KEYS * pitch(cx)) as u32, cx.line_height() as u32)
    }

    fn view(&self, cx: &Context<'_>) -> View {
        let (content, row, pitch) = (cx.content_area(), self.row(cx), pitch(cx));
        let (outer, paged) = (ControlArea::surround(content, cx), self.keys.paged());
        let overhang = outer.right() - content.right();
        let beside = |field: i32| outer.width() - 2 * overhang - row.0.min(field);
        // In a narrow row, the field and the keys both give a little.
        let least = (FIT_KEYS * cx.line_height()).min(beside(content.width() / 3));
        let room = beside(content.width() * 2 / 5).max(least);
        let pitch = pitch.min((room / FIT_KEYS).max(cx.line_height()));
        let page_len = (times(room, pitch) - PINNED).min(paged).max(1);
        let width = i32::from(self.is_open) * (page_len + PINNED) * pitch;
        let (strip, rest) = outer.split_right(width);
        let field = match (self.is_open, self.has_label) {
            (true, _) => content.split_left(rest.width() - 2 * overhang).0,
            (false, true) => ControlArea(row.0.min(ControlArea::beside_label(cx).0)).control(cx),
            (false, false) => content,
        };
        View {
            field,
            strip,
            pitch,
            first: times(self.keys.place.into(), page_len) * page_len,
            page_len,
            paged,
        }
    }

    pub fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (view, pens) = (self.view(cx), Pens::of(cx));
        Field::new(self, view.field, cx).paint(pens, canvas);
        let pens = pens.invert(view.strip, cx.radius(), canvas);
        for slot in view.slots() {
            let key = view.key(slot);
            if let Some(index) = view.index(slot).filter(|_| key.overlaps(canvas.clip())) {
                self.paint_key(index, key, pens, cx, &mut canvas.clipped_to(key));
            }
        }
    }

    fn paint_key(
        &self,
        index: i32,
        key: Rect,
        pens: Pens,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let line = cx.line_height();
        let pens = match index == self.keys.picked() {
            true => {
                // Where the keys are only a line high, a margin below would cut off descenders.
                let margin = mark::stroke(line);
                let below = margin.min((key.height() - line) >> 1);
                let face = key.inset(margin, 0).split_top(margin).1;
                pens.invert(face.split_bottom(below).1, cx.radius(), canvas)
            }
            false => pens,
        };
        self.keys.cap(index).paint(key, pens, cx, canvas);
    }

    pub fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let look = |it: &Self| (it.max_len, it.is_masked, it.is_open, it.has_label);
        if look(self) != look(before) {
            return changes.mark(cx.area());
        }
        let (old, new) = (before.view(cx), self.view(cx));
        let field = &Field::new(before, old.field, changes.before());
        Field::new(self, new.field, cx).mark_changes(field, changes);
        for slot in new.slots() {
            let key = |view: &View, entry: &Self| {
                let index = view.index(slot)?;
                Some((index, index == entry.keys.picked()))
            };
            if key(&old, before) != key(&new, self) {
                changes.mark(new.key(slot));
            }
        }
    }

    /// A tap that this ignores is a press of OK, which starts edit mode or presses the picked key.
    pub fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        let (view, Point { x, .. }) = (self.view(cx), gesture.origin());
        match gesture.phase() {
            _ if !self.is_open => return Response::Ignored,
            Phase::Tap if x < view.strip.left() => {
                self.after_cursor = Field::new(self, view.field, cx).count_after(x);
            }
            Phase::Tap => {
                let slot = times(x - view.strip.left(), view.pitch);
                if let Some(index) = view.index(slot.min(view.slots().end - 1)) {
                    self.keys.pick(index);
                    return Response::Ignored;
                }
            }
            Phase::Drag => {
                let pages = |at: Point| times(x - at.x, 2 * view.pitch);
                let turned = pages(gesture.at()) - pages(gesture.at() - gesture.delta());
                if turned != 0 {
                    let last = times(view.paged - 1, view.page_len) * view.page_len;
                    let first = view.first + turned * view.page_len;
                    self.keys.pick(first.min(last).max(0));
                }
            }
            // A long press of OK would delete, whichever key the finger is on.
            Phase::Hold => {}
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}

impl Cap {
    pub fn paint(self, key: Rect, pens: Pens, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (font, line, ink) = (cx.font(), cx.line_height(), pens.ink);
        match self {
            Self::Character(' ') => mark::space(key, line, ink, canvas),
            Self::Character(character) => {
                // Less the blank column at its right.
                let cell = key.place(Anchor::Center, i32::from(font.advance(character)) - 1, line);
                let corner = canvas.on_screen(cell).top_left();
                font.paint(character, corner, ink, &mut canvas.upright());
            }
            Self::Arrow(is_right) => {
                mark::arrow(key, line, is_right != field::is_reversed(cx), &pens, canvas)
            }
            Self::Delete => mark::backspace(key, line, &pens, canvas),
            Self::Done => mark::tick(key, line + (line >> 2), ink, canvas),
        }
    }
}
