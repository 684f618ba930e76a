//! Screen files: read, played as they are, or compiled into Rust.

mod build_script;
mod dual;
mod effect;
mod host;
mod limits;
mod live_ui;
#[allow(
    clippy::exhaustive_enums,
    clippy::exhaustive_structs,
    reason = "it is no part of the API"
)]
pub mod outline;
mod plan;
mod play;
mod problem;
mod read;
mod rust;
mod schema;
mod scope;
mod script;

#[allow(
    clippy::exhaustive_enums,
    clippy::exhaustive_structs,
    reason = "it is no part of the API"
)]
pub mod table;
mod text;
mod warnings;

use std::fmt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ui_core::{Size, Theme};

pub(crate) use build_script::watch;
pub use build_script::{CompileError, compile_screens};
pub use host::{Arguments, Host};
pub use live_ui::LiveUi;
pub use plan::Needs;
use plan::Plan;
pub use play::{LivePlayer, Message, Screen};
pub use problem::{Problem, Problems, Severity};
pub use read::NoModel;
pub(crate) use read::strings_of;
pub use schema::json_schema;
pub use script::{LiveScripts, ScriptValue};
pub(crate) use text::{OPTIONS, read_bytes};
pub use warnings::ScreenShape;

/// A screen file without errors. It is cheap to clone.
///
/// Its texts, styles, fonts and pictures are lent to the `Ui` for good, so they are never freed.
/// Reading the file again takes more memory only for those that have changed.
#[derive(Clone)]
pub struct ScreenFile(Rc<Plan>);

impl ScreenFile {
    /// Reads a file, with those that it includes, and its fonts and pictures.
    pub fn open(path: impl AsRef<Path>, host: &Host) -> Result<Self, Problems> {
        read::read(path.as_ref(), None, host, <_>::default(), None).map(|plan| Self(plan.into()))
    }

    /// The same for a text, as if it were in a file at `path`.
    pub fn from_text(path: impl AsRef<Path>, text: &str, host: &Host) -> Result<Self, Problems> {
        read::read(path.as_ref(), Some(text), host, <_>::default(), None)
            .map(|plan| Self(plan.into()))
    }

    /// Every file that it was made from, the one that was opened first.
    pub fn files(&self) -> &[PathBuf] {
        &self.0.files
    }

    /// The size that it was designed for, if it says.
    pub fn size(&self) -> Option<Size> {
        self.0.size
    }

    /// The capacities that a `UiBuf` needs for this file.
    pub fn needs(&self) -> Needs {
        self.0.needs
    }

    /// Its screens with their names, in the order of the file.
    #[doc(hidden)]
    pub fn screens(&self) -> impl Iterator<Item = (Screen, &str)> {
        let screens = self.0.screens.iter().enumerate();
        screens.map(|(number, tree)| (Screen::nth(number), tree.named.name))
    }

    /// The screen of this name.
    #[doc(hidden)]
    pub fn screen(&self, name: &str) -> Option<Screen> {
        self.screens().find(|it| it.1 == name).map(|it| it.0)
    }

    /// The names of its languages, by their numbers.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.0.languages.iter().map(|it| it.name)
    }

    /// The one of this number, with its conventions.
    pub fn language(&self, number: u8) -> ui_core::Language {
        self.0.language(number)
    }

    /// The file's warnings, on a display of this size or shape that has `theme` unless the file names one:
    /// an element that the arrow keys cannot reach, a text that is cut, a character without a glyph.
    ///
    /// Each screen is laid out in each language, with each hidden element, dialog and page of tabs
    /// shown in turn. The first 200 are returned, in the order of the text.
    pub fn warnings(&self, shape: impl Into<ScreenShape>, theme: &'static Theme) -> Vec<Problem> {
        warnings::find(self, shape.into(), theme)
    }

    /// The items that [`compile_screens`] writes. They need no imports.
    pub fn to_rust(&self) -> String {
        rust::write(&self.0)
    }
}

impl fmt::Debug for ScreenFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut file = f.debug_struct("ScreenFile");
        file.field("files", &self.0.files).finish_non_exhaustive()
    }
}
