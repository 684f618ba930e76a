use ui_core::{Button, Error, Event, Handle, Id, Length::Fill, Panel, Toast, Ui};

const SAVE: Id = Id::new("save");
const SAVED: Id = Id::new("saved");

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(Button::new("Save").id(SAVE).parent(page).width(Fill))?;
    ui.add(Toast::new("Settings saved").id(SAVED))?;
    Ok(())
}

pub fn on_event(ui: &mut Ui, event: Event) -> Result<(), Error> {
    if event == Event::Pressed(SAVE) {
        Toast::show(ui, SAVED)?;
    }
    Ok(())
}
