//! The demo in the simulator, given the same keys at the same times as a board.

use std::{cell::RefCell, rc::Rc, time::Duration};

use anyhow::Result;
use ui_core::{
    App, Data, Error, Event, Id, Millis, Ui,
    model::{Store, Value},
};
use ui_demo::{DemoUi, Thermostat};
use ui_sim::{Flash, Harness, Picture, Traffic};

use super::{board::Board, scenario::Step};

/// How long a board takes to believe a button: its bounce and the debounce.
const LATENCY: Duration = Duration::from_millis(11);

/// What crossed the bus in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    bytes: usize,
    windows: usize,
}

impl Cost {
    pub fn add(&mut self, traffic: &Traffic) {
        self.bytes += traffic.bytes();
        self.windows += traffic.windows();
    }
}

/// What a board should have done in a step.
pub struct Expected {
    pub picture: Picture,
    pub cost: Cost,
    pub events: Vec<Event>,
    /// What the flash holds.
    pub settings: Vec<u8>,
    pub brightness: Option<i32>,
    /// Neither a key nor a deadline fell in the step.
    pub is_uneventful: bool,
    /// Something moved by time, in as many frames as the speed of a board allows.
    pub is_animated: bool,
}

pub struct Twin {
    harness: Harness<Watched>,
    flash: Flash,
    events: Rc<RefCell<Vec<Event>>>,
    /// When the board started its app.
    origin: Duration,
    cost: Cost,
    is_animated: bool,
}

impl Twin {
    pub fn new(board: &Board, flash: &Flash, origin: Duration) -> Result<Self> {
        let events = Rc::default();
        let app = Watched {
            app: Thermostat::new(board.look),
            events: Rc::clone(&events),
        };
        let hardware = ui_sim::Board::new(board.panel).flash(flash);
        let harness = Harness::at_power_up(hardware, DemoUi::new(), app).map_err(message)?;
        let mut cost = Cost::default();
        cost.add(harness.traffic());
        Ok(Self {
            harness,
            flash: flash.clone(),
            events,
            origin,
            cost,
            is_animated: false,
        })
    }

    pub fn follow(&mut self, step: &Step) -> Result<Expected> {
        let length = self.time_to(step.until);
        let is_due = self.harness.deadline().is_some_and(|due| due <= length);
        if let Some(stroke) = step.stroke {
            self.wait_until(stroke.down + LATENCY)?;
            self.act(|harness| harness.key_down(stroke.button.key))?;
            self.wait_until(stroke.up + LATENCY)?;
            self.act(|harness| harness.key_up(stroke.button.key))?;
        }
        self.wait_until(step.until)?;
        Ok(Expected {
            picture: self.harness.picture(),
            cost: std::mem::take(&mut self.cost),
            events: self.events.take(),
            settings: self.flash.bytes(),
            brightness: self.harness.settings().and_then(brightness),
            is_uneventful: !is_due && step.stroke.is_none(),
            is_animated: std::mem::take(&mut self.is_animated),
        })
    }

    fn time_to(&self, moment: Duration) -> Millis {
        let time = moment.saturating_sub(self.origin + self.harness.elapsed());
        Millis::new(time.as_millis().try_into().unwrap_or(u32::MAX))
    }

    fn wait_until(&mut self, moment: Duration) -> Result<()> {
        let time = self.time_to(moment);
        self.act(|harness| harness.wait(time))
    }

    fn act(
        &mut self,
        action: impl FnOnce(&mut Harness<Watched>) -> Result<(), ui_sim::HarnessError>,
    ) -> Result<()> {
        action(&mut self.harness).map_err(message)?;
        self.cost.add(self.harness.traffic());
        self.is_animated |= self.harness.ui().is_animating();
        Ok(())
    }
}

fn brightness(store: &Store) -> Option<i32> {
    match store.value(store.root().find(Id::new("brightness"))?) {
        Ok(Value::Number(level)) => Some(level),
        _ => None,
    }
}

fn message(error: ui_sim::HarnessError) -> anyhow::Error {
    anyhow::anyhow!("in the simulator, {error}")
}

/// The demo, with a note of every event that it is given.
struct Watched {
    app: ui_core::Viewer<Thermostat>,
    events: Rc<RefCell<Vec<Event>>>,
}

impl App for Watched {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.app.start(ui)
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        self.events.borrow_mut().push(event);
        self.app.event(ui, event)
    }

    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        self.app.update(ui, elapsed)
    }

    fn show(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.app.show(ui)
    }

    fn deadline(&self) -> Option<Millis> {
        self.app.deadline()
    }

    fn data(&self) -> &dyn Data {
        self.app.data()
    }

    fn settings(&mut self) -> Option<&mut Store> {
        self.app.settings()
    }
}
