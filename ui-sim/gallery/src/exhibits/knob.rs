use ui_core::{Error, Handle, Knob, Length::Fill, Panel, Quantity, Text, Ui};

static LEVEL: Quantity = Quantity::new(0..=100).step(5);

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let row = ui.add(Panel::row().gap(4).parent(page).size(Fill, Fill))?;
    for (label, value) in [("Gain", 65), ("Tone", 30)] {
        let knob = ui.add(Knob::new(&LEVEL).value(value).parent(row).size(Fill, Fill))?;
        ui.add(Text::new(label).parent(knob).centered())?;
    }
    Ok(())
}
