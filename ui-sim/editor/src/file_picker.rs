//! Choosing a file. It is drawn in the window, so it needs no desktop portal.

use std::{
    fs,
    path::{Path, PathBuf},
};

use eframe::egui::{Button, Key, Label, RichText, ScrollArea, TextEdit, Ui};
use ui_window::look;

use super::recovery::resolved;

const LIST_HEIGHT: f32 = 260.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Screens,
    Picture,
    Font,
}

impl FileKind {
    fn has(self, name: &str) -> bool {
        let endings: &[_] = match self {
            Self::Screens => &[".json", ".jsonc"],
            Self::Picture => &[".bmp", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"],
            Self::Font => &[".bdf", ".otf", ".ttf", ".woff", ".woff2"],
        };
        endings.iter().any(|it| name.to_lowercase().ends_with(it))
    }
}

pub struct FilePicker {
    kind: FileKind,
    /// The file is to be written, so it need not exist.
    is_new: bool,
    folder: PathBuf,
    /// The folders, each with a slash at its end, and then the files.
    entries: Vec<String>,
    name: String,
    remark: Option<String>,
    /// The file that the user has been warned of replacing.
    warned_of: Option<PathBuf>,
}

pub enum Picked {
    File(PathBuf),
    Nothing,
}

impl FilePicker {
    /// A picker of a file that exists. It starts in the folder of `beside`.
    pub fn existing(kind: FileKind, beside: &Path) -> Self {
        let mut this = Self {
            kind,
            is_new: false,
            folder: PathBuf::new(),
            entries: Vec::new(),
            name: String::new(),
            remark: None,
            warned_of: None,
        };
        let file = resolved(beside);
        this.enter(file.ancestors().find(|it| it.is_dir()).unwrap_or(&file));
        this
    }

    /// A picker of a new name for `file`.
    pub fn for_saving(file: &Path, remark: Option<String>) -> Self {
        let name = file.file_name().unwrap_or_default().display().to_string();
        Self {
            is_new: true,
            name,
            remark,
            ..Self::existing(FileKind::Screens, file)
        }
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = resolved(folder);
        let listing = fs::read_dir(&self.folder);
        self.remark = listing
            .as_ref()
            .err()
            .map(|it| format!("Cannot read this folder: {it}"));
        let named = listing.into_iter().flatten().flatten();
        let named =
            named.filter_map(|it| Some((!it.path().is_dir(), it.file_name().into_string().ok()?)));
        let mut found: Vec<_> = named
            .filter(|(is_file, name)| !name.starts_with('.') && (!is_file || self.kind.has(name)))
            .collect();
        found.sort_by_cached_key(|(is_file, name)| (*is_file, name.to_lowercase()));
        let up = self.folder.parent().map(|_| "../".to_owned());
        let names = found
            .into_iter()
            .map(|(is_file, name)| if is_file { name } else { name + "/" });
        self.entries = up.into_iter().chain(names).collect();
    }

    pub fn show(&mut self, ui: &mut Ui, verb: &str) -> Option<Picked> {
        ui.add(Label::new(look::muted(self.folder.display().to_string())).wrap());
        let mut is_confirmed = self.list(ui);
        let field = TextEdit::singleline(&mut self.name).hint_text("A name or a path");
        let field = ui.add(field.desired_width(f32::INFINITY));
        look::name(&field, "File name");
        is_confirmed |= field.lost_focus() && ui.input(|it| it.key_pressed(Key::Enter));
        if ui.memory(|it| it.focused().is_none()) {
            field.request_focus();
        }
        if let Some(remark) = &self.remark {
            ui.add(Label::new(RichText::new(remark).color(look::ALERT)).wrap());
        }
        ui.add_space(6.0);
        let verb = if self.warned_of == Some(self.chosen()) {
            "Replace"
        } else {
            verb
        };
        let buttons = ui.horizontal(|ui| [verb, "Cancel"].map(|it| ui.button(it).clicked()));
        match buttons.inner {
            [_, true] => Some(Picked::Nothing),
            [is_clicked, _] if is_clicked || is_confirmed => self.confirm().map(Picked::File),
            _ => None,
        }
    }

    /// Returns whether a file was double-clicked.
    fn list(&mut self, ui: &mut Ui) -> bool {
        let area = ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false);
        let area = area
            .min_scrolled_height(LIST_HEIGHT)
            .max_height(LIST_HEIGHT);
        let height = ui.spacing().interact_size.y;
        let shown = area.show_rows(ui, height, self.entries.len(), |ui, range| {
            let row = |name: &String| {
                let button = Button::selectable(*name == self.name, name)
                    .right_text("")
                    .truncate();
                let response = ui.add(button.min_size([ui.available_width(), 0.0].into()));
                look::name(&response, name);
                response
                    .clicked()
                    .then(|| (name.clone(), response.double_clicked()))
            };
            self.entries[range].iter().filter_map(row).last()
        });
        match shown.inner {
            Some((name, _)) if name.ends_with('/') => self.enter(&self.folder.join(name)),
            Some((name, is_double)) => {
                return std::mem::replace(&mut self.name, name) == self.name && is_double;
            }
            None => {}
        }
        false
    }

    fn chosen(&self) -> PathBuf {
        let path = self.folder.join(self.name.trim());
        let lacks_ending = self.is_new && path.extension().is_none() && !path.is_dir();
        if lacks_ending {
            path.with_extension("json")
        } else {
            path
        }
    }

    fn confirm(&mut self) -> Option<PathBuf> {
        let path = self.chosen();
        if path.is_dir() {
            self.name.clear();
            self.enter(&path);
        } else if !self.is_new && !path.exists() {
            self.remark = Some(format!("There is no file {}.", path.display()));
        } else if self.is_new && path.exists() && self.warned_of.as_ref() != Some(&path) {
            self.remark = Some(format!("{} is there already.", path.display()));
            self.warned_of = Some(path);
        } else {
            return Some(path);
        }
        None
    }
}
