//! The three screens, and the parts that they share.

pub mod history;
mod home;
mod settings;

use ui_core::font::icon;
use ui_core::widget::Widget;
use ui_core::{Button, Element, Error, Event, Id, Label, Ui};

use crate::Look;
use crate::settings::Settings;
use crate::state::State;

const BACK: Id = Id::new("back");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Home,
    History,
    Settings,
}

/// What a screen asks of the app.
pub enum Request {
    Open(Screen),
    Announce(Label),
}

impl Screen {
    /// The name of its outermost element.
    pub const fn id(self) -> Id {
        match self {
            Self::Home => const { Id::new("home-screen") },
            Self::History => const { Id::new("history-screen") },
            Self::Settings => const { Id::new("settings-screen") },
        }
    }

    /// The name of the key that opens it.
    pub const fn key(self) -> Id {
        match self {
            Self::Home => BACK,
            Self::History => const { Id::new("history") },
            Self::Settings => const { Id::new("settings") },
        }
    }

    pub const fn first_focus(self) -> Id {
        match self {
            Self::Home => home::TARGET,
            Self::History => history::TABS,
            Self::Settings => settings::MODE,
        }
    }

    pub fn build(self, ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
        match self {
            Self::Home => home::build(ui, look),
            Self::History => history::build(ui, look),
            Self::Settings => settings::build(ui, look),
        }
    }

    pub fn show(self, ui: &mut Ui, look: &Look, state: &State) -> Result<(), Error> {
        match self {
            Self::Home => home::show(ui, look, state),
            Self::History => history::show(ui, state),
            Self::Settings => settings::show(ui, state),
        }
    }

    pub fn event(
        self,
        ui: &mut Ui,
        event: Event,
        look: &Look,
        settings: &mut Settings,
    ) -> Result<Option<Request>, Error> {
        match (self, event) {
            (Self::Home, _) => home::event(ui, event, settings),
            (_, Event::Back | Event::Pressed(BACK)) => Ok(Some(Request::Open(Self::Home))),
            (Self::History, _) => history::event(ui, event).map(|()| None),
            (Self::Settings, _) => settings::event(ui, event, look, settings),
        }
    }
}

/// The key that opens `screen`.
fn key_to(screen: Screen, look: &'static Look) -> Element<Button> {
    let symbol = match screen {
        Screen::Home => icon::CHEVRON_LEFT,
        Screen::History => icon::CLOCK,
        Screen::Settings => icon::SETTINGS,
    };
    let key = Button::new(symbol).id(screen.key()).style(&look.key);
    key.size(look.key_width, look.key_height)
}

/// The value of the `W` with this name.
fn value<W: Widget>(ui: &Ui, id: Id) -> Result<i32, Error> {
    let widget = ui.widget(ui.find_as::<W>(id)?)?;
    widget.value().ok_or(Error::NoValue)
}

fn set_value<W: Widget>(ui: &mut Ui, id: Id, value: i32) -> Result<(), Error> {
    ui.edit(ui.find_as::<W>(id)?)?.set_value(value);
    Ok(())
}

/// The one of `options` that is selected in the `W` with this name.
fn chosen<W: Widget, T: Copy>(ui: &Ui, id: Id, options: &[T]) -> Result<T, Error> {
    let index = value::<W>(ui, id)? as usize;
    options.get(index).copied().ok_or(Error::NoValue)
}
