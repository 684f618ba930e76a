use ui_core::{Bar, Error, Handle, Length::Fill, Panel, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    for (label, percent) in [("Fuel", 72), ("Water", 30)] {
        let tank = ui.add(Panel::column().gap(3).parent(page).size(Fill, Fill))?;
        ui.add(Text::new(label).parent(tank))?;
        ui.add(Bar::new(0..=100).value(percent).parent(tank).width(Fill))?;
    }
    Ok(())
}
