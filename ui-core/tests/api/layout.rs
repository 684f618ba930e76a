//! Anchors, lengths, and parents that fit their children.

use ui_core::Length::{Fill, FillLess, Fit, Percent, Px, Weight};
use ui_core::{Anchor, Button, MAX_NESTING, Padding, Panel, Size, Text};

use crate::support::{Lcd, Outcome, RED, THEME, rect, rect_of, screen};

#[test]
fn each_anchor_is_a_point_inside_the_padding_and_centring_rounds_down() -> Outcome {
    let mut ui = screen(200, 200);
    // Inside its padding, the parent is 101x51 at 11,22.
    let parent = Panel::new().padding(Padding::new(1, 2, 3, 4));
    let parent = ui.add(parent.rect(rect(10, 20, 105, 57)))?;
    let moved = ui.add(Panel::new().size(20, 10).offset(3, -2).parent(parent))?;
    for (anchor, x, y) in [
        (Anchor::TopLeft, 11, 22),
        (Anchor::Top, 51, 22),
        (Anchor::TopRight, 92, 22),
        (Anchor::Left, 11, 42),
        (Anchor::Center, 51, 42),
        (Anchor::Right, 92, 42),
        (Anchor::BottomLeft, 11, 63),
        (Anchor::Bottom, 51, 63),
        (Anchor::BottomRight, 92, 63),
    ] {
        let new = ui.add(Panel::new().size(20, 10).anchor(anchor).parent(parent))?;
        ui.set_anchor(moved, anchor)?;
        assert_eq!(rect_of(&mut ui, new), rect(x, y, 20, 10), "{anchor:?}");
        assert_eq!(rect_of(&mut ui, moved), rect(x + 3, y - 2, 20, 10));
        assert_eq!(Anchor::from_word(anchor.to_word()), anchor);
    }
    Ok(())
}

#[test]
fn what_is_too_large_to_centre_sticks_out_on_both_sides() -> Outcome {
    let mut ui = screen(10, 10);
    let large = ui.add(Panel::new().size(13, 14).centered())?;
    assert_eq!(rect_of(&mut ui, large), rect(-2, -2, 13, 14));
    Ok(())
}

#[test]
fn each_length_is_measured_from_the_content_or_the_room_inside_the_padding() -> Outcome {
    let mut ui = screen(109, 59);
    let parent = ui.add(Panel::new().padding(5).size(Fill, Fill))?;
    let text = ui.add(Text::new("abc").parent(parent))?;
    for (length, width, height) in [
        (Px(7), 7, 7),
        (Fit, 18, 10),
        (Fill, 99, 49),
        (FillLess(9), 90, 40),
        (FillLess(60), 39, 0),
        (Percent(50), 49, 24),
        (Percent(0), 0, 0),
        (Percent(200), 198, 98),
        (Weight(3), 99, 49),
        (Weight(0), 0, 0),
        (Px(-1), 0, 0),
        (Px(i32::MAX), 8191, 8191),
        (FillLess(i32::MAX), 0, 0),
    ] {
        ui.set_width(text, length)?;
        ui.set_height(text, length)?;
        let expected = rect(5, 5, width, height);
        assert_eq!(rect_of(&mut ui, text), expected, "{length:?}");
    }
    Ok(())
}

#[test]
fn a_button_fits_its_label_and_the_themes_padding() -> Outcome {
    let mut ui = screen(100, 100);
    let button = ui.add(Button::new("abc"))?;
    assert_eq!(rect_of(&mut ui, button), rect(0, 0, 26, 12));
    ui.set_theme(&ui_core::theme::DARK);
    assert_eq!(rect_of(&mut ui, button), rect(0, 0, 44, 25));
    Ok(())
}

