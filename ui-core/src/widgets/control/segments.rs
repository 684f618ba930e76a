//! A value that is edited one part after another: the digits of a number, or the parts of a time or a date.

mod view;

use core::ops::Range;

use super::{Ways, changed_if, stepped};
use crate::format::TextBuf;
use crate::widget::{Context, Cue, Response, Step};
use crate::widgets::number_field::MAX_BYTES;
use crate::{Input, Key, Ui};

/// A value as ASCII text, without its unit.
pub type Readout = TextBuf<MAX_BYTES>;

/// One step of a segment.
#[derive(Clone, Copy)]
pub struct Nudge {
    pub is_up: bool,
    pub repeats: u8,
    /// There is no way down, so the segment must go round.
    pub cycles: bool,
}

pub trait Segments {
    fn count(&self) -> u8;
    fn readout(&self, cx: &Context<'_>) -> Readout;
    /// The characters of a segment, counted from the end of the readout.
    fn span(&self, segment: u8) -> Range<u8>;
    fn number(&self) -> i32;
    fn set_number(&mut self, number: i32);
    fn nudge(&mut self, segment: u8, nudge: Nudge);

    /// A width that holds every readout.
    fn width(&self, cx: &Context<'_>) -> i32 {
        Cursor::width_of(&self.readout(cx), cx)
    }

    fn unit(&self, _: &Context<'_>) -> &'static str {
        ""
    }

    fn ways(&self) -> Ways {
        Ways::BOTH
    }
}

/// Which segment is being edited, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub segment: u8,
    pub is_compact: bool,
    pub restores: bool,
    is_open: bool,
    /// The value from before edit mode.
    pub original: i32,
}

impl Cursor {
    pub const START: Self = Self::unpack(0, 0);

    /// All but the original value.
    pub const fn bits(self) -> u8 {
        self.segment << 3
            | (self.is_compact as u8) << 2
            | (self.restores as u8) << 1
            | self.is_open as u8
    }

    pub const fn unpack(bits: u8, original: u32) -> Self {
        Self {
            segment: bits >> 3,
            is_compact: bits & 4 != 0,
            restores: bits & 2 != 0,
            is_open: bits & 1 != 0,
            original: original as i32,
        }
    }

    pub fn keep(&mut self, old: &Self, count: u8) {
        *self = Self {
            is_compact: self.is_compact,
            restores: self.restores,
            segment: old.segment.min(count - 1),
            ..*old
        };
    }

    /// Returns whether the value has changed.
    fn nudge(&self, value: &mut dyn Segments, nudge: Nudge) -> bool {
        let before = value.number();
        value.nudge(self.segment, nudge);
        value.number() != before
    }

    pub fn adjust(&self, value: &mut dyn Segments, step: Step) -> Response {
        if !self.is_open && value.count() > 1 {
            return Response::Ignored;
        }
        let nudge = Nudge {
            is_up: step.is_up(),
            repeats: step.repeats(),
            cycles: step.key() == Key::Cycle,
        };
        stepped(step, self.nudge(value, nudge))
    }

    /// `is_mirrored` says that Left and Right have been exchanged, which the segments have not.
    pub fn react(
        &mut self,
        value: &mut dyn Segments,
        ui: &mut Ui,
        cue: Cue,
        [is_focused, is_mirrored]: [bool; 2],
    ) -> Response {
        let is_editing = is_focused && ui.is_editing();
        if core::mem::replace(&mut self.is_open, is_editing) != is_editing {
            (self.segment, self.original) = (0, value.number());
        }
        let (Cue::Input(input), true) = (cue, is_editing) else {
            return Response::Ignored;
        };
        let last = value.count() - 1;
        match (input, input.key()) {
            (Input::Press(_), Key::Ok) if self.segment < last => self.segment += 1,
            (Input::LongPress(_), Key::Ok) => return Response::Edited,
            (Input::Press(_), Key::Back) if self.restores && value.number() != self.original => {
                value.set_number(self.original);
                ui.finish_editing();
                return changed_if(true);
            }
            (_, key @ (Key::Left | Key::Right)) if last > 0 => {
                let way = if (key == Key::Right) != is_mirrored {
                    1
                } else {
                    -1
                };
                self.segment = self.segment.saturating_add_signed(way).min(last);
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}

/// The methods of [`Widget`](crate::widget::Widget) for one with the fields `value`, which has segments, and `cursor`.
macro_rules! segmented {
    ($widget:ident) => {
        impl crate::Element<$widget> {
            /// Leaves out the minus and the plus.
            #[inline]
            pub fn compact(self) -> Self {
                self.with(|it| it.cursor.is_compact = true)
            }

            /// Has Back put back the value from before edit mode.
            #[inline]
            pub fn restoring(self) -> Self {
                self.with(|it| it.cursor.restores = true)
            }
        }
    };
    () => {
        const MIRRORED: bool = true;
        const ADJUSTABLE: bool = true;
        const TOUCHABLE: bool = true;
        const REACTS: bool = true;
        const STYLE: &'static crate::Style = &crate::Style::BUTTON;

        fn paint(&self, cx: &Context<'_>, canvas: &mut crate::widget::Canvas<'_>) {
            self.cursor.paint(&self.value, cx, canvas);
        }

        fn measure(&self, cx: &Context<'_>) -> crate::Size {
            crate::Size::new(0, cx.line_height() as u32)
        }

        fn flow(&self, cx: &Context<'_>) -> crate::widget::Flow {
            self.cursor.room(&self.value, cx).flow(cx)
        }

        fn changed(
            &self,
            before: &Self,
            cx: &Context<'_>,
            changes: &mut crate::widget::Changes<'_>,
        ) {
            self.cursor
                .mark_changes(&self.value, (&before.cursor, &before.value), cx, changes);
        }

        fn adjust(&mut self, step: crate::widget::Step) -> crate::widget::Response {
            self.cursor.adjust(&mut self.value, step)
        }

        fn touch(
            &mut self,
            gesture: crate::widget::Gesture,
            cx: &Context<'_>,
        ) -> crate::widget::Response {
            self.cursor.touch(&mut self.value, gesture, cx)
        }

        fn react(
            ui: &mut crate::Ui,
            this: crate::Handle<Self>,
            cue: crate::widget::Cue,
        ) -> Result<crate::widget::Response, crate::Error> {
            let (info, mut field) = (ui.get(this)?, ui.widget(this)?);
            let facts = [
                info.is_focused(),
                info.context().is_some_and(|cx| cx.is_mirrored()),
            ];
            let response = field.cursor.react(&mut field.value, ui, cue, facts);
            ui.set_widget(this, field).map(|()| response)
        }

        fn value(&self) -> Option<i32> {
            Some(self.value.number())
        }

        fn set_value(&mut self, value: i32) {
            self.value.set_number(value);
        }
    };
}

pub(crate) use segmented;
