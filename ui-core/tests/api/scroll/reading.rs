//! What has the focus is seen before it answers, however long the content is.

use ui_core::{
    Button, Color, Error, Event, Key, Length::Fill, List, Millis, Panel, Point, RadioGroup,
};
use ui_core::{Scroll, Size, Slider, Style, Touch, Ui, UiBuf, theme};

use super::{column, is_whole, position, trail};
use crate::support::hands::{press, rest};
use crate::support::{Lcd, Outcome, id, screen};

fn shows_cursor(ui: &Ui) -> bool {
    let focus = ui.get(ui.focused().unwrap()).unwrap();
    !focus.cursor().is_empty() && focus.visible_rect().covers(focus.cursor())
}

#[test]
fn ok_pages_down_to_a_button_under_a_long_text_before_that_answers() -> Outcome {
    let (mut ui, scroll) = column("80 a b")?;
    assert_eq!(position(&ui, scroll), 0);
    let events = [(); 4].map(|()| press(&mut ui, Key::Ok));
    assert_eq!(events, [None, None, None, Some(Event::Pressed(id("a")))]);
    assert!(is_whole(&ui, id("a")));

    let (mut ui, scroll) = column("80 a b")?;
    assert_eq!(trail(&mut ui, scroll, &[Key::Down; 4]), "a18 a36 a56 b68");
    Ok(())
}

#[test]
fn a_slider_under_one_does_not_change_unseen() -> Outcome {
    let mut ui = screen(60, 36);
    let scroll = ui.add(Scroll::column())?;
    ui.add(Panel::new().size(10, 80).parent(scroll))?;
    let slider = ui.add(Slider::new(0..=9).parent(scroll).width(Fill))?;
    rest(&mut ui);
    while !shows_cursor(&ui) {
        assert_eq!(press(&mut ui, Key::Right), None);
    }
    press(&mut ui, Key::Right);
    assert_eq!(ui.widget(slider)?.value(), 1);
    Ok(())
}

#[test]
fn the_cursor_of_a_group_or_a_list_that_is_higher_than_the_view_stays_in_it() -> Outcome {
    for is_list in [false, true] {
        let (mut ui, scroll) = column("10")?;
        match is_list {
            true => ui.add(List::new(9).parent(scroll).height(70))?.untyped(),
            false => ui.add(RadioGroup::new(&["x"; 9]).parent(scroll))?.untyped(),
        };
        for key in [[Key::Next; 8], [Key::Prev; 8]].concat() {
            press(&mut ui, key);
            assert!(shows_cursor(&ui), "{key:?} at {}", position(&ui, scroll));
        }
    }
    Ok(())
}

#[test]
fn each_of_2000_rows_shows_when_it_has_the_focus() -> Outcome {
    for is_jumping in [false, true] {
        let mut ui: Box<UiBuf<2001, 0, 0, 0>> = Box::default();
        ui.set_screen(Size::new(40, 100), &theme::DARK);
        ui.set_focus_wraps(true);
        let scroll = ui.add(
            Scroll::column()
                .gap(4)
                .with(|it| it.set_jumping(is_jumping)),
        )?;
        let rows = (0..2000).map(|_| ui.add(Button::new("x").parent(scroll).height(40)));
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        rest(&mut ui);
        for (key, row) in [
            (Key::Up, 1999),
            (Key::Up, 1998),
            (Key::Next, 1999),
            (Key::Down, 0),
            (Key::Prev, 1999),
        ] {
            press(&mut ui, key);
            assert!(
                ui.focused() == Some(rows[row].untyped()) && shows_cursor(&ui),
                "row {row}"
            );
        }
        for row in [3, 1200, 380, 1999, 0] {
            ui.focus(rows[row])?;
            rest(&mut ui);
            assert!(shows_cursor(&ui), "row {row}");
        }
        assert_eq!(ui.widget(scroll)?.max_position(), 2000 * 44 - 4 - 100);
    }
    Ok(())
}

#[test]
fn a_child_that_is_too_long_to_be_shown_whole_is_reported() -> Outcome {
    let mut ui = screen(60, 36);
    let scroll = ui.add(Scroll::column().id(id("log")))?;
    let inner = ui.add(Panel::column().parent(scroll))?;
    for _ in 0..3 {
        ui.add(Panel::new().size(10, 8000).parent(inner))?;
    }
    rest(&mut ui);
    assert_eq!(
        ui.next_event(),
        Some(Event::Failed(Error::TooLarge(id("log"))))
    );
    Ok(())
}

#[test]
fn content_never_paints_over_the_border_along_either_axis() -> Outcome {
    static FRAMED: Style = Style::PLAIN.border(3, Color::hex(0xFF_0000)).radius(10);
    let red = |lcd: &Lcd| lcd.art().concat().matches('r').count();
    for scroll in [Scroll::column(), Scroll::row()] {
        let mut ui = screen(90, 90);
        let scroll = ui.add(scroll.style(&FRAMED))?;
        let mut lcd = Lcd::of(&mut ui);
        let border = red(&lcd);
        for _ in 0..6 {
            ui.add(Button::new("x").size(90, 90).parent(scroll))?;
        }
        for key in [[Key::Next; 9], [Key::Prev; 9]].concat() {
            ui.input(key);
            for _ in 0..3 {
                ui.update(Millis::new(16));
                lcd.show(&mut ui);
                assert_eq!(red(&lcd), border);
            }
            lcd.assert_current(&mut ui);
        }
    }
    Ok(())
}

#[test]
fn a_fling_goes_as_far_however_often_time_is_told() -> Outcome {
    let fling = |period: u32, sample: u32| -> Outcome<i32> {
        let mut ui = screen(60, 240);
        let list = ui.add(List::new(1000))?;
        rest(&mut ui);
        ui.touch(Touch::Press(Point::new(20, 230)));
        for time in 1..=200 {
            if time % period == 0 {
                ui.update(Millis::new(period));
            }
            if time % sample == 0 {
                ui.touch(Touch::Drag(Point::new(20, 230 - time as i32)));
            }
        }
        ui.touch(Touch::Release);
        rest(&mut ui);
        Ok(ui.widget(list)?.position() - 200)
    };
    let usual = fling(10, 10)?;
    assert!((170..=192).contains(&usual), "{usual}");
    assert_eq!([fling(1, 10)?, fling(2, 10)?, fling(5, 10)?], [usual; 3]);
    for sample in [1, 2, 20] {
        assert!(
            fling(1, sample)?.abs_diff(usual) < 20,
            "a sample every {sample} ms"
        );
    }
    Ok(())
}
