//! Unsaved work outlasts the editor's process.

use std::{
    env, fs,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use eframe::egui::Role;

use super::{
    Fixture, SIZE,
    files::{edited, text},
    window,
};

const READY: &str = "the edit is a second old";

fn copies(fixture: &Fixture) -> usize {
    fs::read_dir(fixture.state.path()).unwrap().count()
}

/// The other process of the next test.
#[test]
#[ignore = "it waits to be killed"]
fn edits_and_waits() {
    let Some((file, state)) = env::var_os("EDITED").zip(env::var_os("STATE")) else {
        return;
    };
    let mut fixture = Fixture::open("");
    fixture.window = window(Path::new(&file), Path::new(&state), SIZE);
    fixture.select("a");
    fixture.enter(Role::MultilineTextInput, "text", "mine");
    fixture.window.run_steps(6);
    drop((fixture.folder, fixture.state));
    println!("{READY}");
    io::stdin().read_line(&mut String::new()).unwrap();
}

#[test]
fn work_is_offered_after_its_process_is_killed_and_not_before() {
    let mut fixture = Fixture::open(&text());
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["edits_and_waits", "--ignored", "--nocapture"])
        .env("EDITED", &fixture.path)
        .env("STATE", fixture.state.path());
    let mut other = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    assert!(
        BufReader::new(other.stdout.take().unwrap())
            .lines()
            .any(|it| it.unwrap().contains(READY))
    );
    fixture.start_again();
    assert!(!fixture.shows("Recover"));

    other.kill().unwrap();
    other.wait().unwrap();
    fixture.start_again();
    fixture.settle();
    fixture.press("Recover");
    assert_eq!(
        (fixture.text(), fixture.on_disk()),
        (text().replace("a!", "mine").as_str(), text())
    );
    fixture.press("Save");
    fixture.settle();
    assert_eq!(copies(&fixture), 0);
}

fn abandoned() -> Fixture {
    let mut fixture = edited();
    fixture.window.run_steps(6);
    fixture
}

#[test]
fn recovered_work_is_merged_with_what_was_saved_since() {
    let mut fixture = abandoned();
    fs::write(&fixture.path, text().replace("d!", "theirs")).unwrap();
    for answer in ["Not now", "Recover"] {
        fixture.start_again();
        fixture.settle();
        fixture.press(answer);
    }
    assert_eq!(
        fixture.text(),
        text().replace("d!", "theirs").replace("a!", "mine")
    );
}

#[test]
fn work_that_is_discarded_or_saved_on_closing_leaves_no_copy() {
    let mut fixture = abandoned();
    fixture.start_again();
    fixture.settle();
    fixture.press("Discard");
    assert_eq!((fixture.text(), copies(&fixture)), (text().as_str(), 0));
    for answer in ["Discard", "Save and close"] {
        let mut fixture = abandoned();
        assert!(copies(&fixture) > 0);
        fixture.close();
        assert!(
            fixture.closes_after(answer) && copies(&fixture) == 0,
            "{answer}"
        );
    }
}
