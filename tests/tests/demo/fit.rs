//! Every screen fits every panel, in every language.

use ui_core::font::Line;
use ui_core::{Anchor, Button, CutText, Id, Info, Key, Millis, Rect, Text, Toggle, Ui};
use ui_sim::Panel;

use crate::{Demo, HOME, OLED, SETTINGS, after, element, focus, is_shown};

/// The texts on the screen that are larger than their room, or cut off at a side.
fn flaws(ui: &Ui) -> Vec<String> {
    let is_flawed = |info: &Info<'_>| {
        let (this, cx) = (info.handle(), info.context().expect("a screen"));
        let needed = Line::new(cx.text(), cx.font(), Rect::EMPTY, Anchor::Left).bounds();
        let is_one_line = ui.find_as::<Text>(this).is_ok()
            || ui.find_as::<CutText>(this).is_ok()
            || ui.find_as::<Button>(this).is_ok()
            || ui.find_as::<Toggle>(this).is_ok();
        let scrolls = (ui.get(Id::new("rows"))).is_ok_and(|rows| rows.contains(this));
        let shown = info.visible_rect();
        is_one_line && needed.width() > shown.width()
            || !scrolls && needed.height() > shown.height()
    };
    let texts = ui.elements().filter(|it| it.text().is_some());
    let flawed = texts.filter(|it| it.is_visible()).filter(is_flawed);
    flawed
        .map(|it| format!("{:?} in {:?}", it.text(), it.visible_rect()))
        .collect()
}

/// Moves the focus once round, and checks each stop.
fn look_around(demo: &mut Demo, found: &mut Vec<String>) {
    let (first, panel) = (focus(demo), demo.panel());
    loop {
        let control = element(demo, focus(demo));
        if control.visible_rect() != control.rect() {
            found.push(format!("{panel}: {} is cut off", focus(demo)));
        }
        found.extend(flaws(demo.ui()).iter().map(|it| format!("{panel}: {it}")));
        // Any scrolling is over in one frame, which is quicker than playing it out.
        demo.key_down(Key::Next).unwrap();
        demo.key_up(Key::Next).unwrap();
        let skip = demo.edit(|_, ui| {
            ui.update(Millis::new(1000));
            Ok(())
        });
        skip.unwrap();
        if focus(demo) == first {
            return;
        }
    }
}

#[test]
fn nothing_is_cut_off() {
    let mut found = Vec::new();
    // The panels of 320x240 have the look of the square one, with more room.
    for &panel in Panel::ALL.iter().filter(|it| it.size().width < 320) {
        for language in 0..3 {
            let mut demo = after(panel, SETTINGS);
            let choose = "next ".repeat(5) + &"right ".repeat(language);
            // The settings, the dialog, the home screen and the history.
            for keys in [&choose, "next next next next ok", "back back", "up ok"] {
                demo.play(keys).unwrap();
                look_around(&mut demo, &mut found);
            }
            assert!(is_shown(&demo, "chart"));
            // Cooling, idle, the fan alone, and off.
            for keys in [
                "back down ok right back up up hold:left",
                "hold:right hold:right",
                "down down ok down right back",
                "ok right back",
            ] {
                demo.play(keys).unwrap();
                found.extend(flaws(demo.ui()).iter().map(|it| format!("{panel}: {it}")));
            }
        }
    }
    found.sort();
    found.dedup();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_check_finds_a_text_that_is_too_long() {
    let mut demo = after(OLED, HOME);
    demo.edit(|_, ui| ui.set_text(Id::new("status"), "Heating the house"))
        .unwrap();
    assert!(flaws(demo.ui()).concat().contains("Heating the house"));
}
