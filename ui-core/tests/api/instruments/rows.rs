//! Labels that roll, and the log.

use ui_core::{Data, Decimal, Id, Key, List, Log, Millis, Rect, Row, Slider, Ui};

use crate::support::{Lcd, Outcome, screen};

pub struct Lines;

impl Data for Lines {
    fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
        row.label((
            Decimal::new(index as i32),
            if index % 3 == 1 {
                " is a line that is far too long"
            } else {
                ""
            },
        ));
    }
}

fn show(lcd: &mut Lcd, ui: &mut Ui) -> Rect {
    ui.update(Millis::ZERO);
    lcd.show_data(ui, &Lines, false, 4)
        .into_iter()
        .reduce(Rect::envelope)
        .unwrap_or(Rect::EMPTY)
}

#[test]
fn only_the_focused_row_rolls_and_nothing_else_keeps_the_chip_awake() -> Outcome {
    let mut ui = screen(100, 60);
    let mut lcd = Lcd::new(ui.screen().size());
    ui.add_rolling_row("Short", Slider::new(0..=1))?;
    ui.add_rolling_row("A label that is too long", Slider::new(0..=1).offset(0, 20))?;
    show(&mut lcd, &mut ui);
    assert_eq!(ui.deadline(), None);
    ui.input(Key::Down);
    show(&mut lcd, &mut ui);
    ui.update(Millis::new(1400));
    assert_eq!(show(&mut lcd, &mut ui).top(), 21);
    ui.input(Key::Up);
    show(&mut lcd, &mut ui);
    assert_eq!(ui.deadline(), None);
    Ok(())
}

#[test]
fn a_list_rolls_its_selected_row_if_that_is_too_long() -> Outcome {
    let mut ui = screen(100, 60);
    let mut lcd = Lcd::new(ui.screen().size());
    ui.add(List::new(3).rolling())?;
    for (rows, deadline) in [(0..0, None), (12..24, Some(Millis::new(40))), (0..0, None)] {
        show(&mut lcd, &mut ui);
        ui.update(Millis::new(1400));
        let sent = show(&mut lcd, &mut ui);
        assert_eq!((sent.top()..sent.bottom(), ui.deadline()), (rows, deadline));
        ui.input(Key::Down);
    }
    Ok(())
}

#[test]
fn a_log_sends_a_new_line_alone_and_holds_still_while_it_is_read() -> Outcome {
    let mut ui = screen(100, 54);
    let mut lcd = Lcd::new(ui.screen().size());
    let log = ui.add(Log::new(0..2))?;
    show(&mut lcd, &mut ui);
    ui.edit(log)?.set_lines(0..3);
    let sent = show(&mut lcd, &mut ui);
    assert_eq!(sent.top()..sent.bottom(), 22..32);

    ui.edit(log)?.set_lines(0..20);
    let newest = (show(&mut lcd, &mut ui), lcd.art()).1;
    ui.input(Key::Up);
    show(&mut lcd, &mut ui);
    ui.edit(log)?.set_lines(6..26);
    assert!(
        show(&mut lcd, &mut ui).left() > 90,
        "only the scrollbar moves"
    );
    ui.edit(log)?.set_lines(0..20);
    ui.input(Key::Ok);
    show(&mut lcd, &mut ui);
    assert_eq!(lcd.art(), newest);
    Ok(())
}
