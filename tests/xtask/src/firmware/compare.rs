//! Plays a scenario on a board and in the simulator, and requires the same of both at every step.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use ui_sim::{Flash, Glass};

use super::{
    board::{Board, Button, Pin},
    emulator::{Burst, Emulator, Trace},
    image::Image,
    log::{self, Line},
    scenario::{Purpose, Scenario, Step},
    settings,
    twin::{Cost, Expected, Twin},
};

/// A silence on the bus that ends a frame. It is less than the debounce, which parts two keys.
const FRAME_GAP: Duration = Duration::from_millis(8);

/// A step in which the board did as the simulator does.
pub struct Passed {
    pub purpose: Purpose,
    /// Without the bursts that start the display.
    pub trace: Trace,
    pub log: Vec<Line>,
    /// What the simulator's flash holds.
    pub expected_settings: Vec<u8>,
    pub is_uneventful: bool,
    /// Its bytes were compared too.
    pub is_exact: bool,
}

pub struct Run {
    /// When the app had built its first screen, of which nothing was laid out or painted yet.
    pub started: Duration,
    /// One for each step of the scenario.
    pub steps: Vec<Passed>,
}

pub struct Rig<'a> {
    pub board: &'a Board,
    pub image: &'a Image,
    pub emulator: &'a Emulator,
    /// Where to write the pictures.
    pub frames: Option<&'a Path>,
}

impl Rig<'_> {
    pub fn play(&self, scenario: &Scenario) -> Result<Run> {
        settings::with_image(&scenario.settings, |flash| {
            self.play_beside(scenario, flash)
        })
    }

    fn play_beside(&self, scenario: &Scenario, flash: &Flash) -> Result<Run> {
        let place = |index: usize| {
            let (scenario, step) = (scenario.name, &scenario.steps[index].name);
            format!("{scenario}-{index:03}-{}", step.replace(':', "-"))
        };
        let mut traces = self.emulator.run(self.image, scenario)?;
        ensure!(!traces.is_empty(), "the emulator played no step");
        let mut reader = log::Reader::new(&self.image.log_table);
        let mut logs = Vec::new();
        for (index, trace) in traces.iter().enumerate() {
            let log = reader.read(&trace.log).with_context(|| place(index))?;
            ensure_healthy(trace, &log).with_context(|| place(index))?;
            logs.push(log);
        }
        ensure!(traces.len() == scenario.steps.len(), "steps are missing");

        let started = logs[0].iter().find(|line| line.text == "started");
        let started = started.context("the log has no `started`; does DEFMT_LOG hide it?")?;
        let started = started.time;
        let glass = Glass::new(self.board.panel);
        let boot = &mut traces[0].bursts;
        let init = boot.partition_point(|burst| burst.start < started);
        self.feed(&glass, &boot[..init])?;
        boot.drain(..init);
        glass.take_traffic();

        let mut twin = Twin::new(self.board, flash, started)?;
        let mut steps = Vec::new();
        for (index, (trace, log)) in traces.into_iter().zip(logs).enumerate() {
            let (step, place) = (&scenario.steps[index], place(index));
            let expected = twin.follow(step).with_context(|| place.clone())?;
            self.ensure_wired(&trace)
                .and_then(|()| self.ensure_lit(&trace, &expected))
                .and_then(|()| ensure_events(step, &log, &expected))
                .and_then(|()| self.ensure_drawn(step, &place, &glass, &trace, &expected))
                .context(place)?;
            steps.push(Passed {
                purpose: step.purpose,
                trace,
                log,
                is_uneventful: expected.is_uneventful,
                is_exact: is_exact(step, &expected),
                expected_settings: expected.settings,
            });
        }
        Ok(Run { started, steps })
    }

    /// The emulator hands over bytes and takes levels whether or not the pins are set up for it.
    fn ensure_wired(&self, trace: &Trace) -> Result<()> {
        for Button { name, pin, .. } in Button::ALL {
            ensure!(trace.pad(pin).is_pulled_up, "`{name}` has no pull-up");
        }
        let is_connected = trace.pad(Pin::SCK).is_spi() && trace.pad(Pin::MOSI).is_spi();
        ensure!(is_connected, "SCK and MOSI are not on their pins");
        let is_running = trace.pad(Pin::RESET).is_driven_high;
        ensure!(is_running, "the display is held in reset");
        Ok(())
    }

    fn ensure_lit(&self, trace: &Trace, expected: &Expected) -> Result<()> {
        let Some(pin) = self.board.backlight else {
            return Ok(());
        };
        let level = expected.brightness.context("the demo has no brightness")?;
        let duty = trace.pad(pin).duty.context("no PWM drives the backlight")?;
        let percent = (duty * 100.0).round();
        ensure!(
            percent == f64::from(level.pow(2)),
            "the backlight's duty is {percent} % at a brightness of {level}"
        );
        Ok(())
    }

    fn feed(&self, glass: &Glass, bursts: &[Burst]) -> Result<()> {
        for burst in bursts {
            ensure!(
                !burst.is_high(Pin::CS) && burst.is_high(Pin::RESET),
                "the display was not selected, or was in reset, at {:?}",
                burst.end
            );
            let shortest = self.board.panel.spi_clock().time_for(burst.bytes.len());
            ensure!(
                burst.end - burst.start + Duration::from_nanos(1) >= shortest,
                "the SPI clock is faster than the display is rated for"
            );
            glass.feed(burst.is_high(Pin::DC), &burst.bytes);
        }
        Ok(())
    }

    fn ensure_drawn(
        &self,
        step: &Step,
        place: &str,
        glass: &Glass,
        trace: &Trace,
        expected: &Expected,
    ) -> Result<()> {
        let (mut cost, mut overdrawn) = (Cost::default(), 0);
        let is_one_frame = |one: &Burst, next: &Burst| next.start - one.end < FRAME_GAP;
        for frame in trace.bursts.chunk_by(is_one_frame) {
            self.feed(glass, frame)?;
            let traffic = glass.take_traffic();
            cost.add(&traffic);
            overdrawn += traffic.overdrawn();
        }

        let picture = glass.picture();
        let differences = picture.count_differences(&expected.picture);
        if let Some(dir) = self.frames {
            fs::create_dir_all(dir)?;
            picture.save(dir.join(format!("{place}.png")))?;
            if differences > 0 {
                let difference = picture.difference(&expected.picture);
                difference.save(dir.join(format!("{place}.diff.png")))?;
            }
        }
        ensure!(
            differences == 0,
            "{differences} pixels differ from the simulator's; `--frames DIR` shows which"
        );
        if is_exact(step, expected) {
            ensure!(overdrawn == 0, "a frame sent {overdrawn} pixels twice");
            let expected = expected.cost;
            ensure!(cost == expected, "{cost:?}, the simulator {expected:?}");
        }
        Ok(())
    }
}

