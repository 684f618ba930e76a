//! Letting time pass.

use crate::arena::{Flags, Slot};
use crate::{Millis, Ui};

/// When the widgets next need time.
pub(super) struct Schedule {
    /// Set by the first timed widget, so that an app without any links none of this.
    run: Option<fn(&mut Ui, Millis)>,
    /// The soonest that any widget asked for at the last update, if `is_running`.
    due: Millis,
    is_running: bool,
    /// A widget has come or changed since, and may want time.
    is_outdated: bool,
}

impl Schedule {
    pub const IDLE: Self = Self {
        run: None,
        due: Millis::ZERO,
        is_running: false,
        is_outdated: false,
    };

    pub fn enable(&mut self) {
        self.run = Some(Ui::update_widgets);
    }

    pub fn ask_again(&mut self) {
        self.is_outdated = true;
    }
}

impl Ui {
    /// Lets time pass for the widgets that are shown. Call it once a frame.
    ///
    /// Time that passed while no widget asked for any is not given to one that has just started.
    pub fn update(&mut self, elapsed: Millis) {
        if let Some(run) = self.schedule.run {
            run(self, elapsed);
        }
    }

    /// How soon the `Ui` needs an [`update`](Self::update) and a frame if no input comes. With
    /// `None` it is idle, and the firmware can sleep until a key is pressed.
    pub fn deadline(&self) -> Option<Millis> {
        let needs_layout = self.node(Slot::SCREEN).flags.contains(Flags::STALE);
        let needs_frame = needs_layout || !self.is_settled || !self.damage.is_empty();
        if needs_frame || self.schedule.is_outdated && self.schedule.run.is_some() {
            return Some(Millis::ZERO);
        }
        self.schedule.is_running.then_some(self.schedule.due)
    }

    fn update_widgets(&mut self, mut elapsed: Millis) {
        if !self.schedule.is_running {
            if !self.schedule.is_outdated {
                return;
            }
            elapsed = Millis::ZERO;
        }
        let (mut slot, mut due) = (Slot::SCREEN, None);
        while let Some(next) = self.node(slot).next.element() {
            slot = next;
            let node = self.node(slot);
            let Some(update) = node.kind.and_then(|kind| kind.update) else {
                continue;
            };
            if !self.inherits(slot, Flags::HIDDEN) {
                let before = node.state;
                due = Millis::soonest(due, update(&mut self.node_mut(slot).state, elapsed));
                self.compare_state(slot, &before);
            }
        }
        self.schedule = Schedule {
            due: due.unwrap_or_default(),
            is_running: due.is_some(),
            is_outdated: false,
            ..self.schedule
        };
    }
}
