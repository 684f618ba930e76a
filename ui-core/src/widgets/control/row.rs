//! Settings rows: a label at the left, and a control at the right.

use super::Pens;

use crate::widget::{Canvas, Context, Flow, Widget};
use crate::{Anchor, CutText, Element, Error, Handle, Label, Length, Rect, Text, Ui};

impl Ui {
    /// Adds a settings row: `control` as wide as its parent, with `label` at its left.
    ///
    /// It is for a [`Choice`](crate::Choice), a [`NumberField`](crate::NumberField), a
    /// [`Slider`](crate::Slider) or a [`TextEntry`](crate::TextEntry), which then line up with
    /// [`Toggle`](crate::Toggle) and [`Checkbox`](crate::Checkbox) rows. The label is a
    /// [`CutText`](crate::CutText), the control's first child, so a row takes two elements. A choice or a text
    /// entry leaves it up to a third of the row, and what does not fit ends in an ellipsis.
    ///
    /// ```
    /// use ui_core::{Choice, Length::Fill, Panel, Slider, Toggle, UiBuf};
    ///
    /// let mut ui: UiBuf<6> = UiBuf::new();
    /// let page = ui.add(Panel::column().gap(2).width(Fill))?;
    /// ui.add_row("Mode", Choice::new(&["Heat", "Cool"]).parent(page))?;
    /// ui.add_row("Volume", Slider::new(0..=10).parent(page))?;
    /// ui.add(Toggle::new("Eco").width(Fill).parent(page))?;
    /// # Ok::<(), ui_core::Error>(())
    /// ```
    pub fn add_row<W: Widget>(
        &mut self,
        label: impl Into<Label>,
        control: Element<W>,
    ) -> Result<Handle<W>, Error> {
        self.add_with(control.width(Length::Fill), |ui, row| {
            add_label(ui, row.untyped(), label.into())
        })
    }
}

fn add_label(ui: &mut Ui, row: Handle, label: Label) -> Result<(), Error> {
    ui.add(row_label(label).parent(row)).map(drop)
}

/// The first child of a settings row.
pub fn row_label(label: Label) -> Element<CutText> {
    Text::new(label)
        .ellipsis()
        .anchor(Anchor::Left)
        .width(Length::Fill)
}

/// A control's first child.
pub fn label_of(ui: &Ui, control: Handle) -> Option<Handle> {
    Some(ui.get(control).ok()?.children().next()?.handle())
}

/// The part of `content` that a label has beside the `sign` at the right.
pub fn label_room(content: Rect, sign: Rect, cx: &Context<'_>) -> Rect {
    content
        .split_left(sign.left() - (cx.line_height() >> 1) - content.left())
        .0
}

/// A control that takes this many pixels at the right of its element, and leaves the rest to a label.
#[derive(Clone, Copy)]
pub struct ControlArea(pub i32);

impl ControlArea {
    pub const ALL: Self = Self(i32::MAX);
    pub fn control(self, cx: &Context<'_>) -> Rect {
        cx.content_area().split_right(self.0).0
    }

    /// Has a label come beside the control, and not over it.
    pub fn flow(self, cx: &Context<'_>) -> Flow {
        Flow::beside(self.0).padding(cx.text_padding())
    }

    /// The same for a control that can do with less, and leaves a label up to a third of the row.
    pub fn sharing_flow(self, cx: &Context<'_>) -> Flow {
        Flow::sharing(self.0).padding(cx.text_padding())
    }

    /// All that such a control can have.
    pub fn beside_label(cx: &Context<'_>) -> Self {
        let whole = cx.content_area().width();
        Self(whole - cx.label_width().min(whole / 3))
    }

    /// `control` and half of the padding around it.
    pub fn surround(control: Rect, cx: &Context<'_>) -> Rect {
        let [_, top, right, _] = cx.text_padding().edges();
        control.inset(-i32::from(right >> 1), -i32::from(top >> 1))
    }

    /// The pens for `control`, which in edit mode is first inverted. Without padding too, the
    /// element keeps its top and bottom edges.
    pub fn pens(control: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) -> Pens {
        if !cx.is_editing() {
            return Pens::of(cx);
        }
        let [_, top, ..] = cx.text_padding().edges();
        let area = Self::surround(control, cx).inset(0, (top == 0).into());
        Pens::of(cx).invert(area, cx.radius(), canvas)
    }
}
