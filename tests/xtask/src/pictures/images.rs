//! The picture of images and backgrounds. Its art is computed, then converted as a PNG file is.

use std::io::Cursor;

use anyhow::Result;
use image::{ImageFormat, Rgba, RgbaImage, imageops};
use ui_build::{Ink, Png};
use ui_core::{Anchor, App, Background, Bitmap, Button, Color, Element, Error, Event, Image};
use ui_core::{Opacity, Padding, Rect, Style, Text, Theme, Turn, Ui, UiBuf, theme};
use ui_sim::{Harness, Panel};

use super::{GAP, in_bezel, zoom};

const VIOLET: Color = Color::hex(0x60_30B0);

pub fn picture() -> Result<RgbaImage> {
    let screens = [
        screen(Panel::ST7789_320X240, &theme::DARK)?,
        screen(Panel::ST7789_320X240, &theme::LIGHT)?,
        screen(Panel::SSD1306_128X64, &theme::MONO)?,
    ];
    let (pitch, height) = (screens[0].width() + GAP, screens[0].height());
    let mut sheet = RgbaImage::new(3 * pitch - GAP, height);
    for (column, screen) in (0..).zip(&screens) {
        let top = (height - screen.height()) / 2;
        imageops::replace(&mut sheet, screen, (column * pitch).into(), top.into());
    }
    Ok(sheet)
}

fn screen(panel: Panel, theme: &'static Theme) -> Result<RgbaImage> {
    let (is_mono, size) = (panel.is_mono(), if panel.is_mono() { 17 } else { 44 });
    let arrow = art(size / 2, |x, y| {
        let is_inside = y > x.abs() - 1.0 && (y < 0.0 || x.abs() < 0.35);
        [0.0, 0.0, 0.0, is_inside.into()]
    })?;
    let ball = art(size, |x, y| {
        let light = 1.0 - (x + 0.4).hypot(y + 0.4) / 1.7;
        [light + 0.3, light, light * light, (x.hypot(y) < 1.0).into()]
    })?;
    let bubble = art((size / 4 + 3) | 1, |x, y| {
        let outside = if x < 0.0 && y > 0.0 {
            y.max(-x)
        } else {
            x.hypot(y)
        };
        [0.0, 0.0, 0.0, (0.7..1.0).contains(&outside).into()]
    })?;
    let mask = |art: Png| match is_mono {
        true => art.sharp_mask(Ink::Opaque),
        false => art.mask(Ink::Opaque),
    };
    let sampler = Sampler {
        theme,
        is_mono,
        arrow: mask(arrow)?.leak(),
        bubble: mask(bubble)?.leak(),
        ball: if is_mono {
            ball.dithered()
        } else {
            ball.colors()
        }
        .leak(),
    };
    let harness = Harness::new(panel, UiBuf::<48>::new(), sampler)?;
    Ok(in_bezel(&harness.picture().zoomed(zoom(panel))))
}

/// A square whose `x` and `y` run from -1 to 1, with 16 samples a pixel.
fn art(size: u32, color_at: impl Fn(f64, f64) -> [f64; 4]) -> Result<Png> {
    let along =
        |pixel: u32, sample: u32| f64::from(8 * pixel + 2 * sample + 1) / f64::from(4 * size) - 1.0;
    let pixels = RgbaImage::from_fn(size, size, |x, y| {
        let samples = (0..16).map(|at| color_at(along(x, at % 4), along(y, at / 4)));
        let mean = |channel: usize| samples.clone().map(|it| it[channel]).sum::<f64>() / 16.0;
        Rgba([0, 1, 2, 3].map(|channel| (mean(channel) * 255.0) as u8))
    });
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, ImageFormat::Png)?;
    Ok(Png::from_bytes(file.into_inner())?)
}

struct Sampler {
    theme: &'static Theme,
    is_mono: bool,
    arrow: &'static Bitmap,
    ball: &'static Bitmap,
    bubble: &'static Bitmap,
}

fn styled(style: Style, background: Background) -> &'static Style {
    Box::leak(Box::new(style.background(Box::leak(Box::new(background)))))
}

impl App for Sampler {
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        ui.set_theme(self.theme);
        let (gap, radius, far) = match self.is_mono {
            true => (2, 3, Color::BLACK),
            false => (8, 10, VIOLET),
        };
        let margin = if self.is_mono { 0 } else { 8 };
        let rows = ui.screen().inset(margin, margin).rows([1; 3], gap);
        let cells = rows.into_iter().flat_map(|row| row.columns([1; 4], gap));
        let mut cells = cells.map(|cell| match self.is_mono {
            true => (cell, Rect::EMPTY),
            false => cell.split_top(cell.height() - 17),
        });
        let mut show = |ui: &mut Ui, caption, add: &dyn Fn(&mut Ui, Rect) -> Result<(), Error>| {
            let (cell, below) = cells.next().unwrap_or((Rect::EMPTY, Rect::EMPTY));
            ui.add(Text::new(caption).align(Anchor::Bottom).rect(below))?;
            add(ui, cell)
        };

        let (plain, card) = (Style::PLAIN.radius(radius), Style::CARD.radius(radius));
        let rim = (self.bubble.size().width / 2) as u8;
        let patch = Background::nine_patch(self.bubble, Padding::xy(rim, rim));
        for (caption, style, background) in [
            (
                "vertical",
                plain,
                Background::vertical(Color::ACCENT, far).smooth(),
            ),
            (
                "across",
                plain,
                Background::horizontal(Color::ACCENT, Color::NONE).smooth(),
            ),
            (
                "tiled",
                card,
                Background::tiled(self.arrow).tint(Color::DISABLED).smooth(),
            ),
            ("9-patch", Style::PLAIN.radius(0), patch.tint(Color::ACCENT)),
        ] {
            let panel = ui_core::Panel::new().style(styled(style, background));
            show(ui, caption, &|ui, cell| ui.add(panel.rect(cell)).map(drop))?;
        }

        let (ball, arrow) = (Image::new(self.ball), Image::new(self.arrow));
        let image =
            |image: Element<Image>| move |ui: &mut Ui, cell| ui.add(image.rect(cell)).map(drop);
        show(ui, "picture", &image(ball))?;
        show(ui, "shade", &|ui, cell| {
            image(ball)(ui, cell)?;
            let shade = styled(plain, Background::shade(far, Opacity::HALF).smooth());
            let (half, _) = cell.split_right(cell.width() / 2);
            ui.add(ui_core::Panel::new().style(shade).rect(half))
                .map(drop)
        })?;
        show(ui, "tint", &image(arrow.tint(Color::ACCENT)))?;
        let turned = arrow.turned(Turn::Quarter).zoomed(2);
        show(ui, "turn 2x", &|ui, cell| {
            ui.add(turned.rect(cell)).map(drop)
        })?;

        let style = styled(Style::BUTTON.radius(radius), Background::fill().smooth());
        let button = Button::new("").style(style);
        for (caption, button) in [
            ("focused", button),
            ("normal", button),
            ("disabled", button.disabled()),
        ] {
            show(ui, caption, &|ui, cell| {
                let button = ui.add(button.rect(cell))?;
                ui.add(arrow.parent(button).centered()).map(drop)
            })?;
        }
        show(ui, "disabled", &image(ball.disabled()))
    }

    fn event(&mut self, _: &mut Ui, _: Event) -> Result<(), Error> {
        Ok(())
    }
}
