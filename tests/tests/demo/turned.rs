//! The demo on a panel that is turned by 90 degrees.

use ui_core::Id;
use ui_demo::TOUR;
use ui_sim::{Panel, Rotation};

use crate::{CHART, DIALOG, Demo, HOME, SETTINGS, after, element, hurry, setting};

fn turned(panel: Panel, keys: &str) -> Demo {
    let mut demo = after(panel, HOME);
    demo.rotate_to(Rotation::Deg90).unwrap();
    hurry(&mut demo, keys);
    demo
}

#[test]
fn every_control_of_the_home_page_is_whole_and_works() {
    for &panel in Panel::ALL {
        let mut demo = turned(panel, "right");
        assert_eq!(setting(&mut demo, "profiles.day.target"), 220, "{panel}");
        let names = [
            "home.status",
            "home.target",
            "home.history",
            "home.settings",
        ];
        let areas = names.map(|name| element(&demo, name).rect());
        for (index, name) in names.into_iter().enumerate() {
            let shown = element(&demo, name).visible_rect();
            assert!(
                shown == areas[index] && shown.width().min(shown.height()) >= 11,
                "{panel}: {name} {shown:?}"
            );
            assert!(
                areas[..index].iter().all(|it| !it.overlaps(shown)),
                "{panel}: {name}"
            );
        }
    }
}

#[test]
fn the_focus_is_in_view_all_through_the_tour() {
    for &panel in Panel::ALL {
        let mut demo = turned(panel, HOME);
        for key in TOUR.split_whitespace() {
            hurry(&mut demo, key);
            let focus = demo.ui().get(demo.ui().focused().unwrap()).unwrap();
            assert!(!focus.visible_rect().is_empty(), "{panel}: {}", focus.id());
        }
        assert_eq!(demo.focus(), Some(Id::new("home.settings")), "{panel}");
    }
}

#[test]
fn turning_back_leaves_no_trace() {
    for &panel in Panel::ALL {
        let mut demo = turned(panel, "down");
        demo.rotate_to(Rotation::Deg0).unwrap();
        assert_eq!(demo.picture(), after(panel, "down").picture(), "{panel}");
    }
}

#[test]
fn the_pages_match_their_snapshots() {
    let pages = [
        ("home", HOME),
        ("chart", CHART),
        ("settings", SETTINGS),
        ("dialog", DIALOG),
    ];
    for &panel in Panel::ALL
        .iter()
        .filter(|it| it.size().width != it.size().height)
    {
        let count = if [Panel::ST7789_240X135, Panel::SSD1306_128X64].contains(&panel) {
            pages.len()
        } else {
            1
        };
        for (page, keys) in &pages[..count] {
            turned(panel, keys)
                .assert_snapshot(format!("snapshots/demo-{panel}-turned-{page}.png"));
        }
    }
}
