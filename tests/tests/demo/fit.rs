//! Every screen fits every panel, and the arena.

use std::collections::BTreeSet;
use std::iter::successors;

use ui_core::{Error, Info, Key, Length::Fit, Pool, Ui};
use ui_demo::TOUR;
use ui_sim::Panel;

use crate::{DIALOG, HOME, MENU, after, focus};

/// Whether neither the screen nor an ancestor clips it.
fn is_whole(ui: &Ui, element: Info<'_>) -> bool {
    let mut ancestors = successors(Some(element), |info| ui.get(info.parent()?).ok());
    ui.screen().contains(element.rect()) && ancestors.all(|up| up.rect().contains(element.rect()))
}

#[test]
fn every_control_has_a_name_and_comes_into_view() {
    for &panel in Panel::ALL {
        for screen in [HOME, MENU, DIALOG] {
            let mut demo = after(panel, screen);
            let controls = demo
                .ui()
                .elements()
                .filter(|e| e.is_focusable() && e.is_enabled());
            let names: BTreeSet<_> = controls.map(|e| e.id().name().expect("a name")).collect();
            assert!(names.len() >= 2);

            for key in [Key::Down, Key::Up, Key::Next, Key::Prev] {
                let mut reached = BTreeSet::new();
                for _ in &names {
                    demo.press(key).unwrap();
                    let (ui, name) = (demo.ui(), focus(&demo));
                    let control = ui.get(demo.focus().unwrap()).unwrap();
                    assert!(is_whole(ui, control), "{panel}: {name} is out of view");
                    reached.insert(name);
                }
                assert_eq!(reached, names, "{panel}, by {key:?}");
            }
        }
    }
}

/// What is clipped, overlaps a sibling, or has a text larger than itself. It spoils the layout.
fn flaws(ui: &mut Ui) -> Result<Vec<String>, Error> {
    let shown: Vec<_> = ui.elements().filter(|e| e.is_visible()).collect();
    let mut flaws = Vec::new();
    for (index, &element) in shown.iter().enumerate() {
        // The list is longer than its page on purpose.
        if !is_whole(ui, element) && element.id().name() != Some("list") {
            flaws.push(format!("{element:?} is clipped"));
        }
        let siblings = shown[..index]
            .iter()
            .filter(|other| other.parent() == element.parent());
        for other in siblings.filter(|other| other.rect().overlaps(element.rect())) {
            if element.id().name() != Some("dialog") {
                flaws.push(format!("{element:?} overlaps {other:?}"));
            }
        }
    }

    let texts = shown.iter().filter(|e| e.text().is_some());
    let texts: Vec<_> = texts.map(|e| (e.handle(), e.rect())).collect();
    // Without padding, an element that fits its content is as large as its text.
    let theme = ui.theme().expect("a theme").padding(0, 0);
    ui.set_theme(Box::leak(Box::new(theme)));
    for &(text, _) in &texts {
        ui.set_width(text, Fit)?;
        ui.set_height(text, Fit)?;
    }
    ui.layout();
    for &(text, had) in &texts {
        let element = ui.get(text)?;
        let is_value = |other| ui.get(other).is_ok_and(|e| e.parent() == Some(text));
        let value = texts.iter().find(|(other, _)| is_value(*other));
        let room = value.map_or(had.right(), |(_, value)| value.left()) - had.left();
        if element.rect().width() > room || element.rect().height() > had.height() {
            flaws.push(format!("{element:?} has only {room}x{}", had.height()));
        }
    }
    Ok(flaws)
}

#[test]
fn nothing_is_cut_off_or_overlaps() {
    let states = [
        HOME,
        "left left left down down ok ok back",
        "down down ok ok down ok down ok back",
        MENU,
        "down down ok up",
        "down down ok ok down",
        "down down ok down down",
        "down down ok up up",
        "down down ok up up up ok",
        DIALOG,
    ];
    for &panel in Panel::ALL {
        for keys in states {
            let flaws = after(panel, keys).edit(|_, ui| flaws(ui)).unwrap();
            assert!(flaws.is_empty(), "{panel} after {keys:?}: {flaws:#?}");
        }
    }
}

#[test]
fn the_check_for_flaws_finds_a_text_that_is_too_long() {
    let found = after(Panel::SSD1306_128X64, HOME).edit(|_, ui| {
        ui.set_text(ui_core::Id::new("status"), "Heating the house")?;
        flaws(ui)
    });
    assert!(found.unwrap().concat().contains("Heating the house"));
}

#[test]
fn the_capacities_suffice_and_are_not_wasted() {
    let tours: Vec<_> = Panel::ALL.iter().map(|&panel| after(panel, TOUR)).collect();
    for pool in [Pool::Elements, Pool::Text, Pool::Links] {
        // A pool that ran out would have failed the tour.
        let usages = tours.iter().map(|demo| demo.ui().usage(pool));
        let most = usages.max_by_key(|usage| usage.peak()).unwrap();
        assert!(most.peak() * 4 >= most.capacity() * 3, "{pool:?}: {most:?}");
    }
}
