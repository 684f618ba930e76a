use ui_core::{Bitmap, Color, Error, Handle, Image, Length::Fill, Panel, Size, Turn, Ui};

static ARROW: Bitmap =
    Bitmap::sharp_mask(Size::new(7, 7), &[0x10, 0x38, 0x7C, 0xFE, 0x38, 0x38, 0x38]);

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let arrows = ui.add(Panel::row().parent(page).size(Fill, Fill))?;
    for turn in [Turn::None, Turn::Quarter, Turn::Half, Turn::ThreeQuarters] {
        let arrow = Image::new(&ARROW).tint(Color::ACCENT).turned(turn).zoomed(3);
        ui.add(arrow.parent(arrows).size(Fill, Fill))?;
    }
    Ok(())
}
