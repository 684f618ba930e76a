//! What a screen should show, drawn with no driver and no controller, and an app with much to scroll.

use std::convert::Infallible;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use ui_core::Length::Fill;
use ui_core::strip::Format;
use ui_core::{
    App, Background, Button, Color, Data, Decimal, Error, Event, Gauge, Id, List, Row, Scroll,
};
use ui_core::{Slider, Strip, Style, Text, Toast, Toggle, Ui};
use ui_harness::{Harness, Panel, Picture};

/// The named panels, and sizes that no byte divides.
pub fn panels() -> Vec<Panel> {
    let odd = [
        "172x320:rgb565",
        "75x51:rgb666",
        "91x91:round",
        "127x45:gray4",
        "84x45:mono",
        "250x122:epaper",
        "51x75:epaper-red",
    ];
    Panel::ALL
        .iter()
        .copied()
        .chain(odd.map(|it| it.parse().unwrap()))
        .collect()
}

struct Canvas<C>(Size, Vec<Option<C>>);

impl<C> OriginDimensions for Canvas<C> {
    fn size(&self) -> Size {
        self.0
    }
}

impl<C: PixelColor> DrawTarget for Canvas<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.1[(at.y * self.0.width as i32 + at.x) as usize] = Some(color);
        }
        Ok(())
    }
}

fn drawn<F: Format<Color: Into<Rgb888>>>(ui: &mut Ui, mut strip: Strip<'_, F>) -> Picture {
    let size = ui.screen().size();
    let mut canvas = Canvas(size, vec![None; (size.width * size.height) as usize]);
    ui.repaint_all();
    ui.frame(&mut strip)
        .with_data(&Numbers)
        .draw(&mut canvas)
        .unwrap();
    Picture::from_fn(size, |at| {
        canvas.1[(at.y * size.width as i32 + at.x) as usize]
            .unwrap()
            .into()
    })
}

/// All of `ui` in the colours of `panel`. The next frame repaints the whole screen.
pub fn picture_of(ui: &mut Ui, panel: Panel) -> Picture {
    let (name, len) = (panel.name(), 8 * ui.screen().size().width as usize);
    let picture = match () {
        () if name.contains("red") => drawn(ui, Strip::black_white_red(&mut vec![0; len])),
        () if panel.is_mono() => drawn(ui, Strip::mono(&mut vec![0; len])),
        () if !panel.is_tft() => drawn(ui, Strip::gray4(&mut vec![0; len])),
        () if name.contains("9488") || name.contains("666") => {
            drawn(ui, Strip::pixels(&mut vec![Rgb888::BLACK; len]))
        }
        () => drawn(ui, Strip::rgb565(&mut vec![0; len])),
    };
    ui.repaint_all();
    picture
}

#[track_caller]
pub fn assert_is_right(harness: &mut Harness<impl App>, place: &str) {
    let (shown, panel) = (harness.picture(), harness.panel());
    let expected = harness.edit(|_, ui| Ok(picture_of(ui, panel))).unwrap();
    assert_eq!(shown.count_differences(&expected), 0, "{panel} {place}");
}

pub struct Numbers;

impl Data for Numbers {
    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        row.label_and_value(
            ("Sensor ", Decimal::new(index as i32)),
            Decimal::new(index as i32 * 37 % 1000),
        );
    }
}

pub const TITLE: Id = Id::new("title");
pub const VIEW: Id = Id::new("view");
pub const TOAST: Id = Id::new("toast");

static SHADED: Style = Style::BUTTON.background(&Background::vertical(
    Color::hex(0x20_4080),
    Color::hex(0x80_2040),
));

/// A title, a view that scrolls, and a toast to lay over it.
#[derive(Clone, Copy, Debug)]
pub enum Scrolling {
    List,
    Column,
    Row,
    /// Two views, which take the controller's one region from each other.
    Both,
}

impl Scrolling {
    pub const ALL: [Self; 4] = [Self::List, Self::Column, Self::Row, Self::Both];
}

impl App for Scrolling {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let page = ui.add(ui_core::Panel::column().size(Fill, Fill))?;
        ui.add(Text::new("Sensors").id(TITLE).parent(page))?;
        if matches!(self, Self::List | Self::Both) {
            ui.add(List::new(200).id(VIEW).parent(page))?;
        }
        if !matches!(self, Self::List) {
            let is_row = matches!(self, Self::Row);
            let view = if is_row {
                Scroll::row()
            } else {
                Scroll::column()
            };
            let view = ui.add(view.gap(3).padding(2).style(&Style::CARD).parent(page))?;
            let (width, height) = if is_row {
                (70.into(), Fill)
            } else {
                (Fill, 27.into())
            };
            for _ in 0..4 {
                ui.add(Button::new("Start").parent(view).size(width, height))?;
                ui.add(Toggle::new("Fan").parent(view).size(width, height))?;
                ui.add(Gauge::new(0..=9).value(4).parent(view).size(27, 27))?;
                ui.add(Slider::new(0..=9).value(4).parent(view).size(width, height))?;
                ui.add(Button::new("Go").style(&SHADED).parent(view).size(40, 21))?;
            }
        }
        ui.add(Toast::new("Saved").id(TOAST)).map(drop)
    }

    fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
        Ok(())
    }

    fn data(&self) -> &dyn Data {
        &Numbers
    }
}
