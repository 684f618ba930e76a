//! The root of the fragments, and the messages that they send the app.

mod history;
mod home;
mod options;

pub use {history::History, home::Home, options::Options};

use ui_core::fragment::{Fragment, Reload, Scope, Slot, Slots};
use ui_core::model::{Property, Value};
use ui_core::{Error, Event, Id};

use crate::Look;
use crate::parts::{Joining, Notice};
use crate::settings::Display;

/// What Back closes: a whole screen, or a pop-up or a dialog over one.
#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Home,
    Modes,
    Unlock,
    History,
    Settings,
    Reset,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Message {
    Open(Screen),
    Back,
    /// The answer of a pop-up or a dialog.
    Choose(Property, Value<'static>),
    Reset,
    Undo,
    Joined,
}

#[derive(Clone, PartialEq)]
pub struct Root {
    pub look: &'static Look,
    pub display: Display,
    pub home: Option<Home>,
    pub history: Option<History>,
    pub settings: Option<Options>,
    pub joining: Option<Joining>,
    pub connected: Option<Notice>,
    pub was_reset: Option<Notice>,
}

impl Fragment<Message> for Root {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        self.reload(self, cx).map(drop)
    }

    fn reload(&self, _: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        cx.ui().set_theme(if self.display.light {
            &self.look.light
        } else {
            &self.look.dark
        });
        cx.ui().set_language(self.display.language);
        Ok(Reload::Done)
    }

    fn children(slots: &mut Slots<'_, '_, Self, Message>) {
        let screen = |name| Slot::new(name).screen();
        slots.attach(screen(const { Id::new("home") }), |it| &mut it.home);
        slots.attach(screen(const { Id::new("history") }), |it| &mut it.history);
        slots.attach(screen(const { Id::new("settings") }), |it| &mut it.settings);
        slots.attach(const { Id::new("joining") }, |it| &mut it.joining);
        slots.attach(const { Id::new("connected") }, |it| &mut it.connected);
        slots.attach(const { Id::new("was-reset") }, |it| &mut it.was_reset);
    }

    fn event(&self, _: &mut Scope<'_>, event: Event) -> Result<Option<Message>, Error> {
        Ok(matches!(event, Event::Back | Event::Dismissed(_)).then_some(Message::Back))
    }
}
