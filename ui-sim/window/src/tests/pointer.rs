//! The mouse on the glass, its wheel, and motion in real time.

use std::{path::Path, time::Duration};

use eframe::egui::{self, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use ui_core::widget::Phase::{Cancel, Drag, Press, Release, Tap};
use ui_core::{Event, Key, Point, UiBuf};
use ui_harness::{Harness, Panel};

use super::pad::{PAD, Pad, gestures};
use super::{Desktop, Session, Spy, click, open_on};
use crate::keypad::Device;

fn pad() -> Spy {
    Spy {
        build: |ui| ui.add(Pad::gliding_for(0)).map(drop),
        ..Spy::default()
    }
}

fn open() -> (Desktop, Spy) {
    open_on(pad(), Path::new("."))
}

/// The middle of one of the panel's pixels, which are shown at twice their size.
fn over(desktop: &Desktop, pixel: Point) -> Pos2 {
    let glass = desktop.get_by_label("Glass").rect();
    glass.min + vec2(pixel.x as f32 + 0.5, pixel.y as f32 + 0.5) * 2.0
}

fn button(pos: Pos2, pressed: bool) -> egui::Event {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    egui::Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    }
}

/// All within one pass.
fn send(desktop: &mut Desktop, events: impl IntoIterator<Item = egui::Event>) {
    desktop.input_mut().events.extend(events);
    desktop.step();
}

#[test]
fn a_click_taps_the_pixel_under_it_at_any_rotation_and_one_beside_the_glass_nothing() {
    let (mut desktop, spy) = open();
    for corner in [Point::zero(), Point::new(319, 239)] {
        let at = over(&desktop, corner);
        send(&mut desktop, [button(at, true), button(at, false)]);
        assert_eq!(gestures(), [(Press, corner), (Tap, corner)]);
        assert_eq!(spy.events.take(), [Event::Pressed(PAD)]);
    }
    let bezel = over(&desktop, Point::new(-2, 5));
    send(&mut desktop, [button(bezel, true), button(bezel, false)]);
    assert_eq!(gestures(), []);

    desktop.get_by_value("Rotate 0°").click();
    desktop.run();
    click(&mut desktop, "Rotate 90°");
    let at = desktop.get_by_label("Glass").rect().max - vec2(0.5, 0.5);
    send(&mut desktop, [button(at, true)]);
    assert_eq!(gestures(), [(Press, Point::new(239, 319))]);
}

#[test]
fn a_drag_beyond_the_glass_follows_its_edge() {
    let (mut desktop, _) = open();
    let (from, edge) = (Point::new(50, 50), Point::new(319, 80));
    let (start, end) = (over(&desktop, from), over(&desktop, Point::new(330, 80)));
    send(&mut desktop, [button(start, true)]);
    send(
        &mut desktop,
        [egui::Event::PointerMoved(end), button(end, false)],
    );
    assert_eq!(gestures(), [(Press, from), (Drag, edge), (Release, edge)]);
}

#[test]
fn leaving_the_window_or_losing_the_focus_cancels_a_touch() {
    use egui::Event::{PointerGone, PointerMoved, WindowFocused};
    for loss in [
        PointerGone,
        PointerMoved(pos2(-5.0, 100.0)),
        WindowFocused(false),
    ] {
        let (mut desktop, _) = open();
        let pixel = Point::new(50, 50);
        let at = over(&desktop, pixel);
        send(&mut desktop, [button(at, true)]);
        send(&mut desktop, [loss, PointerMoved(at), button(at, false)]);
        assert_eq!(gestures(), [(Press, pixel), (Cancel, pixel)]);
    }
}

#[test]
fn the_wheel_over_the_panel_is_an_encoder() {
    use MouseWheelUnit::{Line, Point};
    let (mut desktop, spy) = open();
    let wheel = |(unit, up)| egui::Event::MouseWheel {
        unit,
        delta: vec2(0.0, up),
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    let turns = [(Line, -2.0), (Point, 25.0), (Point, 25.0)].map(wheel);
    for label in ["Glass", "Restart"] {
        desktop.get_by_label(label).hover();
        desktop.step();
        send(&mut desktop, turns.clone());
    }
    let expected = [Key::Next, Key::Next, Key::Prev].map(Event::Unhandled);
    assert_eq!(spy.events.take(), expected);
}

#[test]
fn an_animation_keeps_to_the_clock_in_one_frame_a_tick_and_then_it_sleeps() {
    let harness = Harness::new(Panel::default(), UiBuf::<2>::new(), pad());
    let mut session = Session::new(harness.unwrap());
    session.tick(Duration::ZERO);
    session.key_down(Key::Ok);
    session.key_up(Key::Ok);
    for (frames, (now, left)) in (2..).zip([(0, 200), (17, 183), (150, 50), (210, 0)]) {
        session.tick(Duration::from_millis(now));
        let value = session.harness().ui().get(PAD).unwrap().value();
        assert_eq!((value, session.frames().len()), (Some(left), frames));
        assert_eq!(
            session.deadline(),
            (left > 0).then_some(Duration::from_millis(16))
        );
    }
}
