//! The starter's files, which are in `ui-sim/starter`.
//!
//! None of them is named `Cargo.toml` there: `cargo package` would leave its folder out, and
//! `cargo install --git` would try to parse it.

use std::borrow::Cow;

use ui_sim::Panel;

use super::{
    board::Board,
    source::{Crate, Source},
};

macro_rules! stored {
    ($include:ident, $path:literal) => {
        $include!(concat!(env!("CARGO_MANIFEST_DIR"), "/starter/", $path))
    };
}

macro_rules! same_name {
    ($path:literal) => {
        ($path, stored!(include_bytes, $path))
    };
}

const FILLED: [(&str, &str); 5] = [
    ("Cargo.toml", stored!(include_str, "Cargo.toml.in")),
    ("README.md", stored!(include_str, "README.md.in")),
    (
        "src/bin/simulator.rs",
        stored!(include_str, "src/bin/simulator.rs.in"),
    ),
    (
        "firmware/Cargo.toml",
        stored!(include_str, "firmware/Cargo.toml.in"),
    ),
    (
        "firmware/.cargo/config.toml",
        stored!(include_str, "firmware/config.toml.in"),
    ),
];

const COPIED: &[(&str, &[u8])] = &[
    (".gitignore", stored!(include_bytes, "gitignore")),
    same_name!("src/lib.rs"),
    same_name!("tests/snapshots/home.png"),
    same_name!("tests/snapshots/oled.png"),
    same_name!("tests/snapshots/ready.png"),
    same_name!("tests/snapshots/running.png"),
    same_name!("tests/timer.rs"),
];

/// What a starter is made for. A template has blanks such as `{{name}}`, and keeps a line that begins
/// with such as `{{if busy}}` only where that holds.
pub struct Project<'a> {
    pub name: &'a str,
    pub source: &'a Source,
    pub board: Board,
    pub panel: Panel,
    /// The SPI clock.
    pub kilohertz: u32,
}

impl Project<'_> {
    /// The path and the contents of each file.
    pub fn files(&self) -> Vec<(&'static str, Cow<'static, [u8]>)> {
        let facts = self.board.facts();
        let templates = FILLED
            .into_iter()
            .chain([("firmware/src/main.rs", facts.main), facts.memory]);
        let filled = templates.map(|(path, text)| (path, self.fill(text).into_bytes().into()));
        let copied = COPIED.iter().map(|&(path, bytes)| (path, bytes.into()));
        filled.chain(copied).collect()
    }

    /// In one pass, so that braces in a value are not taken for another blank.
    fn fill(&self, template: &str) -> String {
        let mut text = String::new();
        for mut line in template.split_inclusive('\n') {
            if let Some((condition, rest)) = line
                .strip_prefix("{{if ")
                .and_then(|it| it.split_once("}}"))
            {
                line = if self.holds(condition) { rest } else { "" };
            }
            while let Some((before, rest)) = line.split_once("{{") {
                let (blank, after) = rest.split_once("}}").expect("each blank has an end");
                text.extend([before, &self.value(blank)]);
                line = after;
            }
            text += line;
        }
        text
    }

    fn holds(&self, condition: &str) -> bool {
        let (panel, facts) = (self.panel, self.board.facts());
        match condition {
            "backlight" => panel.is_tft() || panel == Panel::ST7565_128X64,
            "busy" => panel.is_epaper(),
            "select" => panel == Panel::SHARP_400X240,
            "st7789" => panel.name().starts_with("st7789"),
            "arm" => facts.target.starts_with("thumb"),
            "riscv" => facts.target.starts_with("riscv"),
            "locked" => self.board == Board::Nrf52840,
            "uf2" => facts.uf2.is_some(),
            _ => unreachable!("the starter has an unknown condition, `{condition}`"),
        }
    }

    fn value(&self, blank: &str) -> String {
        let (panel, facts) = (self.panel, self.board.facts());
        if let Some(it) = Crate::ALL.iter().find(|it| it.name == blank) {
            return self.source.to_toml(it);
        }
        match blank {
            "name" => self.name.into(),
            "board" => facts.name.into(),
            "target" => facts.target.into(),
            "probe" => facts.probe.into(),
            "uf2" => facts.uf2.unwrap_or_default().into(),
            "dependencies" => facts.dependencies.into(),
            "megabytes" => if self.board == Board::Pico2 { "4" } else { "2" }.into(),
            "panel" => panel.to_string(),
            "module" => panel.name().to_uppercase().replace('-', "_"),
            "strip" => if panel.is_tft() {
                "COLOR_STRIP"
            } else {
                "MONO_STRIP"
            }
            .into(),
            "kilohertz" => self.kilohertz.to_string(),
            "megahertz" => (self.kilohertz / 1000).to_string(),
            "display pins" => self.table("module", self.module_pins(), facts.display_pins),
            "button pins" => self.table(
                "button to ground",
                ["Up", "Down", "Left", "Right", "OK", "Back"],
                facts.button_pins,
            ),
            _ => unreachable!("the starter has an unknown blank, `{blank}`"),
        }
    }

    /// What the module calls each of [`Facts::display_pins`](super::board::Facts), or nothing if it has none.
    fn module_pins(&self) -> [&'static str; 6] {
        let last = match () {
            () if self.holds("select") => return ["", "SCLK", "SI", "", "DISP", "SCS"],
            () if self.holds("busy") => "BUSY",
            () if self.holds("backlight") => "BL",
            () => "",
        };
        ["CS", "SCL", "SDA", "DC", "RES", last]
    }

    fn table(&self, title: &str, ends: [&str; 6], pins: [&str; 6]) -> String {
        let wires = ends
            .into_iter()
            .zip(pins)
            .filter(|(end, _)| !end.is_empty());
        let (ends, pins): (Vec<_>, Vec<_>) = wires.unzip();
        let (board, rule) = (self.board.facts().name, " --- |".repeat(ends.len() + 1));
        format!(
            "| {title} | {} |\n|{rule}\n| {board} | {} |",
            ends.join(" | "),
            pins.join(" | ")
        )
    }
}
