//! Where the parts of the home screen go, on each shape of panel.

use ui_core::Length::{Fill, FillLess};
use ui_core::{Anchor, Button, CutText, Element, Error, Gauge, Handle, Indicator};
use ui_core::{NumberField, Panel, Text, Ui};

use super::{CELSIUS, COLDEST, DIAL_START, DIAL_SWEEP, WARMEST};
use super::{CLOCK, GAUGE, HUMIDITY, KNOB, NAME, ROOM, STATUS, TARGET};
use crate::look::{Look, QUIET, ROW, Shape};
use crate::screens::{Screen, key_to};

struct Parts {
    name: Element<CutText>,
    clock: Element<Text>,
    humidity: Element<Text>,
    status: Element<Button>,
    target: Element<NumberField>,
    history: Element<Button>,
    settings: Element<Button>,
}

pub fn add_all(ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
    let text = |id| Text::new("").id(id).align(Anchor::Center).centered();
    let parts = Parts {
        name: text(NAME).style(&QUIET).ellipsis(),
        clock: text(CLOCK).style(&QUIET),
        humidity: text(HUMIDITY).style(&QUIET),
        status: Button::new("").id(STATUS).style(&ROW).centered(),
        target: NumberField::new(&CELSIUS).id(TARGET).style(&look.target),
        history: key_to(Screen::History, look),
        settings: key_to(Screen::Settings, look),
    };
    let screen = Panel::new().id(Screen::Home.id()).padding(look.margin);
    let screen = ui.add(screen.size(Fill, Fill))?;
    let dial = Panel::new().size(look.dial, look.dial).parent(screen);
    match look.shape {
        Shape::Round => around_dial(ui, look, screen, dial, parts),
        Shape::Wide => beside_dial(ui, look, screen, dial, parts),
        Shape::TwoLines | Shape::OneLine => in_lines(ui, look, screen, dial, parts),
    }
}

/// Adds the gauge, and on its arc a knob for the target. Returns the column in its middle.
fn add_dial(
    ui: &mut Ui,
    look: &'static Look,
    dial: Element<Panel>,
) -> Result<Handle<Panel>, Error> {
    let dial = ui.add(dial)?;
    let side = look.dial - look.knob / 2;
    let gauge = Gauge::new(COLDEST..=WARMEST).angles(DIAL_START, DIAL_SWEEP);
    let gauge = gauge.indicator(Indicator::Arc).thickness(11);
    ui.add(gauge.id(GAUGE).size(side, side).centered().parent(dial))?;
    let knob = Panel::new().id(KNOB).style(&look.knob_style);
    ui.add(knob.size(look.knob, look.knob).centered().parent(dial))?;
    ui.add(Panel::column().gap(look.dial_gap).centered().parent(dial))
}

/// The degree sign is in a smaller font than the number, to keep clear of the arc.
fn add_reading(ui: &mut Ui, look: &'static Look, parent: Handle<Panel>) -> Result<(), Error> {
    let reading = ui.add(Panel::row().centered().parent(parent))?;
    ui.add(Text::new("").id(ROOM).style(&look.reading).parent(reading))?;
    ui.add(Text::new("°").style(&look.title).parent(reading))?;
    Ok(())
}

fn around_dial(
    ui: &mut Ui,
    look: &'static Look,
    screen: Handle<Panel>,
    dial: Element<Panel>,
    parts: Parts,
) -> Result<(), Error> {
    let dial = dial.anchor(Anchor::Top).offset(0, -i32::from(look.margin));
    let middle = add_dial(ui, look, dial)?;
    ui.add(parts.name.width(look.dial / 2).parent(middle))?;
    add_reading(ui, look, middle)?;
    ui.add(parts.status.width(look.dial * 4 / 7).parent(middle))?;

    ui.add(parts.clock.anchor(Anchor::TopLeft).parent(screen))?;
    ui.add(parts.humidity.anchor(Anchor::TopRight).parent(screen))?;
    let target = parts.target.height(look.key_height);
    ui.add(target.anchor(Anchor::Bottom).parent(screen))?;
    ui.add(parts.history.anchor(Anchor::BottomLeft).parent(screen))?;
    ui.add(parts.settings.anchor(Anchor::BottomRight).parent(screen))?;
    Ok(())
}

fn beside_dial(
    ui: &mut Ui,
    look: &'static Look,
    screen: Handle<Panel>,
    dial: Element<Panel>,
    parts: Parts,
) -> Result<(), Error> {
    // The open end of the dial reaches below the screen.
    let middle = add_dial(ui, look, dial)?;
    ui.add(parts.clock.parent(middle))?;
    add_reading(ui, look, middle)?;
    ui.add(parts.humidity.parent(middle))?;

    let width = FillLess(look.dial + i32::from(look.gap));
    let side = Panel::column().gap(look.gap).size(width, Fill);
    let side = ui.add(side.anchor(Anchor::Right).parent(screen))?;
    ui.add(parts.name.size(Fill, Fill).parent(side))?;
    ui.add(parts.status.size(Fill, Fill).parent(side))?;
    ui.add(parts.target.size(Fill, Fill).parent(side))?;
    let keys = ui.add(Panel::row().gap(look.gap).size(Fill, Fill).parent(side))?;
    ui.add(parts.history.size(Fill, Fill).parent(keys))?;
    ui.add(parts.settings.size(Fill, Fill).parent(keys))?;
    Ok(())
}

fn in_lines(
    ui: &mut Ui,
    look: &'static Look,
    screen: Handle<Panel>,
    dial: Element<Panel>,
    parts: Parts,
) -> Result<(), Error> {
    // What has no room is hidden and not left out, so that `show` is the same for every shape.
    let unseen = add_dial(ui, look, dial.hidden())?;
    ui.add(parts.name.parent(unseen))?;
    ui.add(parts.clock.parent(unseen))?;
    ui.add(parts.humidity.parent(unseen))?;

    let line = Panel::row().gap(look.gap).width(Fill).parent(screen);
    let top = ui.add(line)?;
    add_reading(ui, look, top)?;
    let (status_line, bottom) = match look.shape {
        Shape::OneLine => (unseen, top),
        _ => (top, ui.add(line.anchor(Anchor::Bottom))?),
    };
    ui.add(parts.status.width(Fill).parent(status_line))?;
    ui.add(parts.target.size(Fill, look.key_height).parent(bottom))?;
    ui.add(parts.history.parent(bottom))?;
    ui.add(parts.settings.parent(bottom))?;
    Ok(())
}
