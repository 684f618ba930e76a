use ui_core::{Button, Error, Handle, Length::Fill, Panel, Scroll, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let menu = ui.add(Scroll::column().gap(3).parent(page))?;
    for label in ["Display", "Sound", "Network", "Clock", "Language", "About"] {
        ui.add(Button::new(label).parent(menu).width(Fill))?;
    }
    Ok(())
}
