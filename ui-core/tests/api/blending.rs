//! Translucent colours, smooth shapes, and painting that is magnified or turned.

use embedded_graphics::mock_display::MockDisplay;
use embedded_graphics::pixelcolor::{BinaryColor, Gray4, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use ui_core::widget::{Canvas, Context};
use ui_core::{Color, Opacity, Rect, Strip, Turn};

use crate::support::{Lcd, Outcome, Painter, TestUi, rect, screen, sketch};

const WHITE: Color = Color::WHITE;

fn sketched(width: i32, height: i32, painter: Painter) -> Outcome<TestUi> {
    let mut ui = screen(width as u32, height as u32);
    ui.add(sketch(painter).rect(rect(0, 0, width, height)))?;
    Ok(ui)
}

#[test]
fn painting_is_magnified_and_turned_clockwise() -> Outcome {
    fn hook<const TURN: u32>(cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        canvas.transformed(cx.area(), Turn::from_word(TURN), 2, |canvas| {
            canvas.stencil(Point::zero(), 2, &[0xFF], WHITE);
            canvas.blend(rect(0, 1, 1, 1), &[0xF0], WHITE);
        });
    }
    let turns: [(Painter, _); 4] = [
        (hook::<0>, ["####.", "####.", "##...", "##...", "....."]),
        (hook::<1>, [".####", ".####", "...##", "...##", "....."]),
        (hook::<2>, [".....", "...##", "...##", ".####", ".####"]),
        (hook::<3>, [".....", "##...", "##...", "####.", "####."]),
    ];
    for (painter, expected) in turns {
        let mut ui = sketched(5, 5, painter)?;
        assert_eq!(Lcd::of(&mut ui).art(), expected);
        assert_eq!(Lcd::mono_of(&mut ui).art(), expected);
    }
    Ok(())
}

#[test]
fn magnified_edges_keep_their_levels() -> Outcome {
    let lcd = Lcd::of(&mut sketched(3, 2, |_, canvas| {
        let edge = |canvas: &mut Canvas<'_>| canvas.blend(rect(0, 0, 1, 1), &[0x50], WHITE);
        edge(canvas);
        canvas.transformed(rect(1, 0, 2, 2), Turn::Half, 2, edge);
    })?);
    assert_eq!(lcd.art(), ["???", ".??"]);
    assert!(lcd.pixel(0, 0).r().abs_diff(lcd.pixel(2, 1).r()) <= 1);
    Ok(())
}

#[test]
fn a_shade_blends_where_it_can_and_dithers_where_it_cannot() -> Outcome {
    fn corner<C: PixelColor + From<Rgb888> + Into<Rgb888>>(ui: &mut TestUi) -> Outcome<[C; 2]> {
        let (mut display, mut buffer) = (MockDisplay::new(), [Rgb888::RED.into(); 10]);
        ui.repaint_all();
        ui.draw(&mut display, &mut Strip::pixels(&mut buffer))?;
        Ok([0, 1].map(|x| display.get_pixel(Point::new(x, 0)).unwrap()))
    }

    let mut ui = sketched(10, 2, |_, canvas| {
        canvas.shade(rect(0, 0, 3, 2), WHITE, Opacity::HALF);
        canvas.shade(rect(3, 0, 7, 2), WHITE, Opacity::HALF);
    })?;
    assert_eq!(Lcd::of(&mut ui).pixel(9, 1), Rgb565::new(16, 32, 16));
    assert_eq!(Lcd::mono_of(&mut ui).art(), ["#.#.#.#.#.", ".#.#.#.#.#"]);
    assert_eq!(corner::<Gray4>(&mut ui)?, [Gray4::new(8); 2]);
    assert_eq!(
        corner::<BinaryColor>(&mut ui)?.map(BinaryColor::is_on),
        [true, false]
    );
    Ok(())
}

#[test]
fn an_edge_on_mono_is_painted_from_half_covered() -> Outcome {
    let mut ui = sketched(4, 1, |_, canvas| {
        canvas.shade_edge(rect(0, 0, 2, 1), WHITE, Opacity::new(127));
        canvas.shade_edge(rect(2, 0, 2, 1), WHITE, Opacity::HALF);
    })?;
    assert_eq!(Lcd::mono_of(&mut ui).art(), ["..##"]);
    Ok(())
}

#[test]
fn mixing_ends_on_both_colours_and_theme_colours_switch_half_way() {
    let (from, to) = (Color::hex(0x10_FF80), Color::hex(0xF0_0081));
    assert_eq!(from.mix(to, Opacity::CLEAR), from);
    assert_eq!(from.mix(to, Opacity::percent(100)), to);
    assert_eq!(from.mix(to, Opacity::percent(25)), Color::hex(0x48_BF80));
    assert_eq!(Color::TEXT.mix(to, Opacity::percent(49)), Color::TEXT);
    assert_eq!(Color::TEXT.mix(to, Opacity::HALF), to);
}

#[test]
fn smooth_discs_and_circles_cover_their_true_area() -> Outcome {
    let disc: Painter = |cx, canvas| canvas.fill_smooth(cx.area(), u8::MAX, WHITE);
    let circle: Painter = |cx, canvas| canvas.outline_smooth(cx.area(), u8::MAX, 2, WHITE);
    for size in [8, 9, 20, 33, 100] {
        let area_of = |diameter: i32| f64::from(diameter).powi(2) * std::f64::consts::FRAC_PI_4;
        let ring = area_of(size) - area_of(size - 4);
        for (painter, expected) in [(disc, area_of(size)), (circle, ring)] {
            let lcd = Lcd::of(&mut sketched(size, size, painter)?);
            let greens = (0..size * size).map(|at| lcd.pixel(at % size, at / size).g());
            let covered = greens.map(f64::from).sum::<f64>() / 63.0;
            assert!((covered / expected - 1.0).abs() < 0.03, "{size}: {covered}");
        }
    }
    Ok(())
}

#[test]
fn the_largest_areas_and_zooms_do_not_overflow() -> Outcome {
    const ALL: Rect = Rect::with_edges(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    let mut ui = sketched(2, 1, |_, canvas| {
        for (turn, zoom) in (0..4).flat_map(|turn| [(turn, 0), (turn, 255)]) {
            canvas.transformed(ALL, Turn::from_word(turn), zoom, |canvas| {
                canvas.shade(ALL, WHITE, Opacity::HALF);
                canvas.outline_smooth(ALL, 255, 255, WHITE);
            });
        }
        canvas.fill_smooth(ALL, 255, WHITE);
    })?;
    assert_eq!(Lcd::of(&mut ui).art(), ["##"]);
    assert_eq!(Lcd::mono_of(&mut ui).art(), ["##"]);
    Ok(())
}
