use ui_core::{Angle, Button, Error, Handle, Length::Fill, Millis, Panel, Rotation, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let room = ui.add(Panel::new().parent(page).size(Fill, Fill))?;
    let sale = ui.add(Button::new("Half price").parent(room).centered())?;
    ui.add(Rotation::new(Angle::degrees(20)).parent(sale))?;
    ui.animate_angle(sale, Angle::degrees(-20), Millis::new(600))?;
    Ok(())
}