/// Whether the board must send the same frames as the simulator, and not only end on the same picture.
fn is_exact(step: &Step, expected: &Expected) -> bool {
    step.purpose != Purpose::InterruptedBoot && !expected.is_animated
}

fn ensure_healthy(trace: &Trace, log: &[Line]) -> Result<()> {
    let problem = match &trace.fault {
        Some(fault) => format!("the emulator met {fault}"),
        None if log.iter().any(|line| line.is_complaint) => "an error was logged".to_owned(),
        None if !trace.is_asleep => "the core is not asleep at the end".to_owned(),
        None => return Ok(()),
    };
    let lines: String = log.iter().map(|line| format!("\n{line}")).collect();
    bail!("{problem}{lines}")
}

fn ensure_events(step: &Step, log: &[Line], expected: &Expected) -> Result<()> {
    if step.purpose == Purpose::ProbeGone {
        return Ok(());
    }
    // Two keys that the screen treats alike would give the same event, or none.
    let inputs: Vec<_> = log.iter().filter_map(|line| line.about("input")).collect();
    let is_right = match step.stroke {
        Some(stroke) => {
            let key = format!("({:?})", stroke.button.key);
            let is_repeat = |input: &&&str| input.starts_with("Repeat");
            let presses = inputs.len() - inputs.iter().filter(is_repeat).count();
            presses == 1 && inputs.iter().all(|input| input.ends_with(&key))
        }
        None => inputs.is_empty(),
    };
    ensure!(is_right, "the board took the inputs {inputs:?}");

    let logged: Vec<_> = log.iter().filter_map(|line| line.about("event")).collect();
    let expected: Vec<_> = expected.events.iter().copied().map(log::spelling).collect();
    ensure!(
        logged == expected,
        "the board logged the events {logged:?}, the simulator had {expected:?}"
    );
    Ok(())
}
