//! Snapshots. The cases depend on the environment, so each runs in a process of its own.

use std::{env, fs, path::Path, process::Command};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use tempfile::tempdir;
use ui_harness::{Panel, Picture};

use crate::probe;

const KEYS: &str = "PROBE_KEYS";

#[test]
#[ignore = "a user's test, which the others here run"]
fn users_test() {
    if let Ok(keys) = env::var(KEYS) {
        let mut probe = probe::idle();
        probe.play(&keys).unwrap();
        probe.assert_snapshot("snapshots/menu.png");
    }
}

/// Runs [`users_test`] in `folder`. The error is what it printed.
fn run(folder: &Path, keys: &str, update: &str) -> Result<(), String> {
    let output = Command::new(env::current_exe().unwrap())
        .args(["--ignored", "--exact", "snapshots::users_test"])
        .current_dir(folder)
        .envs([(KEYS, keys), ("UI_SIM_UPDATE", update)])
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    output.status.success().then_some(()).ok_or(printed)
}

fn files(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder.join("snapshots")).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn load(folder: &Path, name: &str) -> Picture {
    Picture::load(folder.join("snapshots").join(name)).unwrap()
}

#[test]
fn a_missing_snapshot_fails_and_says_how_to_make_it() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let printed = run(folder, "", "").unwrap_err();
    for part in ["no snapshot", "menu.new.png", "UI_SIM_UPDATE=1", file!()] {
        assert!(printed.contains(part), "{printed}");
    }
    assert_eq!(files(folder), ["menu.new.png"]);

    run(folder, "", "1").unwrap();
    assert_eq!(files(folder), ["menu.png"]);
    assert_eq!(load(folder, "menu.png"), probe::idle().picture());
    run(folder, "", "").unwrap();
}

#[test]
fn a_difference_fails_and_leaves_pictures_until_it_is_mended() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    run(folder, "", "1").unwrap();
    let printed = run(folder, "down", "0").unwrap_err();

    let (kept, new) = (load(folder, "menu.png"), load(folder, "menu.new.png"));
    assert_eq!(kept, probe::idle().picture());
    let diff = load(folder, "menu.diff.png");
    let marked = diff.pixels().filter(|&it| it == Rgb888::MAGENTA).count();
    assert_eq!(marked, kept.count_differences(&new));
    let count = format!(": {marked} of its pixels");
    for part in [&count, "menu.new.png", "menu.diff.png", "UI_SIM_UPDATE=1"] {
        assert!(printed.contains(part), "{printed}");
    }

    run(folder, "", "").unwrap();
    assert_eq!(files(folder), ["menu.png"]);
    run(folder, "down", "1").unwrap();
    assert_eq!(load(folder, "menu.png"), new);
}

#[test]
fn a_snapshot_of_another_size_or_a_broken_one_says_so() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let path = folder.join("snapshots/menu.png");
    fs::create_dir(folder.join("snapshots")).unwrap();

    let other = probe::on(Panel::SSD1306_128X32).picture();
    other.save(&path).unwrap();
    let printed = run(folder, "", "").unwrap_err();
    assert!(printed.contains("the snapshot is 128 x 32"), "{printed}");

    fs::write(&path, "not a picture").unwrap();
    let printed = run(folder, "", "").unwrap_err();
    assert!(printed.contains("cannot read"), "{printed}");
}
