//! The window's real controls, worked without a display.

mod file;
#[path = "../../harness/tests/harness/heater.rs"]
mod heater;
mod inspector;
#[cfg(target_os = "linux")]
mod link;
#[path = "../../harness/tests/harness/pad.rs"]
mod pad;
mod pointer;
mod settings;

use std::{cell::RefCell, path::Path, rc::Rc};

use eframe::egui;
use egui_kittest::kittest::Queryable;
use ui_core::{App, Button, Error, Event, Id, Key, Ui, UiBuf};
use ui_harness::{Harness, HarnessError, Panel, Picture};

use super::{SIZE, capture::Capture, look, session::Session, workbench::Workbench};

const ONLY: Id = Id::new("only");

/// One button by default. It shares the events that it gets, and fails on Back.
#[derive(Clone)]
struct Spy {
    build: fn(&mut Ui) -> Result<(), Error>,
    events: Rc<RefCell<Vec<Event>>>,
}

impl Default for Spy {
    fn default() -> Self {
        Self {
            build: |ui| ui.add(Button::new("Only").long_press().id(ONLY)).map(drop),
            events: Rc::default(),
        }
    }
}

impl App for Spy {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        (self.build)(ui)
    }

    fn event(&mut self, _: &mut Ui, event: Event) -> Result<(), Error> {
        self.events.borrow_mut().push(event);
        match event {
            Event::Back => Err(Error::Stale),
            _ => Ok(()),
        }
    }
}

type Desktop<A = Spy> = egui_kittest::Harness<'static, Workbench<A>>;

fn open(folder: &Path) -> (Desktop, Spy) {
    open_on(Spy::default(), folder)
}

fn open_on(spy: Spy, folder: &Path) -> (Desktop, Spy) {
    let app = spy.clone();
    let start = move |panel| Harness::new(panel, UiBuf::<4>::new(), app.clone());
    let first = start(Panel::default()).unwrap();
    (desktop(start, first, folder), spy)
}

/// Each step of it takes a quarter of a second.
fn desktop<A: App>(
    start: impl FnMut(Panel) -> Result<Harness<A>, HarnessError> + 'static,
    first: Harness<A>,
    folder: &Path,
) -> Desktop<A> {
    let session = Session::new(first);
    let workbench = Workbench::new(Box::new(start), session, Capture::new(folder.to_owned()));
    desktop_of(workbench)
}

fn desktop_of<A: App>(workbench: Workbench<A>) -> Desktop<A> {
    egui_kittest::Harness::builder()
        .with_size(SIZE)
        .with_step_dt(0.25)
        .with_max_steps(8)
        .with_context_setup(look::install)
        .build_ui_state(|ui, workbench| workbench.show(ui), workbench)
}

fn click<A>(desktop: &mut Desktop<A>, label: &str) {
    desktop.get_by_label(label).click();
    desktop.run();
}

#[test]
fn the_keyboard_and_the_buttons_reach_the_app() {
    let (mut desktop, spy) = open(Path::new("."));
    desktop.key_press(egui::Key::Enter);
    desktop.run();
    click(&mut desktop, "Left");
    let expected = [Event::Pressed(ONLY), Event::Unhandled(Key::Left)];
    assert_eq!(spy.events.take(), expected);
}

#[test]
fn a_held_key_is_a_long_press() {
    let (mut desktop, spy) = open(Path::new("."));
    desktop.key_down(egui::Key::Enter);
    desktop.run_steps(4);
    desktop.key_up(egui::Key::Enter);
    desktop.run();
    assert_eq!(spy.events.take(), [Event::LongPressed(ONLY)]);
}

#[test]
fn the_lone_button_is_cycle_ok_or_back_by_how_long_it_is_held() {
    let (mut desktop, spy) = open(Path::new("."));
    click(&mut desktop, "Cycle");
    for steps in [3, 7] {
        desktop.key_down(egui::Key::C);
        desktop.run_steps(steps);
        desktop.key_up(egui::Key::C);
        desktop.run();
    }
    let expected = [
        Event::Unhandled(Key::Cycle),
        Event::Pressed(ONLY),
        Event::Back,
    ];
    assert_eq!(spy.events.take(), expected);
}

#[test]
fn it_shows_the_costs_and_sleeps_when_idle() {
    let (mut desktop, _) = open(Path::new("."));
    for label in ["153,611", "19.66", "1 of 4, peak 1", "Focus: only"] {
        assert!(desktop.query_by_label(label).is_some(), "{label}");
    }
    assert_eq!(desktop.run(), 1);
}

#[test]
fn an_error_is_shown_until_a_restart() {
    let (mut desktop, spy) = open(Path::new("."));
    let cause = Error::Stale.to_string();
    click(&mut desktop, "Back");
    click(&mut desktop, "OK");
    assert!(desktop.query_by_label_contains(&cause).is_some());
    click(&mut desktop, "Restart");
    click(&mut desktop, "OK");
    assert!(desktop.query_by_label_contains(&cause).is_none());
    assert_eq!(spy.events.take(), [Event::Back, Event::Pressed(ONLY)]);
}

#[test]
fn captures_are_saved_and_a_change_of_panel_loses_no_recording() {
    let folder = tempfile::tempdir().unwrap();
    let (mut desktop, _) = open(folder.path());
    click(&mut desktop, "Screenshot");
    click(&mut desktop, "Record GIF");
    desktop.get_by_value("st7789-320x240").click();
    desktop.run();
    click(&mut desktop, "ssd1306-128x64");
    let gif = folder.path().join("ui-sim-001.gif");
    let saved = format!("Saved {}", gif.display());
    assert!(gif.exists() && desktop.query_by_label(&saved).is_some());

    click(&mut desktop, "Screenshot");
    let size = |name| Picture::load(folder.path().join(name)).unwrap().size();
    assert_eq!(size("ui-sim-001.png"), Panel::ST7789_320X240.size());
    assert_eq!(size("ui-sim-002.png"), Panel::SSD1306_128X64.size());
}
