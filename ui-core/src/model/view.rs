//! The model's types in a [`View`].

use super::{Fixed, Menu, ShortText};
use crate::Length::Fill;
use crate::charset::Charset;
use crate::{Editable, Element, Label, Reply, TextEntry, View};

impl<P> View<'_, P> {
    /// A generated menu. Going back from its top level closes the page. The texts that `rows`
    /// describes are rows of the app's own, which can be [pressed](Reply::pressed).
    #[track_caller]
    pub fn menu(&mut self, menu: Element<Menu>, rows: impl FnOnce(&mut Self)) -> Reply<Menu> {
        let reply = self.inside(menu, |view| {
            view.once(|ui, menu| Menu::complete(ui, menu.cast()));
            rows(view);
        });
        if reply.dismissed() {
            self.back();
        }
        reply
    }

    /// A row with a text that the user can type.
    #[track_caller]
    pub fn entry<const BYTES: usize>(
        &mut self,
        label: impl Into<Label>,
        text: &mut ShortText<BYTES>,
    ) -> Reply<TextEntry> {
        self.labelled(label.into(), |view| {
            view.edit_text(TextEntry::new("").holding(BYTES).width(Fill), text)
        })
    }

    /// Any text entry that shows `text`, and writes the user's changes to it as far as they fit.
    #[track_caller]
    pub fn edit_text<C: Charset, const BYTES: usize>(
        &mut self,
        entry: Element<TextEntry<C>>,
        text: &mut ShortText<BYTES>,
    ) -> Reply<TextEntry<C>> {
        let reply = self.format(entry, *text);
        let typed = reply
            .handle()
            .filter(|_| reply.changed())
            .and_then(|it| self.ui().get(it).ok()?.text());
        if let Some(typed) = typed.and_then(ShortText::new) {
            *text = typed;
        }
        reply
    }
}

impl<const DECIMALS: u8> Editable for Fixed<DECIMALS> {
    fn to_value(&self) -> i32 {
        self.scaled()
    }

    fn set_value(&mut self, value: i32) {
        *self = Self::from_scaled(value);
    }
}
