use ui_core::{Bitmap, Button, Color, Error, Handle, Image, Length::Fill, Panel, Size, Text, Ui};

// ui-build makes these from PNG files.
static BELL: Bitmap = Bitmap::sharp_mask(Size::new(16, 15), &BELL_BITS);
static BELL_BITS: [u8; 30] = [
    0x01, 0x80, 0x07, 0xE0, 0x0F, 0xF0, 0x1F, 0xF8, 0x1F, 0xF8, 0x1F, 0xF8, 0x1F, 0xF8, 0x1F, 0xF8,
    0x1F, 0xF8, 0x3F, 0xFC, 0x7F, 0xFE, 0x7F, 0xFE, 0x00, 0x00, 0x03, 0xC0, 0x01, 0x80,
];

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    let alarm = ui.add(Panel::row().gap(4).parent(page).size(Fill, Fill))?;
    ui.add(Image::new(&BELL).tint(Color::ACCENT).parent(alarm).height(Fill))?;
    ui.add(Text::new("Alarm at 06:30").parent(alarm).height(Fill))?;

    // Without a tint, it follows the focus of its button.
    let button = ui.add(Button::new("").parent(page).size(Fill, Fill))?;
    ui.add(Image::new(&BELL).parent(button).centered())?;
    Ok(())
}
