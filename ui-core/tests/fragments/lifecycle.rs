//! What is mounted, reloaded and unmounted, and when.

use std::cell::RefCell;

use ui_core::fragment::{Fragment, Fragments, Reload, Scope, Slot, Slots};
use ui_core::{Button, Error, Id, Key, List, Panel, Scroll, UiBuf};

use crate::lcd::Lcd;
use crate::support::{Outcome, focus, screen, settle};

thread_local!(static CALLS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

fn note(call: &str, cx: &Scope<'_>) {
    let is_this = |name: &&'static str| Id::new(name) == cx.id(Id::new("it"));
    let name = ["it", "left.it", "right.it"].into_iter().find(is_this);
    CALLS.with_borrow_mut(|calls| calls.push(format!("{call} {}", name.unwrap())));
}

#[derive(Clone, PartialEq)]
struct Node<C> {
    value: u8,
    left: Option<C>,
    right: Option<C>,
}

impl<C: Fragment> Fragment for Node<C> {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        assert!(self.left.is_none() && self.right.is_none());
        note("mount", cx);
        Ok(())
    }

    fn reload(&self, before: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        note(&format!("reload {}>{}", before.value, self.value), cx);
        Ok(if self.value < 9 {
            Reload::Done
        } else {
            Reload::Remount
        })
    }

    fn unmount(&self, cx: &mut Scope<'_>) {
        note("unmount", cx);
    }

    fn children(slots: &mut Slots<'_, '_, Self>) {
        slots.attach(Id::new("left"), |it| &mut it.left);
        slots.attach(Id::new("right"), |it| &mut it.right);
    }
}

/// Nine buttons without names, in a scroll without one. It has no `reload`.
#[derive(Clone, PartialEq)]
struct Page(u8);

impl Fragment for Page {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let scroll = cx.add(Scroll::column())?;
        for label in ["1", "2", "3", "4", "5", "6", "7", "8", "9"] {
            cx.add(Button::new(label).parent(scroll))?;
        }
        Ok(())
    }
}

type Tree = Node<Node<Page>>;

fn tree(value: u8, left: Option<u8>, right: Option<u8>) -> Tree {
    let leaf = |value| Node {
        value,
        left: None,
        right: None,
    };
    Node {
        value,
        left: left.map(leaf),
        right: right.map(leaf),
    }
}

#[test]
fn only_what_differs_is_called() -> Outcome {
    let (mut ui, mut fragments) = (UiBuf::<0>::new(), Fragments::<Tree>::new());
    let mut calls = |spec| {
        fragments.rebuild(&mut ui, spec).unwrap();
        CALLS.take().join(", ")
    };
    assert_eq!(calls(tree(0, Some(0), None)), "mount it, mount left.it");
    assert_eq!(calls(tree(0, Some(0), None)), "");
    assert_eq!(calls(tree(0, Some(1), None)), "reload 0>1 left.it");
    assert_eq!(calls(tree(1, Some(1), None)), "reload 0>1 it");
    assert_eq!(
        calls(tree(2, None, Some(0))),
        "unmount left.it, reload 1>2 it, mount right.it"
    );
    assert_eq!(
        calls(tree(9, None, Some(0))),
        "reload 2>9 it, unmount right.it, unmount it, mount it, mount right.it"
    );
    fragments.clear(&mut ui);
    assert_eq!(CALLS.take().len(), 2);
    Ok(())
}

#[test]
fn a_new_mount_keeps_the_focus_and_the_scrolling() -> Outcome {
    let (mut ui, mut fragments) = (screen::<10>(), Fragments::<Page>::new());
    fragments.rebuild(&mut ui, Page(0))?;
    let (mut lcd, old) = (Lcd::of(&mut ui), ui.focused().unwrap());
    for key in [[Key::Down; 8].as_slice(), &[Key::Up]].concat() {
        ui.input(key);
        settle(&mut ui, &mut lcd);
    }
    fragments.rebuild(&mut ui, Page(1))?;
    assert_eq!((ui.get(old).err(), focus(&ui)), (Some(Error::Stale), "8"));
    Lcd::of(&mut ui).assert_same(&lcd);
    Ok(())
}

#[derive(Clone, PartialEq)]
struct Entry(&'static str);

impl Fragment for Entry {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        cx.add(Button::new(self.0).id(Id::new("button"))).map(drop)
    }
}

#[derive(Clone, PartialEq)]
struct Column([Option<Entry>; 12]);

impl Fragment for Column {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        cx.add(Panel::column().id(Id::new("column"))).map(drop)
    }

    fn children(slots: &mut Slots<'_, '_, Self>) {
        let slot = Slot::new(Id::new("entries")).inside(Id::new("column"));
        slots.attach_each(slot, |it| &mut it.0);
    }
}

#[test]
fn one_fragment_is_in_several_slots_in_their_order_whichever_came_first() -> Outcome {
    let (mut ui, mut fragments) = (screen::<4>(), Fragments::<Column>::new());
    let mut spec = Column([const { None }; 12]);
    for (index, label) in [(11, "c"), (0, "a"), (5, "b")] {
        spec.0[index] = Some(Entry(label));
        fragments.rebuild(&mut ui, spec.clone())?;
    }
    let column = ui.get(Id::new("column"))?;
    let names = ["entries.0.button", "entries.5.button", "entries.11.button"].map(Id::new);
    assert!(column.children().map(|it| it.id()).eq(names));
    assert!(
        column
            .children()
            .filter_map(|it| it.text())
            .eq(["a", "b", "c"])
    );
    assert_eq!((focus(&ui), fragments.peak()), ("c", 4));
    Ok(())
}

/// A list of lent rows, of which the spec knows only the edition.
#[derive(Clone, PartialEq)]
struct Log(u8);

impl Fragment for Log {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        cx.add(List::new(3).id(Id::new("rows"))).map(drop)
    }

    fn reload(&self, _: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        cx.repaint(Id::new("rows")).map(|()| Reload::Done)
    }
}

#[test]
fn a_reload_repaints_what_shows_lent_data() -> Outcome {
    let spec = |edition| Node {
        value: 0,
        left: Some(Log(edition)),
        right: None,
    };
    let (mut ui, mut fragments) = (screen::<1>(), Fragments::<Node<Log>>::new());
    fragments.rebuild(&mut ui, spec(1))?;
    let mut lcd = Lcd::of(&mut ui);
    for (edition, is_sent) in [(1, false), (2, true)] {
        fragments.rebuild(&mut ui, spec(edition))?;
        assert_eq!(!lcd.show(&mut ui).is_empty(), is_sent);
    }
    Ok(())
}

/// Has an element with a part, which is named as a widget would name it.
#[derive(Clone, PartialEq)]
struct Compound;

impl Fragment for Compound {
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
        let (whole, part) = (Id::new("whole"), Id::new("part"));
        let button = Button::new("").id(cx.id(whole).join(part));
        let panel = cx.add(Panel::new().id(whole))?;
        cx.ui().add(button.parent(panel))?;
        cx.set_text(cx.part(whole, part)?, "found")
    }
}

#[test]
fn a_fragment_finds_a_part_of_its_element() -> Outcome {
    let (mut ui, mut fragments) = (screen::<2>(), Fragments::<Node<Compound>>::new());
    fragments.rebuild(
        &mut ui,
        Node {
            value: 0,
            left: Some(Compound),
            right: None,
        },
    )?;
    assert_eq!(ui.get(Id::new("left.whole.part"))?.text(), Some("found"));
    Ok(())
}
