use ui_core::{Error, Handle, Panel, Time, TimeField, Ui};

const WAKE: Time = Time::new(6, 30, 0).unwrap();
const DUSK: Time = Time::new(19, 5, 42).unwrap();

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add_row("Wake", TimeField::new(WAKE).parent(page))?;
    ui.add_row("Now", TimeField::new(DUSK).with_seconds().compact().parent(page))?;
    ui.add_row("Dusk", TimeField::new(DUSK).twelve_hour().compact().parent(page))?;
    Ok(())
}
