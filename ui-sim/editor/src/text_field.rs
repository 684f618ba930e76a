//! A text field that commits its value on Enter, or when it loses the focus.

use eframe::egui::{
    Id, Key, Response, TextEdit, TextStyle, Ui,
    text::{CCursor, CCursorRange},
};

pub struct TextField<'a> {
    id: Id,
    current: &'a str,
    hint: &'a str,
    font: TextStyle,
    takes_focus: bool,
}

impl<'a> TextField<'a> {
    pub fn new(id: Id, current: &'a str) -> Self {
        Self {
            id,
            current,
            hint: "",
            font: TextStyle::Body,
            takes_focus: false,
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
        let field = TextEdit::singleline(&mut text)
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
        if ui.memory(|it| it.has_focus(self.id)) {
            ui.data_mut(|it| it.insert_temp(self.id, text));
            return (response, None);
        }
        let is_kept = text != self.current && !ui.input(|it| it.key_pressed(Key::Escape));
        (response, is_kept.then_some(text))
    }
}
