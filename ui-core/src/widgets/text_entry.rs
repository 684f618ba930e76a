pub mod charset;
mod entry;
mod field;
mod keys;
mod view;

use core::fmt;
use core::marker::PhantomData;

use crate::widget::{Canvas, Changes, Context, Cue, Flow, Gesture, Response, Step};
use crate::widget::{Widget, WithText};
use crate::{Element, Error, Handle, Label, Language, Size, Style, Ui};
use charset::{Ascii, Charset};
pub(super) use entry::{Entry, MAX_LEN, len};
pub(super) use field::Field;
pub(super) use keys::Cap;

/// A line of text that the user edits with a strip of keys, in the height of a button.
///
/// OK or a tap starts edit mode. The [label](Ui::add_row) then gives way to the text, with a cursor,
/// and the strip: a page of the [characters](Charset) and of two arrows that move the cursor, and
/// beside every page Delete and Done.
///
/// | input in edit mode | does |
/// | --- | --- |
/// | Left, Right, an encoder, a lone button | picks a key; Done comes just before the first |
/// | OK, a tap on a key | presses it |
/// | a long press of OK | deletes |
/// | Up | picks the next kind of character: small letters, capitals, digits, signs |
/// | Down | picks Delete, then Done, then the character again |
/// | a drag sideways | turns the pages |
/// | a tap on the text | puts the cursor there |
/// | Back | as Done |
///
/// Each change sends [`Event::Changed`](crate::Event::Changed), and Done sends
/// [`Event::Edited`](crate::Event::Edited). Done is picked when the text becomes full.
///
/// The text is the element's: read it with [`Info::text`](crate::Info::text), and set it with
/// [`Ui::set_text`] or [`Ui::format_text`]. What is typed goes into the [`TEXT`](crate::UiBuf) pool.
/// A key that needs more room than that has sends [`Event::Failed`](crate::Event::Failed). A text that
/// is too long, or has characters that the set does not admit, is [`Error::OutOfRange`].
///
/// ```
/// use ui_core::{Event, Id, Key, Size, TextEntry, UiBuf, charset::Digits, theme};
///
/// const PIN: Id = Id::new("pin");
/// let mut ui: UiBuf<2> = UiBuf::new();
/// ui.set_screen(Size::new(128, 64), &theme::MONO);
/// ui.add_row("PIN", TextEntry::new("").charset::<Digits>().max_len(2).masked().id(PIN))?;
/// for key in [Key::Ok, Key::Next, Key::Ok, Key::Next, Key::Ok] {
///     ui.input(key);
/// }
/// assert_eq!(ui.input(Key::Ok), Some(Event::Edited(PIN)));
/// assert_eq!(ui.get(PIN)?.text(), Some("12"));
/// # Ok::<(), ui_core::Error>(())
/// ```
pub struct TextEntry<C = Ascii> {
    entry: Entry,
    charset: PhantomData<fn() -> C>,
}

impl TextEntry {
    /// An entry of printable ASCII that starts with `text`. It takes 16 characters, or as many as that has.
    #[inline]
    pub fn new(text: impl Into<Label>) -> Element<Self> {
        let text = text.into();
        let characters = len(text.in_language(Language::new(0)));
        Element::new(Self::unpack(WithText([0; 2])))
            .text(text)
            .holding(characters.max(16))
    }
}

impl<C: Charset> TextEntry<C> {
    /// The most characters that it holds.
    pub const fn max_len(&self) -> u8 {
        self.entry.max_len
    }

    /// Sets the most characters that it holds, up to 64. A longer text is cut before the next input or frame.
    pub fn set_max_len(&mut self, characters: u8) {
        self.entry.max_len = characters.min(MAX_LEN);
    }

    /// Sets whether the text is shown as dots, as for a PIN. The strip then has no arrows.
    pub fn set_masked(&mut self, is_masked: bool) {
        if core::mem::replace(&mut self.entry.is_masked, is_masked) != is_masked {
            (self.entry.keys.place, self.entry.after_cursor) = (0, 0);
        }
    }
}

impl<C: Charset> Element<TextEntry<C>> {
    /// Sets the characters that it offers.
    #[inline]
    pub fn charset<D: Charset>(self) -> Element<TextEntry<D>> {
        self.map(|entry| TextEntry::unpack(entry.pack()))
    }

    /// Sets the most characters that it holds, up to 64.
    #[inline]
    pub fn max_len(self, characters: u8) -> Self {
        self.with(|entry| entry.set_max_len(characters))
    }

    /// The same for a text that is there already, and may be longer than anybody would type.
    #[inline]
    pub(crate) fn holding(self, characters: usize) -> Self {
        self.with(|it| it.entry.max_len = characters.min(u8::MAX.into()) as u8)
    }

    /// Shows the text as dots, as for a PIN.
    #[inline]
    pub fn masked(self) -> Self {
        self.with(|entry| entry.set_masked(true))
    }

    /// Lets the app give it characters that it does not offer.
    #[inline]
    pub fn admitting_others(self) -> Self {
        self.with(|it| it.entry.is_lenient = true)
    }
}

impl<C: Charset> Widget for TextEntry<C> {
    type State = WithText;
    const MIRRORED: bool = true;
    const FOCUSABLE: bool = true;
    const ADJUSTABLE: bool = true;
    const TOUCHABLE: bool = true;
    const REACTS: bool = true;
    const STYLE: &'static Style = &Style::BUTTON;

    fn pack(self) -> WithText {
        WithText(self.entry.to_words())
    }

    fn unpack(WithText(words): WithText) -> Self {
        Self {
            entry: Entry::from_words(words, C::CHARACTERS, C::ADMITS_OTHERS),
            charset: PhantomData,
        }
    }

    fn keep(&mut self, old: &Self) {
        let Entry {
            max_len,
            is_masked,
            is_lenient,
            ..
        } = self.entry;
        self.entry = old.entry;
        (self.entry.max_len, self.entry.is_lenient) = (max_len, is_lenient);
        self.set_masked(is_masked);
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        self.entry.paint(cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.entry.measure(cx)
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        self.entry.row(cx).sharing_flow(cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        self.entry.changed(&before.entry, cx, changes);
    }

    fn admits(&self, mut text: impl Iterator<Item = char>) -> bool {
        self.entry.admits(&mut text)
    }

    fn adjust(&mut self, step: Step) -> Response {
        self.entry.adjust(step)
    }

    fn touch(&mut self, gesture: Gesture, cx: &Context<'_>) -> Response {
        self.entry.touch(gesture, cx)
    }

    fn react(ui: &mut Ui, this: Handle<Self>, cue: Cue) -> Result<Response, Error> {
        let mut entry = ui.widget(this)?.entry;
        let response = entry.react(ui, this.untyped(), cue)?;
        ui.edit(this)?.entry = entry;
        Ok(response)
    }
}

// Not derived, which would ask the same of every character set.
impl<C> Clone for TextEntry<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C> Copy for TextEntry<C> {}

impl<C> fmt::Debug for TextEntry<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("TextEntry").field(&self.entry).finish()
    }
}
