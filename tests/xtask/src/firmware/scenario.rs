//! What is done to a board, step by step. Times count from power-up.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use ui_core::Point;
use ui_sim::{Action, Flash, Panel, Script};

use super::board::Button;

/// Time enough to start the display and draw the first frame.
const BOOT: Duration = Duration::from_millis(1000);
const PRESS: Duration = Duration::from_millis(60);
/// About the second of a key script's `hold`, but halfway between two repeats.
const HOLD: Duration = Duration::from_millis(950);
/// Time enough after a release to draw what it changed, and for a transition or a scroll to end.
const AFTERMATH: Duration = Duration::from_millis(440);
/// What e-paper adds to those, with its waking and its sleep.
const FULL_REFRESH: Duration = Duration::from_millis(4100);
const PARTIAL_REFRESH: Duration = Duration::from_millis(750);
/// Time enough for the samples of a resistive panel.
const TAP: Duration = Duration::from_millis(100);
const SECOND: Duration = Duration::from_secs(1);
/// Time enough after a change for the settings to settle and be saved.
const SAVE: Duration = Duration::from_secs(3);

/// One push and release of a button.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub button: Button,
    pub down: Duration,
    pub up: Duration,
}

/// A finger that comes down at a pixel, and is lifted.
#[derive(Clone, Copy)]
pub struct Tap {
    pub at: Point,
    pub down: Duration,
    pub up: Duration,
}

/// What a step is there to show, besides that the board and the simulator agree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Boot,
    /// Boot, with a key during the first frame. The frame changes course, so its bytes differ.
    InterruptedBoot,
    Play,
    Idle,
    Repeat,
    /// The settings go into the flash.
    Save,
    /// The log cannot be read any more.
    ProbeGone,
}

pub struct Step {
    pub name: String,
    pub purpose: Purpose,
    pub stroke: Option<Stroke>,
    pub tap: Option<Tap>,
    pub until: Duration,
}

/// Steps that follow each other, from power-up.
pub struct Scenario {
    pub name: &'static str,
    /// What their part of the flash holds at power-up.
    pub settings: Vec<u8>,
    pub steps: Vec<Step>,
    /// The display has a BUSY pin, and takes long.
    pub is_epaper: bool,
}

impl Scenario {
    /// The demo's tour, between two idle seconds.
    pub fn tour() -> Result<Self> {
        let mut tour = Self::boot("tour", None);
        tour.wait("idle", Purpose::Idle, SECOND);
        tour.play(ui_demo::TOUR)?;
        // Embassy does not cancel a timer, so that of the last key wakes the core once more, and
        // the last change is still to be saved.
        tour.wait("rest", Purpose::Play, SAVE);
        tour.wait("idle", Purpose::Idle, SECOND);
        Ok(tour)
    }

    /// What the tour may leave out: a held arrow, every button, and a probe that goes away.
    pub fn buttons() -> Self {
        let mut buttons = Self::boot("buttons", None);
        buttons.push("hold:down", Purpose::Repeat, Button::DOWN, HOLD);
        for button in Button::ALL {
            buttons.push(button.name, Purpose::Play, button, PRESS);
        }
        buttons.push("unplugged", Purpose::ProbeGone, Button::DOWN, PRESS);
        buttons
    }

    /// A setting is changed, and saved where another program left its bytes, which takes an erase.
    pub fn saving() -> Self {
        let mut saving = Self::boot("saving", None);
        saving.settings.fill(0x5A);
        saving.push("right", Purpose::Play, Button::RIGHT, PRESS);
        saving.wait("save", Purpose::Save, SAVE);
        saving.wait("idle", Purpose::Idle, SECOND);
        saving
    }

    /// Power-up with these bytes in the flash.
    pub fn restart(name: &'static str, settings: Vec<u8>) -> Self {
        let restart = Self::boot(name, None);
        Self {
            settings,
            ..restart
        }
    }

    /// One stroke while the first frame is being sent.
    pub fn interrupted(stroke: Stroke) -> Self {
        Self::boot("interrupted", Some(stroke))
    }

    /// Power-up, and then a key script.
    pub fn of_keys(panel: Panel, keys: &str) -> Result<Self> {
        let mut scenario = Self::boot("keys", None);
        scenario.is_epaper = panel.is_epaper();
        if scenario.is_epaper {
            scenario.steps[0].until += FULL_REFRESH;
        }
        scenario.play(keys)?;
        Ok(scenario)
    }

    pub fn play(&mut self, keys: &str) -> Result<()> {
        for step in keys.parse::<Script>()?.steps() {
            let word = step.to_string();
            let (key, held) = match *step.action() {
                Action::Wait(time) => {
                    self.wait(
                        &word,
                        Purpose::Play,
                        Duration::from_millis(time.get().into()),
                    );
                    continue;
                }
                Action::Tap(at) => {
                    let (down, up) = (self.end(), self.end() + TAP);
                    // A transition is slow on a slow bus.
                    self.wait(&word, Purpose::Play, TAP + 2 * AFTERMATH);
                    self.steps.last_mut().expect("it was just added").tap =
                        Some(Tap { at, down, up });
                    continue;
                }
                Action::Press(key) => (key, PRESS),
                Action::Hold(key) => (key, HOLD),
                _ => bail!("no button of the boards does `{word}`"),
            };
            let button = Button::ALL.into_iter().find(|button| button.key == key);
            let button = button.with_context(|| format!("the boards have no `{word}`"))?;
            self.push(&word, Purpose::Play, button, held);
        }
        Ok(())
    }

    fn boot(name: &'static str, stroke: Option<Stroke>) -> Self {
        let step = Step {
            name: "boot".to_owned(),
            purpose: stroke.map_or(Purpose::Boot, |_| Purpose::InterruptedBoot),
            stroke,
            tap: None,
            until: BOOT,
        };
        Self {
            name,
            settings: Flash::blank().bytes(),
            steps: vec![step],
            is_epaper: false,
        }
    }

    fn wait(&mut self, name: &str, purpose: Purpose, time: Duration) {
        self.steps.push(Step {
            name: name.to_owned(),
            purpose,
            stroke: None,
            tap: None,
            until: self.end() + time,
        });
    }

    fn push(&mut self, name: &str, purpose: Purpose, button: Button, held: Duration) {
        let (down, up) = (self.end(), self.end() + held);
        self.steps.push(Step {
            name: name.to_owned(),
            purpose,
            stroke: Some(Stroke { button, down, up }),
            tap: None,
            until: up + AFTERMATH + PARTIAL_REFRESH * self.is_epaper.into(),
        });
    }

    fn end(&self) -> Duration {
        self.steps.last().map_or(Duration::ZERO, |step| step.until)
    }
}
