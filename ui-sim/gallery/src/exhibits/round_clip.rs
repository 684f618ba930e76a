use ui_core::{Anchor, Color, Error, Handle, Length::Fill, Panel, RoundClip, Style, Text, Ui};

static CARD: Style = Style::CARD.radius(14);
static BAND: Style = Style::PLAIN.fill(Color::ACCENT).text(Color::ON_ACCENT).radius(0);

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let card = ui.add(Panel::column().style(&CARD).parent(page).size(Fill, Fill))?;
    ui.add(RoundClip::new().parent(card))?;
    for (text, style) in [("Boiler", &BAND), ("64°C", &Style::PLAIN)] {
        ui.add(Text::new(text).align(Anchor::Center).style(style).parent(card).size(Fill, Fill))?;
    }
    Ok(())
}
