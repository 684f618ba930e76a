//! All of the thermostat can be worked with any one kind of input.

use ui_core::{Millis, Point, Rect};
use ui_sim::Panel;

use crate::{Demo, HOME, OLED, ROWS, TFT};
use crate::{after, element, focus, hurry, is_shown, setting, text, value};

/// How many rows the top of the menu has.
const TOP_ROWS: i32 = 11;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Pad,
    Encoder,
    LoneButton,
    Finger,
}

/// The smallest panels do not show it.
fn name(demo: &mut Demo) -> String {
    let property = crate::property(demo, "sensor.name");
    match demo.settings().unwrap().value(property) {
        Ok(ui_core::model::Value::Text(name)) => name.to_owned(),
        other => panic!("{other:?}"),
    }
}

/// A panel of one line has none.
fn status(demo: &Demo) -> Option<&str> {
    let status = demo.text(ui_core::Id::new("home.status"));
    assert_eq!(status.is_none(), demo.panel().size().height < 32);
    status
}

struct User {
    hand: Hand,
    demo: Demo,
}

impl User {
    /// Plays the script that is for this hand.
    fn play(&mut self, [pad, encoder, lone_button]: [&str; 3]) {
        let keys = match self.hand {
            Hand::Pad => pad,
            Hand::Encoder => encoder,
            Hand::LoneButton => lone_button,
            Hand::Finger => unreachable!("a finger has no keys"),
        };
        hurry(&mut self.demo, keys);
    }

    /// Taps an element, so many percent across and down it.
    fn tap(&mut self, name: &'static str, across: i32, down: i32) {
        self.tap_in(element(&self.demo, name).rect(), across, down);
    }

    fn tap_in(&mut self, rect: Rect, across: i32, down: i32) {
        let way = Point::new(rect.width() * across, rect.height() * down) / 100;
        self.demo.tap(rect.top_left() + way).unwrap();
    }

    /// The same for what has the focus, since a menu's editor has no name.
    fn tap_editor(&mut self, across: i32) {
        let ui = self.demo.ui();
        self.tap_in(ui.get(ui.focused().unwrap()).unwrap().rect(), across, 50);
    }

    /// Presses a row of the menu. A finger first drags the rows to the nearer end.
    fn press_row(&mut self, index: i32) {
        if self.hand != Hand::Finger {
            for _ in 0..2 * TOP_ROWS {
                if focus(&self.demo) != ROWS || value(&self.demo, ROWS) != index {
                    self.play(["down", "next", "cycle"]);
                }
            }
            assert_eq!(value(&self.demo, ROWS), index, "{:?}", self.hand);
            return self.play(["ok", "ok", "hold:cycle"]);
        }
        let rows = element(&self.demo, ROWS);
        let (view, cx) = (rows.rect(), rows.context().unwrap());
        let [_, above, _, below] = cx.text_padding().edges().map(i32::from);
        let height = above + i32::from(cx.font().height()) + below;
        let at = |y| Point::new(view.left() + view.width() / 4, y);
        let (top, bottom) = (at(view.top() + 1), at(view.bottom() - 1));
        let (from, to, mut y) = match index <= TOP_ROWS / 2 {
            true => (top, bottom, view.top() + index * height),
            false => (bottom, top, view.bottom() - (TOP_ROWS - index) * height),
        };
        for _ in 0..2 {
            self.demo.drag(from, to).unwrap();
        }
        // The middle row is in view at neither end. The finger rests, so that nothing is flung.
        if index == TOP_ROWS / 2 {
            for rows in 0..=2 {
                self.demo.finger_down(at(bottom.y - rows * height)).unwrap();
                self.demo.wait(Millis::new(200)).unwrap();
            }
            self.demo.finger_up().unwrap();
            y -= 2 * height;
        }
        self.demo.tap(at(y + height / 2)).unwrap();
    }

    /// Opens the editor of a row, steps it up, and accepts that.
    fn raise_row(&mut self, index: i32, path: &'static str) {
        let before = setting(&mut self.demo, path);
        self.press_row(index);
        if self.hand == Hand::Finger {
            self.tap_editor(94);
            self.tap("settings.menu.title", 50, 50);
        } else {
            self.play(["right ok", "next ok", "cycle hold:cycle"]);
        }
        assert!(
            setting(&mut self.demo, path) > before,
            "{:?}: {path}",
            self.hand
        );
    }

    fn leave_page(&mut self) {
        self.press("settings.menu.title");
    }

    fn reach(&mut self, name: &'static str) {
        for _ in 0..12 {
            if focus(&self.demo) != name {
                // The answers of a dialog are side by side.
                let arrow = if name.ends_with("yes") {
                    "right"
                } else {
                    "down"
                };
                self.play([arrow, "next", "cycle"]);
            }
        }
        assert_eq!(focus(&self.demo), name, "{:?}", self.hand);
    }

