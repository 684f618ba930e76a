//! Texts that wrap, and texts that end in an ellipsis.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ui_core::font::packing::Encoding::Stencils;
use ui_core::font::{FIXED_6X10, Font, Line};
use ui_core::widget::Canvas;
use ui_core::{Anchor, Color, Point, Style, Text};

use crate::support::font::font;
use crate::support::{Lcd, Outcome, rect, rect_of, screen};

/// Checks a wrapped text that is `columns` cells wide against plain texts.
#[track_caller]
pub fn assert_wraps(text: &'static str, columns: i32, lines: &[&'static str]) {
    for align in [Anchor::Left, Anchor::Center, Anchor::BottomRight] {
        let (mut ui, mut expected) = (screen(96, 64), screen(96, 64));
        let wrapped = Text::new(text).align(align).wrap().width(6 * columns);
        let wrapped = ui.add(wrapped).unwrap();
        for (row, line) in (0..).zip(lines) {
            let area = rect(0, 10 * row, 6 * columns, 10);
            let line = Text::new(line).align(align).rect(area);
            expected.add(line).unwrap();
        }
        Lcd::of(&mut ui).assert_same(&Lcd::of(&mut expected));
        assert_eq!(rect_of(&mut ui, wrapped).height(), 10 * lines.len() as i32);
    }
}

#[test]
fn lines_break_at_spaces_which_are_dropped() {
    assert_wraps("one two three", 7, &["one two", "three"]);
    assert_wraps("one    two  ", 5, &["one", "two"]);
    assert_wraps("", 5, &[""]);
}

#[test]
fn lines_break_after_a_hyphen_but_not_after_a_sign() {
    assert_wraps("a well-kept", 9, &["a well-", "kept"]);
    assert_wraps("at -15", 5, &["at", "-15"]);
}

#[test]
fn lines_break_at_newlines_of_both_kinds() {
    assert_wraps("a\nb\r\n\r\n c\n", 9, &["a", "b", "", " c"]);
    assert_wraps("full\r\nnext", 4, &["full", "next"]);
}

#[test]
fn a_word_that_is_too_long_is_broken() {
    assert_wraps("a thermostat", 4, &["a", "ther", "most", "at"]);
}

#[test]
fn a_no_break_space_holds_and_is_blank() {
    assert_wraps("at 21\u{A0}°C", 6, &["at", "21 °C"]);
    assert_wraps("100\u{A0}km", 4, &["10", "0 km"]);
}

#[test]
fn lines_break_between_cjk_characters_but_not_before_their_full_stop() {
    assert_wraps("a 温度設定", 4, &["a 温度", "設定"]);
    assert_wraps("温度計。", 3, &["温度", "計。"]);
}

#[test]
fn a_height_that_fits_follows_the_width() -> Outcome {
    let mut ui = screen(96, 64);
    let text = ui.add(Text::new("one two\nsix").wrap())?;
    assert_eq!(rect_of(&mut ui, text), rect(0, 0, 42, 20));
    ui.set_width(text, 41)?;
    assert_eq!(rect_of(&mut ui, text), rect(0, 0, 41, 30));
    Ok(())
}

#[test]
fn the_last_line_that_fits_ends_in_an_ellipsis() -> Outcome {
    let (mut ui, mut expected) = (screen(96, 64), screen(96, 64));
    ui.add(Text::new("one two three four").wrap().size(42, 28))?;
    expected.add(Text::new("one two").offset(0, 4))?;
    expected.add(Text::new("three four").ellipsis().rect(rect(0, 14, 42, 10)))?;
    Lcd::of(&mut ui).assert_same(&Lcd::of(&mut expected));
    Ok(())
}

#[test]
fn a_change_sends_the_cells_that_differ_in_each_line() -> Outcome {
    let mut ui = screen(96, 64);
    let text = ui.add(Text::new("in 21 C out 10 C end").wrap().width(48))?;
    let mut lcd = Lcd::of(&mut ui);
    ui.format_text(text, "in 22 C out 30 C end")?;
    assert_eq!(lcd.show(&mut ui), [rect(24, 0, 6, 20)]);
    lcd.assert_current(&mut ui);
    Ok(())
}

