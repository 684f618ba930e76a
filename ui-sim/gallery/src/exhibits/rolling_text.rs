use ui_core::{Error, Handle, Panel, Slider, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add_rolling_row("Brightness by day", Slider::new(0..=10).value(8).parent(page))?;
    ui.add_rolling_row("Brightness at night", Slider::new(0..=10).value(3).parent(page))?;
    Ok(())
}
