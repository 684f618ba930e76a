use ui_core::Length::Fill;
use ui_core::{
    Anchor, Bar, Button, Color, Error, Id, Padding, Panel, Style, Text, Theme, Ui, theme,
};

use crate::Scene;

/// The scene's colours.
pub static THEME: Theme = theme::DARK
    .background(Color::hex(0x10_1820))
    .surface(Color::hex(0x20_3040))
    .raised(Color::hex(0x40_5060))
    .control(Color::hex(0x30_4860))
    .track(Color::BACKGROUND)
    .accent(Color::hex(0xE0_7020))
    .text(Color::WHITE)
    .on_accent(Color::WHITE);

static HEADER: Style = Style::CARD.radius(0);
static SHEET: Style = Style::CARD.fill(Color::RAISED);
static BATTERY: Style = Style::BAR.accent(Color::hex(0x40_C060)).radius(0);

pub const TITLE: Id = Id::new("title");
pub const CLOCK: Id = Id::new("clock");
pub const SETTINGS: Id = Id::new("settings");
pub const VALUE: Id = Id::new("value");
pub const DIALOG: Id = Id::new("dialog");
pub const SOUND: Id = Id::new("sound");
pub const ABOUT: Id = Id::new("about");
pub const NO: Id = Id::new("no");
pub const YES: Id = Id::new("yes");

const ENTRIES: [(&str, Id); 6] = [
    ("Display", Id::new("display")),
    ("Sound", SOUND),
    ("Network", Id::new("network")),
    ("Power", Id::new("power")),
    ("Storage", Id::new("storage")),
    ("About", ABOUT),
];

const FACTS: [&str; 4] = [
    "Model TH-200",
    "Firmware 1.4.2",
    "Serial 00A1-77F3",
    "Uptime 12 days",
];

pub fn settings(ui: &mut Ui) -> Result<Scene, Error> {
    let header = Panel::new().padding(Padding::xy(8, 0)).style(&HEADER);
    let header = ui.add(header.size(Fill, 28))?;
    ui.add(
        Text::new("Settings")
            .id(TITLE)
            .parent(header)
            .anchor(Anchor::Left),
    )?;
    ui.add(Text::new("").id(CLOCK).parent(header).anchor(Anchor::Right))?;

    let settings = Panel::row().gap(8).padding(8).offset(0, 28);
    let settings = ui.add(settings.id(SETTINGS).width(Fill))?;
    let menu = ui.add(Panel::column().gap(5).parent(settings))?;
    for (label, id) in &ENTRIES {
        ui.add(Button::new(label).id(*id).parent(menu).size(180, 28))?;
    }

    let card = Panel::column().gap(7).padding(8).style(&Style::CARD);
    let card = ui.add(card.parent(settings).size(Fill, Fill))?;
    ui.add(Text::new("Battery").parent(card))?;
    let bar = ui.add(
        Bar::new(0..=100)
            .style(&BATTERY)
            .parent(card)
            .size(Fill, 12),
    )?;
    ui.add(Text::new("").id(VALUE).parent(card).offset(0, 1))?;

    let dialog = Panel::new().padding(16).style(&SHEET).size(200, 100);
    let dialog = ui.add(dialog.id(DIALOG).centered().depth(1).modal().hidden())?;
    ui.add(
        Text::new("Erase all data?")
            .parent(dialog)
            .anchor(Anchor::Top),
    )?;
    let answer = |label, id| Button::new(label).id(id).parent(dialog).size(76, 28);
    ui.add(answer("No", NO).anchor(Anchor::BottomLeft))?;
    ui.add(answer("Yes", YES).anchor(Anchor::BottomRight))?;

    Ok(Scene { bar })
}

pub fn about(ui: &mut Ui) -> Result<(), Error> {
    let about = ui.add(Panel::column().gap(7).offset(8, 40))?;
    for fact in &FACTS {
        ui.add(Text::new(fact).parent(about))?;
    }
    ui.add(Button::new("Back").offset(8, 201).size(180, 28))?;
    Ok(())
}
