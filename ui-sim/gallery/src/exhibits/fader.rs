use ui_core::{Direction, Error, Handle, Length::Fill, Panel, Slider, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let bands = ui.add(Panel::row().gap(2).parent(page).size(Fill, Fill))?;
    for gain in [6, 2, -4, 0, 9] {
        let band = Slider::new(-12..=12).value(gain).direction(Direction::Up);
        ui.add(band.parent(bands).size(Fill, Fill))?;
    }
    Ok(())
}
