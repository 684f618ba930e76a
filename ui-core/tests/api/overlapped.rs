//! The async route, polled by hand.

use std::cell::RefCell;
use std::convert::Infallible;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use embassy_futures::{block_on, yield_now};
use ui_core::{DrawError, Length::Fill, Progress, Strip, Ui};

use crate::frames::busy_screen;
use crate::support::{GREEN, Lcd, Outcome, block, rect, screen, sketch};

/// Polls a frame at most `polls` times, and drops it. Each strip is one row, and is pending twice.
fn poll_frame(ui: &mut Ui, lcd: &mut Lcd, polls: usize) -> Option<Progress> {
    let mut buffer = [0; 2 * 8];
    let mut strip = Strip::rgb565(&mut buffer);
    let mut frame = pin!(ui.frame(&mut strip).send_async(async |chunk| {
        yield_now().await;
        lcd.take(&chunk)?;
        yield_now().await;
        Ok::<_, Infallible>(())
    }));
    let mut cx = Context::from_waker(Waker::noop());
    (0..polls).find_map(|_| match frame.as_mut().poll(&mut cx) {
        Poll::Ready(result) => Some(result.unwrap()),
        Poll::Pending => None,
    })
}

#[test]
fn the_next_strip_is_painted_while_the_last_is_on_the_bus() -> Outcome {
    thread_local! {
        static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    }
    fn log(what: &str, row: i32) {
        LOG.with_borrow_mut(|log| log.push(format!("{what} {row}")));
    }

    let mut ui = screen(4, 3);
    ui.add(sketch(|_, canvas| log("paint", canvas.clip().top())).size(Fill, Fill))?;
    let mut buffer = [0; 2 * 4];
    let mut strip = Strip::rgb565(&mut buffer);
    block_on(ui.frame(&mut strip).send_async(async |chunk| {
        log("start", chunk.area().top());
        yield_now().await;
        log("end", chunk.area().top());
        Ok::<_, Infallible>(())
    }))?;
    let expected = "paint 0, start 0, paint 1, end 0, start 1, paint 2, end 1, start 2, end 2";
    assert_eq!(LOG.take().join(", "), expected);
    Ok(())
}

#[test]
fn a_frame_dropped_at_any_await_leaves_just_the_unconfirmed_rows_damaged() -> Outcome {
    for polls in 0..=24 {
        let mut ui = busy_screen()?;
        let mut lcd = Lcd::new(ui.screen().size());
        assert_eq!(poll_frame(&mut ui, &mut lcd, polls), None);
        // The third poll ends the first strip, and every second one after it another.
        let done = polls.saturating_sub(1) as i32 / 2;
        assert_eq!(lcd.show(&mut ui), [rect(0, done, 8, 12 - done)]);
        lcd.assert_current(&mut ui);
    }
    Ok(())
}

#[test]
fn a_frame_of_several_windows_survives_a_drop_and_a_change_at_any_await() -> Outcome {
    for polls in 0.. {
        let mut ui = busy_screen()?;
        let mut lcd = Lcd::of(&mut ui);
        let moved = ui.add(block(&GREEN, rect(0, 0, 7, 3)))?;
        ui.add(block(&GREEN, rect(1, 5, 2, 6)))?;
        ui.add(block(&GREEN, rect(6, 8, 2, 2)))?;
        let progress = poll_frame(&mut ui, &mut lcd, polls);
        ui.set_offset(moved, 1, 1)?;
        assert_eq!(poll_frame(&mut ui, &mut lcd, 100), Some(Progress::Done));
        lcd.assert_current(&mut ui);
        if progress.is_some() {
            break;
        }
    }
    Ok(())
}

#[test]
fn a_bus_that_is_never_pending_gets_the_same_picture_and_then_nothing() -> Outcome {
    let mut ui = busy_screen()?;
    // Its halves are not whole rows.
    let (mut lcd, mut buffer) = (Lcd::new(ui.screen().size()), [0; 43]);
    let mut strip = Strip::rgb565(&mut buffer);
    let frame = ui.frame(&mut strip);
    let progress = block_on(frame.send_async(async |chunk| lcd.take(&chunk)))?;
    assert_eq!(progress, Progress::Done);
    let idle = block_on(ui.frame(&mut strip).send_async(async |_| Err("sent")));
    assert_eq!(idle, Ok(Progress::Done));
    lcd.assert_current(&mut ui);
    Ok(())
}

#[test]
fn a_pause_or_a_bus_error_leaves_the_rest_for_the_next_frame() -> Outcome {
    for (pauses, expected, rest) in [
        (true, Ok(Progress::Paused), rect(0, 1, 8, 11)),
        (false, Err(DrawError::Display("bus")), rect(0, 5, 8, 7)),
    ] {
        let mut ui = busy_screen()?;
        let (mut lcd, mut buffer) = (Lcd::new(ui.screen().size()), [0; 2 * 8]);
        let mut strip = Strip::rgb565(&mut buffer);
        let frame = ui.frame(&mut strip).pause_when(|| pauses);
        let result = block_on(frame.send_async(async |chunk| {
            yield_now().await;
            match chunk.area().top() {
                5 => Err("bus"),
                _ => lcd.take(&chunk).or(Err("never")),
            }
        }));
        assert_eq!(result, expected);
        assert_eq!(lcd.show(&mut ui), [rest]);
        lcd.assert_current(&mut ui);
    }
    Ok(())
}

#[test]
fn the_strip_must_hold_two_rows() {
    let (mut ui, mut buffer) = (screen(8, 8), [0; 15]);
    let mut strip = Strip::rgb565(&mut buffer);
    let result = block_on(ui.frame(&mut strip).send_async(async |_| Err("sent")));
    assert_eq!(result, Err(DrawError::StripTooSmall { needed: 16 }));
}
