//! Picking, and what a touch tells to whom.

use ui_core::Touch::{Cancel, Hold, Release};
use ui_core::widget::{Cue, Phase, Response};
use ui_core::{Event, Panel, Point, Text, Touch, Ui};

use crate::support::probe::{IGNORE, Rule, pad, told, watcher};
use crate::support::{Outcome, RED, block, button, focus, id, rect, screen};

fn press(x: i32, y: i32) -> Touch {
    Touch::Press(Point::new(x, y))
}

fn drag(x: i32, y: i32) -> Touch {
    Touch::Drag(Point::new(x, y))
}

fn events(ui: &mut Ui, touches: &[Touch]) -> Vec<Event> {
    touches
        .iter()
        .filter_map(|&touch| ui.touch(touch))
        .collect()
}

const TAKE_DRAGS: Rule = |_, _, cue| match cue {
    Cue::Touch(gesture) if gesture.phase() == Phase::Drag => Ok(Response::Handled),
    _ => Ok(Response::Ignored),
};

#[test]
fn a_press_focuses_a_button_and_a_tap_presses_it_also_through_its_children() -> Outcome {
    let mut ui = screen(100, 40);
    ui.add(button("a").rect(rect(0, 0, 40, 20)))?;
    let b = ui.add(button("b").rect(rect(50, 0, 40, 20)))?;
    ui.add(Text::new("child").parent(b))?;
    let (focused, pressed) = (Event::Focused(id("b")), Event::Pressed(id("b")));
    assert_eq!(
        events(&mut ui, &[press(58, 5), Release]),
        [focused, pressed]
    );
    assert_eq!(
        events(&mut ui, &[press(89, 19), Release, Release]),
        [pressed]
    );
    assert_eq!(events(&mut ui, &[press(90, 19), drag(60, 5), Release]), []);
    Ok(())
}

#[test]
fn sliding_off_and_back_or_a_cancel_presses_nothing() -> Outcome {
    let mut ui = screen(100, 40);
    ui.add(button("a").rect(rect(0, 0, 40, 20)))?;
    ui.add(button("b").rect(rect(40, 0, 40, 20)))?;
    assert_eq!(events(&mut ui, &[press(5, 5), drag(45, 5), Release]), []);
    assert_eq!(events(&mut ui, &[press(5, 5), Cancel, Release]), []);
    let back = [press(5, 5), drag(i32::MAX, i32::MIN), drag(30, 5), Release];
    assert_eq!(events(&mut ui, &back), []);
    Ok(())
}

#[test]
fn a_hold_is_a_long_press_where_one_is_wanted_and_else_still_a_tap() -> Outcome {
    let mut ui = screen(100, 40);
    ui.add(button("a").long_press().rect(rect(0, 0, 40, 20)))?;
    ui.add(button("b").rect(rect(50, 0, 40, 20)))?;
    assert_eq!(
        events(&mut ui, &[press(5, 5), Hold, Release]),
        [Event::LongPressed(id("a"))]
    );
    let expected = [Event::Focused(id("b")), Event::Pressed(id("b"))];
    assert_eq!(events(&mut ui, &[press(55, 5), Hold, Release]), expected);
    Ok(())
}

#[test]
fn picking_follows_depth_clipping_and_what_is_painted() -> Outcome {
    let mut ui = screen(100, 40);
    let top = ui.add(block(&RED, rect(0, 0, 10, 10)).depth(1))?;
    let low = ui.add(button("low").rect(rect(0, 0, 100, 40)))?;
    let frame = ui.add(Panel::new().rect(rect(20, 0, 20, 20)))?;
    let inside = ui.add(block(&RED, rect(10, 0, 50, 10)).parent(frame))?;
    let free = ui.add(block(&RED, rect(10, 25, 5, 5)).parent(frame).overlay())?;
    let text = ui.add(Text::new("x").rect(rect(60, 0, 40, 10)))?;
    ui.add(block(&RED, rect(0, 0, 100, 40)).hidden())?;
    ui.layout();
    let at = |x, y| ui.pick(Point::new(x, y));
    assert_eq!(at(9, 9), Some(top.untyped()));
    assert_eq!(at(39, 0), Some(inside.untyped()));
    assert_eq!(at(30, 25), Some(free.untyped()));
    assert_eq!(at(65, 5), Some(text.untyped()));
    assert_eq!([at(25, 5), at(40, 0), at(66, 5)], [Some(low.untyped()); 3]);
    assert_eq!([at(-1, 0), at(100, 0)], [None; 2]);
    assert_eq!(events(&mut ui, &[press(5, 5), Release]), []);
    Ok(())
}

