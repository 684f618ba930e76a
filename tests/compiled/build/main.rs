//! Compiles the files in `files/`, and random ones.

#[path = "../src/app.rs"]
mod app;
mod coverage;
mod host;
mod random;
mod scripts;
mod values;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::json;
use ui_build::{Host, ScreenFile, compile_screens};

use coverage::Coverage;

/// It goes on until every key has occurred. The test tells which have not by then.
const FILES: std::ops::Range<u64> = 3..10;

const SCRIPTED_FILES: u64 = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    compile_screens("files/device.json")?;
    compile_screens("files/names.json")?;
    compile_screens("files/brewer.json")?;
    write_model_faults(&out)?;
    write_random(&out)
}

/// To try others: `UI_SEED=100 cargo test -p compiled`.
fn write_random(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=UI_SEED");
    let seed: u64 = env::var("UI_SEED").map_or(Ok(0), |it| it.parse())?;
    let (mut covered, mut files) = (Coverage::default(), Vec::new());
    for number in 0..FILES.end {
        if number >= FILES.start && covered.missing().is_empty() {
            break;
        }
        let file = random::file(seed + number, &covered);
        covered.add_file(&file);
        files.push(file);
    }
    files.extend((0..SCRIPTED_FILES).map(|it| scripts::file(seed + it)));
    let (mut modules, mut calls) = (String::new(), String::new());
    for (number, file) in files.iter().enumerate() {
        let name = format!("file_{number}");
        let (path, text) = (out.join(format!("{name}.json")), format!("{file:#}"));
        fs::write(&path, &text)?;
        // Not `compile_screens`: a file that is watched and written would have this run every time.
        let source = ScreenFile::from_text(&path, &text, &Host::new())?.to_rust();
        modules += &format!("pub mod {name} {{\n{source}}}\n");
        calls += &format!("$each!($crate::random::{name}, {path:?}), ");
    }
    let each = format!(
        "#[macro_export] macro_rules! random_files {{ ($each:ident) => {{ [{calls}] }}; }}"
    );
    Ok(fs::write(out.join("random.rs"), modules + &each)?)
}

/// For the examples in `src/lib.rs` that must not compile. Each differs from the first in one place.
fn write_model_faults(out: &Path) -> Result<(), Box<dyn Error>> {
    for (name, bound, value) in [
        ("right_model", "brightness", 10),
        ("wrong_path", "brihgtness", 10),
        ("wrong_kind", "room", 10),
        ("wrong_value", "brightness", 11),
    ] {
        let slider = json!({ "type": "slider", "bind": bound, "on_blur": { "set": { "brightness": value } } });
        let file =
            json!({ "version": 1, "model": "crate::app::Settings", "screens": { "main": slider } });
        // Its name is in the compiler's message.
        let file = ScreenFile::from_text(
            "\"{odd}\\\n*/\u{202e}.json",
            &file.to_string(),
            &Host::new(),
        )?;
        fs::write(out.join(format!("{name}.rs")), file.to_rust())?;
    }
    for (name, script) in [
        (
            "right_script",
            "if model.target > 20.0 { model.mode = cool }",
        ),
        (
            "wrong_decimals",
            "if model.target > 20 { model.mode = cool }",
        ),
        (
            "wrong_variant",
            "if model.target > 20.0 { model.mode = cold }",
        ),
    ] {
        let button = json!({ "type": "button", "on_press": { "run": script } });
        let file =
            json!({ "version": 1, "model": "crate::app::Settings", "screens": { "main": button } });
        let file = ScreenFile::from_text("script.json", &file.to_string(), &Host::new())?;
        fs::write(out.join(format!("{name}.rs")), file.to_rust())?;
    }
    Ok(())
}
