//! The settings screen: a row for each setting, and the factory reset behind a dialog.

use ui_core::Length::Fill;
use ui_core::charset::Charset;
use ui_core::model::{Model, ShortText};
use ui_core::{
    Anchor, Button, Choice, Dialog, Direction, Error, Event, Id, Label, Labels, NumberField,
};
use ui_core::{Panel, Quantity, Scroll, Slider, Spinner, Text, TextEntry, Toggle, Ui};

use super::{BACK, Request, Screen, chosen, key_to, set_value, value};
use crate::look::{CONTROL, DANGER, Look, ROW, Shape};
use crate::settings::{Fan, Mode, NAME_LEN, Scheme, Settings};
use crate::state::State;
use crate::temperature::{Temperature, Units};
use crate::words::{self, Language};

pub const MODE: Id = Id::new("mode");
const FAN: Id = Id::new("fan");
const UNITS: Id = Id::new("units");
const BRIGHTNESS: Id = Id::new("brightness");
const THEME: Id = Id::new("theme");
const LANGUAGE: Id = Id::new("language");
const NAME: Id = Id::new("name");
const OFFSET: Id = Id::new("offset");
const WIFI: Id = Id::new("wifi");
const CONNECTING: Id = Id::new("connecting");
const RESET: Id = Id::new("reset");
const ROWS: Id = Id::new("rows");
const DIALOG: Id = Id::new("dialog");
const CANCEL: Id = Id::new("cancel");
const CONFIRM: Id = Id::new("confirm");

static OFFSETS: Quantity = Quantity::new(-30..=30).decimals(1).unit(Label::new("°C"));

/// Fewer than all of ASCII, so that an encoder or a lone button is round them sooner.
struct Letters;

impl Charset for Letters {
    const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ ";
}

pub fn build(ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
    let screen = Panel::column().id(Screen::Settings.id()).gap(look.gap);
    let screen = ui.add(screen.padding(look.margin).size(Fill, Fill))?;
    let heading = ui.add(Panel::row().gap(look.gap + 4).parent(screen))?;
    ui.add(key_to(Screen::Home, look).parent(heading))?;
    let title = Text::new(words::SETTINGS).style(&look.title);
    ui.add(title.centered().parent(heading))?;
    ui.add(Scroll::column().id(ROWS).gap(look.row_gap).parent(screen))?;
    // A low panel has no room for a heading that stays.
    if look.is_mono {
        ui.reparent(heading, ROWS)?;
    }

    let (languages, track) = match look.is_narrow {
        true => (&words::LANGUAGE_CODES, 28),
        false => (&words::LANGUAGES, 44),
    };
    let choice = |id, options: Labels| {
        Choice::new(options)
            .id(id)
            .style(&look.stepper)
            .parent(ROWS)
    };
    ui.add_row(words::MODE, choice(MODE, (&words::MODES).into()))?;
    ui.add_row(words::FAN, choice(FAN, (&words::FANS).into()))?;
    ui.add_row(words::UNITS, choice(UNITS, (&words::SCALES).into()))?;
    let brightness = Slider::new(1..=10).id(BRIGHTNESS).track_percent(track);
    ui.add_row(words::BRIGHTNESS, brightness.style(&ROW).parent(ROWS))?;
    ui.add_row(words::THEME, choice(THEME, (&words::SCHEMES).into()))?;
    ui.add_row(words::LANGUAGE, choice(LANGUAGE, languages.into()))?;
    let name = TextEntry::new("").id(NAME).max_len(NAME_LEN as u8);
    let name = name.charset::<Letters>();
    ui.add_row(words::NAME, name.style(&ROW).parent(ROWS))?;
    let offset = NumberField::new(&OFFSETS).id(OFFSET);
    let label = match look.shape {
        Shape::OneLine => words::TRIM,
        _ => words::OFFSET,
    };
    ui.add_row(label, offset.style(&look.stepper).parent(ROWS))?;

    let wifi = Toggle::new(words::WIFI).id(WIFI);
    ui.add(wifi.style(&ROW).width(Fill).parent(ROWS))?;
    let spinner = Spinner::new().id(CONNECTING).centered();
    ui.add(spinner.size(look.line, look.line).parent(WIFI))?;
    let reset = Button::new(words::FACTORY_RESET).id(RESET).style(&ROW);
    ui.add(reset.align(Anchor::Left).width(Fill).parent(ROWS))?;
    // The rows scroll past the heading, so their places do not tell the way round.
    ui.link(RESET, Direction::Down, BACK)?;
    ui.link(BACK, Direction::Down, MODE)
}

