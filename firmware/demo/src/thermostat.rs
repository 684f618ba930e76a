//! The app: its state, what changes that, and the spec that shows it.

use ui_core::fragment::{Fragments, Screens};
use ui_core::model::{Store, StoreBuf};
use ui_core::{App, Data, Direction, Error, Event, Id, Millis, Row, Series, Transition, Ui};

use crate::parts::{Joining, Notice};
use crate::room::Room;
use crate::screens::{History, Home, Message, Options, Root, Screen};
use crate::settings::Settings;
use crate::{Look, words};

const MINUTE: Millis = Millis::new(60_000);

/// The app.
pub struct Thermostat {
    look: &'static Look,
    /// Its history has room for a factory reset of everything.
    store: StoreBuf<Settings, 24>,
    screens: Screens<Screen, 3>,
    fragments: Fragments<Root, Message, 8>,
    room: Room,
    /// How much of the room's current minute has passed.
    into_minute: Millis,
    is_online: bool,
    /// The store's revision after the last factory reset.
    reset_at: Option<u32>,
}

impl Thermostat {
    /// A thermostat with its factory settings.
    pub fn new(look: &'static Look) -> Self {
        let [forth, back] = [Direction::Left, Direction::Right].map(Transition::push);
        Self {
            look,
            store: StoreBuf::new(),
            screens: Screens::new(Screen::Home).transitions(forth, back),
            fragments: Fragments::new(),
            room: Room::new(),
            into_minute: Millis::ZERO,
            is_online: false,
            reset_at: None,
        }
    }

    /// What is to be shown. It follows the draft, so an editor previews its change.
    fn spec(&self) -> Root {
        let Self {
            look, store, room, ..
        } = self;
        let (top, display) = (self.screens.top(), store.draft().display);
        let is_joining = store.get().wifi && !self.is_online;
        let is_home = matches!(top, Screen::Home | Screen::Modes | Screen::Unlock);
        let is_menu = matches!(top, Screen::Settings | Screen::Reset);
        Root {
            look,
            display,
            home: is_home
                .then(|| Home::new(look, top, store.draft(), Settings::target_in(store), room)),
            history: (top == Screen::History).then(|| History::new(look, room)),
            settings: is_menu.then(|| Options::new(look, top, store.can_undo(), is_joining)),
            joining: is_joining.then_some(Joining),
            connected: self.is_online.then_some(Notice(words::CONNECTED)),
            was_reset: (self.reset_at == Some(store.revision()))
                .then_some(Notice(words::WAS_RESET)),
        }
    }

    fn act(&mut self, message: Message) -> Result<(), Error> {
        match message {
            Message::Open(screen) => self.screens.open(screen)?,
            Message::Back => _ = self.screens.back(),
            Message::Choose(property, value) => {
                self.screens.back();
                self.store.set(property, value)?;
                self.store.commit();
            }
            Message::Reset => {
                self.screens.back();
                self.store.restore_factory();
                self.store.commit();
                self.reset_at = Some(self.store.revision());
            }
            Message::Undo => _ = self.store.undo(),
            Message::Joined => self.is_online = true,
        }
        Ok(())
    }

    /// Brings the `Ui` up to date, whatever has changed. If nothing has, no byte is sent.
    fn show(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.is_online &= self.store.get().wifi;
        let spec = self.spec();
        self.screens.rebuild(&mut self.fragments, ui, spec)?;
        self.store.show(ui)
    }
}

impl App for Thermostat {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_wrap(true);
        self.store.set_words(&words::MENU);
        self.show(ui)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        if let Some(event) = self.store.handle(ui, event)?
            && let Some(message) = self.fragments.event(ui, event)?
        {
            self.act(message)?;
        }
        self.show(ui)
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        let time = self.into_minute.saturating_add(elapsed).get();
        self.into_minute = Millis::new(time % MINUTE.get());
        for _ in 0..time / MINUTE.get() {
            self.room.pass_minute(self.store.get());
        }
        self.show(ui)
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

/// The chart, the log and the menu hold no copy of what they show, but paint from here.
impl Data for Thermostat {
    fn samples(&self, _: Id) -> Option<Series<'_>> {
        Some(self.room.history())
    }

    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        if let Some((time, temperature)) = self.room.reading(index) {
            row.label_and_value(time.text(), (temperature, "°"));
        }
    }

    fn store(&self) -> Option<&Store> {
        Some(&self.store)
    }
}
