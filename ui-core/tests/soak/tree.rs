//! The calls whose outcome the model foretells: whether they are refused, why, and else the new tree.

use std::any::TypeId;
use std::fmt;
use std::ops::Range;

use ui_core::widget::Widget;
use ui_core::{Decimal, Element, Error, Handle, Id, MAX_NESTING, Pool};
use ui_core::{Keyboard, TextEntry};

use crate::calls::Outcome;
use crate::dice::Dice;
use crate::model::{DIRECTIONS, Facts, MODAL, Model};
use crate::world::{Target, World};

/// A call must be refused if, and only if, there is a cause, and then for one of them.
#[track_caller]
pub fn judge<T>(result: Result<T, Error>, causes: &[Option<Error>]) -> Result<T, Error> {
    let is_right = match &result {
        Ok(_) => causes.iter().all(Option::is_none),
        Err(error) => causes.contains(&Some(*error)),
    };
    assert!(is_right, "{:?}, for {causes:?}", result.as_ref().err());
    result
}

/// An element with random properties, and what the model needs to know of them.
pub struct Dressed<W: Widget> {
    pub element: Element<W>,
    parent: Option<Target>,
    id: Id,
}

pub fn dress<W: Widget>(mut element: Element<W>, world: &World, dice: &mut Dice) -> Dressed<W> {
    let parent = match (dice.u8(..8), deepest(&world.model)) {
        (0 | 1, _) | (_, None) => None,
        (2..5, Some(deepest)) => Some(world.at(deepest)),
        _ => Some(world.target(dice)),
    };
    if let Some(parent) = parent {
        element = element.parent(parent.selector);
    }
    for _ in 0..dice.u8(..4) {
        element = match dice.u8(..20) {
            0 => element.hidden(),
            1 => element.disabled(),
            2 => element.modal().tag(MODAL),
            3 => element.overlay(),
            4 => element.depth(dice.byte()),
            5..8 => element.anchor(dice.anchor()),
            8..10 => element.offset(dice.number(), dice.number()),
            10..13 => element.style(dice.style()),
            _ => element.size(dice.length(), dice.length()),
        };
    }
    let id = if dice.one_in(3) {
        dice.name()
    } else {
        Id::NONE
    };
    Dressed {
        element: element.id(id).exposed(),
        parent,
        id,
    }
}

fn deepest(model: &Model) -> Option<usize> {
    (0..model.items.len()).max_by_key(|&it| model.level(Some(it)))
}

pub fn add<W: Widget>(world: &mut World, new: Dressed<W>) -> Outcome {
    let added = world.ui.add(new.element).map(Handle::untyped);
    // The model does not know the text that a widget starts with.
    if added == Err(Error::OutOfRange(new.id))
        && [TypeId::of::<TextEntry>(), TypeId::of::<Keyboard>()].contains(&TypeId::of::<W>())
    {
        return added.map(|_| None);
    }
    enter(world, added, new.parent, new.id)
}

fn enter(world: &mut World, added: Result<Handle, Error>, to: Option<Target>, id: Id) -> Outcome {
    let (model, parent) = (&world.model, to.and_then(|it| it.index.ok()));
    let level = model.level(parent) + 1;
    let causes = [
        to.and_then(|it| it.index.err()),
        model.named(id).map(|_| Error::DuplicateName(id)),
        (level > MAX_NESTING).then_some(Error::TooDeep),
        (world.free(Pool::Elements) == 0).then_some(Error::Full(Pool::Elements)),
    ];
    let handle = judge(added, &causes)?;
    let index = parent.map_or(model.items.len(), |it| model.subtree(it).end);
    // Its text, and whether it starts hidden, are up to its widget.
    let mut item = Model::read(&world.ui).items.swap_remove(index);
    item.facts = Facts {
        level,
        id,
        pooled_bytes: 0,
        links: [false; 4],
        ..item.facts
    };
    world.model.items.insert(index, item);
    world.model.handles.insert(index, handle);
    Ok(None)
}

