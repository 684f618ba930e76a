//! Bringing an element into view that the screen does not show at first.

use ui_build::table::{Children, Record};
use ui_core::widget::Bookmark;
use ui_core::{Button, Error, Handle, Id, Info, Millis, Scroll, Ui};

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
                Some((book, page)) => ui.resume(book, Bookmark([page as u32, 0]))?,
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

/// The element of which this is a page, and the number of that page.
fn page_of(ui: &Ui, page: Handle) -> Option<(Handle, usize)> {
    let parent = ui.get(page).ok()?.outer()?;
    let before: Vec<_> = parent
        .children()
        .take_while(|it| it.handle() != page)
        .collect();
    let children = |it: Info<'_>| Record::of_widget(it.widget_name()).traits.children;
    if children(parent) == Children::Pages {
        return Some((
            parent.handle(),
            before.iter().filter(|it| !it.is_overlay()).count(),
        ));
    }
    let (page, bar) = before
        .into_iter()
        .rev()
        .enumerate()
        .find(|it| children(it.1) == Children::FollowingPages)?;
    Some((bar.handle(), page))
}
