use ui_core::widget::{Canvas, Context};
use ui_core::{CanvasView, Color, Data, Error, Handle, Length::Fill, Panel, Ui};

pub fn build(ui: &mut Ui, page: Handle<Panel>) -> Result<(), Error> {
    ui.add(CanvasView::new().parent(page).size(Fill, Fill))?;
    Ok(())
}

/// Percent for each band. It is lent to each frame.
#[derive(Debug)]
pub struct Spectrum(pub [u8; 10]);

impl Data for Spectrum {
    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        for (band, percent) in cx.area().columns([1; 10], 3).into_iter().zip(self.0) {
            let (level, _) = band.split_bottom(band.height() * i32::from(percent) / 100);
            canvas.fill_rounded(band, cx.radius(), Color::TRACK);
            canvas.fill_rounded(level, cx.radius(), cx.accent_color());
        }
    }
}