/// A link by handle goes with its target too, which the model does not know.
fn take_out(world: &mut World, range: Range<usize>) -> Outcome {
    world.model.items.drain(range.clone());
    world.model.handles.drain(range);
    for (item, &handle) in world.model.items.iter_mut().zip(&world.model.handles) {
        for (is_linked, way) in item.facts.links.iter_mut().zip(DIRECTIONS) {
            *is_linked &= world.ui.linked(handle, way).unwrap().is_some();
        }
    }
    Ok(None)
}

pub fn remove(world: &mut World, dice: &mut Dice) -> Outcome {
    let (it, keeps_root) = (world.target(dice), dice.one_in(4));
    let result = match keeps_root {
        true => world.ui.remove_children(it.selector),
        false => world.ui.remove(it.selector),
    };
    judge(result, &[it.index.err()])?;
    let Range { start, end } = world.model.subtree(it.index?);
    take_out(world, start + usize::from(keeps_root)..end)
}

pub fn relocate(world: &mut World, dice: &mut Dice) -> Outcome {
    let (it, mut other) = (world.target(dice), world.target(dice));
    if let Some(deepest) = deepest(&world.model).filter(|_| dice.bool()) {
        other = world.at(deepest);
    }
    let (ui, model) = (&mut world.ui, &mut world.model);
    // The new parent, and the index before which the element goes.
    let (result, place) = match dice.u8(..6) {
        0 => (ui.unparent(it.selector), Ok((None, model.items.len()))),
        1 | 2 => (
            ui.move_before(it.selector, other.selector),
            (other.index).map(|next| (model.lineage(next).nth(1), next)),
        ),
        _ => (
            ui.reparent(it.selector, other.selector),
            (other.index).map(|parent| (Some(parent), model.subtree(parent).end)),
        ),
    };
    let (Ok(root), Ok((parent, before))) = (it.index, place) else {
        return judge(result, &[it.index.err(), place.err()]).map(|()| None);
    };
    let (moved, old_level) = (model.subtree(root), model.level(Some(root)));
    let mut items = model.items[moved.clone()].to_vec();
    for item in &mut items {
        item.facts.level = item.facts.level - old_level + model.level(parent) + 1;
    }
    let is_cycle = parent.is_some_and(|it| moved.contains(&it));
    let is_too_deep = items.iter().any(|it| it.facts.level > MAX_NESTING);
    let causes = [
        is_cycle.then_some(Error::Cycle),
        is_too_deep.then_some(Error::TooDeep),
    ];
    judge(result, &causes)?;
    let at = before - if before > root { moved.len() } else { 0 };
    let handles: Vec<_> = model.handles.drain(moved.clone()).collect();
    model.items.drain(moved);
    model.items.splice(at..at, items);
    model.handles.splice(at..at, handles);
    Ok(None)
}

pub fn flag(world: &mut World, dice: &mut Dice) -> Outcome {
    let (it, is_on, is_hiding) = (world.target(dice), !dice.one_in(3), dice.bool());
    let result = match is_hiding {
        true => world.ui.set_visible(it.selector, is_on),
        false => world.ui.set_enabled(it.selector, is_on),
    };
    judge(result, &[it.index.err()])?;
    let facts = &mut world.model.items[it.index?].facts;
    match is_hiding {
        true => facts.is_hidden = !is_on,
        false => facts.is_disabled = !is_on,
    }
    Ok(None)
}

fn lack_of_text(model: &Model, it: Target) -> Option<Error> {
    let lacks = |index: usize| model.items[index].facts.text.is_none();
    (it.index).map_or_else(Some, |index| lacks(index).then_some(Error::NoText))
}

/// A text entry takes no more characters than its limit.
fn misfit(world: &World, it: Target, text: &str) -> Option<Error> {
    let info = world.ui.get(it.selector).ok()?;
    let limit = info
        .widget::<TextEntry>()
        .map(|it| it.max_len())
        .or_else(|| Some(info.widget::<Keyboard>()?.max_len()))?;
    (text.chars().count() > limit.into()).then_some(Error::OutOfRange(info.id()))
}

/// Fails after it has written something.
struct Faulty;

impl fmt::Display for Faulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("?").and(Err(fmt::Error))
    }
}

