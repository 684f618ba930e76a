//! A scroll follows the focus. `touch` has the finger, and `repaint` the pixels.

mod large;
mod reading;
mod repaint;
mod touch;

use ui_core::{Event, Handle, Key, Length::Fill, Panel, Scroll, Selector, Size, Text, Ui};

use crate::support::hands::{FRAME, press, rest};
use crate::support::{Lcd, Outcome, TestUi, button, focus, id, rect, rect_of, screen};

/// Each word is a button of 12 rows, or if it is a number, that many rows that take no focus.
fn fill(ui: &mut Ui, scroll: Handle<Scroll>, words: &'static str) -> Outcome {
    for word in words.split(' ') {
        match word.parse::<i32>() {
            Ok(height) => ui
                .add(Panel::new().size(10, height).parent(scroll))?
                .untyped(),
            Err(_) => ui.add(button(word).parent(scroll).width(Fill))?.untyped(),
        };
    }
    Ok(())
}

/// A column of 60x36 that has been drawn.
fn column(words: &'static str) -> Outcome<(TestUi, Handle<Scroll>)> {
    let mut ui = screen(60, 36);
    let scroll = ui.add(Scroll::column())?;
    fill(&mut ui, scroll, words)?;
    rest(&mut ui);
    Ok((ui, scroll))
}

fn position(ui: &Ui, scroll: Handle<Scroll>) -> i32 {
    ui.widget(scroll).unwrap().position()
}

/// The focus and the position after each key.
fn trail(ui: &mut Ui, scroll: Handle<Scroll>, keys: &[Key]) -> String {
    let step = |&key| {
        press(ui, key);
        format!("{}{}", focus(ui), position(ui, scroll))
    };
    keys.iter().map(step).collect::<Vec<_>>().join(" ")
}

fn is_whole(ui: &Ui, element: impl Into<Selector>) -> bool {
    let info = ui.get(element).unwrap();
    info.visible_rect() == info.rect()
}

#[test]
fn it_follows_a_pad_an_encoder_and_a_lone_button() -> Outcome {
    for (on, back) in [(Key::Down, Key::Up), (Key::Next, Key::Prev)] {
        let (mut ui, scroll) = column("a b c d e")?;
        assert_eq!(trail(&mut ui, scroll, &[on; 5]), "b0 c0 d12 e24 e24");
        assert_eq!(trail(&mut ui, scroll, &[back; 4]), "d24 c24 b12 a0");
    }
    let (mut ui, scroll) = column("a b c d")?;
    assert_eq!(trail(&mut ui, scroll, &[Key::Cycle; 4]), "b0 c0 d12 a0");
    Ok(())
}

#[test]
fn a_row_scrolls_sideways_with_its_gap_and_padding() -> Outcome {
    let mut ui = screen(40, 30);
    let scroll = ui.add(Scroll::row().gap(2).padding(3))?;
    for name in ["a", "b", "c", "d"] {
        ui.add(button(name).parent(scroll).height(Fill))?;
    }
    assert_eq!(trail(&mut ui, scroll, &[Key::Right; 3]), "b0 c11 d28");
    assert_eq!(rect_of(&mut ui, id("d")), rect(23, 3, 14, 23));
    Ok(())
}

#[test]
fn it_eases_out_and_then_is_idle() -> Outcome {
    let (mut ui, _) = column("a b c d e f g h i j")?;
    ui.focus(id("j"))?;
    let mut frame = |_| {
        ui.update(FRAME);
        -rect_of(&mut ui, id("a")).top()
    };
    let positions: Vec<_> = (0..15).map(&mut frame).collect();
    let steps: Vec<_> = positions.windows(2).map(|it| it[1] - it[0]).collect();
    assert!(steps.is_sorted_by(|one, next| one >= next), "{steps:?}");
    assert_eq!((steps[0], positions[14]), (21, 84));
    rest(&mut ui);
    assert_eq!(ui.deadline(), None);
    Ok(())
}

#[test]
fn a_jumping_one_takes_one_frame() -> Outcome {
    let (mut ui, scroll) = column("a b c d e f")?;
    ui.edit(scroll)?.set_jumping(true);
    ui.focus(id("f"))?;
    assert_eq!(rest(&mut ui), 1);
    assert!(is_whole(&ui, id("f")));
    Ok(())
}

#[test]
fn a_heading_and_a_footnote_come_with_their_neighbours() -> Outcome {
    let (mut ui, scroll) = column("10 a b c 10")?;
    let keys = [Key::Down, Key::Down, Key::Up, Key::Up];
    assert_eq!(trail(&mut ui, scroll, &keys), "b0 c20 b20 a0");
    Ok(())
}

