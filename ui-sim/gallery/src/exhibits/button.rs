use ui_core::{Button, Error, Event, Handle, Id, Length::Fill, Panel, Ui};

const START: Id = Id::new("start");
const STOP: Id = Id::new("stop");

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let button = |label| Button::new(label).parent(page).width(Fill);
    ui.add(button("Start").id(START))?;
    ui.add(button("Settings"))?;
    ui.add(button("Stop").id(STOP).disabled())?;
    Ok(())
}

pub fn on_event(ui: &mut Ui, event: Event) -> Result<(), Error> {
    if let Event::Pressed(id @ (START | STOP)) = event {
        ui.set_enabled(STOP, id == START)?;
    }
    Ok(())
}
