use ui_core::{Anchor, Color, Decimal, Error, Handle, Length::Fill, Panel, Style, Text, Ui};

static ALERT: Style = Style::PLAIN.text(Color::ACCENT);

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let line = |text| Text::new(text).parent(page).size(Fill, Fill);
    ui.add(line("Battery"))?;
    ui.add(line("Charging").style(&ALERT).align(Anchor::Center))?;
    let voltage = ui.add(line("").align(Anchor::Right))?;
    ui.format_text(voltage, (Decimal::new(387).decimals(2), " V"))?;
    Ok(())
}
