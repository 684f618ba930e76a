//! The app: its state, its time, and what is on every page.

use ui_core::model::{Store, StoreBuf};
use ui_core::{
    Anchor, Color, Data, Direction, Error, Id, Millis, Row, Series, Toast, Transition, Ui, ViewApp,
    Viewer,
};

use crate::screens::{Page, View, about, history};
use crate::{Look, room::Room, settings::Settings, words};

const MINUTE: Millis = Millis::new(60_000);
/// How long the simulated Wi-Fi takes to join a network.
const JOINING: Millis = Millis::new(2_000);

/// The app.
pub struct Thermostat {
    pub(crate) look: &'static Look,
    /// Its history has room for a factory reset of everything.
    pub(crate) store: StoreBuf<Settings, 24>,
    pub(crate) about: about::Player,
    pub(crate) room: Room,
    /// How much of the room's current minute has passed.
    into_minute: Millis,
    /// Which theme the `Ui` was given.
    is_light: Option<bool>,
    /// The panel's own theme is black on white, so the setting's two themes change places.
    is_paper: bool,
    /// While the Wi-Fi is on, how long it has yet to join.
    pub(crate) until_online: Option<Millis>,
    /// The page has its question open.
    pub(crate) is_asking: bool,
    pub(crate) is_choosing_mode: bool,
    /// The store's revision after the last factory reset.
    pub(crate) reset_at: Option<u32>,
}

impl Thermostat {
    /// A thermostat with its factory settings.
    pub fn new(look: &'static Look) -> Viewer<Self> {
        let [forth, back] = [Direction::Left, Direction::Right].map(Transition::push);
        let thermostat = Self {
            look,
            store: StoreBuf::new(),
            about: about::player(),
            room: Room::new(),
            into_minute: Millis::ZERO,
            is_light: None,
            is_paper: false,
            until_online: None,
            is_asking: false,
            is_choosing_mode: false,
            reset_at: None,
        };
        Viewer::new(thermostat).transitions(forth, back)
    }
}

impl ViewApp for Thermostat {
    type Page = Page;

    /// It follows the store's draft, so an editor previews its change.
    fn view(&mut self, view: &mut View<'_>) {
        view.pages(|view, page| match page {
            Page::Home => self.home(view),
            Page::History => self.history(view),
            Page::Settings => self.options(view),
            Page::About => self.about(view),
        });
        let notice = |text, name| Toast::new(text).id(name).anchor(Anchor::TopRight);
        if self.until_online == Some(Millis::ZERO) {
            view.toast(notice(
                words::CONNECTED,
                const { Id::new("connected.toast") },
            ));
        }
        if self.reset_at == Some(self.store.revision()) {
            view.toast(notice(
                words::WAS_RESET,
                const { Id::new("was-reset.toast") },
            ));
        }
    }

    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.is_paper = ui
            .theme()
            .is_some_and(|it| it.resolve(Color::BACKGROUND) == Color::WHITE);
        ui.set_focus_wraps(true);
        self.store.set_words(&words::MENU);
        self.update(ui, Millis::ZERO).map(drop)
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<bool, Error> {
        let (look, display) = (self.look, self.store.draft().display);
        ui.set_language(display.language);
        if self.is_light.replace(display.light) != Some(display.light) {
            ui.set_theme(if display.light != self.is_paper {
                &look.light
            } else {
                &look.dark
            });
        }
        let time = self.into_minute.saturating_add(elapsed).get();
        self.into_minute = Millis::new(time % MINUTE.get());
        let newest = self.room.reading(0);
        for _ in 0..time / MINUTE.get() {
            self.room.pass_minute(self.store.get());
        }
        if self.room.reading(0) != newest {
            history::repaint(ui);
        }
        let before = self.until_online;
        let left = before.map_or(JOINING, |it| it.saturating_sub(elapsed));
        self.until_online = self.store.get().wifi.then_some(left);
        Ok(time >= MINUTE.get() || self.until_online != before)
    }

    fn deadline(&self) -> Option<Millis> {
        let joining = self.until_online.filter(|&it| it > Millis::ZERO);
        Millis::soonest(Some(MINUTE.saturating_sub(self.into_minute)), joining)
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
