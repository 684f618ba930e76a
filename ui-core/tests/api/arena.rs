//! Adding, finding, moving and removing elements.

use ui_core::{Bar, Button, Error, Handle, Id, MAX_NESTING, Panel, Pool, Text, Ui, UiBuf};

use crate::support::{Outcome, TestUi, button, id, menu, screen};

/// The labels in tree order.
fn labels(ui: &Ui) -> String {
    ui.elements().filter_map(|info| info.text()).collect()
}

/// Panels inside one another, the outermost first.
fn nest(ui: &mut Ui, levels: usize) -> Outcome<Vec<Handle<Panel>>> {
    let mut chain = vec![ui.add(Panel::new())?];
    for level in 1..levels {
        chain.push(ui.add(Panel::new().parent(chain[level - 1]))?);
    }
    Ok(chain)
}

#[test]
fn an_element_is_found_by_name_with_or_without_its_type() -> Outcome {
    let mut ui = TestUi::new();
    let ok = ui.add(button("ok"))?;
    assert_eq!(ui.find(id("ok"))?, ok);
    assert_eq!(ui.find_as::<Button>(id("ok"))?, ok);
    assert_eq!(ui.find_as::<Button>(ok.untyped())?, ok);
    // A text packs just as a button does.
    assert_eq!(ui.find_as::<Text>(id("ok")), Err(Error::WrongWidget));
    assert_eq!(ui.find(id("no")), Err(Error::NotFound(id("no"))));
    assert_eq!(ui.hide(id("no")), Err(Error::NotFound(id("no"))));
    Ok(())
}

#[test]
fn elements_without_a_name_neither_clash_nor_are_found() -> Outcome {
    let mut ui = TestUi::new();
    ui.add(Panel::new())?;
    let second = ui.add(Panel::new())?;
    assert_eq!(ui.get(second)?.id(), Id::NONE);
    assert_eq!(ui.find(Id::NONE), Err(Error::NotFound(Id::NONE)));
    Ok(())
}

#[test]
fn a_name_is_its_fnv_1a_hash() {
    for (name, hash) in [
        ("", 0x811C_9DC5),
        ("a", 0xE40C_292C),
        ("foobar", 0xBF9C_F968),
    ] {
        assert_eq!(id(name).to_hash(), hash);
    }
}

#[test]
fn a_name_or_its_hash_is_taken_until_its_element_goes() -> Outcome {
    // The second pair collides under FNV-1a.
    for (first, second) in [("same", "same"), ("costarring", "liquid")] {
        let mut ui = TestUi::new();
        let old = ui.add(button(first))?;
        let refusal = Error::DuplicateName(id(second));
        assert_eq!(ui.add(button(second)), Err(refusal));
        assert_eq!(labels(&ui), first);
        ui.remove(old)?;
        let new = ui.add(button(second))?;
        assert_eq!(ui.find(id(second))?, new);
    }
    Ok(())
}

#[test]
fn every_call_refuses_a_stale_handle() -> Outcome {
    let mut ui = TestUi::new();
    let gone = ui.add(button("gone"))?;
    ui.remove(gone)?;
    let live = ui.add(button("live"))?;
    let results = [
        ui.get(gone).map(drop),
        ui.widget(gone).map(drop),
        ui.edit(gone).map(drop),
        ui.find_as::<Button>(gone).map(drop),
        ui.add(Panel::new().parent(gone)).map(drop),
        ui.set_text(gone, "x"),
        ui.format_text(gone, "x"),
        ui.toggle(gone),
        ui.hide(gone),
        ui.set_enabled(gone, false),
        ui.set_tag(gone, 1),
        ui.set_style(gone, &ui_core::Style::CARD),
        ui.set_depth(gone, 1),
        ui.set_offset(gone, 1, 1),
        ui.focus(gone),
        ui.link(live, ui_core::Direction::Up, gone),
        ui.unlink(gone, ui_core::Direction::Up),
        ui.reparent(gone, live),
        ui.reparent(live, gone),
        ui.unparent(gone),
        ui.remove_children(gone),
        ui.remove(gone),
    ];
    assert_eq!(results, [Err(Error::Stale); 22]);
    assert_eq!(labels(&ui), "live");
    Ok(())
}

#[test]
fn a_handle_stays_stale_through_70_000_reuses_of_its_slot() -> Outcome {
    let mut ui: UiBuf<1> = UiBuf::new();
    let first = ui.add(Panel::new())?;
    ui.remove(first)?;
    for reuse in 0..70_000 {
        let next = ui.add(Panel::new())?;
        assert_eq!(ui.get(first).err(), Some(Error::Stale), "reuse {reuse}");
        ui.remove(next)?;
    }
    Ok(())
}

#[test]
fn a_reused_slot_keeps_nothing_of_its_last_element() -> Outcome {
    let mut ui: UiBuf<1> = UiBuf::new();
    let old = ui.add(button("old").tag(9).depth(3).hidden().disabled())?;
    ui.remove(old)?;
    let new = ui.add(Panel::new())?;
    let info = ui.get(new)?;
    let properties = (info.id(), info.tag(), info.depth(), info.text());
    assert_eq!(properties, (Id::NONE, 0, 0, None));
    assert!(!info.is_hidden() && info.is_enabled() && !info.is_focusable());
    Ok(())
}

