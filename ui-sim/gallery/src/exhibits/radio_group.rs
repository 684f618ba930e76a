use ui_core::{Error, Handle, Length::Fill, Panel, RadioGroup, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(RadioGroup::new(&["Auto", "Quiet", "Boost"]).parent(page).width(Fill))?;
    Ok(())
}
