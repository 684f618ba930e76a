use ui_core::{Anchor, Error, Handle, Length::Fill, Panel, Style, Text, Turn, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let plot = ui.add(Panel::row().gap(4).parent(page).size(Fill, Fill))?;
    let axis = |title| Text::new(title).align(Anchor::Center).parent(plot).height(Fill);
    ui.add(axis("Volts").turned(Turn::ThreeQuarters))?;
    ui.add(Panel::new().style(&Style::CARD).parent(plot).size(Fill, Fill))?;
    ui.add(axis("Amperes").turned(Turn::Quarter))?;
    Ok(())
}
