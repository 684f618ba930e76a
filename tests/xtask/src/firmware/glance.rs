//! A look at the display of any program, on a Pico with the boards' wiring.

use std::{path::Path, time::Duration};

use anyhow::{Result, bail, ensure};
use embedded_hal::digital::OutputPin;
use ui_sim::{Glass, Panel, Picture, Refresh};

use super::{
    board::Pin,
    emulator::{Emulator, Trace},
    image::Image,
    log,
    scenario::Scenario,
};

/// How a step has ended.
pub struct Glance {
    pub picture: Picture,
    pub refreshes: Vec<Refresh>,
    pub is_core_asleep: bool,
    pub is_panel_asleep: bool,
    pub has_saved: bool,
}

/// One after power-up, and one after each key. It fails on a fault or a logged error.
pub fn glance(elf: &Path, panel: Panel, keys: &str) -> Result<Vec<Glance>> {
    let (image, scenario) = (Image::load(elf)?, Scenario::of_keys(panel, keys)?);
    let traces = Emulator::install()?.run(&image, &scenario)?;
    let (mut viewer, mut glances) = (Viewer::new(panel, &image), Vec::new());
    for trace in traces {
        viewer.take(&trace)?;
        let glass = &viewer.glass;
        glances.push(Glance {
            picture: glass.picture(),
            refreshes: glass.take_traffic().refreshes().to_vec(),
            is_core_asleep: trace.is_asleep,
            is_panel_asleep: glass.is_asleep(),
            has_saved: trace.settings != scenario.settings,
        });
    }
    Ok(glances)
}

/// The display and the log of a chip.
pub struct Viewer<'a> {
    pub glass: Glass,
    log: log::Reader<'a>,
    now: Duration,
}

impl<'a> Viewer<'a> {
    pub fn new(panel: Panel, image: &'a Image) -> Self {
        Self {
            glass: Glass::new(panel),
            log: log::Reader::new(&image.log_table),
            now: Duration::ZERO,
        }
    }

    /// Takes what the chip did in a step. It fails on a fault or a logged error.
    pub fn take(&mut self, trace: &Trace) -> Result<()> {
        let Self { glass, log, now } = self;
        if let Some(fault) = &trace.fault {
            bail!("the emulator met {fault}");
        }
        for line in log.read(&trace.log)? {
            ensure!(!line.is_complaint, "it logged {line}");
        }
        let is_connected = trace.pad(Pin::SCK).is_spi() && trace.pad(Pin::MOSI).is_spi();
        ensure!(is_connected, "SCK and MOSI are not on their pins");
        for burst in &trace.bursts {
            glass.wait(burst.end - std::mem::replace(now, burst.end));
            if burst.resets > 0 {
                let mut pin = glass.reset_pin();
                let Ok(()) = pin.set_low().and(pin.set_high());
            }
            if !burst.is_high(Pin::CS) && burst.is_high(Pin::RESET) {
                glass.feed(burst.is_high(Pin::DC), &burst.bytes);
            }
        }
        Ok(())
    }
}
