//! The picture of the shipped fonts, painted by the library.

use std::{convert::Infallible, io::Cursor};

use anyhow::Result;
use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use image::{ImageFormat, Rgb, RgbImage, imageops};
use ui_build::PackedFont;
use ui_core::font::{Chain, Chainable, Font, GlyphFont, Scaled, icon};
use ui_core::{Color, Strip, Style, Text, UiBuf, theme};

use super::Output;
use super::shipped::{Module, Set};

const PAGE: Size = Size::new(920, 1300);
const MARGIN: i32 = 16;
/// Where the samples start, after their names.
const INDENT: i32 = 140;
const ICON_COLUMNS: usize = 5;
const SAMPLES: [&str; 3] = [
    "Quick settings: 21.5 °C, 40 µs, 1234567890 … “ok” ← → €",
    "Größe Żółć Příliš Été Å Ρυθμίσεις Ώρα Настройки Їжак 中",
    "Tiếng Việt: Cài đặt nhiệt độ, Độ ẩm, TRỞ LẠI, ẨN, ĐỀ XUẤT, Mỹ, kỳ nghỉ",
];

pub fn picture(set: &Set) -> Result<Output> {
    let fonts: Vec<_> = set.families.iter().map(chain).collect();
    let pixel: &dyn Font = leak(Scaled::new(fonts[0], 2));
    let mut sheet = Sheet {
        ui: Box::default(),
        caption_font: fonts[1],
    };
    sheet.ui.set_screen(PAGE, &theme::DARK);

    let mut y = MARGIN;
    let with_icons = format!(
        "{} Wi-Fi  {} Settings  {} 80%",
        icon::WIFI,
        icon::SETTINGS,
        icon::BATTERY_FULL
    );
    for (family, &font) in set.families.iter().zip(&fonts) {
        let is_sharp = family.fonts[0].1.is_sharp;
        let (font, note) = if is_sharp {
            (pixel, " at 2x")
        } else {
            (font, "")
        };
        sheet.caption(format!("{}{note}", family.name), MARGIN, y + 4)?;
        for line in SAMPLES.into_iter().chain([with_icons.as_str()]) {
            sheet.text(line, font, INDENT, y)?;
            y += i32::from(font.height()) + 2;
        }
        y += MARGIN;
    }
    for (name, font) in &set.digits.fonts {
        sheet.caption(name.clone(), MARGIN, y)?;
        sheet.text("-21.5°C 3:46 7,80kWh", load(font), INDENT, y)?;
        y += i32::from(font.height) + MARGIN;
    }
    for row in icon::ALL.chunks(ICON_COLUMNS) {
        for (x, (name, text)) in (MARGIN..).step_by(184).zip(row) {
            sheet.text(text, pixel, x, y + 1)?;
            sheet.text(text, fonts[3], x + 22, y)?;
            sheet.caption((*name).into(), x + 50, y + 6)?;
        }
        y += 30;
    }

    let mut glass = Glass(RgbImage::new(PAGE.width, PAGE.height));
    let mut buffer = [0; 8 * PAGE.width as usize];
    sheet.ui.draw(&mut glass, &mut Strip::rgb565(&mut buffer))?;
    let used = imageops::crop_imm(&glass.0, 0, 0, PAGE.width, (y + MARGIN) as u32);
    let mut png = Cursor::new(Vec::new());
    used.to_image().write_to(&mut png, ImageFormat::Png)?;
    Ok(Output {
        path: "docs/pictures/fonts.png".into(),
        contents: png.into_inner(),
    })
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// From the new data: the statics in this program are those of the run before.
fn load(font: &PackedFont) -> &'static GlyphFont {
    leak(font.clone().leak())
}

fn chain(family: &Module) -> &'static dyn Font {
    let parts = family
        .fonts
        .iter()
        .map(|(_, font)| load(font) as &dyn Chainable);
    leak(Chain::new(Vec::leak(parts.collect())))
}

struct Sheet {
    ui: Box<UiBuf<200>>,
    caption_font: &'static dyn Font,
}

impl Sheet {
    fn text(&mut self, text: &str, font: &'static dyn Font, x: i32, y: i32) -> Result<()> {
        self.add(text.into(), Style::PLAIN.font(font), x, y)
    }

    fn caption(&mut self, text: String, x: i32, y: i32) -> Result<()> {
        let style = Style::PLAIN.font(self.caption_font);
        self.add(text, style.text(Color::hex(0x8B_949E)), x, y)
    }

    fn add(&mut self, text: String, style: Style, x: i32, y: i32) -> Result<()> {
        self.ui
            .add(Text::new(&*text.leak()).style(leak(style)).offset(x, y))?;
        Ok(())
    }
}

struct Glass(RgbImage);

impl OriginDimensions for Glass {
    fn size(&self) -> Size {
        PAGE
    }
}

impl DrawTarget for Glass {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        for Pixel(at, color) in pixels {
            let color = Rgb888::from(color);
            self.0[(at.x as u32, at.y as u32)] = Rgb([color.r(), color.g(), color.b()]);
        }
        Ok(())
    }
}
