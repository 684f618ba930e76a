//! Bitmaps in each form, and the widget that shows them.

use std::sync::Mutex;

use embedded_graphics::image::ImageRaw;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use ui_core::{Anchor, Bitmap, Button, Color, Element, Image, Turn};

use crate::support::{Lcd, Outcome, rect, rect_of, screen};

const SIZE: Size = Size::new(3, 2);
const RGB: [u32; 4] = [0, 0xFFFF_0000, 0xFF00_FF00, 0xFF00_00FF];
static HOOK: Bitmap = Bitmap::sharp_mask(SIZE, &[0xE0, 0x80]);
static DOT: Bitmap = Bitmap::rgb565(Size::new(1, 1), &[0xF8, 0]);

fn art(image: Element<impl ui_core::widget::Widget>) -> Outcome<Vec<String>> {
    let mut ui = screen(4, 3);
    ui.add(image)?;
    Ok(Lcd::of(&mut ui).art())
}

#[test]
fn every_form_is_laid_out_as_documented() -> Outcome {
    const PIXELS: &[u8] = b"\xF8\0\x07\xE0\0\x1F\0\x1F\0\x1F\0\x1F";
    static RAW: ImageRaw<Rgb565> = ImageRaw::new(PIXELS, 3);
    static FORMS: [Bitmap; 7] = [
        Bitmap::palette(SIZE, &RGB, &[0b0110_1100, 0b1111_1100]),
        Bitmap::palette_runs(SIZE, &RGB, b"\x06\0\0\x0A\0\0\x02\x01\x02\x03\x82\x03"),
        Bitmap::rgb565(SIZE, PIXELS),
        Bitmap::rgb565_runs(SIZE, b"\x06\0\0\x0B\0\0\x01\xF8\0\x07\xE0\x82\0\x1F"),
        Bitmap::rgb565_alpha(
            SIZE,
            b"\xF8\0\xFF\x07\xE0\xFF\0\x1F\xFF\0\x1F\xFF\0\x1F\xFF\0\x1F\xFF",
        ),
        Bitmap::rgb565_alpha_runs(
            SIZE,
            b"\x06\0\0\x0D\0\0\x01\xF8\0\xFF\x07\xE0\xFF\x82\0\x1F\xFF",
        ),
        Bitmap::drawable(&RAW),
    ];
    for form in &FORMS {
        assert_eq!(art(Image::new(form))?, ["rgb.", "bbb.", "...."]);
        assert_eq!(
            art(Image::new(form).offset(-1, 2))?,
            ["....", "....", "gb.."]
        );
        let turned = Image::new(form).turned(Turn::Quarter);
        assert_eq!(art(turned)?, ["br..", "bg..", "bb.."]);
    }
    static SOFT: Bitmap = Bitmap::smooth_mask(SIZE, &[0xF8, 0x00, 0x00, 0xF0]);
    assert_eq!(art(Image::new(&SOFT))?, ["#?..", "..#.", "...."]);
    Ok(())
}

#[test]
fn what_the_data_or_the_palette_lacks_is_transparent() -> Outcome {
    static SHORT: [Bitmap; 4] = [
        Bitmap::rgb565(SIZE, &[0xF8, 0, 0xF8]),
        Bitmap::palette(SIZE, &[0xFFFF_0000], &[0x60]),
        Bitmap::palette_runs(SIZE, &RGB, b"\x06\0\0\xFF\xFF\xFF\x80\x01\x7F\x01"),
        Bitmap::rgb565_alpha(SIZE, &[0xF8, 0, 0xFF, 0xFF, 0xFF, 0]),
    ];
    for bitmap in &SHORT {
        assert_eq!(art(Image::new(bitmap))?, ["r...", "....", "...."]);
    }
    Ok(())
}

#[test]
fn a_foreign_image_is_asked_only_for_the_strip_and_may_draw_more() -> Outcome {
    struct Sloppy(Mutex<Vec<Rectangle>>);

    impl OriginDimensions for Sloppy {
        fn size(&self) -> Size {
            Size::new(9, 5)
        }
    }

    impl ImageDrawable for Sloppy {
        type Color = Rgb565;

        fn draw<D: DrawTarget<Color = Rgb565>>(&self, target: &mut D) -> Result<(), D::Error> {
            let colors = [Rgb565::RED, Rgb565::GREEN].into_iter().cycle();
            target.fill_contiguous(&self.bounding_box(), colors)?;
            Pixel(Point::new(1, 4), Rgb565::BLUE).draw(target)
        }

        fn draw_sub_image<D>(&self, target: &mut D, area: &Rectangle) -> Result<(), D::Error>
        where
            D: DrawTarget<Color = Rgb565>,
        {
            self.0.lock().unwrap().push(*area);
            self.draw(&mut target.translated(-area.top_left))
        }
    }

    static SLOPPY: Sloppy = Sloppy(Mutex::new(Vec::new()));
    static BITMAP: Bitmap = Bitmap::drawable(&SLOPPY);
    let mut ui = screen(3, 6);
    ui.add(Image::new(&BITMAP).offset(-1, 0))?;
    let art = Lcd::of(&mut ui).art();
    assert_eq!(art, ["grg", "rgr", "grg", "rgr", "brg", "..."]);
    let asked = [rect(1, 0, 3, 3), rect(1, 3, 3, 2)].map(Rectangle::from);
    assert_eq!(*SLOPPY.0.lock().unwrap(), asked);
    Ok(())
}

#[test]
fn an_image_is_as_large_as_its_picture_once_turned_and_zoomed() -> Outcome {
    let mut ui = screen(40, 40);
    let image = ui.add(Image::new(&HOOK).turned(Turn::ThreeQuarters).zoomed(4))?;
    assert_eq!(rect_of(&mut ui, image), rect(0, 0, 8, 12));
    let corner = Image::new(&HOOK).size(4, 3).align(Anchor::BottomRight);
    assert_eq!(art(corner)?, ["....", ".###", ".#.."]);
    Ok(())
}

#[test]
fn a_mask_has_the_text_colour_of_its_button_unless_it_is_tinted() -> Outcome {
    let mut ui = screen(3, 2);
    let button = ui.add(Button::new("").size(3, 2))?;
    let icon = ui.add(Image::new(&HOOK).parent(button).centered())?;
    assert_eq!(Lcd::mono_of(&mut ui).art(), ["...", ".##"]);
    ui.edit(icon)?.set_tint(Color::hex(0xFF_0000));
    assert_eq!(Lcd::of(&mut ui).art(), ["rrr", "r##"]);
    ui.set_enabled(button, false)?;
    assert_eq!(Lcd::of(&mut ui).art(), ["###", "#.."]);
    Ok(())
}

#[test]
fn a_disabled_picture_is_faded() -> Outcome {
    let mut ui = screen(1, 1);
    let image = ui.add(Image::new(&DOT))?;
    ui.set_enabled(image, false)?;
    assert_eq!(Lcd::of(&mut ui).pixel(0, 0), Rgb565::new(12, 0, 0));
    Ok(())
}

#[test]
fn a_new_picture_repaints_only_where_the_two_are() -> Outcome {
    let mut ui = screen(40, 40);
    let image = ui.add(Image::new(&DOT).size(21, 20))?;
    let mut lcd = Lcd::of(&mut ui);
    ui.edit(image)?.set_bitmap(&DOT);
    assert_eq!(lcd.show(&mut ui), []);
    ui.edit(image)?.set_bitmap(&HOOK);
    assert_eq!(lcd.show(&mut ui), [rect(9, 9, 3, 2)]);
    lcd.assert_current(&mut ui);
    Ok(())
}
