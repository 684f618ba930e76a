//! The widgets that are on or off: a label at the left, and a sign of their state at the right.

use super::control::{Pens, Row, line_height, mark};
use super::text::mark_line;
use crate::widget::{Canvas, Changes, Context, Flow, Response, Widget, WithText};
use crate::{Anchor, Element, Input, Key, Label, Rect, Size, Style};

/// The room of a sign that is `width` wide, with a gap after the label if there is one.
fn row(width: i32, cx: &Context<'_>) -> Row {
    let has_label = cx.line(Anchor::Left).size().width > 0;
    Row(width + if has_label { line_height(cx) >> 1 } else { 0 })
}

fn sign_area(width: i32, cx: &Context<'_>) -> Rect {
    (cx.content_area()).place(Anchor::Right, width, mark::side(line_height(cx)))
}

fn paint_label(sign: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    let room = sign.left() - (line_height(cx) >> 1) - cx.area().left();
    let canvas = &mut canvas.clipped_to(cx.area().split_left(room).0);
    cx.line(Anchor::Left).paint(cx.text_color(), canvas);
}

fn measure(width: i32, cx: &Context<'_>) -> Size {
    row(width, cx).measure(cx) + Size::new(cx.line(Anchor::Left).size().width, 0)
}

/// Declares such a widget. It must have the functions `sign_width` and `paint_sign`.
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
            #[inline(always)]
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
            #[inline(always)]
            pub fn $state(self, $state: bool) -> Self {
                self.with(|widget| widget.$setter($state))
            }
        }

        impl Widget for $widget {
            type State = WithText;
            const FOCUSABLE: bool = true;
            const STYLE: &'static Style = &Style::BUTTON;

            fn pack(self) -> WithText {
                WithText([self.0.into(), 0])
            }

            fn unpack(WithText([state, _]): WithText) -> Self {
                Self(state != 0)
            }

            fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
                let sign = sign_area(Self::sign_width(cx), cx);
                paint_label(sign, cx, canvas);
                if sign.overlaps(canvas.clip()) {
                    self.paint_sign(sign, cx, &mut canvas.clipped_to(sign));
                }
            }

            fn measure(&self, cx: &Context<'_>) -> Size {
                measure(Self::sign_width(cx), cx)
            }

            fn flow(&self, cx: &Context<'_>) -> Flow {
                row(Self::sign_width(cx), cx).flow(cx)
            }

            fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
                mark_line(cx, changes, Anchor::Left, Anchor::Left);
                if self != before {
                    changes.mark(sign_area(Self::sign_width(cx), cx));
                }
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
    fn sign_width(cx: &Context<'_>) -> i32 {
        2 * mark::side(line_height(cx))
    }

    fn paint_sign(self, track: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (pens, stroke) = (Pens::of(cx), mark::stroke(line_height(cx)));
        let (end, margin, color) = if self.0 {
            canvas.fill_smooth(track, u8::MAX, pens.accent);
            (Anchor::Right, (track.height() + 4) >> 3, pens.paper)
        } else {
            canvas.outline_smooth(track, u8::MAX, stroke as u8, pens.soft());
            (Anchor::Left, track.height() >> 2, pens.soft())
        };
        let knob = track.place(end, track.height(), track.height());
        canvas.fill_smooth(knob.inset(margin, margin), u8::MAX, color);
    }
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
    fn sign_width(cx: &Context<'_>) -> i32 {
        mark::side(line_height(cx))
    }

    fn paint_sign(self, square: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (pens, line) = (Pens::of(cx), line_height(cx));
        let radius = cx.radius().min(cx.font().height() >> 3);
        if self.0 {
            canvas.fill_rounded(square, radius, pens.accent);
            mark::tick(square, line, pens.paper, canvas);
        } else {
            canvas.outline(square, radius, mark::stroke(line) as u8, pens.soft());
        }
    }
}
