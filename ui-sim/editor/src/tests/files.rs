//! Saving, changes from outside, and closing.

use std::fs;

use eframe::egui::{Key, Modifiers, Role, ViewportCommand, ViewportEvent, ViewportId};
use ui_core::Id;

use super::{Fixture, screen};
use crate::Editor;

pub fn text() -> String {
    let lines = ["a", "b", "c", "d"]
        .map(|id| format!(r#"{{ "type": "text", "id": "{id}", "text": "{id}!" }}"#));
    screen("column", &lines.each_ref().map(String::as_str))
}

pub fn edited() -> Fixture {
    let mut fixture = Fixture::open(&text());
    fixture.select("a");
    fixture.enter(Role::MultilineTextInput, "text", "mine");
    fixture
}

impl Fixture {
    pub(super) fn write_outside(&mut self, text: &str) {
        fs::write(&self.path, text).unwrap();
        self.window.run_steps(8);
    }

    /// Returns what the window was told to do.
    pub(super) fn close(&mut self) -> Vec<ViewportCommand> {
        let viewport = self
            .window
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default();
        viewport.events.push(ViewportEvent::Close);
        self.window.step();
        let commands = self.commands();
        self.settle();
        commands
    }

    fn commands(&self) -> Vec<ViewportCommand> {
        self.window.output().viewport_output[&ViewportId::ROOT]
            .commands
            .clone()
    }

    pub(super) fn closes_after(&mut self, answer: &str) -> bool {
        self.get(Role::Button, answer).click();
        self.window.step();
        self.commands().contains(&ViewportCommand::Close)
    }
}

#[test]
fn a_change_from_outside_is_taken_in_and_can_be_undone() {
    let mut fixture = Fixture::open(&text());
    fixture.write_outside(&text().replace("d!", "theirs"));
    assert_eq!(fixture.device().text(Id::new("d")), Some("theirs"));
    assert!(fixture.window.state().project.is_saved());
    fixture.press("Undo");
    assert_eq!(fixture.text(), text());
}

#[test]
fn changes_in_other_lines_are_merged_even_by_a_save_that_comes_at_once() {
    let mut fixture = edited();
    fs::write(&fixture.path, text().replace("d!", "theirs")).unwrap();
    fixture.key(Modifiers::COMMAND, Key::S);
    assert_eq!(
        fixture.on_disk(),
        text().replace("d!", "theirs").replace("a!", "mine")
    );
}

#[test]
fn a_conflict_is_asked_about_and_neither_side_is_lost() {
    let [mine, theirs] = ["mine", "theirs"].map(|it| text().replace("a!", it));
    for (answer, first, second) in [
        ("Keep mine", &mine, &theirs),
        ("Take the file's", &theirs, &mine),
    ] {
        let mut fixture = edited();
        fixture.write_outside(&theirs);
        fixture.key(Modifiers::COMMAND, Key::S);
        assert_eq!(
            (fixture.text(), fixture.on_disk()),
            (mine.as_str(), theirs.clone())
        );
        fixture.press(answer);
        assert_eq!(fixture.text(), first);
        fixture.press("Undo");
        assert_eq!(fixture.text(), second);
    }
}

#[test]
fn a_file_that_is_not_json_is_left_alone_until_it_is_mended() {
    let mut fixture = Fixture::open("{ \"version\": 1, ");
    fixture.press("Button");
    assert!(fixture.shows("Mend it in a text editor") && fixture.shows("screens.json:1:"));
    assert_eq!(fixture.text(), "{ \"version\": 1, ");
    fixture.write_outside(&text());
    assert_eq!(fixture.device().text(Id::new("a")), Some("a!"));
}

#[test]
fn closing_with_unsaved_work_asks() {
    assert!(
        !Fixture::open(&text())
            .close()
            .contains(&ViewportCommand::CancelClose)
    );
    for (answer, closes, saves) in [
        ("Cancel", false, false),
        ("Discard", true, false),
        ("Save and close", true, true),
    ] {
        let mut fixture = edited();
        assert!(fixture.close().contains(&ViewportCommand::CancelClose));
        assert_eq!(
            (
                fixture.closes_after(answer),
                fixture.on_disk().contains("mine")
            ),
            (closes, saves),
            "{answer}"
        );
    }
}

#[test]
fn closing_asks_about_what_is_half_typed() {
    let mut fixture = Fixture::open(&text());
    fixture.select("a");
    fixture.click(Role::TextInput, "id");
    fixture.write("title");
    assert!(fixture.close().contains(&ViewportCommand::CancelClose));
    assert!(fixture.closes_after("Save and close") && fixture.on_disk().contains("title"));
}

#[test]
fn a_save_that_fails_says_why_and_asks_for_another_place() {
    let mut fixture = edited();
    fs::remove_dir_all(fixture.folder.path()).unwrap();
    fixture.close();
    assert!(!fixture.closes_after("Save and close"));
    fixture.settle();
    assert!(fixture.shows("Cannot save") && fixture.text().contains("mine"));
    let elsewhere = fixture.state.path().join("kept.json");
    fixture.click(Role::TextInput, "File name");
    fixture.write(elsewhere.to_str().unwrap());
    assert!(fixture.closes_after("Save here"));
    assert_eq!(
        fs::read_to_string(elsewhere).unwrap(),
        text().replace("a!", "mine")
    );
}

#[test]
fn save_as_keeps_the_files_that_it_names_and_asks_before_it_replaces_one() {
    let mut fixture = Fixture::open(&text().replace("1,", r#"1, "include": ["parts.json"],"#));
    let (folder, first) = (fixture.folder.path().to_owned(), fixture.on_disk());
    fs::write(folder.join("parts.json"), r#"{ "version": 1 }"#).unwrap();
    fs::create_dir(folder.join("inner")).unwrap();
    fs::write(folder.join("inner/copy.json"), "precious").unwrap();
    fixture.press("Save as…");
    fixture.press("inner/");
    fixture.pick_file("copy");
    assert_eq!(
        fs::read_to_string(folder.join("inner/copy.json")).unwrap(),
        "precious"
    );
    fixture.press("Replace");
    fixture.assert_valid();
    fixture.select("a");
    fixture.enter(Role::MultilineTextInput, "text", "mine");
    fixture.press("Save");
    let expected = first.replace("parts", "../parts").replace("a!", "mine");
    assert_eq!(
        (
            fs::read_to_string(folder.join("inner/copy.json")).unwrap(),
            fixture.on_disk()
        ),
        (expected, first)
    );
}

#[test]
fn open_asks_about_unsaved_work_and_takes_the_panel_of_the_other_file() {
    let mut fixture = edited();
    let other = text()
        .replace("1,", r#"1, "size": [128, 64],"#)
        .replace("a!", "other");
    fs::write(fixture.folder.path().join("other.json"), &other).unwrap();
    fixture.key(Modifiers::COMMAND, Key::O);
    fixture.pick_file("missing.json");
    assert!(fixture.shows("There is no file"));
    fixture.press("other.json");
    fixture.press("Open");
    fixture.press("Save and open");
    assert!(fixture.on_disk().contains("mine"));
    assert_eq!(
        (
            fixture.device().text(Id::new("a")),
            fixture.device().panel().size().width
        ),
        (Some("other"), 128)
    );
}

#[test]
fn broken_json_from_outside_is_no_conflict_and_is_merged_once_it_is_mended() {
    let mut fixture = edited();
    fixture.write_outside(&text().replace("\"d!\"", "\"d!"));
    assert!(
        fixture.shows("not valid JSON") && fixture.shows("line 8") && !fixture.shows("Keep mine")
    );
    fixture.write_outside(&text().replace("d!", "theirs"));
    assert!(!fixture.shows("not valid JSON"));
    assert_eq!(
        fixture.text(),
        text().replace("d!", "theirs").replace("a!", "mine")
    );
}

#[test]
fn a_save_over_broken_json_asks_and_undo_brings_that_back() {
    let mut fixture = edited();
    fixture.write_outside("{ half");
    fixture.press("Save");
    assert_eq!(fixture.on_disk(), "{ half");
    fixture.press("Replace it");
    assert_eq!(fixture.on_disk(), text().replace("a!", "mine"));
    fixture.press("Undo");
    assert_eq!(fixture.text(), "{ half");
}

#[cfg(unix)]
#[test]
fn a_save_replaces_the_file_whole_and_keeps_its_mode_and_a_link_to_it() {
    use std::{
        io::read_to_string,
        os::unix::fs::{PermissionsExt, symlink},
    };
    let mut fixture = edited();
    let real = fixture.folder.path().join("real.json");
    fs::rename(&fixture.path, &real).unwrap();
    symlink(&real, &fixture.path).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    let reader = fs::File::open(&real).unwrap();
    fixture.press("Save");
    assert_eq!(
        read_to_string(reader).unwrap(),
        text(),
        "the old file was not written into"
    );
    assert!(fixture.path.is_symlink() && fixture.on_disk().contains("mine"));
    assert_eq!(
        fs::metadata(&real).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(fs::read_dir(fixture.folder.path()).unwrap().count(), 2);
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("latin.json");
    fs::write(&path, b"\"\xE9\"").unwrap();
    let error = Editor::new(&path).run().unwrap_err().to_string();
    assert!(
        error.contains("latin.json") && error.contains("UTF-8"),
        "{error}"
    );
}

#[test]
fn the_selection_stays_on_its_element_when_another_program_moves_that() {
    let [bar, spinner, named] = [
        r#"{ "type": "bar" }"#,
        r#"{ "type": "spinner" }"#,
        r#"{ "type": "text", "id": "a" }"#,
    ];
    let [wide_bar, with_text] = [
        r#"{ "type": "bar", "width": 9 }"#,
        r#"{ "type": "text", "id": "a", "text": "!" }"#,
    ];
    let cases: [(&str, &[&str], &[&str]); 4] = [
        ("a", &[spinner, bar, with_text], &[spinner, bar]),
        ("bar", &[spinner, named, bar], &[spinner, named]),
        ("bar", &[wide_bar, named], &[named]),
        // It is gone, and what has its number is not taken for it.
        ("a", &[bar, spinner], &[bar, spinner]),
    ];
    for (selected, theirs, after_delete) in cases {
        let mut fixture = Fixture::open(&screen("column", &[bar, named]));
        fixture.select(selected);
        fixture.write_outside(&screen("column", theirs));
        fixture.key(Modifiers::NONE, Key::Delete);
        assert_eq!(fixture.text(), screen("column", after_delete));
    }
}

#[test]
fn a_file_that_is_removed_or_emptied_is_unsaved_work() {
    for is_removed in [true, false] {
        let mut fixture = Fixture::open(&text());
        match is_removed {
            true => fs::remove_file(&fixture.path).unwrap(),
            false => fs::write(&fixture.path, "").unwrap(),
        }
        fixture.window.run_steps(8);
        assert!(fixture.shows("removed or emptied"));
        assert!(fixture.close().contains(&ViewportCommand::CancelClose));
        assert!(fixture.closes_after("Save and close"));
        assert_eq!(fixture.on_disk(), text());
    }
}

#[test]
fn a_file_that_is_gone_for_a_moment_is_saved_again_once_it_is_back() {
    let mut fixture = Fixture::open(&text());
    fixture.write_outside("");
    fixture.write_outside(&text());
    assert!(fixture.window.state().project.is_saved() && !fixture.shows("removed or emptied"));
}
