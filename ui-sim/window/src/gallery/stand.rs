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
pub(super) enum Shade {
    Dark,
    Light,
}

impl Shade {
    fn look(self) -> Look {
        match self {
            Self::Dark => Look::DARK,
            Self::Light => Look::LIGHT,
        }
    }
}

pub(super) struct Unit {
    pub session: Session<Showing>,
    screen: Screen,
    pointer: Pointer,
}

/// Keys and the wheel reach both panels, and the mouse the one that it is on.
pub(super) struct Stand {
    /// The colour one first.
    pub units: [Unit; 2],
    pub flashes: bool,
    shade: Shade,
    /// The latest frames, as of the last pass.
    shown: Option<[Option<u64>; 2]>,
}

impl Stand {
    pub fn new(exhibit: &Exhibit, shade: Shade) -> Result<Self, HarnessError> {
        let unit = |panel, look| {
            let harness = Harness::at_power_up(panel, GalleryUi::new(), exhibit.app(look));
            harness.map(|harness| Unit {
                session: Session::new(harness),
                screen: Screen::new(),
                pointer: Pointer::default(),
            })
        };
        Ok(Self {
            units: [
                unit(Panel::ST7789_240X135, shade.look())?,
                unit(Panel::SSD1306_128X64, Look::MONO)?,
            ],
            flashes: false,
            shade,
            shown: None,
        })
    }

    pub fn replace(&mut self, exhibit: &Exhibit) -> Result<(), HarnessError> {
        (self.units, self.shown) = (Self::new(exhibit, self.shade)?.units, None);
        Ok(())
    }

    pub fn shade(&self) -> Shade {
        self.shade
    }

    pub fn set_shade(&mut self, shade: Shade) {
        self.shade = shade;
        self.units[0].session.set_theme(shade.look().theme());
    }

    pub fn failure(&self) -> Option<&HarnessError> {
        self.units.iter().find_map(|unit| unit.session.failure())
    }

    pub fn tick(&mut self, now: Duration) {
        self.sessions().for_each(|session| session.tick(now));
    }

    pub fn show(&mut self, ui: &mut Ui, height: f32) {
        for (index, (unit, share)) in self.units.iter_mut().zip(SHARES).enumerate() {
            let room = vec2(
                ui.available_width(),
                height * share - ui.spacing().item_spacing.y,
            );
            unit.screen.flashes = self.flashes;
            ui.push_id(index, |ui| {
                let place = unit.screen.show(ui, room, &unit.session);
                unit.pointer.read(ui, &place, &mut unit.session);
            });
        }
    }

    /// Asks for the next pass, when a panel has changed or will.
    pub fn end_pass(&mut self, context: &Context) {
        let sessions = self.units.each_ref().map(|unit| &unit.session);
        let frames = sessions.map(|it| it.frames().front().map(|frame| frame.number));
        if self.shown.replace(frames) != Some(frames) {
            context.request_repaint();
        }
        if let Some(deadline) = sessions.iter().filter_map(|it| it.deadline()).min() {
            wake_after(context, deadline);
        }
    }

    fn sessions(&mut self) -> impl Iterator<Item = &mut Session<Showing>> {
        self.units.iter_mut().map(|unit| &mut unit.session)
    }
}

impl Device for Stand {
    fn key_down(&mut self, key: Key) {
        self.sessions().for_each(|session| session.key_down(key));
    }

    fn key_up(&mut self, key: Key) {
        self.sessions().for_each(|session| session.key_up(key));
    }

    fn is_held(&self, key: Key) -> bool {
        self.units.iter().any(|unit| unit.session.is_held(key))
    }
}
