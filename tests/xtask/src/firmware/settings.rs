//! The settings in a board's flash, held against the simulator's.

use std::fs;

use anyhow::{Context, Result, ensure};
use ui_core::{App, model::Found};
use ui_demo::{DemoUi, Thermostat};
use ui_sim::{Board, Flash, Harness};

use super::{
    compare::{Passed, Rig, Run},
    scenario::{Purpose, Scenario},
};

/// The simulator's flash, opened on a file of these bytes. The file lasts as long as `use_it`.
pub fn with_image<T>(bytes: &[u8], use_it: impl FnOnce(&Flash) -> Result<T>) -> Result<T> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, bytes)?;
    use_it(&Flash::open(&file)?)
}

/// Saves on the board, and restarts it from that and from what the simulator saved.
pub fn check(rig: &Rig, tour: &Run) -> Result<Vec<Run>> {
    ensure_same_values(rig, tour)?;
    let saving = save(rig)?;
    let from_board = restart(rig, "restart", last_image(&saving)?)?;

    let flash = Flash::blank();
    start(rig, &flash)?.play("set:brightness=3 wait:5000")?;
    let from_simulator = restart(rig, "restart-from-simulator", flash.bytes())?;
    Ok(vec![saving, from_board, from_simulator])
}

/// The bytes may differ: a key that comes just as a save is due can be before it or after.
fn ensure_same_values(rig: &Rig, tour: &Run) -> Result<()> {
    let last = tour.steps.last().context("no step")?;
    let board = open(rig, &last.trace.settings)?;
    let simulator = open(rig, &last.expected_settings)?;
    ensure!(
        board == simulator && board.0 == Some(Found::Settings),
        "after the tour the board's flash has {board:?}, the simulator's {simulator:?}"
    );
    Ok(())
}

fn save(rig: &Rig) -> Result<Run> {
    let scenario = Scenario::saving();
    let run = rig.play(&scenario)?;
    for (step, passed) in scenario.steps.iter().zip(&run.steps) {
        let name = &step.name;
        ensure!(
            passed.trace.settings == passed.expected_settings,
            "saving, {name}: the board's flash differs from the simulator's"
        );
        let saves = passed.log.iter().filter_map(|line| line.about("saved"));
        let (saves, due) = (saves.count(), usize::from(step.purpose == Purpose::Save));
        ensure!(saves == due, "saving, {name}: {saves} saves, and not {due}");
    }
    let is_idle = |step: &Passed| step.is_uneventful && step.trace.instructions == 0;
    ensure!(
        run.steps.last().is_some_and(is_idle),
        "the second after a save is not idle"
    );
    Ok(run)
}

/// The rig holds the picture and the backlight against the simulator's, started on the same bytes.
fn restart(rig: &Rig, name: &'static str, image: Vec<u8>) -> Result<Run> {
    let (found, loaded) = open(rig, &image)?;
    let (_, factory) = open(rig, &Flash::blank().bytes())?;
    ensure!(
        found == Some(Found::Settings) && loaded != factory,
        "{name}: the simulator finds no changed settings in the flash"
    );

    let run = rig.play(&Scenario::restart(name, image))?;
    let mut lines = run.steps.iter().flat_map(|step| &step.log);
    ensure!(
        lines.any(|line| line.text == "flash holds Settings"),
        "{name}: the board found no settings"
    );
    Ok(run)
}

fn last_image(run: &Run) -> Result<Vec<u8>> {
    Ok(run.steps.last().context("no step")?.trace.settings.clone())
}

/// What the simulator finds in an image, and the values that it then has.
fn open(rig: &Rig, image: &[u8]) -> Result<(Option<Found>, String)> {
    with_image(image, |flash| {
        let mut demo = start(rig, flash)?;
        Ok((demo.found(), format!("{:?}", demo.settings())))
    })
}

fn start(rig: &Rig, flash: &Flash) -> Result<Harness<impl App + use<>>> {
    let board = Board::new(rig.board.panel).flash(flash);
    let app = Thermostat::new(rig.board.look);
    Ok(Harness::new(board, DemoUi::new(), app)?)
}
