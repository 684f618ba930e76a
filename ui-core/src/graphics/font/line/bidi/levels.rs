//! Unicode's bidirectional algorithm (UAX #9), on as much of a text as fits a window on the stack.
//!
//! An embedding or an override counts as an isolate.

use super::class::Class::{self, Al, An, Bn, Cs, En, Es, Et, L, Nsm, On, R};
use crate::graphics::font::utf8;

/// The characters that are resolved together.
const WINDOW: usize = 192;

/// How many of those come before the line, and at least after it.
const CONTEXT: usize = 32;

/// The most pairs of brackets in a window.
const BRACKETS: usize = 16;

/// An odd one runs from right to left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Level(u8);

impl Level {
    pub const COUNT: usize = 12;

    /// That of a text as a whole: by its first letter, or where the screen `is_mirrored`, by whether it has
    /// one that runs from right to left. Only its start is looked at.
    pub fn of_text(text: &[u8], is_mirrored: bool) -> Self {
        let mut strong = outside_isolates(text)
            .take(WINDOW)
            .map(|it| Class::of(it.1));
        let first = strong.find(|&class| matches!(class, R | Al) || class == L && !is_mirrored);
        Self(matches!(first, Some(R | Al)).into())
    }

    pub const fn is_odd(self) -> bool {
        self.0 % 2 == 1
    }

    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    const fn direction(self) -> Class {
        if self.is_odd() { R } else { L }
    }

    /// That of an isolate inside it. Numbers need two more, so beyond some depth it stays the same.
    fn inside(self, is_right_to_left: bool) -> Self {
        let level = self.0 + 1 + u8::from(self.is_odd() == is_right_to_left);
        if usize::from(level) + 2 < Self::COUNT {
            Self(level)
        } else {
            self
        }
    }
}

const fn opens_isolate(character: char) -> bool {
    matches!(
        character,
        '\u{202A}' | '\u{202B}' | '\u{202D}' | '\u{202E}' | '\u{2066}'..='\u{2068}'
    )
}

const fn closes_isolate(character: char) -> bool {
    matches!(character, '\u{202C}' | '\u{2069}')
}

/// The characters with their indices, up to the end of the isolate that `text` begins in, and without
/// what is inside others.
fn outside_isolates(text: &[u8]) -> impl Iterator<Item = (usize, char)> + Clone {
    let depths = utf8::characters(text)
        .enumerate()
        .scan(0_u32, |depth, (index, character)| {
            *depth = depth.checked_sub(closes_isolate(character).into())?;
            let own = *depth;
            *depth += u32::from(opens_isolate(character));
            Some((own, index, character))
        });
    depths.filter_map(|(depth, index, character)| (depth == 0).then_some((index, character)))
}

/// The part of `whole` that is resolved for `line`, which is inside it, and how many of its characters come
/// before the line. It stays within a paragraph.
pub(super) fn window<'a>(whole: &'a [u8], line: &'a [u8]) -> (&'a [u8], usize) {
    let offset = line.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
    let Some((before, onwards)) = whole
        .split_at_checked(offset)
        .filter(|it| it.1.len() >= line.len())
    else {
        return (line, 0);
    };
    let is_lead = |byte: u8| byte & 0xC0 != 0x80;
    let (mut start, mut lead) = (offset, 0);
    for (index, &byte) in before
        .iter()
        .enumerate()
        .rev()
        .take_while(|it| *it.1 != b'\n')
    {
        if is_lead(byte) {
            (start, lead) = (index, lead + 1);
        }
        if lead == CONTEXT {
            break;
        }
    }
    let leads = onwards.iter().enumerate().filter(|it| is_lead(*it.1));
    let mut ends = leads
        .zip(lead..)
        .filter(|&((index, &byte), count)| count == WINDOW || byte == b'\n' && index >= line.len());
    let end = ends
        .next()
        .map_or(whole.len(), |((index, _), _)| offset + index);
    (whole.get(start..end).unwrap_or(line), lead)
}

/// The levels of the next characters of a line.
pub(super) struct Levels {
    all: [Level; WINDOW],
    start: usize,
    end: usize,
}

impl Levels {
    pub const NONE: Self = Self {
        all: [Level(0); _],
        start: 0,
        end: 0,
    };

    pub fn ahead(&self) -> &[Level] {
        self.all.get(self.start..self.end).unwrap_or_default()
    }

    pub fn skip(&mut self, count: usize) {
        self.start += count;
    }

    /// Finds those of `line`, or of its first part.
    pub fn resolve(&mut self, whole: &[u8], line: &[u8], base: Level) {
        let (window, lead) = window(whole, line);
        let count = utf8::characters(line).take(WINDOW - 2 * CONTEXT).count();
        (self.start, self.end) = (lead, lead + count);
        // The levels of the open isolates, as the bits of a number.
        let (mut open, mut rest, mut levels) = (1_u16 << base.0, window, self.all.as_mut_slice());
        resolve_sequence(rest, levels, base);
        let mut previous = base;
        while let Some((character, after)) = utf8::split_first(rest)
            && let [own, later @ ..] = core::mem::take(&mut levels)
        {
            (rest, levels) = (after, later);
            let around = Level(open.checked_ilog2().unwrap_or(0) as u8);
            if opens_isolate(character) {
                let level = around.inside(match character {
                    '\u{2068}' => Level::of_text(rest, false).is_odd(),
                    _ => matches!(character, '\u{202B}' | '\u{202E}' | '\u{2067}'),
                });
                open |= 1 << level.0;
                resolve_sequence(rest, levels, level);
            } else if closes_isolate(character) && around == base {
                // The sequence before has ended at this stray one.
                *own = previous;
                resolve_sequence(rest, levels, base);
            } else if closes_isolate(character) {
                open &= !(1 << around.0);
            }
            previous = *own;
        }
    }
}

