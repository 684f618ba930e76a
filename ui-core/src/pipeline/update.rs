//! Letting time pass.

use crate::base::Millis;
use crate::pipeline::Event;
use crate::tree::Flags;
use crate::ui::Ui;
use crate::widget::Pace;

/// The time between the frames of a motion: 60 a second, if the bus keeps up.
pub(crate) const FRAME: Millis = Millis::new(16);

/// When the widgets next need time.
pub(crate) struct Schedule {
    /// Set by the first timed widget, so that an app without any links none of this.
    run: Option<fn(&mut Ui, Millis)>,
    /// The soonest that any widget asked for at the last update, if `is_running`.
    due: Millis,
    is_running: bool,
    is_moving: bool,
}

impl Schedule {
    pub const IDLE: Self = Self {
        run: None,
        due: Millis::ZERO,
        is_running: false,
        is_moving: false,
    };

    pub fn enable(&mut self) {
        self.run = Some(Ui::pass_time);
    }
}

impl Ui {
    /// Lets time pass for tweens, timers and the widgets that are shown. Call it once a frame.
    ///
    /// Whatever has just been started counts its time from this call, so `elapsed` may include the
    /// sleep before the key that started it.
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
        let widgets = self.schedule.is_running.then_some(self.schedule.due);
        Millis::soonest(
            widgets,
            self.motions.hooks.and_then(|hooks| (hooks.deadline)(self)),
        )
    }

    /// Whether, as of the last [`update`](Self::update), something is in a motion that will end. A
    /// spinner, a looping tween and a timer do not count.
    pub fn is_animating(&self) -> bool {
        self.schedule.is_moving || self.has_finite_tween()
    }

    /// The next event that time has brought: of a timer, or of a widget under a resting finger.
    /// Call it after [`update`](Self::update) until it gives `None`.
    pub fn next_event(&mut self) -> Option<Event> {
        let timer = self.motions.hooks.and_then(|hooks| (hooks.event)(self));
        timer.or_else(|| self.held_event())
    }

    fn pass_time(&mut self, elapsed: Millis) {
        if let Some(hooks) = self.motions.hooks {
            (hooks.advance)(self, elapsed);
        }
        let is_still = self.root.is_scheduled.get() && self.root.is_settled.get();
        if self.schedule.is_running || !is_still {
            self.prepare();
            self.update_widgets(elapsed);
        }
    }

    fn update_widgets(&mut self, elapsed: Millis) {
        let is_editing = self.root.environment.is_editing;
        let (mut tree_mut, mut due, mut is_moving) = (self.tree_mut(), None, false);
        // A context tells edit mode by the flags that settling sets.
        match is_editing {
            true => tree_mut.settle(),
            false => tree_mut.layout(),
        }
        let tree = tree_mut.tree;
        for node in tree.elements() {
            let Some(update) = node.extras().and_then(|extras| extras.update) else {
                continue;
            };
            let elapsed = match node.has(Flags::WAITING) {
                true => elapsed,
                false => Millis::ZERO,
            };
            node.lower(Flags::WAITING);
            let Some(cx) = tree
                .context(node)
                .filter(|_| !tree.inherits(node, Flags::HIDDEN))
            else {
                continue;
            };
            let is_in_view = || {
                let mut shown = node.rect();
                tree.clip(node, &mut shown);
                !shown.is_empty()
            };
            let wait = match tree_mut.run(node, |state| update(state, elapsed, &cx)) {
                Pace::Idle => continue,
                Pace::WhileVisible(_) if !is_in_view() => continue,
                Pace::After(wait) | Pace::WhileVisible(wait) => wait,
                Pace::Moving => {
                    is_moving = true;
                    FRAME
                }
            };
            node.raise(Flags::WAITING);
            due = Millis::soonest(due, Some(wait));
        }
        self.root.is_scheduled.set(true);
        self.schedule.due = due.unwrap_or_default();
        self.schedule.is_running = due.is_some();
        self.schedule.is_moving = is_moving;
    }
}
