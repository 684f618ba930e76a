//! The state in which an element is to be drawn.

use super::{EditMode, Flags, Node, Tree};
use crate::base::Color;
use crate::graphics::{LookState, Style, Theme};

/// What the parts of an element have from it, unless they can have the focus themselves or float.
const FROM_FOCUS: LookState = LookState::LIT
    .union(LookState::EDITING)
    .union(LookState::OFF_ACCENT);
const APART: Flags = Flags::FOCUSABLE.union(Flags::OVERLAY).union(Flags::MODAL);

impl Tree<'_> {
    /// That of `node`, whose parent has been given its own.
    pub(crate) fn due_look(&self, node: &Node, parent: &Node) -> LookState {
        let (Some(style), Some(theme)) = (node.style.get(), self.root.theme) else {
            return LookState::empty();
        };
        let mut state = parent.look();
        if state.contains(LookState::DIMMED) || node.has(Flags::DISABLED) {
            let is_control = node.has(Flags::FOCUSABLE)
                || node.has(Flags::DISABLED) && node.state.get().has_text();
            state = LookState::DIMMED;
            state.set(LookState::STRUCK, is_control && theme.two_tone.is_some());
        } else if node.slot == self.root.focus {
            state = self.focused_look(node, style, theme);
        } else if state.contains(LookState::LIT) && !node.has(APART) {
            // Without a fill of its own, it lies on what its parent does.
            let is_off = state.contains(LookState::OFF_ACCENT)
                || state.contains(LookState::PRESSED) && theme.two_tone.is_some();
            state &= FROM_FOCUS;
            state.set(
                LookState::OFF_ACCENT,
                style.is_on_accent(theme).map_or(is_off, |is_on| !is_on),
            );
        } else {
            state = LookState::empty();
        }
        state
    }

    fn focused_look(&self, node: &Node, style: &Style, theme: &Theme) -> LookState {
        // A widget in its own colours may paint the accent under its text itself. One whose text keeps its colour
        // does not, unless it is a list, which lights a row.
        let is_restyled = node.vtable.get().is_some_and(|vtable| {
            let (own, given) = (&vtable.style.focused, &style.focused);
            let is_unfilled = own.text == Color::TEXT && !node.has(Flags::SCROLLS);
            own.fill != given.fill || own.text != given.text || is_unfilled
        });
        let is_off = is_restyled && style.is_on_accent(theme) != Some(true);
        let mut state = LookState::LIT;
        state.set(
            LookState::EDITING,
            self.root.edit_mode.get() == EditMode::On,
        );
        state.set(LookState::OFF_ACCENT, is_off);
        if node.is_button() {
            state.set(
                LookState::PRESSED,
                self.root.is_pressed.get() && !self.root.environment.is_still,
            );
            state.set(LookState::RINGED, is_off && style.hides_focus(theme));
        }
        state
    }
}
