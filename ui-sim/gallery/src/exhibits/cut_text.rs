use ui_core::{Error, Handle, Length::Fill, Panel, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    for network in
        ["Workshop", "Guest network on the second floor", "Greenhouse sensors and irrigation"]
    {
        ui.add(Text::new(network).ellipsis().parent(page).size(Fill, Fill))?;
    }
    Ok(())
}
