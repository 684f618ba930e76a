//! A generated menu.

use ui_core::model::{Menu, MenuSpec, Model, Object, Property, Store, StoreBuf};
use ui_core::{App, Data, Error, Event, Key, Label, Millis, Ui, UiBuf};

use super::Steps;

/// What a menu needs while a number is edited.
pub type GeneratedUi = UiBuf<6, 24, 0, 0>;

/// Moves the selection, flips a switch, and opens a sub-menu.
pub const STEPS: &Steps = &[
    ("first", &[]),
    ("idle", &[]),
    ("focus", &[Key::Down]),
    ("value", &[Key::Ok]),
    ("switch", &[Key::Down, Key::Ok]),
];

macro_rules! models {
    ($($name:ident: $bands:literal,)*) => {$(
        /// A number, a switch, and an array of numbers.
        #[derive(Clone, Model)]
        pub struct $name {
            #[model(range = 0..=100, step = 5, unit = "%", default = 50)]
            volume: u8,
            loudness: bool,
            #[model(range = -12..=12, unit = " dB")]
            band: [i8; $bands],
        }
    )*};
}

models! {
    Ten: 8,
    TwoHundred: 198,
}

/// The app.
pub struct Settings<M: Object>(StoreBuf<M>);

impl<M: Object> Default for Settings<M> {
    fn default() -> Self {
        Self(StoreBuf::new())
    }
}

impl<M: Object> App for Settings<M> {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let spec = const { &MenuSpec::new(Property::root::<M>(), Label::new("Sound")) };
        ui.add_menu(Menu::new(spec)).map(drop)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        self.0.handle(ui, event).map(drop)
    }

    fn update(&mut self, ui: &mut Ui, _: Millis) -> Result<(), Error> {
        self.0.show(ui)
    }

    fn data(&self) -> &dyn Data {
        self
    }
}

impl<M: Object> Data for Settings<M> {
    fn store(&self) -> Option<&Store> {
        Some(&self.0)
    }
}
