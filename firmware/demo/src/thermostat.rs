//! The app: its state, the screen in view, and the passing of time.

use ui_core::model::{Model, Store, StoreBuf};
use ui_core::{Anchor, App, Data, Direction, Error, Event, Id, Label, Millis, Row, Series};
use ui_core::{Toast, Transition, Ui};

use crate::room::Room;
use crate::screens::{Request, Screen, history};
use crate::settings::Settings;
use crate::state::State;
use crate::{Look, words};

const TOAST: Id = Id::new("toast");
const JOINED: Id = Id::new("joined");

const MINUTE: Millis = Millis::new(60_000);
/// How long the simulated Wi-Fi takes to join its network.
const JOINING: Millis = Millis::new(2_000);

/// The app.
#[derive(Debug)]
pub struct Thermostat {
    look: &'static Look,
    screen: Screen,
    store: StoreBuf<Settings>,
    /// That of the store when the screen last followed it.
    revision: u32,
    state: State,
    /// How much of the room's current minute has passed.
    into_minute: Millis,
}

impl Thermostat {
    /// A thermostat with its factory settings.
    pub fn new(look: &'static Look) -> Self {
        let state = State {
            settings: Settings::factory(),
            room: Room::new(),
            is_online: false,
        };
        Self {
            look,
            screen: Screen::Home,
            store: StoreBuf::new(),
            revision: 0,
            state,
            into_minute: Millis::ZERO,
        }
    }

    fn open(&mut self, ui: &mut Ui, screen: Screen) -> Result<(), Error> {
        let (way, focus) = match screen {
            // Back on the key that led away.
            Screen::Home => (Direction::Right, self.screen.key()),
            _ => (Direction::Left, screen.first_focus()),
        };
        screen.build(ui, self.look)?;
        ui.transition(self.screen.id(), screen.id(), Transition::push(way))?;
        self.screen = screen;
        ui.focus(focus).or_else(|_| ui.focus_within(screen.id()))
    }

    fn show(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let had_wifi = self.state.settings.wifi;
        (self.state.settings, self.revision) = (self.store.get().clone(), self.store.revision());
        if !self.state.settings.wifi {
            self.state.is_online = false;
            ui.stop_timer(JOINED);
        } else if !had_wifi {
            ui.start_timer(JOINED, JOINING)?;
        }
        ui.set_theme(self.look.theme(self.state.settings.scheme));
        ui.set_language(self.state.settings.language);
        self.screen.show(ui, self.look, &self.state)
    }
}

fn announce(ui: &mut Ui, message: Label) -> Result<(), Error> {
    ui.set_text(TOAST, message)?;
    let toast = ui.find_as(TOAST)?;
    Toast::show(ui, toast)
}

impl App for Thermostat {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_wrap(true);
        ui.add(Toast::new("").id(TOAST).anchor(Anchor::TopRight))?;
        self.screen.build(ui, self.look)?;
        ui.focus(self.screen.first_focus())?;
        self.show(ui)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        let mut settings = self.store.get().clone();
        if event == Event::Timer(JOINED) {
            self.state.is_online = true;
            announce(ui, words::CONNECTED)?;
        }
        match (self.screen).event(ui, event, self.look, &mut settings)? {
            Some(Request::Open(screen)) => self.open(ui, screen)?,
            Some(Request::Announce(message)) => announce(ui, message)?,
            None => {}
        }
        self.store.edit(|draft| *draft = settings)?;
        self.store.commit();
        self.show(ui)
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        if self.revision != self.store.revision() {
            self.show(ui)?;
        }
        let time = self.into_minute.saturating_add(elapsed).get();
        self.into_minute = Millis::new(time % MINUTE.get());
        for _ in 0..time / MINUTE.get() {
            let has_new_sample = self.state.room.pass_minute(&self.state.settings);
            if has_new_sample && self.screen == Screen::History {
                history::repaint(ui)?;
            }
            self.show(ui)?;
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        Some(MINUTE.saturating_sub(self.into_minute))
    }

    fn data(&self) -> &dyn Data {
        self
    }

    fn settings(&mut self) -> Option<&mut Store> {
        Some(&mut self.store)
    }
}

/// The chart and the log hold no copy of the history, but paint from here.
impl Data for Thermostat {
    fn samples(&self, _: Id) -> Option<Series<'_>> {
        Some(self.state.room.history())
    }

    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        history::fill_row(&self.state, index, row);
    }
}
