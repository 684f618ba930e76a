//! Room that is short is shared by need, and none is lost to rounding.

use ui_core::Length::{Fill, Percent};
use ui_core::{Choice, Dialog, Panel, Rect, TextEntry};

use crate::support::{Lcd, Outcome, button, id, rect_of, screen};

fn edges(room: i32, gap: u8, percents: &[u8]) -> Outcome<Vec<(i32, i32)>> {
    let mut ui = screen(300, 10);
    let row = ui.add(Panel::row().gap(gap).width(room))?;
    for &percent in percents {
        ui.add(Panel::new().parent(row).size(Percent(percent), 5))?;
    }
    ui.layout();
    Ok(ui
        .get(row)?
        .children()
        .map(|it| (it.rect().left(), it.rect().right()))
        .collect())
}

#[test]
fn percents_that_add_up_to_the_whole_end_on_its_last_pixel() -> Outcome {
    assert_eq!(
        edges(230, 0, &[25; 4])?,
        [(0, 57), (57, 115), (115, 172), (172, 230)]
    );
    for (room, gap) in (20..140).flat_map(|room| [0, 1, 5].map(|gap| (room, gap))) {
        for percents in [&[50, 50][..], &[33, 33, 34], &[10, 20, 30, 40]] {
            assert_eq!(
                edges(room, gap, percents)?.last().unwrap().1,
                room,
                "{gap} {percents:?}"
            );
        }
    }
    Ok(())
}

#[test]
fn gaps_take_nothing_from_percents_that_leave_room_or_are_meant_to_overflow() -> Outcome {
    assert_eq!(edges(100, 10, &[40, 40])?, [(0, 40), (50, 90)]);
    assert_eq!(edges(100, 10, &[100, 100])?, [(0, 100), (110, 210)]);
    Ok(())
}

#[test]
fn a_wide_control_leaves_its_label_what_that_needs_up_to_a_third() -> Outcome {
    for label in ["Mode", "Mode of operation"] {
        let mut ui = screen(80, 64);
        let rows = [
            ui.add_row(label, Choice::new(&["Heat then hold for ten minutes"]))?
                .untyped(),
            ui.add_row(label, TextEntry::new(""))?.untyped(),
        ];
        ui.layout();
        let widths = rows.map(|row| {
            ui.get(row)
                .unwrap()
                .children()
                .next()
                .unwrap()
                .rect()
                .width()
        });
        assert_eq!(widths, [24, 24]);
    }
    let mut ui = screen(128, 64);
    let row = ui.add_row("On", Choice::new(&["Heat then hold for ten minutes"]))?;
    let mut lcd = Lcd::of(&mut ui);
    let label = ui.get(row)?.children().next().unwrap().handle();
    for (text, width) in [("On", 12), ("Mode", 24), ("Mode of operation", 40)] {
        ui.set_text(label, text)?;
        assert_eq!(rect_of(&mut ui, label).width(), width);
        lcd.show(&mut ui);
        lcd.assert_current(&mut ui);
    }
    Ok(())
}

fn answers(width: u32, height: u32, labels: [&'static str; 3]) -> Outcome<[Rect; 3]> {
    let mut ui = screen(width, height);
    ui.add_question(Dialog::new(), "Sure?", labels.map(button))?;
    ui.add(Panel::new().width(Fill))?;
    Lcd::of(&mut ui);
    Ok(labels.map(|it| rect_of(&mut ui, id(it))))
}

#[test]
fn answers_are_alike_then_as_wide_as_they_need_then_stacked_and_last_of_all_cut() -> Outcome {
    let labels = ["Save", "Discard", "Cancel"];
    assert_eq!(answers(200, 64, labels)?.map(Rect::width), [50; 3]);
    assert_eq!(answers(128, 64, labels)?.map(Rect::width), [28, 46, 40]);
    let [first, .., last] = answers(64, 128, labels)?;
    assert_eq!(
        (last.left(), last.width(), last.top() - first.top()),
        (first.left(), 50, 24)
    );
    let widths =
        answers(128, 32, ["No", "Discard everything", "Keep as a draft"])?.map(Rect::width);
    assert_eq!(widths, [16, 50, 50]);
    Ok(())
}
