use ui_core::{Date, Point, Touch, Viewer};
use ui_sim::{Harness, HarnessError, Panel};

use crate::watch::{Screen, Watch, WatchUi};

type Outcome = Result<(), HarnessError>;

fn switch_on() -> Result<Harness<Viewer<Watch>>, HarnessError> {
    Harness::new(
        Panel::GC9A01_240X240,
        WatchUi::new(),
        Viewer::new(Watch::default()),
    )
}

#[test]
fn a_tick_sends_about_what_the_second_hand_sweeps() -> Outcome {
    let mut device = switch_on()?;
    device.assert_snapshot("examples/watch/snapshots/face.png");
    // Its two places are 2 x 4 x 118 pixels. At 45 degrees, the box around one is 86 x 86.
    for _ in 35..60 {
        device.play("wait:1000")?;
        let bytes = device.traffic().bytes();
        assert!(
            (1000..5000).contains(&bytes),
            "{bytes} at {:?}",
            device.app().time
        );
    }
    Ok(())
}

#[test]
fn the_pages_follow_a_finger_and_snap() -> Outcome {
    let mut device = switch_on()?;
    device.finger_down(Point::new(200, 120))?;
    device.touch(Touch::Drag(Point::new(60, 124)))?;
    device.assert_snapshot("examples/watch/snapshots/dragged.png");
    device.finger_up()?;
    device.play("wait:500")?;
    device.assert_snapshot("examples/watch/snapshots/steps.png");
    device.play("drag:200,60,40,60 drag:200,60,40,60 wait:500")?;
    device.assert_snapshot("examples/watch/snapshots/pairing.png");
    Ok(())
}

#[test]
fn the_crown_alone_sets_the_time_and_the_date() -> Outcome {
    let mut device = switch_on()?;
    device.play("next next next ok next ok prev")?;
    device.assert_snapshot("examples/watch/snapshots/clock.png");
    device.play("ok next ok next ok prev ok ok")?;
    let watch = device.app();
    assert_eq!(
        (watch.time.hour(), watch.time.minute(), Some(watch.date)),
        (11, 8, Date::new(2028, 2, 9))
    );
    Ok(())
}

#[test]
fn a_swipe_up_opens_the_brightness_which_is_dragged_round() -> Outcome {
    let mut device = switch_on()?;
    device.play("drag:120,200,120,80 drag:200,60,120,20")?;
    device.assert_snapshot("examples/watch/snapshots/brightness.png");
    assert_eq!(device.app().brightness, 55);
    device.play("drag:120,100,120,200")?;
    assert_eq!(device.app().pages().top(), Screen::Pages);
    Ok(())
}