#[test]
fn a_parent_that_fits_grows_around_its_children_and_padding() -> Outcome {
    let mut ui = screen(200, 200);
    let parent = ui.add(Panel::new().padding(Padding::new(1, 2, 3, 4)))?;
    assert_eq!(rect_of(&mut ui, parent), rect(0, 0, 4, 6));
    ui.add(Panel::new().rect(rect(10, 0, 30, 5)).parent(parent))?;
    let tall = ui.add(Panel::new().rect(rect(0, 7, 5, 20)).parent(parent))?;
    assert_eq!(rect_of(&mut ui, parent), rect(0, 0, 44, 33));
    ui.hide(tall)?;
    assert_eq!(rect_of(&mut ui, parent), rect(0, 0, 44, 11));
    Ok(())
}

#[test]
fn a_parent_that_fits_has_room_for_an_offset_from_any_anchor() -> Outcome {
    for (anchor, offset, side, start) in [
        (Anchor::TopLeft, 4, 14, 4),
        (Anchor::Center, 4, 18, 8),
        (Anchor::Center, -4, 18, 0),
        (Anchor::BottomRight, -4, 14, 0),
    ] {
        let mut ui = screen(100, 100);
        let parent = ui.add(Panel::new())?;
        let child = Panel::new().size(10, 10).anchor(anchor);
        let child = ui.add(child.offset(offset, offset).parent(parent))?;
        assert_eq!(rect_of(&mut ui, parent), rect(0, 0, side, side));
        assert_eq!(rect_of(&mut ui, child), rect(start, start, 10, 10));
    }
    Ok(())
}

#[test]
fn in_a_parent_that_fits_a_relative_length_asks_for_its_content() -> Outcome {
    let mut ui = screen(200, 200);
    let column = ui.add(Panel::column())?;
    let short = ui.add(Text::new("a").width(Fill).parent(column))?;
    let long = ui.add(Text::new("abcde").width(Fill).parent(column))?;
    let half = ui.add(Text::new("a").width(Percent(50)).parent(column))?;
    let widths = [short, long, half].map(|text| rect_of(&mut ui, text).width());
    assert_eq!(widths, [30, 30, 15]);
    Ok(())
}

#[test]
fn fitting_reaches_through_the_deepest_nesting() -> Outcome {
    let mut ui = screen(200, 200);
    let root = ui.add(Panel::new().padding(1))?;
    let mut parent = root;
    for _ in 2..MAX_NESTING {
        parent = ui.add(Panel::column().padding(1).parent(parent))?;
    }
    let leaf = ui.add(Text::new("a").parent(parent))?;
    assert_eq!(rect_of(&mut ui, root), rect(0, 0, 36, 40));
    ui.set_text(leaf, "abc")?;
    assert_eq!(rect_of(&mut ui, root), rect(0, 0, 48, 40));
    assert_eq!(rect_of(&mut ui, leaf), rect(15, 15, 18, 10));
    Ok(())
}

#[test]
fn offsets_and_the_screen_stop_at_8191_pixels() -> Outcome {
    let mut ui = screen(1, 1);
    ui.set_screen(Size::new(u32::MAX, 8192), &THEME);
    assert_eq!(ui.screen(), rect(0, 0, 8191, 8191));
    let far = ui.add(Panel::new().size(1, 1).offset(i32::MAX, i32::MIN))?;
    assert_eq!(rect_of(&mut ui, far), rect(8191, -8191, 1, 1));
    Ok(())
}

#[test]
fn extreme_values_pile_up_off_the_screen_and_never_wrap_onto_it() -> Outcome {
    for offset in [i32::MIN, i32::MAX] {
        for length in [Px(i32::MAX), Percent(255), Weight(255), Fit] {
            let mut ui = screen(4, 1);
            let extreme = Panel::row().gap(255).padding(255).style(&RED).overlay();
            let extreme = extreme.offset(offset, offset).size(length, 100);
            let mut parent = ui.add(extreme)?;
            for _ in 1..MAX_NESTING {
                parent = ui.add(extreme.parent(parent))?;
            }
            assert_eq!(Lcd::of(&mut ui).art(), ["...."], "{offset} {length:?}");
        }
    }
    Ok(())
}
