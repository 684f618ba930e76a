//! Constant text, in one language or several.

use core::hash::{Hash, Hasher};

use crate::base::Locale;
use crate::base::format::{TextPart, TextWriter};

/// A text that stays in flash. A `&'static str` converts into one that is the same in every
/// language; [`text_table!`](crate::text_table) makes ones that follow [`Ui::set_language`](crate::Ui::set_language).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub(crate) Wording);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wording {
    Plain(&'static str),
    Translated(&'static [&'static str]),
}

impl Label {
    /// The same text in every language.
    pub const fn new(text: &'static str) -> Self {
        Self(Wording::Plain(text))
    }

    /// A text for each [`Language`], by its number. A language beyond the last gets the first.
    pub const fn translated(texts: &'static [&'static str]) -> Self {
        Self(Wording::Translated(texts))
    }

    /// Its text in `language`.
    pub fn in_language(self, language: Language) -> &'static str {
        match self.0 {
            Wording::Plain(text) => text,
            Wording::Translated(texts) => language.pick(texts).unwrap_or_default(),
        }
    }

    /// Its bytes in the language in which it has most.
    pub(crate) const fn longest(self) -> usize {
        let (mut most, mut texts): (_, &[&str]) = match self.0 {
            Wording::Plain(text) => (text.len(), &[]),
            Wording::Translated(texts) => (0, texts),
        };
        while let [text, others @ ..] = texts {
            most = if text.len() > most { text.len() } else { most };
            texts = others;
        }
        most
    }
}

impl From<&'static str> for Label {
    #[inline]
    fn from(text: &'static str) -> Self {
        Self::new(text)
    }
}

/// For a loop over an array of strings.
impl From<&&'static str> for Label {
    #[inline]
    fn from(text: &&'static str) -> Self {
        Self::new(text)
    }
}

impl TextPart for Label {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        writer.push(self.in_language(writer.language()));
    }
}

/// A constant list of texts, such as the options of a choice. A reference to an array or a slice of
/// strings or of [`Label`]s converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labels(pub(crate) LabelList);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LabelList {
    Strings(&'static [&'static str]),
    Labels(&'static [Label]),
}

impl Labels {
    /// How many there are.
    pub const fn len(self) -> usize {
        match self.0 {
            LabelList::Strings(strings) => strings.len(),
            LabelList::Labels(labels) => labels.len(),
        }
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The one at `index`.
    pub fn get(self, index: usize) -> Option<Label> {
        match self.0 {
            LabelList::Strings(strings) => strings.get(index).copied().map(Label::new),
            LabelList::Labels(labels) => labels.get(index).copied(),
        }
    }

    /// All of them, in order.
    pub fn iter(self) -> impl Iterator<Item = Label> + Clone {
        (0..self.len()).filter_map(move |index| self.get(index))
    }

    /// Whether both are the same memory, which is quicker to tell than `==`.
    pub fn is_same(self, other: Self) -> bool {
        match (self.0, other.0) {
            (LabelList::Strings(one), LabelList::Strings(other)) => core::ptr::eq(one, other),
            (LabelList::Labels(one), LabelList::Labels(other)) => core::ptr::eq(one, other),
            _ => false,
        }
    }
}

impl From<&'static [&'static str]> for Labels {
    fn from(strings: &'static [&'static str]) -> Self {
        Self(LabelList::Strings(strings))
    }
}

impl From<&'static [Label]> for Labels {
    fn from(labels: &'static [Label]) -> Self {
        Self(LabelList::Labels(labels))
    }
}

impl<T, const N: usize> From<&'static [T; N]> for Labels
where
    &'static [T]: Into<Self>,
{
    fn from(array: &'static [T; N]) -> Self {
        array.as_slice().into()
    }
}

/// A column of a [`text_table!`](crate::text_table), with its [`Locale`]. A `Ui` starts in the first, and
/// with English conventions. Two are equal if their columns are.
#[derive(Clone, Copy, Debug, Default)]
pub struct Language {
    pub(crate) number: u8,
    pub(crate) locale: Option<&'static Locale>,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Eq for Language {}

impl Hash for Language {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Language {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Language({=u8})", self.number);
    }
}

impl Language {
    /// The language in this column, counted from 0.
    pub const fn new(number: u8) -> Self {
        Self {
            number,
            locale: None,
        }
    }

    /// The same column with these conventions.
    #[must_use]
    pub const fn with_locale(mut self, locale: &'static Locale) -> Self {
        self.locale = Some(locale);
        self
    }

    /// Its conventions.
    pub const fn locale(self) -> &'static Locale {
        match self.locale {
            Some(locale) => locale,
            None => &Locale::ENGLISH,
        }
    }

    /// The sign before the decimals of a number.
    pub const fn decimal_point(self) -> u8 {
        match self.locale {
            Some(locale) => locale.point,
            None => b'.',
        }
    }

    /// Its column.
    pub const fn number(self) -> u8 {
        self.number
    }

    pub(crate) fn pick(self, texts: &'static [&'static str]) -> Option<&'static str> {
        texts
            .get(usize::from(self.number))
            .or(texts.first())
            .copied()
    }
}

/// Declares an enum of languages, and a constant [`Label`] for each row. A row with too few or too
/// many texts does not compile.
///
/// Each language has the [`Locale`] of its [name](Locale::named), or the one that follows it after `=`.
///
/// ```
/// use ui_core::{Button, UiBuf, text_table};
///
/// text_table! {
///     enum Tongue { English, German, Greek }
///     SETTINGS = ["Settings", "Einstellungen", "Ρυθμίσεις"];
///     BACK = ["Back", "Zurück", "Πίσω"];
/// }
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// let back = ui.add(Button::new(BACK))?;
/// ui.set_language(Tongue::German);
/// assert_eq!(ui.get(back)?.text(), Some("Zurück"));
/// # Ok::<(), ui_core::Error>(())
/// ```
///
/// ```compile_fail,E0308
/// ui_core::text_table! {
///     enum Tongue { English, German }
///     BACK = ["Back"];
/// }
/// ```
#[macro_export]
macro_rules! text_table {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $languages:ident { $($(#[$note:meta])* $language:ident $(= $locale:expr)?),+ $(,)? }
        $($(#[$comment:meta])* $name:ident = [$($text:expr),+ $(,)?];)*
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $languages {
            $($(#[$note])* $language),+
        }

        impl $languages {
            /// The languages, in the order of their columns.
            $visibility const ALL: [Self; [$($languages::$language),+].len()] = [$(Self::$language),+];
        }

        impl ::core::convert::From<$languages> for $crate::Language {
            fn from(language: $languages) -> Self {
                Self::new(language as u8).with_locale(match language {
                    $($languages::$language => const {
                        &{ [$($locale,)? $crate::Locale::named(::core::stringify!($language))][0] }
                    },)+
                })
            }
        }

        $(
            $(#[$comment])*
            $visibility const $name: $crate::Label = {
                const ROW: [&str; $languages::ALL.len()] = [$($text),+];
                $crate::Label::translated(&ROW)
            };
        )*
    };
}
