//! The supply's state, and the passing of time.

use ui_core::{Data, Error, Graph, Id, Millis, Row, Samples, Series, Ui, UiBuf, View, ViewApp};

use crate::journal::Journal;
use crate::look::THEME;
use crate::output::{Levels, Output};
use crate::screens::{HISTORY, Page};

pub type SupplyUi = UiBuf<32>;

/// The milliseconds between two readings.
const PERIOD: u32 = 100;

#[derive(Debug)]
pub struct Supply {
    pub set: Levels,
    pub output: Output,
    pub journal: Journal,
    /// It has been asked to switch a dangerous voltage on.
    pub is_asking: bool,
    history: [Samples<100>; 2],
    readings: i32,
    /// The milliseconds since the last of those.
    waited: u32,
}

impl Default for Supply {
    fn default() -> Self {
        Self {
            set: Levels {
                volts: 1200,
                amps: 1500,
            },
            output: Output::default(),
            journal: Journal::EMPTY,
            is_asking: false,
            history: [Samples::new(), Samples::new()],
            readings: 0,
            waited: 0,
        }
    }
}

impl ViewApp for Supply {
    type Page = Page;

    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_theme(&THEME);
        Ok(())
    }

    fn view(&mut self, view: &mut View<'_, Page>) {
        view.pages(|view, page| self.page(view, page));
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<bool, Error> {
        self.waited = self.waited.saturating_add(elapsed.get());
        if self.waited < PERIOD {
            return Ok(false);
        }
        (self.waited, self.readings) = (self.waited % PERIOD, self.readings + 1);
        let mode = self.output.mode;
        self.output.measure(self.set);
        if self.output.mode != mode {
            self.journal.write(self.readings, self.output.mode);
        }
        let Levels { volts, amps } = self.output.measured;
        let values = if self.output.is_on {
            [volts, amps]
        } else {
            [Series::MISSING; 2]
        };
        Graph::push(ui, HISTORY, &mut self.history, values).map(|()| true)
    }

    fn deadline(&self) -> Option<Millis> {
        Some(Millis::new(PERIOD - self.waited))
    }

    fn data(&self) -> &dyn Data {
        self
    }
}

impl Data for Supply {
    fn curve(&self, _: Id, index: usize) -> Option<Series<'_>> {
        self.history.get(index).map(Samples::series)
    }

    fn row(&self, _: Id, line: usize, row: &mut Row<'_>) {
        self.journal.paint(line, row);
    }
}
