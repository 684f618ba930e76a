mod content;
mod follow;

use super::scrolling::{Axis, FollowMode, ScrollState, Scrollbar};
use crate::widget::{Bookmark, Canvas, Changes, Context, Cue, Flow, Pace, Response, Widget};
use crate::{Element, Error, Handle, Info, Length::Fill, Millis, Padding, Point, Rect, Ui};
use content::Content;

/// The furthest that a [`Flow`] scrolls.
const MAX_POSITION: i32 = Flow::COLUMN.scrolled(i32::MAX).scroll();

/// A column or a row that scrolls to keep the focus in view, by up to 1,048,575 pixels. It fills its
/// parent unless it is given a size. For many rows that are alike, a [`List`](crate::List) takes
/// less RAM.
///
/// What takes no focus, such as a heading, comes into view with its neighbours. Where there is too
/// much of it, or the focused element is larger than the view, the keys along it and an encoder
/// first page through that by half a view, and then move the focus. With nothing focusable inside,
/// it pages on the keys that nothing else has a use for.
///
/// If its first focusable element is out of view at the start, as under a long text, it opens at the
/// top, and keys page down to that. No key presses or changes an element that is out of view: it
/// scrolls there instead.
///
/// A finger drags and flings it, and it stays there until the next key. The scrollbar shows while
/// the content overflows, and widens the padding if that has no room for it. So does a border.
///
/// No single child can be longer than [`MAX_LENGTH`](crate::MAX_LENGTH). One that would be is
/// [`Error::TooLarge`], in an [`Event::Failed`](crate::Event::Failed).
///
/// ```
/// use ui_core::{Button, Length::Fill, Scroll, Text};
/// # use ui_core::{Size, UiBuf, theme};
/// # let mut ui: UiBuf<16> = UiBuf::new();
/// # ui.set_screen(Size::new(128, 64), &theme::MONO);
///
/// let menu = ui.add(Scroll::column().gap(2).padding(2))?;
/// ui.add(Text::new("Settings").parent(menu))?;
/// for label in ["Display", "Sound", "Network", "Clock", "Language", "About"] {
///     ui.add(Button::new(label).parent(menu).width(Fill))?;
/// }
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scroll {
    axis: Axis,
    gap: u8,
    padding: Padding,
    /// How far it can scroll, as of the last layout.
    reach: i32,
    scrolling: ScrollState,
}

impl Scroll {
    /// Its children follow each other from top to bottom.
    #[inline]
    pub fn column() -> Element<Self> {
        Self::along(Axis::Vertical)
    }

    /// Its children follow each other from left to right.
    #[inline]
    pub fn row() -> Element<Self> {
        Self::along(Axis::Horizontal)
    }

    #[inline]
    fn along(axis: Axis) -> Element<Self> {
        let scroll = Self {
            axis,
            gap: 0,
            padding: Padding::NONE,
            reach: 0,
            scrolling: ScrollState::START,
        };
        Element::new(scroll).size(Fill, Fill)
    }

    /// Sets the space between the children.
    pub fn set_gap(&mut self, gap: u8) {
        self.gap = gap;
    }

    /// Sets the space around the children, which scrolls with them.
    pub fn set_padding(&mut self, padding: impl Into<Padding>) {
        self.padding = padding.into();
    }

    /// Sets whether it scrolls in one frame and without a fling, which suits a slow bus.
    pub fn set_jumping(&mut self, jumps: bool) {
        self.scrolling.set_jumping(jumps);
    }

    /// How many pixels it is scrolled, or will be once it has come to rest.
    pub const fn position(&self) -> i32 {
        self.scrolling.target()
    }

    /// The position at the end of the content, as of the last frame.
    pub const fn max_position(&self) -> i32 {
        self.reach
    }

    /// Scrolls there at once, or as far as the content goes. It stays until a key is pressed or the
    /// focus moves, and outranks a move of the focus that is made before the next frame.
    pub fn set_position(&mut self, position: i32) {
        self.scrolling.jump_to(position.clamp(0, MAX_POSITION));
        self.scrolling.set_follow_mode(FollowMode::Pinned);
    }

    /// The flow without the scrollbar, in screen pixels.
    fn bare_flow(&self, cx: &Context<'_>) -> Flow {
        let flow = match self.axis {
            Axis::Vertical => Flow::COLUMN,
            Axis::Horizontal => Flow::ROW,
        };
        let (flow, frame) = (
            cx.scaled(flow.gap(self.gap).padding(self.padding)),
            cx.frame_width().min(255) as u8,
        );
        let [left, top, right, bottom] = flow.space().edges();
        flow.padding(Padding::new(
            left.max(frame),
            top.max(frame),
            right.max(frame),
            bottom.max(frame),
        ))
    }

