use ui_core::{Choice, Error, Handle, Panel, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add_row("Mode", Choice::new(&["Off", "Heat", "Cool"]).selected(1).parent(page))?;
    ui.add_row("Fan", Choice::new(&["Auto", "Low", "High"]).parent(page))?;
    ui.add_row("Swing", Choice::new(&["Off", "Wide"]).parent(page).disabled())?;
    Ok(())
}
