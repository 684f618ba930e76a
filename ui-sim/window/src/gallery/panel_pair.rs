//! An exhibit that runs on a colour and on a mono panel at once.

use std::time::Duration;

use eframe::egui::{Context, Ui, vec2};
use ui_core::Key;
use ui_gallery::{Exhibit, GalleryUi, Look, Showing};
use ui_harness::{Harness, HarnessError, Panel};

use crate::{keypad::Device, pointer::Pointer, screen::Screen, session::Session, wake_after};

/// The parts of the height that the colour and the mono panel get.
const SHARES: [f32; 2] = [0.57, 0.43];

/// The theme of the colour panel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ThemeChoice {
    Dark,
    Light,
}

impl ThemeChoice {
    fn look(self) -> Look {
        match self {
            Self::Dark => Look::DARK,
            Self::Light => Look::LIGHT,
        }
    }
}

pub(super) struct PanelView {
    pub session: Session<Showing>,
    screen: Screen,
    pointer: Pointer,
}

/// Keys and the wheel reach both panels, and the mouse the one that it is on.
pub(super) struct PanelPair {
    /// The colour one first.
    pub views: [PanelView; 2],
    pub flashes: bool,
    theme_choice: ThemeChoice,
    /// The latest frames, as of the last pass.
    shown: Option<[Option<u64>; 2]>,
}

impl PanelPair {
    pub fn new(exhibit: &Exhibit, theme_choice: ThemeChoice) -> Result<Self, HarnessError> {
        let view = |panel, look| {
            let harness = Harness::at_power_up(panel, GalleryUi::new(), exhibit.app(look));
            harness.map(|harness| PanelView {
                session: Session::new(harness),
                screen: Screen::default(),
                pointer: Pointer::default(),
            })
        };
        Ok(Self {
            views: [
                view(Panel::ST7789_240X135, theme_choice.look())?,
                view(Panel::SSD1306_128X64, Look::MONO)?,
            ],
            flashes: false,
            theme_choice,
            shown: None,
        })
    }

    pub fn replace(&mut self, exhibit: &Exhibit) -> Result<(), HarnessError> {
        (self.views, self.shown) = (Self::new(exhibit, self.theme_choice)?.views, None);
        Ok(())
    }

    pub fn theme_choice(&self) -> ThemeChoice {
        self.theme_choice
    }

    pub fn set_shade(&mut self, theme_choice: ThemeChoice) {
        self.theme_choice = theme_choice;
        self.views[0].session.set_theme(theme_choice.look().theme());
    }

    pub fn failure(&self) -> Option<&HarnessError> {
        self.views.iter().find_map(|view| view.session.failure())
    }

    pub fn tick(&mut self, now: Duration) {
        self.sessions().for_each(|session| session.tick(now));
    }

    pub fn show(&mut self, ui: &mut Ui, height: f32) {
        for (index, (view, share)) in self.views.iter_mut().zip(SHARES).enumerate() {
            let room = vec2(
                ui.available_width(),
                height * share - ui.spacing().item_spacing.y,
            );
            view.screen.flashes = self.flashes;
            ui.push_id(index, |ui| {
                let place = view.screen.show(ui, room, &view.session);
                view.pointer.read(ui, &place, &mut view.session);
            });
        }
    }

    /// Asks for the next pass, when a panel has changed or will.
    pub fn end_pass(&mut self, context: &Context) {
        let sessions = self.views.each_ref().map(|view| &view.session);
        let frames = sessions.map(|it| it.frames().front().map(|frame| frame.number));
        if self.shown.replace(frames) != Some(frames) {
            context.request_repaint();
        }
        if let Some(deadline) = sessions.iter().filter_map(|it| it.deadline()).min() {
            wake_after(context, deadline);
        }
    }

    fn sessions(&mut self) -> impl Iterator<Item = &mut Session<Showing>> {
        self.views.iter_mut().map(|view| &mut view.session)
    }
}

impl Device for PanelPair {
    fn key_down(&mut self, key: Key) {
        self.sessions().for_each(|session| session.key_down(key));
    }

    fn key_up(&mut self, key: Key) {
        self.sessions().for_each(|session| session.key_up(key));
    }

    fn is_held(&self, key: Key) -> bool {
        self.views.iter().any(|view| view.session.is_held(key))
    }
}
