//! Rows that show, or can be edited, by a condition.

use super::layout::Parts;
use super::page::{Entry, Page};
use super::rows::Rows;
use crate::model::schema::Access;
use crate::model::store::{RowsSeen, Wait};
use crate::model::{Property, Store};
use crate::{Error, Ui};

/// What the user can do with a row, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Hidden,
    Disabled,
    ReadOnly,
    Editable,
}

type Follow = fn(&mut Ui, Parts, (Page, &mut Rows), &mut Store) -> Result<bool, Error>;

/// What a menu asks of the rules of a model. A store has them only if its model has any rule, so that no
/// other links them.
pub struct RuleHooks {
    own_reach: fn(Property, &Store) -> Result<Reach, Error>,
    reach: fn(Property, &Store) -> Reach,
    follow: Follow,
}

impl RuleHooks {
    pub const ALL: Self = Self {
        own_reach,
        reach: least_reach,
        follow: follow_states,
    };
}

pub fn is_shown(property: Property, store: &Store) -> bool {
    store
        .rules
        .is_none_or(|it| !matches!((it.own_reach)(property, store), Ok(Reach::Hidden)))
}

/// By its own rules, and by those of the groups around it.
pub fn reach(property: Property, store: &Store) -> Reach {
    store
        .rules
        .map_or(Reach::Editable, |it| (it.reach)(property, store))
}

/// Has the selection and an open editor follow the states of the rows. Returns whether any has changed.
pub fn follow(
    ui: &mut Ui,
    parts: Parts,
    shown: (Page, &mut Rows),
    store: &mut Store,
) -> Result<bool, Error> {
    store
        .rules
        .map_or(Ok(false), |it| (it.follow)(ui, parts, shown, store))
}

/// By the rules of its own field. It fails if a condition takes no struct that is around it.
fn own_reach(property: Property, store: &Store) -> Result<Reach, Error> {
    let Some(rules) = property.field.rules.filter(|_| property.index().is_none()) else {
        return Ok(Reach::Editable);
    };
    let holds = |condition: Option<fn(&dyn Access) -> Option<bool>>| match condition {
        Some(it) => store
            .ask_around(property, it)
            .map(|it| it.1)
            .ok_or(Error::WrongType(property.id())),
        None => Ok(true),
    };
    Ok(
        match (
            holds(rules.shown_if)?,
            holds(rules.enabled_if)?,
            rules.is_read_only,
        ) {
            (false, ..) => Reach::Hidden,
            (_, false, _) => Reach::Disabled,
            (.., true) => Reach::ReadOnly,
            _ => Reach::Editable,
        },
    )
}

fn least_reach(property: Property, store: &Store) -> Reach {
    let root = store.root();
    let way = root.around(property).chain([property]);
    way.fold(Reach::Editable, |least, it| {
        own_reach(it, store).unwrap_or(least).min(least)
    })
}

fn follow_states(
    ui: &mut Ui,
    parts: Parts,
    (page, rows): (Page, &mut Rows),
    store: &mut Store,
) -> Result<bool, Error> {
    let mut states = u32::from(page.key().spot.0);
    for child in page.property().children() {
        own_reach(child, store)?;
        states = (states ^ reach(child, store) as u32)
            .wrapping_mul(0x9E37_79B1)
            .rotate_left(15);
    }
    let seen = store.view.rows;
    if let Some((index, spot)) = seen.selected.filter(|_| seen.states != states)
        && usize::from(index) == rows.selected()
        && let Some(was) = store.root().at(spot)
        && page.property().children().any(|it| it == was)
    {
        let before = page.property().children().take_while(|&it| it != was);
        let index = before
            .filter(|&it| !it.is_hidden() && is_shown(it, store))
            .count();
        rows.list.set_count(rows.list.count().max(index + 1));
        rows.list.set_selected(index);
    }
    let selected = match page.entry(rows.selected(), store) {
        Some(Entry::Property(it)) => Some((rows.selected() as u16, it.spot())),
        _ => None,
    };
    store.view.rows = RowsSeen { states, selected };
    if let (Some(frame), Wait::Editor(spot)) = (parts.frame(ui), store.view.wait)
        && let Some(edited) = store
            .root()
            .at(spot)
            .filter(|&it| reach(it, store) < Reach::Editable)
    {
        parts.close(ui, frame, store)?;
        store.revert(edited);
    }
    Ok(seen.states != states)
}
