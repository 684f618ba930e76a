//! The pages, and the question that two of them ask. Names are for links and for the tests.

pub mod about;
pub mod history;
mod home;
mod options;

use ui_core::Length::{Fill, Fit};
use ui_core::{Button, Dialog, Id, Label, Panel, PopupMenu, Style, Text};

use crate::look::{CONTROL, Shape};
use crate::{Thermostat, words};

static ANSWERS: [Label; 2] = [words::NO, words::YES];

pub type View<'a> = ui_core::View<'a, Page>;

#[derive(Clone, Copy, Default)]
pub enum Page {
    #[default]
    Home,
    History,
    Settings,
    About,
}

impl Thermostat {
    /// A dialog with No and Yes, while the page asks. Returns whether Yes was pressed. The second
    /// text is for a small panel.
    fn ask(
        &mut self,
        view: &mut View<'_>,
        name: Id,
        [text, short]: [Label; 2],
        yes: &'static Style,
    ) -> bool {
        let (mut is_yes, mut chosen) = (false, 0);
        let mut answers = |view: &mut View<'_>, width| {
            let answer = |label, part| Button::new(label).id(name.join(part)).width(width);
            view.add(answer(words::NO, const { Id::new("no") }).style(&CONTROL));
            is_yes = view
                .add(answer(words::YES, const { Id::new("yes") }).style(yes))
                .pressed();
        };
        self.is_asking = self.is_asking
            && match self.look.shape_on(view.ui()) {
                Shape::OneLine => view.dialog(Dialog::new().width(Fill), |view| {
                    view.inside(Panel::row().gap(2).width(Fill), |view| {
                        view.add(Text::new(short).width(Fill).centered());
                        answers(view, Fit);
                    });
                }),
                Shape::Column => view.popup(PopupMenu::new(&ANSWERS), |it| chosen = it),
                Shape::Tall if self.look.is_mono => {
                    view.question(Dialog::new(), short, |view| answers(view, Fill))
                }
                _ => view.question(Dialog::new(), text, |view| answers(view, Fill)),
            };
        is_yes || chosen == 1
    }
}
