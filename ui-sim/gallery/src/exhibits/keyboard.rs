use ui_core::{Error, Handle, Keyboard, Panel, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(Keyboard::new("Hall").max_len(12).parent(page))?;
    Ok(())
}
