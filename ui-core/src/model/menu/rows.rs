//! The list in a menu.

use super::page::{Page, PageKey};
use super::{Menu, row};
use crate::model::property::Spot;
use crate::widget::{Bookmark, Canvas, Changes, Context, Cue, Pace, Response, Widget};
use crate::{Error, Handle, Info, Input, Key, List, Millis, Rect, Style, Ui};

/// The count and the selection share a word with two flags.
const INDEX_BITS: u32 = 15;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;

/// More rows than any page has.
const UNCOUNTED: usize = 1 << (INDEX_BITS - 1);

#[derive(Clone, Copy)]
pub struct Rows {
    pub list: List,
    pub page: PageKey,
    /// How many of the rows, at the end, are the app's own elements.
    pub extras: u8,
    /// The store's last round that it knows of, unless it has not met the store yet.
    pub round: Option<u8>,
    /// No ancestor cuts any of it off.
    is_whole: bool,
}

impl Rows {
    pub const MAX_EXTRAS: usize = 127;

    pub fn new(page: PageKey, count: usize, selected: usize, position: i32) -> Self {
        Self {
            list: List::unpack([count as u32, selected as u32, position.max(0) as u32, 0]),
            page,
            extras: 0,
            round: None,
            is_whole: false,
        }
    }

    /// How many of the rows are the page's own.
    pub const fn entries(&self) -> usize {
        self.list.count().saturating_sub(self.extras as usize)
    }

    pub fn selected(&self) -> usize {
        self.list.selected().unwrap_or(0)
    }
}

/// It packs the words of a [`List`] tighter: the count, the selected index, the position, and a word
/// of motion that is zero at rest.
impl Widget for Rows {
    type State = [u32; 4];
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const TIMED: bool = true;
    const MOVABLE: bool = true;
    const SCROLLS: bool = true;
    const STYLE: &'static Style = List::STYLE;

    fn pack(self) -> [u32; 4] {
        let [count, selected, position, motion] = self.list.pack();
        let flags = u32::from(self.round.is_some()) << 1 | u32::from(self.is_whole);
        let [low, high] = self.page.spot.0.to_le_bytes();
        let extras = self.extras << 1 | u8::from(self.page.is_overrides);
        [
            (flags << INDEX_BITS | count) << INDEX_BITS | selected,
            position,
            motion,
            u32::from_le_bytes([low, high, extras, self.round.unwrap_or(0)]),
        ]
    }

    fn unpack([indices, position, motion, page]: [u32; 4]) -> Self {
        let (count, flags) = (indices >> INDEX_BITS, indices >> (2 * INDEX_BITS));
        let [_, _, extras, round] = page.to_le_bytes();
        Self {
            list: List::unpack([count & INDEX_MASK, indices & INDEX_MASK, position, motion]),
            page: PageKey {
                spot: Spot(page as u16),
                is_overrides: extras & 1 != 0,
            },
            extras: extras >> 1,
            round: (flags & 2 != 0).then_some(round),
            is_whole: flags & 1 != 0,
        }
    }

    fn bookmark(&self) -> Option<Bookmark> {
        let position = (self.list.position() as u32) << 1 | u32::from(self.page.is_overrides);
        Some(Bookmark([
            position,
            u32::from(self.page.spot.0) << 16 | self.selected() as u32,
        ]))
    }

    fn resumed(mut self, Bookmark([position, row]): Bookmark) -> Option<Self> {
        self.page = PageKey {
            spot: Spot((row >> 16) as u16),
            is_overrides: position & 1 != 0,
        };
        // Only the store can tell how many rows that page has.
        self.list.set_count(UNCOUNTED);
        self.list = self
            .list
            .resumed(Bookmark([position >> 1, row & INDEX_MASK]))?;
        self.round = None;
        Some(self)
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let store = canvas.data().and_then(|data| data.store());
        if let Some(store) = store {
            store.view.was_lent.set(true);
        }
        let page = store.and_then(|store| Page::of(self.page, store.root()));
        self.list.paint_rows(cx, canvas, &|index, row| {
            if let Some((store, page)) = store.zip(page).filter(|_| index < self.entries()) {
                row::paint(row, page, index, store);
            }
        });
    }

    /// Less than it paints, so that the focus repaints one row as it goes to an editor and back.
    /// Whatever else repaints this ink does so for the menu too, whose own has all of it.
    fn ink(&self, cx: &Context<'_>) -> Rect {
        let row = (self.list.row_area(self.selected(), cx)).intersection(cx.area());
        match self.is_whole && !row.is_empty() {
            true => row,
            false => cx.area(),
        }
    }

    fn cursor(&self, cx: &Context<'_>) -> Rect {
        self.list.cursor(cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        match self.page == before.page {
            true => self.list.changed(&before.list, cx, changes),
            false => changes.mark(cx.area()),
        }
    }

    fn update(&mut self, elapsed: Millis, cx: &Context<'_>) -> Pace {
        self.list.update(elapsed, cx)
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let (mut rows, info) = (ui.widget(this)?, ui.get(this)?);
        if cue == Cue::Input(Input::LongPress(Key::Ok)) {
            return Ok(Response::Ignored);
        }
        // A request is for the row that is selected, until the store has answered it.
        let menu = info.outer().and_then(Info::widget::<Menu>);
        if matches!(cue, Cue::Input(_) | Cue::Touch(_))
            && menu.is_some_and(|it| it.request.is_some())
        {
            return Ok(Response::Handled);
        }
        rows.is_whole = info.visible_rect() == info.rect();
        // The way round leads over the title to the other end.
        match cue {
            Cue::Entered(Key::Down | Key::Next) => rows.list.set_selected(0),
            Cue::Entered(Key::Up | Key::Prev) => rows.list.set_selected(usize::MAX),
            _ => {}
        }
        let response = rows.list.answer(info, cue);
        ui.set_widget(this, rows)?;
        Ok(response)
    }

    fn value(&self) -> Option<i32> {
        self.list.value()
    }

    fn set_value(&mut self, value: i32) {
        self.list.set_value(value);
    }
}
