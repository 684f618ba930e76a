//! The settings page: the model's own menu, and three rows more.

use ui_core::model::{Menu, MenuSpec, Property};
use ui_core::{Anchor, Id, Millis, SafeArea, Spinner, Text};

use super::{Page, View, about};
use crate::look::{CONTROL, DANGER, Shape};
use crate::{Thermostat, settings::Settings, words};

const MENU: Id = Id::new("settings.menu");
const TITLE: Id = Id::new("settings.menu.title");
const SPINNER: Id = Id::new("settings.spinner");
const QUESTION: Id = Id::new("settings.question");

static SPEC: MenuSpec = MenuSpec::new(Property::root::<Settings>(), words::SETTINGS);

impl Thermostat {
    pub(crate) fn options(&mut self, view: &mut View<'_>) {
        let look = self.look;
        view.inside(SafeArea::new().padding(look.margin), |view| {
            view.menu(Menu::new(&SPEC).id(MENU), |view| {
                view.once(|ui, _| ui.set_style(TITLE, &look.title));
                self.is_asking |= view.label(words::FACTORY_RESET).pressed();
                if view
                    .add(Text::new(words::UNDO).enabled(self.store.can_undo()))
                    .pressed()
                {
                    self.store.undo();
                }
                if view.label(about::TITLE).pressed() {
                    view.open(Page::About);
                }
            });
            let spinner = Spinner::new().id(SPINNER).size(look.line, look.line);
            view.once(|ui, page| {
                ui.add(match look.shape_on(ui) {
                    Shape::OneLine => spinner.centered().parent(page),
                    _ => spinner.anchor(Anchor::Right).offset(-4, -1).parent(TITLE),
                })
                .map(drop)
            });
            view.plain(|ui, _| ui.set_visible(SPINNER, self.until_online > Some(Millis::ZERO)));
        });
        let yes = if look.is_mono { &CONTROL } else { &DANGER };
        if self.ask(view, QUESTION, [words::RESET_ALL, words::RESET], yes) {
            self.store.restore_factory();
            self.store.commit();
            self.reset_at = Some(self.store.revision());
        }
    }
}
