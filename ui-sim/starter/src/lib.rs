//! A tea timer. The simulator, the tests and the firmware all run this code.

#![no_std]

use core::ptr;

use ui_core::Length::{self, Fill, Fit, Percent};
use ui_core::font::{Chain, digits, icon, sans_16};
use ui_core::model::{Model, Store, StoreBuf};
use ui_core::{Angle, Background, Button, Color, Decimal, Dialog, Gauge, Id, Indicator, Millis};
use ui_core::{
    Error, Padding, Panel, SafeArea, Scroll, Style, Text, Theme, Ui, UiBuf, View, ViewApp, theme,
};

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

static KEY: Style = Style::BUTTON
    .background(&Background::fill().smooth())
    .text_padding(Padding::xy(3, 0));
static TITLE: Style = Style::PLAIN.text(Color::MUTED);
static DIGITS: Style = Style::PLAIN.font(&digits::SMOOTH_40);
static SMALL_DIGITS: Style = Style::PLAIN.font(&digits::SHARP_22);

const SECOND: i32 = 1000;
const MINUTE: i32 = 60 * SECOND;
const USUAL_TIME: i32 = 3 * MINUTE;
const LONGEST_TIME: i32 = 99 * MINUTE;

/// What is kept in flash.
#[derive(Clone, Model)]
struct Settings {
    #[model(range = 1..=5940, default = 180)]
    seconds: i32,
}

#[derive(Default)]
pub struct Timer {
    settings: StoreBuf<Settings>,
    total_ms: i32,
    left_ms: i32,
    /// The least time that is shown.
    step_ms: i32,
    is_running: bool,
}

impl ViewApp for Timer {
    type Page = ();

    /// Describes the whole screen each time. Only what differs reaches the display.
    fn view(&mut self, view: &mut View<'_>) {
        // The layout follows the screen's size, but fonts do not.
        let height = view.ui().safe_area().height();
        let gap = ((height - 48) / 13).clamp(1, 14) as u8;
        view.inside(SafeArea::row().gap(gap).padding(gap), |view| {
            if height < 64 {
                self.time(view, &Style::PLAIN);
                view.inside(Scroll::row().gap(1), |view| self.keys(view, Fit));
            } else {
                let column = Panel::column().gap(gap / 2 + 1);
                view.inside(column.size(Percent(58), Fill), |view| self.dial(view));
                view.inside(column.size(Fill, Fill), |view| self.keys(view, Fill));
            }
        });
        if self.left_ms == 0 {
            let key = |label| Button::new(label).style(&KEY).width(Fill);
            let is_open = match height {
                ..64 => view.dialog(Dialog::new(), |view| _ = view.add(key("Tea is ready"))),
                _ => view.question(Dialog::new(), "Your tea is ready", |view| {
                    _ = view.add(key("OK").height(12.max(height / 7)))
                }),
            };
            if !is_open {
                self.set(self.total_ms);
            }
        }
        let seconds = self.total_ms / SECOND;
        if self.settings.get().seconds != seconds {
            view.act(|_| self.settings.edit(|draft| draft.seconds = seconds));
            self.settings.commit();
        }
    }

    /// The settings have been loaded by now.
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let is_colour = ui.theme().is_some_and(|it| ptr::eq(it, &theme::DARK));
        if is_colour && ui.safe_area().height() >= 240 {
            ui.set_theme(&THEME);
        }
        // E-paper takes most of a second to change.
        self.step_ms = if ui.is_still() { MINUTE } else { SECOND };
        self.set(self.settings.get().seconds * SECOND);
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

    /// When the next step is to be shown.
    fn deadline(&self) -> Option<Millis> {
        let to_next_step = (self.left_ms - 1) % self.step_ms.max(1) + 1;
        self.is_running.then(|| Millis::new(to_next_step as u32))
    }

    fn settings(&mut self) -> Option<&mut Store> {
        Some(&mut self.settings)
    }
}

impl Timer {
    fn dial(&self, view: &mut View<'_>) {
        let room = view.ui().safe_area();
        let style = match room.height().min(room.width() * 58 / 100) {
            150.. => &DIGITS,
            90.. => &SMALL_DIGITS,
            _ => &Style::PLAIN,
        };
        // Only the font of our own theme has the icon.
        if view.ui().theme().is_some_and(|it| ptr::eq(it, &THEME)) {
            view.format(Text::new("").style(&TITLE), (icon::CLOCK, " Tea timer"));
        }
        let ring = Gauge::new(0..=self.total_ms).value(self.seconds() * SECOND);
        let ring = ring.indicator(Indicator::Arc).thickness(10);
        let ring = ring.angles(Angle::degrees(0), Angle::degrees(360));
        view.inside(ring.size(Fill, Fill), |view| self.time(view, style));
    }

    fn time(&self, view: &mut View<'_>, style: &'static Style) {
        let seconds = self.seconds();
        let [mm, ss] = [seconds / 60, seconds % 60].map(|it| Decimal::new(it).digits(2));
        view.format(
            Text::new("").id(TIME).style(style).centered(),
            (mm, ":", ss),
        );
    }

    fn keys(&mut self, view: &mut View<'_>, width: Length) {
        let mut key = |label| view.add(Button::new(label).style(&KEY).size(width, Fill));
        if key(if self.is_running { "Pause" } else { "Start" }).pressed() {
            self.is_running = !self.is_running;
        }
        if key("+1 min").pressed() {
            self.add(MINUTE);
        }
        if key("Reset").pressed() {
            self.set(USUAL_TIME);
        }
    }

    fn set(&mut self, ms: i32) {
        (self.total_ms, self.left_ms, self.is_running) = (ms, ms, false);
    }

    fn add(&mut self, ms: i32) {
        self.left_ms = (self.left_ms + ms).min(LONGEST_TIME);
        self.total_ms = (self.total_ms + ms).min(LONGEST_TIME);
    }

    /// Those that are left, rounded up to a step.
    fn seconds(&self) -> i32 {
        let step = self.step_ms.max(1);
        ((self.left_ms + step - 1) / step * step).min(self.total_ms) / SECOND
    }
}
