//! The built-in demo: in a window, or as a recorded tour.

use std::path::PathBuf;

use ui_core::Viewer;
use ui_demo::{DemoUi, Look, TOUR, Thermostat};
use ui_sim::{Harness, Panel, Recording, Script};

use crate::{
    Failure,
    device::Device,
    tour::{self, PAUSE},
};

pub fn app(panel: Panel) -> Viewer<Thermostat> {
    Thermostat::new(Look::for_screen(panel.size(), panel.is_mono()))
}

#[cfg(feature = "window")]
pub fn show(device: Device, link: Option<PathBuf>, baud: u32) -> Result<(), Failure> {
    use ui_sim::{Board, Window, WindowError};

    // Without a file the settings still outlast a restart and a change of panel.
    let (panel, flash) = (device.panel, device.open_flash()?.unwrap_or_default());
    let start = move |panel| {
        let board = Board::new(panel).flash(&flash);
        Harness::at_power_up(board, DemoUi::new(), app(panel))
            .inspect(|demo| device.warn_if_unreadable(demo))
    };
    let window = Window::new(start).panel(panel);
    if let Some(port) = link {
        return Ok(window.link(port).baud(baud).run()?);
    }
    match window.run() {
        Err(reason @ WindowError::Unavailable(_)) => show_tour(panel, &reason.to_string()),
        outcome => Ok(outcome?),
    }
}

#[cfg(not(feature = "window"))]
pub fn show(device: Device, link: Option<PathBuf>, _baud: u32) -> Result<(), Failure> {
    match link {
        Some(_) => Err(tour::NO_WINDOW.into()),
        None => show_tour(device.panel, tour::NO_WINDOW),
    }
}

fn show_tour(panel: Panel, reason: &str) -> Result<(), Failure> {
    tour::show(reason, "the demo", || record_tour(panel))
}

/// The tour changes settings, so it gets no flash.
fn record_tour(panel: Panel) -> Result<Recording, Failure> {
    let mut demo = Harness::at_power_up(panel, DemoUi::new(), app(panel))?;
    demo.start_recording();
    demo.wait(PAUSE)?;
    for step in TOUR.parse::<Script>()?.steps() {
        demo.play_step(step)?;
        demo.wait(PAUSE)?;
    }
    Ok(demo.finish_recording().expect("it was started above"))
}
