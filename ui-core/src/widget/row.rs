//! Painting one row.

use crate::base::format::TextPart;
use crate::base::{Anchor, Color, Rect};
use crate::graphics::Canvas;
use crate::graphics::font::{Font, Line};
use crate::widget::Context;

/// The most bytes of a label and of a value that are shown.
const LABEL_BYTES: usize = 128;
const VALUE_BYTES: usize = 48;

/// A row of a [`List`](crate::List) that is being painted, for [`Data::row`](crate::Data::row) to
/// fill in. Its highlight is there already.
///
/// Its areas are those on the screen. In a language that runs from right to left, `take_left` takes from the right.
///
/// ```
/// use ui_core::{Anchor, Data, Decimal, Id, Row};
///
/// struct Sensors([(&'static str, i32); 2]);
///
/// impl Data for Sensors {
///     fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
///         let Some(&(name, tenths)) = self.0.get(index) else { return };
///         let (dot, color) = (row.take_left(10).place(Anchor::Left, 6, 6), row.text_color());
///         row.canvas().fill_rounded(dot, 3, color);
///         row.label_and_value(name, (Decimal::new(tenths).decimals(1), " V"));
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Row<'a> {
    pub(crate) cx: &'a Context<'a>,
    pub(crate) canvas: Canvas<'a>,
    pub(crate) area: Rect,
    /// What is left for text.
    pub(crate) room: Rect,
    pub(crate) text_color: Color,
    pub(crate) value_color: Color,
    pub(crate) is_selected: bool,
    /// What paints the label in its room, in place of cutting it.
    pub(crate) roll: Option<Roll>,
}

type Roll = fn(&Context<'_>, Line<'_>, Rect, Color, &mut Canvas<'_>);

impl<'a> Row<'a> {
    /// Paints a text of up to 128 bytes at the left. One that does not fit ends in an ellipsis.
    pub fn label(&mut self, label: impl TextPart) {
        self.paint_texts(&label, None);
    }

    /// The same with a value of up to 48 bytes at the right. If both do not fit, the label is cut
    /// first, down to a third of the row.
    pub fn label_and_value(&mut self, label: impl TextPart, value: impl TextPart) {
        self.paint_texts(&label, Some(&value));
    }

    /// Paints a text of up to 128 bytes in a part of the [`area`](Self::area): a second line, or one
    /// in another font. One that does not fit ends in an ellipsis.
    pub fn line(
        &mut self,
        text: impl TextPart,
        font: &dyn Font,
        area: Rect,
        align: Anchor,
        color: Color,
    ) {
        let text = self.cx.format::<LABEL_BYTES>(&text as &dyn TextPart);
        text.line(font, self.canvas.on_screen(area), align)
            .ellipsis()
            .paint(color, &mut self.movable_canvas());
    }

    /// Takes the left `width` columns from the room for text, for an icon or as an indent.
    pub fn take_left(&mut self, width: i32) -> Rect {
        let taken = self.take_start(width);
        self.canvas.on_screen(taken)
    }

    /// The same for the canvas that may be mirrored.
    pub(crate) fn take_start(&mut self, width: i32) -> Rect {
        let (taken, rest) = self.room.split_left(width);
        self.room = rest;
        taken
    }

    /// The same at the right, for a sign after the value.
    pub fn take_right(&mut self, width: i32) -> Rect {
        let taken = self.take_end(width);
        self.canvas.on_screen(taken)
    }

    /// The same for the canvas that may be mirrored.
    pub(crate) fn take_end(&mut self, width: i32) -> Rect {
        let (taken, rest) = self.room.split_right(width);
        self.room = rest;
        taken
    }

    /// The whole row on the screen, also what is scrolled out of view.
    pub fn area(&self) -> Rect {
        self.canvas.on_screen(self.area)
    }

    /// A canvas that leaves alone what is outside the row.
    pub fn canvas(&mut self) -> Canvas<'_> {
        // What is painted here may depend on the row's place, so a scroll must send all of the row.
        self.canvas.needs(self.area);
        let (area, mut canvas) = (self.area(), self.canvas.upright());
        canvas.clip = canvas.clip.intersection(area);
        canvas
    }

    /// The same for a picture that is the same wherever the row is.
    pub(crate) fn movable_canvas(&mut self) -> Canvas<'_> {
        self.canvas.clipped_to(self.area)
    }

    /// The list's font, theme and state.
    pub const fn context(&self) -> &'a Context<'a> {
        self.cx
    }

    /// The colour that reads on this row.
    pub const fn text_color(&self) -> Color {
        self.text_color
    }

    /// Whether it is the selected row.
    pub const fn is_selected(&self) -> bool {
        self.is_selected
    }

    fn paint_texts(&mut self, label: &dyn TextPart, value: Option<&dyn TextPart>) {
        let (font, mut room) = (self.cx.font(), self.room);
        let line = room.place(Anchor::Left, room.width(), self.cx.line_height());
        let canvas = &mut self.canvas.clipped_to(line);
        if canvas.clip().is_empty() {
            return;
        }
        let label = self.cx.format::<LABEL_BYTES>(label);
        if let Some(value) = value {
            let gap = i32::from(font.advance(' '));
            let needed = label.line(font, room, Anchor::Left).size().width;
            let (_, right) = room.split_left(needed.min(room.width() as u32 / 3) as i32 + gap);
            let value = self.cx.format::<VALUE_BYTES>(value);
            let value = value.line(font, right, Anchor::Right).ellipsis();
            value.paint(self.value_color, canvas);
            room = room.split_right(value.bounds().width() + gap).1;
        }
        let label = label.line(font, room, Anchor::Left);
        match self.roll {
            Some(roll) => roll(self.cx, label, room, self.text_color, canvas),
            None => label.ellipsis().paint(self.text_color, canvas),
        }
    }
}
