//! The readings of the last day under two tabs: as a chart, and as a list.

use ui_core::Length::{Fill, FillLess};
use ui_core::{Anchor, Chart, Error, Event, Handle, Id, Label, List, Panel, Row, Tabs, Text, Ui};

use super::{BACK, Screen, key_to};
use crate::look::{Look, QUIET, Shape};
use crate::room::SAMPLES;
use crate::state::State;
use crate::temperature::Temperature;
use crate::words;

pub const TABS: Id = Id::new("tabs");
const CHART: Id = Id::new("chart");
const HIGH: Id = Id::new("high");
const LOW: Id = Id::new("low");
const LOG: Id = Id::new("log");

static TITLES: [Label; 2] = [words::CHART, words::LOG];

pub fn build(ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
    let screen = Panel::new().id(Screen::History.id()).padding(look.margin);
    let screen = ui.add(screen.size(Fill, Fill))?;
    ui.add(key_to(Screen::Home, look).parent(screen))?;
    let beside_key = FillLess(look.key_width + i32::from(look.gap));

    // The elements after the tabs are their pages.
    let book = Panel::column().gap(look.gap).size(Fill, Fill);
    let book = ui.add(book.anchor(Anchor::Right).parent(screen))?;
    let tabs = Tabs::new(&TITLES).id(TABS).anchor(Anchor::Right);
    ui.add(tabs.size(beside_key, look.key_height).parent(book))?;
    add_chart(ui, look, book)?;
    ui.add(List::new(SAMPLES).id(LOG).hidden().parent(book))?;

    // One line has room for the chart alone.
    if look.shape == Shape::OneLine {
        ui.hide(TABS)?;
        ui.set_width(book, beside_key)?;
    }
    Ok(())
}

fn add_chart(ui: &mut Ui, look: &Look, book: Handle<Panel>) -> Result<(), Error> {
    let has_axes = matches!(look.shape, Shape::Round | Shape::Wide);
    let page = ui.add(Panel::column().size(Fill, Fill).parent(book))?;
    let plot = ui.add(Panel::row().gap(look.gap).size(Fill, Fill).parent(page))?;
    let scale = ui.add(Panel::new().height(Fill).parent(plot))?;
    let chart = Chart::new(0..=0).id(CHART).filled().size(Fill, Fill);
    let chart = if look.is_mono {
        chart
    } else {
        chart.grid(4, 4)
    };
    ui.add(chart.parent(plot))?;

    let label = |text: Label, anchor| Text::new(text).style(&QUIET).anchor(anchor);
    ui.add(label("".into(), Anchor::TopRight).id(HIGH).parent(scale))?;
    ui.add(label("".into(), Anchor::BottomRight).id(LOW).parent(scale))?;
    let times = ui.add(Panel::new().width(Fill).parent(page))?;
    ui.add(label(words::DAY_AGO, Anchor::Left).parent(times))?;
    ui.add(label(words::NOW, Anchor::Right).parent(times))?;
    ui.set_visible(scale, has_axes)?;
    ui.set_visible(times, has_axes && !look.is_mono)
}

pub fn event(ui: &mut Ui, event: Event) -> Result<(), Error> {
    match event {
        // A row has nothing to open, so a press is a quick way out of the long list.
        Event::Pressed(LOG) => ui.focus(BACK),
        _ => Ok(()),
    }
}

pub fn show(ui: &mut Ui, state: &State) -> Result<(), Error> {
    // The whole degrees below and above all readings.
    let readings = state.room.history().iter();
    let low = (readings.clone().min().unwrap_or(0) - 1) / 10 * 10;
    let high = readings.max().unwrap_or(0) / 10 * 10 + 10;
    ui.edit(ui.find_as::<Chart>(CHART)?)?.set_range(low..=high);
    let number = |tenths: i16| Temperature::from_tenths(tenths.into()).number(state.settings.units);
    ui.format_text(HIGH, (number(high), "°"))?;
    ui.format_text(LOW, (number(low), "°"))
}

/// The library cannot see that the lent samples have changed.
pub fn repaint(ui: &mut Ui) -> Result<(), Error> {
    ui.repaint(CHART)?;
    ui.repaint(LOG)
}

pub fn fill_row(state: &State, index: usize, row: &mut Row<'_>) {
    if let Some((time, temperature)) = state.room.reading(index) {
        row.label_and_value(time.text(), (temperature.number(state.settings.units), "°"));
    }
}
