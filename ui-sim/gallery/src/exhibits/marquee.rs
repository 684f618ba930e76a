use ui_core::{Error, Handle, Length::Fill, Panel, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    for line in ["Now playing", "Brandenburg Concerto No. 3 in G major"] {
        ui.add(Text::new(line).marquee().parent(page).size(Fill, Fill))?;
    }
    Ok(())
}
