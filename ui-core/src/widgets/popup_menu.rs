use super::control::Highlight;
use super::floating::{self, MODAL_DEPTH};
use super::scrolling::{Axis, Grid, Rows, Scrollbar};
use crate::Ui;
use crate::widget::{Canvas, Changes, Context, Cue, Pace, Response, Widget};
use crate::{Anchor, Color, Element, Error, Handle, Input, Key, Labels, Millis, Rect, Size, Style};

/// The selection shares a word with two flags and the position, which then has bits enough.
const INDEX_BITS: u32 = 10;

/// A modal menu over all else, of up to 1,024 entries. It starts hidden, opens with [`Ui::show`],
/// and hides when it closes.
///
/// It is below its parent, or above if it only fits there, or without a parent in the middle of the
/// screen. It takes the size of its entries, and at least its parent's width, as far as the screen
/// has room, and scrolls beyond that.
///
/// | input | does |
/// | --- | --- |
/// | Up, Down, Prev, Next, Cycle | Move the selection. |
/// | OK, or a tap on an entry | Closes it, and sends [`Pressed`]: read [`selected`](Self::selected). |
/// | Back, or a touch outside it | Closes it, and sends [`Dismissed`]. |
/// | Prev, Next or Cycle past an end | Moves the highlight to the frame, where OK dismisses it: the way out without Back. |
///
/// ```
/// use ui_core::{Button, Event, Id, Key, PopupMenu};
/// # use ui_core::{Size, UiBuf, theme};
/// # let mut ui: UiBuf<2> = UiBuf::new();
/// # ui.set_screen(Size::new(128, 64), &theme::MONO);
///
/// const ACTIONS: Id = Id::new("actions");
///
/// let more = ui.add(Button::new("More"))?;
/// let menu = ui.add(PopupMenu::new(&["Rename", "Copy", "Delete"]).id(ACTIONS).parent(more))?;
///
/// ui.show(menu)?;
/// ui.input(Key::Down);
/// assert_eq!(ui.input(Key::Ok), Some(Event::Pressed(ACTIONS)));
/// assert_eq!(ui.widget(menu)?.selected(), Some(1));
/// # Ok::<(), ui_core::Error>(())
/// ```
///
/// [`Pressed`]: crate::Event::Pressed
/// [`Dismissed`]: crate::Event::Dismissed
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PopupMenu {
    entries: Labels,
    rows: Rows,
    /// The highlight has gone past an end.
    is_on_frame: bool,
    is_raised: bool,
}

impl PopupMenu {
    /// A hidden menu whose first entry is selected.
    #[inline]
    pub fn new(entries: impl Into<Labels>) -> Element<Self> {
        let menu = Element::new(Self::unpack((entries.into(), [0; 2])));
        menu.overlay().modal().depth(MODAL_DEPTH).hidden()
    }

    /// The texts of its entries.
    pub const fn labels(&self) -> Labels {
        self.entries
    }

    /// Sets the texts of its entries.
    pub fn set_labels(&mut self, entries: impl Into<Labels>) {
        self.entries = entries.into();
        self.rows.set_count(count_of(self.entries) as usize);
    }

    /// The index of the entry that is highlighted, or was when it closed, unless there are none.
    pub fn selected(&self) -> Option<usize> {
        self.rows.selection()
    }

    /// Selects an entry, or the last if there are too few.
    pub fn set_selected(&mut self, index: usize) {
        self.rows.select(index);
        self.is_on_frame = false;
    }

    /// Sets whether it scrolls in one frame and without a fling, which suits a slow bus.
    pub fn set_jumping(&mut self, jumps: bool) {
        self.rows.scrolling.set_jumping(jumps);
    }

    /// The frame is a stop between the last entry and the first.
    fn step_off_frame(&mut self, key: Key) {
        if let Some(sign) = Axis::Vertical.sign_of(key) {
            self.set_selected(if sign > 0 { 0 } else { usize::MAX });
        }
    }
}

impl Element<PopupMenu> {
    /// Selects an entry.
    #[inline]
    pub fn selected(self, index: usize) -> Self {
        self.with(|menu| menu.set_selected(index))
    }

    /// Makes it scroll in one frame and without a fling, which suits a slow bus.
    #[inline]
    pub fn jumping(self) -> Self {
        self.with(|menu| menu.set_jumping(true))
    }
}

impl Widget for PopupMenu {
    type State = (Labels, [u32; 2]);
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const TIMED: bool = true;
    const MOVABLE: bool = true;
    const SCROLLS: bool = true;
    /// The focused accent is the fill of the selected entry.
    const STYLE: &'static Style = &Style::DIALOG
        .focused_text(Color::TEXT)
        .focused_accent(Color::ACCENT);

