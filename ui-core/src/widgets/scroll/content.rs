//! Where the content of a scroll and the focus in it are.

use super::{Axis, MAX_POSITION, Scroll};
use crate::widgets::scrolling::Stretch;
use crate::{Id, Info, MAX_LENGTH, Rect};

/// Further than any content reaches.
const FAR: i32 = 1 << 28;

/// The content of a scroll as it was last laid out, in pixels from its start.
pub struct Content {
    /// That of the view.
    pub length: i32,
    /// How far the view can scroll.
    pub reach: i32,
    pub gap: i32,
    /// `None` unless the focus is in the content.
    pub focus: Option<Focus>,
    /// The nearest focusable element on each side of the focus. Without one, it is far away.
    pub before: Stretch,
    pub after: Stretch,
    pub has_focusable: bool,
    pub is_drawn: bool,
    /// The name of the scroll, if the end of its content cannot be shown.
    pub too_large: Option<Id>,
}

/// The element that has the focus.
#[derive(Clone, Copy)]
pub struct Focus {
    pub element: Stretch,
    /// The part of that which must be in view.
    pub cursor: Stretch,
    pub is_adjustable: bool,
}

impl Content {
    #[inline(never)] // Its contexts would stay on the stack under all that the scroll changes.
    pub fn of(view: Info<'_>, scroll: Scroll) -> Self {
        let axis = scroll.axis;
        let (gap, frame, [left, top, right, bottom]) =
            view.context().map_or((0, 0, [0; 4]), |cx| {
                let flow = scroll.bare_flow(&cx);
                (flow.spacing(), cx.frame_width(), flow.space().edges())
            });
        let (lead, trail) = if axis == Axis::Vertical {
            (top, bottom)
        } else {
            (left, right)
        };
        let shown = axis.stretch_of(view.rect().inset(frame, frame));
        let origin = shown.start - scroll.scrolling.position();
        let place_of = |element: &Info<'_>| resting_place(*element, &view, axis);
        let focus = view.descendants().find(|it| it.is_focused());
        let mut content = Self {
            length: shown.len(),
            reach: 0,
            gap: gap.into(),
            focus: focus
                .and_then(|it| Some(Focus::of(it, place_of(&it)?.moved(-origin), &view, axis))),
            before: Stretch::new(-FAR, -FAR),
            after: Stretch::new(FAR, FAR),
            has_focusable: false,
            is_drawn: view.is_drawn(),
            too_large: None,
        };
        // From a place on the screen to one in the content, and where the next child would start.
        let (mut shift, mut next_start) = (0, i32::from(lead) - frame);
        for element in view.descendants() {
            let is_child = element.parent() == Some(view.handle());
            let is_stop = element.is_focusable() && element.is_enabled();
            let Some(place) = (is_child || is_stop).then(|| place_of(&element)).flatten() else {
                continue;
            };
            if is_child {
                // Layout pulls in what is too far away, which is then known to follow the child before.
                let is_far = place.start.abs() >= MAX_LENGTH;
                shift = if is_far {
                    next_start - place.start
                } else {
                    -origin
                };
                next_start = place.end + shift + content.gap;
                let reach = place.end + shift + i32::from(trail) - frame - shown.len();
                content.reach = content.reach.max(reach).min(MAX_POSITION);
                if place.len() >= MAX_LENGTH || reach > MAX_POSITION {
                    content.too_large = Some(view.id());
                }
            }
            if is_stop {
                content.note_focusable(place.moved(shift), element.is_focused());
            }
        }
        content
    }

    /// Whether less than half of `part` is in view at `position`.
    pub fn hides(&self, part: Stretch, position: i32) -> bool {
        2 * (part.reveal(position, self.length) - position).abs() > part.len().min(self.length)
    }

    /// Whether nothing before the focus can have it.
    pub fn is_focus_first(&self) -> bool {
        self.before.end == -FAR
    }

    fn note_focusable(&mut self, place: Stretch, has_focus: bool) {
        self.has_focusable = true;
        let Some(focus) = &mut self.focus else { return };
        if has_focus {
            (focus.cursor, focus.element) =
                (focus.cursor.moved(place.start - focus.element.start), place);
        } else if place.end <= focus.element.start && place.end > self.before.end {
            self.before = place;
        } else if place.start >= focus.element.end && place.start < self.after.start {
            self.after = place;
        }
    }
}

impl Focus {
    fn of(focus: Info<'_>, element: Stretch, view: &Info<'_>, axis: Axis) -> Self {
        let (whole, cursor) = (
            along(view, axis, focus.rect()),
            along(view, axis, focus.cursor()),
        );
        Self {
            element,
            // A scroll in between that cuts the element off has the cursor in its own view.
            cursor: match whole.len() == element.len() && cursor.len() > 0 {
                true => cursor.moved(element.start - whole.start),
                false => element,
            },
            is_adjustable: focus.is_adjustable(),
        }
    }
}

/// Where an element will be once the scrolls between it and `view` are at rest, and as far as they
/// show it. `None` if it is hidden, or is not a part of the content.
fn resting_place(mut element: Info<'_>, view: &Info<'_>, axis: Axis) -> Option<Stretch> {
    let mut place = along(view, axis, element.rect());
    while !element.is_hidden() && !element.is_overlay() {
        element = element.outer()?;
        if element.handle() == view.handle() {
            return Some(place);
        }
        if let Some(inner) = element
            .widget::<Scroll>()
            .filter(|inner| inner.axis == axis)
        {
            let shown = along(view, axis, element.rect());
            let within = |edge: i32| edge.min(shown.end).max(shown.start);
            place = place.moved(inner.scrolling.position() - inner.scrolling.target());
            place = Stretch::new(within(place.start), within(place.end));
        }
    }
    None
}

/// Where an area of the screen lies along a scroll, which may be mirrored.
#[inline(never)]
fn along(view: &Info<'_>, axis: Axis, area: Rect) -> Stretch {
    axis.stretch_of(match axis {
        Axis::Vertical => area,
        Axis::Horizontal => view.as_seen(area),
    })
}
