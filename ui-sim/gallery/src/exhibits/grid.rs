use ui_core::{Button, Error, Handle, Length::Fill, Panel, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let keys = ui.add(Panel::grid(3).gap(2).parent(page).size(Fill, Fill))?;
    for (label, columns, rows) in
        [("Run", 1, 2), ("Stop", 2, 1), ("1 A", 1, 1), ("2 A", 1, 1), ("Set up", 3, 1)]
    {
        ui.add(Button::new(label).parent(keys).span(columns, rows))?;
    }
    Ok(())
}
