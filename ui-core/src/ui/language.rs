//! The language in which labels are shown.

use crate::base::Language;
use crate::pipeline::Ui;

impl Ui {
    /// Switches every translated [`Label`](crate::Label), and repaints the screen. A text that was
    /// [formatted](Self::format_text) stays as it is until it is formatted again.
    pub fn set_language(&mut self, language: impl Into<Language>) {
        let language = language.into();
        if core::mem::replace(&mut self.root.environment.language, language) != language {
            self.start_afresh();
        }
    }

    /// The language in which labels are shown.
    pub fn language(&self) -> Language {
        self.root.environment.language
    }
}
