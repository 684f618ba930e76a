//! A text field that commits its value on Enter, or when it loses the focus.

use eframe::egui::{
    Id, Key, KeyboardShortcut, Modifiers, Response, TextEdit, TextStyle, Ui,
    text::{CCursor, CCursorRange},
};

pub struct TextField<'a> {
    id: Id,
    current: &'a str,
    hint: &'a str,
    font: TextStyle,
    takes_focus: bool,
    is_multiline: bool,
}

impl<'a> TextField<'a> {
    pub fn new(id: Id, current: &'a str) -> Self {
        Self {
            id,
            current,
            hint: "",
            font: TextStyle::Body,
            takes_focus: false,
            is_multiline: false,
        }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn monospace(self) -> Self {
        Self {
            font: TextStyle::Monospace,
            ..self
        }
    }

    /// Makes the text wrap. Shift+Enter begins a new line.
    pub fn multiline(self) -> Self {
        Self {
            is_multiline: true,
            ..self
        }
    }

    /// Makes the field take the focus, with all its text selected.
    pub fn focused(self, takes_focus: bool) -> Self {
        Self {
            takes_focus,
            ..self
        }
    }

    /// Returns a new text when Enter is pressed or the focus leaves. Escape drops it.
    pub fn show(self, ui: &mut Ui) -> (Response, Option<String>) {
        let typed = ui.data_mut(|it| it.remove_temp::<String>(self.id));
        let mut text = typed.unwrap_or_else(|| self.current.to_owned());
        let field = if self.is_multiline {
            lines(&mut text)
        } else {
            TextEdit::singleline(&mut text)
        };
        let field = field
            .id(self.id)
            .font(self.font)
            .hint_text(self.hint.to_owned());
        let mut output = field.desired_width(ui.available_width()).show(ui);
        let response = output.response.response;
        if self.takes_focus {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
            output.state.cursor.set_char_range(Some(all));
            output.state.store(ui.ctx(), self.id);
            response.request_focus();
        }
        leave_on_enter(ui, &response);
        if ui.memory(|it| it.has_focus(self.id)) {
            ui.data_mut(|it| it.insert_temp(self.id, text));
            return (response, None);
        }
        let is_kept = text != self.current && !ui.input(|it| it.key_pressed(Key::Escape));
        (response, is_kept.then_some(text))
    }
}

/// A field that grows with its text. Give its response to [`leave_on_enter`].
pub fn lines(text: &mut String) -> TextEdit<'_> {
    TextEdit::multiline(text)
        .desired_rows(1)
        .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
}

pub fn leave_on_enter(ui: &Ui, field: &Response) {
    if field.has_focus() && ui.input(|it| it.key_pressed(Key::Enter) && !it.modifiers.shift) {
        field.surrender_focus();
    }
}
