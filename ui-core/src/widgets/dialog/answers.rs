//! The buttons at the foot of a question.

use super::{padding, spacing};
use crate::widget::{Canvas, Changes, Context, Cue, Flow, Response, Widget};
use crate::widgets::floating;
use crate::{Anchor, Color, Element, Error, Handle, Info, Length, Rect, Ui};

/// What a button takes beside its label at the least: its border, and a pixel inside that.
const RIM: i32 = 4;

/// A row of buttons that are alike in width, for as long as the screen has room for that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Even,
    /// Each has the width of its label, and an equal part of what is left.
    ByNeed,
    /// One is below the other.
    Stacked,
}

impl Answers {
    pub fn new() -> Element<Self> {
        Element::new(Self::Even).width(Length::Fill)
    }
}

/// Buttons that have borders are told apart by those.
fn tight_gap(cx: &Context<'_>) -> u8 {
    if cx.theme().resolve(Color::OUTLINE) == Color::NONE {
        2
    } else {
        0
    }
}

/// The widths of a button's label, and of that with its padding.
fn widths(button: Info<'_>) -> (i32, i32) {
    button.context().map_or((0, 0), |cx| {
        let [left, _, right, _] = cx.text_padding().edges();
        let label = cx.line(Anchor::Left).size().width as i32;
        (label, label + i32::from(left) + i32::from(right))
    })
}

/// Picks the arrangement. That does not depend on the dialog's size, which follows from it.
fn arrange(ui: &mut Ui, this: Handle<Answers>) -> Result<(), Error> {
    let info = ui.get(this)?;
    let (Some(cx), before) = (&info.context(), ui.widget(this)?) else {
        return Ok(());
    };
    let room = floating::room(cx);
    let (margin, gap) = (2 * i32::from(padding(cx)), i32::from(spacing(cx)));
    let tight = i32::from(tight_gap(cx));
    let (mut count, mut widest, mut spare, mut height) =
        (0, 0, room.width() - margin + tight, margin + gap);
    for button in info.children().filter(|it| !it.is_hidden()) {
        // Widths that the app has given stay.
        if before != Answers::ByNeed && button.width() != Length::Fill {
            return Ok(());
        }
        let (label, whole) = widths(button);
        (count, widest) = (count + 1, widest.max(whole));
        (spare, height) = (
            spare - label - RIM - tight,
            height + button.rect().height() + tight,
        );
    }
    let answers = match count * (widest + gap) - gap <= room.width() - margin {
        true => Answers::Even,
        false if spare < 0 && height + cx.line_height() <= room.height() => Answers::Stacked,
        false => Answers::ByNeed,
    };
    let (fair, extra) = (
        (room.width() - margin).checked_div(count),
        spare.checked_div(count),
    );
    let mut next = info.children().next().map(Info::handle);
    ui.set_widget(this, answers)?;
    while let Some(button) =
        next.filter(|_| answers == Answers::ByNeed || before == Answers::ByNeed)
    {
        let info = ui.get(button)?;
        let needed = widths(info).0 + RIM + extra.unwrap_or(0).max(0);
        next = info.next_sibling();
        // If they cannot all be whole, the short ones are, and the others share the rest.
        let length = match answers == Answers::ByNeed && (spare >= 0 || Some(needed) < fair) {
            true => Length::Px(ui.unscaled(needed)),
            false => Length::Fill,
        };
        ui.set_width(button, length)?;
    }
    Ok(())
}

impl Widget for Answers {
    type State = [u32; 1];
    const MIRRORED: bool = true;
    const REACTS: bool = true;
    const ARRANGES: bool = true;

    fn pack(self) -> [u32; 1] {
        [self as u32]
    }

    fn unpack([word]: [u32; 1]) -> Self {
        match word {
            0 => Self::Even,
            1 => Self::ByNeed,
            _ => Self::Stacked,
        }
    }

    fn keep(&mut self, old: &Self) {
        *self = *old;
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn flow(&self, cx: &Context<'_>) -> Flow {
        match self {
            Self::Even => Flow::ROW.gap(spacing(cx)),
            Self::ByNeed => Flow::ROW.gap(tight_gap(cx)),
            Self::Stacked => Flow::COLUMN.gap(tight_gap(cx)),
        }
    }

    fn ink(&self, _: &Context<'_>) -> Rect {
        Rect::EMPTY
    }

    fn changed(&self, _: &Self, _: &Context<'_>, _: &mut Changes<'_>) {}

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        if cue == Cue::Layout {
            arrange(ui, this)?;
        }
        Ok(Response::Ignored)
    }
}
