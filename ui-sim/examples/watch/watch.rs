//! The watch's state, and the passing of time.

use ui_core::{Date, Error, Millis, Pages, Time, Ui, UiBuf, View, ViewApp};

use crate::look::THEME;

pub type WatchUi = UiBuf<40>;

/// A product would count them with its accelerometer.
const STEPS_AT_START: i32 = 6420;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Pages,
    Brightness,
}

#[derive(Debug)]
pub struct Watch {
    pub time: Time,
    pub date: Date,
    pub steps: i32,
    /// In percent.
    pub brightness: u8,
    /// The milliseconds into the present second.
    millis: u32,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            time: const { Time::new(10, 9, 34).unwrap() },
            date: const { Date::new(2027, 3, 9).unwrap() },
            steps: STEPS_AT_START,
            brightness: 70,
            millis: 0,
        }
    }
}

impl ViewApp for Watch {
    type Page = Screen;

    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_theme(&THEME);
        Ok(())
    }

    fn view(&mut self, view: &mut View<'_, Screen>) {
        view.pages(|view, screen| match screen {
            Screen::Brightness => self.dimmer(view),
            Screen::Pages => {
                view.inside(Pages::new(), |view| {
                    self.face(view);
                    self.activity(view);
                    self.clock_setting(view);
                    Self::pairing(view);
                });
            }
        });
    }

    fn update(&mut self, _: &mut Ui, elapsed: Millis) -> Result<bool, Error> {
        let millis = self.millis.saturating_add(elapsed.get());
        let seconds = self.time.seconds() + millis / 1000;
        self.date = Date::from_days(self.date.days() + seconds / (Time::LAST.seconds() + 1));
        (self.time, self.millis) = (Time::from_seconds(seconds), millis % 1000);
        Ok(millis >= 1000)
    }

    fn deadline(&self) -> Option<Millis> {
        Some(Millis::new(1000 - self.millis))
    }
}
