//! The library's reader of u8g2 fonts, against that of `u8g2-fonts`.

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};
use embedded_graphics::{image::GetPixel, pixelcolor::Rgb565, prelude::*};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts::*};
use ui_core::font::{Chainable, Font, U8g2Font};
use ui_core::{Strip, Text, UiBuf, theme};

const SIDE: usize = 96;
/// Of the cell, so that ink outside it would show.
const CORNER: Point = Point::new(8, 8);

type Glass =
    Framebuffer<Rgb565, RawU16, LittleEndian, SIDE, SIDE, { buffer_size::<Rgb565>(SIDE, SIDE) }>;

fn ink(glass: &Glass) -> Vec<Point> {
    let points = glass.bounding_box().points();
    points
        .filter(|&at| glass.pixel(at) == Some(Rgb565::WHITE))
        .collect()
}

/// Painted a row at a time.
fn ours(font: U8g2Font, character: char) -> Vec<Point> {
    let theme = Box::leak(Box::new(theme::MONO.font(Box::leak(Box::new(font)))));
    let (mut ui, mut glass) = (UiBuf::<1>::new(), Glass::new());
    ui.set_screen(glass.size(), theme);
    let text = Text::new(&*character.to_string().leak());
    ui.add(text.offset(CORNER.x, CORNER.y)).unwrap();
    ui.draw(&mut glass, &mut Strip::rgb565(&mut [0; SIDE]))
        .unwrap();
    ink(&glass)
}

fn compare<F: u8g2_fonts::Font>(text: &str) {
    let (font, theirs) = (U8g2Font::new::<F>(), FontRenderer::new::<F>());
    let on_baseline = VerticalPosition::Baseline;
    let measure = |it: char| theirs.get_rendered_dimensions(it, Point::zero(), on_baseline);
    for character in ('\0'..='\u{5FF}')
        .chain(text.chars())
        .filter(|&it| it != '\n')
    {
        // Their search stops at the end of the list, and takes that for U+0000.
        let exists = character != '\0' && measure(character).is_ok();
        assert_eq!(font.has(character), exists, "{character:?}");
    }
    for character in text.chars() {
        let measures = measure(character).unwrap();
        let area = measures.bounding_box.unwrap_or_default();
        let overhang = -area.top_left.x.min(0);
        let right = area.top_left.x + overhang + area.size.width as i32;
        assert_eq!(
            i32::from(font.advance(character)),
            measures.advance.x.max(right)
        );

        let (mut glass, white) = (Glass::new(), FontColor::Transparent(Rgb565::WHITE));
        let pen = CORNER + Point::new(overhang, font.baseline().into());
        theirs
            .render(character, pen, on_baseline, white, &mut glass)
            .unwrap();
        assert_eq!(ours(font, character), ink(&glass), "{character:?}");
    }
}

#[test]
fn glyphs_are_those_of_u8g2_fonts() {
    compare::<u8g2_font_helvR08_tf>(" !@AZ`agj~°ÿ");
    compare::<u8g2_font_lubBI24_tf>("fjWÅ_");
    compare::<u8g2_font_logisoso58_tn>("08:-");
    // Its glyphs are not in order.
    compare::<u8g2_font_crox2h_tf>("¤À");
    compare::<u8g2_font_6x13_t_cyrillic>("AЖщё");
    compare::<u8g2_font_wqy12_t_gb2312>("a一中设置龟，");
}

#[test]
fn a_missing_character_is_a_box_inside_its_cell() {
    let font = U8g2Font::new::<u8g2_font_helvR08_tr>();
    let cell = Size::new(font.advance('é').into(), font.height().into());
    let cell = embedded_graphics::primitives::Rectangle::new(CORNER, cell);
    let mark = ours(font, 'é');
    assert!(mark.len() > 12 && mark.iter().all(|&at| cell.contains(at)));
    assert_eq!([ours(font, '中'), ours(font, '😀')], [mark.clone(), mark]);
}

#[test]
fn damaged_data_keeps_its_ink_inside_the_cell() {
    let data = <u8g2_font_6x13_t_cyrillic as u8g2_fonts::Font>::DATA;
    let cut = (0..data.len())
        .step_by(499)
        .map(|length| data[..length].to_vec());
    let flipped = (0..23).flat_map(|index| {
        [0, 9, 0xFF].map(|byte| [&data[..index], &[byte], &data[index + 1..]].concat())
    });
    for data in cut.chain(flipped) {
        let font = U8g2Font::from_bytes(data.leak());
        for character in ['g', 'Ж'] {
            let end = CORNER + Size::new(font.advance(character).into(), font.height().into());
            let is_inside =
                |at: &Point| at.component_max(CORNER) == *at && at.x < end.x && at.y < end.y;
            assert!(ours(font, character).iter().all(is_inside));
        }
    }
}
