mod rolling;

pub use rolling::RollingList;

use super::scrolling::{FollowMode, Grid, Rows};
use crate::widget::{Bookmark, Canvas, Changes, Context, Cue, Pace, Response, Widget};
use crate::{Color, Element, Error, Handle, Input, Key, Length::Fill, Millis, Point, Size};
use crate::{Info, Rect, Row, Selector, Style, Ui};

/// A list of any length that holds only a count and a selected index. The rows in view are painted
/// from the app's own data by [`Data::row`](crate::Data::row), so its RAM and its time do not grow
/// with the count. It fills its parent unless it is given a size.
///
/// | input | does |
/// | --- | --- |
/// | Up, Down, Prev, Next, Cycle | Move the selection, in growing strides when held, and send [`Changed`]. A press at an end moves the focus on. Cycle starts from the top when it comes round again. |
/// | OK | Sends [`Pressed`]. |
/// | OK, held | Moves the focus to the next element, if there is one, and sends [`LongPressed`]: an encoder's way out of a long list. |
/// | a tap | Selects that row, and sends [`Pressed`]. |
/// | a drag | Scrolls, with a fling. The selection stays. |
///
/// A row is as high as the font and the [text padding](Style::text_padding). The selected one
/// is filled with the style's [focused accent](Style::focused_accent).
///
/// ```
/// use ui_core::{Data, Decimal, Event, Id, Key, List, Row};
/// # use ui_core::{Size, Strip, UiBuf, theme};
/// # let mut ui: UiBuf<1> = UiBuf::new();
/// # ui.set_screen(Size::new(128, 64), &theme::MONO);
/// # let mut buffer = [0; 128];
/// # let mut strip = Strip::mono(&mut buffer);
///
/// const LOG: Id = Id::new("log");
///
/// struct Readings([i16; 500]);
///
/// impl Data for Readings {
///     fn row(&self, _: Id, index: usize, row: &mut Row<'_>) {
///         if let Some(&tenths) = self.0.get(index) {
///             let value = (Decimal::new(tenths.into()).decimals(1), " V");
///             row.label_and_value(("Day ", Decimal::new(index as i32)), value);
///         }
///     }
/// }
///
/// let readings = Readings([33; 500]);
/// let log = ui.add(List::new(readings.0.len()).id(LOG))?;
/// ui.input(Key::Down);
/// assert_eq!(ui.input(Key::Ok), Some(Event::Pressed(LOG)));
/// assert_eq!(ui.widget(log)?.selected(), Some(1));
/// ui.frame(&mut strip).with_data(&readings).send(|_| Ok::<_, ()>(())).unwrap();
/// # Ok::<(), ui_core::Error>(())
/// ```
///
/// [`Changed`]: crate::Event::Changed
/// [`Pressed`]: crate::Event::Pressed
/// [`LongPressed`]: crate::Event::LongPressed
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List {
    rows: Rows,
}

impl List {
    /// The most rows that a list has.
    pub const MAX_COUNT: usize = Rows::MAX_COUNT as usize;

    /// A list of `count` rows, of which the first is selected.
    #[inline]
    pub fn new(count: usize) -> Element<Self> {
        let mut list = Self { rows: Rows::EMPTY };
        list.set_count(count);
        Element::new(list).size(Fill, Fill)
    }

    /// The number of rows.
    pub const fn count(&self) -> usize {
        self.rows.count as usize
    }

    /// Sets the number of rows, up to [`MAX_COUNT`](Self::MAX_COUNT). Rows come and go at the end,
    /// and only those are repainted: call [`Ui::repaint`] if others have changed.
    pub fn set_count(&mut self, count: usize) {
        self.rows.set_count(count);
    }

    /// The index of the selected row, unless the list is empty.
    pub fn selected(&self) -> Option<usize> {
        self.rows.selection()
    }

    /// Selects a row, or the last if there are too few, and scrolls no further than it must.
    /// To have the row at the top, follow it with [`scroll_to_row`](Self::scroll_to_row).
    pub fn set_selected(&mut self, index: usize) {
        self.rows.select(index);
    }

    /// How many pixels it is scrolled, or will be once it has come to rest.
    pub const fn position(&self) -> i32 {
        self.rows.scrolling.target()
    }

    /// Scrolls there at once, or as far as the rows go. The selection stays, and the next key or
    /// move of the focus brings that into view.
    pub fn set_position(&mut self, position: i32) {
        self.rows.scrolling.jump_to(position.max(0));
        self.rows.scrolling.set_follow_mode(FollowMode::Free);
    }

    /// Sets whether it scrolls in one frame and without a fling, which suits a slow bus.
    pub fn set_jumping(&mut self, jumps: bool) {
        self.rows.scrolling.set_jumping(jumps);
    }

    /// Scrolls a row to the top at once, or as far as the rows go. The selection stays.
    pub fn scroll_to_row(
        ui: &mut Ui,
        list: impl Into<Selector>,
        index: usize,
    ) -> Result<(), Error> {
        let list = ui.find_as::<Self>(list)?;
        let height = ui
            .get(list)?
            .context()
            .map_or(0, |cx| Grid::row_height(&cx));
        ui.edit(list)?
            .set_position(index.min(Self::MAX_COUNT) as i32 * height);
        Ok(())
    }

