use ui_core::{Key, Viewer};
use ui_sim::{Board, Harness, HarnessError, Panel};

use crate::output::Levels;
use crate::supply::{Supply, SupplyUi};

type Outcome = Result<(), HarnessError>;

fn switch_on() -> Result<Harness<Viewer<Supply>>, HarnessError> {
    Harness::new(
        Board::new(Panel::ST7789_320X240).hold_for_back(Key::Ok),
        SupplyUi::new(),
        Viewer::new(Supply::default()),
    )
}

#[test]
fn it_plots_the_load_and_logs_each_change_of_mode() -> Outcome {
    let mut device = switch_on()?;
    device.play("f3 wait:14000 ok ok")?;
    device.assert_snapshot("examples/bench-supply/snapshots/main.png");
    device.play("f2 wait:10000")?;
    device.assert_snapshot("examples/bench-supply/snapshots/log.png");
    device.play("f3")?;
    assert!(!device.app().output.is_on);
    Ok(())
}

#[test]
fn the_encoder_sets_each_digit_and_a_long_push_puts_the_value_back() -> Outcome {
    let mut device = switch_on()?;
    device.play("ok prev ok next ok next next next ok ok")?;
    assert_eq!(
        device.app().set,
        Levels {
            volts: 330,
            amps: 1500
        }
    );
    device.play("next ok next next")?;
    assert_eq!(device.app().set.amps, 3500);
    device.play("hold:ok")?;
    assert_eq!(device.app().set.amps, 1500);
    Ok(())
}

#[test]
fn a_high_voltage_is_typed_and_no_soft_key_gets_past_the_question() -> Outcome {
    let mut device = switch_on()?;
    device.play("f1 next ok next next next next next next ok")?;
    device.assert_snapshot("examples/bench-supply/snapshots/keypad.png");
    device.play("next next next next next ok f3 f3 f2")?;
    device.assert_snapshot("examples/bench-supply/snapshots/question.png");
    assert_eq!(
        (device.app().set.volts, device.app().output.is_on),
        (2800, false)
    );
    device.play("next ok")?;
    assert!(device.app().output.is_on);
    Ok(())
}
