use super::control::{Options, Pens, changed_if, label_room, mark, scroll_to, selection};
use crate::widget::{Canvas, Changes, Context, Cue, Gesture, Phase, Response, Widget};
use crate::{Anchor, Color, Element, Error, Handle, Input, Key, Labels, Rect, Size, Style, Ui};

/// A row for each of a list of texts, of which one is selected. It is a single element.
///
/// | input | does |
/// | --- | --- |
/// | Up, Down, an encoder, a lone button | moves the cursor; at either end, moves the focus |
/// | OK | selects the row of the cursor |
/// | a tap | selects that row |
///
/// A new selection sends [`Event::Changed`](crate::Event::Changed), and repaints only two dots. Its
/// [value](Widget::value) is the index. Given less height than its rows need, it scrolls them to keep
/// the cursor in the middle.
///
/// ```
/// use ui_core::{Key, Length::Fill, RadioGroup, UiBuf};
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// let fan = ui.add(RadioGroup::new(&["Auto", "Low", "High"]).width(Fill))?;
/// ui.input(Key::Down);
/// ui.input(Key::Ok);
/// assert_eq!(ui.widget(fan)?.selected(), 1);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RadioGroup {
    options: Options,
    cursor: i32,
}

selection!(RadioGroup);

impl RadioGroup {
    /// A group in which the first of `options` is selected.
    #[inline]
    pub fn new(options: impl Into<Labels>) -> Element<Self> {
        Element::new(Self::unpack((options.into(), [0; 2])))
    }

    /// The height of a row, which is that of a button.
    fn pitch(cx: &Context<'_>) -> i32 {
        let [_, top, _, bottom] = cx.text_padding().edges();
        cx.line_height() + i32::from(top) + i32::from(bottom)
    }

    /// Whether all rows fit, so that they do not scroll.
    fn is_still(&self, cx: &Context<'_>) -> bool {
        self.options.count() * Self::pitch(cx) <= cx.area().height()
    }

    /// Where the first row starts.
    fn top(&self, cx: &Context<'_>) -> i32 {
        let (area, pitch) = (cx.area(), Self::pitch(cx));
        let middle = self.cursor * pitch + (pitch >> 1);
        area.top() - scroll_to(middle, self.options.count() * pitch, area.height())
    }

    fn index_at(&self, y: i32, cx: &Context<'_>) -> i32 {
        let below = (y - self.top(cx)).max(0) as u32;
        below.checked_div(Self::pitch(cx) as u32).unwrap_or(0) as i32
    }

    /// A row, and the room of its label and of its dot.
    fn parts(&self, index: i32, cx: &Context<'_>) -> [Rect; 3] {
        let (area, pitch, line) = (cx.area(), Self::pitch(cx), cx.line_height());
        let top = self.top(cx) + index * pitch;
        let ([_, padding, ..], content) = (cx.text_padding().edges(), cx.content_area());
        let y = top + i32::from(padding);
        let content = Rect::new(content.left(), y, content.width(), line);
        let side = mark::side(line);
        [
            Rect::new(area.left(), top, area.width(), pitch),
            content,
            content.place(Anchor::Right, side, side),
        ]
    }

    fn paint_row(&self, index: i32, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let ([row, label, dot], mut pens) = (self.parts(index, cx), Pens::of(cx));
        if cx.is_focused() && index == self.cursor {
            pens = pens.highlight(row, cx, canvas);
        }
        let line = cx.line_of(
            self.options.text(index, cx),
            label_room(label, dot, cx),
            Anchor::Left,
        );
        line.paint_cut(0, pens.ink, canvas);
        let mut ring = pens.soft();
        if index == self.options.selected {
            let margin = dot.width() >> 2;
            ring = pens.accent;
            canvas.fill_smooth(dot.inset(margin, margin), u8::MAX, ring);
        }
        canvas.outline_smooth(dot, u8::MAX, mark::stroke(cx.line_height()) as u8, ring);
    }
}

