use ui_core::{Data, Decimal, Error, Handle, Id, List, Panel, Row, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(List::new(10_000).parent(page))?;
    Ok(())
}

/// Lent to each frame, which asks it for the rows in view.
#[derive(Debug)]
pub struct Log;

impl Data for Log {
    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        let number = index as i32 + 1;
        let volts = Decimal::new(300 + number * 37 % 120).decimals(2);
        row.label_and_value(("Cell ", Decimal::new(number)), (volts, " V"));
    }
}
