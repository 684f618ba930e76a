//! Grids, lines, and what scales with a design.

use ui_core::{Color, Handle};
use ui_core::{Justify, Length, Panel, Rect, Size, Style, Ui};

use crate::support::{Lcd, Outcome, RED, block, rect, screen};

fn rects<W>(ui: &mut Ui, parent: Handle<W>) -> Vec<Rect> {
    ui.layout();
    ui.get(parent)
        .unwrap()
        .children()
        .map(|it| it.rect())
        .collect()
}

#[test]
fn spans_take_the_next_cells_that_have_room_and_the_gaps_between_them() -> Outcome {
    let mut ui = screen(128, 64);
    let grid = ui.add(Panel::grid(3).gap(2).padding(1).size(66, 36))?;
    for (columns, rows) in [(1, 2), (2, 1), (1, 1), (2, 1), (9, 1)] {
        ui.add(Panel::new().parent(grid).span(columns, rows))?;
    }
    let expected = [
        rect(1, 1, 20, 16),
        rect(23, 1, 42, 7),
        rect(23, 10, 20, 7),
        rect(1, 19, 42, 7),
        rect(1, 28, 64, 7),
    ];
    assert_eq!(rects(&mut ui, grid), expected);
    Ok(())
}

#[test]
fn a_grid_that_fits_has_cells_for_its_largest_child_and_skips_hidden_ones() -> Outcome {
    let mut ui = screen(128, 64);
    let grid = ui.add(Panel::grid(2))?;
    ui.add(Panel::new().parent(grid).size(90, 90).hidden())?;
    for (width, height) in [(10, 4), (20, 8), (6, 6)] {
        ui.add(Panel::new().parent(grid).size(width, height).centered())?;
    }
    assert_eq!(
        rects(&mut ui, grid)[1..],
        [rect(5, 2, 10, 4), rect(20, 0, 20, 8), rect(7, 9, 6, 6)]
    );
    assert_eq!(ui.get(grid)?.rect(), rect(0, 0, 40, 16));
    Ok(())
}

#[test]
fn each_way_to_justify() -> Outcome {
    for (justify, lefts) in [
        (Justify::Start, [0, 20]),
        (Justify::Center, [30, 50]),
        (Justify::End, [60, 80]),
        (Justify::Between, [0, 80]),
        (Justify::Evenly, [20, 60]),
    ] {
        let mut ui = screen(128, 128);
        let (row, column) = (
            ui.add(Panel::row().width(100).justify(justify))?,
            ui.add(Panel::column().height(100).justify(justify))?,
        );
        for parent in [row, row, column, column] {
            ui.add(Panel::new().size(20, 20).parent(parent))?;
        }
        assert_eq!(
            rects(&mut ui, row),
            lefts.map(|it| rect(it, 0, 20, 20)),
            "{justify:?}"
        );
        assert_eq!(
            rects(&mut ui, column),
            lefts.map(|it| rect(0, it, 20, 20)),
            "{justify:?}"
        );
    }
    Ok(())
}

#[test]
fn a_row_wraps_again_when_its_width_changes() -> Outcome {
    let mut ui = screen(128, 64);
    let row = ui.add(Panel::row().gap(2).width(62).wrapping())?;
    for height in [5, 9, 7] {
        ui.add(Panel::new().size(30, height).parent(row))?;
    }
    assert_eq!(
        rects(&mut ui, row),
        [rect(0, 0, 30, 5), rect(32, 0, 30, 9), rect(0, 11, 30, 7)]
    );
    assert_eq!(ui.get(row)?.rect().height(), 18);
    ui.set_width(row, Length::Fill)?;
    assert_eq!(rects(&mut ui, row)[2], rect(64, 0, 30, 7));
    assert_eq!(ui.get(row)?.rect().height(), 9);
    Ok(())
}

#[test]
fn radii_and_borders_scale_with_a_design() -> Outcome {
    static SMALL: Style = RED.radius(4).border(1, Color::WHITE);
    static LARGE: Style = RED.radius(12).border(3, Color::WHITE);
    let (mut scaled, mut plain) = (screen(96, 48), screen(96, 48));
    scaled.set_design_size(Size::new(32, 16));
    scaled.add(block(&SMALL, rect(2, 2, 20, 12)))?;
    plain.add(block(&LARGE, rect(6, 6, 60, 36)))?;
    Lcd::of(&mut scaled).assert_same(&Lcd::of(&mut plain));
    Ok(())
}
