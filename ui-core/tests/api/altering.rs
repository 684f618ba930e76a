//! Reading what was set on an element, and the calls with which it can be put back.

use ui_core::Direction::{Down, Up};
use ui_core::{Anchor, Decimal, Error, Id, Key, Length, Panel, Point, Pool, Style, Text};

use crate::support::{Lcd, Outcome, RED, button, id, menu, screen, tour};

#[test]
fn what_was_set_reads_back() -> Outcome {
    use Length::{Fill, FillLess, Fit, Percent, Px, Weight};
    let mut ui = screen(10, 10);
    let outer = ui.add(Panel::new().disabled().depth(3))?;
    let it = ui.add(Panel::new().offset(-7, 9).parent(outer))?;
    let info = ui.get(it)?;
    assert_eq!(
        (info.offset(), info.own_depth(), info.is_disabled()),
        (Point::new(-7, 9), None, false)
    );
    assert_eq!(
        (ui.get(outer)?.own_depth(), ui.get(outer)?.is_disabled()),
        (Some(3), true)
    );
    for length in [
        Fit,
        Px(0),
        Px(8191),
        Fill,
        FillLess(4),
        Percent(255),
        Weight(2),
    ] {
        ui.set_height(it, length)?;
        assert_eq!((ui.get(it)?.width(), ui.get(it)?.height()), (Fit, length));
    }
    for anchor in (0..9).map(Anchor::from_word) {
        ui.set_anchor(it, anchor)?;
        assert_eq!(ui.get(it)?.anchor(), anchor);
    }
    ui.set_style(it, &RED)?;
    assert!(core::ptr::eq::<Style>(ui.get(it)?.style(), &RED));
    Ok(())
}

#[test]
fn an_element_moves_before_any_other_but_those_inside_it() -> Outcome {
    let mut ui = screen(60, 60);
    let column = menu(&mut ui, Panel::column(), "a b c")?;
    ui.add(button("d").offset(30, 0))?;
    let mut lcd = Lcd::of(&mut ui);
    for (element, next, order) in [
        ("c", "a", "cabd"),
        ("c", "a", "cabd"),
        ("c", "b", "acbd"),
        ("d", "b", "acdb"),
        ("a", "a", "acdb"),
    ] {
        ui.move_before(id(element), id(next))?;
        assert_eq!(
            ui.elements().filter_map(|it| it.text()).collect::<String>(),
            order
        );
        lcd.show(&mut ui);
        lcd.assert_current(&mut ui);
    }
    assert_eq!(ui.move_before(column, id("b")), Err(Error::Cycle));
    Ok(())
}

#[test]
fn texts_change_places_in_a_full_pool() -> Outcome {
    let mut ui = ui_core::UiBuf::<3, 2>::new();
    let (one, other) = (ui.add(Text::new("flash"))?, ui.add(Text::new(""))?);
    ui.format_text(other, Decimal::new(42))?;
    ui.swap_text(one, other)?;
    assert_eq!(
        (ui.get(one)?.text(), ui.get(other)?.text()),
        (Some("42"), Some("flash"))
    );
    let panel = ui.add(Panel::new())?;
    assert_eq!(ui.swap_text(one, panel), Err(Error::NoText));
    ui.remove(one)?;
    assert_eq!(ui.usage(Pool::Text).used(), 0);
    Ok(())
}

#[test]
fn of_two_implied_links_the_first_element_counts_in_any_order() -> Outcome {
    for sources in [["a", "b"], ["b", "a"]] {
        let mut ui = screen(60, 60);
        menu(&mut ui, Panel::column(), "a b c d")?;
        for source in sources {
            ui.link(id(source), Down, id("d"))?;
        }
        assert_eq!(tour(&mut ui, &[Key::Down, Key::Up]), "d a");
        assert_eq!(ui.linked(id("b"), Down)?, Some(id("d").into()));
        assert_eq!(ui.linked(id("d"), Up)?, None);
    }
    Ok(())
}

#[test]
fn a_scope_makes_a_name_another_and_can_be_taken_off() {
    const DEEP: Id = Id::new("a.b.c.d.e.f.g");
    let (a, b) = (id("a"), id("b"));
    let names = [
        a,
        b,
        a.join(a),
        a.join(b),
        b.join(a),
        a.nth(1).nth(2),
        a.nth(2).nth(1),
        a.nth(12),
        Id::NONE,
    ];
    for (index, name) in names.iter().enumerate() {
        assert!(
            names[..index]
                .iter()
                .all(|other| other.to_hash() != name.to_hash())
        );
        assert_eq!(DEEP.join(*name).relative_to(DEEP), *name);
        assert_eq!(Id::NONE.join(*name), *name);
    }
    assert_eq!(a.nth(0).nth(10).nth(255).join(b), id("a.0.10.255.b"));
    assert_eq!(id("a.b.c.d.e.f").join(id("g")), DEEP);
    // Stored settings depend on this.
    assert_eq!(id("profiles.1.target").to_hash(), 0x4C32_9C64);
}
