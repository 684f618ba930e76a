//! What a run prints: tables or JSON.

use serde_json::{Value, json};

use super::{
    catalog::Work,
    measure::Measurement,
    reference::{Comparison, Floor},
    table::{Count, Table},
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

/// A table of memory, then one of bus bytes and one of instructions for each kind of work,
/// and one of pauses.
pub fn tables(results: &[(Measurement, Comparison)], floor: &Floor) -> String {
    let columns = [
        "flash",
        "of it fonts",
        "RAM",
        "of it statics",
        "of it stack",
        "wrong pixels",
    ];
    let mut memory = Table::new("bytes", columns);
    for (it, comparison) in results {
        let ram = it.figures().ram;
        let counts = [
            Some(it.flash),
            it.fonts,
            Some(ram),
            Some(it.statics),
            Some(it.stack),
            comparison.worst(),
        ];
        let cell = |count: Option<u64>| count.map_or(String::new(), |it| Count(it).to_string());
        memory.row(it.image.name, counts.map(cell));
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
    tables.push(pauses(results).to_string());
    tables.join("\n")
}

fn pauses(results: &[(Measurement, Comparison)]) -> Table {
    let mut table = Table::new("most instructions", Work::Monitor.steps().iter().copied());
    for (result, _) in results {
        if let Some(pauses) = &result.pauses {
            let name = result.image.name;
            table.counts(&format!("{name}, between pauses"), pauses.between.clone());
            table.counts(
                &format!("{name}, before the first"),
                pauses.before_first.clone(),
            );
        }
    }
    table
}
