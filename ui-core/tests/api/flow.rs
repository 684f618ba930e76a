//! Rows and columns.

use ui_core::Length::{self, Fill, FillLess, Percent, Px, Weight};
use ui_core::{Anchor, Panel, Text};

use crate::support::{Lcd, Outcome, RED, rect, rect_of, screen};

/// The start and length of each child of a row. It checks that a column has the same.
fn spans(room: i32, gap: u8, lengths: &[Length]) -> Outcome<Vec<(i32, i32)>> {
    let mut ui = screen(200, 200);
    let row = ui.add(Panel::row().gap(gap).size(room, 1))?;
    let column = ui.add(Panel::column().gap(gap).size(1, room))?;
    let mut pairs = Vec::new();
    for &length in lengths {
        let across = ui.add(Panel::new().size(length, 1).parent(row))?;
        pairs.push((across, ui.add(Panel::new().size(1, length).parent(column))?));
    }
    let span = |(across, down)| {
        let (across, down) = (rect_of(&mut ui, across), rect_of(&mut ui, down));
        assert_eq!(down, rect(0, across.left(), 1, across.width()));
        (across.left(), across.width())
    };
    Ok(pairs.into_iter().map(span).collect())
}

#[test]
fn children_follow_each_other_a_gap_apart() -> Outcome {
    let spans = spans(100, 3, &[Px(10), Percent(25), Px(0), Px(5)])?;
    assert_eq!(spans, [(0, 10), (13, 25), (41, 0), (44, 5)]);
    Ok(())
}

#[test]
fn weights_share_what_the_others_and_the_gaps_leave() -> Outcome {
    let shared = spans(106, 2, &[Weight(1), Px(20), Weight(2), Fill])?;
    assert_eq!(shared, [(0, 20), (22, 20), (44, 40), (86, 20)]);
    assert_eq!(spans(100, 0, &[Weight(0), Fill])?, [(0, 0), (0, 100)]);
    assert_eq!(spans(100, 0, &[Fill, FillLess(8)])?, [(0, 50), (50, 42)]);
    Ok(())
}

#[test]
fn weights_leave_no_pixel_over_and_are_fair_to_a_pixel() -> Outcome {
    for weights in [[1, 1, 1], [1, 2, 4], [255, 1, 254]] {
        let total: i32 = weights.iter().copied().map(i32::from).sum();
        for room in 4..60 {
            let mut next = 0;
            let spans = spans(room, 2, &weights.map(Weight))?;
            for ((start, length), weight) in spans.into_iter().zip(weights) {
                let exact = f64::from((room - 4) * i32::from(weight)) / f64::from(total);
                assert_eq!(start, next, "{weights:?} in {room}");
                assert!(
                    (f64::from(length) - exact).abs() < 1.5,
                    "{weights:?} {room}"
                );
                next = start + length + 2;
            }
            assert_eq!(next - 2, room, "{weights:?}");
        }
    }
    Ok(())
}

#[test]
fn in_a_row_that_overflows_a_share_is_empty_and_the_rest_keep_their_size() -> Outcome {
    let spans = spans(30, 1, &[Px(25), Fill, Px(25)])?;
    assert_eq!(spans, [(0, 25), (26, 0), (27, 25)]);
    Ok(())
}

#[test]
fn an_anchor_places_a_child_across_the_flow_and_an_offset_moves_it_from_its_turn() -> Outcome {
    let mut ui = screen(100, 100);
    let row = ui.add(Panel::row().padding(2).size(90, 34))?;
    let child = Panel::new().size(10, 10).parent(row);
    for (child, expected) in [
        (child.anchor(Anchor::TopRight), rect(2, 2, 10, 10)),
        (child.centered(), rect(12, 12, 10, 10)),
        (child.anchor(Anchor::BottomLeft), rect(22, 22, 10, 10)),
        (child.height(Fill), rect(32, 2, 10, 30)),
        (child.offset(3, 4), rect(45, 6, 10, 10)),
    ] {
        let child = ui.add(child)?;
        assert_eq!(rect_of(&mut ui, child), expected);
    }
    Ok(())
}

#[test]
fn a_hidden_child_takes_neither_room_nor_a_gap() -> Outcome {
    let mut ui = screen(100, 100);
    let column = ui.add(Panel::column().gap(3).padding(1))?;
    let first = ui.add(Text::new("a").parent(column))?;
    let wide = ui.add(Text::new("wide").parent(column).hidden())?;
    let last = ui.add(Text::new("c").parent(column))?;
    assert_eq!(rect_of(&mut ui, column), rect(0, 0, 8, 25));
    assert_eq!(rect_of(&mut ui, last).top(), 14);
    ui.show(wide)?;
    assert_eq!(rect_of(&mut ui, column), rect(0, 0, 26, 38));
    assert_eq!(rect_of(&mut ui, last).top(), 27);
    ui.remove(first)?;
    ui.hide(wide)?;
    assert_eq!(rect_of(&mut ui, last).top(), 1);
    ui.hide(last)?;
    assert_eq!(rect_of(&mut ui, column), rect(0, 0, 2, 2));
    Ok(())
}

#[test]
fn a_hidden_child_gives_up_its_share() -> Outcome {
    let mut ui = screen(100, 10);
    let row = ui.add(Panel::row().gap(4).width(Fill))?;
    let share = Panel::new().size(Fill, 1).parent(row);
    let (left, right) = (ui.add(share)?, ui.add(share)?);
    assert_eq!(rect_of(&mut ui, right), rect(52, 0, 48, 1));
    ui.hide(left)?;
    assert_eq!(rect_of(&mut ui, right), rect(0, 0, 100, 1));
    Ok(())
}

#[test]
fn a_row_that_fits_is_wide_enough_for_the_content_of_every_share() -> Outcome {
    let mut ui = screen(100, 100);
    let row = ui.add(Panel::row().gap(2))?;
    let short = ui.add(Text::new("a").width(Fill).parent(row))?;
    let long = ui.add(Text::new("abc").width(Fill).parent(row))?;
    assert_eq!(rect_of(&mut ui, short), rect(0, 0, 18, 10));
    assert_eq!(rect_of(&mut ui, long), rect(20, 0, 18, 10));
    Ok(())
}

#[test]
fn a_new_gap_or_padding_moves_the_children() -> Outcome {
    let mut ui = screen(100, 100);
    let row = ui.add(Panel::row())?;
    ui.add(Text::new("a").parent(row))?;
    let second = ui.add(Text::new("b").parent(row))?;
    ui.layout();
    ui.edit(row)?.set_gap(5);
    assert_eq!(rect_of(&mut ui, second), rect(11, 0, 6, 10));
    ui.edit(row)?.set_padding(2);
    assert_eq!(rect_of(&mut ui, second), rect(13, 2, 6, 10));
    assert_eq!(rect_of(&mut ui, row), rect(0, 0, 21, 14));
    Ok(())
}

#[test]
fn a_row_longer_than_any_coordinate_does_not_come_round_again() -> Outcome {
    let mut ui = screen(4, 1);
    let row = ui.add(Panel::row().gap(255))?;
    ui.add(Panel::new().size(2, 1).style(&RED).parent(row))?;
    for _ in 0..60 {
        ui.add(Panel::new().size(i32::MAX, 1).style(&RED).parent(row))?;
    }
    assert_eq!(Lcd::of(&mut ui).art(), ["rr.."]);
    Ok(())
}