impl Widget for RadioGroup {
    type State = (Labels, [u32; 2]);
    const MIRRORED: bool = true;
    const MOVABLE: bool = true;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    /// A button's, but that the focus fills only the row of the cursor, with the focused accent.
    const STYLE: &'static Style = &Style::CARD
        .fill(Color::CONTROL)
        .focused_text(Color::TEXT)
        .focused_accent(Color::ACCENT);

    fn pack(self) -> Self::State {
        let words = [self.options.selected as u32, self.cursor as u32];
        (self.options.labels, words)
    }

    fn unpack((labels, [selected, cursor]): Self::State) -> Self {
        Self {
            options: Options::new(labels, selected),
            cursor: cursor as i32,
        }
    }

    fn keep(&mut self, old: &Self) {
        if self.options.selected == old.options.selected {
            self.cursor = old.cursor.min(self.options.last());
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        // Rows that scroll would run over the border.
        let view = if self.is_still(cx) {
            cx.area()
        } else {
            cx.inner_area()
        };
        let canvas = &mut canvas.clipped_to(view);
        let clip = canvas.clip();
        let end = (self.index_at(clip.bottom() - 1, cx) + 1).min(self.options.count());
        for index in self.index_at(clip.top(), cx)..end {
            self.paint_row(index, cx, canvas);
        }
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let ([left, _, right, _], line) = (cx.text_padding().edges(), cx.line_height());
        let content = self.options.widest(cx) + (line >> 1) + mark::side(line);
        let width = content + i32::from(left) + i32::from(right);
        Size::new(
            width as u32,
            (self.options.count() * Self::pitch(cx)) as u32,
        )
    }

    fn cursor(&self, cx: &Context<'_>) -> Rect {
        let [row, ..] = self.parts(self.cursor, cx);
        row
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if !self.labels().is_same(before.labels()) || self.top(cx) != before.top(cx) {
            return changes.mark(cx.area());
        }
        for group in &[before, self] {
            if self.cursor != before.cursor && cx.is_focused() {
                let [row, ..] = group.parts(group.cursor, cx);
                changes.mark(row);
            }
            if self.options.selected != before.options.selected {
                let [.., dot] = group.parts(group.options.selected, cx);
                changes.mark(dot);
            }
        }
    }

    fn input(&mut self, input: Input) -> Response {
        let (cursor, last) = (self.cursor, self.options.last());
        match input.key() {
            Key::Ok if matches!(input, Input::Press(_)) => {
                return changed_if(self.options.select(cursor));
            }
            Key::Up | Key::Prev if cursor > 0 => self.cursor -= 1,
            Key::Down | Key::Next | Key::Cycle if cursor < last => self.cursor += 1,
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        let index = self.index_at(gesture.origin().y, cx);
        let is_on_row = index < self.options.count();
        // Rows that scroll would move from under the finger.
        let is_still = self.is_still(cx);
        match gesture.phase() {
            Phase::Press if is_on_row && is_still => self.cursor = index,
            Phase::Tap if is_on_row => {
                self.cursor = index;
                return changed_if(self.options.select(index));
            }
            Phase::Tap => return Response::Handled,
            _ => {}
        }
        Response::Ignored
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let is_focused = ui.focused() == Some(this.untyped());
        let group = &mut *ui.edit(this)?;
        match cue {
            Cue::Entered(Key::Down | Key::Next | Key::Cycle) => group.cursor = 0,
            Cue::Entered(Key::Up | Key::Prev) => group.cursor = group.options.last(),
            // A lone button has no way back, so with nowhere else to go it starts again.
            Cue::Unhandled(Key::Cycle) if is_focused => {
                group.cursor = 0;
                return Ok(Response::Handled);
            }
            // If its rows scroll, this leaves the selected one in view.
            Cue::Layout if !is_focused => group.cursor = group.options.selected,
            _ => {}
        }
        Ok(Response::Ignored)
    }

    fn value(&self) -> Option<i32> {
        Some(self.options.selected)
    }

    fn set_value(&mut self, value: i32) {
        if self.options.select(value) || self.cursor > self.options.last() {
            self.cursor = self.options.selected;
        }
    }
}
