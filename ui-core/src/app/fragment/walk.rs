//! The part of a rebuild that is compiled for each type of fragment. It recurses as deep as those
//! types are nested.
//!
//! The mounted spec is changed step by step, so that it always says what is in the `Ui`.

use super::pass::Pass;
use super::scope::{Place, as_seen_from};
use super::slots::Task;
use super::{Fragment, Reload, Slots};

/// Does one task to a fragment and all inside it.
#[inline(never)]
pub fn visit<F: Fragment<M>, M>(
    pass: &mut Pass<'_>,
    task: Task,
    place: &Place,
    mounted: &mut Option<F>,
    mut wanted: Option<&mut F>,
) -> Option<M> {
    let stays = match (task, mounted.as_mut(), wanted.as_deref_mut()) {
        (Task::Event(_), Some(spec), _) => return offer(pass, place, spec),
        (Task::Mount, None, Some(wanted)) => {
            let spec = mounted.insert(bare(pass, place, wanted));
            let outcome = spec.mount(&mut pass.scope(place));
            pass.mounted(place, outcome)
        }
        (_, None, _) => return None,
        (_, Some(spec), Some(wanted)) if spec == wanted => return None,
        (Task::Unmount, Some(_), None) => {
            pass.spare(place);
            false
        }
        (Task::Reload, Some(spec), Some(wanted)) => reload(pass, place, spec, wanted),
        _ => true,
    };
    let spec = mounted.as_mut()?;
    if stays {
        children(pass, task, place, spec, wanted);
    } else {
        pass.leave_bookmark();
        children(pass, Task::Unmount, place, spec, None);
        spec.unmount(&mut pass.scope(place));
        pass.undo(place);
        *mounted = None;
    }
    None
}

/// Returns whether it can stay.
fn reload<F: Fragment<M>, M>(pass: &mut Pass<'_>, place: &Place, spec: &mut F, wanted: &F) -> bool {
    let (before, mut after) = (bare(pass, place, spec), bare(pass, place, wanted));
    if before == after {
        return true;
    }
    let outcome = after.reload(&before, &mut pass.scope(place));
    let is_done = outcome.inspect_err(|&error| pass.fail(place, error)) == Ok(Reload::Done);
    if is_done {
        children(pass, Task::Take, place, &mut after, Some(spec));
        *spec = after;
    }
    is_done
}

fn offer<F: Fragment<M>, M>(pass: &mut Pass<'_>, place: &Place, spec: &mut F) -> Option<M> {
    for index in (0..count(pass, place, spec)).rev() {
        let message = children(pass, Task::Event(index), place, spec, None);
        if message.is_some() || pass.failure.is_some() {
            return message;
        }
    }
    let event = as_seen_from(place.name, pass.event?);
    let outcome = spec.event(&mut pass.scope(place), event);
    outcome.inspect_err(|&error| pass.fail(place, error)).ok()?
}

/// A spec without its children.
fn bare<F: Fragment<M>, M>(pass: &mut Pass<'_>, place: &Place, spec: &F) -> F {
    let mut bare = spec.clone();
    children(pass, Task::Take, place, &mut bare, None);
    bare
}

fn count<F: Fragment<M>, M>(pass: &mut Pass<'_>, place: &Place, spec: &mut F) -> u32 {
    name_slots(pass, Task::Count, place, (spec, None), 0).0
}

fn children<F: Fragment<M>, M>(
    pass: &mut Pass<'_>,
    task: Task,
    place: &Place,
    mounted: &mut F,
    wanted: Option<&mut F>,
) -> Option<M> {
    let count = count(pass, place, mounted);
    name_slots(pass, task, place, (mounted, wanted), count).1
}

/// Returns the number of slots, and the message of the one that was asked.
fn name_slots<F: Fragment<M>, M>(
    pass: &mut Pass<'_>,
    task: Task,
    place: &Place,
    (mounted, wanted): (&mut F, Option<&mut F>),
    count: u32,
) -> (u32, Option<M>) {
    let mut slots = Slots {
        pass,
        place,
        task,
        mounted,
        wanted,
        message: None,
        count,
        index: 0,
    };
    F::children(&mut slots);
    (slots.index, slots.message)
}
