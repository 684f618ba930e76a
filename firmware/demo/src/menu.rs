//! The menu: a row for each setting, on as many pages as the screen needs.

use ui_core::Length::{Fill, FillLess};
use ui_core::{Anchor, Button, Color, Error, Id, Panel, Rect, Style, Text, Ui};

use crate::Look;
use crate::settings::{Fan, Mode, Scheme, Settings};
use crate::temperature::Units;

pub const DONE: Id = Id::new("done");
pub const MODE: Id = Id::new("mode");
pub const FAN: Id = Id::new("fan");
pub const UNITS: Id = Id::new("units");
pub const THEME: Id = Id::new("theme");
pub const RESET: Id = Id::new("reset");
pub const PAGE: Id = Id::new("page");
const MODE_VALUE: Id = Id::new("mode-value");
const FAN_VALUE: Id = Id::new("fan-value");
const UNITS_VALUE: Id = Id::new("units-value");
const THEME_VALUE: Id = Id::new("theme-value");
const LIST: Id = Id::new("list");

// A row has no fill, so a move of the focus repaints its label and its value and not its width.
static ROW: Style = Style::PLAIN.focused_text(Color::ACCENT);
static RULE: Style = Style::PLAIN.fill(Color::TRACK);
const RULE_HEIGHT: i32 = 1;

pub fn build(ui: &mut Ui, look: &'static Look) -> Result<(), Error> {
    let rows = [
        (DONE, "Settings", Text::new("Done")),
        (MODE, "Mode", Text::new("").id(MODE_VALUE)),
        (FAN, "Fan", Text::new("").id(FAN_VALUE)),
        (UNITS, "Units", Text::new("").id(UNITS_VALUE)),
        (THEME, "Theme", Text::new("").id(THEME_VALUE)),
        (RESET, "Defaults", Text::new("Reset")),
    ];

    // The page clips the list to a whole number of rows.
    let per_page = (ui.screen().height() + RULE_HEIGHT).checked_div(look.row_height + RULE_HEIGHT);
    let width = FillLess(2 * i32::from(look.margin));
    let height = height_of(per_page.unwrap_or(1), look);
    ui.add(Panel::new().id(PAGE).size(width, height).centered())?;
    let list = ui.add(Panel::column().id(LIST).width(Fill).parent(PAGE))?;

    for (id, label, value) in rows {
        if id == THEME && !look.has_schemes() {
            continue;
        }
        if id != DONE {
            let rule = Panel::new().style(&RULE).size(Fill, RULE_HEIGHT);
            ui.add(rule.parent(list))?;
        }
        let style = if id == DONE { &look.heading } else { &ROW };
        let row = Button::new(label).id(id).style(style).align(Anchor::Left);
        let row = ui.add(row.size(Fill, look.row_height).parent(list))?;
        let value = value.style(&Style::BUTTON).align(Anchor::Center);
        let value = value.size(look.value_width, Fill).anchor(Anchor::Right);
        ui.add(value.parent(row))?;
    }
    ui.focus(MODE)?;
    turn_to(ui, MODE)
}

/// Slides the list until the page with `row` is in view.
pub fn turn_to(ui: &mut Ui, row: Id) -> Result<(), Error> {
    ui.layout();
    let pitch = ui.get(PAGE)?.rect().height() + RULE_HEIGHT;
    let top = ui.get(row)?.rect().top() - ui.get(LIST)?.rect().top();
    ui.set_offset(LIST, 0, top.checked_rem(pitch).unwrap_or(0) - top)
}

/// The area of the last `count` rows of the page, or of all if it has fewer.
pub fn last_rows(ui: &Ui, look: &Look, count: i32) -> Result<Rect, Error> {
    let page = ui.get(PAGE)?.rect();
    let height = height_of(count, look).min(page.height());
    Ok(page.place(Anchor::Bottom, page.width(), height))
}

fn height_of(rows: i32, look: &Look) -> i32 {
    rows * (look.row_height + RULE_HEIGHT) - RULE_HEIGHT
}

pub fn show(ui: &mut Ui, settings: &Settings) -> Result<(), Error> {
    let mode = match settings.mode {
        Mode::Heat => "Heat",
        Mode::Cool => "Cool",
        Mode::Off => "Off",
    };
    let fan = match settings.fan {
        _ if settings.mode == Mode::Off => "Off",
        Fan::Auto => "Auto",
        Fan::On => "On",
    };
    let units = match settings.units {
        Units::Celsius => "°C",
        Units::Fahrenheit => "°F",
    };
    let scheme = match settings.scheme {
        Scheme::Dark => "Dark",
        Scheme::Light => "Light",
    };
    ui.set_text(MODE_VALUE, mode)?;
    ui.set_text(FAN_VALUE, fan)?;
    ui.set_text(UNITS_VALUE, units)?;
    if let Ok(value) = ui.find(THEME_VALUE) {
        ui.set_text(value, scheme)?;
    }
    ui.set_enabled(FAN, settings.mode != Mode::Off)
}
