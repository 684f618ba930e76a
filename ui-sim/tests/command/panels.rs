//! `play`, `check` and `new` on the kinds of panel.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;
use ui_sim::{Panel, Picture};

use crate::{SETTINGS, folder_with, ui_sim};

fn play(panel: &str) -> (Picture, Vec<Value>) {
    let folder = folder_with(SETTINGS);
    let args = [
        "play",
        "screens.json",
        "--out",
        "out",
        "--keys",
        "down wait:100",
        "--panel",
        panel,
    ];
    let run = ui_sim(folder.path(), &args);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    let report = fs::read(folder.path().join("out/report.json")).unwrap();
    (
        Picture::load(folder.path().join("out/frame-000.png")).unwrap(),
        serde_json::from_slice(&report).unwrap(),
    )
}

#[test]
fn only_e_paper_reports_its_refreshes() {
    let (_, report) = play("ssd1680-296x128");
    let refreshes = Vec::from_iter(
        report
            .iter()
            .map(|it| json!([it["refreshes"], it["refresh_ms"]])),
    );
    let entry = |full, partial, time| json!([{ "full": full, "partial": partial }, time]);
    assert_eq!(
        refreshes,
        [entry(1, 0, 4100), entry(0, 1, 750), entry(0, 0, 0)]
    );
    assert!(play("sh1106-128x64").1[0].get("refreshes").is_none());
}

#[test]
fn a_file_without_a_theme_gets_that_of_its_panel_at_any_size() {
    for (name, background) in [
        ("172x320:rgb565", 8),
        ("128x128:gray4", 0),
        ("84x48:mono", 0),
        ("st7565-128x64", 255),
        ("200x200:epaper", 255),
    ] {
        let (picture, size) = (play(name).0, name.parse::<Panel>().unwrap().size());
        assert_eq!(picture.size(), size);
        let corner = picture.pixel((0, size.height as i32 - 1).into()).unwrap();
        assert_eq!(
            embedded_graphics::prelude::RgbColor::r(&corner),
            background,
            "{name}"
        );
    }
}

#[test]
fn check_warns_of_what_a_round_panel_hides() {
    let warnings = |root: &str, children: &str, panel| {
        let screen = format!(r#"{{ "type": "panel", {root} "children": [{children}] }}"#);
        let folder = folder_with(&format!(
            r#"{{ "version": 1, "screens": {{ "main": {screen} }} }}"#
        ));
        let run = ui_sim(folder.path(), &["check", "screens.json", "--panel", panel]);
        assert_eq!(run.code, Some(0), "{}", run.stderr);
        run.stderr.matches("rim of the round panel").count()
    };
    let corner = r#"{ "type": "text", "text": "12:30" }"#;
    assert_eq!(warnings("", corner, "gc9a01-240x240"), 1);
    assert_eq!(warnings("", corner, "st7789-240x240"), 0);
    assert_eq!(
        warnings(r#""safe_area": true,"#, corner, "gc9a01-240x240"),
        0
    );
    let top = r#"{ "type": "text", "text": "12:30", "anchor": "top", "y": 8 }"#;
    assert_eq!(warnings("", top, "gc9a01-240x240"), 0);
    let list = r#"{ "type": "list", "count": 2 }"#;
    assert_eq!(warnings("", list, "gc9a01-240x240"), 1);
    // Each row can be scrolled to the rim.
    let rows =
        [r#"{ "type": "button", "text": "A row of the list", "width": "fill", "height": 100 }"#; 3]
            .join(",");
    assert_eq!(
        warnings(
            r#""layout": "column", "scroll": true,"#,
            &rows,
            "gc9a01-240x240"
        ),
        3
    );
}

#[test]
fn new_writes_the_board_and_the_panel_into_the_firmware() {
    let folder = tempdir().unwrap();
    let source = ["--source", "https://example.com/ui-core.git"];
    let new = |dir, board, panel| {
        ui_sim(
            folder.path(),
            &[
                &["new", dir, "--board", board, "--panel", panel][..],
                &source,
            ]
            .concat(),
        )
    };
    assert_eq!(new("label", "pico2", "ssd1680-296x128").code, Some(0));
    let read = |path| fs::read_to_string(folder.path().join("label").join(path)).unwrap();
    let main = read("firmware/src/main.rs");
    assert!(
        main.contains("module::SSD1680_296X128") && main.contains("with_busy"),
        "{main}"
    );
    assert!(
        !main.contains("backlight") && !main.contains("{{"),
        "{main}"
    );
    assert!(read("firmware/.cargo/config.toml").contains("RP235x"));
    assert!(read("README.md").contains("| BUSY |"));

    for (board, panel, code, cause) in [
        ("pico", "172x320:rgb565", 1, "do not say which controller"),
        ("uno", "sh1106-128x64", 2, "stm32f411"),
        ("pico", "sh1107", 2, "sh1106-128x64"),
    ] {
        let run = new("refused", board, panel);
        assert_eq!(run.code, Some(code), "{board} {panel}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
        assert!(!folder.path().join("refused").exists());
    }
}