/// Gives a level to each character of the isolate that `text` begins in.
fn resolve_sequence(text: &[u8], levels: &mut [Level], level: Level) {
    let characters = outside_isolates(text).take_while(|it| it.0 < WINDOW);
    let counted = characters
        .clone()
        .map(|it| it.1)
        .filter(|&it| class_of(it) != Bn);
    let (mut all, mut len) = ([On; WINDOW], 0);
    for (class, character) in all.iter_mut().zip(counted.clone()) {
        (*class, len) = (class_of(character), len + 1);
    }
    let classes = all.get_mut(..len).unwrap_or_default();
    let own = level.direction();
    resolve_weak(classes, own);
    resolve_brackets(classes, counted, own);
    resolve_neutral(classes, own);

    let (mut classes, mut last) = (classes.iter(), level);
    for (index, character) in characters {
        if class_of(character) != Bn {
            last = Level(
                level.0
                    + match (classes.next(), level.is_odd()) {
                        (Some(L), false) | (Some(R), true) => 0,
                        (Some(En | An), false) => 2,
                        _ => 1,
                    },
            );
        }
        if let Some(own) = levels.get_mut(index) {
            *own = last;
        }
    }
}

fn class_of(character: char) -> Class {
    match opens_isolate(character) || closes_isolate(character) {
        true => On,
        false => Class::of(character),
    }
}

/// Rules W1 to W7, which leave only `L`, `R`, `En`, `An` and `On`.
fn resolve_weak(classes: &mut [Class], own: Class) {
    let (mut previous, mut strong) = (own, own);
    for class in classes.iter_mut() {
        if *class != Nsm {
            previous = *class;
        }
        *class = match previous {
            En if strong == Al => An,
            Al => R,
            other => other,
        };
        if matches!(previous, L | R | Al) {
            strong = previous;
        }
    }
    for index in 0..classes.len() {
        match classes.get_mut(index..) {
            Some([En, between @ (Es | Cs), En, ..]) => *between = En,
            Some([An, between @ Cs, An, ..]) => *between = An,
            _ => {}
        }
    }
    let mut previous = own;
    let mut spread = |class: &mut Class| {
        if (previous, *class) == (En, Et) {
            *class = En;
        }
        previous = *class;
    };
    classes.iter_mut().for_each(&mut spread);
    spread(&mut { On });
    classes.iter_mut().rev().for_each(spread);
    let mut strong = own;
    for class in classes {
        match *class {
            L | R => strong = *class,
            En if strong == L => *class = L,
            Es | Et | Cs => *class = On,
            _ => {}
        }
    }
}

/// The way that a class takes its neutral neighbours.
fn pull(class: &Class) -> Option<Class> {
    match class {
        On => None,
        L => Some(L),
        _ => Some(R),
    }
}

/// Rule N0: the two brackets of a pair go the same way.
fn resolve_brackets(classes: &mut [Class], characters: impl Iterator<Item = char>, own: Class) {
    /// The bracket that would close it while it is open, and the places of both.
    type Pair = (Option<u8>, u8, u8);
    let mut pairs = heapless::Vec::<Pair, BRACKETS>::new();
    for (place, character) in (0..=u8::MAX).zip(characters) {
        match character {
            '(' | '[' | '{' => {
                _ = pairs.push((
                    super::mirror_image(character).map(|it| it as u8),
                    place,
                    place,
                ))
            }
            ')' | ']' | '}' => {
                let found = pairs.iter().rposition(|it| it.0 == Some(character as u8));
                if let Some([pair, inside @ ..]) = found.and_then(|index| pairs.get_mut(index..)) {
                    (pair.0, pair.2) = (None, place);
                    inside.iter_mut().for_each(|it| it.0 = None);
                }
            }
            _ => {}
        }
    }
    for &(_, open, close) in &pairs {
        let upto = classes.get_mut(..=close.into());
        let Some((before, [first, inside @ .., last])) =
            upto.and_then(|it| it.split_at_mut_checked(open.into()))
        else {
            continue;
        };
        let way = match inside.iter().find_map(pull) {
            None => continue,
            _ if inside.iter().any(|it| pull(it) == Some(own)) => own,
            _ => before.iter().rev().find_map(pull).unwrap_or(own),
        };
        (*first, *last) = (way, way);
    }
}

/// Rules N1 and N2.
fn resolve_neutral(mut classes: &mut [Class], own: Class) {
    let mut before = own;
    while let [class, rest @ ..] = classes {
        before = pull(class).unwrap_or_else(|| {
            let after = rest.iter().find_map(pull).unwrap_or(own);
            *class = if before == after { before } else { own };
            before
        });
        classes = rest;
    }
}
