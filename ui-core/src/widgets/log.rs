use core::ops::Range;

use super::scrolling::{Grid, Rows};
use crate::widget::{Bookmark, Canvas, Changes, Context, Cue, Phase, Response, Widget};
use crate::{Color, Element, Error, Handle, Input, Key, Length::Fill, Padding, Size, Style, Ui};

/// Lines that come at the end, as on a terminal. They are painted from the app's own data by
/// [`Data::row`](crate::Data::row), whose index is the number of the line. It fills its parent unless it is given a size.
///
/// While there is room, a new line repaints only itself. After that the lines move up, and only what looks different
/// is sent. Keep at least one line more than it shows.
///
/// | input | does |
/// | --- | --- |
/// | Up, Down, an encoder, a drag | go back and forth by lines; at either end, a key moves the focus |
/// | a lone button | goes back by a line, and from the oldest to the newest |
/// | OK, a tap | goes to the newest |
///
/// While the user has gone back, new lines move nothing.
///
/// ```
/// # use ui_core::{Log, UiBuf};
/// # let mut ui: UiBuf<1> = UiBuf::new();
/// let log = ui.add(Log::new(0..0))?;
/// // The app has written 130 lines, and keeps line `n` at `n % 32` of a ring.
/// ui.edit(log)?.set_lines(130 - 32..130);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Log {
    first: u32,
    end: u32,
    /// How many lines the user has gone back.
    back: u32,
}

impl Log {
    /// One that shows the last of the lines with these numbers.
    #[inline]
    pub fn new(lines: Range<u32>) -> Element<Self> {
        Element::new(Self::unpack([0; 3]))
            .with(|it| it.set_lines(lines))
            .size(Fill, Fill)
    }

    /// The numbers of the lines that the app has.
    pub const fn lines(&self) -> Range<u32> {
        self.first..self.end
    }

    /// Sets those, of which the last 4,000,000 count. A number must stand for the same line as before.
    pub fn set_lines(&mut self, Range { start, end }: Range<u32>) {
        if self.back > 0 {
            self.back = self.back.saturating_add(end.saturating_sub(self.end));
        }
        (self.first, self.end) = (start.min(end).max(end.saturating_sub(Rows::MAX_COUNT)), end);
    }

    fn count(&self) -> u32 {
        self.end - self.first
    }

    /// How far back the oldest line is at the top.
    fn most_back(&self, cx: &Context<'_>) -> u32 {
        let (reach, height) = (
            Grid::new(cx, self.count()).reach as u32,
            Grid::row_height(cx) as u32,
        );
        (reach + height - 1).checked_div(height).unwrap_or(0)
    }

    fn rows(&self, cx: &Context<'_>) -> Rows {
        let back = self.back.min(self.count()) as i32 * Grid::row_height(cx);
        let position = (Grid::new(cx, self.count()).reach - back).max(0);
        Rows::from_words(self.count(), u32::MAX, [position as u32, 0])
    }

    fn answer(&mut self, cue: Cue, cx: &Context<'_>) -> Response {
        let most = self.most_back(cx);
        self.back = self.back.min(most);
        let (lines, is_kept) = match cue {
            Cue::Input(Input::Press(Key::Cycle)) if self.back == most => {
                self.back = 0;
                return Response::Ignored;
            }
            Cue::Input(input) => match input.key() {
                Key::Up | Key::Prev | Key::Cycle => (1, matches!(input, Input::Repeat(_))),
                Key::Down | Key::Next => (-1, matches!(input, Input::Repeat(_))),
                Key::Ok => (i32::MIN, false),
                _ => (0, false),
            },
            Cue::Touch(gesture) if gesture.phase() == Phase::Drag => {
                let (way, delta) = (gesture.at() - gesture.origin(), gesture.delta());
                if way == delta && way.x.abs() > way.y.abs() {
                    return Response::Ignored;
                }
                let lines = |pixels: i32| pixels.checked_div(Grid::row_height(cx)).unwrap_or(0);
                (lines(way.y) - lines(way.y - delta.y), most > 0)
            }
            _ => (0, false),
        };
        let back = self.back.saturating_add_signed(lines).min(most);
        if core::mem::replace(&mut self.back, back) != back || is_kept {
            Response::Handled
        } else {
            Response::Ignored
        }
    }
}

impl Widget for Log {
    type State = [u32; 3];
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const MOVABLE: bool = true;
    const SCROLLS: bool = true;
    const STYLE: &'static Style = &Style::PLAIN
        .border(1, Color::NONE)
        .focused_border(Color::ACCENT)
        .focused_text(Color::TEXT)
        .focused_accent(Color::ACCENT)
        .text_padding(Padding::xy(2, 0));

    fn pack(self) -> [u32; 3] {
        [self.first, self.end, self.back]
    }

    fn unpack([first, end, back]: [u32; 3]) -> Self {
        Self { first, end, back }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        (self.back > 0).then_some(Bookmark([self.back, self.end]))
    }

    fn resumed(self, Bookmark([back, end]): Bookmark) -> Option<Self> {
        Some(Self {
            back: back.saturating_add(self.end.saturating_sub(end)),
            ..self
        })
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let data = canvas.data();
        self.rows(cx).paint(cx, canvas, false, &|index, row| {
            if let Some(data) = data {
                data.row(cx.id(), self.first as usize + index, row);
            }
        });
    }

    /// Four lines of about twenty characters, since it cannot see the data.
    fn measure(&self, cx: &Context<'_>) -> Size {
        Size::new(
            12 * cx.line_height() as u32,
            (4 * Grid::row_height(cx) + 2 * cx.frame_width()) as u32,
        )
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        match self.first.checked_sub(before.first) {
            Some(dropped) => {
                self.rows(cx)
                    .mark_shift(&before.rows(changes.before()), dropped, cx, changes)
            }
            None => changes.mark(cx.area()),
        }
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let mut log = ui.widget(this)?;
        let response = ui
            .get(this)?
            .context()
            .map_or(Response::Ignored, |cx| log.answer(cue, &cx));
        ui.set_widget(this, log).map(|()| response)
    }
}
