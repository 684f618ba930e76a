use ui_core::{Error, Handle, Label, NumberField, Panel, Quantity, Ui};

static HEAT: Quantity = Quantity::new(50..=300).step(5).decimals(1).unit(Label::new("°C"));
static DELAY: Quantity = Quantity::new(0..=90).unit(Label::new(" min"));

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add_row("Day", NumberField::new(&HEAT).value(215).parent(page))?;
    ui.add_row("Night", NumberField::new(&HEAT).value(170).parent(page))?;
    ui.add_row("Delay", NumberField::new(&DELAY).parent(page).disabled())?;
    Ok(())
}
