use ui_core::{Anchor, Color, Error, Handle, Length::Fill, Panel, Style, Text, Ui};

static CAPTION: Style = Style::PLAIN.text(Color::MUTED);

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let rooms = ui.add(Panel::row().gap(6).parent(page).size(Fill, Fill))?;
    for (room, reading) in [("Hall", "19.5°C"), ("Attic", "23.0°C")] {
        let card = Panel::column().gap(2).padding(8).style(&Style::CARD);
        let card = ui.add(card.parent(rooms).size(Fill, Fill))?;
        ui.add(Text::new(room).style(&CAPTION).parent(card).height(Fill).align(Anchor::Top))?;
        ui.add(Text::new(reading).parent(card))?;
    }
    Ok(())
}
