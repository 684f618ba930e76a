//! Where the focus and the keys take a scroll.

use super::{Axis, FollowMode, MAX_POSITION, Scroll};
use crate::widget::{Cue, Flow};
use crate::widgets::scrolling::Stretch;
use crate::{Info, Key, Ui};

/// The content of a scroll as it was last laid out, in pixels from its start.
pub struct View<'a> {
    ui: &'a Ui,
    info: Info<'a>,
    axis: Axis,
    /// Where the content starts on the screen.
    origin: i32,
    length: i32,
}

/// The focused element, and the nearest focusable ones on each side of it.
struct Neighbours {
    before: Option<Stretch>,
    focus: Stretch,
    after: Option<Stretch>,
}

impl<'a> View<'a> {
    pub fn new(ui: &'a Ui, info: Info<'a>, scroll: &Scroll) -> Self {
        let shown = scroll.axis.stretch_of(info.rect());
        Self {
            ui,
            info,
            axis: scroll.axis,
            origin: shown.start - scroll.scrolling.position(),
            length: shown.len(),
        }
    }

    /// Where the last child ends.
    fn end(&self) -> Option<i32> {
        let places = (self.info.children()).filter_map(|child| self.place_of(child));
        places.fold(None, |end, place| end.max(Some(place.end)))
    }

    /// Where an element will be once the scrolls around it are at rest, and as far as they show it.
    /// `None` if it is hidden, or is not a part of the content.
    fn place_of(&self, mut element: Info<'a>) -> Option<Stretch> {
        let mut place = self.axis.stretch_of(element.rect());
        while !element.is_hidden() && !element.is_overlay() {
            element = self.ui.get(element.parent()?).ok()?;
            if element.handle() == self.info.handle() {
                return Some(place.moved(-self.origin));
            }
            let inner = self.ui.find_as::<Scroll>(element.handle());
            if let Ok(inner) = inner.and_then(|inner| self.ui.widget(inner))
                && inner.axis == self.axis
            {
                let shown = self.axis.stretch_of(element.rect());
                let within = |edge: i32| edge.min(shown.end).max(shown.start);
                place = place.moved(inner.scrolling.position() - inner.scrolling.target());
                place = Stretch::new(within(place.start), within(place.end));
            }
        }
        None
    }

    fn focusables(&self) -> impl Iterator<Item = Stretch> {
        let candidates = self.ui.elements();
        let candidates = candidates.filter(|it| it.is_focusable() && it.is_enabled());
        candidates.filter_map(|it| self.place_of(it))
    }

    /// `None` unless the focus is in the content.
    fn neighbours(&self) -> Option<Neighbours> {
        let focus = self.place_of(self.ui.get(self.ui.focused()?).ok()?)?;
        let (mut before, mut after) = (None::<Stretch>, None::<Stretch>);
        for other in self.focusables().filter(|&other| other != focus) {
            if other.end <= focus.start && before.is_none_or(|it| other.end > it.end) {
                before = Some(other);
            } else if other.start >= focus.end && after.is_none_or(|it| other.start < it.start) {
                after = Some(other);
            }
        }
        Some(Neighbours {
            before,
            focus,
            after,
        })
    }
}

impl Scroll {
    /// Takes in the size of the content, and aims at the focus if that decides the position.
    pub(super) fn follow(&mut self, view: &View<'_>, cue: Cue) {
        self.reach = self.measure_reach(view);
        self.scrolling.confine(self.reach);
        self.scrolling
            .set_follow_mode(match (cue, self.scrolling.follow_mode()) {
                (Cue::Layout, FollowMode::Pinned) => FollowMode::Free,
                (Cue::Layout, follow_mode) | (_, follow_mode @ FollowMode::Pinned) => follow_mode,
                _ => FollowMode::Following,
            });
        if self.scrolling.follow_mode() == FollowMode::Following
            && let Some(near) = view.neighbours()
        {
            let start = near.before.map_or(0, |it| it.end);
            let end = near.after.map_or(self.reach + view.length, |it| it.start);
            let target = Stretch::new(start, end).reveal(self.scrolling.target(), view.length);
            self.go_to(near.focus.reveal(target, view.length), view);
        }
    }

    fn measure_reach(&self, view: &View<'_>) -> i32 {
        let (Some(end), Some(cx)) = (view.end(), view.info.context()) else {
            return 0;
        };
        let [_, _, right, bottom] = self.bare_flow(&cx).space().edges();
        let padding = match self.axis {
            Axis::Vertical => bottom,
            Axis::Horizontal => right,
        };
        (end + i32::from(padding) - view.length).clamp(0, MAX_POSITION)
    }

    /// Pages if moving the focus by `key` would pass over something that has not been in view.
    pub(super) fn page_before_moving(&mut self, view: &View<'_>, key: Key) -> bool {
        let (Some(sign), Some(near)) = (self.axis.sign_of(key), view.neighbours()) else {
            return false;
        };
        let (position, next) = (self.scrolling.target(), [near.before, near.after]);
        let skips = match (next, sign > 0) {
            ([Some(next), _], false) | ([_, Some(next)], true) => {
                let way = (next.reveal(position, view.length) - position) * sign;
                way > view.length + self.gap_on_screen(view)
            }
            _ => true,
        };
        // After a drag, a key is for bringing the focus back.
        skips && self.scrolling.follow_mode() != FollowMode::Free && self.page(view, sign)
    }

    /// A flow does not tell its gap, but a padding is scaled alike.
    fn gap_on_screen(&self, view: &View<'_>) -> i32 {
        let flow = Flow::FREE.padding(self.gap.into());
        let flow = view.info.context().map_or(flow, |cx| cx.scaled(flow));
        let [gap, ..] = flow.space().edges();
        gap.into()
    }

    /// Pages content that the focus cannot lead through. A lone button goes round at the end.
    pub(super) fn page_unhandled(&mut self, view: &View<'_>, key: Key) -> bool {
        let is_cycle = key == Key::Cycle;
        let is_ours = view.focusables().next().is_none() || is_cycle && view.neighbours().is_some();
        match self.axis.sign_of(key) {
            Some(sign) if is_ours => self.page(view, sign) || is_cycle && self.read_at(0, view),
            // A click too many at the end must not throw the reader back to the focus.
            Some(_) => {
                self.scrolling.follow_mode() == FollowMode::Reading && view.neighbours().is_some()
            }
            None => false,
        }
    }

    fn page(&mut self, view: &View<'_>, sign: i32) -> bool {
        self.read_at(
            self.scrolling.target() + sign * (view.length >> 1).max(1),
            view,
        )
    }

    /// Returns whether that moves it.
    #[inline(never)]
    fn read_at(&mut self, position: i32, view: &View<'_>) -> bool {
        let moves = position.min(self.reach).max(0) != self.scrolling.target();
        if moves {
            self.go_to(position, view);
            self.scrolling.set_follow_mode(FollowMode::Reading);
        }
        moves
    }

    /// With nothing on the panel to ease from, it is there at once.
    #[inline(never)]
    fn go_to(&mut self, position: i32, view: &View<'_>) {
        let run = if view.info.is_drawn() {
            MAX_POSITION
        } else {
            0
        };
        self.scrolling.go_to(position.min(self.reach).max(0), run);
    }
}
