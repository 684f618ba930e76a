//! What is drawn over what, and what clips it.

use ui_core::{Panel, Ui};

use crate::support::{BLUE, GREEN, Lcd, Outcome, RED, block, rect, rect_of, screen};

/// The one row of the display after the next frame.
fn row(lcd: &mut Lcd, ui: &mut Ui) -> String {
    lcd.show(ui);
    lcd.art().concat()
}

#[test]
fn higher_depths_are_drawn_over_lower_ones_whenever_they_were_added() -> Outcome {
    let mut ui = screen(6, 1);
    ui.add(block(&RED, rect(2, 0, 1, 1)).depth(255))?;
    ui.add(block(&GREEN, rect(0, 0, 5, 1)))?;
    ui.add(block(&BLUE, rect(1, 0, 3, 1)).depth(7))?;
    assert_eq!(Lcd::of(&mut ui).art(), ["gbrbg."]);
    Ok(())
}

#[test]
fn within_a_depth_children_cover_parents_and_later_siblings_earlier_ones() -> Outcome {
    let mut ui = screen(6, 1);
    let first = ui.add(block(&RED, rect(0, 0, 4, 1)))?;
    ui.add(block(&BLUE, rect(3, 0, 2, 1)))?;
    ui.add(block(&GREEN, rect(1, 0, 3, 1)).parent(first))?;
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(lcd.art(), ["rggbb."]);
    ui.unparent(first)?;
    assert_eq!(row(&mut lcd, &mut ui), "rgggb.");
    Ok(())
}

#[test]
fn a_new_depth_takes_along_the_children_that_have_none_of_their_own() -> Outcome {
    let mut ui = screen(4, 1);
    let parent = ui.add(Panel::new().size(4, 1).depth(1))?;
    let follower = ui.add(block(&RED, rect(0, 0, 1, 1)).parent(parent))?;
    let loner = ui.add(block(&GREEN, rect(1, 0, 1, 1)).parent(parent).depth(2))?;
    ui.add(block(&BLUE, rect(0, 0, 3, 1)).depth(5))?;
    let depths = |ui: &Ui| [follower, loner].map(|child| ui.get(child).unwrap().depth());
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!((depths(&ui), lcd.art().concat()), ([1, 2], "bbb.".into()));

    ui.set_depth(parent, 9)?;
    assert_eq!(depths(&ui), [9, 2]);
    assert_eq!(row(&mut lcd, &mut ui), "rbb.");
    ui.set_depth(loner, None)?;
    assert_eq!(depths(&ui), [9, 9]);
    assert_eq!(row(&mut lcd, &mut ui), "rgb.");
    ui.unparent(follower)?;
    assert_eq!(depths(&ui), [0, 9]);
    assert_eq!(row(&mut lcd, &mut ui), "bgb.");
    Ok(())
}

#[test]
fn every_ancestor_clips() -> Outcome {
    let mut ui = screen(8, 1);
    let outer = ui.add(Panel::new().rect(rect(1, 0, 4, 1)))?;
    let inner = ui.add(Panel::new().rect(rect(1, 0, 9, 1)).parent(outer))?;
    let wide = ui.add(block(&RED, rect(-5, 0, 20, 1)).parent(inner).depth(1))?;
    let beyond = ui.add(block(&BLUE, rect(4, 0, 1, 1)).parent(inner))?;
    assert_eq!(Lcd::of(&mut ui).art(), ["..rrr..."]);
    assert_eq!(ui.get(wide)?.rect(), rect(-3, 0, 20, 1));
    assert!(ui.get(wide)?.is_visible() && !ui.get(beyond)?.is_visible());
    Ok(())
}

#[test]
fn an_overlay_is_not_clipped_but_moves_and_hides_with_its_parent() -> Outcome {
    let mut ui = screen(8, 1);
    let parent = ui.add(block(&RED, rect(1, 0, 2, 1)))?;
    let tip = ui.add(block(&GREEN, rect(1, 0, 3, 1)).parent(parent).overlay())?;
    ui.add(block(&BLUE, rect(2, 0, 9, 1)).parent(tip))?;
    let mut lcd = Lcd::of(&mut ui);
    assert_eq!(lcd.art(), [".rggb..."]);
    ui.set_offset(parent, 3, 0)?;
    assert_eq!(row(&mut lcd, &mut ui), "...rggb.");
    ui.hide(parent)?;
    assert_eq!(row(&mut lcd, &mut ui), "........");
    Ok(())
}

#[test]
fn nothing_makes_room_for_an_overlay() -> Outcome {
    let mut ui = screen(100, 100);
    let column = ui.add(Panel::column().gap(3).offset(5, 5))?;
    ui.add(Panel::new().size(10, 10).parent(column))?;
    let tip = ui.add(Panel::new().size(50, 50).parent(column).overlay())?;
    let last = ui.add(Panel::new().size(10, 10).parent(column))?;
    assert_eq!(rect_of(&mut ui, column), rect(5, 5, 10, 23));
    assert_eq!(rect_of(&mut ui, tip), rect(5, 5, 50, 50));
    assert_eq!(rect_of(&mut ui, last), rect(5, 18, 10, 10));
    Ok(())
}
