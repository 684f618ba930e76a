//! Setters that work on a fragment's own elements and on those of others.

use core::mem::replace;

use super::Scope;
use crate::format::TextPart;
use crate::fragment::journal::{Aspect, Change, Rank, Swap};
use crate::{
    Anchor, Depth, Direction, Error, Handle, Label, Length, Point, Selector, Style, Text, Ui,
};

/// The [`Swap`] of one aspect, from how to read it and how to set it.
macro_rules! swap {
    ($aspect:ident($value:ident), |$info:ident| $read:expr, $set:ident($($argument:expr),*)) => {
        |ui, element, aspect| {
            let $info = ui.get(element)?;
            let before = Aspect::$aspect($read);
            if let Aspect::$aspect($value) = aspect {
                ui.$set(element, $($argument),*)?;
            }
            Ok(before)
        }
    };
}

/// On an element of another fragment, each of these takes one record, and is reverted when this one
/// is unmounted. Where several set the same, the element shows what the last slot set, and a child
/// beats its parent. Meanwhile the others can still change what they set.
impl Scope<'_> {
    /// [`Ui::set_text`]. On another's element, it takes an element too, which holds the old text.
    pub fn set_text(
        &mut self,
        element: impl Into<Selector>,
        text: impl Into<Label>,
    ) -> Result<(), Error> {
        let text = text.into();
        self.alter_text(element.into(), &|ui, holder| ui.set_text(holder, text))
    }

    /// [`Ui::format_text`], in the same way.
    pub fn format_text(
        &mut self,
        element: impl Into<Selector>,
        text: impl TextPart,
    ) -> Result<(), Error> {
        self.alter_text(element.into(), &|ui, holder| ui.format_text(holder, &text))
    }

    /// [`Ui::set_style`].
    pub fn set_style(
        &mut self,
        element: impl Into<Selector>,
        style: &'static Style,
    ) -> Result<(), Error> {
        let swap: Swap = swap!(Style(style), |it| it.style(), set_style(style));
        self.alter(element.into(), Aspect::Style(style), swap)
    }

    /// [`Ui::set_visible`].
    pub fn set_visible(
        &mut self,
        element: impl Into<Selector>,
        visible: bool,
    ) -> Result<(), Error> {
        let swap: Swap = swap!(Visible(is), |it| !it.is_hidden(), set_visible(is));
        self.alter(element.into(), Aspect::Visible(visible), swap)
    }

    /// [`Ui::set_enabled`].
    pub fn set_enabled(
        &mut self,
        element: impl Into<Selector>,
        enabled: bool,
    ) -> Result<(), Error> {
        let swap: Swap = swap!(Enabled(is), |it| !it.is_disabled(), set_enabled(is));
        self.alter(element.into(), Aspect::Enabled(enabled), swap)
    }

    /// [`Ui::set_depth`].
    pub fn set_depth(
        &mut self,
        element: impl Into<Selector>,
        depth: impl Into<Option<Depth>>,
    ) -> Result<(), Error> {
        let swap: Swap = swap!(Depth(depth), |it| it.own_depth(), set_depth(depth));
        self.alter(element.into(), Aspect::Depth(depth.into()), swap)
    }

    /// [`Ui::set_anchor`].
    pub fn set_anchor(
        &mut self,
        element: impl Into<Selector>,
        anchor: Anchor,
    ) -> Result<(), Error> {
        let swap: Swap = swap!(Anchor(at), |it| it.anchor(), set_anchor(at));
        self.alter(element.into(), Aspect::Anchor(anchor), swap)
    }

    /// [`Ui::set_offset`].
    pub fn set_offset(
        &mut self,
        element: impl Into<Selector>,
        x: i32,
        y: i32,
    ) -> Result<(), Error> {
        let swap: Swap = swap!(Offset(to), |it| it.offset(), set_offset(to.x, to.y));
        self.alter(element.into(), Aspect::Offset(Point::new(x, y)), swap)
    }

    /// [`Ui::set_width`].
    pub fn set_width(
        &mut self,
        element: impl Into<Selector>,
        width: impl Into<Length>,
    ) -> Result<(), Error> {
        let swap: Swap = swap!(Width(to), |it| it.width(), set_width(to));
        self.alter(element.into(), Aspect::Width(width.into()), swap)
    }

    /// [`Ui::set_height`].
    pub fn set_height(
        &mut self,
        element: impl Into<Selector>,
        height: impl Into<Length>,
    ) -> Result<(), Error> {
        let swap: Swap = swap!(Height(to), |it| it.height(), set_height(to));
        self.alter(element.into(), Aspect::Height(height.into()), swap)
    }

    /// [`Ui::link`].
    pub fn link(
        &mut self,
        from: impl Into<Selector>,
        direction: Direction,
        to: impl Into<Selector>,
    ) -> Result<(), Error> {
        let link = Aspect::Link(direction, Some(self.select(to.into())));
        self.alter(from.into(), link, swap_link)
    }

    /// This fragment's rank, unless it owns the element; and whether a record is due.
    fn prepare(&mut self, element: Handle, aspect: &Aspect) -> Result<(Option<Rank>, bool), Error> {
        let rank = self.place.rank;
        if self.journal.owns(rank, self.ui, element) {
            return Ok((None, false));
        }
        let is_first = !self.journal.has_altered(rank, element, aspect);
        if is_first {
            self.journal.reserve(self.ui)?;
        }
        Ok((Some(rank), is_first))
    }

    #[inline(never)]
    fn alter(&mut self, element: Selector, value: Aspect, swap: Swap) -> Result<(), Error> {
        let element = self.get(element)?.handle();
        let (rank, is_first) = self.prepare(element, &value)?;
        let beneath = match self.journal.covered(rank, element, &value) {
            Some(own) => replace(own, value),
            None => swap(self.ui, element, value)?,
        };
        if is_first {
            self.journal.record(
                self.place.rank,
                Change::Altered {
                    element,
                    beneath,
                    swap,
                },
            );
        }
        Ok(())
    }

    fn alter_text(
        &mut self,
        element: Selector,
        write: &dyn Fn(&mut Ui, Handle) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let element = self.get(element)?.handle();
        let any_text = Aspect::Text(element);
        let (rank, is_first) = self.prepare(element, &any_text)?;
        let holder = match self.journal.covered(rank, element, &any_text) {
            Some(&mut Aspect::Text(holder)) => holder,
            _ => element,
        };
        if !is_first {
            return write(self.ui, holder);
        }
        let spare = self.ui.add_with(Text::new("").hidden(), |ui, spare| {
            write(ui, spare.untyped())?;
            ui.swap_text(spare, holder)
        })?;
        let (beneath, swap) = (Aspect::Text(spare.untyped()), swap_text);
        self.journal.record(
            self.place.rank,
            Change::Altered {
                element,
                beneath,
                swap,
            },
        );
        Ok(())
    }
}

fn swap_text(ui: &mut Ui, element: Handle, text: Aspect) -> Result<Aspect, Error> {
    if let Aspect::Text(holder) = text {
        ui.swap_text(element, holder)?;
    }
    Ok(text)
}

fn swap_link(ui: &mut Ui, from: Handle, link: Aspect) -> Result<Aspect, Error> {
    let Aspect::Link(direction, to) = link else {
        return Ok(link);
    };
    let before = ui.linked(from, direction)?;
    match to {
        Some(to) => ui.link(from, direction, to)?,
        None => ui.unlink(from, direction)?,
    }
    Ok(Aspect::Link(direction, before))
}
