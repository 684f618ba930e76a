//! The editor's real controls, worked without a display, and the document under them.

mod additions;
mod arranging;
mod building;
mod controls;
mod edits;
mod files;
mod large;
mod moving;
mod names;
mod pages;
mod preview;
mod random;
mod recovery;

use std::{
    fs,
    path::{Path, PathBuf},
};

use eframe::egui::{self, Key, Modifiers, Pos2, Role, vec2};
use egui_kittest::{Node, kittest::Queryable};
use tempfile::TempDir;
use ui_harness::{Harness, LiveScreens};
use ui_window::look;

use super::{Editor, SIZE, app::EditorApp};

/// An editor on a file of its own.
struct Fixture {
    window: egui_kittest::Harness<'static, EditorApp>,
    path: PathBuf,
    folder: TempDir,
    /// The folder of recovery copies.
    state: TempDir,
}

impl Fixture {
    fn open(text: &str) -> Self {
        Self::open_sized(text, SIZE)
    }

    /// So tall that all properties are in view.
    fn open_tall(text: &str) -> Self {
        Self::open_sized(text, [SIZE[0], 2000.0])
    }

    fn open_sized(text: &str, size: [f32; 2]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("screens.json");
        fs::write(&path, text).unwrap();
        let state = tempfile::tempdir().unwrap();
        Self {
            window: window(&path, state.path(), size),
            path,
            folder,
            state,
        }
    }

    /// Drops the window without closing it, and starts another on the same file.
    fn start_again(&mut self) {
        self.window = window(
            &self.folder.path().join("other.json"),
            self.state.path(),
            SIZE,
        );
        self.window = window(&self.path, self.state.path(), SIZE);
    }

    #[track_caller]
    fn assert_valid(&self) {
        let errors: Vec<_> = self
            .window
            .state()
            .project
            .document
            .parsed()
            .errors()
            .map(|it| it.message())
            .collect();
        assert!(errors.is_empty(), "{errors:?} in\n{}", self.text());
    }

    fn select_also(&mut self, row: &str) {
        self.get(Role::TreeItem, row)
            .click_modifiers(Modifiers::COMMAND);
        self.settle();
    }

    /// Clicks the last node whose name has this in it, such as an item of a menu that has just opened.
    fn choose(&mut self, part: &str) {
        self.window
            .get_all_by_label_contains(part)
            .last()
            .unwrap()
            .click();
        self.settle();
    }

    fn pick_file(&mut self, name: &str) {
        self.enter(Role::TextInput, "File name", name);
    }

    fn settle(&mut self) {
        self.window.run_steps(4);
    }

    fn text(&self) -> &str {
        self.window.state().project.document.text()
    }

    fn on_disk(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn device(&self) -> &Harness<LiveScreens> {
        self.window.state().previews[0].harness().unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.window
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }

    fn get<'a>(&'a self, role: Role, label: &'a str) -> Node<'a> {
        self.window.get_by_role_and_label(role, label)
    }

    fn click(&mut self, role: Role, label: &str) {
        self.get(role, label).click();
        self.settle();
    }

    fn press(&mut self, label: &str) {
        self.click(Role::Button, label);
    }

    fn select(&mut self, row: &str) {
        self.click(Role::TreeItem, row);
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.window.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Over what has the focus, without Enter.
    fn write(&mut self, text: &str) {
        self.key(Modifiers::COMMAND, Key::A);
        for character in text.chars() {
            self.window.event(egui::Event::Text(character.into()));
        }
        self.settle();
    }

    fn enter(&mut self, role: Role, label: &str, text: &str) {
        self.click(role, label);
        self.write(text);
        self.key(Modifiers::NONE, Key::Enter);
    }

    fn middle(&self, role: Role, label: &str) -> Pos2 {
        self.get(role, label).rect().center()
    }

    /// A pixel of the first preview.
    fn at(&self, x: f32, y: f32) -> Pos2 {
        let glass = self.window.get_all_by_label("Glass").next().unwrap().rect();
        glass.min + vec2(x, y) * glass.width() / self.device().panel().size().width as f32
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.window.hover_at(from);
        self.window.drag_at(from);
        for step in 1..=6 {
            self.window.hover_at(from.lerp(to, step as f32 / 6.0));
        }
        self.settle();
        self.window.drop_at(to);
        self.settle();
    }

    fn tap(&mut self, at: Pos2) {
        self.window.hover_at(at);
        self.window.drag_at(at);
        self.window.drop_at(at);
        self.settle();
    }

    fn link(&mut self, slot: &str, row: &str) {
        self.drag(
            self.middle(Role::TreeItem, row),
            self.middle(Role::Button, slot),
        );
    }

    #[track_caller]
    fn assert_has(&self, piece: &str) {
        assert!(
            self.text().contains(piece),
            "no {piece} in\n{}",
            self.text()
        );
    }
}

fn window(path: &Path, state: &Path, size: [f32; 2]) -> egui_kittest::Harness<'static, EditorApp> {
    let editor = Editor {
        recovery_folder: state.to_owned(),
        ..Editor::new(path)
    };
    let builder = egui_kittest::Harness::builder()
        .with_size(size)
        .with_step_dt(0.1);
    builder.with_context_setup(look::install).build_ui_state(
        |ui, editor_app| editor_app.show(ui),
        editor.into_app().unwrap(),
    )
}

/// A file whose screen `main` has these children, one on each line.
fn screen(layout: &str, children: &[&str]) -> String {
    let children = children.join(",\n      ");
    format!(
        "{{\n  \"version\": 1,\n  \"screens\": {{\n    \"main\": {{ \"type\": \"panel\", \"layout\": \"{layout}\", \"children\": [\n      {children}\n    ] }}\n  }}\n}}\n"
    )
}