pub fn set_text(world: &mut World, dice: &mut Dice) -> Outcome {
    let (it, text, label) = (world.target(dice), dice.string(), dice.label());
    let (free, ui, choice) = (world.free(Pool::Text), &mut world.ui, dice.u8(..12));
    let (result, text) = match choice {
        0 => (
            ui.format_text(it.selector, format_args!("{Faulty}")),
            "?".into(),
        ),
        1..4 => (
            ui.set_text(it.selector, label),
            label.in_language(ui.language()).into(),
        ),
        4 => {
            let number = dice.number();
            (
                ui.format_text(it.selector, Decimal::new(number)),
                number.to_string(),
            )
        }
        _ => (ui.format_text(it.selector, text.as_str()), text),
    };
    let pooled_bytes = if matches!(choice, 1..4) {
        0
    } else {
        text.len()
    };
    let causes = [
        lack_of_text(&world.model, it),
        (choice == 0).then_some(Error::Format),
        misfit(world, it, &text),
        (pooled_bytes > free).then_some(Error::Full(Pool::Text)),
    ];
    judge(result, &causes)?;
    let facts = &mut world.model.items[it.index?].facts;
    (facts.text, facts.pooled_bytes) = (Some(text), pooled_bytes);
    Ok(None)
}

pub fn swap_text(world: &mut World, dice: &mut Dice) -> Outcome {
    let both = [world.target(dice), world.target(dice)];
    let text_of = |it: Target| world.model.items[it.index.ok()?].facts.text.clone();
    let misfits = [0, 1].map(|at| misfit(world, both[at], &text_of(both[1 - at])?));
    let result = world.ui.swap_text(both[0].selector, both[1].selector);
    judge(
        result,
        &[both.map(|it| lack_of_text(&world.model, it)), misfits].concat(),
    )?;
    let (one, other, old) = (both[0].index?, both[1].index?, world.model.items.clone());
    for (to, from) in [(one, &old[other].facts), (other, &old[one].facts)] {
        let facts = &mut world.model.items[to].facts;
        (facts.text, facts.pooled_bytes) = (from.text.clone(), from.pooled_bytes);
    }
    Ok(None)
}

pub fn link(world: &mut World, dice: &mut Dice) -> Outcome {
    let (from, to, way) = (world.target(dice), world.target(dice), dice.usize(..4));
    let is_linking = !dice.one_in(6);
    let lack = |it: Target| match it.index {
        Ok(index) => (!world.model.items[index].is_focusable).then_some(Error::NotFocusable),
        Err(error) => Some(error),
    };
    if is_linking {
        let is_to_come = |it: &Error| matches!(it, Error::NotFound(id) if *id != Id::NONE);
        let replaces = (from.index).is_ok_and(|it| world.model.items[it].facts.links[way]);
        let causes = [
            lack(from),
            lack(to).filter(|it| !is_to_come(it)),
            (!replaces && world.free(Pool::Links) == 0).then_some(Error::Full(Pool::Links)),
        ];
        judge(
            world.ui.link(from.selector, DIRECTIONS[way], to.selector),
            &causes,
        )?;
    } else {
        judge(
            world.ui.unlink(from.selector, DIRECTIONS[way]),
            &[from.index.err()],
        )?;
    }
    world.model.items[from.index?].facts.links[way] = is_linking;
    Ok(None)
}

pub fn focus(world: &mut World, dice: &mut Dice) -> Outcome {
    let (it, is_within) = (world.target(dice), dice.one_in(3));
    let (result, may) = match is_within {
        true => (
            world.ui.focus_within(it.selector),
            it.index.map(|it| world.model.subtree(it)),
        ),
        false => (world.ui.focus(it.selector), it.index.map(|it| it..it + 1)),
    };
    let first = may.and_then(|mut may| {
        let stays = world.model.focus.filter(|it| may.contains(it));
        let first = stays.or_else(|| may.find(|&it| world.model.can_focus(it)));
        first.ok_or(Error::NotFocusable)
    });
    judge(result, &[first.err()])?;
    assert_eq!(world.ui.focused(), Some(world.model.handles[first?]));
    Ok(None)
}
