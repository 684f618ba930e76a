//! What each event does, and which screen follows which.

use ui_core::{App, Error, Event, Key, Millis, Ui};

use crate::room::Room;
use crate::settings::Settings;
use crate::{Look, dialog, home, menu};

/// How many steps a long press on + or - takes.
const LEAP: i32 = 4;

/// The app.
#[derive(Debug)]
pub struct Thermostat {
    look: &'static Look,
    screen: Screen,
    settings: Settings,
    room: Room,
}

#[derive(Clone, Copy, Debug)]
enum Screen {
    Home,
    Menu,
    /// The dialog, over the menu.
    Confirm,
}

impl Thermostat {
    /// A thermostat with its factory settings.
    pub const fn new(look: &'static Look) -> Self {
        Self {
            look,
            screen: Screen::Home,
            settings: Settings::FACTORY,
            room: Room::AT_POWER_ON,
        }
    }

    fn home_event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        match event {
            Event::Pressed(home::PLUS) | Event::Unhandled(Key::Right) => self.settings.adjust(1),
            Event::Pressed(home::MINUS) | Event::Unhandled(Key::Left) => self.settings.adjust(-1),
            Event::LongPressed(home::PLUS) => self.settings.adjust(LEAP),
            Event::LongPressed(home::MINUS) => self.settings.adjust(-LEAP),
            Event::Pressed(home::MENU) => {
                ui.clear();
                menu::build(ui, self.look)?;
                self.screen = Screen::Menu;
            }
            _ => {}
        }
        Ok(())
    }

    fn menu_event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        match event {
            Event::Focused(row) => menu::turn_to(ui, row)?,
            Event::Pressed(menu::MODE) => self.settings.next_mode(),
            Event::Pressed(menu::FAN) => self.settings.next_fan(),
            Event::Pressed(menu::UNITS) => self.settings.next_units(),
            Event::Pressed(menu::THEME) => self.settings.next_scheme(),
            Event::Pressed(menu::RESET) => {
                dialog::open(ui, self.look)?;
                self.screen = Screen::Confirm;
            }
            Event::Pressed(menu::DONE) | Event::Back => {
                ui.clear();
                home::build(ui, self.look)?;
                ui.focus(home::MENU)?;
                self.screen = Screen::Home;
            }
            _ => {}
        }
        Ok(())
    }

    fn dialog_event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        match event {
            Event::Pressed(dialog::CONFIRM) => self.settings = Settings::FACTORY,
            Event::Pressed(dialog::CANCEL) | Event::Back => {}
            _ => return Ok(()),
        }
        self.screen = Screen::Menu;
        dialog::close(ui)
    }

    fn show(&self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_theme(self.look.theme(self.settings.scheme));
        match self.screen {
            Screen::Home => home::show(ui, &self.settings, &self.room),
            Screen::Menu | Screen::Confirm => menu::show(ui, &self.settings),
        }
    }
}

impl App for Thermostat {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_wrap(true);
        home::build(ui, self.look)?;
        self.screen = Screen::Home;
        self.show(ui)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        match self.screen {
            Screen::Home => self.home_event(ui, event)?,
            Screen::Menu => self.menu_event(ui, event)?,
            Screen::Confirm => self.dialog_event(ui, event)?,
        }
        self.show(ui)
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        let is_due = elapsed >= self.room.until_next_minute();
        self.room.pass(elapsed, &self.settings);
        if is_due { self.show(ui) } else { Ok(()) }
    }

    fn deadline(&self) -> Option<Millis> {
        Some(self.room.until_next_minute())
    }
}
