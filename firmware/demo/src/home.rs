//! The home screen: the room on a card, and beside it the target and the way to the menu.

use ui_core::Length::Fill;
use ui_core::{Anchor, Bar, Button, Color, Direction, Error, Handle, Id, Panel, Style, Text, Ui};

use crate::icon::{self, Icon, Shape};
use crate::look::{Height, Look};
use crate::room::Room;
use crate::settings::{Fan, Mode, Settings};

pub const PLUS: Id = Id::new("plus");
pub const MINUS: Id = Id::new("minus");
pub const MENU: Id = Id::new("menu");
const TARGET: Id = Id::new("target");
const ROOM: Id = Id::new("room");
const MODE_ICON: Id = Id::new("mode-icon");
const STATUS: Id = Id::new("status");
const CLOCK: Id = Id::new("clock");
const HUMIDITY: Id = Id::new("humidity");
const HUMIDITY_BAR: Id = Id::new("humidity-bar");

// Both are bright enough to be lit on a mono panel.
const ORANGE: Color = Color::hex(0xF8_7828);
const BLUE: Color = Color::hex(0x38_A0F0);

static CARD: Style = Style::PLAIN.fill(Color::SURFACE);
static QUIET: Style = Style::PLAIN.text(Color::MUTED);
static WARM: Style = Style::PLAIN.text(ORANGE);
static COLD: Style = Style::PLAIN.text(BLUE);
static WATER: Style = Style::BAR.accent(BLUE);

pub fn build(ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
    let screen = Panel::row().size(Fill, Fill);
    let screen = ui.add(screen.padding(look.margin).gap(look.gap))?;
    add_card(ui, look, screen)?;
    add_controls(ui, look, screen)?;
    ui.focus(PLUS)
}

fn add_card(ui: &mut Ui, look: &'static Look, screen: Handle<Panel>) -> Result<(), Error> {
    let card = Panel::column().style(&CARD).padding(look.card_padding);
    let card = ui.add(card.size(Fill, Fill).parent(screen))?;
    let line = Panel::row().gap(look.gap).width(Fill).parent(card);

    let top = ui.add(line)?;
    ui.add(Icon::new(&icon::FLAME).id(MODE_ICON).parent(top))?;
    ui.add(Text::new("").id(STATUS).width(Fill).parent(top))?;
    ui.add(Text::new("").id(CLOCK).style(&QUIET).parent(top))?;

    let room = Text::new("").id(ROOM).style(&look.reading);
    ui.add(room.align(Anchor::Center).size(Fill, Fill).parent(card))?;

    let bottom = ui.add(line)?;
    let bar = Bar::new(0..=100).id(HUMIDITY_BAR).style(&WATER);
    ui.add(Icon::new(&icon::DROP).style(&COLD).parent(bottom))?;
    ui.add(bar.size(Fill, look.bar_height).centered().parent(bottom))?;
    ui.add(Text::new("").id(HUMIDITY).style(&QUIET).parent(bottom))?;

    // Hidden and not left out, so that `show` is the same for every look.
    ui.set_visible(top, look.height >= Height::TwoLines)?;
    ui.set_visible(bottom, look.height == Height::Full)?;
    ui.set_visible(CLOCK, look.height == Height::Full)
}

fn add_controls(ui: &mut Ui, look: &'static Look, screen: Handle<Panel>) -> Result<(), Error> {
    let (plus, minus) = ((PLUS, &icon::PLUS), (MINUS, &icon::MINUS));
    let (panel, first, second) = match look.height {
        Height::Full => (Panel::column(), plus, minus),
        Height::OneLine | Height::TwoLines => (Panel::row(), minus, plus),
    };
    let (width, height) = look.controls;
    let panel = panel.size(width, height).centered();
    let panel = ui.add(panel.gap(look.gap / 2).parent(screen))?;
    let key = |ui: &mut Ui, (id, shape): (Id, &'static Shape)| {
        let button = Button::new("").with(|button| button.set_long_press(id != MENU));
        ui.add(button.id(id).size(Fill, Fill).parent(panel))?;
        ui.add(Icon::new(shape).style(&look.title).parent(id))
    };

    key(ui, first)?;
    let target = Panel::column().padding(look.target_padding);
    let target = ui.add(target.centered().parent(panel))?;
    let line = |text| Text::new(text).centered().parent(target);
    if let Some(caption) = look.target_caption {
        ui.add(line(caption).style(&QUIET))?;
    }
    ui.add(line("").id(TARGET).style(&look.title))?;
    key(ui, second)?;
    key(ui, (MENU, &icon::MENU))?;

    // A column needs no links; these make Up and Down work the same in a row.
    ui.link(PLUS, Direction::Down, MINUS)?;
    ui.link(MINUS, Direction::Down, MENU)?;
    ui.link(MENU, Direction::Down, PLUS)
}

pub fn show(ui: &mut Ui, settings: &Settings, room: &Room) -> Result<(), Error> {
    let (status, style) = match (settings.mode, room.is_driven(settings)) {
        (Mode::Off, _) => ("Off", &QUIET),
        (Mode::Heat, true) => ("Heating", &WARM),
        (Mode::Cool, true) => ("Cooling", &COLD),
        (_, false) if settings.fan == Fan::On => ("Fan on", &QUIET),
        (_, false) => ("Idle", &QUIET),
    };
    ui.set_text(STATUS, status)?;
    ui.set_style(MODE_ICON, style)?;
    let mode_icon = ui.find_as::<Icon>(MODE_ICON)?;
    ui.edit(mode_icon)?.set_shape(match settings.mode {
        Mode::Heat => &icon::FLAME,
        Mode::Cool => &icon::SNOWFLAKE,
        Mode::Off => &icon::POWER,
    });

    for (id, temperature) in [(ROOM, room.temperature()), (TARGET, settings.target)] {
        ui.format_text(id, format_args!("{}", temperature.display(settings.units)))?;
    }
    let (hours, minutes) = room.clock();
    ui.format_text(CLOCK, format_args!("{hours:02}:{minutes:02}"))?;

    let bar = ui.find_as::<Bar>(HUMIDITY_BAR)?;
    ui.edit(bar)?.set_value(room.humidity());
    ui.format_text(HUMIDITY, format_args!("{}%", room.humidity()))
}
