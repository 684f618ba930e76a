//! The test card through a real driver that has one setting wrong. `cargo xtask pictures` makes the
//! pictures of docs/bring-up.md from these.

use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
};
use mipidsi::{
    Builder,
    interface::SpiInterface,
    models::ST7789,
    options::{ColorInversion, ColorOrder, Orientation, Rotation},
};
use ssd1306::{Ssd1306, prelude::*};
use ui_core::{Strip, UiBuf, theme};
use ui_harness::{Glass, Panel, Picture};

/// What firmware tells mipidsi of the 240x135 module.
#[derive(Clone, Copy)]
pub struct Settings {
    inversion: ColorInversion,
    order: ColorOrder,
    is_low_byte_first: bool,
    offset: (u16, u16),
    rotation: Rotation,
    mirrored: bool,
}

const RIGHT: Settings = Settings {
    inversion: ColorInversion::Inverted,
    order: ColorOrder::Rgb,
    is_low_byte_first: false,
    offset: (52, 40),
    rotation: Rotation::Deg90,
    mirrored: false,
};

#[rustfmt::skip]
pub const TFT: [(&str, Settings); 9] = [
    ("right", RIGHT),
    ("inversion", Settings { inversion: ColorInversion::Normal, ..RIGHT }),
    ("bgr", Settings { order: ColorOrder::Bgr, ..RIGHT }),
    ("byte-order", Settings { is_low_byte_first: true, ..RIGHT }),
    ("no-offset", Settings { offset: (0, 0), ..RIGHT }),
    ("offset-by-one", Settings { offset: (53, 40), ..RIGHT }),
    ("quarter-turn", Settings { rotation: Rotation::Deg0, ..RIGHT }),
    ("half-turn", Settings { rotation: Rotation::Deg270, ..RIGHT }),
    ("mirror", Settings { mirrored: true, ..RIGHT }),
];

type Shot = fn() -> Picture;

#[rustfmt::skip]
pub const OLED: [(&str, Shot); 4] = [
    ("oled-right", || oled(Panel::SSD1306_128X64, DisplaySize128x64, false)),
    ("oled-too-low", || oled(Panel::SSD1306_128X64, DisplaySize128x32, false)),
    ("oled-too-high", || oled(Panel::SSD1306_128X32, DisplaySize128x64, false)),
    ("oled-offset", || oled(Panel::SSD1306_96X16, DisplaySize96x16, true)),
];

pub fn card(size: Size) -> UiBuf<1> {
    let mut ui = UiBuf::new();
    ui.set_screen(size, &theme::LIGHT);
    ui.add_test_card().unwrap();
    ui
}

impl Settings {
    pub fn picture(self) -> Picture {
        let glass = Glass::new(Panel::ST7789_240X135);
        let (rotation, mirrored) = (self.rotation, self.mirrored);
        let mut buffer = [0; 512];
        let interface = SpiInterface::new(glass.spi(), glass.dc(), &mut buffer);
        let mut display = Builder::new(ST7789, interface)
            .display_size(135, 240)
            .display_offset(self.offset.0, self.offset.1)
            .invert_colors(self.inversion)
            .color_order(self.order)
            .orientation(Orientation { rotation, mirrored })
            .init(&mut glass.delay())
            .unwrap();

        let read = match self.is_low_byte_first {
            true => u16::from_le_bytes,
            false => u16::from_be_bytes,
        };
        let (mut ui, mut row) = (card(glass.panel().size()), [0; 240]);
        let mut strip = Strip::rgb565(&mut row);
        let sent = ui.frame(&mut strip).send(|chunk| {
            let (pairs, _) = chunk.bytes().as_chunks();
            let colors = (pairs.iter()).map(|&pair| Rgb565::from(RawU16::new(read(pair))));
            display.fill_contiguous(&chunk.area().into(), colors)
        });
        sent.unwrap();
        glass.picture()
    }
}

/// In basic mode, which leaves the offset to its caller.
fn oled<S: DisplaySize>(panel: Panel, size: S, is_upside_down: bool) -> Picture {
    let glass = Glass::new(panel);
    let mut rotation = DisplayRotation::Rotate0;
    if is_upside_down {
        rotation = DisplayRotation::Rotate180;
        glass.turn_to(ui_harness::Rotation::Deg180);
    }
    let mut display = Ssd1306::new(SPIInterface::new(glass.spi(), glass.dc()), size, rotation);
    display.init().unwrap();
    display
        .set_draw_area((0, 0), (S::WIDTH, S::HEIGHT))
        .unwrap();

    let (mut ui, mut page) = (card(Size::new(S::WIDTH.into(), S::HEIGHT.into())), [0; 128]);
    let mut strip = Strip::mono(&mut page);
    let sent = ui
        .frame(&mut strip)
        .send(|chunk| display.draw(chunk.bytes()));
    sent.unwrap();
    glass.picture()
}
