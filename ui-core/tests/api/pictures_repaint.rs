//! Random backgrounds and images, some of them malformed: the panel always equals a full repaint,
//! whatever the height of the strip.

use embedded_graphics::image::ImageRaw;
use embedded_graphics::pixelcolor::Gray4;
use fastrand::Rng;
use ui_core::TurnedImage;
use ui_core::{Anchor, Background, Bitmap, Button, Color, Handle, Image, Key, Opacity, Padding};
use ui_core::{Rect, Selector, Size, Strip, Style, Turn, Ui, theme};

use crate::support::{Lcd, Outcome, rect, screen};

const SCREEN: Size = Size::new(43, 29);

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// Often 0 or 1.
fn length(rng: &mut Rng, most: u8) -> u8 {
    let most = if rng.u8(..5) == 0 { 1 } else { most };
    rng.u8(..=most)
}

fn color(rng: &mut Rng) -> Color {
    let colors = [Color::NONE, Color::ACCENT, Color::hex(rng.u32(..))];
    colors[rng.usize(..4).min(2)]
}

fn area(rng: &mut Rng) -> Rect {
    let (width, height) = (length(rng, 50), length(rng, 35));
    rect(
        rng.i32(-8..35),
        rng.i32(-8..22),
        width.into(),
        height.into(),
    )
}

fn bitmap(rng: &mut Rng) -> &'static Bitmap {
    let size = match rng.u8(..30) {
        0 => Size::new(rng.u32(..), rng.u32(..)),
        1 => Size::new(rng.u32(..70_000), rng.u32(..70_000)),
        _ => Size::new(length(rng, 20).into(), length(rng, 20).into()),
    };
    let byte = |rng: &mut Rng| [0, 255, rng.u8(..), rng.u8(..4), rng.u8(128..132)][rng.usize(..5)];
    let data: Vec<_> = (0..rng.usize(..1200)).map(|_| byte(rng)).collect();
    let offsets = (0..20).flat_map(|_| [rng.u8(..), 0, 0]);
    let runs = offsets.chain(data.clone()).collect::<Vec<_>>().leak();
    let colors = [0, 2, 3, 16, 200][rng.usize(..5)];
    let palette = (0..colors).map(|_| rng.u32(..)).collect::<Vec<_>>().leak();
    let data = data.leak();
    leak(match rng.u8(..9) {
        0 => Bitmap::sharp_mask(size, data),
        1 => Bitmap::smooth_mask(size, data),
        2 => Bitmap::palette(size, palette, data),
        3 => Bitmap::rgb565(size, data),
        4 => Bitmap::rgb565_alpha(size, data),
        5 => Bitmap::palette_runs(size, palette, runs),
        6 => Bitmap::rgb565_runs(size, runs),
        7 => Bitmap::rgb565_alpha_runs(size, runs),
        _ => Bitmap::drawable(leak(ImageRaw::<Gray4>::new(data, size.width % 21))),
    })
}

fn background(rng: &mut Rng) -> &'static Background {
    let [left, top, right, bottom] = [(); 4].map(|()| length(rng, 9));
    let plain = match rng.u8(..7) {
        0 => Background::fill(),
        1 => Background::vertical(color(rng), color(rng)),
        2 => Background::horizontal(color(rng), color(rng)),
        3 => Background::shade(color(rng), Opacity::new(rng.u8(..))),
        4 => Background::image(bitmap(rng), Anchor::from_word(rng.u32(..9))),
        5 => Background::tiled(bitmap(rng)).tint(color(rng)),
        _ => Background::nine_patch(bitmap(rng), Padding::new(left, top, right, bottom)),
    };
    leak(match rng.u8(..5) {
        0 | 1 => plain.smooth(),
        2 => plain.focused(background(rng)),
        _ => plain,
    })
}

fn style(rng: &mut Rng) -> &'static Style {
    let style = Style::PLAIN.fill(color(rng)).radius(length(rng, 20));
    let style = style.border(length(rng, 6), color(rng));
    leak(match rng.u8(..5) {
        0 => Style::PLAIN,
        1 => style.focused_fill(color(rng)).background(background(rng)),
        _ => style.background(background(rng)),
    })
}

fn edit(rng: &mut Rng, ui: &mut Ui, all: &[Selector], images: &[Handle<TurnedImage>]) -> Outcome {
    let (any, image) = (all[rng.usize(..all.len())], rng.choice(images).unwrap());
    match rng.u8(..12) {
        0 => ui.set_offset(any, rng.i32(-8..35), rng.i32(-8..22))?,
        1 => ui.set_width(any, area(rng).width())?,
        2 => ui.set_height(any, area(rng).height())?,
        3 => ui.set_style(any, style(rng))?,
        4 => ui.set_visible(any, rng.u8(..3) > 0)?,
        5 => ui.set_enabled(any, rng.u8(..3) > 0)?,
        6 => _ = ui.input(Key::Next),
        7 => ui.edit(*image)?.image_mut().set_bitmap(bitmap(rng)),
        8 => ui.edit(*image)?.image_mut().set_tint(color(rng)),
        9 => ui.edit(*image)?.set_turn(Turn::from_word(rng.u32(..))),
        10 => ui.edit(*image)?.set_zoom(length(rng, 4)),
        _ => ui
            .edit(*image)?
            .image_mut()
            .set_align(Anchor::from_word(rng.u32(..9))),
    }
    Ok(())
}

fn run(seed: u64, is_mono: bool) -> Outcome {
    println!("seed {seed}");
    let (rng, ui) = (&mut Rng::with_seed(seed), &mut screen(0, 0));
    ui.set_screen(SCREEN, if is_mono { &theme::MONO } else { &theme::DARK });
    let (mut all, mut images) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        let button = ui.add(Button::new("Ok").style(style(rng)).rect(area(rng)))?;
        let plain = Image::new(bitmap(rng)).style(style(rng));
        all.push(ui.add(plain.rect(area(rng)))?.into());
        let image = Image::new(bitmap(rng)).style(style(rng)).zoomed(1);
        let image = ui.add(match rng.bool() {
            true => image.parent(button),
            false => image.rect(area(rng)),
        })?;
        images.push(image);
        all.extend([Selector::from(button), image.into()]);
    }

    let (mut lcd, width) = (Lcd::new(SCREEN), SCREEN.width as usize);
    for _ in 0..25 {
        edit(rng, ui, &all, &images)?;
        if is_mono {
            lcd.show_mono_with(ui, Strip::mono(&mut vec![0; rng.usize(width..5 * width)]));
            lcd.assert_same(&Lcd::mono_of(ui));
        } else {
            let words = [rng.usize(width..3 * width), 30 * width][rng.usize(..2)];
            lcd.show_with(ui, Strip::rgb565(&mut vec![0; words]));
            lcd.assert_current(ui);
        }
    }
    Ok(())
}

#[test]
fn in_colour() -> Outcome {
    (0..150).try_for_each(|seed| run(seed, false))
}

#[test]
fn in_mono() -> Outcome {
    (1000..1150).try_for_each(|seed| run(seed, true))
}
