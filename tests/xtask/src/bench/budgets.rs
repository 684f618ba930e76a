//! The file of recorded counts, to which the library's images are held.

use std::fs;

use anyhow::{Context, Result};

use super::{
    catalog::IMAGES,
    figures::{Figure, Ledger},
    table::Count,
};
use crate::paths::in_repo;

const FILE: &str = "tests/bench/budgets.toml";
const HEADER: &str = "\
# Exact counts, written by `cargo xtask bench --record`. `--check` allows 1 % more flash and
# instructions, and no more RAM or bus bytes. The peers' counts are for the docs and the targets,
# and `--peers --check` verifies them.
";

pub fn load() -> Result<Ledger> {
    let read = || anyhow::Ok(toml::from_str(&fs::read_to_string(in_repo(FILE))?)?);
    read().with_context(|| format!("cannot read {FILE}; `--record --peers` writes it anew"))
}

pub fn save(ledger: &Ledger) -> Result<()> {
    let text = format!("{HEADER}\n{}", toml::to_string(ledger)?);
    fs::write(in_repo(FILE), text).with_context(|| format!("cannot write {FILE}"))?;
    eprintln!("wrote {FILE}");
    Ok(())
}

/// Names every figure of the library that is over its budget.
pub fn overruns(measured: &Ledger, recorded: &Ledger) -> Vec<String> {
    let mut faults = Vec::new();
    for image in IMAGES.iter().filter(|image| !image.is_peer()) {
        let (now, then) = match (measured.get(image), recorded.get(image)) {
            (Ok(now), Ok(then)) => (now, then),
            (Err(error), _) | (_, Err(error)) => {
                faults.push(error.to_string());
                continue;
            }
        };
        for figure in Figure::all_of(image) {
            let (count, most) = (now.get(figure), budget(figure, then.get(figure)));
            if count > most {
                let (name, count, most) = (image.name, Count(count), Count(most));
                faults.push(format!("{name}, {figure}: {count}, and may be {most}"));
            }
        }
    }
    faults
}

/// The slack is for the drift from one compiler to the next.
fn budget(figure: Figure, recorded: u64) -> u64 {
    match figure {
        Figure::Flash
        | Figure::Code
        | Figure::Instructions(_)
        | Figure::AllInstructions
        | Figure::BetweenPauses
        | Figure::BeforeFirstPause => recorded + recorded.div_ceil(100),
        Figure::Fonts | Figure::Ram | Figure::Bus(_) | Figure::AllBus => recorded,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::catalog::{LVGL, MENU_M0, MONITOR_2_ROWS, SCENE};

    #[test]
    fn each_figure_fails_just_over_its_budget() {
        for (figure, most) in [
            (Figure::Flash, 1010),
            (Figure::Ram, 1000),
            (Figure::Bus("value"), 1000),
            (Figure::Instructions("switch"), 1010),
        ] {
            let faults = |count| {
                let measured = Ledger::flat(1000).with(&MENU_M0, figure, count);
                overruns(&measured, &Ledger::flat(1000))
            };
            assert_eq!(faults(most), [""; 0]);
            let (over, most) = (Count(most + 1), Count(most));
            let fault = format!("menu-m0, {figure}: {over}, and may be {most}");
            assert_eq!(faults(over.0), [fault]);
        }
    }

    #[test]
    fn the_monitor_has_budgets_for_its_code_and_its_pauses() {
        for figure in [
            Figure::Code,
            Figure::BetweenPauses,
            Figure::BeforeFirstPause,
        ] {
            let with = |count| Ledger::flat(1).with(&MONITOR_2_ROWS, figure, count);
            assert_eq!(overruns(&with(1010), &with(1000)), [""; 0]);
            let fault = format!("monitor-2-rows, {figure}: 1,011, and may be 1,010");
            assert_eq!(overruns(&with(1011), &with(1000)), [fault]);
        }
    }

    #[test]
    fn every_overrun_is_named_but_no_peer() {
        let measured = Ledger::flat(1)
            .with(&SCENE, Figure::Flash, 9)
            .with(&SCENE, Figure::Ram, 9)
            .with(&LVGL, Figure::Flash, 9);
        assert_eq!(overruns(&measured, &Ledger::flat(1)).len(), 2);
    }

    #[test]
    fn an_image_without_a_budget_fails() {
        let faults = overruns(&Ledger::flat(1), &Ledger::default());
        assert_eq!(faults[0], "monitor has no recorded figures");
    }
}
