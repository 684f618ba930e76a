//! The entries of `report.json`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value};
use ui_core::{App, Id, Info};
use ui_sim::{Harness, Step};

/// One frame: what its key cost, and the state that it left.
#[derive(Serialize)]
pub struct Entry {
    key: Option<String>,
    time_ms: u128,
    bytes: usize,
    windows: usize,
    overdrawn: usize,
    focus: Option<&'static str>,
    model: Map<String, Value>,
    elements: BTreeMap<&'static str, Element>,
}

impl Entry {
    pub fn new(step: Option<&Step>, harness: &Harness<impl App>) -> Self {
        let named = |info: Info<'_>| Some((info.id().name()?, Element::new(info)));
        let traffic = harness.traffic();
        Self {
            key: step.map(Step::to_string),
            time_ms: harness.elapsed().as_millis(),
            bytes: traffic.bytes(),
            windows: traffic.windows(),
            overdrawn: traffic.overdrawn(),
            focus: harness.focus().and_then(Id::name),
            model: Map::new(),
            elements: harness.ui().elements().filter_map(named).collect(),
        }
    }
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
