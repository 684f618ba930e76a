//! Pages, swipes and touch margins.

use ui_core::Key::{Cycle, Down, Left, Next, Prev, Right};
use ui_core::{Event, Handle, Length::Fill, Millis, Pages, Panel, Scroll, Style, Touch};

use crate::support::hands::{drag, press, rest, slide};
use crate::support::user::{CHANGED, IT, tap};
use crate::support::{Lcd, Outcome, TestUi, button, id, rect_of, screen};

/// The middle page has two buttons.
fn book() -> Outcome<(TestUi, Handle<Pages>, [Handle<Panel>; 3])> {
    let mut ui = screen(100, 60);
    let book = ui.add(Pages::new().id(IT))?;
    let pages = [(); 3].map(|()| ui.add(Panel::column().parent(book)).unwrap());
    for name in ["a", "b"] {
        ui.add(button(name).parent(pages[1]).width(Fill))?;
    }
    rest(&mut ui);
    Ok((ui, book, pages))
}

#[test]
fn pages_follow_the_finger_and_snap_to_the_nearer_or_the_flicked() -> Outcome {
    let (mut ui, book, pages) = book()?;
    drag(&mut ui, (80, 30), (-10, 1));
    assert_eq!(
        pages[..2]
            .iter()
            .map(|&it| rect_of(&mut ui, it).left())
            .collect::<Vec<_>>(),
        [-40, 60]
    );
    ui.update(Millis::new(100));
    assert_eq!(ui.touch(Touch::Release), None);
    rest(&mut ui);
    assert_eq!(
        (
            rect_of(&mut ui, pages[0]).left(),
            ui.get(pages[1])?.is_hidden()
        ),
        (0, true)
    );

    assert_eq!(slide(&mut ui, (80, 30), (-15, 0)), CHANGED);
    // It starts on a button, which is not pressed.
    drag(&mut ui, (80, 5), (-7, 0));
    assert_eq!(ui.touch(Touch::Release), CHANGED);
    rest(&mut ui);
    assert_eq!(
        (
            slide(&mut ui, (80, 30), (-15, 0)),
            ui.widget(book)?.selected()
        ),
        (None, 2)
    );
    assert_eq!(
        (rect_of(&mut ui, pages[2]).left(), ui.deadline()),
        (0, None)
    );
    Ok(())
}

#[test]
fn keys_reach_every_page_and_every_control() -> Outcome {
    for (keys, trail) in [
        (&[Next, Next, Next, Next, Prev, Prev][..], "1 1a 1b 2 1 0"),
        (&[Cycle, Cycle, Cycle, Cycle, Cycle], "1 1a 1b 2 0"),
        (&[Right, Down, Down, Right, Right, Left], "1 1a 1b 2 2 1"),
    ] {
        let (mut ui, book, _) = book()?;
        let step = |&key| {
            press(&mut ui, key);
            format!(
                "{}{}",
                ui.widget(book).unwrap().selected(),
                ui.get(ui.focused().unwrap()).unwrap().text().unwrap_or("")
            )
        };
        assert_eq!(keys.iter().map(step).collect::<Vec<_>>().join(" "), trail);
    }
    Ok(())
}

#[test]
fn a_swipe_is_long_enough_and_not_one_that_a_scroll_takes() -> Outcome {
    let mut ui = screen(100, 100);
    let area = ui.add(Panel::new().swipeable().size(Fill, Fill).id(IT))?;
    for (step, event) in [
        ((-8, 1), Event::SwipedLeft(IT)),
        ((8, -3), Event::SwipedRight(IT)),
        ((0, -8), Event::SwipedUp(IT)),
        ((2, 8), Event::SwipedDown(IT)),
    ] {
        assert_eq!(slide(&mut ui, (50, 50), step), Some(event));
    }
    assert_eq!(slide(&mut ui, (50, 50), (3, 0)), None);
    assert_eq!(
        [ui.input(Next), ui.input(Down)],
        [Event::SwipedLeft(IT), Event::SwipedUp(IT)].map(Some)
    );

    let scroll = ui.add(Scroll::column().parent(area))?;
    ui.add(button("tall").size(Fill, 300).parent(scroll))?;
    assert_eq!(slide(&mut ui, (50, 50), (0, -8)), None);
    assert_eq!(
        slide(&mut ui, (50, 50), (-8, 0)),
        Some(Event::SwipedLeft(IT))
    );
    Ok(())
}

#[test]
fn a_touch_margin_widens_a_control_but_takes_nothing_from_another() -> Outcome {
    static GENEROUS: Style = Style::BUTTON.touch_margin(10);
    let mut ui = screen(100, 60);
    ui.add(button("small").style(&GENEROUS).size(10, 10).offset(40, 20))?;
    ui.add(button("near").size(10, 10).offset(52, 20))?;
    Lcd::of(&mut ui);
    let events = [(30, 25), (29, 25), (45, 39), (53, 25)].map(|(x, y)| tap(&mut ui, x, y));
    assert_eq!(
        events,
        [Some(id("small")), None, Some(id("small")), Some(id("near"))]
            .map(|it| it.map(Event::Pressed))
    );
    Ok(())
}
