//! The screens of `about.json`, played inside a page.

use ui_core::Length::Fill;
use ui_core::{Anchor, Decimal, Error, Id, Panel, SafeArea, Ui};

use super::View;
use crate::look::{Look, Shape};
use crate::{DemoUi, Thermostat, room::Room, words};
use file::ids::facts;

mod file {
    include!(concat!(env!("OUT_DIR"), "/about.rs"));
}

pub use file::{Player, texts::ABOUT as TITLE};

// The `Ui` knows a language by its number.
const _: () = assert!(
    file::Language::German as u8 == words::Language::German as u8
        && file::Language::Russian as u8 == words::Language::Russian as u8
);

pub const fn player() -> Player {
    file::player::<DemoUi>()
}

impl Thermostat {
    pub(crate) fn about(&mut self, view: &mut View<'_>) {
        let page = SafeArea::new()
            .id(const { Id::new("about.page") })
            .padding(self.look.margin);
        view.inside(page, |view| {
            for sent in view.play(&mut self.about) {
                match sent {
                    file::Event::Close => _ = view.back(),
                    file::Event::FilterChanged => self.room.filter_minutes = 0,
                }
            }
            if self.about.screen() == Some(file::Screen::Facts) {
                view.plain(|ui, _| suit(ui, self.look).and(write_facts(ui, &self.room)));
            }
        });
    }
}

fn write_facts(ui: &mut Ui, room: &Room) -> Result<(), Error> {
    let hours = |minutes: i32| Decimal::new(minutes / 60);
    ui.format_text(
        facts::FILTER__VALUE,
        (hours(room.filter_minutes), file::texts::HOURS),
    )?;
    let minutes = Decimal::new(room.uptime_minutes % 60).digits(2);
    ui.format_text(
        facts::UPTIME__VALUE,
        (hours(room.uptime_minutes), ":", minutes),
    )?;
    let [width, height] = [ui.screen().width(), ui.screen().height()].map(Decimal::new);
    ui.format_text(facts::SCREEN__VALUE, (width, "×", height))?;
    ui.set_text(facts::VERSION__VALUE, env!("CARGO_PKG_VERSION"))
}

/// One file serves every panel, so what differs between them is set here.
fn suit(ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
    let is_one_line = look.shape_on(ui) == Shape::OneLine;
    ui.set_style(facts::TITLE, &look.title)?;
    ui.set_height(facts::BACK, look.key_height)?;
    // A panel of one line, turned, has no room for a word.
    let is_narrow = ui.screen().width() < 32;
    ui.set_visible(facts::MESSAGE, !is_one_line && !is_narrow)?;
    ui.set_visible(facts::BRIEF, is_one_line)?;
    if is_one_line || is_narrow {
        ui.set_width(facts::QUESTION, Fill)?;
    }
    let (answers, width) = match is_narrow {
        true => (Panel::column(), (ui.screen().width() - 2).into()),
        false => (Panel::row(), Fill),
    };
    ui.set_width(facts::ANSWERS, width)?;
    ui.set_anchor(facts::ANSWERS, Anchor::Center)?;
    let mut shown = ui.edit(facts::ANSWERS)?;
    let _ = answers.gap(look.gap).with(|it| *shown = *it);
    Ok(())
}
