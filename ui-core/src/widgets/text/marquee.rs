use super::Text;
use crate::font::Line;
use crate::widget::{Canvas, Changes, Context, Flow, Pace, Widget, WithText};
use crate::{Anchor, Element, Millis, Rect, Size};

/// The milliseconds for which the start of the text rests.
pub(in crate::widgets) const PAUSE: u32 = 1200;
/// The milliseconds between steps.
pub(in crate::widgets) const TICK: u32 = 40;

/// One line that runs through its element where it is too long, from
/// [`Text::new(..).marquee()`](Element::marquee). Give it a width.
///
/// It rests at the start for 1.2 s, then moves in 25 steps a second until the start has come round
/// again. A new text starts over. While it fits, is hidden or is scrolled out of view, it sets no
/// [deadline](crate::Ui::deadline). Each step sends the whole line, so [stop](Self::set_running) it to save power.
///
/// ```
/// # use ui_core::{Millis, Size, Text, UiBuf, theme};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// # ui.set_screen(Size::new(128, 64), &theme::MONO);
/// let title = ui.add(Text::new("Stopped").marquee().width(80))?;
/// ui.set_text(title, "Brandenburg Concerto No. 3 in G major")?;
/// ui.update(Millis::new(16)); // once a frame
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marquee {
    text: Text,
    /// 28 bits that tell the text of the last update from another.
    digest: u32,
    /// The milliseconds since the start of this round.
    time: u32,
    is_running: bool,
}

/// In the word of the time, which a round of the longest text leaves free.
const STOPPED: u32 = 1 << 31;

impl Element<Text> {
    /// Lets the text run through the element where it is too long.
    #[inline]
    pub fn marquee(self) -> Element<Marquee> {
        self.map(|text| Marquee {
            text,
            digest: 0,
            time: 0,
            is_running: true,
        })
    }
}

aligned!(Marquee, text.align);

/// The pixels of a step.
pub(in crate::widgets) fn stride(cx: &Context<'_>) -> u32 {
    1 + u32::from(cx.font().height() >> 4)
}

/// The pixels from the text to its repetition, if it does not fit.
fn lap(cx: &Context<'_>) -> Option<u32> {
    let width = cx.line(Anchor::Left).size().width;
    let gap = 2 * (cx.line_height() as u32);
    (width > cx.content_area().size().width).then_some(width + gap)
}

impl Marquee {
    fn runs(&self, cx: &Context<'_>) -> bool {
        self.is_running && !cx.is_still()
    }

    /// Stopped, it shows the start of the text with an ellipsis, and sets no deadline.
    pub fn set_running(&mut self, runs: bool) {
        self.is_running = runs;
        if !runs {
            self.time = 0;
        }
    }

    /// The line at rest, how far it has moved from there, and the length of a lap.
    fn pose<'a>(&self, cx: &'a Context<'_>) -> (Line<'a>, i32, i32) {
        let line = cx.line(self.text.align);
        let Some(lap) = lap(cx) else {
            return (line, 0, 0);
        };
        let moved = (self.time.saturating_sub(PAUSE) / TICK * stride(cx)).min(lap);
        let rows = line.bounds();
        let start = Rect::new(
            cx.content_area().left(),
            rows.top(),
            cx.content_area().width(),
            rows.height(),
        );
        // It starts with the start of its text, whichever way that runs.
        match line.runs_from_right(cx.is_mirrored()) == cx.is_mirrored() {
            true => (line.placed(start, Anchor::Left), moved as i32, lap as i32),
            false => (
                line.placed(start, Anchor::Right),
                -(moved as i32),
                -(lap as i32),
            ),
        }
    }
}

impl Widget for Marquee {
    type State = WithText;
    const MIRRORED: bool = true;
    const TIMED: bool = true;

    fn pack(self) -> WithText {
        let time = self.time & !STOPPED | if self.is_running { 0 } else { STOPPED };
        WithText([self.digest << 4 | self.text.align.to_word(), time])
    }

    fn unpack(WithText([word, time]): WithText) -> Self {
        let align = Anchor::from_word(word & 15);
        Self {
            text: Text { align },
            digest: word >> 4,
            time: time & !STOPPED,
            is_running: time & STOPPED == 0,
        }
    }

    fn keep(&mut self, old: &Self) {
        self.digest = old.digest;
        if self.is_running {
            self.time = old.time;
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        if !self.runs(cx) {
            return cx
                .line(self.text.align)
                .ellipsis()
                .paint(cx.text_color(), canvas);
        }
        let (line, moved, lap) = self.pose(cx);
        let (columns, area) = (cx.content_area(), cx.area());
        let window = Rect::new(columns.left(), area.top(), columns.width(), area.height());
        let canvas = &mut canvas.clipped_to(window);
        line.shifted(-moved).paint(cx.text_color(), canvas);
        if moved != 0 {
            line.shifted(lap - moved).paint(cx.text_color(), canvas);
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        cx.line(Anchor::Left).size()
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        self.text.flow(cx)
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        match self.runs(cx) {
            true => self.pose(cx).0.bounds(),
            false => cx.line(self.text.align).ellipsis().bounds(),
        }
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if !(self.runs(cx) && before.runs(cx)) {
            let old_cx = *changes.before();
            let lines = [cx.line(self.text.align), old_cx.line(before.text.align)];
            return match lines.map(Line::ellipsis) {
                [new, old] if self.is_running == before.is_running => {
                    new.mark_changes(&old, changes)
                }
                _ => changes.mark(self.ink(cx).envelope(before.ink(&old_cx))),
            };
        }
        let (new, moved, _) = self.pose(cx);
        let (old, was_moved, _) = before.pose(changes.before());
        let (bounds, old_bounds) = (new.bounds(), old.bounds());
        let is_still =
            moved == was_moved && bounds == old_bounds && new.characters().eq(old.characters());
        if moved == 0 && was_moved == 0 {
            new.mark_changes(old, changes);
        } else if !is_still {
            changes.mark(bounds.envelope(old_bounds));
        }
    }

    fn update(&mut self, elapsed: Millis, cx: &Context<'_>) -> Pace {
        let Some(lap) = lap(cx).filter(|_| self.runs(cx)) else {
            self.time = 0;
            return Pace::Idle;
        };
        let fnv = |hash: u32, next: char| (hash ^ u32::from(next)).wrapping_mul(0x0100_0193);
        let digest = cx.line(Anchor::Left).characters().fold(0x811C_9DC5, fnv) >> 4;
        let round = PAUSE + lap.checked_div(stride(cx)).unwrap_or(0) * TICK;
        let time = self.time.saturating_add(elapsed.get()).checked_rem(round);
        self.time = time.filter(|_| digest == self.digest).unwrap_or(0);
        self.digest = digest;
        let wait = PAUSE.saturating_sub(self.time / TICK * TICK) + TICK - self.time % TICK;
        Pace::WhileVisible(Millis::new(wait))
    }
}
