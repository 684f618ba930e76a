use ui_core::{Error, Event, Handle, Id, Key, Length::Fill, Panel, SoftKey, Text, Ui};

const OUTPUT: Id = Id::new("output");
const WARNING: Id = Id::new("warning");

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let room = ui.add(Panel::new().parent(page).size(Fill, Fill))?;
    ui.add(Text::new("Output is on").id(WARNING).parent(room).centered().hidden())?;
    let bar = ui.add(SoftKey::bar().parent(page))?;
    ui.add(SoftKey::new(Key::F1, "Mode").parent(bar))?;
    ui.add(SoftKey::new(Key::F2, "Save").parent(bar).disabled())?;
    ui.add(SoftKey::new(Key::F3, "Out").parent(bar).id(OUTPUT))?;
    Ok(())
}

pub fn on_event(ui: &mut Ui, event: Event) -> Result<(), Error> {
    match event {
        Event::Pressed(OUTPUT) => ui.toggle(WARNING),
        _ => Ok(()),
    }
}
