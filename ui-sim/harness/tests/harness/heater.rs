//! An app with a property of every kind. The tests of `ui-window` use it too.

use ui_core::{
    App, Error, Event, Id, Millis, Text, Ui, UiBuf,
    model::{Fixed, Model, Ref, ShortText, Store, StoreBuf},
};

use ui_harness::{Board, Harness, Panel};

pub const LEVEL: Id = Id::new("display.level");
pub const PANEL: Panel = Panel::SSD1306_128X64;

#[derive(Clone, Copy, Debug, PartialEq, Model)]
pub enum Mode {
    Off,
    DryAir,
}

#[derive(Clone, Debug, PartialEq, Model)]
pub struct Display {
    #[model(range = 1..=10, default = 7)]
    pub brightness: u8,
    pub dims: bool,
}

#[derive(Clone, Debug, PartialEq, Model)]
pub struct Profile {
    #[model(prototype)]
    pub like: Ref<Self>,
    #[model(range = -5..=30, default = 20)]
    pub target: Fixed<1>,
}

#[derive(Clone, Debug, PartialEq, Model)]
pub struct Settings {
    pub mode: Mode,
    #[model(default = "Hall")]
    pub room: ShortText<12>,
    pub gain: Fixed<9>,
    pub display: Display,
    pub profiles: [Profile; 2],
}

/// It shows its brightness.
#[derive(Default)]
pub struct Heater {
    pub store: StoreBuf<Settings>,
    pub brightness_at_start: u8,
}

impl App for Heater {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.brightness_at_start = self.store.get().display.brightness;
        ui.add(Text::new("").id(LEVEL)).map(drop)
    }

    fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
        Ok(())
    }

    fn update(&mut self, ui: &mut Ui, _: Millis) -> Result<(), Error> {
        let level = self.store.get().display.brightness;
        ui.format_text(LEVEL, format_args!("{level}"))
    }

    fn settings(&mut self) -> Option<&mut Store> {
        Some(&mut self.store)
    }
}

pub fn start(board: impl Into<Board>) -> Harness<Heater> {
    Harness::new(board, UiBuf::<2>::new(), Heater::default()).unwrap()
}