#[test]
fn elements_are_listed_in_tree_order_whatever_their_depth() -> Outcome {
    let mut ui = TestUi::new();
    let a = ui.add(Text::new("a").depth(9))?;
    ui.add(Text::new("d"))?;
    let b = ui.add(Text::new("b").parent(a))?;
    ui.add(Text::new("c").parent(a).depth(0))?;
    assert_eq!(labels(&ui), "abcd");
    assert_eq!(ui.get(b)?.parent(), Some(a.untyped()));
    assert_eq!(ui.get(a)?.parent(), None);
    Ok(())
}

#[test]
fn removing_takes_all_that_is_inside_and_nothing_else() -> Outcome {
    let mut ui = TestUi::new();
    let outer = menu(&mut ui, Panel::row(), "a b")?;
    menu(&mut ui, Panel::row().parent(outer), "c d")?;
    let other = menu(&mut ui, Panel::row(), "e f")?;
    menu(&mut ui, Panel::row().parent(other), "g")?;
    let last = ui.add(button("h"))?;
    let state = |ui: &Ui| (labels(ui), ui.usage(Pool::Elements).used());

    ui.remove(outer)?;
    assert_eq!(state(&ui), ("efgh".into(), 6));
    assert_eq!(ui.find(id("d")), Err(Error::NotFound(id("d"))));
    ui.remove_children(other)?;
    assert_eq!(state(&ui), ("h".into(), 2));
    ui.add(button("i").parent(other))?;
    assert_eq!(state(&ui), ("ih".into(), 3));
    ui.clear();
    assert_eq!(state(&ui), (String::new(), 0));
    assert_eq!(ui.get(last).err(), Some(Error::Stale));
    assert_eq!(ui.focused(), None);
    Ok(())
}

#[test]
fn a_moved_element_becomes_the_last_child_and_brings_its_own() -> Outcome {
    let mut ui = TestUi::new();
    let left = menu(&mut ui, Panel::row(), "a b")?;
    let right = menu(&mut ui, Panel::row(), "c d")?;
    ui.reparent(id("a"), left)?;
    assert_eq!(labels(&ui), "bacd");
    ui.reparent(left, id("c"))?;
    assert_eq!(labels(&ui), "cbad");
    ui.unparent(id("b"))?;
    assert_eq!(labels(&ui), "cadb");
    ui.remove(right)?;
    assert_eq!(labels(&ui), "b");
    Ok(())
}

#[test]
fn an_element_cannot_move_into_itself() -> Outcome {
    let mut ui = TestUi::new();
    let chain = nest(&mut ui, 3)?;
    for &inside in &chain {
        assert_eq!(ui.reparent(chain[0], inside), Err(Error::Cycle));
    }
    assert_eq!(ui.get(chain[0])?.parent(), None);
    Ok(())
}

#[test]
fn nesting_stops_at_the_limit_for_adding_and_for_moving() -> Outcome {
    let mut ui = TestUi::new();
    let chain = nest(&mut ui, MAX_NESTING)?;
    let too_deep = Panel::new().parent(chain[MAX_NESTING - 1]);
    assert_eq!(ui.add(too_deep), Err(Error::TooDeep));
    assert_eq!(ui.usage(Pool::Elements).peak(), MAX_NESTING);

    let pair = nest(&mut ui, 2)?;
    let refused = ui.reparent(pair[0], chain[MAX_NESTING - 2]);
    assert_eq!(refused, Err(Error::TooDeep));
    assert_eq!(ui.get(pair[0])?.parent(), None);
    ui.reparent(pair[0], chain[MAX_NESTING - 3])?;
    assert_eq!(ui.add(Panel::new().parent(pair[1])), Err(Error::TooDeep));
    Ok(())
}

#[test]
fn a_tag_is_kept_for_the_app() -> Outcome {
    let mut ui = TestUi::new();
    let (one, other) = (ui.add(Panel::new().tag(7))?, ui.add(Bar::new(0..=1))?);
    ui.set_tag(other, u16::MAX)?;
    assert_eq!((ui.get(one)?.tag(), ui.get(other)?.tag()), (7, u16::MAX));
    Ok(())
}

#[test]
fn hiding_and_disabling_reach_what_is_inside() -> Outcome {
    let mut ui = screen(40, 40);
    let parent = menu(&mut ui, Panel::row(), "a")?;
    let child = |ui: &mut Ui| {
        ui.layout();
        let info = ui.get(id("a")).unwrap();
        (info.is_hidden(), info.is_visible(), info.is_enabled())
    };
    assert_eq!(child(&mut ui), (false, true, true));
    ui.toggle(parent)?;
    ui.show(id("a"))?;
    assert_eq!(child(&mut ui), (false, false, true));
    ui.toggle(parent)?;
    ui.set_enabled(parent, false)?;
    assert_eq!(child(&mut ui), (false, true, false));
    ui.set_visible(id("a"), false)?;
    assert_eq!(child(&mut ui), (true, false, false));
    Ok(())
}
