//! The tables of the docs.

use anyhow::Result;

use crate::bench::{
    catalog::{Image, MENU, Work},
    figures::{Figure, Ledger},
    reference::Floor,
    table::{Count, Table},
    targets::Goal,
};

/// Each marker of the manual, and what stands in it.
pub fn of_manual(ledger: &Ledger, floor: &Floor) -> Result<[(&'static str, String); 4]> {
    Ok([
        ("scene", costs(ledger, Work::Scene, Some(floor))?),
        ("menu", costs(ledger, Work::Menu, None)?),
        ("graph", costs(ledger, Work::Graph, None)?),
        ("targets", targets(ledger, floor)?),
    ])
}

/// The page of each layer, and what stands at its marker `cost`.
pub fn of_layers(ledger: &Ledger) -> Result<[(&'static str, String); 3]> {
    Ok([
        ("docs/fragments.md", additions(ledger, Work::Fragments)?),
        ("docs/model.md", additions(ledger, Work::Model)?),
        ("docs/menus.md", costs(ledger, Work::Generated, None)?),
    ])
}

/// What each image takes beyond the mono menu, whose frames it draws.
fn additions(ledger: &Ledger, work: Work) -> Result<String> {
    let columns = [("flash", Figure::Flash), ("RAM", Figure::Ram)].into_iter();
    let steps = work
        .steps()
        .iter()
        .map(|&it| (it, Figure::Instructions(it)));
    let (names, figures): (Vec<_>, Vec<_>) = columns.chain(steps).unzip();
    let (mut table, plain) = (Table::new("added to the menu", names), ledger.get(&MENU)?);
    for image in work.images() {
        let own = ledger.get(image)?;
        let added = |&figure| match own.get(figure).checked_sub(plain.get(figure)) {
            Some(more) => format!("+{}", Count(more)),
            None => format!("-{}", Count(plain.get(figure) - own.get(figure))),
        };
        table.row(image.label, figures.iter().map(added));
    }
    Ok(table.to_string())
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

/// A column for each image, and a row for each figure.
pub fn by_image(
    ledger: &Ledger,
    corner: &str,
    images: &[Image],
    rows: &[(&str, Figure)],
) -> Result<String> {
    let mut table = Table::new(corner, images.iter().map(|image| image.label));
    let columns = images.iter().map(|image| ledger.get(image));
    let columns = columns.collect::<Result<Vec<_>>>()?;
    for &(name, figure) in rows {
        table.counts(name, columns.iter().map(|counts| counts.get(figure)));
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
