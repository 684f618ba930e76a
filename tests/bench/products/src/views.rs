//! What both monitors that are views share: all but their settings.

use core::hint::black_box;

use images::must;
use monitor::look::{CONTROL, DIALOG, FAN_LABEL, HEADER, PLOT, READING, SETUP_LABEL, TREND_LABEL};
use monitor::{Display, Plain};
use rig::{Rig, UNCOUNTED};
use ui_core::Length::Fill;
use ui_core::font::icon;
use ui_core::{
    Anchor, Button, Chart, Decimal, Dialog, Gauge, Id, Indicator, Instant, Key, Padding, Panel,
};
use ui_core::{Runner, Samples, Saver, Size, Tabs, Text, Ui, View, ViewApp, Viewer};

use crate::{Device, TURN, history};

const CHART: Id = Id::new("chart");

/// The three screens.
#[derive(Clone, Copy, Default)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Page {
    #[default]
    Home,
    Trend,
    Settings,
}

/// What the sensors have told, and the screens that show it.
pub struct Readings {
    reading: i32,
    /// The chart's.
    pub samples: Samples<100>,
}

impl Default for Readings {
    fn default() -> Self {
        Self {
            reading: black_box(42),
            samples: history(),
        }
    }
}

impl Readings {
    /// The header, and the page under it.
    pub fn view(&self, view: &mut View<'_, Page>, settings: impl FnOnce(&mut View<'_, Page>)) {
        let title = match view.page() {
            Page::Home => "Air quality",
            Page::Trend => "Trend",
            Page::Settings => "Settings",
        };
        let header = Panel::row().padding(Padding::xy(8, 4)).style(&HEADER);
        view.inside(header.size(Fill, 28), |view| {
            view.add(Text::new(title).width(Fill));
            view.label(icon::WIFI);
        });
        let body = Panel::column().gap(8).padding(8).size(Fill, Fill);
        view.pages(|view, page| match page {
            Page::Home => _ = view.inside(body, |view| self.home(view)),
            Page::Trend => _ = view.inside(body, trend),
            Page::Settings => settings(view),
        });
    }

    /// The question before a factory reset, while it is open. Returns whether to reset.
    pub fn ask(view: &mut View<'_, Page>, is_asking: &mut bool) -> bool {
        let mut resets = false;
        *is_asking = *is_asking
            && view.question(
                Dialog::new().style(&DIALOG),
                "Reset all settings?",
                |view| {
                    button(view, "Keep");
                    resets = button(view, "Reset");
                },
            );
        resets
    }

    fn home(&self, view: &mut View<'_, Page>) {
        view.inside(Panel::row().gap(16).size(Fill, Fill), |view| {
            let gauge = Gauge::new(0..=300)
                .indicator(Indicator::Arc)
                .value(self.reading);
            view.inside(gauge.size(151, 151), |view| {
                let digits = Text::new("").style(&READING).align(Anchor::Center);
                view.format(digits.width(90).centered(), Decimal::new(self.reading));
            });
            view.inside(Panel::column().gap(12).anchor(Anchor::Left), |view| {
                view.text(("CO2 ", Decimal::new(black_box(612)), " ppm"));
                let degrees = Decimal::new(black_box(215)).decimals(1);
                view.text((degrees, "°C  ", Decimal::new(black_box(45)), " %"));
            });
        });
        view.inside(Panel::row().gap(8).size(Fill, 36), |view| {
            let mut key = |label| {
                view.add(Button::new(label).style(&CONTROL).size(Fill, Fill))
                    .pressed()
            };
            let [_, trend, setup] = [key(FAN_LABEL), key(TREND_LABEL), key(SETUP_LABEL)];
            if trend || setup {
                view.open(if trend { Page::Trend } else { Page::Settings });
            }
        });
    }
}

fn trend(view: &mut View<'_, Page>) {
    view.add(Tabs::new(&["PM2.5", "CO2", "Temp"]).width(Fill));
    view.add(
        Chart::new(0..=100)
            .grid(4, 3)
            .style(&PLOT)
            .id(CHART)
            .size(Fill, Fill),
    );
    for _ in 0..2 {
        view.add(
            Text::new("No data yet")
                .align(Anchor::Center)
                .size(Fill, Fill),
        );
    }
}

fn button(view: &mut View<'_, Page>, label: &'static str) -> bool {
    view.add(Button::new(label).style(&CONTROL).width(Fill))
        .pressed()
}

/// A monitor that is a view.
pub trait Viewed: ViewApp<Page = Page> {
    /// Whether its settings are a generated menu.
    const HAS_MENU: bool;
    /// Its readings.
    fn readings(&mut self) -> &mut Readings;
    /// Sets whether its settings scroll in one frame, if that can be changed.
    fn set_jumping(&mut self, jumps: bool);
}

/// One with its main loop.
pub struct Running<'a, A: Viewed, S> {
    runner: Runner<&'a mut Ui, Viewer<A, 2>, S>,
    display: Plain<'a>,
    now: u32,
}

impl<'a, A: Viewed, S: Saver> Running<'a, A, S> {
    /// One that is yet to be [started](Self::start).
    pub fn new(ui: &'a mut Ui, app: A, saver: S, display: Plain<'a>) -> Self {
        let runner = Runner::with_saver(ui, Viewer::with_depth(app), saver);
        Self {
            runner,
            display,
            now: 0,
        }
    }

    /// Begins the first step.
    pub fn start(&mut self) {
        self.rig().end_step(UNCOUNTED);
        must(self.runner.start(Size::new(320, 240), &crate::THEME));
    }
}

impl<A: Viewed, S: Saver> Device for Running<'_, A, S> {
    #[inline(never)]
    fn turn(&mut self, key: Option<Key>) {
        self.now += TURN.get();
        must(self.runner.turn(Instant::from_millis(self.now), key));
        let (ui, data) = self.runner.scene();
        self.display.draw(ui, data);
    }

    fn is_moving(&self) -> bool {
        self.runner.ui().deadline().is_some()
    }

    fn set_reading(&mut self, value: i32) {
        self.runner.parts().1.readings().reading = value;
    }

    fn push(&mut self, value: i16) {
        let (ui, app) = self.runner.parts();
        must(Chart::push(ui, CHART, &mut app.readings().samples, value));
    }

    fn go_to_settings(&mut self) {
        self.runner.parts().1.pages_mut().replace(Page::Settings);
    }

    fn set_jumping(&mut self, jumps: bool) {
        self.runner.parts().1.set_jumping(jumps);
    }

    fn has_menu(&self) -> bool {
        A::HAS_MENU
    }

    fn rig(&mut self) -> &mut Rig {
        self.display.rig()
    }
}
