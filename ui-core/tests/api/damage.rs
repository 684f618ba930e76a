//! Which pixels a change sends.

use ui_core::{Anchor, Bar, Key, Panel, Rect, Strip, Text};
use ui_core::{CanvasView, Length};

use crate::support::{BLUE, GREEN, Lcd, Outcome, RED, THEME, block, id, menu, rect, screen};

pub fn pixels(windows: &[Rect]) -> i32 {
    windows.iter().map(|it| it.width() * it.height()).sum()
}

/// The windows that are sent when a text goes from `old` to `new`.
fn retext(label: ui_core::Element<Text>, old: &str, new: &str) -> Outcome<Vec<Rect>> {
    let mut ui = screen(60, 10);
    let label = ui.add(label)?;
    ui.format_text(label, old)?;
    let mut lcd = Lcd::of(&mut ui);
    ui.format_text(label, new)?;
    let windows = lcd.show(&mut ui);
    lcd.assert_current(&mut ui);
    Ok(windows)
}

const fn cells(first: i32, count: i32) -> Rect {
    rect(6 * first, 0, 6 * count, 10)
}

#[test]
fn a_change_of_text_sends_the_cells_that_differ() -> Outcome {
    let left = Text::new("").width(60);
    let right = left.align(Anchor::Right);
    assert_eq!(retext(Text::new(""), "12:34", "12:35")?, [cells(4, 1)]);
    assert_eq!(retext(left, "12:59", "13:00")?, [cells(1, 1), cells(3, 2)]);
    assert_eq!(retext(left, "1°C", "1µC")?, [cells(1, 1)]);
    assert_eq!(retext(left, "a°b", "a b")?, [cells(1, 1)]);
    assert_eq!(retext(left, "abcd", "ab")?, [cells(2, 2)]);
    assert_eq!(retext(left, "", "ab")?, [cells(0, 2)]);
    assert_eq!(retext(right, "9 %", "10 %")?, [cells(6, 2)]);
    Ok(())
}

#[test]
fn a_text_that_fits_its_content_sends_the_cells_that_differ_when_its_width_changes() -> Outcome {
    assert_eq!(retext(Text::new(""), "Count 8", "Count 9")?, [cells(6, 1)]);
    assert_eq!(retext(Text::new(""), "Count 10", "Count 1")?, [cells(7, 1)]);
    assert_eq!(retext(Text::new(""), "Count 9", "Count 10")?, [cells(6, 2)]);
    Ok(())
}

#[test]
fn a_bar_sends_the_columns_between_its_old_end_and_its_new_one() -> Outcome {
    let mut ui = screen(110, 10);
    // The track is 100x4 at 3,2, inside a border.
    let bar = ui.add(Bar::new(0..=1000).value(500).rect(rect(2, 1, 102, 6)))?;
    let mut lcd = Lcd::of(&mut ui);
    for (value, sent) in [
        (510, Some(rect(53, 2, 1, 4))),
        (512, None),
        (200, Some(rect(23, 2, 31, 4))),
        (9999, Some(rect(23, 2, 80, 4))),
    ] {
        ui.edit(bar)?.set_value(value);
        assert_eq!(lcd.show(&mut ui), sent.as_slice(), "{value}");
        lcd.assert_current(&mut ui);
    }
    Ok(())
}

#[test]
fn a_move_of_the_focus_sends_the_two_buttons() -> Outcome {
    let mut ui = screen(40, 50);
    menu(&mut ui, Panel::column().gap(2), "a b c")?;
    let mut lcd = Lcd::of(&mut ui);
    ui.input(Key::Down);
    ui.input(Key::Down);
    assert_eq!(lcd.show(&mut ui), [rect(0, 0, 14, 12), rect(0, 28, 14, 12)]);
    Ok(())
}

#[test]
fn an_edit_that_changes_nothing_sends_nothing() -> Outcome {
    let mut ui = screen(60, 40);
    let column = menu(&mut ui, Panel::column().style(&RED), "a b")?;
    let bar = ui.add(Bar::new(0..=9).value(9).parent(column))?;
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(lcd.show(&mut ui), []);

    ui.edit(bar)?.set_value(10);
    ui.format_text(id("a"), "a")?;
    ui.set_text(id("b"), "b")?;
    ui.set_style(column, &RED)?;
    ui.set_theme(&THEME);
    ui.set_anchor(column, Anchor::TopLeft)?;
    ui.set_offset(column, 0, 0)?;
    ui.set_width(id("a"), 14)?;
    ui.set_depth(column, 0)?;
    ui.set_enabled(column, true)?;
    ui.set_tag(column, 5)?;
    ui.show(column)?;
    ui.focus(id("a"))?;
    ui.input(Key::Up);
    ui.input(Key::Ok);
    assert_eq!(lcd.show(&mut ui), []);
    Ok(())
}

