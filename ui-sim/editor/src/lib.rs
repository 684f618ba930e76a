//! The editor of screen files.
//!
//! Apps use it through `ui-sim`, which re-exports [`Editor`].

mod app;
mod catalog;
mod disk;
mod document;
mod file_picker;
mod intent;
mod link_slots;
mod outliner;
mod pages;
mod palette;
mod parameters;
mod preview;
mod project;
mod prompt;
mod properties;
mod property_grid;
mod recovery;
mod rows;
mod source;
mod status;
#[cfg(test)]
mod tests;
mod text_field;
mod toolbar;

use std::{fmt, path::PathBuf, rc::Rc};

use ui_build::{Host, ScreenFile};
use ui_harness::{LiveScreens, Panel};
use ui_window::WindowError;

use self::{app::EditorApp, project::Project};

/// Room for a 320x240 panel at twice its size, between the tree and the properties.
const SIZE: [f32; 2] = [1320.0, 860.0];

type Start = Rc<dyn Fn(ScreenFile) -> LiveScreens>;

/// The window of `ui-sim edit`, for an editor that knows the app's model, widgets and fonts.
///
/// ```no_run
/// # #[derive(Clone, ui_core::model::Model)]
/// # struct Settings { is_on: bool }
/// # mod ui_sim { pub use {ui_build::*, ui_editor::*, ui_harness::*, ui_window::*}; }
/// use ui_core::model::StoreBuf;
/// use ui_sim::{Editor, Host, LiveScreens};
///
/// Editor::new("screens.json")
///     .host(Host::new().model::<Settings>())
///     .app(|file| LiveScreens::new(file).with_store(StoreBuf::<Settings>::new()))
///     .run()?;
/// # Ok::<(), ui_sim::WindowError>(())
/// ```
#[must_use = "an editor does nothing until it is run"]
pub struct Editor {
    path: PathBuf,
    host: Host,
    start: Start,
    panel: Option<Panel>,
    recovery_folder: PathBuf,
}

impl Editor {
    /// An editor of a file. One that is missing is made when it is first saved.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            host: Host::new(),
            start: Rc::new(LiveScreens::new),
            panel: None,
            recovery_folder: recovery::default_folder(),
        }
    }

    /// Sets what the file is read with.
    pub fn host(self, host: Host) -> Self {
        Self { host, ..self }
    }

    /// Sets how the app of a preview is made, to give it a store or data.
    pub fn app(self, start: impl Fn(ScreenFile) -> LiveScreens + 'static) -> Self {
        Self {
            start: Rc::new(start),
            ..self
        }
    }

    /// Sets the panel that it opens with. Without one, that is the first of the file's `size`.
    pub fn panel(self, panel: Panel) -> Self {
        Self {
            panel: Some(panel),
            ..self
        }
    }

    /// Opens the window, and returns when it is closed. Call it on the main thread.
    pub fn run(self) -> Result<(), WindowError> {
        ui_window::open("ui-sim", SIZE, self.into_app()?)
    }

    fn into_app(self) -> Result<EditorApp, WindowError> {
        let project = Project::open(
            self.path.clone(),
            self.host,
            self.panel.unwrap_or_default(),
            self.recovery_folder,
        );
        let project = project.map_err(|cause| {
            WindowError::Unreadable(format!("{}: {cause}", self.path.display()))
        })?;
        let panel = self.panel.or(project.document.parsed().fitting_panel());
        Ok(EditorApp::new(
            project,
            self.start,
            panel.unwrap_or_default(),
        ))
    }
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor")
            .field("path", &self.path)
            .field("panel", &self.panel)
            .finish_non_exhaustive()
    }
}
