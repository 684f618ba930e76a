//! The library beside its peers, for the README, the comparison and the chart.

use anyhow::Result;

use crate::bench::{
    catalog::{EMBEDDED_GUI, Image, LVGL, LVGL_MONITOR, LVGL_SMALL, MONITOR, SCENE},
    figures::{Figure, Ledger},
    table::Table,
};

/// One app in several libraries.
pub struct Contest {
    pub app: &'static str,
    flash: (&'static str, Figure),
    /// Each with its label. The first is this library.
    pub rivals: &'static [(&'static str, Image)],
}

pub const CONTESTS: [Contest; 2] = [
    Contest {
        app: "the monitor",
        flash: ("flash without fonts", Figure::Code),
        rivals: &[
            ("ui-core, 8 rows", MONITOR),
            ("LVGL, 24 rows", LVGL_MONITOR),
        ],
    },
    Contest {
        app: "the plain scene",
        flash: ("flash with its font", Figure::Flash),
        rivals: &[
            ("ui-core, 2 rows", SCENE),
            ("LVGL, 24 rows", LVGL),
            ("LVGL, 10 rows", LVGL_SMALL),
            ("embedded-gui, 24 rows", EMBEDDED_GUI),
        ],
    },
];

impl Contest {
    /// Each with its title.
    pub fn figures(&self) -> [(&'static str, Figure); 4] {
        [
            self.flash,
            ("RAM", Figure::Ram),
            ("instructions", Figure::AllInstructions),
            ("bus bytes", Figure::AllBus),
        ]
    }

    fn table(&self, corner: &str) -> Table {
        Table::new(corner, self.figures().map(|(title, _)| title))
    }

    fn counts(&self, ledger: &Ledger, image: &Image) -> Result<[u64; 4]> {
        let counts = ledger.get(image)?;
        Ok(self.figures().map(|(_, figure)| counts.get(figure)))
    }

    /// The library's counts in per cent of a peer's.
    fn shares(&self, ledger: &Ledger, peer: &Image) -> Result<Vec<String>> {
        let ours = self.counts(ledger, &self.rivals[0].1)?;
        let pairs = ours.into_iter().zip(self.counts(ledger, peer)?);
        Ok(pairs.map(|(part, whole)| percent(part, whole)).collect())
    }
}

/// A table of counts for each app. One with a single peer also has the library's share of it.
pub fn counts(ledger: &Ledger) -> Result<String> {
    let mut tables = Vec::new();
    for contest in &CONTESTS {
        let mut table = contest.table(contest.app);
        for (label, image) in contest.rivals {
            table.counts(label, contest.counts(ledger, image)?);
        }
        if let [_, (_, peer)] = contest.rivals {
            table.row("ui-core's share", contest.shares(ledger, peer)?);
        }
        tables.push(table.to_string());
    }
    Ok(tables.join("\n"))
}

/// A table for each app of the library's share of each peer's counts.
pub fn shares(ledger: &Ledger) -> Result<String> {
    let mut tables = Vec::new();
    for contest in &CONTESTS {
        let mut table = contest.table(&format!("{} in {}", contest.app, contest.rivals[0].0));
        for (label, peer) in &contest.rivals[1..] {
            table.row(
                &format!("as a share of {label}"),
                contest.shares(ledger, peer)?,
            );
        }
        tables.push(table.to_string());
    }
    Ok(tables.join("\n"))
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.0} %", 100.0 * part as f64 / whole as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_monitors_share_of_flash_leaves_out_the_fonts() {
        let ledger = Ledger::flat(1000).with(&MONITOR, Figure::Code, 257);
        let shares = CONTESTS[0].shares(&ledger, &LVGL_MONITOR).unwrap();
        assert_eq!(shares, ["26 %", "100 %", "100 %", "100 %"]);
    }
}
