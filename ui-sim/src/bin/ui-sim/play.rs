//! `ui-sim play`: keys in, frames and a report out.

use std::{fs, io, path::Path};

use ui_demo::DemoUi;
use ui_sim::{Board, Harness, Script};

use crate::{Failure, demo, device::Device, report::Entry};

const REPORT: &str = "report.json";

pub fn run(device: &Device, keys: &str, out: &Path) -> Result<(), Failure> {
    // What can be refused is refused before any file is touched.
    let script: Script = keys.parse()?;
    let board = match device.open_flash()? {
        Some(flash) => Board::new(device.panel).flash(&flash),
        None => Board::new(device.panel),
    };
    let mut demo = Harness::new(board, DemoUi::new(), demo::app(device.panel))?;
    demo.check(&script)?;
    device.warn_if_unreadable(&demo);
    fs::create_dir_all(out).map_err(cannot("create", out))?;
    remove_earlier_run(out)?;

    demo.picture().save(out.join(frame_name(0)))?;
    let mut entries = vec![Entry::new(None, &mut demo)];
    for step in script.steps() {
        demo.play_step(step)?;
        demo.picture().save(out.join(frame_name(entries.len())))?;
        entries.push(Entry::new(Some(step), &mut demo));
    }
    device.warn_if_unsaved(&demo);

    // It comes last, so a folder with a report holds a whole run.
    let path = out.join(REPORT);
    let report = serde_json::to_string_pretty(&entries)? + "\n";
    fs::write(&path, report).map_err(cannot("write", &path))
}

fn frame_name(number: usize) -> String {
    format!("frame-{number:03}.png")
}

fn is_frame_name(name: &str) -> bool {
    let number = || {
        name.strip_prefix("frame-")?
            .strip_suffix(".png")?
            .parse()
            .ok()
    };
    number().is_some_and(|number| frame_name(number) == name)
}

/// Frames that a longer run left would pass for part of this one.
fn remove_earlier_run(out: &Path) -> Result<(), Failure> {
    for entry in fs::read_dir(out).map_err(cannot("read", out))? {
        let path = entry.map_err(cannot("read", out))?.path();
        let name = path.file_name().and_then(|name| name.to_str());
        if name.is_some_and(|name| name == REPORT || is_frame_name(name)) {
            fs::remove_file(&path).map_err(cannot("remove", &path))?;
        }
    }
    Ok(())
}

fn cannot(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> Failure {
    move |cause| format!("cannot {verb} {}: {cause}", path.display()).into()
}
