//! The window on a screen file that is saved as editors do.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use egui_kittest::kittest::Queryable;
use ui_build::Host;
use ui_core::Id;
use ui_harness::LiveScreens;

use super::{Desktop, click, desktop_of};
use crate::Window;

const FILE: &str = r#"{ "version": 1, "include": ["parts.json"], "events": ["went"], "screens": {
    "home": { "type": "button", "on_press": [{ "send": "went" }, { "open": "more" }] },
    "more": { "type": "panel", "layout": "column", "children": [
        { "type": "button", "id": "first", "text": "${word}" },
        { "type": "button", "id": "second", "text": "Old" } ] } } }"#;
const PARTS: &str = r#"{ "version": 1, "constants": { "word": "One" } }"#;

fn open(path: &Path, text: &str) -> Desktop<LiveScreens> {
    fs::write(path, text).unwrap();
    fs::write(path.with_file_name("parts.json"), PARTS).unwrap();
    let window = Window::on_file(path, Host::new(), LiveScreens::new);
    desktop_of(window.into_workbench().unwrap())
}

#[track_caller]
fn wait_for(desktop: &mut Desktop<LiveScreens>, is_done: impl Fn(&Desktop<LiveScreens>) -> bool) {
    let start = Instant::now();
    while !is_done(desktop) {
        assert!(
            start.elapsed() < Duration::from_secs(30),
            "the save was missed"
        );
        thread::sleep(Duration::from_millis(20));
        desktop.step();
    }
}

fn reads(id: &'static str, text: &'static str) -> impl Fn(&Desktop<LiveScreens>) -> bool {
    move |desktop| desktop.state().session.harness().text(Id::new(id)) == Some(text)
}

fn says(text: &'static str) -> impl Fn(&Desktop<LiveScreens>) -> bool {
    move |desktop| desktop.query_all_by_label_contains(text).next().is_some()
}

#[test]
fn each_way_of_saving_is_shown_on_the_same_screen_and_focus() {
    let folder = tempfile::tempdir().unwrap();
    let (path, other) = (folder.path().join("a.json"), folder.path().join("a.json~"));
    let mut desktop = open(&path, FILE);
    click(&mut desktop, "OK");
    click(&mut desktop, "Down");
    assert!(says("1  went")(&desktop));

    fs::write(&other, FILE.replace("Old", "Renamed")).unwrap();
    fs::rename(&other, &path).unwrap();
    wait_for(&mut desktop, reads("second", "Renamed"));
    fs::remove_file(&path).unwrap();
    wait_for(&mut desktop, says("cannot read"));
    fs::write(&path, FILE.replace("Old", "Back")).unwrap();
    wait_for(&mut desktop, reads("second", "Back"));
    fs::write(
        path.with_file_name("parts.json"),
        PARTS.replace("One", "Uno!"),
    )
    .unwrap();
    wait_for(&mut desktop, reads("first", "Uno!"));
    assert!(says("Focus: second")(&desktop) && says("Screen: home / more")(&desktop));
    assert!(says("No problems")(&desktop));
    desktop.run();
    assert_eq!(desktop.run(), 1, "it sleeps between saves");
}

#[test]
fn an_error_keeps_the_last_good_version_even_through_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.json");
    let mut desktop = open(&path, &FILE.replace("panel", "pannel"));
    assert!(says("a.json:3:23")(&desktop) && says("^^^^^^^^")(&desktop));

    fs::write(&path, FILE.replace("Old", "∞")).unwrap();
    wait_for(&mut desktop, says("U+221E"));
    let good = desktop.state().session.harness().picture();
    fs::write(&path, "{").unwrap();
    wait_for(&mut desktop, says("1 error"));
    assert!(desktop.state().session.harness().picture() == good);
    click(&mut desktop, "Restart");
    click(&mut desktop, "OK");
    assert!(reads("second", "∞")(&desktop) && says("1 error")(&desktop));
}
