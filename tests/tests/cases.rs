//! Screen files that are easy to get wrong, played through the real drivers.

#[path = "cases/input.rs"]
mod input;
#[path = "cases/looks.rs"]
mod looks;
#[path = "cases/text.rs"]
mod text;

use std::path::Path;

use ui_sim::{Harness, Host, LiveScreens, Panel, ScreenFile};

type Device = Harness<LiveScreens>;

const MONO: Panel = Panel::SSD1306_128X64;
const COLOR: Panel = Panel::ST7789_240X135;

fn start(file: ScreenFile, panel: Panel, keys: &str) -> Device {
    let mut device = Harness::live(panel, LiveScreens::new(file)).unwrap();
    device.play(keys).unwrap();
    device
}

/// Plays the file of that name in `cases`.
fn play(name: &str, panel: Panel, keys: &str) -> Device {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/cases/{name}.json"));
    let file = ScreenFile::open(&path, &Host::new());
    start(
        file.unwrap_or_else(|problems| panic!("{problems}")),
        panel,
        keys,
    )
}

/// Reads a file with these screens.
fn read(screens: &str) -> ScreenFile {
    let text = format!(r#"{{ "version": 1, "screens": {{ {screens} }} }}"#);
    ScreenFile::from_text("case.json", &text, &Host::new())
        .unwrap_or_else(|problems| panic!("{problems}"))
}
