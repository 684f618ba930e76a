//! An app that notes all that it is given.

use ui_core::{App, Button, Error, Event, Id, Length::Fill, Millis, Text, Ui, UiBuf};
use ui_harness::{Harness, Panel};

pub const FIRST: Id = Id::new("first");
pub const SECOND: Id = Id::new("second");
pub const CLOCK: Id = Id::new("clock");
/// A timer that it restarts with no time on it.
pub const AGAIN: Id = Id::new("again");

/// Two buttons over a clock. The first takes long presses, and pressing the second fails.
#[derive(Default)]
pub struct Probe {
    /// Each event, with the milliseconds that had passed when it came.
    pub events: Vec<(u64, Event)>,
    /// Each update in which time passed.
    pub steps: Vec<u32>,
    pub now: u64,
    /// It asks for an update at every multiple of this, or at once and forever if it is zero.
    pub period: Option<u64>,
}

impl App for Probe {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let column = ui.add(ui_core::Panel::column().width(Fill))?;
        ui.add(Button::new("One").long_press().id(FIRST).parent(column))?;
        ui.add(Button::new("Two").id(SECOND).parent(column))?;
        ui.add(Text::new("").id(CLOCK).parent(column))?;
        Ok(())
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        self.events.push((self.now, event));
        match event {
            Event::Pressed(SECOND) => ui.hide(Id::new("missing")),
            Event::Timer(AGAIN) => ui.start_timer(AGAIN, Millis::ZERO),
            _ => Ok(()),
        }
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        if elapsed > Millis::ZERO {
            self.steps.push(elapsed.get());
            self.now += u64::from(elapsed.get());
        }
        ui.format_text(CLOCK, format_args!("{} s", self.now / 1000))
    }

    fn deadline(&self) -> Option<Millis> {
        let period = self.period?;
        let past = self.now.checked_rem(period).unwrap_or(0);
        Some(Millis::new((period - past) as u32))
    }
}

pub fn on(panel: Panel) -> Harness<Probe> {
    Harness::new(panel, UiBuf::<8>::new(), Probe::default()).unwrap()
}

pub fn idle() -> Harness<Probe> {
    on(Panel::SSD1306_128X64)
}

pub fn ticking(period: u64) -> Harness<Probe> {
    let mut probe = idle();
    let set = |app: &mut Probe, _: &mut Ui| {
        app.period = Some(period);
        Ok(())
    };
    probe.edit(set).unwrap();
    probe
}
