//! The app on a simulated display. `UI_SIM_UPDATE=1 cargo test` accepts new pictures.

use app::{Memory, TIME, Timer};
use ui_core::Viewer;
use ui_sim::{Harness, HarnessError, Panel};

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
fn a_pause_keeps_the_time() -> Result<(), HarnessError> {
    let mut timer = power_up(Panel::ST7789_320X240)?;
    timer.play("ok wait:5000 ok wait:60000")?;
    assert_eq!(timer.text(TIME), Some("02:55"));
    Ok(())
}
