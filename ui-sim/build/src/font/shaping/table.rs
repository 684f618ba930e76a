//! The glyphs and ligatures of a font, while they are fitted to its text.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;

use ui_core::font::packing::{Code, Form, Joining, Ligature};
use unicode_normalization::char::compose;

use super::Shapes;
use super::clusters::{Look, Shaped};
use crate::font::FontError;

/// The codes that stand for clusters: the surrogates, and the private use area after them.
const CLUSTER_CODES: Range<u32> = 0xD800..0xF900;

pub struct Table {
    looks: HashMap<Code, Look>,
    ligatures: BTreeMap<(Code, char), Code>,
    /// What is kept whether or not a text uses it.
    kept: Usage,
    /// The characters in use, whose codes no cluster may have.
    taken: BTreeSet<char>,
    free: Range<u32>,
}

#[derive(Clone, Default)]
struct Usage {
    glyphs: HashSet<Code>,
    spellings: HashSet<String>,
    pairs: BTreeMap<(Code, Code), i32>,
}

/// What the chip takes at one place.
struct Match {
    code: Code,
    len: usize,
    leaves_open: bool,
}

impl Table {
    pub fn new(taken: BTreeSet<char>) -> Self {
        Self {
            looks: HashMap::new(),
            ligatures: BTreeMap::new(),
            kept: Usage::default(),
            taken,
            free: CLUSTER_CODES,
        }
    }

    pub fn keep(&mut self, text: &str, form: Form, look: Option<Look>) -> Result<(), FontError> {
        if let Some(look) = look
            && let Some(code) = self.code_of(text)?
        {
            self.looks.entry(code.in_form(form)).or_insert(look);
            self.kept.glyphs.insert(code.in_form(form));
            self.kept.spellings.insert(text.to_owned());
        }
        Ok(())
    }

