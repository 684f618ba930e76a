//! A design of one size on a display of another.

use fastrand::Rng;
use ui_core::Length::{Fill, FillLess, Percent};
use ui_core::{Anchor, Bar, Data, Error, Event, Handle, Panel, Point, Size, Text, Touch, Ui};
use ui_core::{Bitmap, Image, Turn};

use crate::support::{BLUE, Lcd, Outcome, RED, Subject, THEME, TestUi};
use crate::support::{block, button, id, monkey, rect, rect_of, screen};

fn designed(design: (u32, u32), display: (u32, u32)) -> TestUi {
    let mut ui = screen(display.0, display.1);
    ui.set_design_size(Size::from(design));
    ui
}

#[test]
fn the_aspect_is_kept_between_bars_that_clip() -> Outcome {
    let mut ui = designed((2, 1), (8, 2));
    ui.add(block(&RED, rect(-5, 0, 6, 1)))?;
    ui.add(block(&BLUE, rect(1, 0, 9, 9)))?;
    assert_eq!(
        (ui.screen(), ui.viewport()),
        (rect(0, 0, 8, 2), rect(2, 0, 4, 2))
    );
    assert_eq!(Lcd::of(&mut ui).art(), ["..rrbb.."; 2]);

    ui.set_screen(Size::new(2, 3), &THEME);
    assert_eq!(Lcd::of(&mut ui).art(), ["..", "rb", ".."]);
    ui.set_design_size(None);
    assert_eq!(Lcd::of(&mut ui).art(), ["rb", ".b", ".b"]);
    Ok(())
}

#[test]
fn lengths_offsets_gaps_and_paddings_are_scaled() -> Outcome {
    let mut ui = designed((100, 100), (150, 150));
    let column = ui.add(Panel::column().gap(4).padding(10).size(Fill, Fill))?;
    let first = ui.add(Panel::new().size(FillLess(20), 20).parent(column))?;
    let second = Panel::new().size(Percent(50), Fill).anchor(Anchor::Right);
    let second = ui.add(second.offset(-2, 0).parent(column))?;
    assert_eq!(rect_of(&mut ui, first), rect(15, 15, 90, 30));
    assert_eq!(rect_of(&mut ui, second), rect(72, 51, 60, 84));
    assert_eq!([ui.unscaled(150), ui.unscaled(-4)], [100, -3]);
    Ok(())
}

#[test]
fn neighbours_still_meet_and_a_thin_line_stays() -> Outcome {
    for side in 64..400 {
        let mut ui = designed((320, 320), (side, side));
        let mut edge = 0;
        for index in 0..10 {
            let tile = ui.add(block(&RED, rect(index * 32, 7, 32, 1)))?;
            let tile = rect_of(&mut ui, tile);
            assert_eq!((tile.left(), tile.is_empty()), (edge, false), "at {side}");
            edge = tile.right();
        }
        assert_eq!(edge, side as i32);
    }
    Ok(())
}

#[test]
fn text_grows_by_whole_steps_and_never_shrinks() -> Outcome {
    for (side, size) in [
        (25, (12, 10)),
        (199, (12, 10)),
        (200, (24, 20)),
        (399, (36, 30)),
    ] {
        let mut ui = designed((100, 100), (side, side));
        let text = ui.add(Text::new("Hi"))?;
        assert_eq!(rect_of(&mut ui, text).size(), Size::from(size), "at {side}");
    }
    Ok(())
}

#[test]
fn at_twice_the_size_every_pixel_is_doubled() -> Outcome {
    static HOOK: Bitmap = Bitmap::sharp_mask(Size::new(3, 2), &[0xE0, 0x80]);
    let art = |factor: u32| -> Outcome<_> {
        let mut ui = designed((40, 20), (40 * factor, 20 * factor));
        ui.add(button("Go").align(Anchor::Left).width(30).offset(3, 2))?;
        ui.add(Image::new(&HOOK).offset(35, 1))?;
        ui.add(
            Image::new(&HOOK)
                .turned(Turn::Quarter)
                .zoomed(2)
                .offset(35, 9),
        )?;
        Ok(Lcd::of(&mut ui).art())
    };
    let double = |row: &String| row.chars().flat_map(|pixel| [pixel; 2]).collect::<String>();
    let doubled: Vec<_> = art(1)?
        .iter()
        .flat_map(|row| [double(row), double(row)])
        .collect();
    assert_eq!(art(2)?, doubled);
    Ok(())
}

#[test]
fn a_touch_is_in_the_pixels_of_the_display() -> Outcome {
    let mut ui = designed((320, 240), (160, 128));
    ui.add(button("far").rect(rect(200, 200, 100, 40)))?;
    let mut tap = |x, y| {
        ui.touch(Touch::Press(Point::new(x, y)))
            .or(ui.touch(Touch::Release))
    };
    assert_eq!(tap(100, 103), None);
    assert_eq!(tap(100, 104), Some(Event::Pressed(id("far"))));
    Ok(())
}

#[test]
fn extreme_sizes_end_in_a_frame() -> Outcome {
    for design in [(0, 0), (1, 8191), (u32::MAX, 1)] {
        for display in [(1, 1), (8191, 1), (600, 600)] {
            let mut ui = designed(design, display);
            let far = rect(8191, -8191, 8191, 8191);
            ui.add(Panel::row().gap(255).padding(255).rect(far))?;
            ui.add(button("text"))?;
            let is_drawn = |row: &String| !row.contains(' ');
            assert!(Lcd::of(&mut ui).art().iter().all(is_drawn));
        }
    }
    Ok(())
}

struct Rescaled(Handle<Bar>);

impl Data for Rescaled {}

impl Subject for Rescaled {
    fn build(ui: &mut Ui, parent: Handle<Panel>, _: &mut Rng) -> Result<(Self, Handle), Error> {
        let column = ui.add(Panel::column().gap(2).padding(3).parent(parent))?;
        ui.add(button("Go").parent(column))?;
        let bar = ui.add(Bar::new(0..=100).parent(column).size(30, 5))?;
        Ok((Self(bar), column.untyped()))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        match rng.u8(..4) {
            0 => ui.set_design_size(Size::new(rng.u32(20..140), rng.u32(10..100))),
            1 => ui.format_text(id("Go"), format_args!("{}", rng.u8(..)))?,
            _ => ui.edit(self.0)?.set_value(rng.i32(0..100)),
        }
        Ok(())
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<Rescaled>();
}
