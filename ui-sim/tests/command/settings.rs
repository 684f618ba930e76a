//! `ui-sim play` on the demo's settings, and `--flash`.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::tempdir;
use ui_sim::{Flash, Picture};

use crate::{Run, ui_sim};

const SAVE: &str = "set:brightness=3 wait:5000";

fn run(folder: &Path, flash: &str, keys: &str) -> Run {
    let options = ["--out", "out", "--flash", flash, "--keys", keys];
    let args = [&["play", "--panel", "ssd1306-128x64"], &options[..]].concat();
    ui_sim(folder, &args)
}

fn report(folder: &Path) -> Vec<Value> {
    serde_json::from_slice(&fs::read(folder.join("out/report.json")).unwrap()).unwrap()
}

/// The brightness in each frame of a run on the file `f`, and what it printed.
fn play(folder: &Path, keys: &str) -> (Value, String) {
    let run = run(folder, "f", keys);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    let entries = report(folder).into_iter();
    let levels = entries.map(|entry| entry["model"]["brightness"].clone());
    (levels.collect(), run.stderr)
}

fn quietly(levels: &[u8]) -> (Value, String) {
    (json!(levels), String::new())
}

#[test]
fn a_change_that_has_settled_is_remembered_by_the_next_run() {
    let folder = tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("f"));
    assert_eq!(play(folder, SAVE), quietly(&[7, 3, 3]));
    let written = fs::metadata(&file).unwrap();
    assert_eq!(written.len(), Flash::SIZE as u64);

    let no_change = "undo set:brightness=5 undo wait:5000";
    assert_eq!(play(folder, no_change), quietly(&[3, 3, 5, 3, 3]));
    let modified = fs::metadata(&file).unwrap().modified().unwrap();
    assert_eq!(modified, written.modified().unwrap());
    assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
}

#[test]
fn undo_and_redo_are_frames_and_are_saved() {
    let folder = tempdir().unwrap();
    let keys = "set:brightness=3 set:brightness=9 wait:5000 undo undo undo redo wait:5000";
    let levels = [7, 3, 9, 9, 3, 7, 7, 3, 3];
    assert_eq!(play(folder.path(), keys), quietly(&levels));
    assert_eq!(report(folder.path())[6]["bytes"], 0);
    assert!(Picture::load(folder.path().join("out/frame-006.png")).is_ok());
    assert_eq!(play(folder.path(), ""), quietly(&[3]));
}

#[test]
fn a_change_without_a_wait_is_not_saved_and_a_warning_says_so() {
    let folder = tempdir().unwrap();
    let (_, warning) = play(folder.path(), "set:brightness=3 wait:500");
    let time = |frame: usize| report(folder.path())[frame]["time_ms"].as_u64().unwrap();
    let advice = format!("add wait:{} ", 2000 - (time(2) - time(0)));
    assert!(warning.contains("not saved in f") && warning.contains(&advice));
    assert!(!folder.path().join("f").exists());
}

#[test]
fn an_unreadable_image_gives_the_defaults_and_stays_until_a_save() {
    let noise = (0..Flash::SIZE as u32).map(|n| (n.wrapping_mul(0x9E37_79B1) >> 13) as u8);
    for (bytes, cause) in [
        (noise.collect(), "no readable settings"),
        (Vec::new(), "has 0 bytes"),
        (b"brightness = 3\n".to_vec(), "has 15 bytes"),
        (vec![0xFF; 2 << 20], "has 2097152 bytes"),
        (newer_image(), "a newer format"),
    ] {
        let folder = tempdir().unwrap();
        let (folder, file) = (folder.path(), folder.path().join("f"));
        fs::write(&file, &bytes).unwrap();
        let (levels, warning) = play(folder, "down wait:5000");
        assert_eq!(levels, json!([7, 7, 7]));
        let is_clear = warning.starts_with("warning: f ") && warning.contains(cause);
        assert!(is_clear, "{warning}");
        assert!(fs::read(&file).unwrap() == bytes);

        play(folder, SAVE);
        assert_eq!(play(folder, ""), quietly(&[3]));
    }
}

/// The start of an image of format 3, with its header.
fn newer_image() -> Vec<u8> {
    let (fence, length_and_checksums) = (b"\0", b"\x8E\x29\x4A\x81\x05\x00\xDC\xE5");
    let mut bytes = [&fence[..], length_and_checksums, b"UIst\x03"].concat();
    bytes.resize(Flash::SIZE, 0xFF);
    bytes
}

#[test]
fn a_refused_key_leaves_the_image_and_the_folder_alone() {
    let folder = tempdir().unwrap();
    for (key, cause) in [
        ("set:brightnes=3", "the nearest is `brightness`"),
        ("set:brightness=11", "a whole number from 1 to 10"),
        ("set:brightness", "PROPERTY=VALUE"),
        ("set:brightness='3", "a quote is not closed"),
    ] {
        let run = run(folder.path(), "f", &format!("{SAVE} {key}"));
        assert_eq!(run.code, Some(1), "{key}");
        let is_clear = run.stderr.starts_with("error: key 3") && run.stderr.contains(cause);
        assert!(is_clear, "{}", run.stderr);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_path_that_cannot_be_read_or_written_is_an_error() {
    let folder = tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("f"));
    play(folder, "set:brightness=5 wait:5000");
    let mut permissions = fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    for (flash, cause) in [
        (
            "out",
            "cannot read the flash image out: it is not a regular",
        ),
        ("f", "cannot write the flash image f: it is read-only"),
    ] {
        let run = run(folder, flash, SAVE);
        assert_eq!(run.code, Some(1));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
    assert_eq!(play(folder, ""), quietly(&[5]));
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_a_missing_folder_is_made() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    std::os::unix::fs::symlink("boards/one.bin", folder.join("f")).unwrap();
    play(folder, SAVE);
    assert!(folder.join("f").is_symlink() && folder.join("boards/one.bin").is_file());
    assert_eq!(play(folder, ""), quietly(&[3]));
}
