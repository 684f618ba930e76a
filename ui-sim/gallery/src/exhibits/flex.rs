use ui_core::{Button, Error, Handle, Justify, Length::Fill, Panel, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let title = ui.add(Panel::row().justify(Justify::Between).parent(page).width(Fill))?;
    ui.add(Text::new("Days").parent(title))?;
    ui.add(Text::new("06:30").parent(title))?;
    let days =
        ui.add(Panel::row().gap(3).wrapping().justify(Justify::Center).parent(page).width(Fill))?;
    for day in ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat"] {
        ui.add(Button::new(day).parent(days))?;
    }
    Ok(())
}
