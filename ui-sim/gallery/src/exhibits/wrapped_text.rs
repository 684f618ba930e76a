use ui_core::{Anchor, Error, Handle, Length::Fill, Panel, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let hint = Text::new("Hold the button on the sensor until its light blinks, then press OK.");
    ui.add(hint.wrap().align(Anchor::Center).parent(page).size(Fill, Fill))?;
    Ok(())
}
