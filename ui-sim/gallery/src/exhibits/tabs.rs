use ui_core::{Anchor, Error, Handle, Length::Fill, Panel, Tabs, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(Tabs::new(&["Heat", "Fan", "Timer"]).parent(page).width(Fill))?;
    // The elements after it are its pages.
    for status in ["Heating to 21.5°C", "The fan is off", "Off in 45 min"] {
        ui.add(Text::new(status).align(Anchor::Center).parent(page).size(Fill, Fill))?;
    }
    Ok(())
}
