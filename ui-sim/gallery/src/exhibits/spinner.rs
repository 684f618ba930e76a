use ui_core::{Anchor, Error, Handle, Length::Fill, Panel, Spinner, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(Spinner::new().parent(page).size(Fill, Fill))?;
    ui.add(Text::new("Connecting").align(Anchor::Center).parent(page).width(Fill))?;
    Ok(())
}
