//! The entries of `report.json`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value as Json};
use ui_core::{
    App, Id, Info,
    model::{Kind, Store, Value},
};
use ui_sim::{Harness, LiveScreens, Refresh, RefreshKind, Step};

/// What a report tells of an app, beyond its `Ui` and its settings.
pub trait Reported: App {
    fn shown(&self) -> Option<&str> {
        None
    }

    fn sent(&self) -> &[&'static str] {
        &[]
    }
}

impl Reported for ui_core::Viewer<ui_demo::Thermostat> {}

impl Reported for LiveScreens {
    fn shown(&self) -> Option<&str> {
        Some(self.screen())
    }

    fn sent(&self) -> &[&'static str] {
        self.events()
    }
}

/// One frame: what its key cost, and the state that it left.
#[derive(Serialize)]
pub struct Entry {
    key: Option<String>,
    time_ms: u128,
    bytes: usize,
    windows: usize,
    overdrawn: usize,
    /// Only on e-paper.
    #[serde(flatten)]
    paper: Option<Paper>,
    screen: Option<String>,
    events: Vec<&'static str>,
    focus: Option<String>,
    model: Map<String, Json>,
    elements: BTreeMap<String, Element>,
}

impl Entry {
    /// `sent` is how many events earlier entries have.
    pub fn new(step: Option<&Step>, harness: &mut Harness<impl Reported>, sent: usize) -> Self {
        let model = harness.settings().map(model).unwrap_or_default();
        let named = |info: Info<'_>| Some((path(info.id())?, Element::new(info)));
        let traffic = harness.traffic();
        Self {
            key: step.map(Step::to_string),
            time_ms: harness.elapsed().as_millis(),
            bytes: traffic.bytes(),
            windows: traffic.windows(),
            overdrawn: traffic.overdrawn(),
            paper: harness
                .panel()
                .is_epaper()
                .then(|| Paper::new(traffic.refreshes())),
            screen: harness.app().shown().map(str::to_owned),
            events: harness.app().sent()[sent..].to_vec(),
            focus: harness.focus().and_then(path),
            model,
            elements: harness.ui().elements().filter_map(named).collect(),
        }
    }
}

#[derive(Serialize)]
struct Paper {
    refreshes: Refreshes,
    refresh_ms: u128,
}

#[derive(Serialize)]
struct Refreshes {
    full: usize,
    partial: usize,
}

impl Paper {
    fn new(all: &[Refresh]) -> Self {
        let count = |kind| all.iter().filter(|it| it.kind == kind).count();
        Self {
            refreshes: Refreshes {
                full: count(RefreshKind::Full),
                partial: count(RefreshKind::Partial),
            },
            refresh_ms: all.iter().map(|it| it.time.as_millis()).sum(),
        }
    }
}

fn path(id: Id) -> Option<String> {
    Some(id.path()?.to_string())
}

/// The committed values, by their paths.
fn model(store: &Store) -> Map<String, Json> {
    let properties = ui_harness::properties(store.root());
    let entries = properties.iter().filter_map(|(path, property)| {
        let json = match (store.value(*property).ok()?, property.kind()) {
            (Value::Switch(is_on), _) => is_on.into(),
            (Value::Number(digits), Kind::Number(quantity)) => match quantity.decimal_places() {
                0 => digits.into(),
                // The nearest float to a number of ten digits prints as those digits.
                places => (f64::from(digits) / f64::from(10_u32.pow(places.into()))).into(),
            },
            (Value::LargeNumber(number), _) => number.into(),
            (Value::Choice(index), _) => property.variants().get(index)?.name().into(),
            (Value::Text(text), _) => text.into(),
            (Value::Reference(target), _) => {
                let found = properties.iter().find(|(_, it)| Some(*it) == target);
                found.map(|(path, _)| path.as_str()).into()
            }
            _ => return None,
        };
        Some((path.clone(), json))
    });
    entries.collect()
}

#[derive(Serialize)]
struct Element {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    visible: bool,
    enabled: bool,
    text: Option<String>,
    value: Option<i32>,
}

impl Element {
    fn new(info: Info<'_>) -> Self {
        let rect = info.rect();
        Self {
            x: rect.left(),
            y: rect.top(),
            width: rect.width(),
            height: rect.height(),
            visible: info.is_visible(),
            enabled: info.is_enabled(),
            text: info.text().map(str::to_owned),
            value: info.value(),
        }
    }
}
