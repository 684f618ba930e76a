use embedded_graphics::geometry::Size;

use super::{Pools, Ui};
use crate::arena::Slot;
use crate::widget::{Canvas, Changes, Context, Flow, Kind, Packed};
use crate::{Rect, Theme};

/// An element's widget together with its context: how the stages call it.
pub(crate) struct View<'a> {
    kind: &'static Kind,
    state: &'a Packed,
    pub cx: Context<'a>,
}

impl dyn Pools {
    /// `None` for the screen, and before there is a theme.
    pub(crate) fn view(&self, slot: Slot, theme: Option<&'static Theme>) -> Option<View<'_>> {
        let node = &self.arena()[slot];
        Some(View {
            kind: node.kind?,
            state: &node.state,
            cx: Context::new(node, self.text().text_of(&node.state), theme?),
        })
    }
}

impl Ui {
    pub(crate) fn view(&self, slot: Slot) -> Option<View<'_>> {
        self.pools.view(slot, self.theme)
    }
}

impl View<'_> {
    pub fn measure(&self) -> Size {
        (self.kind.measure)(self.state, &self.cx)
    }

    pub fn flow(&self) -> Flow {
        (self.kind.flow)(self.state, &self.cx)
    }

    pub fn ink(&self) -> Rect {
        (self.kind.ink)(self.state, &self.cx)
    }

    pub fn changed(&self, before: &Packed, changes: &mut Changes<'_>) {
        (self.kind.changed)(self.state, before, &self.cx, changes);
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>) {
        (self.kind.paint)(self.state, &self.cx, canvas);
    }
}
