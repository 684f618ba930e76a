//! The children that turn an element, or clip what is inside it.

use crate::base::{Anchor, Angle, Error, Handle, Rect, Selector};
use crate::pipeline::{Effect, Motion, Pivot, Tween, Ui};
use crate::tree::Element;
use crate::widget::{Canvas, Context, Widget};

/// What the widget of each effect does: it is drawn for as long as its parent is shown, and paints nothing.
macro_rules! effect {
    () => {
        type State = (&'static Effect, [u32; 2]);
        const PICKABLE: bool = false;

        fn support(ui: &mut Ui) {
            ui.support_effects();
        }

        fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

        fn place_overlay(&self, _: Option<Rect>, cx: &Context<'_>) -> Rect {
            cx.viewport()
        }
    };
}

/// A child that turns its parent, with all that is inside that. [`Ui::set_angle`] adds one by itself.
///
/// Layout does not know of the angle, so the element keeps its upright room, and its ancestors clip it. A finger
/// finds it where it is seen. Its edges are smooth on colour. Its [value](Widget::value) is in degrees.
///
/// ```
/// use ui_core::{Anchor, Angle, Panel, Rotation, Style, UiBuf};
///
/// let mut ui: UiBuf<2> = UiBuf::new();
/// let hand = ui.add(Panel::new().style(&Style::CARD).size(4, 90).offset(118, 30))?;
/// let turn = ui.add(Rotation::new(Angle::ZERO).pivot(Anchor::Bottom, 0, 0).parent(hand))?;
/// ui.set_angle(hand, Angle::FULL.part(10, 60))?;
/// assert_eq!(ui.widget(turn)?.angle(), Angle::degrees(60));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation {
    angle: Angle,
    pivot: Pivot,
}

impl Rotation {
    /// One that turns its parent clockwise about its centre.
    #[inline]
    pub fn new(angle: Angle) -> Element<Self> {
        Element::new(Self {
            angle,
            pivot: Pivot::new(Anchor::Center, 0, 0),
        })
        .overlay()
    }

    /// The angle.
    pub const fn angle(&self) -> Angle {
        self.angle
    }

    /// Sets the angle.
    pub fn set_angle(&mut self, angle: Angle) {
        self.angle = angle;
    }

    /// Sets the point that stays in place: `x` to the right and `y` down from a point of the parent, by up to 8,191.
    pub fn set_pivot(&mut self, anchor: Anchor, x: i32, y: i32) {
        self.pivot = Pivot::new(anchor, x, y);
    }
}

impl Element<Rotation> {
    /// See [`Rotation::set_pivot`].
    #[inline]
    pub fn pivot(self, anchor: Anchor, x: i32, y: i32) -> Self {
        self.with(|it| it.set_pivot(anchor, x, y))
    }
}

impl Widget for Rotation {
    effect!();

    fn pack(self) -> Self::State {
        (Effect::ROTATION, [self.angle.to_word(), self.pivot.0])
    }

    fn unpack((_, [angle, pivot]): Self::State) -> Self {
        Self {
            angle: Angle::from_word(angle),
            pivot: Pivot(pivot),
        }
    }

    fn value(&self) -> Option<i32> {
        Some(self.angle.to_degrees())
    }

    fn set_value(&mut self, degrees: i32) {
        self.angle = Angle::degrees(degrees);
    }
}

/// A child that keeps all else inside its parent within that one's round corners and its border.
///
/// ```
/// use ui_core::{Panel, RoundClip, Style, UiBuf};
///
/// static AVATAR: Style = Style::PLAIN.radius(u8::MAX);
///
/// let mut ui: UiBuf<2> = UiBuf::new();
/// let frame = ui.add(Panel::new().style(&AVATAR).size(48, 48))?;
/// ui.add(RoundClip::new().parent(frame))?;
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundClip;

impl RoundClip {
    /// One for the parent that it is given.
    #[inline]
    pub fn new() -> Element<Self> {
        Element::new(Self).overlay()
    }
}

impl Widget for RoundClip {
    effect!();

    fn pack(self) -> Self::State {
        (Effect::ROUND_CLIP, [0; 2])
    }

    fn unpack(_: Self::State) -> Self {
        Self
    }
}

impl Ui {
    /// Turns an element clockwise, with all that is inside it. The first call adds a [`Rotation`] to one that has
    /// none, which takes an element.
    pub fn set_angle(&mut self, element: impl Into<Selector>, angle: Angle) -> Result<(), Error> {
        let rotation = self.rotation_of(element.into())?;
        self.edit(rotation).map(|mut it| it.angle = angle)
    }

    /// The same over time. It goes through every angle between the two, so from 350 degrees ask for 370, not for 10.
    pub fn animate_angle(
        &mut self,
        element: impl Into<Selector>,
        angle: Angle,
        tween: impl Into<Tween>,
    ) -> Result<(), Error> {
        let rotation = self.rotation_of(element.into())?;
        let ends = [self.widget(rotation)?.angle, angle].map(|it| it.to_word() as i32);
        self.animate_number(rotation.untyped(), ends, turn, tween.into())
    }

    fn rotation_of(&mut self, element: Selector) -> Result<Handle<Rotation>, Error> {
        let found = self
            .get(element)?
            .children()
            .find_map(|it| self.find_as(it.handle()).ok());
        found.map_or_else(|| self.add(Rotation::new(Angle::ZERO).parent(element)), Ok)
    }
}

fn turn(ui: &mut Ui, motion: &Motion) -> Result<(), Error> {
    let angle = Angle::from_word(motion.number() as u32);
    ui.edit(motion.element.cast::<Rotation>())
        .map(|mut it| it.angle = angle)
}
