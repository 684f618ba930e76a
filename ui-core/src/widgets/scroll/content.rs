//! Where the focus and the keys take a scroll.

use super::{Axis, FollowMode, MAX_POSITION, Scroll};
use crate::widget::Flow;
use crate::widgets::scrolling::Stretch;
use crate::{Info, Key};

/// Further than any content reaches.
const FAR: i32 = 1 << 20;

/// The content of a scroll as it was last laid out, in pixels from its start.
pub struct Content {
    /// That of the view.
    length: i32,
    /// How far the view can scroll.
    reach: i32,
    gap: i32,
    /// `None` unless the focus is in the content.
    focus: Option<Stretch>,
    /// The nearest focusable element on each side of the focus. Without one, it is far away.
    before: Stretch,
    after: Stretch,
    has_focusable: bool,
    is_drawn: bool,
}

impl Content {
    pub fn of(view: Info<'_>, scroll: Scroll) -> Self {
        let (axis, flow) = (
            scroll.axis,
            view.context()
                .map_or(Flow::FREE, |cx| scroll.bare_flow(&cx)),
        );
        let shown = axis.stretch_of(view.rect());
        let origin = shown.start - scroll.scrolling.position();
        let place_of =
            |element: &Info<'_>| Some(resting_place(*element, &view, axis)?.moved(-origin));
        let [_, _, right, bottom] = flow.space().edges();
        let padding = i32::from(if axis == Axis::Vertical {
            bottom
        } else {
            right
        });
        let mut content = Self {
            length: shown.len(),
            reach: 0,
            gap: flow.spacing().into(),
            focus: view
                .descendants()
                .find(|it| it.is_focused())
                .as_ref()
                .and_then(place_of),
            before: Stretch::new(-FAR, -FAR),
            after: Stretch::new(FAR, FAR),
            has_focusable: false,
            is_drawn: view.is_drawn(),
        };
        for element in view.descendants() {
            let is_child = element.parent() == Some(view.handle());
            let is_stop = element.is_focusable() && element.is_enabled();
            if (is_child || is_stop)
                && let Some(place) = place_of(&element)
            {
                if is_child {
                    content.reach = content
                        .reach
                        .max(place.end + padding - shown.len())
                        .min(MAX_POSITION);
                }
                if is_stop {
                    content.note_focusable(place);
                }
            }
        }
        content
    }

    fn note_focusable(&mut self, place: Stretch) {
        self.has_focusable = true;
        match self.focus {
            Some(focus) if place == focus => {}
            Some(focus) if place.end <= focus.start && place.end > self.before.end => {
                self.before = place
            }
            Some(focus) if place.start >= focus.end && place.start < self.after.start => {
                self.after = place
            }
            _ => {}
        }
    }
}

/// Where an element will be once the scrolls between it and `view` are at rest, and as far as they
/// show it. `None` if it is hidden, or is not a part of the content.
fn resting_place(mut element: Info<'_>, view: &Info<'_>, axis: Axis) -> Option<Stretch> {
    let mut place = axis.stretch_of(element.rect());
    while !element.is_hidden() && !element.is_overlay() {
        element = element.outer()?;
        if element.handle() == view.handle() {
            return Some(place);
        }
        if let Some(inner) = element
            .widget::<Scroll>()
            .filter(|inner| inner.axis == axis)
        {
            let shown = axis.stretch_of(element.rect());
            let within = |edge: i32| edge.min(shown.end).max(shown.start);
            place = place.moved(inner.scrolling.position() - inner.scrolling.target());
            place = Stretch::new(within(place.start), within(place.end));
        }
    }
    None
}

impl Scroll {
    /// Takes in the size of the content, and aims at the focus if that decides the position.
    pub(super) fn follow(&mut self, content: &Content, has_focus_moved: bool) {
        self.reach = content.reach;
        self.scrolling.confine(self.reach);
        let mode = match (has_focus_moved, self.scrolling.follow_mode()) {
            (false, FollowMode::Pinned) => FollowMode::Free,
            (false, mode) | (true, mode @ FollowMode::Pinned) => mode,
            (true, _) => FollowMode::Following,
        };
        self.scrolling.set_follow_mode(mode);
        if mode == FollowMode::Following
            && let Some(focus) = content.focus
        {
            let between = Stretch::new(
                content.before.end.max(0),
                content.after.start.min(self.reach + content.length),
            );
            let target = between.reveal(self.scrolling.target(), content.length);
            self.go_to(focus.reveal(target, content.length), content);
        }
    }

    /// Pages if moving the focus by `key` would pass over something that has not been in view.
    pub(super) fn page_before_moving(&mut self, content: &Content, key: Key) -> bool {
        let (Some(sign), Some(_)) = (self.axis.sign_of(key), content.focus) else {
            return false;
        };
        let (position, next) = (
            self.scrolling.target(),
            if sign > 0 {
                content.after
            } else {
                content.before
            },
        );
        let skips = (next.reveal(position, content.length) - position) * sign
            > content.length + content.gap;
        // After a drag, a key is for bringing the focus back.
        skips && self.scrolling.follow_mode() != FollowMode::Free && self.page(content, sign)
    }

    /// Pages content that the focus cannot lead through. A lone button goes round at the end.
    pub(super) fn page_unhandled(&mut self, content: &Content, key: Key) -> bool {
        let (is_cycle, has_focus) = (key == Key::Cycle, content.focus.is_some());
        match self.axis.sign_of(key) {
            Some(sign) if !content.has_focusable || is_cycle && has_focus => {
                self.page(content, sign) || is_cycle && self.read_at(0, content)
            }
            // A click too many at the end must not throw the reader back to the focus.
            Some(_) => self.scrolling.follow_mode() == FollowMode::Reading && has_focus,
            None => false,
        }
    }

    fn page(&mut self, content: &Content, sign: i32) -> bool {
        self.read_at(
            self.scrolling.target() + sign * (content.length >> 1).max(1),
            content,
        )
    }

    /// Returns whether that moves it.
    fn read_at(&mut self, position: i32, content: &Content) -> bool {
        let moves = position.min(self.reach).max(0) != self.scrolling.target();
        if moves {
            self.go_to(position, content);
            self.scrolling.set_follow_mode(FollowMode::Reading);
        }
        moves
    }

    /// With nothing on the panel to ease from, it is there at once.
    fn go_to(&mut self, position: i32, content: &Content) {
        let run = if content.is_drawn { MAX_POSITION } else { 0 };
        self.scrolling.go_to(position.min(self.reach).max(0), run);
    }
}
