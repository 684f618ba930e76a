use ui_core::{Error, Handle, Panel, Slider, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add_row("Volume", Slider::new(0..=100).step(5).value(70).parent(page))?;
    ui.add_row("Bass", Slider::new(-6..=6).value(-2).parent(page))?;
    ui.add_row("Treble", Slider::new(-6..=6).value(0).parent(page).disabled())?;
    Ok(())
}
