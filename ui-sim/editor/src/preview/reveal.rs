//! Bringing an element into view that the screen does not show at first.

use ui_core::{Button, Error, Handle, Id, Millis, Scroll, Tabs, Ui};

/// Reveals an element. Returns whether that took a change that only a reload undoes.
pub fn reveal(ui: &mut Ui, element: Id, takes_focus: bool) -> Result<bool, Error> {
    let Ok(this) = ui.find(element) else {
        return Ok(false);
    };
    let outwards: Vec<_> =
        std::iter::successors(Some(this), |&it| ui.get(it).ok()?.parent()).collect();
    let mut has_changed = false;
    for &step in outwards.iter().rev() {
        if ui.get(step)?.is_hidden() {
            has_changed = true;
            match page_of(ui, step) {
                Some((tabs, page)) => ui.edit(tabs)?.set_selected(page),
                None => ui.show(step)?,
            }
        }
    }
    ui.update(Millis::ZERO);
    if takes_focus {
        has_changed |= ui.focus(this).is_ok();
    } else if ui.focused() == Some(this) {
        // The focus would hide the element's own colours, and a focused neighbour would look selected.
        let unseen = Button::new("").size(0, 0).overlay().parent(this);
        has_changed |= ui.add(unseen).and_then(|it| ui.focus(it)).is_ok();
    }
    for &step in &outwards[1..] {
        if let Ok(scroll) = ui.find_as::<Scroll>(step) {
            ui.layout();
            let (view, wanted) = (ui.get(step)?.rect(), ui.get(this)?.rect());
            let beyond = |start: i32, end: i32| {
                if start < 0 {
                    start
                } else {
                    end.clamp(0, start)
                }
            };
            let way = beyond(wanted.top() - view.top(), wanted.bottom() - view.bottom())
                + beyond(wanted.left() - view.left(), wanted.right() - view.right());
            let mut scroll = ui.edit(scroll)?;
            let position = scroll.position();
            scroll.set_position(position + way);
        }
    }
    Ok(has_changed)
}

/// The pages of a bar of tabs are the siblings after it.
fn page_of(ui: &Ui, page: Handle) -> Option<(Handle<Tabs>, usize)> {
    let siblings = ui.get(ui.get(page).ok()?.parent()?).ok()?.children();
    let before: Vec<_> = siblings
        .map(|it| it.handle())
        .take_while(|it| *it != page)
        .collect();
    before
        .iter()
        .rev()
        .enumerate()
        .find_map(|(page, &it)| Some((ui.find_as(it).ok()?, page)))
}
