//! The file on one panel, drawn by the real `Ui` through the real driver.

mod arrange;
mod arrows;
mod drag;
mod drop;
mod geometry;
mod interaction;
mod movable;
mod nudge;
mod reveal;
mod snap;

use std::time::Duration;

use eframe::egui::{ScrollArea, Ui, Vec2, scroll_area::ScrollSource, vec2};
use ui_build::ScreenFile;
use ui_core::Id;
use ui_harness::{Harness, HarnessError, LiveScreens, Panel};
use ui_window::{
    keypad::Device,
    look,
    pointer::Pointer,
    screen::{Screen, Zoom},
    session::{Session, Trigger},
};

pub use self::interaction::PreviewOptions;
use self::{geometry::Geometry, interaction::Grip};
use super::{
    document::{Document, Edit, Revision, Side},
    intent::Intent,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Edit,
    Play,
}

/// The inputs of a preview.
#[derive(Clone, PartialEq)]
pub struct View {
    pub revision: Revision,
    pub mode: Mode,
    pub screen: String,
    /// The element to bring into view.
    pub selected: Option<Id>,
    pub focuses_selection: bool,
    pub language: u8,
}

/// The bus traffic of the last key or touch, including the animation that it started.
#[derive(Clone, Copy)]
pub struct Cost {
    pub trigger: Trigger,
    pub bytes: usize,
    pub windows: usize,
}

pub struct Preview {
    panel: Panel,
    session: Option<Session<LiveScreens>>,
    failure: Option<HarnessError>,
    screen: Screen,
    pointer: Pointer,
    view: Option<View>,
    /// The preview was changed to reveal an element that is hidden at first.
    has_revealed: bool,
    /// `None` while the preview shows an earlier version of the text.
    geometry: Option<Geometry>,
    grip: Option<Grip>,
    cost: Option<Cost>,
    /// The last frame counted in `cost`, and whether later frames continue its animation.
    counted: (Option<u64>, bool),
}

pub fn direction(side: Side) -> Vec2 {
    match side {
        Side::Up => vec2(0.0, -1.0),
        Side::Down => vec2(0.0, 1.0),
        Side::Left => vec2(-1.0, 0.0),
        Side::Right => vec2(1.0, 0.0),
    }
}

impl Preview {
    pub fn new(panel: Panel) -> Self {
        Self {
            panel,
            session: None,
            failure: None,
            screen: Screen::default(),
            pointer: Pointer::default(),
            view: None,
            has_revealed: false,
            geometry: None,
            grip: None,
            cost: None,
            counted: (None, false),
        }
    }

    pub fn panel(&self) -> Panel {
        self.panel
    }

    pub fn harness(&self) -> Option<&Harness<LiveScreens>> {
        self.session.as_ref().map(Session::harness)
    }

    pub fn session(&mut self) -> Option<&mut Session<LiveScreens>> {
        self.session.as_mut()
    }

    pub fn is_held(&self, key: ui_core::Key) -> bool {
        self.session.as_ref().is_some_and(|it| it.is_held(key))
    }

    pub fn cost(&self) -> Option<Cost> {
        self.cost
    }

    pub fn failure(&self) -> Option<&HarnessError> {
        self.failure.as_ref().or(self.session.as_ref()?.failure())
    }

    /// `file` is the last that had no errors.
    pub fn follow(
        &mut self,
        document: &Document,
        file: &ScreenFile,
        view: &View,
        start: &dyn Fn(ScreenFile) -> LiveScreens,
    ) {
        if self.view.as_ref() == Some(view) {
            return;
        }
        let old = self
            .view
            .replace(view.clone())
            .filter(|it| it.mode == view.mode && it.language == view.language);
        let is_read = old.as_ref().is_some_and(|it| it.revision == view.revision);
        let is_shown = is_read
            && !self.has_revealed
            && old.as_ref().is_some_and(|it| it.screen == view.screen);
        let outcome = match (view.mode, &mut self.session) {
            (Mode::Play, Some(_)) if is_read => return,
            (Mode::Play, Some(session)) if old.is_some() => session.reload(file.clone()),
            (Mode::Edit, Some(_)) if is_shown => Ok(()),
            _ => self.restart(start(file.clone()), view),
        };
        self.failure = outcome.and_then(|()| self.reveal(view)).err();
        let is_current = document.parsed().file().is_ok() && self.failure.is_none();
        self.geometry = self
            .harness()
            .filter(|_| is_current)
            .map(|it| Geometry::new(document.parsed(), it));
        self.screen.forget();
    }

