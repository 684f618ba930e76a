//! The language in which labels are shown.

use crate::base::{Language, Locale};
use crate::graphics::Theme;
use crate::pipeline::Ui;

impl Ui {
    /// Switches every translated [`Label`](crate::Label), the way that numbers are written and the direction of
    /// the screen, and repaints it. A text that was [formatted](Self::format_text) stays as it is until it is
    /// formatted again.
    pub fn set_language(&mut self, language: impl Into<Language>) {
        let (Language { number, locale }, environment) =
            (language.into(), &mut self.root.environment);
        let look = |column, locale: Option<&Locale>| {
            (
                column,
                locale.map_or((b'.', false), |it| (it.point, it.is_right_to_left())),
            )
        };
        let has_changed = look(environment.column, environment.locale) != look(number, locale);
        (environment.column, environment.locale) = (number, locale);
        if has_changed {
            self.start_afresh();
        }
    }

    /// For a screen file: takes the conventions of `language` if that is the one in use.
    #[doc(hidden)]
    pub fn adopt_locale(&mut self, language: Language) {
        if self.language() == language {
            self.set_language(language);
        }
    }

    /// For a screen file: if its theme is the first of a pair, takes the second, whose font has more letters.
    #[doc(hidden)]
    pub fn replace_theme(&mut self, pairs: &[&[&'static Theme]]) {
        for pair in pairs {
            if let [old, new] = pair
                && self.root.theme.is_some_and(|it| it.looks_like(old))
            {
                self.set_theme(new);
            }
        }
    }

    /// The language in which labels are shown.
    pub fn language(&self) -> Language {
        self.root.environment.language()
    }

    /// The first character that has been painted as the mark for a missing one since this was last called. It
    /// needs the feature `inspect`.
    #[cfg(feature = "inspect")]
    pub fn take_missing_glyph(&mut self) -> Option<char> {
        self.root.missing.take()
    }
}