#[test]
fn a_change_to_what_is_hidden_clipped_away_or_blank_sends_nothing() -> Outcome {
    let mut ui = screen(60, 40);
    let parent = ui.add(Panel::new().size(20, 20))?;
    let hidden = ui.add(Text::new("a").hidden())?;
    let clipped = ui.add(Text::new("a").offset(20, 0).parent(parent))?;
    let mut lcd = Lcd::of(&mut ui);
    ui.set_text(hidden, "bb")?;
    ui.set_text(clipped, "bb")?;
    ui.set_height(parent, 30)?;
    let brief = ui.add(Text::new("never drawn"))?;
    ui.remove(brief)?;
    assert_eq!(lcd.show(&mut ui), []);
    Ok(())
}

#[test]
fn an_element_without_fill_or_border_sends_only_its_ink() -> Outcome {
    let mut ui = screen(60, 30);
    let mut lcd = Lcd::of(&mut ui);
    let text = ui.add(Text::new("ab").size(60, 30))?;
    assert_eq!(lcd.show(&mut ui), [rect(0, 10, 12, 10)]);
    ui.remove(text)?;
    assert_eq!(lcd.show(&mut ui), [rect(0, 10, 12, 10)]);
    Ok(())
}

#[test]
fn more_changes_than_the_list_holds_are_all_sent_and_none_twice() -> Outcome {
    let mut ui = screen(80, 80);
    let mut lcd = Lcd::of(&mut ui);
    for dot in 0..64 {
        ui.add(block(&RED, rect(dot % 8 * 10, dot / 8 * 10, 2, 2)))?;
    }
    let sent = pixels(&lcd.show(&mut ui));
    assert_eq!(lcd.art().concat().matches('r').count(), 64 * 4);
    assert!(sent < 80 * 80 / 2, "{sent} pixels were sent");
    lcd.assert_current(&mut ui);
    Ok(())
}

#[test]
fn an_element_that_changes_between_every_two_strips_starves_nothing() -> Outcome {
    for is_first_frame in [true, false] {
        let mut ui = screen(4, 12);
        let mut lcd = Lcd::new(ui.screen().size());
        if !is_first_frame {
            lcd.show(&mut ui);
        }
        ui.add(block(&BLUE, rect(0, 0, 4, 2)))?;
        let busy = ui.add(block(&RED, rect(0, 3, 4, 4)))?;
        ui.add(block(&BLUE, rect(0, 8, 4, 4)))?;
        let mut buffer = [0; 4];
        let mut strip = Strip::rgb565(&mut buffer);
        // Enough for every row twice.
        for style in [&GREEN, &RED].repeat(12) {
            ui.set_style(busy, style)?;
            let frame = ui.frame(&mut strip).pause_when(|| true);
            frame.send(|chunk| lcd.take(&chunk))?;
        }
        let column: String = lcd.art().iter().map(|row| &row[..1]).collect();
        assert_eq!(column.replace('g', "r"), "bb.rrrr.bbbb");
    }
    Ok(())
}

#[test]
fn a_wider_text_sends_only_its_new_cells_wherever_layout_keeps_the_rest_in_place() -> Outcome {
    let mut ui = screen(120, 40);
    let column = ui.add(Panel::column())?;
    let widest = ui.add(Text::new("Count 9").parent(column))?;
    let right = ui.add(Text::new("9 %").anchor(Anchor::TopRight))?;
    let row = ui.add(Panel::row().offset(0, 20).width(Length::Fill))?;
    ui.add(Text::new("Fan").width(Length::Fill).parent(row))?;
    let pushed = ui.add(Text::new("900 rpm").parent(row))?;
    let mut lcd = Lcd::of(&mut ui);
    for (text, new, sent) in [
        (widest, "Count 10", rect(36, 0, 12, 10)),
        (right, "10 %", rect(96, 0, 12, 10)),
        (right, "0 %", rect(96, 0, 6, 10)),
    ] {
        ui.set_text(text, new)?;
        assert_eq!(lcd.show(&mut ui), [sent], "{new}");
        lcd.assert_current(&mut ui);
    }
    ui.set_text(pushed, "1900 rpm")?;
    // The label beside it has less room, and is painted again.
    assert_eq!(
        lcd.show(&mut ui),
        [rect(0, 20, 18, 10), rect(72, 20, 6, 10)]
    );
    lcd.assert_current(&mut ui);
    Ok(())
}

#[test]
fn neighbours_are_joined_only_where_a_window_costs_more_than_the_pixels_between() -> Outcome {
    let mut ui = screen(60, 20);
    let view = ui.add(CanvasView::new().rect(rect(0, 0, 60, 20)))?;
    let mut lcd = Lcd::of(&mut ui);
    // A window takes 11 bytes to open, and a pixel 2.
    for (gap, windows) in [(0, 1), (5, 1), (6, 2)] {
        ui.repaint_area(view, rect(0, 0, 4, 1))?;
        ui.repaint_area(view, rect(4 + gap, 0, 4, 1))?;
        assert_eq!(lcd.show(&mut ui).len(), windows, "{gap} apart");
    }
    Ok(())
}
