//! Every screen fits every panel, in every language.

use std::cell::Cell;

use ui_core::font::{Font, Line, Scaled, pixel_12, sans_12, sans_16};
use ui_core::model::{Kind, Property, Value};
use ui_core::widget::Canvas;
use ui_core::{Anchor, App, Button, Color, CutText, Id, Info, Key, Millis, Point, Rect, Text, Ui};
use ui_sim::Panel;

use crate::{Demo, HOME, OLED, ROWS, SETTINGS, after, is_shown, property, set};

thread_local!(static HAS_CUT: Cell<bool> = const { Cell::new(false) });

/// A menu's rows are no elements, so it takes the font to tell that one ends in an ellipsis.
struct Telltale(&'static dyn Font);

impl Font for Telltale {
    fn height(&self) -> u8 {
        self.0.height()
    }

    fn advance(&self, character: char) -> u8 {
        HAS_CUT.set(HAS_CUT.get() || character == '…');
        self.0.advance(character)
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        self.0.paint(character, at, color, canvas);
    }
}

/// The texts on the screen that are larger than their room, and a focus that is partly hidden.
fn flaws(ui: &Ui) -> Vec<String> {
    let is_flawed = |info: &Info<'_>| {
        let (this, cx) = (info.handle(), info.context().expect("a screen"));
        let needed = Line::new(cx.text(), cx.font(), Rect::EMPTY, Anchor::Left).bounds();
        let is_one_line = ui.find_as::<Text>(this).is_ok()
            || ui.find_as::<CutText>(this).is_ok()
            || ui.find_as::<Button>(this).is_ok();
        // The menu and About scroll rows out of view, and on one line the title, but for the focus.
        let is_away = |name| (ui.get(Id::new(name))).is_ok_and(|it| it.contains(this));
        let is_in_scroll = is_away(ROWS) || is_away("about.page") && !is_away("question");
        let shown = match is_in_scroll {
            true => info.rect(),
            false => info.visible_rect(),
        };
        let is_title_away = ui.screen().height() < 32
            && is_away("settings.menu.title")
            && ui.focused() != Some(this);
        is_one_line && needed.width() > shown.width()
            || !is_title_away && needed.height() > shown.height()
    };
    let texts = ui.elements().filter(|it| it.text().is_some());
    let focus = ui.focused().and_then(|it| ui.get(it).ok());
    let flawed = texts.filter(|it| it.is_visible()).filter(is_flawed);
    (flawed.chain(focus.filter(|it| it.visible_rect() != it.rect())))
        .map(|it| format!("{} {:?} in {:?}", it.id(), it.text(), it.visible_rect()))
        .collect()
}

struct Inspector {
    demo: Demo,
    found: Vec<String>,
}

impl Inspector {
    fn new(panel: Panel, language: usize) -> Self {
        let mut demo = after(panel, HOME);
        set(&mut demo, "display.language", Value::Choice(language));
        let found = Vec::new();
        Self { demo, found }
    }

    /// Checks the screen after each key. What moves is at rest in one frame, which is quick.
    fn press(&mut self, keys: &[Key], what: &dyn std::fmt::Display) {
        for &key in keys {
            HAS_CUT.set(false);
            self.demo.click(key).unwrap();
            let pressed = self.demo.edit(|_, ui| {
                for _ in 0..3 {
                    ui.layout();
                    ui.update(Millis::new(1000));
                }
                Ok(())
            });
            pressed.unwrap();
            let (panel, ui) = (self.demo.panel(), self.demo.ui());
            let cut = HAS_CUT.get().then(|| format!("an ellipsis near {what}"));
            let (language, flaws) = (ui.language(), flaws(ui).into_iter().chain(cut));
            (self.found).extend(flaws.map(|it| format!("{panel}, {language:?}: {it}")));
        }
    }

