//! The tables of the docs.

use anyhow::Result;

use crate::bench::{
    catalog::{EMBEDDED_GUI, Image, LVGL, LVGL_SMALL, SCENE, Work},
    figures::{Figure, Ledger},
    reference::Floor,
    table::Table,
    targets::Goal,
};

/// The images that the README and the chart set side by side.
pub const RIVALS: [Image; 4] = [SCENE, LVGL, LVGL_SMALL, EMBEDDED_GUI];

pub fn headline(ledger: &Ledger) -> Result<String> {
    let (columns, figures): (Vec<_>, Vec<_>) = [
        ("flash, bytes", Figure::Flash),
        ("RAM, bytes", Figure::Ram),
        ("instructions", Figure::AllInstructions),
        ("bus bytes", Figure::AllBus),
        ("bus bytes of a clock tick", Figure::Bus("clock")),
    ]
    .into_iter()
    .unzip();
    let mut table = Table::new("reference scene", columns);
    for image in &RIVALS {
        let counts = ledger.get(image)?;
        table.counts(image.label, figures.iter().map(|&it| counts.get(it)));
    }
    Ok(table.to_string())
}

/// Each marker of the manual, and what stands in it.
pub fn of_manual(ledger: &Ledger, floor: &Floor) -> Result<[(&'static str, String); 5]> {
    Ok([
        ("scene", costs(ledger, Work::Scene, Some(floor))?),
        ("menu", costs(ledger, Work::Menu, None)?),
        ("growth", growth(ledger)?),
        ("list", costs(ledger, Work::List, None)?),
        ("targets", targets(ledger, floor)?),
    ])
}

fn costs(ledger: &Ledger, work: Work, floor: Option<&Floor>) -> Result<String> {
    let mut memory = Table::new("bytes", ["flash", "RAM"]);
    let mut instructions = Table::of_steps("instructions", work.steps());
    let mut bus = Table::of_steps("bus bytes", work.steps());
    if let Some(floor) = floor {
        bus.counts_and_sum("floor", &floor.0);
    }
    let mut first_bus = None;
    for image in work.images() {
        let figures = ledger.get(image)?;
        memory.counts(image.label, [figures.flash, figures.ram]);
        instructions.counts_and_sum(image.label, &figures.instructions);
        // Another build of ours has a row only if it sends something else.
        if image.is_peer() || first_bus != Some(&figures.bus) {
            bus.counts_and_sum(image.label, &figures.bus);
        }
        first_bus.get_or_insert(&figures.bus);
    }
    Ok(format!("{memory}\n{instructions}\n{bus}"))
}

fn growth(ledger: &Ledger) -> Result<String> {
    let images = Work::Growth.images();
    let mut table = Table::new("instructions", images.clone().map(|image| image.label));
    let sizes = images.map(|image| ledger.get(image));
    let sizes = sizes.collect::<Result<Vec<_>>>()?;
    for step in Work::Growth.steps() {
        let figure = Figure::Instructions(step);
        table.counts(step, sizes.iter().map(|size| size.get(figure)));
    }
    Ok(table.to_string())
}

fn targets(ledger: &Ledger, floor: &Floor) -> Result<String> {
    let mut table = Table::new("target", ["met"]);
    for goal in Goal::ALL {
        let is_met = goal.misses(ledger, floor)?.is_empty();
        table.row(&goal.to_string(), [if is_met { "yes" } else { "**no**" }]);
    }
    Ok(table.to_string())
}
