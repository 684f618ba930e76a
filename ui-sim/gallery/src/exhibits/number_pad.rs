use ui_core::{Error, Handle, Label, NumberPad, Panel, Quantity, Ui};

static VOLTS: Quantity = Quantity::new(0..=3000).decimals(2).unit(Label::new(" V"));

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(NumberPad::new(&VOLTS).value(500).parent(page))?;
    Ok(())
}
