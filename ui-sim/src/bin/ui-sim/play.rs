//! `ui-sim play`: keys in, frames and a report out.

use std::{fs, io, path::Path};

use ui_demo::DemoUi;
use ui_sim::{Harness, LiveScreens, Script};

use crate::{
    Failure, demo,
    device::Device,
    file,
    report::{Entry, Reported},
};

const REPORT: &str = "report.json";

pub fn run(file: Option<&Path>, device: &Device, keys: &str, out: &Path) -> Result<(), Failure> {
    // Check the arguments before any file is touched.
    let script = keys.parse()?;
    if let Some(path) = file {
        let screens = LiveScreens::new(file::open(path)?);
        device.warn_if_flash_is_idle();
        return play(
            Harness::live(
                ui_sim::Board::new(device.panel).allow_missing_glyphs(),
                screens,
            )?,
            device,
            &script,
            out,
        );
    }
    let demo = Harness::new(device.board()?, DemoUi::new(), demo::app(device.panel))?;
    play(demo, device, &script, out)
}

fn play(
    mut harness: Harness<impl Reported>,
    device: &Device,
    script: &Script,
    out: &Path,
) -> Result<(), Failure> {
    harness.check(script)?;
    device.warn_if_unreadable(&harness);
    fs::create_dir_all(out).map_err(cannot("create", out))?;
    remove_earlier_run(out)?;

    harness.picture().save(out.join(frame_name(0)))?;
    let mut entries = vec![Entry::new(None, &mut harness, 0)];
    for step in script.steps() {
        let sent = harness.app().sent().len();
        harness.play_step(step)?;
        harness
            .picture()
            .save(out.join(frame_name(entries.len())))?;
        entries.push(Entry::new(Some(step), &mut harness, sent));
    }
    device.warn_if_unsaved(&harness);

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
