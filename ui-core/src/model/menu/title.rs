//! The head of a menu, which is also the way back.

use super::sign;
use crate::model::words::Name;
use crate::widget::{Canvas, Changes, Context, Cue, Response, Widget, WithText};
use crate::{Anchor, Color, Decimal, Error, Handle, Input, Key, Ui};

#[derive(Clone, Copy, Default)]
pub struct Title {
    /// Of an array's item. It is painted after the text, which can then stay in flash.
    index: Option<u8>,
    /// The user has brought the focus here. If that comes by itself, it is meant for the rows.
    is_wanted: bool,
}

impl Title {
    pub fn set(ui: &mut Ui, this: Handle<Self>, Name(label, index): Name) -> Result<(), Error> {
        ui.edit(this)?.index = index;
        ui.set_text(this, label)
    }
}

impl Widget for Title {
    type State = WithText;
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;

    fn pack(self) -> WithText {
        let number = self.index.map_or(0, |index| u32::from(index) + 1);
        WithText([number, self.is_wanted.into()])
    }

    fn unpack(WithText([number, is_wanted]): WithText) -> Self {
        Self {
            index: number.checked_sub(1).map(|index| index as u8),
            is_wanted: is_wanted != 0,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (line, padding) = (i32::from(cx.font().height()), cx.text_padding().edges());
        if cx.area().height() < line && !cx.is_focused() {
            return;
        }
        let [side, top, ..] = padding.map(i32::from);
        // Below the rule, some room before the first row.
        let spare = (cx.area().height() - line - 1).min((top + 1) >> 1).max(0);
        let (rule, face) = cx.area().split_bottom(spare).1.split_bottom(1);
        match cx.is_focused() {
            true => canvas.fill_rounded(face.envelope(rule), cx.radius(), Color::ACCENT),
            false => {
                canvas.fill(rule, Color::TRACK);
                canvas.fill(rule, Color::OUTLINE);
            }
        }
        let (arrow, room) =
            (face.inset(side, 0)).split_left(sign::chevron_width(line) + (line >> 1));
        sign::chevron(arrow, Anchor::Left, line, cx.accent_color(), canvas);
        let text = match self.index {
            Some(index) => {
                cx.format::<MAX_BYTES>((cx.text(), " ", Decimal::new(i32::from(index) + 1)))
            }
            None => cx.format(cx.text()),
        };
        let text = text.line(cx.font(), room, Anchor::Left).ellipsis();
        text.paint(cx.text_color(), canvas);
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if self.index != before.index || cx.text().bytes().ne(changes.before().text().bytes()) {
            changes.mark(cx.area());
        }
    }

    fn input(&mut self, input: Input) -> Response {
        match input {
            Input::Press(Key::Ok) => Response::Dismissed,
            _ => Response::Ignored,
        }
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let has_focus = ui.focused() == Some(this.untyped());
        match cue {
            Cue::Entered(_) | Cue::Touch(_) => ui.edit(this)?.is_wanted = true,
            Cue::Layout if !has_focus => ui.edit(this)?.is_wanted = false,
            Cue::Focus if !ui.widget(this)?.is_wanted => {
                ui.focus(ui.get(this)?.next_sibling().ok_or(Error::Stale)?)?;
            }
            _ => {}
        }
        Ok(Response::Ignored)
    }
}

/// The most of a title that is shown.
const MAX_BYTES: usize = 128;