    fn restart(&mut self, app: LiveScreens, view: &View) -> Result<(), HarnessError> {
        let mut harness = Harness::live(
            ui_harness::Board::new(self.panel).allow_missing_glyphs(),
            app.starting_at(&view.screen),
        )?;
        if usize::from(view.language) < harness.app().file().languages().count()
            && view.language > 0
        {
            harness.set_language(view.language)?;
        }
        (self.session, self.counted) = (Some(Session::new(harness)), (None, false));
        Ok(())
    }

    fn reveal(&mut self, view: &View) -> Result<(), HarnessError> {
        self.has_revealed = false;
        if let Some((element, session)) = view.selected.zip(self.session.as_mut()) {
            let harness = session.harness_now();
            self.has_revealed =
                harness.edit(|_, ui| reveal::reveal(ui, element, view.focuses_selection))?;
            harness.finish_animations()?;
        }
        Ok(())
    }

    /// Lets time pass, and returns how soon it needs more. Time stands still while editing, so that
    /// a toast stays to be looked at.
    pub fn tick(&mut self, now: Duration, mode: Mode) -> Option<Duration> {
        let session = self.session.as_mut().filter(|_| mode == Mode::Play)?;
        session.tick(now);
        session.deadline()
    }

    fn count(&mut self) {
        let Some(session) = &self.session else { return };
        let (last, is_moving) = self.counted;
        for frame in session
            .frames()
            .iter()
            .rev()
            .filter(|it| Some(it.number) > last)
        {
            let (bytes, windows) = (frame.traffic.bytes(), frame.traffic.windows());
            match (&mut self.cost, frame.trigger) {
                (Some(cost), Trigger::Time) if is_moving => {
                    (cost.bytes, cost.windows) = (cost.bytes + bytes, cost.windows + windows)
                }
                (_, Trigger::Time) => {}
                (_, trigger) => {
                    self.cost = Some(Cost {
                        trigger,
                        bytes,
                        windows,
                    })
                }
            }
        }
        self.counted = (
            session.frames().front().map(|it| it.number),
            session.harness().ui().is_animating(),
        );
    }

    /// Shows the buttons that align and distribute the selection.
    pub fn arrange(&self, ui: &mut Ui, document: &Document) -> Option<Edit> {
        let is_editing = self.view.as_ref().is_some_and(|it| it.mode == Mode::Edit);
        arrange::show(ui, document, self.geometry.as_ref().filter(|_| is_editing))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        zoom: Zoom,
        options: PreviewOptions,
    ) -> Vec<Intent> {
        let (Some(session), Some(view)) = (&mut self.session, &self.view) else {
            ui.centered_and_justified(|ui| {
                ui.label(look::muted("Nothing to show until the errors are mended."))
            });
            return Vec::new();
        };
        (self.screen.zoom, self.screen.flashes) = (zoom, view.mode == Mode::Play);
        let room = ui.available_size();
        let area = ScrollArea::both().scroll_source(ScrollSource::SCROLL_BAR);
        let shown = area.show(ui, |ui| {
            let place = self.screen.show(ui, room, session);
            match (view.mode, &self.geometry) {
                (Mode::Play, _) => self.pointer.read(ui, &place, session),
                (Mode::Edit, Some(geometry)) => {
                    return interaction::handle(
                        ui,
                        &place,
                        document,
                        geometry,
                        &mut self.grip,
                        options,
                    );
                }
                (Mode::Edit, None) => drop(ui.painter().rect_filled(
                    place.glass,
                    0,
                    look::BACKDROP.gamma_multiply(0.5),
                )),
            }
            Vec::new()
        });
        self.count();
        shown.inner
    }
}
