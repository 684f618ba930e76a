//! A thermostat built with `ui-core`, shared by the simulator and every board.

#![no_std]
#![forbid(unsafe_code)]

pub mod look;

pub use look::Look;

use ui_core::{App, Button, Error, Event, Id, Length::Fill, Panel, Text, Ui, UiBuf};

/// A `Ui` with the capacities that the thermostat needs.
pub type DemoUi = UiBuf<32, 64, 4>;

/// A key script that shows every screen.
pub const TOUR: &str = "ok ok down ok ok ok up ok down hold:ok ok up wait:500 ok ok back";

const TARGET: Id = Id::new("target");
const PLUS: Id = Id::new("plus");
const MINUS: Id = Id::new("minus");

/// The app.
#[derive(Debug)]
pub struct Thermostat {
    look: &'static Look,
    target: u8,
}

impl Thermostat {
    /// A thermostat with its factory settings.
    pub const fn new(look: &'static Look) -> Self {
        Self { look, target: 21 }
    }
}

impl App for Thermostat {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_theme(self.look.theme);
        let column = ui.add(Panel::column().gap(2).centered())?;
        ui.add(Text::new("21°").id(TARGET).parent(column))?;
        ui.add(Button::new("Warmer").id(PLUS).parent(column).width(Fill))?;
        ui.add(Button::new("Cooler").id(MINUS).parent(column).width(Fill))?;
        Ok(())
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        match event {
            Event::Pressed(PLUS) => self.target = (self.target + 1).min(30),
            Event::Pressed(MINUS) => self.target = (self.target - 1).max(10),
            _ => {}
        }
        ui.format_text(TARGET, format_args!("{}°", self.target))
    }
}
