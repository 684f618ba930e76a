//! Arabic, whose letters change their form to join their neighbours.
//!
//! Joined letters are one cell, so no break and no ellipsis comes between them.

use super::GlyphFont;
use super::setter::{Placed, Setter};
use super::shaping::{self, Match};
use crate::base::Span;
use crate::graphics::font::{FAR, utf8};

/// Unicode's joining type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::exhaustive_enums, reason = "it is no part of the API")]
pub enum Joining {
    /// It joins nothing.
    None,
    /// It joins only the letter before it.
    Right,
    /// It joins both of its neighbours.
    Dual,
    /// A mark, across which letters join.
    Transparent,
}

impl Joining {
    /// It knows the Arabic block and its supplement.
    #[rustfmt::skip]
    pub const fn of(character: char) -> Self {
        match character as u32 {
            0x622..=0x625 | 0x627 | 0x629 | 0x62F..=0x632 | 0x648 | 0x671..=0x673 | 0x675..=0x677
            | 0x688..=0x699 | 0x6C0 | 0x6C3..=0x6CB | 0x6CD | 0x6CF | 0x6D2..=0x6D3 | 0x6D5 | 0x6EE..=0x6EF
            | 0x759..=0x75B | 0x76B..=0x76C | 0x771 | 0x773..=0x774 | 0x778..=0x779 => Self::Right,
            0x620 | 0x626..=0x64A | 0x66E..=0x66F | 0x678..=0x6D1 | 0x6FA..=0x6FC | 0x6FF | 0x750..=0x77F
            | 0x200D => Self::Dual,
            0x610..=0x61A | 0x64B..=0x65F | 0x670 | 0x6D6..=0x6DC | 0x6DF..=0x6E4 | 0x6E7..=0x6E8
            | 0x6EA..=0x6ED => Self::Transparent,
            _ => Self::None,
        }
    }
}

/// Which of its neighbours a glyph joins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(
    missing_docs,
    clippy::exhaustive_structs,
    reason = "it is no part of the API"
)]
pub struct Form {
    pub joins_before: bool,
    pub joins_after: bool,
}

impl Form {
    /// That of `cluster`, which `rest` follows, and whether a join is open after it. A mark by itself has
    /// no form, and leaves a join open.
    pub fn of(is_open: bool, cluster: &[u8], rest: &[u8]) -> (Self, bool) {
        let letters = |text| {
            utf8::characters(text)
                .map(Joining::of)
                .filter(|&it| it != Joining::Transparent)
        };
        let Some(last) = letters(cluster).last() else {
            return (Self::default(), is_open);
        };
        let joins_after =
            last == Joining::Dual && letters(rest).next().is_some_and(|it| it != Joining::None);
        (
            Self {
                joins_before: is_open,
                joins_after,
            },
            joins_after,
        )
    }
}

/// Joined letters, while their glyphs are handed out from right to left.
#[derive(Clone, Copy)]
pub(super) struct Word {
    /// The glyphs that are still to come.
    count: u16,
    is_open: bool,
    /// The right edge of the next of them.
    right: i32,
    /// Where the next cell begins.
    end: i32,
}

impl Word {
    pub const NONE: Self = Self {
        count: 0,
        is_open: false,
        right: 0,
        end: 0,
    };
}

impl GlyphFont {
    /// The glyph at the start of `text`. `is_open` says whether the letter before it joins it, and then the
    /// same for the next.
    fn joined<'t>(&self, text: &'t [u8], is_open: &mut bool) -> Option<Match<'t>> {
        let was_open = *is_open;
        self.longest(text, |code, rest| {
            let (form, leaves_open) = Form::of(was_open, utf8::before(text, rest), rest);
            self.index_of(code.in_form(form))
                .inspect(|_| *is_open = leaves_open)
        })
    }

    /// The same with the gap to the next glyph.
    fn joined_with_gap<'t>(&self, text: &'t [u8], is_open: &mut bool) -> Option<(Match<'t>, i32)> {
        let (index, rest) = self.joined(text, is_open)?;
        Some((
            (index, rest),
            self.gap(index, self.joined(rest, &mut { *is_open })),
        ))
    }
}

pub(super) fn set(setter: &mut Setter<'_, '_>) -> Option<Placed> {
    if setter.word.count == 0 {
        let (first, _) = utf8::split_first(setter.run.text)?;
        if Joining::of(first) == Joining::None {
            return shaping::set(setter);
        }
        begin(setter)?;
    }
    let Setter {
        font, run, word, ..
    } = setter;
    let ((index, rest), gap) = font.joined_with_gap(run.text, &mut word.is_open)?;
    let glyph = font.glyph(index);
    let x = word.right - glyph.advance();
    (run.text, word.right, word.count) = (rest, x - gap, word.count - 1);
    if word.count == 0 {
        run.x = word.end;
    }
    Some(Placed { glyph, x })
}

/// Measures the letters that are joined to the first.
fn begin(
    Setter {
        font, run, word, ..
    }: &mut Setter<'_, '_>,
) -> Option<()> {
    let (mut text, mut is_open, mut count, mut gap) = (run.text, false, 0_u16, 0);
    // From their right edge, so these are negative.
    let (mut left, mut reach) = (0, Span::new(0, 0));
    while (count == 0 || is_open)
        && count < u16::MAX
        && left > -FAR
        && let Some(((index, rest), next_gap)) = font.joined_with_gap(text, &mut is_open)
    {
        let glyph = font.glyph(index);
        left -= gap + glyph.advance();
        reach = reach.envelope(glyph.reach().moved(left));
        (text, gap, count) = (rest, next_gap, count + 1);
    }
    // The run stays at the start of the cell until its last glyph is out.
    let mut after = **run;
    let right = after.pass(text, -left, reach.moved(-left), gap, true) - left;
    run.reach = after.reach;
    *word = Word {
        count,
        is_open: false,
        right,
        end: after.x,
    };
    (count > 0).then_some(())
}
