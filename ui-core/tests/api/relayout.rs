//! When layout asks a widget for its size.

use std::cell::RefCell;

use ui_core::Length::Fill;
use ui_core::widget::{Canvas, Context, Widget};
use ui_core::{Element, Handle, Key, Panel, Size, Text, Ui};

use crate::support::{Lcd, Outcome, THEME, menu, rect, rect_of, screen};

thread_local! {
    static MEASURED: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

/// Has a fixed number of pixels, so that it is taller when it is narrower, as wrapped text is.
#[derive(Clone, Copy)]
struct Liquid {
    number: u32,
    pixels: u32,
}

impl Widget for Liquid {
    type State = [u32; 2];

    fn pack(self) -> [u32; 2] {
        [self.number, self.pixels]
    }

    fn unpack([number, pixels]: [u32; 2]) -> Self {
        Self { number, pixels }
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn measure(&self, cx: &Context<'_>) -> Size {
        MEASURED.with_borrow_mut(|numbers| numbers.push(self.number));
        Size::new(20, self.pixels / cx.area().size().width.max(1))
    }
}

fn liquid(number: u32) -> Element<Liquid> {
    let pixels = 600;
    Element::new(Liquid { number, pixels })
}

/// The numbers of those that the next frame measures.
fn measured(ui: &mut Ui) -> Vec<u32> {
    Lcd::new(ui.screen().size()).show(ui);
    let mut numbers = MEASURED.take();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// Numbers 0 to 2 in one column, and 3 to 5 in another.
fn two_columns(ui: &mut Ui) -> Outcome<Vec<Handle<Liquid>>> {
    let row = ui.add(Panel::row())?;
    let mut liquids = Vec::new();
    for numbers in [0..3, 3..6] {
        let column = ui.add(Panel::column().parent(row))?;
        for number in numbers {
            liquids.push(ui.add(liquid(number).parent(column))?);
        }
    }
    Ok(liquids)
}

#[test]
fn a_height_can_depend_on_the_width_that_layout_has_just_given() -> Outcome {
    let mut ui = screen(100, 100);
    let column = ui.add(Panel::column().width(Fill))?;
    let inner = ui.add(Panel::new().width(Fill).parent(column))?;
    let first = ui.add(liquid(0).width(Fill).parent(inner))?;
    let second = ui.add(liquid(1).parent(column))?;
    assert_eq!(rect_of(&mut ui, first), rect(0, 0, 100, 6));
    assert_eq!(rect_of(&mut ui, second), rect(0, 6, 20, 30));
    ui.set_width(column, 30)?;
    assert_eq!(rect_of(&mut ui, second), rect(0, 20, 20, 30));
    ui.set_width(column, Fill)?;
    ui.set_screen(Size::new(60, 100), &THEME);
    assert_eq!(rect_of(&mut ui, column), rect(0, 0, 60, 40));
    Ok(())
}

#[test]
fn only_the_widget_that_changed_is_measured_again() -> Outcome {
    let mut ui = screen(100, 100);
    let liquids = two_columns(&mut ui)?;
    assert_eq!(measured(&mut ui), [0, 1, 2, 3, 4, 5]);
    ui.edit(liquids[1])?.pixels = 200;
    assert_eq!(measured(&mut ui), [1]);
    assert_eq!(rect_of(&mut ui, liquids[2]), rect(0, 40, 20, 30));
    Ok(())
}

#[test]
fn nothing_is_measured_for_what_changes_no_size() -> Outcome {
    let mut ui = screen(100, 100);
    let liquids = two_columns(&mut ui)?;
    menu(&mut ui, Panel::row(), "a b")?;
    measured(&mut ui);
    ui.input(Key::Right);
    ui.edit(liquids[0])?.pixels = 600;
    ui.set_offset(liquids[1], 0, 0)?;
    ui.set_tag(liquids[2], 1)?;
    ui.show(liquids[3])?;
    ui.repaint_all();
    assert_eq!(measured(&mut ui), []);
    Ok(())
}

#[test]
fn a_setter_only_stores_and_the_rectangle_follows_at_the_next_layout() -> Outcome {
    let mut ui = screen(100, 100);
    let liquids = two_columns(&mut ui)?;
    measured(&mut ui);
    ui.edit(liquids[0])?.pixels = 20;
    assert_eq!(MEASURED.take(), []);
    assert_eq!(ui.get(liquids[0])?.rect().height(), 30);
    assert_eq!(rect_of(&mut ui, liquids[0]).height(), 1);
    Ok(())
}

#[test]
fn a_widget_that_asks_for_billions_of_pixels_pushes_the_next_off_the_screen() -> Outcome {
    let mut ui = screen(100, 100);
    let column = ui.add(Panel::column().padding(1))?;
    let huge = liquid(0).with(|liquid| liquid.pixels = u32::MAX);
    let huge = ui.add(huge.width(1).parent(column))?;
    let next = ui.add(liquid(1).parent(column))?;
    assert!(rect_of(&mut ui, huge).covers(rect(1, 1, 1, 8191)));
    assert!(rect_of(&mut ui, next).top() > 8191);
    Ok(())
}

#[test]
fn resizing_every_text_lays_out_no_more_often_when_there_are_more() -> Outcome {
    let layouts = |count| -> Outcome<usize> {
        let mut ui = screen(100, 100);
        let parent = ui.add(liquid(0))?;
        let add = |index| ui.add(Text::new("9").offset(index, index).parent(parent));
        let texts: Vec<_> = (0..count).map(add).collect::<Result<_, _>>()?;
        let mut lcd = Lcd::of(&mut ui);
        MEASURED.take();
        for text in texts {
            ui.set_text(text, "10")?;
        }
        lcd.show(&mut ui);
        let layouts = MEASURED.take().len();
        lcd.assert_current(&mut ui);
        Ok(layouts)
    };
    assert_eq!(layouts(20)?, layouts(60)?);
    Ok(())
}
