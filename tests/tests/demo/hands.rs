//! All of the thermostat can be worked with any one kind of input.

use ui_core::Point;
use ui_sim::Panel;

use crate::{Demo, HOME, OLED, TFT, after, element, focus, is_shown, text, value};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Pad,
    Encoder,
    LoneButton,
    Finger,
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
        self.demo.play(keys).unwrap();
    }

    /// Taps an element, so many percent across and down it. It is scrolled into view first.
    fn tap(&mut self, name: &'static str, across: i32, down: i32) {
        for attempt in 0..20 {
            let (info, screen) = (element(&self.demo, name), self.demo.ui().screen());
            let rect = info.rect();
            if info.visible_rect() == rect {
                let way = Point::new(rect.width() * across, rect.height() * down) / 100;
                return self.demo.tap(rect.top_left() + way).unwrap();
            }
            // From two places in turn, since a disabled row takes no touch.
            let from = Point::new(screen.width() / 8, screen.height() * (3 + attempt % 2) / 6);
            let way = Point::new(0, (from.y - rect.top()).signum() * screen.height() / 4);
            self.demo.drag(from, from + way).unwrap();
        }
        panic!("{name} never came into view");
    }

    fn reach(&mut self, name: &'static str) {
        for _ in 0..12 {
            if focus(&self.demo) != name {
                // The answers of a dialog are side by side.
                let arrow = if name == "confirm" { "right" } else { "down" };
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
        self.press("status");
        match self.hand {
            Hand::Finger => self.tap("modes", 50, 50),
            _ => self.play(["down ok", "next ok", "cycle hold:cycle"]),
        }
    }

    fn read_the_log(&mut self) {
        self.raise("tabs");
        if self.hand == Hand::Finger {
            self.tap("log", 50, 70);
        } else {
            self.reach("log");
            self.play(["down ok", "next ok", "cycle hold:cycle"]);
        }
        assert!(value(&self.demo, "log") > 0);
    }

    fn type_a_letter(&mut self) {
        self.press("name");
        if self.hand == Hand::Finger {
            self.tap("name", 60, 50);
            self.tap("name", 94, 50);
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
    user.raise("target");
    user.choose_cooling();
    assert!(text(&user.demo, "status").ends_with("Idle"));

    user.press("history");
    assert!(is_shown(&user.demo, "chart"));
    user.read_the_log();
    user.press("back");

    user.press("settings");
    for name in ["fan", "units", "brightness", "theme", "language"] {
        user.raise(name);
    }
    user.type_a_letter();
    user.raise("offset");
    user.press("wifi");
    assert!(is_shown(&user.demo, "connecting"));
    user.press("reset");
    user.press("cancel");
    user.raise("mode");
    user.press("back");
    assert_eq!(text(&user.demo, "room"), "68.9");
    assert_eq!(text(&user.demo, "room-name").len(), "Lounge".len() + 1);
    assert!(text(&user.demo, "status").ends_with("Aus"));

    for name in ["settings", "reset", "confirm"] {
        user.press(name);
    }
    assert_eq!(text(&user.demo, "toast"), "Settings reset");
    user.press("back");
    assert_eq!(value(&user.demo, "target"), 215);
    assert_eq!(text(&user.demo, "room-name"), "Lounge");
    assert!(text(&user.demo, "status").ends_with("Heating"));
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
