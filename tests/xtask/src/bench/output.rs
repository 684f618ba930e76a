//! What a run prints: tables or JSON.

use serde_json::{Value, json};

use super::{
    catalog::Work,
    measure::Measurement,
    reference::{Comparison, Floor},
    table::Table,
};

pub fn json(results: &[(Measurement, Comparison)], floor: &Floor) -> Value {
    let entry = |(result, comparison): &(Measurement, Comparison)| {
        let mut entry = json!(result.figures());
        entry["wrong_pixels"] = json!(comparison.worst());
        if result.image.work == Work::Scene {
            entry["floor"] = json!(floor.0);
        }
        (result.image.name, entry)
    };
    results.iter().map(entry).collect()
}

/// A table of memory, then one of bus bytes and one of instructions for each kind of work.
pub fn tables(results: &[(Measurement, Comparison)], floor: &Floor) -> String {
    let columns = [
        "flash",
        "RAM",
        "of it statics",
        "of it stack",
        "wrong pixels",
    ];
    let mut memory = Table::new("bytes", columns);
    for (it, comparison) in results {
        let ram = it.figures().ram;
        let counts = [it.flash, ram, it.statics, it.stack, comparison.worst()];
        memory.counts(it.image.name, counts);
    }

    let mut tables = vec![memory.to_string()];
    for work in Work::ALL {
        let mut bus = Table::of_steps("bus bytes", work.steps());
        let mut instructions = Table::of_steps("instructions", work.steps());
        if work == Work::Scene {
            bus.counts_and_sum("floor", &floor.0);
        }
        for (result, _) in results.iter().filter(|it| it.0.image.work == work) {
            let (name, figures) = (result.image.name, result.figures());
            bus.counts_and_sum(name, &figures.bus);
            instructions.counts_and_sum(name, &figures.instructions);
        }
        tables.extend([bus.to_string(), instructions.to_string()]);
    }
    tables.join("\n")
}
