//! The widgets that are on or off: a label at the left, and a sign of their state at the right.

use super::control::{ControlArea, Pens, label_room, mark};
use crate::font::Line;
use crate::widget::{Canvas, Changes, Context, Flow, Response, Widget, WithText};
use crate::{Anchor, Element, Input, Key, Label, Rect, Size, Style};

/// What tells one kind of switch from another.
struct Sign {
    /// Its width, as a multiple of its height.
    squares: i32,
    paint: fn(Rect, bool, &Context<'_>, &mut Canvas<'_>),
}

impl Sign {
    fn area(&self, cx: &Context<'_>) -> Rect {
        let side = mark::side(cx.line_height());
        cx.content_area()
            .place(Anchor::Right, self.squares * side, side)
    }

    fn paint_row(&self, is_on: bool, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let sign = self.area(cx);
        label(sign, cx).paint_cut(0, cx.text_color(), canvas);
        if canvas.needs(sign) {
            (self.paint)(sign, is_on, cx, &mut canvas.clipped_to(sign));
        }
    }

    /// It leaves a gap after the label, if there is one.
    fn flow(&self, cx: &Context<'_>) -> Flow {
        let (line, has_text) = (cx.line_height(), cx.line(Anchor::Left).size().width > 0);
        ControlArea(self.squares * mark::side(line) + if has_text { line >> 1 } else { 0 }).flow(cx)
    }

    fn mark_changes(&self, is_flipped: bool, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let (before, sign) = (changes.before(), self.area(cx));
        if before.area() != cx.area() {
            return changes.mark(before.area().envelope(cx.area()));
        }
        label(sign, cx).mark_cut_changes(label(sign, before), 0, changes);
        if is_flipped {
            changes.mark(sign);
        }
    }
}

fn label<'a>(sign: Rect, cx: &'a Context<'_>) -> Line<'a> {
    cx.line(Anchor::Left)
        .placed(label_room(cx.content_area(), sign, cx), Anchor::Left)
}

/// Declares such a widget. It must have a constant `SIGN`.
macro_rules! switch {
    ($(#[$docs:meta])* $widget:ident, $state:ident, $getter:ident, $setter:ident) => {
        $(#[$docs])*
        ///
        /// OK or a tap flips it and sends [`Event::Changed`](crate::Event::Changed). Its
        /// [value](Widget::value) is 1 or 0. With a width of [`Fill`](crate::Length::Fill) it is a
        /// settings row, and lines up with those of [`Ui::add_row`](crate::Ui::add_row).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $widget(bool);

        impl $widget {
            #[doc = concat!("One that is not ", stringify!($state), ". The label may be empty.")]
            #[inline]
            pub fn new(label: impl Into<Label>) -> Element<Self> {
                Element::new(Self(false)).text(label)
            }

            #[doc = concat!("Whether it is ", stringify!($state), ".")]
            pub const fn $getter(&self) -> bool {
                self.0
            }

            #[doc = concat!("Sets whether it is ", stringify!($state), ".")]
            pub fn $setter(&mut self, $state: bool) {
                self.0 = $state;
            }
        }

        impl Element<$widget> {
            #[doc = concat!("Sets whether it is ", stringify!($state), ".")]
            #[inline]
            pub fn $state(self, $state: bool) -> Self {
                self.with(|widget| widget.$setter($state))
            }
        }

        impl Widget for $widget {
            type State = WithText;
            const MIRRORED: bool = true;
            const FOCUSABLE: bool = true;
            const MOVABLE: bool = true;
            const STYLE: &'static Style = &Style::BUTTON;

            fn pack(self) -> WithText {
                WithText([self.0.into(), 0])
            }

            fn unpack(WithText([state, _]): WithText) -> Self {
                Self(state != 0)
            }

            fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
                Self::SIGN.paint_row(self.0, cx, canvas);
            }

            fn measure(&self, cx: &Context<'_>) -> Size {
                cx.line(Anchor::Left).size()
            }

            fn flow(&self, cx: &Context<'_>) -> Flow {
                Self::SIGN.flow(cx)
            }

            fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
                Self::SIGN.mark_changes(self != before, cx, changes);
            }

            fn input(&mut self, input: Input) -> Response {
                if input != Input::Press(Key::Ok) {
                    return Response::Ignored;
                }
                self.0 = !self.0;
                Response::Changed
            }

            fn value(&self) -> Option<i32> {
                Some(self.0.into())
            }

            fn set_value(&mut self, value: i32) {
                self.0 = value > 0;
            }
        }
    };
}

switch! {
    /// A label and a switch. A flip repaints only the switch.
    ///
    /// ```
    /// use ui_core::{Event, Id, Key, Length::Fill, Toggle, UiBuf};
    ///
    /// const SOUND: Id = Id::new("sound");
    /// let mut ui: UiBuf<1> = UiBuf::new();
    /// let sound = ui.add(Toggle::new("Sound").id(SOUND).on(true).width(Fill))?;
    /// assert_eq!(ui.input(Key::Ok), Some(Event::Changed(SOUND)));
    /// assert!(!ui.widget(sound)?.is_on());
    /// # Ok::<(), ui_core::Error>(())
    /// ```
    Toggle, on, is_on, set_on
}

impl Toggle {
    const SIGN: Sign = Sign {
        squares: 2,
        paint: |track, is_on, cx, canvas| {
            let pens = &Pens::of(cx);
            mark::switch(track, cx.line_height(), is_on, pens, pens.soft(), canvas);
        },
    };
}

switch! {
    /// A label and a box with or without a tick. A flip repaints only the box.
    ///
    /// ```
    /// use ui_core::{Checkbox, Key, UiBuf};
    ///
    /// let mut ui: UiBuf<1> = UiBuf::new();
    /// let monday = ui.add(Checkbox::new("Monday"))?;
    /// ui.input(Key::Ok);
    /// assert!(ui.widget(monday)?.is_checked());
    /// # Ok::<(), ui_core::Error>(())
    /// ```
    Checkbox, checked, is_checked, set_checked
}

impl Checkbox {
    const SIGN: Sign = Sign {
        squares: 1,
        paint: paint_box,
    };
}

fn paint_box(square: Rect, is_checked: bool, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    let (pens, line) = (Pens::of(cx), cx.line_height());
    let radius = cx.radius().min((line >> 3) as u8);
    if is_checked {
        canvas.fill_rounded(square, radius, pens.accent);
        mark::tick(square, line, pens.paper, canvas);
    } else {
        canvas.outline(square, radius, mark::stroke(line) as u8, pens.soft());
    }
}
