//! The ends of ranges, of the clock and of the arena.

use ui_core::{Bar, Button, Chart, Color, Error, Instant, Key, Millis, NumberField, Panel, Pool};
use ui_core::{Quantity, Size, Slider, Style, Text, Tween, UiBuf};

use crate::chart::art;
use crate::support::user::alone;
use crate::support::{Lcd, Outcome, THEME, rect, rect_of, screen, tour};
use crate::tweens::{EVEN, lefts, sleep};

#[test]
fn a_bar_or_a_slider_whose_minimum_is_its_maximum_is_full() {
    for value in [i32::MIN, 7, i32::MAX] {
        let (flat, full) = (Bar::new(7..=7).value(value), Bar::new(0..=1).value(1));
        Lcd::of(&mut alone(flat).0).assert_same(&Lcd::of(&mut alone(full).0));
        let (flat, full) = (Slider::new(7..=7).value(value), Slider::new(0..=1).value(1));
        Lcd::of(&mut alone(flat).0).assert_same(&Lcd::of(&mut alone(full).0));
    }
}

#[test]
fn a_chart_of_no_points_one_point_or_a_range_of_one_value_is_defined() {
    const BLANK: &str = "........";
    assert_eq!(art::<9>(Chart::new(0..=4), &[]), [BLANK; 5]);
    let one = [BLANK, ".......#", BLANK, BLANK, BLANK];
    assert_eq!(art::<9>(Chart::new(0..=4), &[3]), one);
    let level = [BLANK, BLANK, "########", BLANK, BLANK];
    assert_eq!(art::<1>(Chart::new(0..=4), &[2]), level);
    assert_eq!(art::<3>(Chart::new(7..=7), &[0, 7, 90]), level);
}

#[test]
fn a_bar_is_full_to_the_last_pixel_at_its_maximum_whatever_its_range() -> Outcome {
    static LEVEL: Style = Style::PLAIN
        .fill(Color::hex(0x00_00FF))
        .accent(Color::hex(0x00_FF00));
    let (min, max) = (i32::MIN, i32::MAX);
    for (range, value, kept, row) in [
        (0..=100, 0, 0, "bbbbbbbb"),
        (0..=100, 50, 50, "ggggbbbb"),
        (0..=100, 100, 100, "gggggggg"),
        (-30..=10, -20, -20, "ggbbbbbb"),
        (-30..=10, min, -30, "bbbbbbbb"),
        (-30..=10, max, 10, "gggggggg"),
        (min..=max, min, min, "bbbbbbbb"),
        (min..=max, 0, 0, "ggggbbbb"),
        (min..=max, max, max, "gggggggg"),
        (5..=5, 0, 5, "gggggggg"),
        (std::ops::RangeInclusive::new(5, 1), 4, 4, "ggbbbbbb"),
    ] {
        let mut ui = screen(8, 1);
        let bar = ui.add(Bar::new(range).value(value).style(&LEVEL).size(8, 1))?;
        assert_eq!(ui.widget(bar)?.value(), kept);
        assert_eq!(Lcd::of(&mut ui).art(), [row], "{:?}", ui.widget(bar)?);
    }
    Ok(())
}

#[test]
fn a_number_field_shows_all_six_digits_in_a_size_that_does_not_change() -> Outcome {
    static SIX_DIGITS: Quantity = Quantity::new(0..=999_999);
    let mut ui = screen(128, 64);
    ui.add(Button::new("").offset(0, 40))?;
    let field = ui.add(NumberField::new(&SIX_DIGITS))?;
    assert_eq!(rect_of(&mut ui, field), rect(0, 0, 8 + 24 + 36, 12));
    ui.edit(field)?.set_value(987_654);
    assert_eq!(rect_of(&mut ui, field).width(), 8 + 24 + 36);
    ui.add(Text::new("987654").offset(16, 21))?;
    let art = Lcd::of(&mut ui).art();
    for y in 1..11 {
        assert_eq!(art[y][16..52], art[y + 20][16..52]);
    }
    Ok(())
}

#[test]
fn a_clock_that_wraps_after_50_ms_has_still_run_for_100() {
    let start = u32::MAX - 50;
    let later = Instant::from_millis(start.wrapping_add(100));
    assert_eq!(later.since(Instant::from_millis(start)), Millis::new(100));
}

#[test]
fn a_loop_carries_on_after_a_jump_of_the_clock() -> Outcome {
    let mut ui = screen(10, 10);
    let it = ui.add(Panel::new())?;
    ui.animate_offset(it, 100, 0, EVEN.looping())?;
    let times = [0, 30, 100_000, 80, u32::MAX];
    assert_eq!(lefts(&mut ui, it, times), [0, 30, 30, 10, 5]);
    assert_eq!((sleep(&mut ui), ui.is_animating()), (Some(16), false));

    ui.stop_tweens(it)?;
    ui.set_offset(it, 0, 0)?;
    ui.animate_offset(it, 100, 0, EVEN.back_and_forth())?;
    let times = [0, 100, 30, 100_000, 80];
    assert_eq!(lefts(&mut ui, it, times), [0, 100, 70, 70, 10]);
    ui.stop_tweens(it)?;
    assert_eq!(lefts(&mut ui, it, [50]), [10]);
    assert_eq!(sleep(&mut ui), None);
    Ok(())
}

#[test]
fn a_tween_of_no_time_ends_at_once_even_in_a_full_pool() -> Outcome {
    let mut ui: UiBuf<1, 0, 0, 0> = UiBuf::new();
    let bar = ui.add(Bar::new(0..=100))?;
    ui.animate_value(bar, 70, Tween::new(Millis::ZERO).looping())?;
    assert_eq!((ui.widget(bar)?.value(), ui.is_animating()), (70, false));
    let refused = ui.animate_value(bar, 10, EVEN);
    assert_eq!(refused, Err(Error::Full(Pool::Motions)));
    let refused = ui.animate_style(bar, &Style::CARD, EVEN);
    assert_eq!(refused, Err(Error::Full(Pool::Motions)));
    assert_eq!(ui.widget(bar)?.value(), 70);
    Ok(())
}

#[test]
fn of_100_rows_the_60_that_fit_are_whole_and_work() -> Outcome {
    // Room for the list, 60 rows of three, and two thirds of one more.
    let mut ui: UiBuf<183> = UiBuf::new();
    ui.set_screen(Size::new(60, 40), &THEME);
    let list = ui.add(Panel::column())?;
    let mut add_row = |number: u16| {
        ui.add_with(Panel::row().parent(list), |ui, row| {
            ui.add(Text::new("row").parent(row))?;
            ui.add(Button::new("go").tag(number).parent(row)).map(drop)
        })
    };
    let refusals: Vec<_> = (0..100).filter_map(|row| add_row(row).err()).collect();
    assert_eq!(refusals, [Error::Full(Pool::Elements); 40]);
    let usage = ui.usage(Pool::Elements);
    assert_eq!((usage.used(), usage.peak()), (181, 183));

    let mut lcd = Lcd::of(&mut ui);
    tour(&mut ui, &[Key::Down; 70]);
    assert_eq!(ui.get(ui.focused().unwrap())?.tag(), 59);
    lcd.show(&mut ui);
    lcd.assert_current(&mut ui);
    Ok(())
}
