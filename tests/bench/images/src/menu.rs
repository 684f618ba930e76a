//! A menu on a 128x64 mono panel, written as an app would be.
//!
//! `tests/bench/menu-frames` holds the picture after each step.

use core::hint::black_box;

use rig::Rig;
use ui_core::{
    Anchor, Bar, Button, Error, Event, Handle, Id, Key, Length::Fill, Millis, Panel, Size, Strip,
    Text, Theme, Ui, UiBuf, theme,
};

use crate::{must, send};

/// The capacities that the menu needs. For a moment the text pool holds two titles.
pub type MenuUi = UiBuf<7, 24, 0, 0>;

/// The least buffer for this panel: one page of eight rows.
pub type OnePage = [u8; SIZE.width as usize];

/// Writes the volume into the title. The images differ in how.
pub trait WriteTitle: Fn(&mut Ui, Handle<Text>, i32) -> Result<(), Error> {}

impl<F: Fn(&mut Ui, Handle<Text>, i32) -> Result<(), Error>> WriteTitle for F {}

pub(crate) const SIZE: Size = Size::new(128, 64);
pub(crate) static THEME: Theme = theme::MONO;

pub(crate) const LOUDER: Id = Id::new("louder");
pub(crate) const QUIETER: Id = Id::new("quieter");
pub(crate) const MUTE: Id = Id::new("mute");
pub(crate) const ABOUT: Id = Id::new("about");

pub(crate) const ENTRIES: [(&str, Id); 4] = [
    ("Louder", LOUDER),
    ("Quieter", QUIETER),
    ("Mute", MUTE),
    ("About", ABOUT),
];

pub(crate) const ABOUT_LINES: [&str; 3] = ["About", "Model TH-200", "Firmware 1.4.2"];

/// Each step's name, and the keys before its frame.
pub(crate) const STEPS: [(&str, &[Key]); 5] = [
    ("first", &[]),
    ("idle", &[]),
    ("focus", &[Key::Down]),
    ("value", &[Key::Ok]),
    ("switch", &[Key::Down, Key::Down, Key::Ok]),
];

/// Plays the steps. The compiler sees none of the keys.
#[inline(always)]
pub fn play(rig: &mut Rig, ui: &mut Ui, buffer: &mut OnePage, write_title: impl WriteTitle) {
    let mut strip = Strip::mono(buffer);
    ui.set_screen(black_box(SIZE), &THEME);
    let menu = must(Menu::new(ui, write_title));
    for (name, keys) in &STEPS {
        for &key in black_box(*keys) {
            if let Some(Event::Pressed(button)) = ui.input(key) {
                must(menu.press(ui, button));
            }
        }
        ui.update(black_box(Millis::new(16)));
        send(ui, &mut strip, &mut rig.sink);
        rig.end_step(name);
    }
}

struct Menu<W> {
    page: Handle<Panel>,
    title: Handle<Text>,
    bar: Handle<Bar>,
    write_title: W,
}

impl<W: WriteTitle> Menu<W> {
    fn new(ui: &mut Ui, write_title: W) -> Result<Self, Error> {
        let page = ui.add(Panel::column().size(Fill, Fill))?;
        let title = ui.add(Text::new("").parent(page))?;
        for (label, id) in &ENTRIES {
            ui.add(Button::new(label).id(*id).parent(page).width(Fill))?;
        }
        let bar = ui.add(Bar::new(0..=100).parent(page).size(Fill, Fill))?;
        let menu = Self {
            page,
            title,
            bar,
            write_title,
        };
        menu.set_volume(ui, 50)?;
        Ok(menu)
    }

    fn press(&self, ui: &mut Ui, button: Id) -> Result<(), Error> {
        let change = match button {
            LOUDER => 5,
            QUIETER => -5,
            MUTE => -100,
            ABOUT => return self.show_about(ui),
            _ => return Ok(()),
        };
        let volume = ui.widget(self.bar)?.value() + change;
        self.set_volume(ui, volume.clamp(0, 100))
    }

    fn set_volume(&self, ui: &mut Ui, volume: i32) -> Result<(), Error> {
        ui.edit(self.bar)?.set_value(volume);
        (self.write_title)(ui, self.title, volume)
    }

    fn show_about(&self, ui: &mut Ui) -> Result<(), Error> {
        ui.remove_children(self.page)?;
        for line in &ABOUT_LINES {
            ui.add(Text::new(line).parent(self.page))?;
        }
        ui.add(Button::new("Back").anchor(Anchor::Bottom).width(Fill))?;
        Ok(())
    }
}