    /// Adds glyphs until the chip sets each of these as the shaper has.
    pub fn fit(mut self, texts: &[Shaped<'_>]) -> Result<Shapes, FontError> {
        let usage = loop {
            let (mut usage, count) = (self.kept.clone(), self.looks.len());
            texts
                .iter()
                .try_for_each(|text| self.play(text, &mut usage))?;
            if self.looks.len() == count {
                break usage;
            }
        };
        let mut ligatures = BTreeMap::new();
        for text in &usage.spellings {
            let mut characters = text.chars();
            let first = characters.next().map_or(Code(0), Code::from);
            characters.fold(first, |code, next| {
                *ligatures
                    .entry((code, next))
                    .or_insert(self.ligatures[&(code, next)])
            });
        }
        let looks = self
            .looks
            .into_iter()
            .filter(|it| usage.glyphs.contains(&it.0));
        Ok(Shapes {
            looks: looks.collect(),
            pairs: usage.pairs,
            ligatures,
            reorders: false,
        })
    }

    fn play(&mut self, text: &Shaped<'_>, usage: &mut Usage) -> Result<(), FontError> {
        // The first cluster of the glyph before, its code, and whether a join was open before it.
        let (mut index, mut is_open, mut previous) = (0, false, None::<(usize, Code, bool)>);
        while index < text.clusters.len() {
            let (start, count) = (text.start_of(index), text.clusters.len());
            let found = self.longest(&text.item.text[start..], is_open);
            let reached = start + found.as_ref().map_or(0, |it| it.len);
            let end = (index + 1..count)
                .find(|&it| text.start_of(it) >= reached)
                .unwrap_or(count);
            let is_right = |it: &Match| {
                text.start_of(end) == reached
                    && self.looks[&it.code] == Look::of(text.item.face, &text.clusters[index..end])
            };
            if !found.as_ref().is_some_and(is_right) {
                let longer = end + usize::from(text.start_of(end) == reached);
                if longer <= count && self.add(text, index..longer, is_open)? {
                    continue;
                }
                if let Some((first, _, was_open)) = previous {
                    self.add(text, first..end, was_open)?;
                }
            }
            if let Some(Match { code, .. }) = found {
                usage.glyphs.insert(code);
                usage
                    .spellings
                    .insert(text.item.text[start..reached].to_owned());
                if let Some((first, before, was_open)) = previous {
                    let gap = text.gap_before(index);
                    if *usage.pairs.entry((before, code)).or_insert(gap) != gap {
                        self.add(text, first..end, was_open)?;
                    }
                }
            }
            previous = found.as_ref().map(|it| (index, it.code, is_open));
            (index, is_open) = (end, found.is_some_and(|it| it.leaves_open));
        }
        Ok(())
    }

    fn longest(&self, text: &str, is_open: bool) -> Option<Match> {
        let (mut code, mut found) = (None, None);
        for (at, character) in text.char_indices() {
            code = code.map_or(Some(character.into()), |code| {
                self.ligatures.get(&(code, character)).copied()
            });
            let (Some(code), len) = (code, at + character.len_utf8()) else {
                break;
            };
            let (form, leaves_open) = form_of(text, len, is_open);
            if self.looks.contains_key(&code.in_form(form)) {
                found = Some(Match {
                    code: code.in_form(form),
                    len,
                    leaves_open,
                });
            }
        }
        found
    }

    /// Gives these clusters one glyph, and returns whether that is new.
    fn add(
        &mut self,
        text: &Shaped<'_>,
        clusters: Range<usize>,
        is_open: bool,
    ) -> Result<bool, FontError> {
        let (own, look) = (
            text.text_of(clusters.clone()),
            Look::of(text.item.face, &text.clusters[clusters.clone()]),
        );
        // A line may break at a space, and a glyph has at most 255 columns.
        if clusters.len() > 1 && (own.contains(' ') || look.advance > 200) {
            return Ok(false);
        }
        let (form, _) = form_of(
            &text.item.text[text.start_of(clusters.start)..],
            own.len(),
            is_open,
        );
        let code = self
            .code_of(own)?
            .map(|it| it.in_form(form))
            .filter(|it| !self.looks.contains_key(it));
        Ok(code.map(|code| self.looks.insert(code, look)).is_some())
    }

    /// The code that stands for `text`, if the chip can have one.
    fn code_of(&mut self, text: &str) -> Result<Option<Code>, FontError> {
        let mut characters = text.chars();
        let Some(mut code) = characters.next().map(Code::from) else {
            return Ok(None);
        };
        for next in characters {
            if Ligature::key(code, next).is_none() {
                return Ok(None);
            }
            if !self.ligatures.contains_key(&(code, next)) {
                let composed = char::from_u32(code.0).and_then(|it| composition(it, next));
                let is_free =
                    |code: &u32| char::from_u32(*code).is_none_or(|it| !self.taken.contains(&it));
                let result = composed
                    .map(Code::from)
                    .or_else(|| self.free.find(is_free).map(Code));
                self.ligatures
                    .insert((code, next), result.ok_or(FontError::TooManyBytes)?);
            }
            code = self.ligatures[&(code, next)];
        }
        Ok(Some(code))
    }
}

/// The one character that two are, also where the accents are not in Unicode's order.
fn composition(first: char, second: char) -> Option<char> {
    use unicode_normalization::UnicodeNormalization;
    let composed: Vec<_> = [first, second].into_iter().nfc().collect();
    compose(first, second).or(<[char; 1]>::try_from(composed).ok().map(|[it]| it))
}

/// The form of the first `len` bytes, as the chip finds it.
fn form_of(text: &str, len: usize, is_open: bool) -> (Form, bool) {
    let (cluster, rest) = text.as_bytes().split_at(len);
    match text.starts_with(|it| Joining::of(it) != Joining::None) {
        true => Form::of(is_open, cluster, rest),
        false => (Form::default(), false),
    }
}
