use super::List;
use crate::font::Line;
use crate::widget::{Bookmark, Canvas, Changes, Context, Cue, Pace, Response, Widget};
use crate::widgets::text::marquee::{PAUSE, TICK, stride};
use crate::{Anchor, Color, Element, Error, Handle, Millis, Rect, Size, Style, Ui};

/// The most steps of a lap, with which its time still fits sixteen bits.
const MAX_STEPS: u32 = (u16::MAX as u32 - PAUSE) / TICK;
const STEPS_SHIFT: u32 = 17;

/// A [`List`] of up to 65,535 rows whose selected row rolls while the list has the focus, if its
/// [label](crate::Row::label) is too long. It comes from [`rolling`](Element::rolling).
///
/// ```
/// # use ui_core::{List, UiBuf};
/// # let mut ui: UiBuf<1> = UiBuf::new();
/// let tracks = ui.add(List::new(12).rolling())?;
/// ui.edit(tracks)?.list_mut().set_selected(3);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollingList {
    list: List,
    has_focus: bool,
    /// The milliseconds since the start of this round.
    time: u16,
    /// The steps of a lap, or 0 if the label fits. Only painting sees the label, so that notes them.
    steps: u16,
    /// The row that those two are about.
    row: u32,
}

impl Element<List> {
    /// Has the label of the selected row roll where it is too long.
    #[inline]
    pub fn rolling(self) -> Element<RollingList> {
        self.map(|list| RollingList {
            list,
            has_focus: false,
            time: 0,
            steps: 0,
            row: list.rows.selected,
        })
    }
}

impl RollingList {
    /// The count and the selection.
    pub const fn list(&self) -> &List {
        &self.list
    }

    /// The same, to change.
    pub const fn list_mut(&mut self) -> &mut List {
        &mut self.list
    }

    /// How many steps the label has moved.
    fn moved(&self) -> u32 {
        u32::from(self.time).saturating_sub(PAUSE) / TICK
    }
}

/// Paints the label of the selected row.
fn roll(cx: &Context<'_>, label: Line<'_>, room: Rect, color: Color, canvas: &mut Canvas<'_>) {
    let (width, moved) = (
        label.size().width,
        cx.widget::<RollingList>().map_or(0, |it| it.moved()),
    );
    let lap = width + 2 * cx.line_height() as u32;
    let is_long = width > room.size().width;
    if is_long {
        cx.note((lap.checked_div(stride(cx)).unwrap_or(0)).clamp(1, MAX_STEPS) << STEPS_SHIFT);
    }
    if !is_long || moved == 0 {
        return label.ellipsis().paint(color, canvas);
    }
    // It starts with the start of its text, whichever way that runs.
    let (start, way) = match label.runs_from_right(cx.is_mirrored()) == cx.is_mirrored() {
        true => (Anchor::Left, -1),
        false => (Anchor::Right, 1),
    };
    let (canvas, moved) = (
        &mut canvas.clipped_to(room),
        (moved * stride(cx)).min(lap) as i32,
    );
    for shift in [moved, moved - lap as i32] {
        label
            .placed(room, start)
            .shifted(way * shift)
            .paint(color, canvas);
    }
}

impl Widget for RollingList {
    type State = [u32; 4];
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const TIMED: bool = true;
    const MOVABLE: bool = true;
    const SCROLLS: bool = true;
    const STYLE: &'static Style = List::STYLE;

    fn pack(mut self) -> [u32; 4] {
        self.list.set_count(self.list.count().min(u16::MAX.into()));
        if self.row != self.list.rows.selected {
            (self.time, self.steps) = (0, 0);
        }
        let [count, selected, position, motion] = self.list.pack();
        [
            count | u32::from(self.has_focus) << 16 | u32::from(self.steps) << STEPS_SHIFT,
            selected | u32::from(self.time) << 16,
            position,
            motion,
        ]
    }

    fn unpack([first, second, position, motion]: [u32; 4]) -> Self {
        let row = second & 0xFFFF;
        Self {
            list: List::unpack([first & 0xFFFF, row, position, motion]),
            has_focus: first >> 16 & 1 != 0,
            time: (second >> 16) as u16,
            steps: (first >> STEPS_SHIFT) as u16,
            row,
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.list.bookmark()
    }

    fn resumed(self, bookmark: Bookmark) -> Option<Self> {
        Some(Self {
            list: self.list.resumed(bookmark)?,
            ..self
        })
    }

    fn keep(&mut self, old: &Self) {
        self.list.keep(&old.list);
        *self = Self {
            list: self.list,
            ..*old
        };
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let data = canvas.data();
        self.list.paint_rows(cx, canvas, &|index, row| {
            if row.is_selected() {
                row.roll = Some(roll);
            }
            if let Some(data) = data {
                data.row(cx.id(), index, row);
            }
        });
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.list.measure(cx)
    }

    fn cursor(&self, cx: &Context<'_>) -> Rect {
        self.list.cursor(cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        self.list.changed(&before.list, cx, changes);
        if self.moved() != before.moved() {
            changes.mark(self.list.rows.shown_part(self.row, cx));
        }
    }

    fn update(&mut self, elapsed: Millis, cx: &Context<'_>) -> Pace {
        if self.list.update(elapsed, cx) == Pace::Moving || !self.has_focus || cx.is_still() {
            self.time = 0;
            return self.list.update(Millis::ZERO, cx);
        }
        let time = elapsed.get().saturating_add(self.time.into());
        let round = PAUSE + u32::from(self.steps).min(MAX_STEPS) * TICK;
        if self.steps == 0 && time >= PAUSE {
            self.time = PAUSE as u16;
            return Pace::Idle;
        }
        let time = if time < round { time } else { 0 };
        // A label that has moved is painted again as it returns, and may have changed.
        if time == 0 && self.moved() > 0 {
            self.steps = 0;
        }
        self.time = time as u16;
        Pace::WhileVisible(Millis::new(
            PAUSE.saturating_sub(time / TICK * TICK) + TICK - time % TICK,
        ))
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let mut rolling = ui.widget(this)?;
        let response = rolling.list.take_cue(ui, this.untyped(), cue)?;
        rolling.has_focus = ui.get(this)?.is_focused();
        ui.set_widget(this, rolling).map(|()| response)
    }

    fn value(&self) -> Option<i32> {
        self.list.value()
    }

    fn set_value(&mut self, value: i32) {
        self.list.set_value(value);
    }
}