    fn watch_the_font(&mut self) {
        let watch = self.demo.edit(|_, ui| {
            let height = ui.get(Id::new(ROWS))?.context().unwrap().font().height();
            static TWICE: Scaled = Scaled::new(&pixel_12::ALL, 2);
            let fonts: [&dyn Font; 4] = [&TWICE, &pixel_12::ALL, &sans_12::ALL, &sans_16::ALL];
            let font = fonts.into_iter().find(|it| it.height() == height).unwrap();
            let theme = ui
                .theme()
                .unwrap()
                .font(Box::leak(Box::new(Telltale(font))));
            ui.set_theme(Box::leak(Box::new(theme)));
            Ok(())
        });
        watch.unwrap();
    }

    /// Goes down a page of the menu, and opens all that is on it.
    fn open_all(&mut self, group: Property) {
        for it in group.children() {
            if it.kind() != Kind::Switch {
                self.press(&[Key::Ok], &it.id());
                match it.kind() {
                    Kind::Reference => self.press(&[Key::Up, Key::Down, Key::Down], &it.id()),
                    _ => self.open_all(it),
                }
                self.press(&[Key::Back], &it.id());
            }
            self.press(&[Key::Down], &it.id());
        }
    }
}

#[test]
fn nothing_is_cut_off() {
    use Key::{Back, Down, Ok, Right, Up};
    let mut found = Vec::new();
    // The panels of 320x240 have the look of the square one, with more room.
    for &panel in Panel::ALL.iter().filter(|it| it.size().width < 320) {
        for language in 0..3 {
            let mut it = Inspector::new(panel, language);
            // Heating, idle, the fan alone, cooling, and off.
            for (path, value) in [
                ("mode", Value::Choice(0)),
                ("mode", Value::Choice(1)),
                ("profiles.day.fan", Value::Switch(true)),
                ("profiles.day.target", Value::Number(100)),
                ("mode", Value::Choice(2)),
            ] {
                set(&mut it.demo, path, value);
                it.press(&[Back], &path);
            }
            it.press(&[Down, Ok], &"the history");
            assert!(is_shown(&it.demo, "history.chart"));
            it.press(&[Down, Down, Back, Down, Ok], &"the history");

            // The widest values.
            let away = Value::Reference(Some(property(&mut it.demo, "profiles.away")));
            set(&mut it.demo, "active", away);
            set(&mut it.demo, "mode", Value::Choice(1));
            set(&mut it.demo, "brightness", Value::Number(10));
            set(&mut it.demo, "sensor.offset", Value::Number(-30));
            it.watch_the_font();
            let root = it
                .demo
                .edit(|app, _| Result::Ok(app.settings().unwrap().root()));
            it.open_all(root.unwrap());
            it.press(&[Down, Down, Up, Up, Ok, Right], &"the reset");
            assert!(is_shown(&it.demo, "settings.question.yes"));

            it.press(&[Back, Down, Down, Ok, Down, Ok, Right], &"the filter");
            assert!(is_shown(&it.demo, "yes"));
            it.press(&[Back, Down, Down, Down, Down], &"the facts");
            assert!(is_shown(&it.demo, "version.value"));

            set(&mut it.demo, "lock", Value::Switch(true));
            it.press(&[Back, Back, Ok], &"the lock");
            assert!(is_shown(&it.demo, "home.question.yes"));
            found.append(&mut it.found);
        }
    }
    found.sort();
    found.dedup();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_check_finds_a_text_that_is_too_long() {
    let mut demo = after(OLED, HOME);
    let found = demo.edit(|_, ui| {
        ui.set_text(Id::new("home.status"), "Heating the house")?;
        ui.layout();
        Ok(flaws(ui))
    });
    assert!(found.unwrap().concat().contains("Heating the house"));
}

#[test]
fn the_check_finds_a_row_that_is_too_long() {
    let mut it = Inspector::new(Panel::SSD1306_96X16, 0);
    set(&mut it.demo, "sensor.name", Value::Text("WWWWWWWWWW"));
    it.demo
        .play(&format!("{SETTINGS} {}", "down ".repeat(7)))
        .unwrap();
    it.watch_the_font();
    it.press(&[Key::Ok], &"the name");
    assert!(it.found.concat().contains("an ellipsis near the name"));
}