#[test]
fn long_text_around_and_between_the_buttons_is_paged_through() -> Outcome {
    let (mut ui, scroll) = column("50 a 80 b 50")?;
    assert_eq!(trail(&mut ui, scroll, &[Key::Prev]), "a0");
    let forward = trail(&mut ui, scroll, &[Key::Next; 11]);
    assert_eq!(forward, "a18 a36 a54 a72 a90 b118 b136 b154 b168 b168 b168");
    Ok(())
}

#[test]
fn an_element_larger_than_the_view_is_read_from_its_top_to_its_foot() -> Outcome {
    let (mut ui, scroll) = column("a b")?;
    ui.set_height(id("b"), 80)?;
    assert_eq!(trail(&mut ui, scroll, &[Key::Down; 4]), "b12 b30 b48 b56");
    Ok(())
}

#[test]
fn text_alone_scrolls_by_every_kind_of_key() -> Outcome {
    let (mut ui, scroll) = column("80")?;
    let keys = [Key::Down, Key::Next, Key::Up, Key::Prev];
    assert_eq!(trail(&mut ui, scroll, &keys), "-18 -36 -18 -0");
    assert_eq!(press(&mut ui, Key::Up), Some(Event::Unhandled(Key::Up)));
    assert_eq!(press(&mut ui, Key::Back), Some(Event::Back));
    assert_eq!(trail(&mut ui, scroll, &[Key::Cycle; 4]), "-18 -36 -44 -0");
    Ok(())
}

#[test]
fn a_lone_button_reads_all_the_text_around_one_button() -> Outcome {
    let (mut ui, scroll) = column("60 a")?;
    assert_eq!(trail(&mut ui, scroll, &[Key::Cycle; 4]), "a18 a36 a0 a18");
    Ok(())
}

#[test]
fn nested_scrolls_both_bring_the_focus_into_view() -> Outcome {
    let (mut ui, outer) = column("a b c")?;
    let inner = ui.add(Scroll::column().height(24).parent(outer))?;
    fill(&mut ui, inner, "d e f g")?;
    fill(&mut ui, outer, "h")?;
    let mut seen = String::new();
    for key in [[Key::Next; 7], [Key::Prev; 7]].concat() {
        press(&mut ui, key);
        assert!(is_whole(&ui, ui.focused().unwrap()), "after {seen}");
        seen += focus(&ui);
    }
    assert_eq!(seen, "bcdefghgfedcba");
    ui.focus(id("g"))?;
    rest(&mut ui);
    assert_eq!((position(&ui, outer), position(&ui, inner)), (24, 24));
    Ok(())
}

#[test]
fn content_that_shrinks_leaves_no_empty_end() -> Outcome {
    let (mut ui, scroll) = column("a b c d e f")?;
    ui.focus(id("f"))?;
    rest(&mut ui);
    ui.remove(id("e"))?;
    assert_eq!(rest(&mut ui), 1);
    assert_eq!(rect_of(&mut ui, id("f")).bottom(), 36);
    ui.remove_children(scroll)?;
    rest(&mut ui);
    let scroll = ui.widget(scroll)?;
    assert_eq!((scroll.position(), scroll.max_position()), (0, 0));
    Ok(())
}

#[test]
fn a_screen_opens_at_its_focus_also_when_it_is_shown_again() -> Outcome {
    let mut ui = screen(60, 36);
    let scroll = ui.add(Scroll::column())?;
    fill(&mut ui, scroll, "a b c d e f")?;
    for name in ["f", "a"] {
        ui.show(scroll)?;
        ui.focus(id(name))?;
        Lcd::of(&mut ui);
        assert!(is_whole(&ui, id(name)));
        ui.hide(scroll)?;
        Lcd::of(&mut ui);
    }
    Ok(())
}

#[test]
fn a_position_is_restored_at_once_and_outranks_the_focus() -> Outcome {
    for (wanted, got) in [(17, 17), (i32::MAX, 36), (i32::MIN, 0)] {
        let mut ui = screen(60, 36);
        let scroll = ui.add(Scroll::column())?;
        ui.edit(scroll)?.set_position(wanted);
        fill(&mut ui, scroll, "a b c d e f")?;
        assert_eq!(rest(&mut ui), 1);
        assert_eq!(rect_of(&mut ui, id("a")).top(), -got);
        press(&mut ui, Key::Down);
        assert!(is_whole(&ui, id("b")));
    }
    Ok(())
}

#[test]
fn a_scaled_design_scrolls_to_its_padded_end() -> Outcome {
    let mut ui = screen(120, 72);
    ui.set_design_size(Size::new(60, 36));
    let scroll = ui.add(Scroll::column().padding(3))?;
    ui.add(Text::new("Title").parent(scroll))?;
    fill(&mut ui, scroll, "a b c d")?;
    ui.focus(id("d"))?;
    rest(&mut ui);
    assert_eq!(rect_of(&mut ui, id("d")).bottom(), 72 - 6);
    Ok(())
}
