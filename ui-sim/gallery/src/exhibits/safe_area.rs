use ui_core::{Button, Error, Handle, Length::Fill, Panel, SafeArea, Style, Text, Ui};

pub fn build(ui: &mut Ui, _page: Handle<Panel>) -> Result<(), Error> {
    // A round display sets its own margin.
    if ui.safe_area() == ui.viewport() {
        ui.set_safe_margin(12);
    }
    let safe = ui.add(SafeArea::column().gap(4))?;
    let card = ui.add(Panel::new().style(&Style::CARD).parent(safe).size(Fill, Fill))?;
    ui.add(Text::new("All in view").parent(card).centered())?;
    ui.add(Button::new("Start").parent(safe).width(Fill))?;
    Ok(())
}
