//! Where a text may go on in the next line.

use super::Line;
use crate::base::Span;
use crate::graphics::font::utf8;

bitflags::bitflags! {
    /// What a character means for a break beside it.
    #[derive(Clone, Copy)]
    struct Class: u8 {
        /// It is left out at the end of a line.
        const SPACE = 1 << 0;
        /// No break comes on either side of it.
        const GLUE = 1 << 1;
        /// A break may follow it.
        const BREAKS = 1 << 2;
        /// An ideograph, a kana, a Hangul syllable or a full-width form: a break may come on either side.
        const CJK = 1 << 3;
        /// It stays with the CJK or Thai character after it.
        const OPENS = 1 << 4;
        /// It stays with the one before it.
        const CLOSES = 1 << 5;
    }
}

/// The characters from a code point to that many after it.
struct Range(u16, u16, Class);

const fn one(character: char, class: Class) -> Range {
    Range(character as u16, 0, class)
}

const fn all(first: char, last: char, class: Class) -> Range {
    Range(first as u16, last as u16 - first as u16, class)
}

/// A character has the classes of all the ranges that it is in.
const CLASSES: &[Range] = &[
    one('\t', Class::SPACE),
    one('\r', Class::SPACE),
    one(' ', Class::SPACE),
    one('!', Class::CLOSES),
    one('(', Class::OPENS),
    one(')', Class::CLOSES),
    one(',', Class::CLOSES),
    one('-', Class::BREAKS),
    one('.', Class::CLOSES),
    all(':', ';', Class::CLOSES),
    one('?', Class::CLOSES),
    one('\u{A0}', Class::GLUE),
    one('\u{AD}', Class::BREAKS),
    one('ะ', Class::CLOSES),
    all('า', 'ำ', Class::CLOSES),
    all('เ', 'ไ', Class::OPENS),
    all('\u{2000}', '\u{2006}', Class::SPACE),
    one('\u{2007}', Class::GLUE),
    all('\u{2008}', '\u{200B}', Class::SPACE),
    one('‐', Class::BREAKS),
    one('‑', Class::GLUE),
    all('–', '—', Class::BREAKS),
    one('\u{202F}', Class::GLUE),
    one('\u{2060}', Class::GLUE),
    one('\u{3000}', Class::SPACE),
    one('\u{FEFF}', Class::GLUE),
    all('\u{2E80}', '\u{9FFF}', Class::CJK),
    all('、', '。', Class::CLOSES),
    one('ー', Class::CLOSES),
    all('\u{AC00}', '\u{D7AF}', Class::CJK),
    all('\u{F900}', '\u{FAFF}', Class::CJK),
    all('\u{FF00}', '\u{FF9F}', Class::CJK),
];

impl Class {
    fn of(character: char) -> Self {
        let (code, class) = match character as u32 {
            _ if character.is_ascii_alphabetic() => return Self::empty(),
            0x2_0000..=0x3_FFFF => return Self::CJK,
            // The brackets from `《` to `】` come in pairs.
            code @ 0x300A..=0x3011 => {
                return Self::CJK
                    | if code % 2 == 0 {
                        Self::OPENS
                    } else {
                        Self::CLOSES
                    };
            }
            // Full-width punctuation opens and closes as its ASCII twin does.
            code @ 0xFF01..=0xFF1F if !matches!(character, '－' | '．') => {
                (code - 0xFEE0, Self::CJK)
            }
            code => (code, Self::empty()),
        };
        let holds =
            |Range(first, more, _): &&Range| code.wrapping_sub((*first).into()) <= (*more).into();
        CLASSES
            .iter()
            .filter(holds)
            .fold(class, |class, range| class | range.2)
    }

    fn may_break_before(self, next: Self) -> bool {
        self.contains(Self::BREAKS) || (self | next).contains(Self::CJK) && !self.stays_with(next)
    }

    fn stays_with(self, next: Self) -> bool {
        self.contains(Self::OPENS) || next.contains(Self::CLOSES)
    }
}

impl<'a> Line<'a> {
    /// Takes off what goes into the first line, and returns it without the spaces at its end. That
    /// is at least one character, however little room there is.
    pub(super) fn take_line(&mut self) -> &'a [u8] {
        let (text, room, left) = (
            self.text,
            i32::from(self.room),
            core::mem::take(&mut self.x),
        );
        let (is_shaped, reach) = (self.font.needs().is_shaped, &mut Span::new(0, 0));
        // A break is what follows the last glyph of this line, and the start of the next line.
        let (mut chosen, mut is_natural) = (None, false);
        let (mut after_glyph, mut previous) = (text, Class::SPACE);
        let (end, rest) = loop {
            let here = self.text;
            let character = match utf8::split_first(self.take_cell(is_shaped, reach)) {
                None | Some(('\n' | '\u{2028}' | '\u{2029}', _)) => break (after_glyph, self.text),
                Some((character, _)) => character,
            };
            let class = Class::of(character);
            if class.contains(Class::SPACE) {
                previous = Class::SPACE | Class::BREAKS;
                continue;
            }
            if after_glyph.len() < text.len() && !(previous | class).contains(Class::GLUE) {
                let may_break = previous.may_break_before(class);
                if may_break || !is_natural && !previous.stays_with(class) {
                    (chosen, is_natural) = (Some((after_glyph, here)), may_break);
                }
            }
            if reach.len() > room && here.len() < text.len() {
                break chosen.unwrap_or((after_glyph, here));
            }
            after_glyph = self.text;
            previous = match character {
                // A sign stays with its number.
                '-' if previous.contains(Class::SPACE) => Class::empty(),
                '\u{AD}' if reach.len() + i32::from(self.font.advance('-')) > room => Class::GLUE,
                _ => class,
            };
        };
        (self.text, self.x) = (rest, left);
        utf8::before(text, end)
    }
}
