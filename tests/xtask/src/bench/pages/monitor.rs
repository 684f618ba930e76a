//! The monitor's tables. It has too many steps for a row, so each build is a column.

use anyhow::Result;

use super::tables::by_image;
use crate::bench::{
    catalog::{Image, LVGL_MONITOR, MONITOR, Work},
    figures::{Figure, Ledger},
};

/// Each marker of the manual, and what stands in it.
pub fn of_manual(ledger: &Ledger) -> Result<[(&'static str, String); 2]> {
    let all: Vec<_> = Work::Monitor.images().copied().collect();
    let memory = [
        ("flash without fonts", Figure::Code),
        ("flash", Figure::Flash),
        ("RAM", Figure::Ram),
    ];
    let instructions = steps(Figure::Instructions, Figure::AllInstructions);
    let bus = steps(Figure::Bus, Figure::AllBus);
    let costs = [
        by_image(ledger, "bytes", &all, &memory)?,
        by_image(ledger, "instructions", &all, &instructions)?,
        by_image(ledger, "bus bytes", &[MONITOR, LVGL_MONITOR], &bus)?,
    ];

    let pausing: Vec<_> = all
        .into_iter()
        .filter(|it| it.pauses_bin.is_some())
        .collect();
    let stretches = [
        ("between two chances to pause", Figure::BetweenPauses),
        (
            "in a turn before its first chance",
            Figure::BeforeFirstPause,
        ),
    ];
    let pauses = by_image(ledger, "most instructions", &pausing, &stretches)?;
    Ok([("monitor", costs.join("\n")), ("pauses", pauses)])
}

/// The monitor in each way to build an app.
pub fn ways(ledger: &Ledger) -> Result<String> {
    let plain = Image {
        label: "plain calls",
        ..MONITOR
    };
    let images: Vec<_> = [plain]
        .into_iter()
        .chain(Work::Way.images().copied())
        .collect();
    let rows = [
        ("flash without fonts", Figure::Code),
        ("RAM", Figure::Ram),
        ("instructions of an idle turn", Figure::Instructions("idle")),
        (
            "instructions of a new reading",
            Figure::Instructions("gauge"),
        ),
    ];
    by_image(ledger, "the monitor as", &images, &rows)
}

fn steps(each: fn(&'static str) -> Figure, all: Figure) -> Vec<(&'static str, Figure)> {
    let steps = Work::Monitor.steps().iter().map(|&step| (step, each(step)));
    steps.chain([("all", all)]).collect()
}
