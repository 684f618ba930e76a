//! Opens the simulator's window on an app of your own: `cargo run --example window`.

use ui_core::{App, Button, Error, Event, Id, Ui, UiBuf};
use ui_sim::{Harness, Window, WindowError};

const COUNT: Id = Id::new("count");

#[derive(Default)]
struct Counter(u32);

impl App for Counter {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.add(Button::new("Press OK").id(COUNT).centered())?;
        Ok(())
    }

    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
        if event == Event::Pressed(COUNT) {
            self.0 += 1;
            ui.format_text(COUNT, format_args!("Count: {}", self.0))?;
        }
        Ok(())
    }
}

fn main() -> Result<(), WindowError> {
    Window::new(|panel| Harness::at_power_up(panel, UiBuf::<8>::new(), Counter::default()))
        .title("Counter")
        .run()
}
