//! Letting time pass.

use crate::arena::Flags;
use crate::{Millis, Ui};

/// When the widgets next need time.
pub(super) struct Schedule {
    /// Set by the first timed widget, so that an app without any links none of this.
    run: Option<fn(&mut Ui, Millis)>,
    /// The soonest that any widget asked for at the last update, if `is_running`.
    due: Millis,
    is_running: bool,
}

impl Schedule {
    pub const IDLE: Self = Self {
        run: None,
        due: Millis::ZERO,
        is_running: false,
    };

    pub fn enable(&mut self) {
        self.run = Some(Ui::update_widgets);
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
        let needs_frame = !self.root.is_settled.get() || !self.damage.is_empty();
        let needs_update = self.schedule.run.is_some() && !self.root.is_scheduled.get();
        if needs_frame || needs_update {
            return Some(Millis::ZERO);
        }
        self.schedule.is_running.then_some(self.schedule.due)
    }

    fn update_widgets(&mut self, mut elapsed: Millis) {
        if !self.schedule.is_running {
            if self.root.is_scheduled.get() {
                return;
            }
            elapsed = Millis::ZERO;
        }
        let (mut stage, mut due) = (self.stage(), None);
        let tree = stage.tree;
        for node in tree.elements() {
            if let Some(update) = node.kind.get().and_then(|kind| kind.update)
                && !tree.inherits(node, Flags::HIDDEN)
            {
                let mut state = node.state.get();
                let (wanted, is_changed) = update(&mut state, elapsed);
                due = Millis::soonest(due, wanted);
                if is_changed {
                    stage.store(node, &state);
                }
            }
        }
        self.root.is_scheduled.set(true);
        self.schedule.due = due.unwrap_or_default();
        self.schedule.is_running = due.is_some();
    }
}
