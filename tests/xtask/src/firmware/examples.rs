//! The Pico boards that show one thing each. A few keys are played on them and in the simulator.

use std::{iter, path::Path};

use anyhow::{Context, Result, ensure};
use ui_demo::{DemoUi, Look, Thermostat};
use ui_sim::{Harness, Panel, Script};

use super::glance;

pub struct Example {
    /// Its folder in `firmware`, and its binary.
    pub name: &'static str,
    panel: Panel,
    keys: &'static str,
    /// It is on `ui-board`, and so sleeps and saves.
    has_board: bool,
}

pub static EXAMPLES: [Example; 3] = [
    Example {
        name: "pico-epaper",
        panel: Panel::SSD1680_296X128,
        // The target goes back to its old digits, which shows only if the old picture's RAM is right.
        keys: "right left right down ok back down ok wait:3000",
        has_board: true,
    },
    Example {
        name: "pico-touch",
        panel: Panel::ILI9341_320X240,
        // The target's plus, the history, and its back key.
        keys: "tap:205,215 tap:28,215 tap:28,25 right wait:3000",
        has_board: true,
    },
    Example {
        name: "pico-bare",
        panel: Panel::SH1106_128X64,
        keys: "right",
        has_board: false,
    },
];

impl Example {
    pub fn check(&self, elf: &Path, frames: Option<&Path>) -> Result<()> {
        let (panel, script) = (self.panel, self.keys.parse::<Script>()?);
        let message = |error| anyhow::anyhow!("in the simulator, {error}");
        let app = Thermostat::new(Look::for_screen(panel.size(), panel.is_mono()));
        let mut twin = Harness::new(panel, DemoUi::new(), app).map_err(message)?;
        let words = iter::once(String::new()).chain(script.steps().iter().map(ToString::to_string));
        let glances = glance(elf, panel, self.keys)?;
        ensure!(
            glances.len() == script.steps().len() + 1,
            "steps are missing"
        );
        for (index, (word, seen)) in words.zip(&glances).enumerate() {
            if index > 0 {
                let before = twin.picture();
                twin.play(&word).map_err(message)?;
                ensure!(
                    twin.picture() != before || word.starts_with("wait"),
                    "`{word}` does nothing"
                );
            }
            if let Some(dir) = frames {
                std::fs::create_dir_all(dir)?;
                seen.picture.save(dir.join(format!("{index:03}.png")))?;
            }
            let place = format!("at step {index}, `{word}`");
            let differences = seen.picture.count_differences(&twin.picture());
            ensure!(
                differences == 0,
                "{place}, {differences} pixels differ from the simulator's"
            );
            let expected = twin.traffic().refreshes();
            ensure!(
                seen.refreshes == expected,
                "{place}, it had {:?}, and the simulator {expected:?}",
                seen.refreshes
            );
            ensure!(
                seen.is_panel_asleep == panel.is_epaper(),
                "{place}, the panel's sleep is wrong"
            );
            ensure!(
                seen.is_core_asleep == self.has_board,
                "{place}, the core's sleep is wrong"
            );
        }
        let last = glances.last().context("no step was played")?;
        ensure!(
            last.has_saved == self.has_board,
            "the settings' flash is wrong"
        );
        println!(
            "{}: {} steps equal to the simulator",
            self.name,
            glances.len()
        );
        Ok(())
    }
}
