//! The simulator's window: a [`Harness`] that runs in real time.
//!
//! Apps use it through `ui-sim`, which re-exports its API. The hidden items are for `ui-editor` and
//! the `ui-sim` command, which are released with this crate.

mod capture;
mod file;
mod history;
mod inspector;
mod link;
mod meters;
#[cfg(test)]
mod tests;
mod workbench;

#[cfg(feature = "gallery")]
#[doc(hidden)]
pub mod gallery;
#[doc(hidden)]
pub mod keypad;
#[doc(hidden)]
pub mod look;
#[doc(hidden)]
pub mod pointer;
#[doc(hidden)]
pub mod property_layout;
#[doc(hidden)]
pub mod screen;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod toolbar;
#[doc(hidden)]
pub mod tree;
#[doc(hidden)]
pub mod watch;

use std::{
    fmt,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    time::Duration,
};

use eframe::{
    NativeOptions,
    egui::{Context, ViewportBuilder},
};
use ui_core::App;
use ui_harness::{Harness, HarnessError, Panel};

use self::{
    capture::Capture,
    link::Link,
    session::Session,
    workbench::{SidePane, Workbench},
};

/// Room for a 320x240 panel at twice its size.
const SIZE: [f32; 2] = [1040.0, 760.0];
const LEAST_SIZE: [f32; 2] = [860.0, 560.0];

type Start<A> = Box<dyn FnMut(Panel) -> Result<Harness<A>, HarnessError>>;

/// A desktop window on an [`App`], with keys, touch, a choice of panel, and the cost of every frame.
///
/// ```no_run
/// # use ui_core::{Error, Event, Ui, UiBuf};
/// # use {ui_harness::Harness, ui_window::Window};
/// # struct Lamp;
/// # impl ui_core::App for Lamp {
/// #     fn start(&mut self, _: &mut Ui) -> Result<(), Error> { Ok(()) }
/// #     fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> { Ok(()) }
/// # }
/// Window::new(|panel| Harness::at_power_up(panel, UiBuf::<16>::new(), Lamp)).run()?;
/// # Ok::<(), ui_window::WindowError>(())
/// ```
#[must_use = "a window does nothing until it is run"]
pub struct Window<A> {
    start: Start<A>,
    panel: Panel,
    title: String,
    port: Option<PathBuf>,
    baud: u32,
    side_pane: Option<Box<dyn SidePane<A>>>,
}

impl<A: App> Window<A> {
    /// A window that calls `start` when it opens, on Restart, and when another panel is chosen.
    ///
    /// If that gives the harness a [`Flash`](ui_harness::Flash), the settings are saved to it before each
    /// restart and when the window closes.
    pub fn new(start: impl FnMut(Panel) -> Result<Harness<A>, HarnessError> + 'static) -> Self {
        Self {
            start: Box::new(start),
            panel: Panel::default(),
            title: "ui-sim".to_owned(),
            port: None,
            baud: link::DEFAULT_BAUD,
            side_pane: None,
        }
    }

    /// Sets the panel that it opens with.
    pub fn panel(self, panel: Panel) -> Self {
        Self { panel, ..self }
    }

    /// Sets the text of the title bar.
    pub fn title(self, title: impl Into<String>) -> Self {
        let title = title.into();
        Self { title, ..self }
    }

    /// Joins the board or the window at the other end of a serial port, such as `/dev/ttyUSB0` or `COM3`.
    /// A change to the [settings](App::settings) at either end then shows at both.
    pub fn link(self, port: impl Into<PathBuf>) -> Self {
        Self {
            port: Some(port.into()),
            ..self
        }
    }

    /// Sets the baud rate of the [link](Self::link), which is 115,200 without this.
    pub fn baud(self, baud: u32) -> Self {
        Self { baud, ..self }
    }

    /// Opens the window, and returns when it is closed. Call it on the main thread.
    ///
    /// An error that the app returns later stops the app, and is shown in the window.
    pub fn run(self) -> Result<(), WindowError> {
        let (title, [width, height]) = (self.title.clone(), SIZE);
        let width = width + self.side_pane.as_ref().map_or(0.0, |it| it.width());
        open(&title, [width, height], self.into_workbench()?)
    }

    fn into_workbench(mut self) -> Result<Workbench<A>, WindowError> {
        let mut session = Session::new((self.start)(self.panel)?);
        let link = self
            .port
            .map(|it| Link::open(it, self.baud, &mut session))
            .transpose()?;
        let mut workbench = Workbench::new(self.start, session, Capture::new(PathBuf::from(".")));
        (workbench.side_pane, workbench.link) = (self.side_pane, link);
        Ok(workbench)
    }
}

#[doc(hidden)]
pub fn open(title: &str, size: [f32; 2], content: impl eframe::App) -> Result<(), WindowError> {
    let options = NativeOptions {
        viewport: ViewportBuilder::default()
            .with_inner_size(size)
            .with_min_inner_size(LEAST_SIZE),
        // It would add noise to the panel's colours.
        dithering: false,
        ..NativeOptions::default()
    };
    let mut has_opened = false;
    // Some missing system libraries are reported by a panic.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let open = |creation: &eframe::CreationContext<'_>| {
            has_opened = true;
            look::install(&creation.egui_ctx);
            Ok(Box::new(content) as Box<dyn eframe::App>)
        };
        eframe::run_native(title, options, Box::new(open))
    }));
    match outcome {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) if has_opened => Err(WindowError::Lost(error.to_string())),
        Ok(Err(error)) => Err(WindowError::Unavailable(explain(&error))),
        Err(panic) if has_opened => panic::resume_unwind(panic),
        Err(_) => Err(WindowError::Unavailable(
            "the window system failed to start".to_owned(),
        )),
    }
}

#[doc(hidden)]
pub fn wake_after(context: &Context, deadline: Duration) {
    // egui wakes one frame early, and nothing would be due yet.
    let early = Duration::from_secs_f32(context.input(|input| input.predicted_dt));
    context.request_repaint_after(deadline + early);
}

/// The errors of the window system quote its source files, so only their ends are of use.
fn explain(error: &eframe::Error) -> String {
    let message = error.to_string();
    let detail = message.rsplit(": ").next().unwrap_or_default();
    let missing = match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => "display",
        _ => "OpenGL",
    };
    format!("there is no {missing} ({})", detail.trim_end_matches('.'))
}

impl<A> fmt::Debug for Window<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Window")
            .field("panel", &self.panel)
            .field("title", &self.title)
            .finish_non_exhaustive()
    }
}

/// Why [`Window::run`] failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// The app did not start.
    #[error(transparent)]
    App(#[from] HarnessError),
    /// There is no display, or no OpenGL.
    #[error("cannot open a window: {0}")]
    Unavailable(String),
    /// The file to edit cannot be read.
    #[error("cannot read {0}")]
    Unreadable(String),
    /// The serial port cannot be opened, or the app has no settings.
    #[error("cannot link to {0}")]
    Link(String),
    /// The window system failed while the window was open.
    #[error("the window failed: {0}")]
    Lost(String),
}
