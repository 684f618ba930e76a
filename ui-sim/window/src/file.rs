//! The window on a screen file, which it follows from save to save.

mod pane;

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use eframe::egui;
use ui_build::{Host, LiveUi, Problem, Problems, ScreenFile};
use ui_core::Size;
use ui_harness::{Harness, LiveScreens, Panel};

use super::{
    Window,
    session::Session,
    watch::{Stamps, Watch},
    workbench::SidePane,
};

/// What the panel shows until the file has been without errors once.
const BLANK: &str = r#"{ "version": 1, "screens": { "nothing yet": { "type": "panel" } } }"#;

impl Window<LiveScreens> {
    /// A window on a screen file, which [reloads](Harness::reload) it when it, or a file that it
    /// names, is saved. While it has errors they are shown, and the last good version goes on.
    ///
    /// `app` is called at each start, to give the screens a store, data or a handler of events.
    ///
    /// ```no_run
    /// # mod ui_sim { pub use {ui_build::*, ui_harness::*, ui_window::*}; }
    /// use ui_sim::{Host, LiveScreens, Window};
    ///
    /// Window::on_file("screens.json", Host::new(), LiveScreens::new).run()?;
    /// # Ok::<(), ui_sim::WindowError>(())
    /// ```
    pub fn on_file(
        path: impl Into<PathBuf>,
        host: Host,
        mut app: impl FnMut(ScreenFile) -> LiveScreens + 'static,
    ) -> Self {
        let reloader = FileReloader::new(path.into(), host);
        let (good, title) = (
            reloader.good.clone(),
            format!("{} - ui-sim", reloader.path.display()),
        );
        let start = move |panel: Panel| {
            let screens = app(good.borrow().clone());
            Harness::at_power_up(panel, LiveUi::new(screens.file().needs()), screens)
        };
        Self {
            side_pane: Some(Box::new(reloader)),
            ..Self::new(start).title(title)
        }
    }
}

struct FileReloader {
    path: PathBuf,
    host: Host,
    /// The last version without errors, which a restart takes too.
    good: Rc<RefCell<ScreenFile>>,
    stamps: Stamps,
    watch: Option<Watch>,
    state: State,
    warnings: Vec<Problem>,
    /// The panel and the size for which the warnings were computed.
    reviewed_on: Option<(Panel, Size)>,
}

enum State {
    Shown,
    Broken(Problems),
    /// It has no errors, and yet did not start.
    Refused(String),
}

impl FileReloader {
    fn new(path: PathBuf, host: Host) -> Self {
        let blank = ScreenFile::from_text("", BLANK, &host).expect("it has no errors");
        let mut reloader = Self {
            stamps: Stamps::of([&path]),
            path,
            host,
            good: Rc::new(RefCell::new(blank)),
            watch: None,
            state: State::Shown,
            warnings: Vec::new(),
            reviewed_on: None,
        };
        match reloader.read() {
            Ok(file) => *reloader.good.borrow_mut() = file,
            Err(problems) => reloader.state = State::Broken(problems),
        }
        reloader
    }

    /// Each file is stamped before it is read, so that no save is missed. Which files those are is
    /// only known afterwards, so a new one takes a second reading.
    fn read(&mut self) -> Result<ScreenFile, Problems> {
        self.stamps = Stamps::of(self.stamps.paths());
        loop {
            let read = ScreenFile::open(&self.path, &self.host);
            let files = read
                .as_ref()
                .map_or_else(Problems::files, ScreenFile::files);
            if self.stamps.paths().eq(files) {
                return read;
            }
            self.stamps = Stamps::of(files);
        }
    }

    fn reload(&mut self, session: &mut Session<LiveScreens>) {
        self.state = match self.read() {
            Ok(file) => match session.reload(file.clone()) {
                Ok(()) => {
                    (*self.good.borrow_mut(), self.reviewed_on) = (file, None);
                    State::Shown
                }
                Err(error) => State::Refused(error.to_string()),
            },
            Err(problems) => State::Broken(problems),
        };
    }
}

impl SidePane<LiveScreens> for FileReloader {
    fn width(&self) -> f32 {
        pane::WIDTH
    }

    fn show(&mut self, ui: &mut egui::Ui, session: &mut Session<LiveScreens>) {
        if self.watch.take_if(|it| it.was_saved()).is_some() {
            self.reload(session);
        }
        self.watch.get_or_insert_with(|| {
            let context = ui.ctx().clone();
            Watch::new(self.stamps.clone(), move || context.request_repaint())
        });
        let harness = session.harness();
        let (panel, size) = (harness.panel(), harness.ui().screen().size());
        if self.reviewed_on.replace((panel, size)) != Some((panel, size)) {
            self.warnings = self
                .good
                .borrow()
                .warnings(harness.screen_shape(), panel.theme());
        }
        pane::show(ui, self, harness.app());
    }
}
