//! The scenarios that a board is put through, and what is asked of it beyond the right pictures.
//!
//! | subject | required |
//! | --- | --- |
//! | image | It fits 2 MB without the settings' sectors, boot2 has its CRC, the stack is below the statics, no allocator is linked, and the `Ui` is in `.bss`. |
//! | each key of the demo's tour, and each button | The events, and the picture once it is at rest, equal the simulator's. |
//! | each of those that starts no animation, which must be most | The counts of bytes and windows are equal too, and no frame sends a pixel twice. |
//! | pins | They are those of the tables in `docs/boards.md`, and the SPI clock is within the controller's rating. The backlight's duty follows the simulator's brightness. |
//! | saving | A change is saved once, after it has settled and over another program's bytes. The sectors then equal the simulator's, byte for byte. After the tour they hold the same values. |
//! | restarting | From those bytes, and from an image that the simulator saved, the board and the simulator find the settings and show the same. |
//! | idle | No byte is sent and no instruction runs for a second, also after a save. |
//! | buttons | A held arrow repeats. A tap during the first frame is served, on the ST7789 before that frame would have ended. |
//! | first frame on the ST7789 | From its first byte to its last it takes at most 1.15 times its time on the wire. |
//! | log | It decodes and has no error. The board goes on when the probe leaves the channel full and set to block. |
//! | faults | No panic, no access to unmapped memory, and no DMA of zero bytes. |

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, ensure};

use super::{
    board::{Board, Button},
    compare::{Passed, Rig, Run},
    emulator::Emulator,
    image::Image,
    scenario::{Purpose, Scenario, Stroke},
    settings,
};

/// Just over the bounce and the debounce, and well under a full frame of the ST7789.
const TAP: Duration = Duration::from_millis(14);

pub struct Figures {
    pub flash: usize,
    pub statics: u32,
    pub stack: u32,
    pub steps: usize,
    pub exact_steps: usize,
    /// Instructions in an idle second.
    pub idle: u32,
    pub first_frame: FirstFrame,
}

/// The times of the frame that fills the screen after power-up.
pub struct FirstFrame {
    begun: Duration,
    first_byte: Duration,
    last_byte: Duration,
    /// How long its bytes take at the panel's rated clock, with no gaps.
    pub wire: Duration,
}

impl FirstFrame {
    fn of(board: &Board, run: &Run) -> Result<Self> {
        let bursts = &run.steps[0].trace.bursts;
        let (first, last) = bursts.first().zip(bursts.last()).context("no frame")?;
        let bytes = bursts.iter().map(|burst| burst.bytes.len()).sum();
        Ok(Self {
            begun: run.started,
            first_byte: first.start,
            last_byte: last.end,
            wire: board.panel.spi_clock().time_for(bytes),
        })
    }

    pub fn duration(&self) -> Duration {
        self.last_byte - self.first_byte
    }

    /// With the layout and the painting of the first strip, which nothing can overlap.
    pub fn with_layout(&self) -> Duration {
        self.last_byte - self.begun
    }

    pub fn ratio(&self) -> f64 {
        self.duration().div_duration_f64(self.wire)
    }
}

pub fn run(
    board: &Board,
    image: &Image,
    emulator: &Emulator,
    frames: Option<&Path>,
) -> Result<Figures> {
    let rig = Rig {
        board,
        image,
        emulator,
        frames,
    };
    let tour = rig.play(&Scenario::tour()?)?;
    ensure_arena_logged(&tour)?;
    let idle = idle_instructions(&tour)?;
    ensure!(idle == 0, "an idle second took {idle} instructions");
    let first_frame = FirstFrame::of(board, &tour)?;

    let buttons = rig.play(&Scenario::buttons())?;
    ensure_repeats(&buttons)?;
    let interrupted = interrupt(&rig, &first_frame)?;

    let mut runs = settings::check(&rig, &tour)?;
    runs.extend([tour, buttons, interrupted]);
    let steps = || runs.iter().flat_map(|run| &run.steps);
    let exact_steps = steps().filter(|step| step.is_exact).count();
    ensure!(
        2 * exact_steps > steps().count(),
        "only {exact_steps} steps have no animation, and so had their bytes compared"
    );
    let depths = steps().map(|step| image.stack_top - step.trace.lowest_stack);
    Ok(Figures {
        flash: image.flash.len(),
        statics: image.statics,
        stack: depths.max().unwrap_or_default(),
        steps: steps().count(),
        exact_steps,
        idle,
        first_frame,
    })
}

fn steps_for(run: &Run, purpose: Purpose) -> impl Iterator<Item = &Passed> {
    run.steps.iter().filter(move |step| step.purpose == purpose)
}

fn ensure_arena_logged(run: &Run) -> Result<()> {
    let mut lines = steps_for(run, Purpose::Boot).flat_map(|step| &step.log);
    let is_logged = lines.any(|line| line.about("peak Elements").is_some());
    ensure!(is_logged, "the log does not say how full the arena is");
    Ok(())
}

fn idle_instructions(run: &Run) -> Result<u32> {
    let idle = steps_for(run, Purpose::Idle).filter(|step| step.is_uneventful);
    let most = idle.map(|step| step.trace.instructions).max();
    most.context("the demo has a deadline in every second that should be idle")
}

fn ensure_repeats(run: &Run) -> Result<()> {
    let lines = steps_for(run, Purpose::Repeat).flat_map(|step| &step.log);
    let repeats = lines.filter(|it| it.text == "input Repeat(Down)").count();
    ensure!(repeats > 1, "a held arrow repeated {repeats} times");
    Ok(())
}

/// Taps a key during the first frame, whose times are known because the emulator repeats exactly.
///
/// Where the frame outlasts the tap, only a scan between strips can see it.
fn interrupt(rig: &Rig, frame: &FirstFrame) -> Result<Run> {
    let down = frame.first_byte + frame.duration() / 8;
    let (button, up) = (Button::DOWN, down + TAP);
    let run = rig.play(&Scenario::interrupted(Stroke { button, down, up }))?;

    let mut lines = run.steps.iter().flat_map(|step| &step.log);
    let served = lines.find(|line| line.about("input").is_some());
    let served = served.context("a key during a frame was lost")?.time;
    ensure!(
        served < frame.last_byte.max(up),
        "a key during a frame waited {:?}, until the frame was over",
        served - down
    );
    Ok(run)
}
