//! What a style paints over its fill.

use embedded_graphics::pixelcolor::{Rgb565, RgbColor};
use ui_core::{Anchor, Background, Bitmap, Button, Color, Opacity, Padding, Size, Style};

use crate::support::{Lcd, Outcome, RED, TestUi, block, rect, screen};

const BLUE: Color = Color::hex(0x00_00FF);
/// `r.g`, `.#.`, `b.r`.
static PATCH: Bitmap = Bitmap::rgb565(
    Size::new(3, 3),
    b"\xF8\0\0\0\x07\xE0\0\0\xFF\xFF\0\0\0\x1F\0\0\xF8\0",
);

fn styled(style: Style, background: Background) -> &'static Style {
    Box::leak(Box::new(style.background(Box::leak(Box::new(background)))))
}

fn filled(width: i32, height: i32, background: Background) -> Outcome<TestUi> {
    let mut ui = screen(width as u32, height as u32);
    ui.add(block(
        styled(Style::PLAIN, background),
        rect(0, 0, width, height),
    ))?;
    Ok(ui)
}

fn art(width: i32, height: i32, background: Background) -> Outcome<Vec<String>> {
    Ok(Lcd::of(&mut filled(width, height, background)?).art())
}

#[test]
fn a_gradient_ends_on_its_colours() -> Outcome {
    let down = art(5, 3, Background::vertical(Color::TEXT, BLUE))?;
    assert_eq!(down, ["#####", "?????", "bbbbb"]);
    let across = art(321, 4, Background::horizontal(BLUE, Color::TEXT))?;
    assert!(
        across
            .iter()
            .all(|it| it.starts_with('b') && it.ends_with('#'))
    );
    assert_eq!(art(1, 1, Background::vertical(BLUE, Color::TEXT))?, ["b"]);
    assert_eq!(
        art(3, 1, Background::horizontal(BLUE, Color::NONE))?,
        ["b?."]
    );
    Ok(())
}

#[test]
fn a_gradient_has_shades_between_the_levels_of_the_panel() -> Outcome {
    let lit_by_block = |lcd: Lcd| -> Vec<_> {
        let is_lit = |block, at| lcd.pixel(at % 4, 16 * block + at / 4) != Rgb565::BLACK;
        let lit = |block| (0..64).filter(|&at| is_lit(block, at)).count();
        (0..4).map(lit).collect()
    };
    let mut one_level = filled(4, 64, Background::vertical(Color::BLACK, Color::hex(8)))?;
    let mut to_white = filled(4, 64, Background::vertical(Color::BLACK, Color::WHITE))?;
    for lcd in [Lcd::of(&mut one_level), Lcd::mono_of(&mut to_white)] {
        let lit = lit_by_block(lcd);
        let is_even = lit
            .iter()
            .zip([8, 24, 40, 56])
            .all(|(a, b)| a.abs_diff(b) <= 3);
        assert!(is_even, "{lit:?}");
    }
    Ok(())
}

#[test]
fn a_picture_is_placed_or_tiled() -> Outcome {
    let placed = art(4, 2, Background::image(&PATCH, Anchor::BottomRight))?;
    assert_eq!(placed, ["..#.", ".b.r"]);
    let tiled = art(5, 4, Background::tiled(&PATCH))?;
    assert_eq!(tiled, ["r.gr.", ".#..#", "b.rb.", "r.gr."]);
    static DOT: Bitmap = Bitmap::sharp_mask(Size::new(2, 1), &[0x80]);
    assert_eq!(art(3, 1, Background::tiled(&DOT))?, ["#.#"]);
    assert_eq!(art(3, 1, Background::tiled(&DOT).tint(BLUE))?, ["b.b"]);
    Ok(())
}

#[test]
fn a_nine_patch_keeps_its_corners_and_stretches_the_rest() -> Outcome {
    let patch = Background::nine_patch(&PATCH, Padding::xy(1, 1));
    assert_eq!(art(5, 4, patch)?, ["r...g", ".###.", ".###.", "b...r"]);
    assert_eq!(art(2, 2, patch)?, ["rg", "br"]);
    let stretched = Background::nine_patch(&PATCH, Padding::NONE);
    assert_eq!(art(6, 3, stretched)?, ["rr..gg", "..##..", "bb..rr"]);
    Ok(())
}

#[test]
fn a_shade_dims_what_is_behind_it_until_it_is_removed() -> Outcome {
    let mut ui = screen(4, 4);
    ui.add(block(&RED, rect(0, 0, 4, 4)))?;
    let mut lcd = Lcd::of(&mut ui);
    let dim = styled(Style::PLAIN, Background::shade(Color::BLACK, Opacity::HALF));
    let shade = ui.add(block(dim, rect(1, 1, 2, 2)))?;
    assert_eq!(lcd.show(&mut ui), [rect(1, 1, 2, 2)]);
    assert_eq!(lcd.pixel(1, 1), Rgb565::new(16, 0, 0));
    ui.remove(shade)?;
    lcd.show(&mut ui);
    assert_eq!(lcd.art(), ["rrrr"; 4]);
    Ok(())
}

#[test]
fn a_background_keeps_inside_the_corners_and_under_the_border() -> Outcome {
    let shown = |style, draw: fn(&mut ui_core::Ui) -> Lcd| -> Outcome<Lcd> {
        let mut ui = screen(20, 14);
        ui.add(block(style, rect(1, 1, 18, 12)))?;
        Ok(draw(&mut ui))
    };
    let (frame, flat) = (Style::PLAIN.radius(5), Background::vertical(BLUE, BLUE));
    for frame in [frame, frame.border(2, Color::WHITE)] {
        let plain = Box::leak(Box::new(frame.fill(BLUE)));
        shown(styled(frame, flat), Lcd::of)?.assert_same(&shown(plain, Lcd::of)?);

        let smooth = styled(*plain, Background::fill().smooth());
        shown(styled(frame, flat.smooth()), Lcd::of)?.assert_same(&shown(smooth, Lcd::of)?);
        assert!(shown(smooth, Lcd::of)?.art()[1].contains('?'));
        shown(smooth, Lcd::mono_of)?.assert_same(&shown(plain, Lcd::mono_of)?);
    }
    Ok(())
}

#[test]
fn the_fill_does_not_show_around_a_smooth_border() -> Outcome {
    let frame = Style::PLAIN.fill(BLUE).radius(8).border(1, Color::BLACK);
    let mut ui = screen(16, 16);
    ui.add(block(
        styled(frame, Background::fill().smooth()),
        rect(0, 0, 16, 16),
    ))?;
    let art = Lcd::of(&mut ui).art();
    assert_eq!(art[0], "................");
    Ok(())
}

#[test]
fn the_focus_shows_over_a_background_and_a_disabled_one_fades() -> Outcome {
    static GREEN: Background = Background::shade(Color::hex(0x00_FF00), Opacity::OPAQUE);
    let blue = Background::vertical(BLUE, BLUE);
    let mut ui = screen(9, 3);
    let styles = [blue, blue.focused(&GREEN), blue].map(|it| styled(Style::BUTTON, it));
    let mut buttons = Vec::new();
    for (x, style) in (0..).step_by(3).zip(styles) {
        buttons.push(ui.add(Button::new("").style(style).rect(rect(x, 0, 3, 3)))?);
    }
    ui.set_enabled(buttons[2], false)?;
    assert_eq!(Lcd::of(&mut ui).art()[1], "####b#???");
    ui.focus(buttons[1])?;
    assert_eq!(Lcd::of(&mut ui).art()[1], "#b#ggg???");
    Ok(())
}
