use ui_core::{Event, Key, Scroll, Touch};

use super::{column, fill, is_whole, position};
use crate::support::hands::{drag, press, rest, slide, tap};
use crate::support::{Outcome, button, id};

const LONG: &str = "a b c d e f g h i j k l m n o p";

#[test]
fn a_drag_presses_nothing_and_stays_until_a_key() -> Outcome {
    let (mut ui, scroll) = column(LONG)?;
    assert_eq!(slide(&mut ui, (20, 30), (0, -10)), None);
    ui.set_text(id("p"), "changed")?;
    rest(&mut ui);
    assert_eq!(position(&ui, scroll), 40);
    assert_eq!(press(&mut ui, Key::Ok), None);
    assert!(is_whole(&ui, id("c")));
    assert_eq!(press(&mut ui, Key::Ok), Some(Event::Pressed(id("c"))));
    Ok(())
}

#[test]
fn a_drag_from_a_disabled_row_scrolls_as_from_any_other() -> Outcome {
    let (mut ui, scroll) = column(LONG)?;
    ui.set_enabled(id("c"), false)?;
    assert_eq!(tap(&mut ui, 20, 30), None);
    assert_eq!(slide(&mut ui, (20, 30), (0, -10)), None);
    assert_eq!(position(&ui, scroll), 40);
    assert_eq!(
        [(); 2].map(|()| press(&mut ui, Key::Ok)),
        [None, Some(Event::Pressed(id("a")))]
    );

    ui.set_enabled(scroll, false)?;
    assert_eq!(slide(&mut ui, (20, 30), (0, -10)), None);
    assert_eq!(position(&ui, scroll), 0);
    Ok(())
}

#[test]
fn a_tap_presses_what_has_been_scrolled_there() -> Outcome {
    let (mut ui, _) = column(LONG)?;
    slide(&mut ui, (20, 30), (0, -12));
    assert_eq!(tap(&mut ui, 20, 15), Some(Event::Pressed(id("f"))));
    Ok(())
}

#[test]
fn a_moving_finger_flings_unless_it_jumps_or_is_cancelled() -> Outcome {
    let thrown = |jumps, end| -> Outcome<i32> {
        let (mut ui, scroll) = column(LONG)?;
        ui.edit(scroll)?.set_jumping(jumps);
        drag(&mut ui, (20, 30), (0, -10));
        ui.touch(end);
        assert!(rest(&mut ui) < 40);
        Ok(position(&ui, scroll))
    };
    assert!((80..130).contains(&thrown(false, Touch::Release)?));
    assert_eq!(thrown(true, Touch::Release)?, 40);
    assert_eq!(thrown(false, Touch::Cancel)?, 40);
    Ok(())
}

#[test]
fn a_drag_stops_at_the_ends_also_on_bare_text() -> Outcome {
    let (mut ui, scroll) = column("80")?;
    slide(&mut ui, (30, 30), (0, -9000));
    assert_eq!(position(&ui, scroll), 44);
    slide(&mut ui, (30, 30), (0, 9000));
    assert_eq!(position(&ui, scroll), 0);
    Ok(())
}

#[test]
fn of_nested_scrolls_the_one_that_goes_that_way_takes_the_drag() -> Outcome {
    let (mut ui, outer) = column("a")?;
    let inner = ui.add(Scroll::row().height(20).parent(outer))?;
    ui.add(button("wide").width(200).parent(inner))?;
    fill(&mut ui, outer, "b c d e f")?;
    slide(&mut ui, (40, 18), (-8, 1));
    assert_eq!((position(&ui, outer), position(&ui, inner)), (0, 32));
    slide(&mut ui, (40, 18), (1, -8));
    assert_eq!(position(&ui, outer), 32);
    Ok(())
}
