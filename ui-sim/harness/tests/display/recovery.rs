//! A bus error at any byte of a frame, or of the start that follows it, is repaired by the next frame.

use ui_core::{App, Error, Event, Id, Key, Millis, Style, Ui, UiBuf};
use ui_harness::{Harness, Panel};

use crate::reference::{Scrolling, assert_is_right};

const DOTS: [Id; 2] = [Id::new("one"), Id::new("other")];

/// Two small marks that are far apart, so that a frame is short and has two windows.
struct Dots;

impl App for Dots {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        static INK: Style = Style::PLAIN.fill(ui_core::Color::TEXT).radius(0);
        let dot = |id| ui_core::Panel::new().id(id).style(&INK).size(2, 1);
        ui.add(dot(DOTS[0]).offset(3, 2))?;
        // On an OLED, the number of this column is also a command.
        ui.add(dot(DOTS[1]).offset(70, 13)).map(drop)
    }

    fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
        Ok(())
    }
}

fn show(harness: &mut Harness<Dots>, is_shown: bool) -> bool {
    harness
        .edit(|_, ui| DOTS.iter().try_for_each(|&it| ui.set_visible(it, is_shown)))
        .is_ok()
}

#[test]
fn at_any_byte_of_a_frame_on_every_panel() {
    for &panel in Panel::ALL {
        let mut harness = Harness::new(panel, UiBuf::<2>::new(), Dots).unwrap();
        let with_dots = harness.picture();
        assert!(show(&mut harness, false));
        let pictures = [harness.picture(), with_dots];
        assert_ne!(pictures[0], pictures[1]);
        for carried in 0.. {
            assert!(show(&mut harness, true));
            harness.glass().fail_after(carried);
            let is_whole = show(&mut harness, false);
            harness.glass().repair();
            if is_whole {
                assert!(carried >= 10, "{panel}");
                break;
            }
            // The change stays, or is taken back.
            assert!(show(&mut harness, carried % 2 == 1));
            assert_eq!(
                harness.picture(),
                pictures[carried % 2],
                "{panel} after {carried} bytes"
            );
        }
    }
}

#[test]
fn at_any_byte_of_the_start_after_that() {
    // The longest start is the GC9A01's, of under 200 bytes. Of the other TFTs one is enough.
    let is_like_another =
        |it: &&Panel| it.is_tft() && ![Panel::ST7735_160X128, Panel::GC9A01_240X240].contains(it);
    for &panel in Panel::ALL.iter().filter(|it| !is_like_another(it)) {
        let mut harness = Harness::new(panel, UiBuf::<2>::new(), Dots).unwrap();
        let with_dots = harness.picture();
        for carried in 0..if panel.is_round() { 200 } else { 100 } {
            harness.glass().fail_after(1);
            assert!(!show(&mut harness, false));
            harness.glass().fail_after(carried);
            assert!(!show(&mut harness, true));
            harness.glass().repair();
            harness.wait(Millis::ZERO).unwrap();
            assert_eq!(
                harness.picture(),
                with_dots,
                "{panel} after {carried} bytes"
            );
        }
    }
}

#[test]
fn at_any_byte_of_a_scroll_by_the_controller() {
    let mut harness =
        Harness::new(Panel::ST7789_240X240, UiBuf::<8>::new(), Scrolling::List).unwrap();
    harness.play(&"down ".repeat(12)).unwrap();
    for carried in 0..24 {
        harness.click(Key::Next).unwrap();
        harness.glass().fail_after(carried);
        assert!(harness.wait(Millis::new(16)).is_err());
        harness.glass().repair();
        harness.wait(Millis::new(500)).unwrap();
        assert_is_right(&mut harness, &format!("after {carried} bytes"));
    }
}
