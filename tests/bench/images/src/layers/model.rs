//! The mono menu with its volume in a model of ten properties.

use ui_core::model::{Fixed, Model, Property, StoreBuf};
use ui_core::{Anchor, App, Bar, Button, Decimal, Error, Event, Id, Key, Length::Fill, Millis};
use ui_core::{Panel, Text, Ui, property};

use crate::menu::{ABOUT, ABOUT_LINES, ENTRIES, LOUDER, MUTE, QUIETER};

const PAGE: Id = Id::new("page");
const TITLE: Id = Id::new("title");
const BAR: Id = Id::new("bar");
const VOLUME: Property = property!(Settings, "volume");

#[derive(Clone, Copy, Model)]
enum Source {
    Radio,
    Line,
    Card,
}

/// Ten properties: a switch, an enum and eight numbers.
#[derive(Clone, Model)]
pub struct Settings {
    #[model(range = 0..=100, step = 5, unit = "%", default = 50)]
    volume: i16,
    loudness: bool,
    source: Source,
    #[model(range = 87.5..=108, unit = " MHz")]
    station: Fixed<1>,
    #[model(range = -12..=12, unit = " dB")]
    bands: [i8; 6],
}

/// The app. With `IS_BOUND` its bar is bound, and otherwise set from the store.
#[derive(Default)]
pub struct Player<const IS_BOUND: bool> {
    /// Its settings.
    pub store: StoreBuf<Settings>,
}

impl<const IS_BOUND: bool> Player<IS_BOUND> {
    fn show_volume(&self, ui: &mut Ui) -> Result<(), Error> {
        let volume = self.store.get().volume.into();
        if !IS_BOUND {
            ui.edit(ui.find_as::<Bar>(BAR)?)?.set_value(volume);
        }
        ui.format_text(TITLE, ("Volume ", Decimal::new(volume), "%"))
    }
}

fn show_about(ui: &mut Ui) -> Result<(), Error> {
    ui.remove_children(PAGE)?;
    for line in &ABOUT_LINES {
        ui.add(Text::new(line).parent(PAGE))?;
    }
    let back = Button::new("Back").anchor(Anchor::Bottom).width(Fill);
    ui.add(back).map(drop)
}

impl<const IS_BOUND: bool> App for Player<IS_BOUND> {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.add(Panel::column().id(PAGE).size(Fill, Fill))?;
        ui.add(Text::new("").id(TITLE).parent(PAGE))?;
        for (label, id) in &ENTRIES {
            ui.add(Button::new(label).id(*id).parent(PAGE).width(Fill))?;
        }
        let bar = Bar::new(0..=100).id(BAR).parent(PAGE).size(Fill, Fill);
        ui.add(if IS_BOUND { bar.bind(VOLUME) } else { bar })?;
        self.show_volume(ui)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        if IS_BOUND {
            self.store.handle(ui, event)?;
        }
        let change = match event {
            Event::Pressed(LOUDER) => 5,
            Event::Pressed(QUIETER) => -5,
            Event::Pressed(MUTE) => -100,
            Event::Pressed(ABOUT) => return show_about(ui),
            Event::Back if self.store.undo() => 0,
            Event::Unhandled(Key::Right) if self.store.redo() => 0,
            _ => return Ok(()),
        };
        self.store.edit(|it| it.volume += change)?;
        self.store.commit();
        self.show_volume(ui)
    }

    fn update(&mut self, ui: &mut Ui, _: Millis) -> Result<(), Error> {
        match IS_BOUND {
            true => self.store.show(ui),
            false => Ok(()),
        }
    }
}
