//! How a language writes numbers, counts things and runs along a line.

use crate::base::Defined;

/// The conventions of a language. [`text_table!`](crate::text_table) finds them by the language's name.
///
/// ```
/// use ui_core::Locale;
///
/// const SWISS: Locale = Locale::named("de").separators(b'.', "'");
/// assert!(Locale::named("Hebrew").is_right_to_left() && !SWISS.is_right_to_left());
/// ```
#[derive(Clone, Copy)]
pub struct Locale {
    pub(crate) mirror: Option<&'static Defined<'static, MirrorSupport>>,
    pub(crate) group: &'static str,
    pub(crate) point: u8,
    /// Beyond the first three digits, a group has two.
    pub(crate) groups_in_twos: bool,
    plural: Plural,
}

/// Stands for the code that mirrors a screen, which is defined in a later layer.
pub(crate) enum MirrorSupport {}

/// How a language chooses among the forms of a counted word. Each is named after one that does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plural {
    /// One form.
    Chinese,
    /// 1, and the others.
    English,
    /// 0 and 1, and the others.
    French,
    /// 1, 2, and the others.
    Hebrew,
    /// 1, 2 to 4, and the others.
    Czech,
    /// 1, those that end in 2 to 4 but not in 12 to 14, and the others.
    Polish,
    /// The same, but the first is also for those that end in 1 but not in 11.
    Russian,
    /// 1, 0 and those that end in 01 to 19, and the others.
    Romanian,
    /// Those that end in 1, in 2 to 9, and in 0 or 11 to 19.
    Lithuanian,
    /// Those that end in 01, in 02, in 03 or 04, and the others.
    Slovenian,
    /// 0, 1, 2, those that end in 03 to 10, in 11 to 99, and the others.
    Arabic,
}

impl Plural {
    /// The number of the form for `count`, from 0.
    pub const fn form(self, count: u32) -> usize {
        let (last, last_two) = (count % 10, count % 100);
        let is_teen = last_two / 10 == 1;
        match (self, count) {
            (Self::Chinese, _) | (Self::French | Self::Arabic, 0) => 0,
            (Self::Arabic, 1 | 2) => count as usize,
            (Self::Arabic, _) => match last_two {
                3..=10 => 3,
                11.. => 4,
                _ => 5,
            },
            (_, 1) => 0,
            (Self::English | Self::French, _) | (Self::Hebrew, 2) | (Self::Czech, 2..=4) => 1,
            (Self::Russian | Self::Lithuanian, _) if last == 1 && !is_teen => 0,
            (Self::Russian | Self::Polish, _) if matches!(last, 2..=4) && !is_teen => 1,
            (Self::Lithuanian, _) if last >= 2 && !is_teen => 1,
            (Self::Romanian, _) if count == 0 || matches!(last_two, 1..=19) => 1,
            (Self::Slovenian, _) => match last_two {
                1 | 2 => last_two as usize - 1,
                3 | 4 => 2,
                _ => 3,
            },
            _ => 2,
        }
    }
}

const POINT: Locale = Locale::ENGLISH;
const COMMA: Locale = POINT.separators(b',', ".");
const SPACED: Locale = POINT.separators(b',', "\u{A0}");

