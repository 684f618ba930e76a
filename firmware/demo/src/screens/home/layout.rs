//! Where the parts of the home screen go, on each shape of panel.

use ui_core::Length::{Fill, FillLess};
use ui_core::fragment::Scope;
use ui_core::model::Property;
use ui_core::{Anchor, Button, CutText, Element, Error, Gauge, Handle, Id, Indicator};
use ui_core::{NumberField, Panel, Text, font::icon, property};

use super::{CLOCK, GAUGE, HISTORY, HUMIDITY, KNOB, ROOM, SETTINGS, STATUS, TARGET};
use super::{COLDEST, DIAL_START, DIAL_SWEEP, WARMEST};
use crate::look::{Look, QUIET, ROW, Shape};
use crate::settings::Settings;

const NAME: Id = Id::new("name");

struct Parts {
    name: Element<CutText>,
    clock: Element<Text>,
    humidity: Element<Text>,
    status: Element<Button>,
    target: Element<NumberField>,
    history: Element<Button>,
    settings: Element<Button>,
}

pub fn add_all(cx: &mut Scope<'_>, look: &'static Look, target: Property) -> Result<(), Error> {
    let text = |id| Text::new("").id(id).align(Anchor::Center).centered();
    let name = text(NAME).bind(property!(Settings, "sensor.name"));
    let parts = Parts {
        name: name.style(&QUIET).ellipsis(),
        clock: text(CLOCK).style(&QUIET),
        humidity: text(HUMIDITY).style(&QUIET),
        status: Button::new("").id(STATUS).style(&ROW).centered(),
        target: NumberField::of(target).id(TARGET).style(&look.target),
        history: look.key(icon::CLOCK).id(HISTORY),
        settings: look.key(icon::SETTINGS).id(SETTINGS),
    };
    let screen = Panel::new().padding(look.margin);
    let screen = cx.add(screen.size(Fill, Fill))?;
    let dial = Panel::new().size(look.dial, look.dial).parent(screen);
    match look.shape {
        Shape::Round => around_dial(cx, look, screen, dial, parts),
        Shape::Wide => beside_dial(cx, look, screen, dial, parts),
        Shape::TwoLines | Shape::OneLine => in_lines(cx, look, screen, dial, parts),
    }
}

/// Adds the gauge, and on its arc a knob for the target. Returns the column in its middle.
fn add_dial(
    cx: &mut Scope<'_>,
    look: &'static Look,
    dial: Element<Panel>,
) -> Result<Handle<Panel>, Error> {
    let dial = cx.add(dial)?;
    let side = look.dial - look.knob / 2;
    let gauge = Gauge::new(COLDEST..=WARMEST).angles(DIAL_START, DIAL_SWEEP);
    let gauge = gauge.indicator(Indicator::Arc).thickness(11);
    cx.add(gauge.id(GAUGE).size(side, side).centered().parent(dial))?;
    let knob = Panel::new().id(KNOB).style(&look.knob_style);
    cx.add(knob.size(look.knob, look.knob).centered().parent(dial))?;
    cx.add(Panel::column().gap(look.dial_gap).centered().parent(dial))
}

/// The degree sign is in a smaller font than the number, to keep clear of the arc.
fn add_reading(
    cx: &mut Scope<'_>,
    look: &'static Look,
    parent: Handle<Panel>,
) -> Result<(), Error> {
    let reading = cx.add(Panel::row().centered().parent(parent))?;
    cx.add(Text::new("").id(ROOM).style(&look.reading).parent(reading))?;
    cx.add(Text::new("°").style(&look.title).parent(reading))?;
    Ok(())
}

fn around_dial(
    cx: &mut Scope<'_>,
    look: &'static Look,
    screen: Handle<Panel>,
    dial: Element<Panel>,
    parts: Parts,
) -> Result<(), Error> {
    let dial = dial.anchor(Anchor::Top).offset(0, -i32::from(look.margin));
    let middle = add_dial(cx, look, dial)?;
    cx.add(parts.name.width(look.dial / 2).parent(middle))?;
    add_reading(cx, look, middle)?;
    cx.add(parts.status.width(look.dial * 4 / 7).parent(middle))?;

    cx.add(parts.clock.anchor(Anchor::TopLeft).parent(screen))?;
    cx.add(parts.humidity.anchor(Anchor::TopRight).parent(screen))?;
    let target = parts.target.height(look.key_height);
    cx.add(target.anchor(Anchor::Bottom).parent(screen))?;
    cx.add(parts.history.anchor(Anchor::BottomLeft).parent(screen))?;
    cx.add(parts.settings.anchor(Anchor::BottomRight).parent(screen))?;
    Ok(())
}

fn beside_dial(
    cx: &mut Scope<'_>,
    look: &'static Look,
    screen: Handle<Panel>,
    dial: Element<Panel>,
    parts: Parts,
) -> Result<(), Error> {
    // The open end of the dial reaches below the screen.
    let middle = add_dial(cx, look, dial)?;
    cx.add(parts.clock.parent(middle))?;
    add_reading(cx, look, middle)?;
    cx.add(parts.humidity.parent(middle))?;

    let width = FillLess(look.dial + i32::from(look.gap));
    let side = Panel::column().gap(look.gap).size(width, Fill);
    let side = cx.add(side.anchor(Anchor::Right).parent(screen))?;
    cx.add(parts.name.size(Fill, Fill).parent(side))?;
    cx.add(parts.status.size(Fill, Fill).parent(side))?;
    cx.add(parts.target.size(Fill, Fill).parent(side))?;
    let keys = cx.add(Panel::row().gap(look.gap).size(Fill, Fill).parent(side))?;
    cx.add(parts.history.size(Fill, Fill).parent(keys))?;
    cx.add(parts.settings.size(Fill, Fill).parent(keys))?;
    Ok(())
}

fn in_lines(
    cx: &mut Scope<'_>,
    look: &'static Look,
    screen: Handle<Panel>,
    dial: Element<Panel>,
    parts: Parts,
) -> Result<(), Error> {
    // What has no room is hidden and not left out, so that `reload` is the same for every shape.
    let unseen = add_dial(cx, look, dial.hidden())?;
    cx.add(parts.name.parent(unseen))?;
    cx.add(parts.clock.parent(unseen))?;
    cx.add(parts.humidity.parent(unseen))?;

    let line = Panel::row().gap(look.gap).width(Fill).parent(screen);
    let top = cx.add(line)?;
    add_reading(cx, look, top)?;
    let (status_line, bottom) = match look.shape {
        Shape::OneLine => (unseen, top),
        _ => (top, cx.add(line.anchor(Anchor::Bottom))?),
    };
    cx.add(parts.status.width(Fill).parent(status_line))?;
    cx.add(parts.target.size(Fill, look.key_height).parent(bottom))?;
    cx.add(parts.history.parent(bottom))?;
    cx.add(parts.settings.parent(bottom))?;
    Ok(())
}
