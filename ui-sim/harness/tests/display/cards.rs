//! The test card, through each module and the model of its controller.

use ui_core::{App, Error, Event, Ui, UiBuf};
use ui_harness::{Harness, Panel, Rotation};

use crate::reference::{assert_is_right, panels};

struct Card;

impl App for Card {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.add_test_card().map(drop)
    }

    fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
        Ok(())
    }
}

#[test]
fn it_is_right_on_every_panel_at_every_rotation() {
    for panel in panels() {
        let mut harness = Harness::new(panel, UiBuf::<1>::new(), Card).unwrap();
        for rotation in Rotation::ALL {
            harness.rotate_to(rotation).unwrap();
            assert_eq!(harness.traffic().overdrawn(), 0, "{panel} {rotation:?}");
            assert_is_right(&mut harness, &format!("{rotation:?}"));
        }
    }
}

#[test]
fn a_quarter_turn_puts_its_solid_corner_at_the_top_right() {
    for panel in panels().into_iter().filter(|it| !it.is_round()) {
        let mut harness = Harness::new(panel, UiBuf::<1>::new(), Card).unwrap();
        harness.rotate_to(Rotation::Deg90).unwrap();
        let upright = harness.picture();
        harness.glass().turn_to(Rotation::Deg0);
        let (seen, right) = (harness.picture(), panel.size().width as i32 - 1);
        let turned = ui_harness::Picture::from_fn(upright.size(), |at| {
            seen.pixel((right - at.y, at.x).into()).unwrap()
        });
        assert_eq!(turned, upright, "{panel}");
    }
}

#[test]
fn the_least_and_the_greatest_sizes_work() {
    for format in ["rgb565", "rgb666", "gray4", "mono", "epaper", "epaper-red"] {
        for size in ["1x1", "2048x3", "3x2048"] {
            let panel: Panel = format!("{size}:{format}").parse().unwrap();
            let mut harness = Harness::new(panel, UiBuf::<1>::new(), Card).unwrap();
            harness.rotate_to(Rotation::Deg270).unwrap();
            assert_is_right(&mut harness, "turned");
        }
    }
}
