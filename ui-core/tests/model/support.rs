//! A model with every kind of property.

use fastrand::Rng;
use ui_core::model::{Fixed, Kind, Model, Property, Ref, ShortText, Store, Value};
use ui_core::{Error, property};

pub type Outcome = Result<(), Error>;

#[derive(Clone, Copy, Debug, PartialEq, Model)]
pub enum Mode {
    Off,
    #[model(default)]
    Heat,
    #[model(label = "Cooling")]
    CoolDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Model)]
pub struct Fan {
    #[model(range = 0..=3, default = 1)]
    pub speed: u8,
    pub is_quiet: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Model)]
pub struct Profile {
    #[model(not_inherited, default = "Profile")]
    pub name: ShortText<10>,
    #[model(prototype)]
    pub like: Ref<Self>,
    #[model(range = 5..=30, step = 0.5, unit = "°C", default = 21.5)]
    pub target: Fixed<1>,
    pub fan: Fan,
}

#[derive(Clone, Debug, PartialEq, Model)]
pub struct Settings {
    #[model(range = 1..=10, default = 7)]
    pub brightness: u8,
    pub mode: Mode,
    pub day: Profile,
    #[model(default = Profile { like: Ref::to("day"), target: Fixed::from_scaled(170), ..Profile::factory() })]
    pub night: Profile,
    pub spare: [Profile; 2],
    #[model(default = Ref::to("day"))]
    pub active: Ref<Profile>,
}

pub const BRIGHTNESS: Property = property!(Settings, "brightness");
pub const DAY: Property = property!(Settings, "day");
pub const NIGHT: Property = property!(Settings, "night");
pub const SPARE: Property = property!(Settings, "spare.0");

/// `root` and every property inside it.
pub fn all(root: Property) -> Vec<Property> {
    let inner = root.children().flat_map(all);
    std::iter::once(root).chain(inner).collect()
}

/// Sets or resets any property in the draft.
pub fn change_at_random(store: &mut Store, random: &mut Rng) {
    let properties = all(store.root());
    let property = *random.choice(&properties).unwrap();
    let text = "aä€".chars().take(random.usize(..4)).collect::<String>();
    let value = match property.kind() {
        _ if random.u8(..6) == 0 => return store.reset(property).unwrap(),
        Kind::Switch => Value::Switch(random.bool()),
        Kind::Number(quantity) => Value::Number(random.i32(quantity.range())),
        Kind::Choice(labels) => Value::Choice(random.usize(..labels.len())),
        Kind::Text(bytes) if text.len() <= bytes => Value::Text(&text),
        Kind::Reference => {
            let target = random.choice(
                properties
                    .iter()
                    .filter(|it| it.kind() == Kind::Group)
                    .collect::<Vec<_>>(),
            );
            Value::Reference(target.copied().filter(|&it| property.can_refer_to(it)))
        }
        _ => return,
    };
    match store.set(property, value) {
        Ok(()) | Err(Error::InheritsItself(_)) => {}
        Err(error) => panic!("{value:?} for {property:?}: {error}"),
    }
}

/// Which properties are overridden in the draft.
pub fn overrides(store: &Store) -> Vec<Property> {
    let is_overridden =
        |&it: &Property| it.kind() != Kind::Group && store.is_overridden(it).unwrap();
    all(store.root())
        .into_iter()
        .filter(is_overridden)
        .collect()
}