    /// Has the next frame paint one row again, if it is in view, because its data has changed.
    pub fn repaint_row(ui: &mut Ui, list: impl Into<Selector>, index: usize) -> Result<(), Error> {
        let list = ui.find_as::<Self>(list)?;
        let rows = ui.widget(list)?.rows;
        let Some(cx) = ui.get(list)?.context() else {
            return Ok(());
        };
        let shown = rows.shown_part(index.try_into().unwrap_or(u32::MAX), &cx);
        ui.repaint_area(list, shown.translated(Point::zero() - cx.area().top_left()))
    }
}

/// For a widget of your own that holds a list. It also passes on [`changed`](Widget::changed) and
/// [`update`](Widget::update), and keeps what [`pack`](Widget::pack) gives.
impl List {
    /// Paints it, and has `fill` paint each row that reaches into the canvas.
    pub fn paint_rows(
        &self,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
        fill: &dyn Fn(usize, &mut Row<'_>),
    ) {
        self.rows.paint(cx, canvas, cx.is_focused(), fill);
    }

    /// Acts on a cue to `element`, but for a long press.
    pub fn answer(&mut self, element: Info<'_>, cue: Cue) -> Response {
        let response = self.rows.react(element, cue);
        // A lone button has no way back up: it starts again when it comes round to a list that it
        // has run through, or has nowhere else to go.
        if matches!(cue, Cue::Entered(Key::Cycle) | Cue::Unhandled(Key::Cycle))
            && self.rows.selected > 0
            && self.rows.selected + 1 == self.rows.count
        {
            self.set_selected(0);
            return Response::Changed;
        }
        response
    }

    fn take_cue(&mut self, ui: &mut Ui, this: Handle, cue: Cue) -> Result<Response, Error> {
        if matches!(cue, Cue::Input(Input::LongPress(Key::Ok))) {
            focus_after(ui, this);
            return Ok(Response::LongPressed);
        }
        Ok(self.answer(ui.get(this)?, cue))
    }

    /// The row at `index` on the screen, also what is scrolled out of view.
    pub fn row_area(&self, index: usize, cx: &Context<'_>) -> Rect {
        let grid = Grid::new(cx, self.rows.count);
        (self.rows).rect_of(index.try_into().unwrap_or(u32::MAX), &grid)
    }
}

impl Element<List> {
    /// Selects a row. The list opens with it in view.
    #[inline]
    pub fn selected(self, index: usize) -> Self {
        self.with(|list| list.set_selected(index))
    }

    /// Makes it scroll in one frame and without a fling, which suits a slow bus.
    #[inline]
    pub fn jumping(self) -> Self {
        self.with(|list| list.set_jumping(true))
    }
}

impl Widget for List {
    type State = [u32; 4];
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const TIMED: bool = true;
    const MOVABLE: bool = true;
    const SCROLLS: bool = true;
    /// The focused accent is the fill of the selected row.
    const STYLE: &'static Style = &Style::PLAIN
        .focused_text(Color::TEXT)
        .focused_accent(Color::ACCENT);

    fn pack(self) -> [u32; 4] {
        let [position, motion] = self.rows.to_words();
        [self.rows.count, self.rows.selected, position, motion]
    }

    fn unpack([count, selected, position, motion]: [u32; 4]) -> Self {
        Self {
            rows: Rows::from_words(count, selected, [position, motion]),
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark([self.position() as u32, self.selected()? as u32]))
    }

    fn resumed(mut self, Bookmark([position, selected]): Bookmark) -> Option<Self> {
        self.set_selected(selected as usize);
        self.set_position(position as i32);
        Some(self)
    }

    fn keep(&mut self, old: &Self) {
        self.rows.keep(&old.rows);
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let data = canvas.data();
        self.paint_rows(cx, canvas, &|index, row| {
            if let Some(data) = data {
                data.row(cx.id(), index, row);
            }
        });
    }

    /// Four rows of about twenty characters, since it cannot see the data.
    fn measure(&self, cx: &Context<'_>) -> Size {
        let height = 4 * Grid::row_height(cx) + 2 * cx.frame_width();
        Size::new(12 * (cx.line_height() as u32), height as u32)
    }

    fn cursor(&self, cx: &Context<'_>) -> Rect {
        self.rows.cursor(cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        self.rows.mark_changes(&before.rows, cx, changes);
    }

    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        self.rows.scrolling.advance(elapsed)
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let mut list = ui.widget(this)?;
        let response = list.take_cue(ui, this.untyped(), cue)?;
        ui.set_widget(this, list)?;
        Ok(response)
    }

    fn value(&self) -> Option<i32> {
        Some(self.selected()? as i32)
    }

    fn set_value(&mut self, value: i32) {
        self.set_selected(value.max(0) as usize);
    }
}

/// Moves the focus to the next element that takes it, in tree order and round the end.
fn focus_after(ui: &mut Ui, start: Handle) -> Option<()> {
    let mut at = start;
    loop {
        let (mut next, mut is_past) = (None, false);
        for element in ui.elements().filter(|it| it.is_focusable()) {
            let element = element.handle();
            // The first, unless one follows.
            if next.is_none() || is_past {
                next = Some(element);
            }
            is_past = element == at;
        }
        at = next?;
        if at == start || ui.focus(at).is_ok() {
            return Some(());
        }
    }
}
