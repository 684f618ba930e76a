//! What floats over a view, and closes by itself.

use super::{Reply, View};
use crate::tree::Flags;
use crate::widget::Widget;
use crate::widgets::{Answers, add_backdrop, message};
use crate::{Dialog, Element, Handle, Label, PopupMenu, Scroll, Toast};

impl<P> View<'_, P> {
    /// A dialog with any content. Returns whether it is still open: a button in it closes it, and
    /// so does Back. Keep that in the app's state, and describe the dialog for as long as it is true.
    ///
    /// ```
    /// # use ui_core::{Dialog, View};
    /// # fn view(view: &mut View<'_>, is_asking: &mut bool) {
    /// *is_asking |= view.button("Erase").pressed();
    /// if *is_asking {
    ///     *is_asking = view.question(Dialog::new(), "Erase all readings?", |view| {
    ///         view.button("No");
    ///         if view.button("Yes").pressed() { /* erase them */ }
    ///     });
    /// }
    /// # }
    /// ```
    #[track_caller]
    #[must_use = "it opens again unless the app stops describing it"]
    pub fn dialog(&mut self, dialog: Element<Dialog>, content: impl FnOnce(&mut Self)) -> bool {
        let was_unheard = self.pass.is_unheard();
        let dialog = self.inside(shown(dialog), |view| {
            content(view);
            view.once(|ui, dialog| add_backdrop(ui, dialog.cast()));
        });
        self.stays_open(was_unheard, dialog.handle().map(Handle::untyped))
    }

    /// A [`dialog`](Self::dialog) with a message that wraps and scrolls, over a row of `answers`.
    #[track_caller]
    #[must_use = "it opens again unless the app stops describing it"]
    pub fn question(
        &mut self,
        dialog: Element<Dialog>,
        text: impl Into<Label>,
        answers: impl FnOnce(&mut Self),
    ) -> bool {
        self.dialog(dialog, |view| {
            view.inside(Scroll::column(), |view| _ = view.add(message(text.into())));
            view.inside(Answers::new(), answers);
        })
    }

    /// A pop-up menu, which calls `choose` with the entry that the user takes. Returns whether it is
    /// still open, as [`dialog`](Self::dialog) does.
    #[track_caller]
    #[must_use = "it opens again unless the app stops describing it"]
    pub fn popup(&mut self, menu: Element<PopupMenu>, choose: impl FnOnce(usize)) -> bool {
        let was_unheard = self.pass.is_unheard();
        let reply = self.add(shown(menu));
        let menu = reply
            .handle()
            .filter(|_| reply.pressed())
            .and_then(|it| self.ui().widget(it).ok());
        if let Some(entry) = menu.and_then(|it| it.selected()) {
            choose(entry);
        }
        self.stays_open(was_unheard, reply.handle().map(Handle::untyped))
    }

    /// A toast, which shows when it enters the view and then hides by itself. To show it again, give
    /// it another [key](Self::keyed), such as a count of the messages.
    #[track_caller]
    pub fn toast(&mut self, toast: Element<Toast>) -> Reply<Toast> {
        self.add(shown(toast))
    }

    /// The widget has hidden or removed itself before its event comes.
    fn stays_open(&mut self, was_unheard: bool, element: Option<Handle>) -> bool {
        if let Some(element) = element.filter(|&it| self.ui().get(it).is_ok()) {
            self.plain(|ui, _| ui.show(element));
        }
        let is_shown = element.is_some_and(|it| self.ui().get(it).is_ok_and(|it| !it.is_hidden()));
        is_shown || !was_unheard || self.pass.is_unheard()
    }
}

fn shown<W: Widget>(mut element: Element<W>) -> Element<W> {
    element.spec.flags.remove(Flags::HIDDEN);
    element
}