    fn pack(self) -> Self::State {
        let [position, motion] = self.rows.to_words();
        let flags = u32::from(self.is_on_frame) << 1 | u32::from(self.is_raised);
        let word = (position << INDEX_BITS | self.rows.selected) << 2 | flags;
        (self.entries, [word, motion])
    }

    fn unpack((entries, [word, motion]): Self::State) -> Self {
        let (selected, position) = (
            word >> 2 & ((1 << INDEX_BITS) - 1),
            word >> (2 + INDEX_BITS),
        );
        Self {
            entries,
            rows: Rows::from_words(count_of(entries), selected, [position, motion]),
            is_on_frame: word & 2 != 0,
            is_raised: word & 1 != 0,
        }
    }

    fn keep(&mut self, old: &Self) {
        self.rows.keep(&old.rows);
        (self.is_on_frame, self.is_raised) = (old.is_on_frame, old.is_raised);
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let mut rows = self.rows;
        if self.is_on_frame {
            rows.selected = u32::MAX;
            let width = cx.frame_width().clamp(1, 3) as u8;
            canvas.outline(cx.area(), cx.radius(), width, Highlight::of(cx).fill);
        }
        rows.paint(cx, canvas, cx.is_focused(), &|index, row| {
            if let Some(entry) = self.entries.get(index) {
                row.label(entry);
            }
        });
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let widths = self.entries.iter().map(|it| cx.width_of(cx.translate(it)));
        let ([left, _, right, _], frame) = (cx.text_padding().edges(), 2 * cx.frame_width());
        let width =
            widths.fold(cx.line_height(), i32::max) + i32::from(left) + i32::from(right) + frame;
        let height = self.rows.count.max(1) as i32 * Grid::row_height(cx) + frame;
        Size::new(width as u32, height as u32)
    }

    fn place_overlay(&self, parent: Option<Rect>, cx: &Context<'_>) -> Rect {
        let (room, size) = (floating::room(cx), self.measure(cx));
        let (mut width, height) = (size.width as i32, size.height as i32);
        if height > room.height() {
            width += i32::from(Scrollbar::lane(cx));
        }
        let area = parent.map_or(room.place(Anchor::Center, width, height), |parent| {
            let top = match parent.top() - height.min(room.height()) {
                above if parent.bottom() + height > room.bottom() && above >= room.top() => above,
                _ => parent.bottom(),
            };
            Rect::new(parent.left(), top, width.max(parent.width()), height)
        });
        floating::fit_into(room, area)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        match self.entries.is_same(before.entries) && self.is_on_frame == before.is_on_frame {
            true => self.rows.mark_changes(&before.rows, cx, changes),
            false => changes.mark(cx.area()),
        }
    }

    fn update(&mut self, elapsed: Millis, _: &Context<'_>) -> Pace {
        self.rows.scrolling.advance(elapsed)
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let mut menu = ui.widget(this)?;
        if matches!(cue, Cue::Layout) && !core::mem::replace(&mut menu.is_raised, true) {
            floating::raise(ui, this.untyped())?;
        }
        let is_off_entries = menu.is_on_frame || menu.rows.count == 0;
        let response = match cue {
            Cue::TouchOutside | Cue::Input(Input::Press(Key::Back)) => Response::Dismissed,
            Cue::Input(Input::Press(Key::Ok)) if is_off_entries => Response::Dismissed,
            // It comes again as a press.
            Cue::Input(Input::LongPress(_)) => Response::Ignored,
            Cue::Input(input) if is_off_entries => {
                menu.step_off_frame(input.key());
                Response::Handled
            }
            Cue::Input(input) => match menu.rows.react(ui.get(this)?, cue) {
                Response::Pressed => Response::Pressed,
                response => {
                    menu.is_on_frame = response == Response::Ignored
                        && matches!(input.key(), Key::Next | Key::Prev | Key::Cycle);
                    Response::Handled
                }
            },
            _ => menu.rows.react(ui.get(this)?, cue),
        };
        if matches!(response, Response::Pressed | Response::Dismissed) {
            (menu.is_on_frame, menu.is_raised) = (false, false);
            ui.hide(this)?;
        }
        ui.set_widget(this, menu)?;
        Ok(response)
    }

    fn value(&self) -> Option<i32> {
        Some(self.selected()? as i32)
    }

    fn set_value(&mut self, value: i32) {
        self.set_selected(value.max(0) as usize);
    }
}

fn count_of(entries: Labels) -> u32 {
    entries.len().min(1 << INDEX_BITS) as u32
}
