use super::Panel;
use crate::widget::{Context, Cue, Flow, Phase, Response, Widget};
use crate::{Element, Error, Handle, Key, Point, Ui};

/// A [`Panel`] that tells of swipes over it, from [`swipeable`](Element::swipeable).
///
/// | input | sends |
/// | --- | --- |
/// | a drag of two lines of text or more, or a flick | [`SwipedLeft`](crate::Event::SwipedLeft) or its like, as the finger lifts |
/// | Right, Next or Cycle, where nothing else has a use for it | `SwipedLeft`, which brings in what is at the right |
/// | Left or Prev, Down, Up, likewise | `SwipedRight`, `SwipedUp`, `SwipedDown` |
///
/// A swipe may begin on a button inside it, which is then not pressed. A slider or a scroll keeps the drags
/// that it has a use for. The directions are those on the glass, in every language.
///
/// ```
/// use ui_core::{Event, Id, Length::Fill, Panel, Point, Size, Touch, UiBuf, theme};
///
/// const FACE: Id = Id::new("face");
/// let mut ui: UiBuf<1> = UiBuf::new();
/// ui.set_screen(Size::new(240, 240), &theme::DARK);
/// ui.add(Panel::new().size(Fill, Fill).swipeable().id(FACE))?;
/// ui.touch(Touch::Press(Point::new(120, 200)));
/// ui.touch(Touch::Drag(Point::new(125, 90)));
/// assert_eq!(ui.touch(Touch::Release), Some(Event::SwipedUp(FACE)));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwipeArea {
    panel: Panel,
    is_horizontal: bool,
    is_vertical: bool,
    /// It has taken the drag of the finger that is down.
    is_held: bool,
}

impl Element<Panel> {
    /// Has it tell of swipes in all four directions.
    #[inline]
    pub fn swipeable(self) -> Element<SwipeArea> {
        self.map(|panel| SwipeArea {
            panel,
            is_horizontal: true,
            is_vertical: true,
            is_held: false,
        })
    }
}

impl Element<SwipeArea> {
    /// Leaves drags up and down to what is around it.
    #[inline]
    pub fn horizontal(self) -> Self {
        self.with(|it| (it.is_horizontal, it.is_vertical) = (true, false))
    }

    /// Leaves drags to the left and right to what is around it.
    #[inline]
    pub fn vertical(self) -> Self {
        self.with(|it| (it.is_horizontal, it.is_vertical) = (false, true))
    }
}

like_a_panel!(SwipeArea);

impl SwipeArea {
    /// The swipe that goes mostly along `way`, if it tells of that.
    fn swipe(&self, way: Point, cx: &Context<'_>) -> Option<Response> {
        match way.x.abs() > way.y.abs() {
            true if (way.x < 0) != cx.is_mirrored() => {
                self.is_horizontal.then_some(Response::SwipedLeft)
            }
            true => self.is_horizontal.then_some(Response::SwipedRight),
            false if way.y < 0 => self.is_vertical.then_some(Response::SwipedUp),
            false => self.is_vertical.then_some(Response::SwipedDown),
        }
    }

    fn answer(&mut self, cue: Cue, cx: &Context<'_>) -> Option<Response> {
        let onward = Point::new(
            -i32::from(self.is_horizontal),
            -i32::from(!self.is_horizontal),
        );
        let way = match cue {
            Cue::Unhandled(Key::Next | Key::Cycle) => onward,
            Cue::Unhandled(Key::Prev) => -onward,
            Cue::Unhandled(Key::Right) => Point::new(-1, 0),
            Cue::Unhandled(Key::Left) => Point::new(1, 0),
            Cue::Unhandled(Key::Down) => Point::new(0, -1),
            Cue::Unhandled(Key::Up) => Point::new(0, 1),
            Cue::Touch(gesture) => {
                let way = gesture.at() - gesture.origin();
                if gesture.phase() == Phase::Drag {
                    self.is_held |= self.swipe(way, cx).is_some();
                    return self.is_held.then_some(Response::Handled);
                }
                let flung = way + gesture.momentum();
                let is_far = flung.x.abs().max(flung.y.abs()) >= 2 * cx.line_height();
                (core::mem::take(&mut self.is_held) && is_far && gesture.phase() == Phase::Release)
                    .then_some(flung)?
            }
            _ => return None,
        };
        self.swipe(way, cx)
    }
}

impl Widget for SwipeArea {
    type State = [u32; 3];
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;

    like_a_panel!();

    fn pack(self) -> [u32; 3] {
        let [run, padding] = self.panel.pack();
        let flags = [self.is_horizontal, self.is_vertical, self.is_held, false];
        [run, padding, u32::from_le_bytes(flags.map(u8::from))]
    }

    fn unpack([run, padding, flags]: [u32; 3]) -> Self {
        let [is_horizontal, is_vertical, is_held, _] = flags.to_le_bytes().map(|it| it != 0);
        Self {
            panel: Panel::unpack([run, padding]),
            is_horizontal,
            is_vertical,
            is_held,
        }
    }

    fn keep(&mut self, old: &Self) {
        self.is_held = old.is_held;
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let mut area = ui.widget(this)?;
        let response = ui.get(this)?.context().and_then(|cx| area.answer(cue, &cx));
        ui.set_widget(this, area)?;
        Ok(response.unwrap_or(Response::Ignored))
    }
}
