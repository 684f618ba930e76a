//! Sliders.

use ui_core::Key::{Cycle, Down, Left, Next, Ok as Enter, Prev, Right, Up};
use ui_core::{Length::Fill, Panel, Point, Scroll, Slider, Text, Touch, Ui};

use crate::support::user::*;
use crate::support::{Lcd, Outcome, rect, rect_of, screen};

fn drag(ui: &mut Ui, x: i32, y: i32) -> Option<ui_core::Event> {
    ui.touch(Touch::Drag(Point::new(x, y)))
}

#[test]
fn it_takes_a_d_pad_an_encoder_and_one_button() -> Outcome {
    for (keys, value, last) in [
        (&[Left, Left, Right][..], 5, CHANGED),
        (&[Left, Down], 5, LEFT),
        (&[Enter, Up, Up, Enter], 12, EDITED),
        (&[Enter, Next, Prev, Enter, Next], 5, LEFT),
        (&[Enter, Cycle, Cycle, Cycle, Enter, Cycle], 0, LEFT),
    ] {
        let (mut ui, slider) = alone(Slider::new(0..=12).step(5).value(7));
        assert_eq!(press(&mut ui, keys), last, "{keys:?}");
        assert_eq!(ui.widget(slider)?.value(), value, "{keys:?}");
    }
    Ok(())
}

#[test]
fn a_tap_and_a_drag_take_the_nearest_step() -> Outcome {
    let (mut ui, slider) = alone(Slider::new(0..=100).step(10));
    assert_eq!(tap(&mut ui, 66, 5), CHANGED);
    assert_eq!(ui.widget(slider)?.value(), 50);
    ui.touch(Touch::Press(Point::new(64, 5)));
    // Once it has the drag, it keeps it however far down the finger strays.
    for (x, y, value) in [(86, 6, 70), (76, 60, 60), (500, 5, 100), (-90, 5, 0)] {
        assert_eq!(drag(&mut ui, x, y), CHANGED);
        assert_eq!(ui.widget(slider)?.value(), value);
    }
    Ok(())
}

#[test]
fn a_vertical_drag_and_a_touch_of_the_label_change_nothing() -> Outcome {
    let (mut ui, slider) = alone(Slider::new(0..=100).value(50));
    ui.add(Text::new("Volume").parent(slider))?;
    ui.touch(Touch::Press(Point::new(110, 5)));
    assert_eq!(drag(&mut ui, 113, 30), None);
    assert_eq!(ui.touch(Touch::Release), None);
    assert_eq!(tap(&mut ui, 20, 5), None);
    assert_eq!((ui.widget(slider)?.value(), ui.is_editing()), (50, false));
    Ok(())
}

#[test]
fn a_vertical_drag_scrolls_the_page_around_it() -> Outcome {
    let mut ui = screen(128, 64);
    let page = ui.add(Scroll::column())?;
    let slider = Slider::new(0..=100).value(50).width(Fill).offset(0, 40);
    let slider = ui.add(slider.parent(page))?;
    ui.add(Panel::new().height(200).parent(page))?;
    ui.touch(Touch::Press(Point::new(20, 45)));
    drag(&mut ui, 22, 25);
    drag(&mut ui, 100, 15);
    assert_eq!(ui.widget(page)?.position(), 30);
    assert_eq!(ui.widget(slider)?.value(), 50);
    Ok(())
}

#[test]
fn the_widest_range_reaches_both_ends_and_the_middle() -> Outcome {
    let (mut ui, slider) = alone(Slider::new(i32::MIN..=i32::MAX));
    for (x, value) in [(127, i32::MAX), (64, 0), (0, i32::MIN)] {
        tap(&mut ui, x, 5);
        assert_eq!(ui.widget(slider)?.value(), value);
    }
    Ok(())
}

#[test]
fn it_is_full_to_the_last_pixel_at_its_maximum() {
    let full = format!("####{}####", ".".repeat(120));
    for range in [0..=3, 7..=7, i32::MIN..=i32::MAX] {
        let art = Lcd::mono_of(&mut alone(Slider::new(range).value(i32::MAX)).0).art();
        assert_eq!([&art[5], &art[6]], [&full, &full]);
    }
}

#[test]
fn a_change_sends_two_knobs_and_the_rail_between() {
    let (mut ui, _) = alone(Slider::new(0..=4).value(1));
    let windows = sent(&mut ui, |ui| ui.input(Right));
    let expected = [rect(32, 2, 8, 8), rect(60, 2, 8, 8), rect(40, 5, 20, 2)];
    assert_eq!(windows, expected);
}

#[test]
fn beside_a_label_the_track_takes_its_share() -> Outcome {
    let (mut ui, slider) = alone(Slider::new(0..=1).value(1).track_percent(25));
    let label = ui.add(Text::new("").parent(slider))?;
    let art = Lcd::mono_of(&mut ui).art();
    assert_eq!(art[5].find('.'), Some(124 - 30));
    assert!(rect_of(&mut ui, label).right() < 124 - 30);
    ui.remove(label)?;
    assert_eq!(Lcd::mono_of(&mut ui).art()[5].find('.'), Some(4));
    Ok(())
}
