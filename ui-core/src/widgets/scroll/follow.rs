//! Where the focus and the keys take a scroll.

use super::content::{Content, Focus};
use super::{FollowMode, MAX_POSITION, Scroll};
use crate::Key;
use crate::widgets::scrolling::Stretch;

impl Scroll {
    /// Takes in the size of the content, and aims at the focus if that decides the position.
    pub(super) fn follow(&mut self, content: &Content, has_focus_moved: bool) {
        self.reach = content.reach;
        self.scrolling.confine(self.reach);
        let mut mode = match (has_focus_moved, self.scrolling.follow_mode()) {
            (false, FollowMode::Pinned) => FollowMode::Free,
            (false, mode) | (true, mode @ FollowMode::Pinned) => mode,
            (true, _) => FollowMode::Following,
        };
        // What comes before the first stop is to be read, and not jumped over.
        if mode == FollowMode::Following
            && (has_focus_moved || !content.is_drawn)
            && self.scrolling.target() == 0
            && content.is_focus_first()
            && content.focus.is_some_and(|it| {
                it.element.start + it.element.len().min(content.length / 2) > content.length
            })
        {
            mode = FollowMode::Reading;
        }
        self.scrolling.set_follow_mode(mode);
        if mode == FollowMode::Following
            && let Some(focus) = content.focus
        {
            let between = Stretch::new(
                content.before.end.max(0),
                content.after.start.min(self.reach + content.length),
            );
            let target = between.reveal(self.scrolling.target(), content.length);
            self.go_to(focus.cursor.reveal(target, content.length), content);
        }
    }

    /// Scrolls towards a focus that is out of view in place of letting `key` act on it. Returns whether it did.
    pub(super) fn approach(&mut self, content: &Content, key: Key) -> bool {
        let (position, mode) = (self.scrolling.target(), self.scrolling.follow_mode());
        let is_hidden =
            |focus: &Focus| mode != FollowMode::Following && content.hides(focus.cursor, position);
        let Some(focus) = content.focus.filter(is_hidden) else {
            return false;
        };
        let sign = self.axis.sign_of(key);
        let acts = key == Key::Ok
            || focus.is_adjustable && sign.is_none() && matches!(key, Key::Left | Key::Right);
        let is_unread = mode == FollowMode::Reading && focus.cursor.start > position;
        let goes_on = is_unread && (acts || sign == Some(1));
        if !goes_on && !acts {
            return false;
        }
        // The layout that this brings about aims at the focus.
        if !goes_on
            || !self.page(content, 1)
            || !content.hides(focus.cursor, self.scrolling.target())
        {
            self.scrolling.set_follow_mode(FollowMode::Following);
        }
        true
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
