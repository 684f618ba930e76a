//! What a widget can paint with.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, RoundedRectangle, Triangle};
use ui_core::{Color, Panel, Rect, Style};

use crate::support::{Lcd, Outcome, Painter, rect, screen, sketch};

const WHITE: Color = Color::WHITE;

/// What a painter makes of a 4x3 element at 1,0. It must be the same in colour and in mono.
fn art(painter: Painter) -> Outcome<Vec<String>> {
    let mut ui = screen(6, 3);
    ui.add(sketch(painter).rect(rect(1, 0, 4, 3)))?;
    let color = Lcd::of(&mut ui);
    Lcd::mono_of(&mut ui).assert_same(&color);
    Ok(color.art())
}

#[test]
fn a_widget_cannot_paint_outside_its_element() -> Outcome {
    const EVERYWHERE: Rect = Rect::with_edges(i32::MIN, i32::MIN, i32::MAX, i32::MAX);
    let painters: [Painter; 5] = [
        |_, canvas| canvas.fill(EVERYWHERE, WHITE),
        |_, canvas| canvas.fill_rounded(EVERYWHERE, 255, WHITE),
        |_, canvas| canvas.stencil(Point::new(-1, -1), 255, &[0xFF; 9], WHITE),
        |_, canvas| canvas.blend(rect(-1, -1, 8, 8), &[0xFF; 32], WHITE),
        |_, canvas| canvas.clipped_to(EVERYWHERE).clear(WHITE).unwrap(),
    ];
    for painter in painters {
        assert_eq!(art(painter)?, [".####."; 3]);
    }
    Ok(())
}

#[test]
fn no_colour_no_width_and_the_far_ends_of_the_plane_paint_nothing() -> Outcome {
    let nothing = art(|cx, canvas| {
        canvas.fill(cx.area(), Color::NONE);
        canvas.outline(cx.area(), 1, 0, WHITE);
        for far in [i32::MIN, i32::MAX] {
            for at in [Point::new(far, 0), Point::new(1, far)] {
                canvas.stencil(at, 8, &[0xFF; 3], WHITE);
                cx.font().paint('#', at, WHITE, canvas);
                let Ok(()) = Pixel(at, WHITE).draw(canvas);
            }
        }
    });
    assert_eq!(nothing?, ["......"; 3]);
    Ok(())
}

#[test]
fn an_outline_a_stencil_and_a_narrower_clip_paint_what_they_say() -> Outcome {
    let outline = art(|cx, canvas| canvas.outline(cx.area(), 0, 1, Color::TEXT));
    assert_eq!(outline?, [".####.", ".#..#.", ".####."]);
    let stencil = art(|_, canvas| canvas.stencil(Point::new(1, 1), 3, &[0xBF, 0x40], WHITE));
    assert_eq!(stencil?, ["......", ".#.#..", "..#..."]);
    let clipped = art(|cx, canvas| canvas.clipped_to(rect(3, 1, 9, 1)).fill(cx.area(), WHITE));
    assert_eq!(clipped?, ["......", "...##.", "......"]);
    Ok(())
}

#[test]
fn primitives_come_out_as_on_any_other_draw_target() -> Outcome {
    fn shapes<D: DrawTarget<Color: From<Rgb565>>>(target: &mut D) -> Result<(), D::Error> {
        let stroke = PrimitiveStyle::with_stroke(Rgb565::new(3, 40, 29).into(), 3);
        let fill = PrimitiveStyle::with_fill(Rgb565::RED.into());
        let [a, b, c] = [(2, 27), (15, 3), (40, 20)].map(Point::from);
        Triangle::new(a, b, c).into_styled(fill).draw(target)?;
        let circle = Circle::new(Point::new(-3, 4), 21);
        circle.into_styled(stroke).draw(target)
    }

    let mut ui = screen(30, 30);
    ui.add(sketch(|_, canvas| shapes(canvas).unwrap()).size(30, 30))?;
    let mut expected = Lcd::new(Size::new(30, 30));
    expected.clear(Rgb565::BLACK)?;
    shapes(&mut expected)?;
    Lcd::of(&mut ui).assert_same(&expected);
    Ok(())
}

#[test]
fn round_corners_match_embedded_graphics_up_to_half_the_shorter_side() -> Outcome {
    let area = rect(1, 1, 30, 20);
    for radius in (0..=11).chain([255]) {
        let mut ui = screen(32, 22);
        let style = Box::leak(Box::new(Style::PLAIN.fill(WHITE).radius(radius)));
        ui.add(Panel::new().style(style).rect(area))?;
        let mut expected = Lcd::new(Size::new(32, 22));
        expected.clear(Rgb565::BLACK)?;
        RoundedRectangle::with_equal_corners(area.into(), Size::new_equal(radius.min(10).into()))
            .into_styled(PrimitiveStyle::with_fill(Rgb565::WHITE))
            .draw(&mut expected)?;
        Lcd::of(&mut ui).assert_same(&expected);
    }
    Ok(())
}