/// The names of each language in small letters, of which the first is its code.
#[rustfmt::skip]
const KNOWN: &[(&str, Locale)] = &[
    ("ar arabic", POINT.plural(Plural::Arabic).right_to_left()),
    ("bg bulgarian", SPACED),
    ("ca catalan", COMMA),
    ("cs czech cestina", SPACED.plural(Plural::Czech)),
    ("da danish dansk", COMMA),
    ("de-ch", POINT.separators(b'.', "'")),
    ("de german deutsch", COMMA),
    ("el greek", COMMA),
    ("en english", POINT),
    ("es-mx", POINT),
    ("es spanish espanol", COMMA),
    ("et estonian eesti", SPACED),
    ("fa persian farsi", POINT.plural(Plural::French).right_to_left()),
    ("fi finnish suomi", SPACED),
    ("fr french francais", SPACED.plural(Plural::French)),
    ("he hebrew ivrit iw", POINT.plural(Plural::Hebrew).right_to_left()),
    ("hi hindi", Locale { groups_in_twos: true, ..POINT.plural(Plural::French) }),
    ("hr croatian hrvatski", COMMA.plural(Plural::Russian)),
    ("hu hungarian magyar", SPACED),
    ("id indonesian", COMMA.plural(Plural::Chinese)),
    ("it italian italiano", COMMA),
    ("ja japanese", POINT.plural(Plural::Chinese)),
    ("ko korean", POINT.plural(Plural::Chinese)),
    ("lt lithuanian", SPACED.plural(Plural::Lithuanian)),
    ("nb no norwegian norsk", SPACED),
    ("nl dutch nederlands", COMMA),
    ("pl polish polski", SPACED.plural(Plural::Polish)),
    ("pt-pt", SPACED),
    ("pt portuguese portugues", COMMA.plural(Plural::French)),
    ("ro romanian", COMMA.plural(Plural::Romanian)),
    ("ru russian", SPACED.plural(Plural::Russian)),
    ("sk slovak", SPACED.plural(Plural::Czech)),
    ("sl slovenian slovene", COMMA.plural(Plural::Slovenian)),
    ("sr serbian", COMMA.plural(Plural::Russian)),
    ("sv swedish svenska", SPACED),
    ("th thai", POINT.plural(Plural::Chinese)),
    ("tr turkish turkce", COMMA),
    ("uk ukrainian", SPACED.plural(Plural::Russian)),
    ("ur urdu", POINT.right_to_left()),
    ("vi vietnamese", COMMA.plural(Plural::Chinese)),
    ("zh chinese", POINT.plural(Plural::Chinese)),
];

impl Locale {
    /// `1,234.5`, from left to right, with one form for 1 and one for other counts.
    pub const ENGLISH: Self = Self {
        mirror: None,
        group: ",",
        point: b'.',
        groups_in_twos: false,
        plural: Plural::English,
    };

    /// That of a language by its English name or its code, in any letter case, such as `German`, `de` or
    /// `de-AT`. One that it does not know is like [English](Self::ENGLISH). Call it in a constant.
    pub const fn named(name: &str) -> Self {
        match Self::find(name) {
            Some((_, locale)) => locale,
            None => Self::ENGLISH,
        }
    }

    /// The same with the language's code, or `None`.
    #[doc(hidden)]
    #[expect(clippy::indexing_slicing, reason = "each index is below the length")]
    pub const fn find(name: &str) -> Option<(&'static str, Self)> {
        let (name, mut rows) = (name.as_bytes(), KNOWN);
        while let [(names, locale), others @ ..] = rows {
            let (mut rest, mut code) = (*names, None);
            while !rest.is_empty() {
                let mut len = 0;
                while len < rest.len() && rest.as_bytes()[len] != b' ' {
                    len += 1;
                }
                let (Some((word, _)), after) =
                    (rest.split_at_checked(len), rest.split_at_checked(len + 1))
                else {
                    break;
                };
                let first = match code {
                    Some(first) => first,
                    None => word,
                };
                if begins_with_word(name, word.as_bytes()) {
                    return Some((first, *locale));
                }
                let Some((_, after)) = after else { break };
                (rest, code) = (after, Some(first));
            }
            rows = others;
        }
        None
    }

    /// Sets the ASCII sign before the decimals, and what stands between groups of digits.
    #[must_use]
    pub const fn separators(mut self, point: u8, group: &'static str) -> Self {
        (self.point, self.group) = (if point.is_ascii() { point } else { b'.' }, group);
        self
    }

    /// Sets how it chooses a plural form.
    #[must_use]
    pub const fn plural(mut self, rule: Plural) -> Self {
        self.plural = rule;
        self
    }

    /// How it chooses a plural form.
    pub const fn plural_rule(&self) -> Plural {
        self.plural
    }

    /// Whether it mirrors the screen.
    pub const fn is_right_to_left(&self) -> bool {
        self.mirror.is_some()
    }
}

/// Whether `name` is `word` in any letter case, or goes on after it with a region.
const fn begins_with_word(mut name: &[u8], mut word: &[u8]) -> bool {
    loop {
        match (name, word) {
            ([] | [b'-' | b'_', ..], []) => return true,
            ([one, name_rest @ ..], [other, word_rest @ ..])
                if one.to_ascii_lowercase() == *other || *one == b'_' && *other == b'-' =>
            {
                (name, word) = (name_rest, word_rest);
            }
            _ => return false,
        }
    }
}

impl core::fmt::Debug for Locale {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Locale")
            .field("point", &char::from(self.point))
            .field("group", &self.group)
            .field("plural", &self.plural)
            .field("is_right_to_left", &self.is_right_to_left())
            .finish()
    }
}
