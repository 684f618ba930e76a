//! A dialog that is a message over its answers.

use super::Dialog;
use super::answers::Answers;
use crate::widget::Response;
use crate::{
    Anchor, Button, Element, Error, Handle, Info, Label, Length, Scroll, Text, Ui, WrappedText,
};

impl Ui {
    /// Adds a dialog with a message over a row of buttons, of which the first has the focus. The
    /// message wraps, and scrolls if it must. Buttons that do not fit side by side at one width share
    /// the row by need, or else are stacked. With the backdrop, that is five elements and the buttons: all or none.
    #[inline(never)] // Its descriptions would stay on the stack under all that the caller does.
    pub fn add_question(
        &mut self,
        dialog: Element<Dialog>,
        message: impl Into<Label>,
        answers: impl IntoIterator<Item = Element<Button>>,
    ) -> Result<Handle<Dialog>, Error> {
        self.add_with(dialog, |ui, dialog| {
            let row = add_message(ui, dialog, message.into())?;
            let mut add = |answer: Element<Button>| ui.add(answer.parent(row).width(Length::Fill));
            answers.into_iter().try_for_each(|it| add(it).map(drop))?;
            add_backdrop(ui, dialog)
        })
    }
}

/// Returns the row for the answers. It is not generic, so that all of an app's dialogs share it.
fn add_message(ui: &mut Ui, dialog: Handle<Dialog>, text: Label) -> Result<Handle<Answers>, Error> {
    let page = ui.add(Scroll::column().parent(dialog))?;
    ui.add(message(text).parent(page))?;
    ui.add(Answers::new().parent(dialog))
}

/// The text of a question.
pub fn message(text: Label) -> Element<WrappedText> {
    Text::new(text)
        .align(Anchor::Center)
        .wrap()
        .width(Length::Fill)
}

/// One that is hidden gets its backdrop when it opens.
pub fn add_backdrop(ui: &mut Ui, dialog: Handle<Dialog>) -> Result<(), Error> {
    match ui.get(dialog)?.is_hidden() {
        true => Ok(()),
        false => ui.widget(dialog)?.dim(ui, dialog),
    }
}

/// Pages a message that has not been read to its end. A lone button could not otherwise: it goes
/// round the answers, so its click is never left over for the scroll.
pub fn read_on(ui: &mut Ui, dialog: Handle<Dialog>) -> Result<Response, Error> {
    let unread = ui.get(dialog)?.children().find_map(|page| {
        let scroll = page.widget::<Scroll>()?;
        let is_unread = scroll.position() < scroll.max_position()
            && page.is_visible()
            && !page.descendants().any(Info::is_focusable);
        is_unread.then(|| {
            (
                page.handle(),
                scroll.position() + (page.rect().height() >> 1).max(1),
            )
        })
    });
    let Some((page, next)) = unread else {
        return Ok(Response::Ignored);
    };
    ui.edit(ui.find_as::<Scroll>(page)?)?.set_position(next);
    Ok(Response::Handled)
}
