use ui_core::{Checkbox, Error, Handle, Length::Fill, Panel, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let row = |label| Checkbox::new(label).parent(page).width(Fill);
    ui.add(row("Weekdays").checked(true))?;
    ui.add(row("Weekends"))?;
    ui.add(row("Holidays").checked(true).disabled())?;
    Ok(())
}
