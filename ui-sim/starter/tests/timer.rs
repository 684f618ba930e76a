//! The app on a simulated display. `UI_SIM_UPDATE=1 cargo test` accepts new pictures.

use app::{Memory, TIME, Timer};
use ui_core::Viewer;
use ui_sim::{Board, Flash, Harness, HarnessError, Panel};

fn power_up(panel: Panel) -> Result<Harness<Viewer<Timer>>, HarnessError> {
    Harness::new(panel, Memory::new(), Viewer::new(Timer::default()))
}

#[test]
fn the_screens_match_their_snapshots() -> Result<(), HarnessError> {
    let mut timer = power_up(Panel::ST7789_320X240)?;
    timer.assert_snapshot("tests/snapshots/home.png");

    timer.play("ok wait:50000")?;
    timer.assert_snapshot("tests/snapshots/running.png");

    timer.play("wait:130000")?;
    timer.assert_snapshot("tests/snapshots/ready.png");
    Ok(())
}

#[test]
fn it_fits_a_small_oled() -> Result<(), HarnessError> {
    let timer = power_up(Panel::SSD1306_128X64)?;
    timer.assert_snapshot("tests/snapshots/oled.png");
    Ok(())
}

#[test]
fn the_time_outlasts_the_power() -> Result<(), HarnessError> {
    let board = Board::new(Panel::ST7789_320X240).flash(&Flash::blank());
    let mut timer = Harness::new(board, Memory::new(), Viewer::new(Timer::default()))?;
    timer.play("down ok wait:5000")?;
    let chosen = timer.text(TIME).map(str::to_owned);
    assert_ne!(chosen.as_deref(), Some("03:00"));

    let timer = timer.power_cycle(Memory::new(), Viewer::new(Timer::default()))?;
    assert_eq!(timer.text(TIME), chosen.as_deref());
    Ok(())
}

#[test]
fn a_pause_keeps_the_time() -> Result<(), HarnessError> {
    let mut timer = power_up(Panel::ST7789_320X240)?;
    timer.play("ok wait:5000 ok wait:60000")?;
    assert_eq!(timer.text(TIME), Some("02:55"));
    Ok(())
}
