//! Letting time pass.

use crate::base::{Event, Millis};
use crate::graphics::LookState;
use crate::pipeline::{MotionHooks, Ui};
use crate::tree::{EditMode, Flags};
use crate::widget::{Pace, Signal};

/// The time between the frames of a motion: 60 a second, if the bus keeps up.
pub(crate) const FRAME: Millis = Millis::new(16);

/// On a still display, the time that takes a widget's motion to its end.
const SKIP: Millis = Millis::new(60_000);

/// What needs time: the pool of motions, and the widgets.
pub(crate) struct Schedule {
    pub motions: Option<&'static MotionHooks>,
    /// The most that the pool has held.
    pub most_motions: u16,
    /// The soonest that any widget asked for at the last update, if `is_running`.
    due: Millis,
    is_running: bool,
    is_moving: bool,
}

impl Schedule {
    pub const IDLE: Self = Self {
        motions: None,
        most_motions: 0,
        due: Millis::ZERO,
        is_running: false,
        is_moving: false,
    };
}

impl Ui {
    /// Lets time pass for tweens, timers and the widgets that are shown. Call it once a frame.
    ///
    /// Whatever has just been started counts its time from this call, so `elapsed` may include the
    /// sleep before the key that started it.
    pub fn update(&mut self, elapsed: Millis) {
        self.finger.wait(elapsed);
        if let Some(hooks) = self.hooks.time {
            (hooks.update)(self, elapsed);
        }
    }

    /// How soon the `Ui` needs an [`update`](Self::update) and a frame if no input comes. With
    /// `None` it is idle, and the firmware can sleep until a key is pressed.
    pub fn deadline(&self) -> Option<Millis> {
        let needs_frame = !self.root.is_settled.get() || !self.damage.is_empty();
        let needs_update = self.hooks.time.is_some() && !self.root.is_scheduled.get();
        if needs_frame || needs_update || self.has_fresh_news() {
            return Some(Millis::ZERO);
        }
        let widgets = self.schedule.is_running.then_some(self.schedule.due);
        Millis::soonest(
            widgets,
            self.schedule
                .motions
                .and_then(|hooks| (hooks.deadline)(self)),
        )
    }

    /// Whether, as of the last [`update`](Self::update), something is in a motion that will end. A
    /// spinner, a looping tween and a timer do not count.
    pub fn is_animating(&self) -> bool {
        self.schedule.is_moving || self.has_finite_tween()
    }

    /// The next event that no input has returned: of a timer, of a widget under a resting finger, of an
    /// edit mode that was interrupted, or of a widget that failed. Call it after [`update`](Self::update)
    /// until it gives `None`.
    pub fn next_event(&mut self) -> Option<Event> {
        self.take_news()
            .or_else(|| (self.schedule.motions?.event)(self))
            .or_else(|| self.hooks.time?.hold?(self))
    }

    pub(super) fn pass_time(&mut self, elapsed: Millis) {
        if let Some(hooks) = self.schedule.motions {
            (hooks.advance)(self, elapsed);
        }
        let is_still = self.root.is_scheduled.get() && self.root.is_settled.get();
        if self.schedule.is_running || !is_still {
            self.prepare();
            self.update_widgets(elapsed);
        }
    }

    fn update_widgets(&mut self, elapsed: Millis) {
        let held = self.finger.next_repeat();
        let mut schedule = Schedule {
            due: held.unwrap_or(Millis::MAX),
            is_running: held.is_some(),
            is_moving: false,
            ..self.schedule
        };
        let mut tree = self.tree_mut();
        // A context tells edit mode by the flags that settling sets.
        match tree.root.edit_mode.get() == EditMode::On
            || tree
                .node(tree.root.focus.get())
                .look()
                .contains(LookState::EDITING)
        {
            true => tree.settle(),
            false => tree.layout(),
        }
        for node in tree.tree.nodes.iter().filter(|node| node.has(Flags::TIMED)) {
            let mut elapsed = if node.has(Flags::WAITING) {
                elapsed
            } else {
                Millis::ZERO
            };
            node.lower(Flags::WAITING);
            let mut pace = Pace::Idle;
            while !tree.inherits(node, Flags::HIDDEN)
                && let Some(cx) = &tree.context(node)
            {
                tree.signal(node, Signal::Update(elapsed, cx, &mut pace));
                if !cx.is_still()
                    || pace != Pace::Moving
                    || core::mem::replace(&mut elapsed, SKIP) == SKIP
                {
                    break;
                }
            }
            let wait = match pace {
                Pace::Idle | Pace::Absent => continue,
                Pace::WhileVisible(_) if tree.visible_rect(node).is_empty() => continue,
                Pace::After(wait) | Pace::WhileVisible(wait) => wait,
                Pace::Moving => {
                    schedule.is_moving = true;
                    FRAME
                }
            };
            node.raise(Flags::WAITING);
            (schedule.due, schedule.is_running) = (schedule.due.min(wait), true);
        }
        self.root.is_scheduled.set(true);
        self.schedule = schedule;
    }
}
