use core::fmt;
use core::marker::PhantomData;

use super::control::Pens;
use super::key_grid::{self, KeyGrid, Legend, Outcome, Pick};
use super::text_entry::{Cap, Entry, Field, MAX_LEN, len};
use crate::widget::{Canvas, Changes, Context, Cue, Response, Widget, WithText};
use crate::{Element, Error, Handle, Label, Language, Length::Fill, Size, Style, Ui};

/// Three rows of characters for each of four pages: small letters, capitals, digits and signs, and more signs.
type Pages = [[&'static str; 3]; 4];

const SHIFT: u8 = 1;
const SIGNS: u8 = 2;

/// The characters of a [`Keyboard`]. It is a type, so that it takes no room in the element.
///
/// ```
/// use ui_core::{KeyLayout, Keyboard, Qwerty};
///
/// struct German;
///
/// impl KeyLayout for German {
///     const PAGES: [[&'static str; 3]; 4] = [
///         ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"],
///         ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"],
///         Qwerty::PAGES[2],
///         Qwerty::PAGES[3],
///     ];
/// }
///
/// let name = Keyboard::new("").layout::<German>();
/// ```
pub trait KeyLayout: 'static {
    /// Three rows for each page: small letters, capitals, digits and signs, and more signs.
    const PAGES: [[&'static str; 3]; 4];
}

/// All of printable ASCII.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Qwerty {}

impl KeyLayout for Qwerty {
    const PAGES: Pages = [
        ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
        ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
        ["1234567890", "-/:;()$&@", ".,?!'\"_"],
        ["[]{}#%^*+=", "\\|~<>`$&@", ".,?!'\"_"],
    ];
}

/// A line of text over the keys to type it with. It fills its parent unless it is given a size.
///
/// | input | does |
/// | --- | --- |
/// | the arrows, an encoder, a lone button | pick a key; past the edge they move the focus, or else go round |
/// | OK, a tap on a key | presses it |
///
/// Each change sends [`Event::Changed`](crate::Event::Changed), and the tick sends
/// [`Event::Edited`](crate::Event::Edited). The text is the element's, as that of a [`TextEntry`](crate::TextEntry) is.
///
/// ```
/// use ui_core::{Key, Keyboard, Size, UiBuf, theme};
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// ui.set_screen(Size::new(320, 240), &theme::DARK);
/// let name = ui.add(Keyboard::new("").max_len(8))?;
/// for key in [Key::Right, Key::Ok, Key::Right, Key::Ok] {
///     ui.input(key);
/// }
/// assert_eq!(ui.get(name)?.text(), Some("we"));
/// # Ok::<(), ui_core::Error>(())
/// ```
pub struct Keyboard<L = Qwerty> {
    keys: Keys,
    layout: PhantomData<fn() -> L>,
}

/// A keyboard apart from the type of its layout, so that it is compiled once.
#[derive(Clone, Copy, Debug)]
struct Keys {
    pages: &'static Pages,
    page: u8,
    pick: Pick,
    max_len: u8,
    is_masked: bool,
}

impl Keyboard {
    /// One that starts with `text`. It takes 16 characters, or as many as that has.
    #[inline]
    pub fn new(text: impl Into<Label>) -> Element<Self> {
        let text = text.into();
        let characters = len(text.in_language(Language::new(0))).max(16);
        Element::new(Self::unpack(WithText([0; 2])))
            .text(text)
            .holding(characters)
            .size(Fill, Fill)
    }
}

impl<L: KeyLayout> Keyboard<L> {
    /// The most characters that it holds.
    pub const fn max_len(&self) -> u8 {
        self.keys.max_len
    }
}

impl<L: KeyLayout> Element<Keyboard<L>> {
    /// Sets the characters on its keys.
    #[inline]
    pub fn layout<M: KeyLayout>(self) -> Element<Keyboard<M>> {
        self.map(|it| Keyboard::unpack(it.pack()))
    }

    /// Sets the most characters that it holds, up to 64.
    #[inline]
    pub fn max_len(self, characters: u8) -> Self {
        self.holding(characters.min(MAX_LEN).into())
    }

    /// The same for a text that is there already, and may be longer than anybody would type.
    #[inline]
    pub(crate) fn holding(self, characters: usize) -> Self {
        self.with(|it| it.keys.max_len = characters.min(u8::MAX.into()) as u8)
    }

    /// Shows the text as dots, as for a password.
    #[inline]
    pub fn masked(self) -> Self {
        self.with(|it| it.keys.is_masked = true)
    }
}

impl Keys {
    /// What holds its text: an entry that is open, and admits any character.
    fn entry(&self) -> Entry {
        let mut entry = Entry::from_words([0; 2], "", true);
        (entry.max_len, entry.is_masked, entry.is_open) = (self.max_len, self.is_masked, true);
        entry
    }

    fn legend(&self, row: u8, column: u8) -> Option<(Legend, u8)> {
        let characters = self
            .pages
            .get(usize::from(self.page))?
            .get(usize::from(row));
        let character = |index| {
            Some((
                Legend::Cap(Cap::Character(
                    characters?.chars().zip(0..).find(|it| it.1 == index)?.0,
                )),
                2,
            ))
        };
        match (row, column) {
            (0 | 1, _) => character(column),
            (2, 0) => Some((Legend::Shift(self.page & SHIFT != 0), 3)),
            (2, _) if usize::from(column) == len(characters?) + 1 => {
                Some((Legend::Cap(Cap::Delete), 3))
            }
            (2, _) => character(column - 1),
            (_, 0) => Some((
                Legend::Mode(if self.page & SIGNS == 0 { "123" } else { "abc" }),
                1,
            )),
            (_, 1) => Some((Legend::Cap(Cap::Character(' ')), 2)),
            (_, 2) => Some((Legend::Cap(Cap::Done), 1)),
            _ => None,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        Field::new(&self.entry(), key_grid::field(cx), cx).paint(Pens::of(cx), canvas);
        KeyGrid {
            legends: &|row, column| self.legend(row, column),
            cx,
        }
        .paint(self.pick, canvas);
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if (self.page, self.is_masked) != (before.page, before.is_masked) {
            return changes.mark(cx.area());
        }
        let old = &Field::new(&before.entry(), key_grid::field(cx), changes.before());
        Field::new(&self.entry(), key_grid::field(cx), cx).mark_changes(old, changes);
        KeyGrid {
            legends: &|row, column| self.legend(row, column),
            cx,
        }
        .mark_changes(before.pick, self.pick, changes);
    }

    fn react(&mut self, ui: &mut Ui, this: Handle, cue: Cue) -> Result<Response, Error> {
        if cue == Cue::Layout {
            self.entry().conform(ui, this)?;
        }
        let (info, keys) = (ui.get(this)?, *self);
        let Some(cx) = &info.context() else {
            return Ok(Response::Ignored);
        };
        let grid = KeyGrid {
            legends: &|row, column| keys.legend(row, column),
            cx,
        };
        self.pick = grid.confined(self.pick);
        match grid.answer(&mut self.pick, cue, info.is_focused()) {
            Outcome::Ignored => return Ok(Response::Ignored),
            Outcome::Moved => {}
            Outcome::Pressed(Legend::Shift(_)) => self.page ^= SHIFT,
            Outcome::Pressed(Legend::Mode(_)) => self.page = (self.page ^ SIGNS) & SIGNS,
            Outcome::Pressed(Legend::Cap(cap)) => return self.entry().press(ui, this, cap),
        }
        Ok(Response::Handled)
    }
}

impl<L: KeyLayout> Widget for Keyboard<L> {
    type State = WithText;
    const FOCUSABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const STYLE: &'static Style = key_grid::STYLE;

    fn pack(self) -> WithText {
        let Keys {
            page,
            pick,
            max_len,
            is_masked,
            ..
        } = self.keys;
        WithText([
            u32::from_le_bytes([page, pick.to_bits(), max_len, is_masked.into()]),
            0,
        ])
    }

    fn unpack(WithText([word, _]): WithText) -> Self {
        let [page, pick, max_len, is_masked] = word.to_le_bytes();
        let keys = Keys {
            pages: const { &L::PAGES },
            page,
            pick: Pick::from_bits(pick),
            max_len,
            is_masked: is_masked != 0,
        };
        Self {
            keys,
            layout: PhantomData,
        }
    }

    fn keep(&mut self, old: &Self) {
        (self.keys.page, self.keys.pick) = (old.keys.page, old.keys.pick);
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        self.keys.paint(cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        key_grid::measure(10, cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        self.keys.changed(&before.keys, cx, changes);
    }

    fn admits(&self, mut text: impl Iterator<Item = char>) -> bool {
        self.keys.entry().admits(&mut text)
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let mut keys = ui.widget(this)?.keys;
        let response = keys.react(ui, this.untyped(), cue)?;
        ui.edit(this)?.keys = keys;
        Ok(response)
    }
}

// Not derived, which would ask the same of every layout.
impl<L> Clone for Keyboard<L> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L> Copy for Keyboard<L> {}

impl<L> fmt::Debug for Keyboard<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Keyboard").field(&self.keys).finish()
    }
}
