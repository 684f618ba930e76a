//! The readings of the last day under two tabs: as a chart, and as a list.

use ui_core::Length::{Fill, FillLess};
use ui_core::font::icon;
use ui_core::fragment::{Fragment, Reload, Scope};
use ui_core::{Anchor, Chart, Error, Event, Handle, Id, Label, List, Panel, Tabs, Text};

use super::Message;
use crate::look::{Look, QUIET, Shape};
use crate::room::{SAMPLES, Time};
use crate::{Thermostat, settings::Temperature, words};

const BACK: Id = Id::new("back");
const TABS: Id = Id::new("tabs");
const CHART: Id = Id::new("chart");
const HIGH: Id = Id::new("high");
const LOW: Id = Id::new("low");
const LOG: Id = Id::new("log");

static TITLES: [Label; 2] = [words::CHART, words::LOG];

#[derive(Clone, PartialEq)]
pub struct History {
    look: &'static Look,
    /// In tenths, the whole degrees below and above all readings.
    low: i16,
    high: i16,
    /// The readings themselves are lent, so this is what tells of a new one.
    newest: Option<Time>,
}

impl History {
    pub fn of(app: &Thermostat) -> Self {
        let readings = app.room.history().iter();
        Self {
            look: app.look,
            low: (readings.clone().min().unwrap_or(0) - 1) / 10 * 10,
            high: readings.max().unwrap_or(0) / 10 * 10 + 10,
            newest: app.room.reading(0).map(|(time, _)| time),
        }
    }
}

impl Fragment<Message> for History {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let look = self.look;
        let screen = cx.add(Panel::new().padding(look.margin).size(Fill, Fill))?;
        cx.add(look.key(icon::CHEVRON_LEFT).id(BACK).parent(screen))?;
        let beside_key = FillLess(look.key_width + i32::from(look.gap));

        // The elements after the tabs are their pages.
        let book = Panel::column().gap(look.gap).size(Fill, Fill);
        let book = cx.add(book.anchor(Anchor::Right).parent(screen))?;
        let tabs = Tabs::new(&TITLES).id(TABS).anchor(Anchor::Right);
        cx.add(tabs.size(beside_key, look.key_height).parent(book))?;
        add_chart(cx, look, book)?;
        cx.add(List::new(SAMPLES).id(LOG).hidden().parent(book))?;
        cx.focus(TABS)?;

        // One line has room for the chart alone.
        if look.shape == Shape::OneLine {
            cx.set_visible(TABS, false)?;
            cx.set_width(book, beside_key)?;
        }
        self.reload(self, cx).map(drop)
    }

    fn reload(&self, _: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        cx.edit::<Chart>(CHART)?.set_range(self.low..=self.high);
        cx.format_text(HIGH, (Temperature::from_scaled(self.high.into()), "°"))?;
        cx.format_text(LOW, (Temperature::from_scaled(self.low.into()), "°"))?;
        cx.repaint(CHART)?;
        cx.repaint(LOG)?;
        Ok(Reload::Done)
    }

    fn event(&self, cx: &mut Scope<'_>, event: Event) -> Result<Option<Message>, Error> {
        // A row has nothing to open, so a press is a quick way out of the long list.
        if event == Event::Pressed(LOG) {
            cx.focus(BACK)?;
        }
        Ok((event == Event::Pressed(BACK)).then_some(Message::Back))
    }
}

fn add_chart(cx: &mut Scope<'_>, look: &Look, book: Handle<Panel>) -> Result<(), Error> {
    let has_axes = matches!(look.shape, Shape::Round | Shape::Wide);
    let page = cx.add(Panel::column().size(Fill, Fill).parent(book))?;
    let plot = cx.add(Panel::row().gap(look.gap).size(Fill, Fill).parent(page))?;
    let scale = cx.add(Panel::new().height(Fill).parent(plot))?;
    let chart = Chart::new(0..=0).id(CHART).filled().size(Fill, Fill);
    let chart = if look.is_mono {
        chart
    } else {
        chart.grid(4, 4)
    };
    cx.add(chart.parent(plot))?;

    let label = |text: Label, anchor| Text::new(text).style(&QUIET).anchor(anchor);
    cx.add(label("".into(), Anchor::TopRight).id(HIGH).parent(scale))?;
    cx.add(label("".into(), Anchor::BottomRight).id(LOW).parent(scale))?;
    let times = cx.add(Panel::new().width(Fill).parent(page))?;
    cx.add(label(words::DAY_AGO, Anchor::Left).parent(times))?;
    cx.add(label(words::NOW, Anchor::Right).parent(times))?;
    cx.set_visible(scale, has_axes)?;
    cx.set_visible(times, has_axes && !look.is_mono)
}
