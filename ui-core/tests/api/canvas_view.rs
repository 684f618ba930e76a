//! Areas that the app paints.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, Rectangle};
use fastrand::Rng;
use ui_core::widget::{Canvas, Context};
use ui_core::{CanvasView, Data, Error, Event, Handle, Key, Panel, Rect, Touch, Ui};

use crate::support::{Lcd, Outcome, Subject, button, id, monkey, rect, screen};

struct Puck {
    views: Vec<Handle>,
    place: Rect,
}

impl Data for Puck {
    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let puck = Rectangle::from(self.place.translated(cx.area().top_left()));
        let Ok(()) = (puck.into_styled(PrimitiveStyle::with_fill(cx.text_color()))).draw(canvas);
    }
}

impl Puck {
    fn new(views: Vec<Handle>) -> Self {
        let place = rect(0, 0, 2, 1);
        Self { views, place }
    }

    fn move_to(&mut self, ui: &mut Ui, place: Rect) -> Result<(), Error> {
        for &view in &self.views {
            ui.repaint_area(view, self.place)?;
            ui.repaint_area(view, place)?;
        }
        self.place = place;
        Ok(())
    }
}

#[test]
fn the_app_paints_inside_it_and_only_what_it_marks_is_sent() -> Outcome {
    let mut ui = screen(10, 3);
    let view = ui.add(CanvasView::new().rect(rect(1, 1, 8, 2)))?;
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(lcd.art(), [".........."; 3]);

    let mut puck = Puck::new(vec![view.untyped()]);
    puck.move_to(&mut ui, rect(7, 1, 2, 1))?;
    let windows = lcd.show_data(&mut ui, &puck, false, 1);
    assert_eq!(windows, [rect(1, 1, 2, 1), rect(8, 2, 1, 1)]);
    assert_eq!(lcd.art(), ["..........", "..........", "........#."]);
    Ok(())
}

#[test]
fn every_kind_of_key_reaches_presses_and_leaves_an_interactive_one() -> Outcome {
    let pairs = [(Key::Down, Key::Up), (Key::Next, Key::Prev)];
    for (there, back) in pairs.into_iter().chain([(Key::Cycle, Key::Cycle)]) {
        let mut ui = screen(64, 64);
        let first = ui.add(button("first"))?;
        let pad = CanvasView::new().interactive().id(id("pad"));
        ui.add(pad.rect(rect(0, 20, 40, 40)))?;
        ui.input(there);
        assert_eq!(ui.input(Key::Ok), Some(Event::Pressed(id("pad"))));
        ui.input(back);
        assert_eq!(ui.focused(), Some(first.untyped()));
    }
    Ok(())
}

#[test]
fn an_interactive_one_follows_a_finger_and_repaints_nothing_itself() -> Outcome {
    let mut ui = screen(64, 64);
    let pad = CanvasView::new().interactive().id(id("pad"));
    let pad = ui.add(pad.rect(rect(10, 20, 40, 40)))?;
    let (mut lcd, changed) = (Lcd::of(&mut ui), Some(Event::Changed(id("pad"))));
    assert_eq!(ui.touch(Touch::Press(Point::new(12, 25))), changed);
    assert_eq!(ui.touch(Touch::Release), Some(Event::Pressed(id("pad"))));
    ui.touch(Touch::Press(Point::new(30, 30)));
    assert_eq!(ui.touch(Touch::Drag(Point::new(45, 21))), changed);
    assert_eq!(ui.touch(Touch::Release), None);
    assert_eq!(ui.widget(pad)?.touched(), Point::new(35, 1));
    assert_eq!(lcd.show(&mut ui), []);
    Ok(())
}

impl Subject for Puck {
    fn build(ui: &mut Ui, parent: Handle<Panel>, _: &mut Rng) -> Result<(Self, Handle), Error> {
        let view = CanvasView::new().parent(parent).size(40, 30);
        let plain = ui.add(view.offset(30, 10))?.untyped();
        let control = ui.add(view.interactive())?.untyped();
        Ok((Self::new(vec![plain, control]), control))
    }

    fn edit(&mut self, ui: &mut Ui, rng: &mut Rng) -> Result<(), Error> {
        self.move_to(ui, rect(rng.i32(-5..45), rng.i32(-5..35), 9, 7))
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one() {
    monkey::<Puck>();
}
