use ui_core::{Error, Handle, Label, NumberField, Panel, Quantity, Ui};

static VOLTS: Quantity = Quantity::new(0..=3000).decimals(2).unit(Label::new(" V"));
static AMPS: Quantity = Quantity::new(0..=5000).decimals(3).unit(Label::new(" A"));
static HOUR: Quantity = Quantity::new(0..=23).digits(2).wraps();

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add_row("Set", NumberField::new(&VOLTS).value(1250).by_digit().parent(page))?;
    ui.add_row("Limit", NumberField::new(&AMPS).value(500).by_digit().compact().parent(page))?;
    ui.add_row("Hour", NumberField::new(&HOUR).value(23).compact().restoring().parent(page))?;
    Ok(())
}