pub fn show(ui: &mut Ui, state: &State) -> Result<(), Error> {
    let settings = &state.settings;
    set_value::<Choice>(ui, MODE, settings.mode as i32)?;
    set_value::<Choice>(ui, FAN, settings.fan as i32)?;
    ui.set_enabled(FAN, settings.mode != Mode::Off)?;
    set_value::<Choice>(ui, UNITS, settings.units as i32)?;
    set_value::<Slider>(ui, BRIGHTNESS, settings.brightness)?;
    set_value::<Choice>(ui, THEME, settings.scheme as i32)?;
    set_value::<Choice>(ui, LANGUAGE, settings.language as i32)?;
    ui.format_text(NAME, settings.name.as_str())?;
    set_value::<NumberField>(ui, OFFSET, settings.offset)?;
    set_value::<Toggle>(ui, WIFI, settings.wifi.into())?;
    ui.set_visible(CONNECTING, state.is_connecting())
}

pub fn event(
    ui: &mut Ui,
    event: Event,
    look: &Look,
    settings: &mut Settings,
) -> Result<Option<Request>, Error> {
    match event {
        Event::Changed(id) => read(ui, id, settings)?,
        Event::Pressed(RESET) => ask(ui, look)?,
        Event::Pressed(CONFIRM) => {
            *settings = Settings::factory();
            return Ok(Some(Request::Announce(words::WAS_RESET)));
        }
        _ => {}
    }
    Ok(None)
}

fn read(ui: &Ui, id: Id, settings: &mut Settings) -> Result<(), Error> {
    match id {
        MODE => settings.mode = chosen::<Choice, _>(ui, id, &Mode::ALL)?,
        FAN => settings.fan = chosen::<Choice, _>(ui, id, &Fan::ALL)?,
        UNITS => {
            let units = chosen::<Choice, _>(ui, id, &Units::ALL)?;
            // Onto the nearest step of the new scale.
            settings.target = Temperature::from_setting(settings.target.to_setting(units), units);
            settings.units = units;
        }
        BRIGHTNESS => settings.brightness = value::<Slider>(ui, id)?,
        THEME => settings.scheme = chosen::<Choice, _>(ui, id, &Scheme::ALL)?,
        LANGUAGE => settings.language = chosen::<Choice, _>(ui, id, &Language::ALL)?,
        NAME => {
            let name = ui.get(id)?.text().unwrap_or_default();
            settings.name = ShortText::new(name).ok_or(Error::Format)?;
        }
        OFFSET => settings.offset = value::<NumberField>(ui, id)?,
        WIFI => settings.wifi = value::<Toggle>(ui, id)? != 0,
        _ => {}
    }
    Ok(())
}

/// Opens the dialog. Either answer closes it, and the focus returns to the row.
fn ask(ui: &mut Ui, look: &Look) -> Result<(), Error> {
    let no = Button::new(words::NO).id(CANCEL).style(&CONTROL);
    let yes = Button::new(words::YES).id(CONFIRM).style(&CONTROL);
    let yes = if look.is_mono {
        yes
    } else {
        yes.style(&DANGER)
    };
    let dialog = Dialog::new().id(DIALOG);
    if look.shape != Shape::OneLine {
        return dialog.ask(ui, words::RESET_ALL, [no, yes]).map(drop);
    }
    let dialog = ui.add(dialog.width(Fill))?;
    let line = ui.add(Panel::row().gap(2).width(Fill).parent(dialog))?;
    ui.add(Text::new(words::SURE).width(Fill).centered().parent(line))?;
    ui.add(no.parent(line))?;
    ui.add(yes.parent(line)).map(drop)
}