#[test]
fn a_strip_does_not_measure_the_lines_below_it() -> Outcome {
    static MEASURED: AtomicUsize = AtomicUsize::new(0);
    static STYLE: Style = Style::PLAIN.font(&Spy);
    struct Spy;

    impl Font for Spy {
        fn height(&self) -> u8 {
            10
        }

        fn advance(&self, character: char) -> u8 {
            MEASURED.fetch_add(usize::from(character == 'z'), Relaxed);
            6
        }

        fn paint(&self, _: char, _: Point, _: Color, _: &mut Canvas<'_>) {}
    }

    let mut ui = screen(96, 64);
    let text = Text::new("aaa bbb zzz").style(&STYLE).wrap().width(18);
    let text = ui.add(text)?;
    let mut lcd = Lcd::of(&mut ui);
    assert!(MEASURED.swap(0, Relaxed) > 0);
    ui.repaint_area(text, rect(0, 0, 18, 10))?;
    assert_eq!(lcd.show(&mut ui), [rect(0, 0, 18, 10)]);
    assert_eq!(MEASURED.load(Relaxed), 0);
    Ok(())
}

#[test]
fn a_monospaced_ellipsis_is_three_dots_in_two_cells() -> Outcome {
    let mut ui = screen(20, 10);
    ui.add(Text::new("I am long").ellipsis().width(20))?;
    let art = Lcd::of(&mut ui).art();
    assert_eq!(art[7], ".###..###.###.###...");
    Ok(())
}

#[test]
fn only_a_line_that_is_too_long_is_cut() {
    let cut = |text, width, anchor| {
        let line = Line::new(text, &FIXED_6X10, rect(0, 0, width, 10), anchor).ellipsis();
        (line.is_cut(), line.bounds().left(), line.bounds().right())
    };
    assert_eq!(cut("abcde", 30, Anchor::Left), (false, 0, 30));
    assert_eq!(cut("abcde", 29, Anchor::Left), (true, 0, 24));
    assert_eq!(cut("abcde", 29, Anchor::Right), (true, 5, 29));
    assert_eq!(cut("a cde", 29, Anchor::Left), (true, 0, 18));
    assert_eq!(cut("abcde", 11, Anchor::Right), (false, 0, 30));
}

#[test]
fn a_font_with_an_ellipsis_of_its_own_uses_it() {
    let glyphs = [('\0', 5), ('.', 2), ('…', 9)].map(|(it, advance)| (it, advance, [0; 4], 0));
    let width = |glyphs| {
        let font = font(Stencils, 10, glyphs, &[]);
        let line = Line::new("aaaa", font, rect(0, 0, 15, 10), Anchor::Left);
        line.ellipsis().bounds().width()
    };
    assert_eq!((width(&glyphs), width(&glyphs[..2])), (5 + 9, 5 + 3 * 2));
}

#[test]
fn a_change_past_the_ellipsis_sends_nothing() -> Outcome {
    let mut ui = screen(96, 64);
    let text = ui.add(Text::new("Room 1, north").ellipsis().width(48))?;
    let mut lcd = Lcd::of(&mut ui);
    ui.set_text(text, "Room 1, south")?;
    assert_eq!(lcd.show(&mut ui), []);
    ui.set_text(text, "Room 2, south")?;
    assert_eq!(lcd.show(&mut ui), [rect(30, 0, 6, 10)]);
    Ok(())
}

#[test]
fn the_end_of_a_long_text_is_painted_with_about_the_work_of_its_top() -> Outcome {
    static MEASURED: AtomicUsize = AtomicUsize::new(0);
    struct Counting;

    impl Font for Counting {
        fn height(&self) -> u8 {
            10
        }

        fn advance(&self, _: char) -> u8 {
            MEASURED.fetch_add(1, Relaxed);
            4
        }

        fn paint(&self, _: char, _: Point, _: Color, _: &mut Canvas<'_>) {}
    }

    static STYLE: Style = Style::PLAIN.font(&Counting);
    let mut ui = screen(240, 120);
    let scroll = ui.add(ui_core::Scroll::column())?;
    let text: &str = "All work and no play. ".repeat(930).leak();
    ui.add(
        Text::new(text)
            .wrap()
            .style(&STYLE)
            .width(ui_core::Length::Fill)
            .parent(scroll),
    )?;
    let [top, end] = [0, i32::MAX].map(|position| {
        ui.edit(scroll).unwrap().set_position(position);
        Lcd::of(&mut ui);
        MEASURED.store(0, Relaxed);
        Lcd::of(&mut ui);
        MEASURED.load(Relaxed)
    });
    assert!(
        ui.widget(scroll)?.position() > 3000 && end < 2 * top,
        "{top}, {end}"
    );
    Ok(())
}
