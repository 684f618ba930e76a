//! Links that the app sets. The buttons are in a column, so only a link leads left or right.

use ui_core::Key::{Down, Left, Next, Right, Up};
use ui_core::{Direction, Error, Event, Panel, Pool, Text, Ui};

use crate::support::{Outcome, TestUi, button, id, menu, screen, tour};

const COLUMN: ui_core::Id = id("column");

/// `a b c d`, with each pair linked to the right by handle.
fn column(links: &[(&'static str, &'static str)]) -> Outcome<TestUi> {
    let mut ui = screen(100, 100);
    menu(&mut ui, Panel::column().id(COLUMN), "a b c d")?;
    for &(from, to) in links {
        let (from, to) = (ui.find(id(from))?, ui.find(id(to))?);
        ui.link(from, Direction::Right, to)?;
    }
    Ok(ui)
}

fn links_used(ui: &Ui) -> usize {
    ui.usage(Pool::Links).used()
}

#[test]
fn a_link_leads_both_ways_in_every_direction_and_beats_geometry() -> Outcome {
    for (direction, there, back) in [
        (Direction::Up, Up, Down),
        (Direction::Down, Down, Up),
        (Direction::Left, Left, Right),
        (Direction::Right, Right, Left),
    ] {
        let mut ui = column(&[])?;
        ui.link(id("a"), direction, id("c"))?;
        assert_eq!(tour(&mut ui, &[there, back, Next]), "c a b");
        assert_eq!(links_used(&ui), 1);
    }
    Ok(())
}

#[test]
fn a_link_to_a_name_works_whenever_an_element_has_that_name() -> Outcome {
    let mut ui = column(&[])?;
    ui.link(id("a"), Direction::Down, id("late"))?;
    for _ in 0..2 {
        assert_eq!(tour(&mut ui, &[Down, Up]), "b a");
        let late = ui.add(button("late").parent(COLUMN))?;
        assert_eq!(tour(&mut ui, &[Down, Up]), "late a");
        ui.remove(late)?;
    }
    Ok(())
}

#[test]
fn a_link_that_was_set_beats_an_implied_one_whichever_came_first() -> Outcome {
    let links = [("a", Direction::Right, "b"), ("b", Direction::Left, "d")];
    for order in [[0, 1], [1, 0]] {
        let mut ui = column(&[])?;
        for (from, direction, to) in order.map(|index| links[index]) {
            ui.link(id(from), direction, id(to))?;
        }
        assert_eq!(tour(&mut ui, &[Right, Left, Right]), "b d b");
    }
    Ok(())
}

#[test]
fn a_new_link_replaces_the_old_one_and_its_reverse() -> Outcome {
    let mut ui = column(&[("a", "b"), ("a", "c")])?;
    assert_eq!(tour(&mut ui, &[Right, Up, Left]), "c b b");
    assert_eq!(links_used(&ui), 1);
    Ok(())
}

#[test]
fn unlinking_drops_the_link_and_its_reverse() -> Outcome {
    let mut ui = column(&[("a", "b")])?;
    // Only the end that set a link can drop it.
    ui.unlink(id("b"), Direction::Left)?;
    assert_eq!(links_used(&ui), 1);
    ui.unlink(id("a"), Direction::Right)?;
    assert_eq!(tour(&mut ui, &[Right, Down, Left]), "a b b");
    Ok(())
}

#[test]
fn links_lead_on_over_hidden_and_disabled_elements() -> Outcome {
    let mut ui = column(&[("a", "b"), ("b", "c"), ("c", "d")])?;
    ui.hide(id("b"))?;
    ui.set_enabled(id("c"), false)?;
    assert_eq!(tour(&mut ui, &[Right, Left]), "d a");
    Ok(())
}

#[test]
fn a_ring_of_hidden_elements_is_not_followed_for_ever() -> Outcome {
    let mut ui = column(&[("a", "b"), ("b", "c"), ("c", "b")])?;
    ui.hide(id("b"))?;
    ui.hide(id("c"))?;
    assert_eq!(ui.input(Right), Some(Event::Unhandled(Right)));
    Ok(())
}

#[test]
fn a_link_goes_with_either_end_and_not_to_the_next_user_of_the_slot() -> Outcome {
    let mut ui = column(&[("a", "b"), ("b", "c")])?;
    ui.link(id("b"), Direction::Up, id("never added"))?;
    ui.remove(id("b"))?;
    assert_eq!(links_used(&ui), 0);
    ui.add(button("b").parent(COLUMN))?;
    assert_eq!(tour(&mut ui, &[Right, Down, Left]), "a c c");
    Ok(())
}

#[test]
fn a_link_to_itself_stops_the_focus_in_that_direction_only() -> Outcome {
    let mut ui = column(&[])?;
    ui.link(id("b"), Direction::Down, id("b"))?;
    assert_eq!(tour(&mut ui, &[Down, Down, Up]), "b b a");
    Ok(())
}

#[test]
fn both_ends_of_a_link_must_take_the_focus() -> Outcome {
    let mut ui = column(&[])?;
    let label = ui.add(Text::new("label").id(id("label")))?;
    let results = [
        ui.link(label, Direction::Up, id("a")),
        ui.link(id("a"), Direction::Up, label),
        ui.link(id("a"), Direction::Up, id("label")),
    ];
    assert_eq!(results, [Err(Error::NotFocusable); 3]);
    let from_nothing = ui.link(id("z"), Direction::Up, id("a"));
    assert_eq!(from_nothing, Err(Error::NotFound(id("z"))));
    assert_eq!(links_used(&ui), 0);
    Ok(())
}
