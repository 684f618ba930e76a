//! A tea timer. The simulator, the tests and the firmware all run this code.

#![no_std]

use ui_core::Length::{Fill, Percent};
use ui_core::font::{Chain, digits, icon, sans_16};
use ui_core::{Angle, Background, Button, Color, Decimal, Dialog, Gauge, Id, Indicator, Millis};
use ui_core::{Error, Panel, Style, Text, Theme, Ui, UiBuf, View, ViewApp, theme};

/// All the memory of the user interface: room for 18 elements, and 64 bytes of formatted text.
pub type Memory = UiBuf<18, 64>;

/// A name lets a test find an element.
pub const TIME: Id = Id::new("time");

static FONT: Chain = Chain::new(&[&sans_16::BASIC, &sans_16::ICONS]);
pub static THEME: Theme = theme::DARK
    .font(&FONT)
    .radius(10)
    .control(Color::hex(0x243240))
    .track(Color::hex(0x243240))
    .accent(Color::hex(0x48D0A0));

static KEY: Style = Style::BUTTON.background(&Background::fill().smooth());
static TITLE: Style = Style::PLAIN.text(Color::MUTED);
static DIGITS: Style = Style::PLAIN.font(&digits::SMOOTH_40);

const SECOND: i32 = 1000;
const MINUTE: i32 = 60 * SECOND;
const USUAL_TIME: i32 = 3 * MINUTE;
const LONGEST_TIME: i32 = 99 * MINUTE;

pub struct Timer {
    total_ms: i32,
    left_ms: i32,
    is_running: bool,
}

impl Default for Timer {
    fn default() -> Self {
        Self {
            total_ms: USUAL_TIME,
            left_ms: USUAL_TIME,
            is_running: false,
        }
    }
}

impl ViewApp for Timer {
    type Page = ();

    /// Describes the whole screen each time. Only what differs reaches the display.
    fn view(&mut self, view: &mut View<'_>) {
        let gap = if is_small(view.ui()) { 1 } else { 14 };
        view.inside(
            Panel::row().gap(gap).padding(gap).size(Fill, Fill),
            |view| {
                let column = Panel::column().gap(gap / 2 + 1);
                view.inside(column.size(Percent(62), Fill), |view| self.dial(view));
                view.inside(column.size(Fill, Fill), |view| self.keys(view));
            },
        );
        if self.left_ms == 0 {
            let is_open = view.question(Dialog::new(), "Your tea is ready", |view| {
                view.add(Button::new("OK").style(&KEY).width(Fill));
            });
            if !is_open {
                *self = Self::default();
            }
        }
    }

    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        if !is_small(ui) {
            ui.set_theme(&THEME);
        }
        Ok(())
    }

    /// Lets time pass, and says whether the screen has to follow.
    fn update(&mut self, _: &mut Ui, elapsed: Millis) -> Result<bool, Error> {
        let shown = self.seconds();
        if self.is_running {
            self.left_ms = self.left_ms.saturating_sub_unsigned(elapsed.get()).max(0);
            self.is_running = self.left_ms > 0;
        }
        Ok(self.seconds() != shown)
    }

    /// When the next second is to be shown.
    fn deadline(&self) -> Option<Millis> {
        let to_next_second = (self.left_ms - 1) % SECOND + 1;
        self.is_running.then(|| Millis::new(to_next_second as u32))
    }
}

impl Timer {
    fn dial(&self, view: &mut View<'_>) {
        let (seconds, mut time) = (self.seconds(), Text::new("").id(TIME).centered());
        if !is_small(view.ui()) {
            view.format(Text::new("").style(&TITLE), (icon::CLOCK, " Tea timer"));
            time = time.style(&DIGITS);
        }
        let ring = Gauge::new(0..=self.total_ms).value(seconds * SECOND);
        let ring = ring.indicator(Indicator::Arc).thickness(10);
        let ring = ring.angles(Angle::degrees(0), Angle::degrees(360));
        view.inside(ring.size(Fill, Fill), |view| {
            let [mm, ss] = [seconds / 60, seconds % 60].map(|it| Decimal::new(it).digits(2));
            view.format(time, (mm, ":", ss));
        });
    }

    fn keys(&mut self, view: &mut View<'_>) {
        let mut key = |label| view.add(Button::new(label).style(&KEY).size(Fill, Fill));
        if key(if self.is_running { "Pause" } else { "Start" }).pressed() {
            self.is_running = !self.is_running;
        }
        if key("+1 min").pressed() {
            self.add(MINUTE);
        }
        if key("Reset").pressed() {
            *self = Self::default();
        }
    }

    fn add(&mut self, ms: i32) {
        self.left_ms = (self.left_ms + ms).min(LONGEST_TIME);
        self.total_ms = self.total_ms.max(self.left_ms);
    }

    fn seconds(&self) -> i32 {
        (self.left_ms + SECOND - 1) / SECOND
    }
}

/// The layout follows the screen's size, but fonts do not.
fn is_small(ui: &Ui) -> bool {
    ui.screen().height() < 240
}
