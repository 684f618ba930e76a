use ui_core::{Anchor, Error, Gauge, Handle, Indicator, Length::Fill, Panel, Text, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let dials = ui.add(Panel::row().gap(8).parent(page).size(Fill, Fill))?;
    let speed = ui.add(Gauge::new(0..=240).value(88).ticks(7).parent(dials).size(Fill, Fill))?;
    ui.add(Text::new("km/h").parent(speed).anchor(Anchor::Bottom))?;

    let charge = Gauge::new(0..=100).value(64).indicator(Indicator::Arc);
    let charge = ui.add(charge.parent(dials).size(Fill, Fill))?;
    ui.add(Text::new("64%").parent(charge).centered())?;
    Ok(())
}
