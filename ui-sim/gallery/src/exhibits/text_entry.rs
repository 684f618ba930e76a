use ui_core::charset::Digits;
use ui_core::{Error, Handle, Panel, TextEntry, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add_row("Name", TextEntry::new("Hall").parent(page))?;
    ui.add_row("Room", TextEntry::new("Lo").parent(page))?;
    let pin = TextEntry::new("1234").charset::<Digits>().max_len(4).masked();
    ui.add_row("PIN", pin.parent(page))?;
    Ok(())
}
