//! A text in place of the value of a stepper, whose own state has no room for one.

use super::{Stepper, Widths};
use crate::font::Line;
use crate::widget::{Canvas, Changes, Context, Cue, Flow, Response, Widget, WithText};
use crate::{Anchor, Choice, Color, Element, Error, Handle, Length::Fill, NumberField};
use crate::{Padding, Size, Ui};

/// The pixels that a stepper leaves blank for a [`Caption`]. With none, it paints its own value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blank(pub u16);

impl Blank {
    pub const NONE: Self = Self(0);

    pub fn width(self) -> Option<i32> {
        (self != Self::NONE).then_some(self.0.into())
    }

    /// Its own widths, or else those of the value.
    pub fn or(self, widths: Widths) -> Widths {
        self.width().map_or(widths, |width| Widths {
            value: width,
            with_unit: width,
        })
    }

    /// The stepper's flow. A caption is as wide as its content, and as high as all of it.
    pub fn flow(self, usual: Flow, cx: &Context<'_>) -> Flow {
        let [left, _, right, _] = cx.text_padding().edges();
        match self {
            Self::NONE => usual,
            _ => Flow::FREE.padding(Padding::new(left, 0, right, 0)),
        }
    }

    /// What that has not made room for.
    pub fn measure(self, cx: &Context<'_>) -> Size {
        let ([_, top, _, bottom], line) = (cx.text_padding().edges(), cx.line_height() as u32);
        match self.width() {
            None => Size::new(0, line),
            Some(width) => Size::new(
                Stepper::area(width, cx).0 as u32,
                line + u32::from(top) + u32::from(bottom),
            ),
        }
    }
}

/// A child of a [`NumberField`] or a [`Choice`]. It widens that whenever its text needs more room.
#[derive(Clone, Copy)]
pub struct Caption {
    room: i32,
    /// That with the stepper's ends.
    control: i32,
}

impl Caption {
    /// One for `stepper`, if that is of a kind that can have one.
    pub fn of(ui: &Ui, stepper: Handle) -> Option<Element<Self>> {
        let caption = Element::new(Self::unpack(WithText([0; 2]))).size(Fill, Fill);
        Self::suits(ui, stepper).then_some(caption.parent(stepper))
    }

    pub fn suits(ui: &Ui, element: Handle) -> bool {
        ui.find_as::<NumberField>(element).is_ok() || ui.find_as::<Choice>(element).is_ok()
    }

    /// Has the stepper leave room for its present text. It never gives any back.
    pub fn fit(ui: &mut Ui, this: Handle<Self>) -> Result<(), Error> {
        let info = ui.get(this)?;
        let stepper = info.parent().ok_or(Error::Stale)?;
        let Some((cx, outer)) = info.context().zip(ui.get(stepper)?.context()) else {
            return Ok(());
        };
        let needed = cx.line(Anchor::Left).bounds().width();
        let room = ui.widget(this)?.room.max(needed).max(1);
        let (control, blank) = (Stepper::area(room, &outer).0, Blank(room as u16));
        ui.set_widget(this, Self { room, control })?;
        match ui.find_as::<NumberField>(stepper) {
            Ok(field) => ui.edit(field)?.blank = blank,
            Err(_) => ui.edit(ui.find_as::<Choice>(stepper)?)?.blank = blank,
        }
        Ok(())
    }

    fn line<'a>(self, cx: &'a Context<'_>) -> Line<'a> {
        let (control, _) = cx.area().split_right(self.control);
        cx.line(Anchor::Center).placed(control, Anchor::Center)
    }
}

impl Widget for Caption {
    type State = WithText;
    const MIRRORED: bool = true;
    const PICKABLE: bool = false;
    const REACTS: bool = true;

    fn pack(self) -> WithText {
        WithText([self.room as u32, self.control as u32])
    }

    fn unpack(WithText([room, control]): WithText) -> Self {
        let (room, control) = (room as i32, control as i32);
        Self { room, control }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        // In edit mode the stepper is inverted.
        let ink = match cx.is_editing() {
            true => Color::ACCENT,
            false => cx.text_color(),
        };
        self.line(cx).paint(ink, canvas);
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        (self.line(cx)).mark_changes(before.line(changes.before()), changes);
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        if cue == Cue::Layout {
            Self::fit(ui, this)?;
        }
        Ok(Response::Ignored)
    }
}