    fn press(&mut self, name: &'static str) {
        if self.hand == Hand::Finger {
            return self.tap(name, 50, 50);
        }
        self.reach(name);
        self.play(["ok", "ok", "hold:cycle"]);
    }

    fn raise(&mut self, name: &'static str) {
        let before = value(&self.demo, name);
        if self.hand == Hand::Finger {
            self.tap(name, 94, 50);
        } else {
            self.reach(name);
            self.play(["right", "ok next ok", "hold:cycle cycle hold:cycle"]);
        }
        assert!(value(&self.demo, name) > before, "{:?}: {name}", self.hand);
    }

    fn choose_cooling(&mut self) {
        self.press("home.status");
        match self.hand {
            Hand::Finger => self.tap("home.modes.popup", 50, 50),
            _ => self.play(["down ok", "next ok", "cycle hold:cycle"]),
        }
    }

    fn read_the_log(&mut self) {
        self.raise("history.tabs");
        if self.hand == Hand::Finger {
            self.tap("history.log", 50, 70);
        } else {
            self.reach("history.log");
            self.play(["down ok", "next ok", "cycle hold:cycle"]);
        }
        assert!(value(&self.demo, "history.log") > 0);
    }

    fn type_a_letter(&mut self) {
        self.press_row(0);
        if self.hand == Hand::Finger {
            self.tap_editor(60);
            self.tap_editor(94);
        } else {
            // Past the letters, the space, two arrows and Delete.
            let round = format!("hold:cycle {} hold:cycle", "cycle ".repeat(56));
            self.play(["ok down down ok", "ok prev ok", &round]);
        }
        assert!(!self.demo.ui().is_editing());
    }
}

fn work_everything(panel: Panel, hand: Hand) {
    let demo = after(panel, HOME);
    let mut user = User { hand, demo };
    user.raise("home.target");
    user.choose_cooling();
    assert!(text(&user.demo, "home.status").ends_with("Idle"));

    user.press("home.history");
    assert!(is_shown(&user.demo, "history.chart"));
    user.read_the_log();
    user.press("history.back");

    user.press("home.settings");
    user.raise_row(0, "mode");
    user.raise_row(2, "brightness");
    user.press_row(3);
    assert!(is_shown(&user.demo, "settings.spinner"));
    // The child lock; then the night's target, and night as the active profile.
    for row in [4, 5, 1] {
        user.press_row(row);
    }
    user.raise_row(0, "profiles.night.target");
    user.leave_page();
    user.leave_page();
    for row in [1, 2, 6, 1] {
        user.press_row(row);
    }
    assert_eq!(setting(&mut user.demo, "display.light"), 1);
    user.raise_row(0, "display.language");
    user.leave_page();
    user.press_row(7);
    user.type_a_letter();
    user.raise_row(1, "sensor.offset");
    user.leave_page();
    user.press_row(8);
    user.press("settings.question.no");
    user.leave_page();
    assert_eq!(value(&user.demo, "home.target"), 175);
    assert_eq!(text(&user.demo, "home.room"), "20,5");
    assert_eq!(name(&mut user.demo).len(), "Lounge".len() + 1);
    assert!(status(&user.demo).is_none_or(|it| it.ends_with("Aus")));

    for name in ["home.settings", "home.question.yes", "home.settings"] {
        user.press(name);
    }
    user.press_row(8);
    user.press("settings.question.yes");
    assert_eq!(text(&user.demo, "was-reset.toast"), "Settings reset");
    user.press_row(9);
    assert!(setting(&mut user.demo, "brightness") > 7);
    user.press_row(8);
    user.press("settings.question.yes");
    user.press_row(10);
    for name in ["filter", "yes", "screen", "card"] {
        user.press(name);
    }
    assert_eq!(text(&user.demo, "filter.value"), "0 h");
    user.press("back");
    user.leave_page();
    assert_eq!(value(&user.demo, "home.target"), 215);
    assert_eq!(name(&mut user.demo), "Lounge");
    assert!(status(&user.demo).is_none_or(|it| it.ends_with("Heating")));
}

#[test]
fn by_a_d_pad_without_back() {
    work_everything(OLED, Hand::Pad);
    work_everything(TFT, Hand::Pad);
}

#[test]
fn by_an_encoder() {
    work_everything(OLED, Hand::Encoder);
    work_everything(Panel::ST7735_160X128, Hand::Encoder);
}

#[test]
fn by_one_button() {
    work_everything(OLED, Hand::LoneButton);
    work_everything(Panel::SSD1306_128X32, Hand::LoneButton);
}

#[test]
fn by_touch() {
    work_everything(TFT, Hand::Finger);
    work_everything(Panel::ST7789_240X135, Hand::Finger);
}
