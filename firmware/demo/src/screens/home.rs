//! The home screen: the room on a dial, the target, and the keys to the other screens.

mod layout;

use ui_core::font::icon;
use ui_core::{Angle, Color, Decimal, Direction, Error, Event, Gauge, Id, Label};
use ui_core::{NumberField, PopupMenu, Quantity, Style, Ui};

use super::{Request, Screen, chosen, set_value, value};
use crate::settings::{Fan, Mode, Settings};
use crate::state::State;
use crate::temperature::{Temperature, Units};
use crate::{Look, words};

pub const TARGET: Id = Id::new("target");
const ROOM: Id = Id::new("room");
const GAUGE: Id = Id::new("gauge");
const KNOB: Id = Id::new("knob");
const NAME: Id = Id::new("room-name");
const CLOCK: Id = Id::new("clock");
const HUMIDITY: Id = Id::new("humidity");
const STATUS: Id = Id::new("status");
const MODES: Id = Id::new("modes");
const HISTORY: Id = Screen::History.key();
const SETTINGS: Id = Screen::Settings.key();

// The ends of the dial and of the target, in tenths of a degree Celsius.
const COLDEST: i32 = 100;
const WARMEST: i32 = 300;
const DIAL_START: Angle = Angle::degrees(225);
const DIAL_SWEEP: Angle = Angle::degrees(270);

const DEGREES: Label = Label::new("°");
static CELSIUS: Quantity = (Quantity::new(COLDEST..=WARMEST).step(5))
    .decimals(1)
    .unit(DEGREES);
static FAHRENHEIT: Quantity = Quantity::new(50..=86).unit(DEGREES);

static WARM: Style = Style::PLAIN.accent(Color::hex(0xF8_7828));
static COLD: Style = Style::PLAIN.accent(Color::hex(0x38_A0F0));
static CALM: Style = Style::PLAIN.accent(Color::MUTED);

pub fn build(ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
    layout::add_all(ui, look)?;
    ui.add(PopupMenu::new(&words::MODES).id(MODES).parent(STATUS))?;
    // Left and Right step the target, so Up and Down must lead everywhere.
    ui.link(STATUS, Direction::Down, TARGET)?;
    ui.link(TARGET, Direction::Down, HISTORY)?;
    ui.link(HISTORY, Direction::Down, SETTINGS)?;
    ui.link(SETTINGS, Direction::Down, STATUS)?;
    ui.link(HISTORY, Direction::Right, SETTINGS)
}

pub fn event(ui: &mut Ui, event: Event, settings: &mut Settings) -> Result<Option<Request>, Error> {
    match event {
        Event::Changed(TARGET) => {
            let number = value::<NumberField>(ui, TARGET)?;
            settings.target = Temperature::from_setting(number, settings.units);
        }
        Event::Pressed(STATUS) => {
            set_value::<PopupMenu>(ui, MODES, settings.mode as i32)?;
            ui.show(MODES)?;
        }
        Event::Pressed(MODES) => settings.mode = chosen::<PopupMenu, _>(ui, MODES, &Mode::ALL)?,
        Event::Pressed(HISTORY) => return Ok(Some(Request::Open(Screen::History))),
        Event::Pressed(SETTINGS) => return Ok(Some(Request::Open(Screen::Settings))),
        _ => {}
    }
    Ok(None)
}

pub fn show(ui: &mut Ui, look: &Look, state: &State) -> Result<(), Error> {
    let State { settings, room, .. } = state;
    let temperature = room.temperature(settings);
    ui.format_text(ROOM, temperature.number(settings.units))?;
    set_value::<Gauge>(ui, GAUGE, temperature.tenths())?;
    ui.format_text(NAME, settings.name.as_str())?;
    ui.format_text(CLOCK, room.time().text())?;
    ui.format_text(HUMIDITY, (icon::DROP, Decimal::new(room.humidity()), "%"))?;

    let (symbol, status, arc) = match settings.mode {
        Mode::Off => (icon::POWER, words::OFF, &CALM),
        Mode::Heat if temperature < settings.target => (icon::FLAME, words::HEATING, &WARM),
        Mode::Cool if temperature > settings.target => (icon::SNOWFLAKE, words::COOLING, &COLD),
        _ if settings.fan == Fan::On => (icon::FAN, words::FAN_ONLY, &CALM),
        _ => (icon::CHECK, words::IDLE, &CALM),
    };
    ui.format_text(STATUS, (symbol, " ", status))?;
    ui.set_style(GAUGE, if look.is_mono { &Style::PLAIN } else { arc })?;
    show_target(ui, look, settings)
}

fn show_target(ui: &mut Ui, look: &Look, settings: &Settings) -> Result<(), Error> {
    let quantity = match settings.units {
        Units::Celsius => &CELSIUS,
        Units::Fahrenheit => &FAHRENHEIT,
    };
    (ui.edit(ui.find_as::<NumberField>(TARGET)?)?).set_quantity(quantity);
    set_value::<NumberField>(ui, TARGET, settings.target.to_setting(settings.units))?;

    let above_coldest = settings.target.tenths().abs_diff(COLDEST);
    let angle = DIAL_START + DIAL_SWEEP.part(above_coldest, WARMEST.abs_diff(COLDEST));
    // Sines have 14 bits after the point.
    let along = |sine: i32| ((look.dial - look.knob) / 2 * sine + (1 << 13)) >> 14;
    ui.set_offset(KNOB, along(angle.sin()), -along(angle.cos()))
}
