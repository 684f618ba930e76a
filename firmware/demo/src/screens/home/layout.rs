//! Where the parts of the home screen go, on each shape of panel.

use ui_core::Length::{Fill, FillLess};
use ui_core::fragment::Scope;
use ui_core::model::Property;
use ui_core::{Anchor, Button, CutText, Element, Error, Gauge, Handle, Indicator};
use ui_core::{NumberField, Panel, Text, font::icon, property};

use super::{CLOCK, GAUGE, HISTORY, HUMIDITY, KNOB, ROOM, SETTINGS, STATUS, TARGET};
use super::{COLDEST, DIAL_START, DIAL_SWEEP, NAME, WARMEST};
use crate::look::{Look, QUIET, ROW, Shape};
use crate::settings::Settings;

struct Parts {
    look: &'static Look,
    screen: Handle<Panel>,
    name: Element<CutText>,
    clock: Element<Text>,
    humidity: Element<Text>,
    status: Element<Button>,
    target: Element<NumberField>,
    history: Element<Button>,
    settings: Element<Button>,
}

pub fn add_all(cx: &mut Scope<'_>, look: &'static Look, target: Property) -> Result<(), Error> {
    let screen = cx.add(Panel::new().padding(look.margin).size(Fill, Fill))?;
    let text = |id| Text::new("").id(id).align(Anchor::Center).centered();
    let name = text(NAME).bind(property!(Settings, "sensor.name"));
    let parts = Parts {
        look,
        screen,
        name: name.style(&QUIET).ellipsis(),
        clock: text(CLOCK).style(&QUIET),
        humidity: text(HUMIDITY).style(&QUIET),
        status: Button::new("").id(STATUS).style(&ROW).centered(),
        target: NumberField::of(target).id(TARGET).style(&look.target),
        history: look.key(icon::CLOCK).id(HISTORY),
        settings: look.key(icon::SETTINGS).id(SETTINGS),
    };
    let dial = Panel::new().size(look.dial, look.dial).parent(screen);
    match look.shape {
        Shape::Round => parts.around_dial(cx, dial),
        Shape::Wide => parts.beside_dial(cx, dial),
        Shape::TwoLines | Shape::OneLine => parts.in_lines(cx, dial),
    }
}

impl Parts {
    /// Adds the gauge, and on its arc a knob for the target. Returns the column in its middle.
    fn add_dial(&self, cx: &mut Scope<'_>, dial: Element<Panel>) -> Result<Handle<Panel>, Error> {
        let (look, dial) = (self.look, cx.add(dial)?);
        let side = look.dial - look.knob / 2;
        let gauge = Gauge::new(COLDEST..=WARMEST).angles(DIAL_START, DIAL_SWEEP);
        let gauge = gauge.indicator(Indicator::Arc).thickness(11);
        cx.add(gauge.id(GAUGE).size(side, side).centered().parent(dial))?;
        let knob = Panel::new().id(KNOB).style(&look.knob_style);
        cx.add(knob.size(look.knob, look.knob).centered().parent(dial))?;
        cx.add(Panel::column().gap(look.dial_gap).centered().parent(dial))
    }

    /// The degree sign is in a smaller font than the number, to keep clear of the arc.
    fn add_reading(&self, cx: &mut Scope<'_>, parent: Handle<Panel>) -> Result<(), Error> {
        let row = cx.add(Panel::row().centered().parent(parent))?;
        cx.add(Text::new("").id(ROOM).style(&self.look.reading).parent(row))?;
        cx.add(Text::new("°").style(&self.look.title).parent(row))
            .map(drop)
    }

    fn around_dial(self, cx: &mut Scope<'_>, dial: Element<Panel>) -> Result<(), Error> {
        let Self { look, screen, .. } = self;
        let dial = dial.anchor(Anchor::Top).offset(0, -i32::from(look.margin));
        let middle = self.add_dial(cx, dial)?;
        cx.add(self.name.width(look.dial / 2).parent(middle))?;
        self.add_reading(cx, middle)?;
        cx.add(self.status.width(look.dial * 4 / 7).parent(middle))?;

        cx.add(self.clock.anchor(Anchor::TopLeft).parent(screen))?;
        cx.add(self.humidity.anchor(Anchor::TopRight).parent(screen))?;
        let target = self.target.height(look.key_height);
        cx.add(target.anchor(Anchor::Bottom).parent(screen))?;
        cx.add(self.history.anchor(Anchor::BottomLeft).parent(screen))?;
        cx.add(self.settings.anchor(Anchor::BottomRight).parent(screen))
            .map(drop)
    }

    fn beside_dial(self, cx: &mut Scope<'_>, dial: Element<Panel>) -> Result<(), Error> {
        let Self { look, screen, .. } = self;
        // The open end of the dial reaches below the screen.
        let middle = self.add_dial(cx, dial)?;
        cx.add(self.clock.parent(middle))?;
        self.add_reading(cx, middle)?;
        cx.add(self.humidity.parent(middle))?;

        let width = FillLess(look.dial + i32::from(look.gap));
        let side = Panel::column().gap(look.gap).size(width, Fill);
        let side = cx.add(side.anchor(Anchor::Right).parent(screen))?;
        cx.add(self.name.size(Fill, Fill).parent(side))?;
        cx.add(self.status.size(Fill, Fill).parent(side))?;
        cx.add(self.target.size(Fill, Fill).parent(side))?;
        let keys = cx.add(Panel::row().gap(look.gap).size(Fill, Fill).parent(side))?;
        cx.add(self.history.size(Fill, Fill).parent(keys))?;
        cx.add(self.settings.size(Fill, Fill).parent(keys))
            .map(drop)
    }

    fn in_lines(self, cx: &mut Scope<'_>, dial: Element<Panel>) -> Result<(), Error> {
        let Self { look, screen, .. } = self;
        // What has no room is hidden, not left out, so that `reload` is the same for every shape.
        let unseen = self.add_dial(cx, dial.hidden())?;
        cx.add(self.name.parent(unseen))?;
        cx.add(self.clock.parent(unseen))?;
        cx.add(self.humidity.parent(unseen))?;

        let line = Panel::row().gap(look.gap).width(Fill).parent(screen);
        let top = cx.add(line)?;
        self.add_reading(cx, top)?;
        let (status_line, bottom) = match look.shape {
            Shape::OneLine => (unseen, top),
            _ => (top, cx.add(line.anchor(Anchor::Bottom))?),
        };
        cx.add(self.status.width(Fill).parent(status_line))?;
        cx.add(self.target.size(Fill, look.key_height).parent(bottom))?;
        cx.add(self.history.parent(bottom))?;
        cx.add(self.settings.parent(bottom)).map(drop)
    }
}
