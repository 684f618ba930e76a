use ui_core::{Date, DateField, DateOrder, Error, Handle, Panel, Ui};

const DUE: Date = Date::new(2028, 1, 31).unwrap();

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add_row("Due", DateField::new(DUE).parent(page))?;
    ui.add_row("Paid", DateField::new(DUE).order(DateOrder::DayMonthYear).compact().parent(page))?;
    Ok(())
}