    fn scrollbar(&self, cx: &Context<'_>) -> Scrollbar {
        let position = self.scrolling.position();
        let view = cx.area().inset(cx.frame_width(), cx.frame_width());
        Scrollbar::new(cx, self.axis, view, position, self.reach)
    }
}

impl Scroll {
    #[inline(never)] // The content would be on the stack while the change is marked.
    fn answer(&mut self, this: Info<'_>, cue: &Cue) -> Result<Response, Error> {
        let content = Content::of(this, *self);
        let is_taken = match *cue {
            Cue::Input(input) => self.page_before_moving(&content, input.key()),
            Cue::OutOfView(key) => self.approach(&content, key),
            Cue::Unhandled(key) => self.page_unhandled(&content, key),
            Cue::Touch(gesture) => self.scrolling.touch(gesture, self.axis, self.reach),
            Cue::Layout | Cue::Focus => {
                self.follow(&content, matches!(cue, Cue::Focus));
                false
            }
            _ => false,
        };
        match (content.too_large, is_taken) {
            (Some(name), _) if matches!(cue, Cue::Layout) => Err(Error::TooLarge(name)),
            (_, true) => Ok(Response::Handled),
            (_, false) => Ok(Response::Ignored),
        }
    }
}

impl Element<Scroll> {
    /// Sets the space between the children.
    #[inline]
    pub fn gap(self, gap: u8) -> Self {
        self.with(|scroll| scroll.set_gap(gap))
    }

    /// Sets the space around the children, which scrolls with them.
    #[inline]
    pub fn padding(self, padding: impl Into<Padding>) -> Self {
        self.with(|scroll| scroll.set_padding(padding))
    }

    /// Makes it scroll in one frame and without a fling, which suits a slow bus.
    #[inline]
    pub fn jumping(self) -> Self {
        self.with(|scroll| scroll.set_jumping(true))
    }
}

impl Widget for Scroll {
    type State = [u32; 4];
    const MIRRORED: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const TIMED: bool = true;
    const MOVABLE: bool = true;
    const SCROLLS: bool = true;

    fn pack(self) -> [u32; 4] {
        let [_, padding] = Flow::FREE.padding(self.padding).to_words();
        let [position, motion] = self.scrolling.to_words();
        let shape = (self.reach as u32) << 9 | u32::from(self.gap) << 1 | self.axis as u32;
        [shape, padding, position, motion]
    }

    fn unpack([shape, padding, position, motion]: [u32; 4]) -> Self {
        Self {
            axis: match shape & 1 {
                0 => Axis::Vertical,
                _ => Axis::Horizontal,
            },
            gap: (shape >> 1) as u8,
            padding: Flow::from_words([0, padding]).space(),
            reach: (shape >> 9) as i32,
            scrolling: ScrollState::from_words([position, motion]),
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        (self.position() != 0).then(|| Bookmark([self.position() as u32, 0]))
    }

    fn resumed(mut self, Bookmark([position, _]): Bookmark) -> Option<Self> {
        self.set_position(position as i32);
        Some(self)
    }

    fn keep(&mut self, old: &Self) {
        self.reach = old.reach;
        self.scrolling.keep(old.scrolling);
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        self.scrollbar(cx).paint(cx, canvas);
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        let flow = self.bare_flow(cx);
        let [left, top, mut right, mut bottom] = flow.space().edges();
        let lane = Scrollbar::lane(cx).saturating_add(cx.frame_width().min(255) as u8);
        match self.axis {
            _ if self.reach == 0 => {}
            Axis::Vertical => right = right.max(lane),
            Axis::Horizontal => bottom = bottom.max(lane),
        }
        flow.padding(Padding::new(left, top, right, bottom))
            .scrolled(self.scrolling.position())
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        self.scrollbar(cx).track
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        self.scrollbar(cx)
            .mark_changes(&before.scrollbar(cx), changes);
        let way = self
            .axis
            .way(before.scrolling.position(), self.scrolling.position());
        if way != Point::zero() {
            changes.children_scrolled(way);
        }
    }

    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        self.scrolling.advance(elapsed)
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        if matches!(cue, Cue::Focus) {
            // One inside this has had the cue first, and may have jumped.
            ui.layout();
        }
        let mut scroll = ui.widget(this)?;
        let response = scroll.answer(ui.get(this)?, &cue);
        ui.set_widget(this, scroll)?;
        response
    }

    fn value(&self) -> Option<i32> {
        Some(self.position())
    }

    fn set_value(&mut self, value: i32) {
        self.set_position(value);
    }
}
