//! The question before a factory reset, on a sheet over the lower rows of the menu.

use ui_core::Length::Fill;
use ui_core::{Button, Color, Direction, Error, Id, Panel, Style, Text, Ui};

use crate::look::{Height, Look};
use crate::menu;

pub const CANCEL: Id = Id::new("cancel");
pub const CONFIRM: Id = Id::new("confirm");
const DIALOG: Id = Id::new("dialog");
const QUESTION: Id = Id::new("question");

static DETAIL: Style = Style::PLAIN.text(Color::MUTED);
static DANGER: Style = Style::BUTTON.focused_fill(Color::hex(0xF0_5850));

pub fn open(ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
    let (sheet, question, no, yes) = match look.height {
        Height::OneLine => (Panel::row(), "Reset?", "No", "Yes"),
        Height::TwoLines | Height::Full => (Panel::column(), "Factory reset?", "Cancel", "Reset"),
    };
    let sheet = sheet.id(DIALOG).style(&Style::DIALOG).modal();
    let sheet = sheet.rect(menu::last_rows(ui, look, 4)?);
    let sheet = ui.add(sheet.padding(look.dialog_padding).gap(look.gap))?;

    // The words are centred in the space that the answers leave.
    let space = ui.add(Panel::new().height(Fill).centered().parent(sheet))?;
    let words = ui.add(Panel::column().gap(look.gap / 2).centered().parent(space))?;
    let line = |text| Text::new(text).centered().parent(words);
    ui.add(line(question).id(QUESTION).style(&look.title))?;
    if look.height == Height::Full {
        ui.add(line("Clears all settings").style(&DETAIL))?;
    }

    let answers = Panel::row().gap(look.gap).size(Fill, look.answer_height);
    let answers = ui.add(answers.parent(sheet))?;
    let answer = |label| Button::new(label).size(Fill, Fill).parent(answers);
    ui.add(answer(no).id(CANCEL))?;
    ui.add(answer(yes).id(CONFIRM).style(&DANGER))?;
    // So that Up and Down alone are enough here too.
    ui.link(CANCEL, Direction::Down, CONFIRM)?;
    ui.link(CONFIRM, Direction::Down, CANCEL)?;

    // The dialog has the focus already; this only greys out what is behind it.
    ui.set_enabled(menu::PAGE, false)
}

/// The focus goes back by itself to the row that opened the dialog.
pub fn close(ui: &mut Ui) -> Result<(), Error> {
    ui.set_enabled(menu::PAGE, true)?;
    ui.remove(DIALOG)
}