#[test]
fn what_is_disabled_takes_no_touch_and_passes_none_on() -> Outcome {
    let mut ui = screen(100, 40);
    ui.add(button("under").rect(rect(0, 0, 40, 20)))?;
    ui.add(button("off").rect(rect(0, 0, 40, 20)).disabled())?;
    assert_eq!(events(&mut ui, &[press(5, 5), Release]), []);

    let around = ui.add(button("around").long_press().rect(rect(50, 0, 40, 20)))?;
    ui.add(button("inside").size(40, 20).disabled().parent(around))?;
    for middle in [Hold, drag(57, 5), drag(80, 5)] {
        assert_eq!(events(&mut ui, &[press(55, 5), middle, Release]), []);
    }
    assert_eq!(focus(&ui), "under");
    Ok(())
}

#[test]
fn a_widget_gets_its_drags_wherever_they_go() -> Outcome {
    let mut ui = screen(100, 40);
    let outer = ui.add(watcher("outer", TAKE_DRAGS))?;
    ui.add(
        pad()
            .with(|pad| pad.takes_drags = true)
            .size(20, 20)
            .parent(outer),
    )?;
    let touches = [
        press(5, 5),
        drag(11, 5),
        drag(15, 5),
        drag(90, 5),
        drag(8, 5),
        Release,
    ];
    assert_eq!(events(&mut ui, &touches), [Event::Changed(id("pad")); 3]);
    let told = told().replace(", outer Event", "");
    assert_eq!(
        told,
        "pad Press, pad Drag 10, pad Drag 75, pad Drag -82, pad Release -82"
    );
    Ok(())
}

#[test]
fn an_ancestor_takes_over_a_drag_that_is_ignored() -> Outcome {
    let mut ui = screen(100, 40);
    let outer = ui.add(watcher("outer", TAKE_DRAGS))?;
    let inner = ui.add(watcher("inner", IGNORE).parent(outer))?;
    ui.add(pad().size(20, 20).parent(inner))?;
    assert_eq!(
        events(&mut ui, &[press(5, 5), drag(15, 5), drag(18, 5), Release]),
        []
    );
    let expected = "pad Press, pad Drag 10, inner Drag 10, outer Drag 10, pad Cancel, \
                    outer Drag 3, outer Release 3";
    assert_eq!(told(), expected);
    Ok(())
}

#[test]
fn a_touch_ends_when_its_element_goes_out_of_reach() -> Outcome {
    let changes: [fn(&mut Ui); 3] = [
        |ui| ui.hide(id("pad")).unwrap(),
        |ui| ui.set_enabled(id("pad"), false).unwrap(),
        |ui| ui.add(button("dialog").modal()).map(drop).unwrap(),
    ];
    for change in changes {
        let mut ui = screen(100, 40);
        ui.add(pad().size(20, 20))?;
        ui.touch(press(5, 5));
        change(&mut ui);
        assert_eq!(events(&mut ui, &[drag(15, 5), Release]), []);
        assert_eq!(told(), "pad Press, pad Cancel");
    }
    Ok(())
}

#[test]
fn the_heir_of_a_slot_does_not_get_the_rest_of_a_touch() -> Outcome {
    let mut ui = screen(100, 40);
    let old = ui.add(button("old").size(40, 20))?;
    ui.touch(press(5, 5));
    ui.remove(old)?;
    ui.add(button("new").size(40, 20))?;
    assert_eq!(events(&mut ui, &[Hold, Release]), []);
    Ok(())
}

#[test]
fn only_the_open_modal_is_touched_and_it_hears_of_a_touch_outside() -> Outcome {
    let mut ui = screen(100, 40);
    ui.add(button("form").size(100, 40))?;
    let modal = ui.add(watcher("outer", IGNORE).rect(rect(50, 0, 50, 40)).modal())?;
    ui.add(button("yes").parent(modal))?;
    assert_eq!(events(&mut ui, &[press(5, 5), Release]), []);
    assert_eq!((told().as_str(), focus(&ui)), ("outer TouchOutside", "yes"));
    assert_eq!(
        events(&mut ui, &[press(55, 5), Release]),
        [Event::Pressed(id("yes"))]
    );
    Ok(())
}
