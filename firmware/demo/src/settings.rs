//! What the user can choose. The menu, undo and the copy in flash all come from this description.

use ui_core::charset::Charset;
use ui_core::model::{Editor, EditorContext, Fixed, Model, Property, Ref, ShortText, Store, Value};
use ui_core::{Error, Handle, Id, Length::Fill, Slider, TextEntry, Ui, property};

use crate::words::{self, Language};

/// In degrees Celsius.
pub type Temperature = Fixed<1>;

pub const MODE: Property = property!(Settings, "mode");

#[derive(Clone, Model)]
pub struct Settings {
    #[model(label = words::MODE)]
    pub mode: Mode,
    #[model(label = words::PROFILE, default = Ref::to("profiles.day"))]
    active: Ref<Profile>,
    #[model(label = words::BRIGHTNESS, range = 1..=10, default = 7, editor = Slider)]
    brightness: u8,
    #[model(label = words::WIFI)]
    pub wifi: bool,
    #[model(label = words::LOCK)]
    pub lock: bool,
    #[model(label = words::PROFILES)]
    profiles: Profiles,
    #[model(label = words::DISPLAY)]
    pub display: Display,
    #[model(label = words::SENSOR)]
    pub sensor: Sensor,
}

#[derive(Clone, Copy, PartialEq, Model)]
pub enum Mode {
    #[model(label = words::HEAT)]
    Heat,
    #[model(label = words::COOL)]
    Cool,
    #[model(label = words::OFF)]
    Off,
}

#[derive(Clone, Model)]
struct Profiles {
    #[model(label = words::DAY)]
    day: Profile,
    #[model(label = words::NIGHT, default = Profile::like("profiles.day", 170))]
    night: Profile,
    #[model(label = words::AWAY, default = Profile::like("profiles.night", 120))]
    away: Profile,
}

#[derive(Clone, Model)]
pub struct Profile {
    #[model(label = words::TARGET, range = 10..=30, step = 0.5, unit = "°", default = 21.5)]
    pub target: Temperature,
    /// The fan runs even while there is nothing to heat or cool.
    #[model(label = words::FAN)]
    pub fan: bool,
    #[model(label = words::LIKE, prototype)]
    like: Ref<Self>,
}

impl Profile {
    /// One that follows another in all but its target.
    fn like(path: &'static str, tenths: i32) -> Self {
        Self {
            like: Ref::to(path),
            target: Temperature::from_scaled(tenths),
            ..Self::factory()
        }
    }
}

#[derive(Clone, Copy, Model)]
pub struct Display {
    #[model(label = words::LANGUAGE)]
    pub language: Language,
    #[model(label = words::LIGHT)]
    pub light: bool,
}

#[derive(Clone, Model)]
pub struct Sensor {
    #[model(label = words::NAME, default = "Lounge", editor = Letters)]
    name: ShortText<10>,
    /// It is added to each reading.
    #[model(label = words::OFFSET, range = -3..=3, unit = "°")]
    pub offset: Temperature,
}

impl Settings {
    /// The profile in force. If none is chosen, that is the day's.
    pub fn profile(&self) -> &Profile {
        self.active.get(self).unwrap_or(&self.profiles.day)
    }

    /// The target of that profile, for a control to be bound to.
    pub fn target_in(store: &Store) -> Property {
        let chosen = match store.draft_value(property!(Settings, "active")) {
            Ok(Value::Reference(Some(it))) => it.find(it.id().join(Id::new("target"))),
            _ => None,
        };
        chosen.unwrap_or(property!(Settings, "profiles.day.target"))
    }
}

/// Edits a text with fewer than all of ASCII, so that an encoder is round them sooner.
struct Letters;

impl Charset for Letters {
    const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ ";
}

impl Editor<ShortText<10>> for Letters {
    fn build(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error> {
        ui.remove_children(row)?;
        let entry = TextEntry::of(cx.property()).charset::<Self>();
        ui.add(entry.size(Fill, Fill).parent(row)).map(drop)
    }
}
