//! The window's parts, put together.

use std::time::Duration;

use eframe::egui::{
    self, Align, CentralPanel, Frame, Label, Layout, RichText, ScrollArea, Ui,
    scroll_area::ScrollSource,
};
use ui_core::{App, Id};
use ui_harness::{HarnessError, Hertz, Panel};

use super::{
    Start,
    capture::Capture,
    history,
    inspector::Inspector,
    keypad::{self, Keypad},
    link::Link,
    look, meters,
    pointer::Pointer,
    screen::Screen,
    session::Session,
    toolbar, wake_after,
};

const METERS_WIDTH: f32 = 300.0;

/// One more part of the window, for one kind of app. It may act on the session.
pub(super) trait SidePane<A> {
    fn width(&self) -> f32;
    fn show(&mut self, ui: &mut Ui, session: &mut Session<A>);
}

pub(super) struct Workbench<A> {
    start: Start<A>,
    pub(super) session: Session<A>,
    pub(super) side_pane: Option<Box<dyn SidePane<A>>>,
    pub(super) link: Option<Link>,
    /// Why the last restart failed. The session before it goes on.
    refusal: Option<HarnessError>,
    clock: Hertz,
    screen: Screen,
    keypad: Keypad,
    pointer: Pointer,
    capture: Capture,
    inspector: Option<Inspector>,
}

impl<A: App> Workbench<A> {
    pub fn new(start: Start<A>, session: Session<A>, capture: Capture) -> Self {
        Self {
            start,
            clock: session.harness().panel().spi_clock(),
            session,
            side_pane: None,
            link: None,
            refusal: None,
            screen: Screen::default(),
            keypad: Keypad::default(),
            pointer: Pointer::default(),
            capture,
            inspector: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        self.session.tick(now);
        self.keypad.read_keyboard(ui.ctx(), &mut self.session);
        let state = self.state();

        bar(egui::Panel::top("toolbar"), 10).show(ui, |ui| {
            let (session, capture) = (&mut self.session, &mut self.capture);
            let row = ui.horizontal(|ui| toolbar::show(ui, session, &mut self.screen, capture));
            if let Some(panel) = row.inner {
                self.restart(panel);
            }
        });
        bar(egui::Panel::bottom("status"), 2).show(ui, |ui| ui.horizontal(|ui| self.status(ui)));
        bar(egui::Panel::right("meters"), 16)
            .exact_size(METERS_WIDTH)
            .show(ui, |ui| self.side(ui));
        if let Some(side_pane) = &mut self.side_pane {
            side_pane.show(ui, &mut self.session);
        }
        self.errors(ui);
        let backdrop = Frame::new().fill(look::BACKDROP);
        egui::Panel::bottom("keypad")
            .frame(backdrop)
            .resizable(false)
            .show_separator_line(false)
            .exact_size(keypad::HEIGHT)
            .show(ui, |ui| {
                ui.take_available_space();
                self.keypad.show(ui, &mut self.session);
            });
        let middle = CentralPanel::default().frame(backdrop.inner_margin(12));
        middle.show(ui, |ui| {
            let room = ui.available_size();
            // The wheel and drags belong to the device.
            let area = ScrollArea::both().scroll_source(ScrollSource::SCROLL_BAR);
            area.show(ui, |ui| {
                let place = self.screen.show(ui, room, &self.session);
                let app = self.session.harness().ui();
                if !self
                    .inspector
                    .as_mut()
                    .is_some_and(|it| it.mark(ui, app, &place))
                {
                    self.pointer.read(ui, &place, &mut self.session);
                }
            });
        });
        self.keypad.end_pass(ui.ctx());
        // After the keys and the touches, so that what they have changed goes out at once.
        if let Some(link) = &mut self.link {
            link.exchange(ui.ctx(), &mut self.session);
        }

        if state != self.state() {
            // The parts that were shown before the change are out of date.
            ui.ctx().request_repaint();
        }
        if let Some(deadline) = self.session.deadline() {
            wake_after(ui.ctx(), deadline);
        }
    }

    fn side(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if ui
                .selectable_label(self.inspector.is_none(), "Costs")
                .clicked()
            {
                self.inspector = None;
            }
            if ui
                .selectable_label(self.inspector.is_some(), "Inspect")
                .clicked()
            {
                self.inspector.get_or_insert_default();
            }
        });
        match &mut self.inspector {
            Some(inspector) => inspector.show(ui, self.session.harness().ui()),
            None => meters::show(ui, &self.session, &mut self.clock),
        }
    }

    fn state(&self) -> impl PartialEq + use<A> {
        let frame = self.session.frames().front().map(|frame| frame.number);
        (
            frame,
            self.session.failure().is_some(),
            self.link.as_ref().map(Link::to_string),
        )
    }

    fn restart(&mut self, panel: Panel) {
        self.capture.finish_recording(&mut self.session);
        let saved = self.session.harness_now().save();
        self.refusal = saved
            .and_then(|()| (self.start)(panel))
            .map(|harness| {
                let (now, rotation) = (self.session.now(), self.session.rotation());
                if panel != self.session.harness().panel() {
                    self.clock = panel.spi_clock();
                }
                self.session = Session::new(harness);
                self.session.tick(now);
                self.session.rotate_to(rotation);
                self.screen.forget();
                self.link.iter_mut().for_each(Link::restart);
            })
            .err();
    }

    fn errors(&self, ui: &mut Ui) {
        let message = match (&self.refusal, self.session.failure()) {
            (Some(error), _) => format!("The app did not restart. {error}"),
            (None, Some(error)) => format!("The app has stopped. {error}"),
            (None, None) => return,
        };
        let tint = look::CHROME.lerp_to_gamma(look::ALERT, 0.25);
        let banner = bar(egui::Panel::top("error"), 10).frame(look::bar(10).fill(tint));
        banner.show(ui, |ui| ui.label(message));
    }

    fn status(&mut self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            history::show(ui, &mut self.session);
            self.link.iter().for_each(|it| it.show(ui));
            let focus = match self.session.harness().focus().map(Id::path) {
                Some(Some(path)) => path.to_string(),
                Some(None) => "unnamed".to_owned(),
                None => "none".to_owned(),
            };
            ui.label(look::muted(format!("Focus: {focus}")));
            let message = match self.capture.outcome() {
                _ if let Some(link) = self.link.as_ref().filter(|it| it.is_down()) => RichText::new(link.to_string()).color(look::ALERT),
                _ if self.capture.is_recording() => RichText::new("Recording").color(look::ALERT),
                Some(Ok(path)) => RichText::new(format!("Saved {}", path.display())),
                Some(Err(error)) => RichText::new(error.to_string()).color(look::ALERT),
                None => {
                    look::muted("Arrows move, Enter is OK. The mouse touches the panel, and its wheel is an encoder.")
                }
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(message).truncate().selectable(true));
            });
        });
    }
}

fn bar(panel: egui::Panel, padding: i8) -> egui::Panel {
    panel.frame(look::bar(padding)).resizable(false)
}

impl<A: App> eframe::App for Workbench<A> {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Err(error) = self.session.harness_now().save() {
            eprintln!("error: {error}");
        }
        if self.capture.is_recording() {
            self.capture.finish_recording(&mut self.session);
            // The status bar is gone.
            match self.capture.outcome() {
                Some(Ok(path)) => eprintln!("Saved {}", path.display()),
                Some(Err(error)) => eprintln!("error: {error}"),
                None => {}
            }
        }
    }
}
