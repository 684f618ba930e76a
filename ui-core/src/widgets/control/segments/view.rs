//! Where the characters of a readout are. Every digit has a cell of one width, so that none moves as others change.

use super::{Cursor, Nudge, Readout, Segments};
use crate::widget::{Canvas, Changes, Context, Gesture, Phase, Response};
use crate::widgets::control::{ControlArea, Pens, Stepper, Widths, changed_if, mark};
use crate::{Anchor, Rect};

/// The characters that share a width, so that one can take the place of another.
const ALIKE: [&str; 3] = ["0123456789", "+-", "AP"];

fn advance(character: char, cx: &Context<'_>) -> i32 {
    let alike = ALIKE.iter().find(|it| it.chars().any(|it| it == character));
    let widest = alike
        .into_iter()
        .flat_map(|it| it.chars())
        .fold(0, |most, it| cx.font().advance(it).max(most));
    widest.max(cx.font().advance(character)).into()
}

struct View<'a> {
    cx: &'a Context<'a>,
    value: &'a dyn Segments,
    stepper: Stepper,
    readout: Readout,
    area: Rect,
}

impl View<'_> {
    /// Each character with its cell, from the last to the first.
    fn cells(&self) -> impl Iterator<Item = (char, Rect)> {
        self.readout
            .as_str()
            .chars()
            .rev()
            .scan(self.area, |rest, character| {
                let cell;
                let width = advance(character, self.cx);
                (cell, *rest) = if self.cx.is_mirrored() {
                    rest.split_left(width)
                } else {
                    rest.split_right(width)
                };
                Some((character, cell))
            })
    }

    fn segment(&self, index: u8) -> Rect {
        let span = self.value.span(index);
        let cells = self.cells().zip(0..).filter(|it| span.contains(&it.1));
        cells
            .map(|it| it.0.1)
            .reduce(Rect::envelope)
            .unwrap_or(Rect::EMPTY)
    }
}

impl Cursor {
    pub fn width_of(readout: &Readout, cx: &Context<'_>) -> i32 {
        readout.as_str().chars().map(|it| advance(it, cx)).sum()
    }

    fn widths(value: &dyn Segments, cx: &Context<'_>) -> Widths {
        let width = value.width(cx);
        Widths {
            value: width,
            with_unit: width + cx.width_of(value.unit(cx)),
        }
    }

    pub fn room(&self, value: &dyn Segments, cx: &Context<'_>) -> ControlArea {
        let width = Self::widths(value, cx).with_unit;
        if self.is_compact {
            ControlArea(width)
        } else {
            Stepper::area(width, cx)
        }
    }

    fn view<'a>(&self, value: &'a dyn Segments, cx: &'a Context<'a>) -> View<'a> {
        let widths = Self::widths(value, cx);
        let stepper = Stepper::new(
            widths,
            if self.is_compact {
                ControlArea(widths.with_unit)
            } else {
                ControlArea::ALL
            },
            cx,
        );
        let [(area, _), _] = stepper.places(value.unit(cx), cx);
        let area = area.place(Anchor::Left, area.width(), cx.line_height());
        View {
            cx,
            value,
            stepper,
            readout: value.readout(cx),
            area,
        }
    }

    pub fn paint(&self, value: &dyn Segments, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.clipped_to(Stepper::bounds(cx));
        if canvas.clip().is_empty() {
            return;
        }
        let (view, is_parted) = (self.view(value, cx), value.count() > 1);
        let segment = if is_parted && cx.is_focused() {
            view.segment(self.segment)
        } else {
            Rect::EMPTY
        };
        let mut pens = Pens::of(cx);
        let mut marked = pens.ink;
        if !is_parted {
            pens.ink = view.stepper.paint(mark::key, value.ways(), cx, canvas);
        } else {
            view.stepper
                .ends
                .paint(mark::key, value.ways(), &pens, cx, canvas);
            match cx.is_editing() {
                true => marked = pens.invert(segment, cx.radius().min(2), canvas).ink,
                // A finger steps the segment without edit mode.
                false => canvas.fill(
                    segment.split_bottom(mark::stroke(cx.line_height())).0,
                    pens.ink,
                ),
            }
        }
        for (character, cell) in view.cells() {
            let ink = if segment.overlaps(cell) {
                marked
            } else {
                pens.ink
            };
            let mut bytes = [0; 4];
            cx.line_of(character.encode_utf8(&mut bytes), cell, Anchor::Center)
                .paint(ink, &mut canvas.clipped_to(cell));
        }
        let [_, (area, anchor)] = view.stepper.places(value.unit(cx), cx);
        cx.line_of(value.unit(cx), area, anchor)
            .paint_cut(0, pens.ink, canvas);
    }

    pub fn mark_changes(
        &self,
        value: &dyn Segments,
        before: (&Self, &dyn Segments),
        cx: &Context<'_>,
        changes: &mut Changes<'_>,
    ) {
        let (old, new) = (before.0.view(before.1, cx), self.view(value, cx));
        let is_same_unit = core::ptr::eq(before.1.unit(cx), value.unit(cx))
            || before.1.unit(cx).len() + value.unit(cx).len() == 0;
        if !is_same_unit
            || (old.area, before.0.is_compact, before.1.count())
                != (new.area, self.is_compact, value.count())
        {
            return changes.mark(cx.area());
        }
        let (mut old_cells, mut cells) = (old.cells(), new.cells());
        while let pair @ ([Some(_), _] | [_, Some(_)]) = [old_cells.next(), cells.next()] {
            if pair[0] != pair[1] {
                pair.into_iter().flatten().for_each(|it| changes.mark(it.1));
            }
        }
        let segments = [old.segment(before.0.segment), new.segment(self.segment)];
        if value.count() > 1 && segments[0] != segments[1] {
            segments.into_iter().for_each(|it| changes.mark(it));
        }
        new.stepper
            .ends
            .mark_changes(before.1.ways(), value.ways(), changes);
    }

    pub fn touch(
        &mut self,
        value: &mut dyn Segments,
        gesture: Gesture,
        cx: &Context<'_>,
    ) -> Response {
        let (is_hold, x) = (gesture.phase() == Phase::Hold, gesture.origin().x);
        if !is_hold && gesture.phase() != Phase::Tap {
            return Response::Ignored;
        }
        let view = self.view(value, cx);
        let Some(is_up) = view.stepper.is_up_at(x, cx) else {
            return Response::Handled;
        };
        let mut nudge = Nudge {
            is_up,
            repeats: gesture.repeats(),
            cycles: false,
        };
        if value.count() > 1
            && (self.is_compact || (view.area.left()..view.area.right()).contains(&x))
        {
            let distance = |index: &u8| {
                let segment = view.segment(*index);
                (segment.left() - x).max(x + 1 - segment.right())
            };
            let nearest = (0..value.count()).min_by_key(distance).unwrap_or(0);
            // Without a plus, a second tap on a segment steps it.
            if core::mem::replace(&mut self.segment, nearest) != nearest || !self.is_compact {
                return Response::Handled;
            }
            (nudge.is_up, nudge.cycles) = (true, true);
        }
        match self.nudge(value, nudge) {
            true if is_hold => Response::Repeating,
            is_changed => changed_if(is_changed),
        }
    }
}
