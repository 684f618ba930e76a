//! Keys, edits and rotation: what they draw, what they cost, and how they fail.

use std::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_core::{Error, Event, Id, Key, Pool, UiBuf};
use ui_harness::{Harness, Panel, Rotation, Traffic};

use crate::probe::{self, CLOCK, FIRST, Probe, SECOND};

#[test]
fn the_first_frame_is_one_window_without_the_initialisation() {
    for panel in [
        Panel::ST7789_320X240,
        Panel::ST7735_160X128,
        Panel::SSD1306_128X64,
        Panel::SSD1306_96X16,
    ] {
        let pixels = (panel.size().width * panel.size().height) as usize;
        let bytes = match panel.is_mono() {
            true => 6 + pixels / 8,
            false => 11 + pixels * 2,
        };
        let probe = probe::on(panel);
        let traffic = probe.traffic();
        assert_eq!((traffic.bytes(), traffic.windows()), (bytes, 1), "{panel}");
    }
}

#[test]
fn a_press_takes_no_time_and_draws_at_once() {
    let mut probe = probe::idle();
    let before = probe.picture();
    assert_eq!(probe.focus(), Some(FIRST));
    probe.press(Key::Down).unwrap();
    assert_eq!(probe.focus(), Some(SECOND));
    assert_eq!(probe.app().events, [(0, Event::Focused(SECOND))]);
    assert_eq!(probe.elapsed(), Duration::ZERO);
    assert_ne!(probe.picture(), before);
    assert!((1..300).contains(&probe.traffic().bytes()));
}

#[test]
fn a_key_that_changes_nothing_sends_nothing() {
    let mut probe = probe::idle();
    probe.press(Key::Back).unwrap();
    assert_eq!(probe.traffic(), &Traffic::default());
    assert_eq!(probe.deadline(), None);
}

#[test]
fn an_edit_is_drawn_and_returns_its_value() {
    let mut probe = probe::idle();
    let edited = probe.edit(|_, ui| ui.set_text(FIRST, "Uno").map(|()| 7));
    assert_eq!(edited.unwrap(), 7);
    assert_eq!(probe.text(FIRST), Some("Uno"));
    assert_eq!(probe.text(Id::new("missing")), None);
    assert!(probe.traffic().bytes() > 0);
}

#[test]
fn changes_add_up_to_a_full_repaint_on_every_panel_at_every_rotation() {
    for &panel in Panel::ALL {
        let mut probe = probe::on(panel);
        for rotation in Rotation::ALL {
            probe.rotate_to(rotation).unwrap();
            let size = rotation.turn_size(panel.size());
            assert_eq!(probe.ui().screen().size(), size);
            probe.play("up down wait:1000").unwrap();
            assert_eq!(probe.traffic().overdrawn(), 0, "{panel} {rotation:?}");
            let picture = probe.picture();
            assert_eq!(picture.size(), size);
            let repainted = probe.edit(|_, ui| {
                ui.repaint_all();
                Ok(())
            });
            repainted.unwrap();
            assert_eq!(probe.picture(), picture, "{panel} {rotation:?}");
        }
    }
}

#[test]
fn a_rotated_picture_is_upright() {
    let mut probe = probe::idle();
    let lit = |probe: &Harness<Probe>| {
        let picture = probe.picture();
        let area: embedded_graphics::primitives::Rectangle =
            probe.ui().get(CLOCK).unwrap().rect().into();
        let is_lit = |&point: &Point| picture.pixel(point) == Some(Rgb888::WHITE);
        area.points().filter(is_lit).collect::<Vec<_>>()
    };
    let upright = lit(&probe);
    assert!(!upright.is_empty());
    for rotation in Rotation::ALL {
        probe.rotate_to(rotation).unwrap();
        assert_eq!(lit(&probe), upright, "{rotation:?}");
    }
}

#[test]
fn an_error_at_the_start_has_its_cause() {
    let error = Harness::new(Panel::default(), UiBuf::<2>::new(), Probe::default()).unwrap_err();
    assert_eq!(error.app_error(), Some(Error::Full(Pool::Elements)));
    let expected = format!("App::start failed: {}", Error::Full(Pool::Elements));
    assert_eq!(format!("{error:?}"), expected);
}

#[test]
fn an_error_in_an_update_has_its_cause() {
    let error = probe::idle().edit(|_, ui| ui.remove(CLOCK)).unwrap_err();
    assert_eq!(error.app_error(), Some(Error::NotFound(CLOCK)));
    assert!(error.to_string().starts_with("App::update"), "{error}");
}

#[test]
fn an_error_in_an_event_names_the_key_the_event_and_the_cause() {
    let mut probe = probe::idle();
    let message = probe.play("down ok up").unwrap_err().to_string();
    for part in ["key 2, `ok`", "App::event", "\"second\"", "\"missing\""] {
        assert!(message.contains(part), "{message}");
    }
    assert_eq!(probe.focus(), Some(SECOND));
}
