//! What a text entry does, apart from its character set's type so that it is compiled once.

use super::keys::{Cap, Keys};
use crate::format::TextBuf;
use crate::widget::{Cue, Response, Step};
use crate::widgets::control::label_of;
use crate::{Error, Handle, Input, Key, Pool, Ui};

pub const MAX_LEN: u8 = 64;

/// Room on the stack for the longest text of the longest characters.
const MAX_BYTES: usize = 4 * MAX_LEN as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub keys: Keys,
    /// How many characters follow the cursor. So it stays at the end when the app sets the text.
    pub after_cursor: u8,
    pub max_len: u8,
    /// By its character set.
    admits_others: bool,
    /// The same by its own choice.
    pub is_lenient: bool,
    pub is_masked: bool,
    /// Whether it is in edit mode, and has taken the room of its label.
    pub is_open: bool,
    pub has_label: bool,
}

impl Entry {
    pub fn to_words(self) -> [u32; 2] {
        let [low, high] = self.keys.place.to_le_bytes();
        let (options, is_open) = (
            u8::from(self.is_masked) | u8::from(self.is_lenient) << 1,
            self.is_open.into(),
        );
        [
            u32::from_le_bytes([low, high, self.keys.pin, self.after_cursor]),
            u32::from_le_bytes([self.max_len, options, is_open, self.has_label.into()]),
        ]
    }

    pub fn from_words(
        [first, second]: [u32; 2],
        characters: &'static str,
        admits_others: bool,
    ) -> Self {
        let [_, _, pin, after_cursor] = first.to_le_bytes();
        let [max_len, options, is_open, has_label] = second.to_le_bytes();
        let is_masked = options & 1 != 0;
        Self {
            keys: Keys {
                characters,
                has_arrows: !is_masked,
                place: first as u16,
                pin,
            },
            after_cursor,
            max_len,
            admits_others,
            is_lenient: options & 2 != 0,
            is_masked,
            is_open: is_open != 0,
            has_label: has_label != 0,
        }
    }

    pub fn admits(&self, text: &mut dyn Iterator<Item = char>) -> bool {
        let (mut count, mut bytes) = (0_usize, 0);
        for character in text {
            (count, bytes) = (count + 1, bytes + character.len_utf8());
            let is_offered = || self.keys.characters.chars().any(|it| it == character);
            if count > self.max_len.into()
                || bytes > MAX_BYTES
                || !(self.admits_others || self.is_lenient || is_offered())
            {
                return false;
            }
        }
        true
    }

    /// The text before the cursor, and after it.
    pub fn split<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        let mut before = text.chars();
        for _ in 0..self.after_cursor {
            before.next_back();
        }
        let parts = text.split_at_checked(before.as_str().len());
        parts.unwrap_or((text, ""))
    }

    pub fn adjust(&mut self, step: Step) -> Response {
        let keys = &mut self.keys;
        match step.key() {
            _ if !self.is_open => return Response::Ignored,
            Key::Up => keys.pick_next_kind(),
            Key::Down => keys.pick_next_pinned(),
            _ => keys.pick(keys.picked() + if step.is_up() { 1 } else { -1 }),
        }
        Response::Handled
    }

    pub fn react(&mut self, ui: &mut Ui, this: Handle, cue: Cue) -> Result<Response, Error> {
        let is_editing = ui.is_editing() && ui.focused() == Some(this);
        match cue {
            Cue::Layout => {
                self.follow_mode(ui, this, is_editing)?;
                self.conform(ui, this)?;
            }
            Cue::Input(Input::Press(Key::Ok)) if is_editing => {
                return self.press(ui, this, self.keys.cap(self.keys.picked()));
            }
            Cue::Input(Input::LongPress(Key::Ok)) if is_editing => {
                return self.press(ui, this, Cap::Delete);
            }
            _ => {}
        }
        Ok(Response::Ignored)
    }

    fn follow_mode(&mut self, ui: &mut Ui, this: Handle, is_editing: bool) -> Result<(), Error> {
        if !self.is_open {
            self.has_label = ui.get(this)?.context().is_some_and(|cx| cx.has_label());
        }
        if self.is_open != is_editing {
            (self.is_open, self.after_cursor) = (is_editing, 0);
            self.keys.pick(0);
            // A label that the app has hidden stays so.
            if let Some(label) = label_of(ui, this).filter(|_| self.has_label) {
                ui.set_visible(label, !is_editing)?;
            }
        }
        Ok(())
    }

    /// Cuts a text that a lower limit or another language has left too long.
    pub fn conform(&self, ui: &mut Ui, this: Handle) -> Result<(), Error> {
        let text = ui.get(this)?.text().unwrap_or_default();
        let mut kept = text.chars();
        while !self.admits(&mut kept.clone()) {
            kept.next_back();
        }
        match kept.as_str().len() == text.len() {
            true => Ok(()),
            false => {
                let text = compose(ui, this, [kept.as_str(), "", ""])?;
                write(ui, this, &text)
            }
        }
    }

    pub fn press(&mut self, ui: &mut Ui, this: Handle, cap: Cap) -> Result<Response, Error> {
        let info = ui.get(this)?;
        let (before, after) = self.split(info.text().unwrap_or_default());
        let (len_before, len_after) = (len(before), len(after));
        let room = usize::from(self.max_len).saturating_sub(len_before + len_after);
        let (mut kept, mut bytes) = (before.chars(), [0; 4]);
        let typed: &str = match cap {
            Cap::Done => return Ok(Response::Edited),
            Cap::Arrow(is_right) => {
                self.after_cursor = match is_right {
                    true => (len_after as u8).saturating_sub(1),
                    false => (len_after as u8).saturating_add((len_before > 0).into()),
                };
                return Ok(Response::Handled);
            }
            Cap::Delete if kept.next_back().is_some() => "",
            Cap::Character(character) if room > 0 => character.encode_utf8(&mut bytes),
            _ => return Ok(Response::Handled),
        };
        self.after_cursor = len_after as u8;

        let text = compose(ui, this, [kept.as_str(), typed, after])?;
        write(ui, this, &text)?;
        if room == 1 && !typed.is_empty() {
            self.keys.pick_done();
        }
        Ok(Response::Changed)
    }
}

/// Joins the parts of a new text outside the `Ui`, which has the old one.
fn compose(
    ui: &Ui,
    this: Handle,
    [start, middle, end]: [&str; 3],
) -> Result<TextBuf<MAX_BYTES>, Error> {
    let info = ui.get(this)?;
    let cx = info
        .context()
        .filter(|_| start.len() + middle.len() + end.len() <= MAX_BYTES);
    Ok(cx
        .ok_or(Error::OutOfRange(info.id()))?
        .format((start, middle, end)))
}

fn write(ui: &mut Ui, this: Handle, text: &TextBuf<MAX_BYTES>) -> Result<(), Error> {
    let (text, pool) = (text.as_str(), ui.usage(Pool::Text));
    let free = pool.capacity().saturating_sub(pool.used());
    // The pool holds both texts for a moment, to compare them, if it has the room.
    if text.len() > free && text.len() <= free + ui.get(this)?.pooled_bytes() {
        ui.set_text(this, "")?;
    }
    ui.format_text(this, text)
}

/// The number of characters. Not `chars().count()`, which links a routine for long texts.
pub fn len(text: &str) -> usize {
    text.bytes().filter(|byte| byte & 0xC0 != 0x80).count()
}
