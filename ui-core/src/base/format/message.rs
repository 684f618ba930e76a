//! A translated text with places for arguments, and with plural forms.

use super::{Decimal, TextPart, TextWriter};
use crate::base::Label;

/// What stands between the forms of a [`plural!`](crate::plural) text. It has no ink and no width.
pub const BETWEEN_FORMS: &str = "\u{1E}";

/// A [`Label`] with its arguments, from [`Label::with`] or [`Label::count`].
#[derive(Clone, Copy, Debug)]
pub struct Message<A> {
    label: Label,
    count: Option<u32>,
    arguments: A,
}

impl Label {
    /// Its text with one argument or a tuple of them, in the places `{0}`, `{1}` and so on. Each language
    /// has those in its own order. A place without an argument is [`Error::Format`](crate::Error::Format).
    pub const fn with<A: TextPart>(self, arguments: A) -> Message<A> {
        Message {
            label: self,
            count: None,
            arguments,
        }
    }

    /// The [form](crate::plural) that the language has for `count`, with that number in the place `{n}`.
    pub const fn count(self, count: u32) -> Message<&'static str> {
        self.with("").count(count)
    }
}

impl<A> Message<A> {
    /// See [`Label::count`].
    #[must_use]
    pub const fn count(mut self, count: u32) -> Self {
        self.count = Some(count);
        self
    }
}

impl<A: TextPart> TextPart for Message<A> {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        let argument =
            &|index, writer: &mut TextWriter<'_>| self.arguments.write_argument(index, writer);
        write(self.label, self.count, argument, writer);
    }
}

fn write(
    label: Label,
    count: Option<u32>,
    argument: &dyn Fn(u8, &mut TextWriter<'_>),
    writer: &mut TextWriter<'_>,
) {
    let language = writer.language();
    let form = count.map_or(0, |count| language.locale().plural_rule().form(count));
    let forms = label
        .in_language(language)
        .as_bytes()
        .split(|byte| matches!(BETWEEN_FORMS.as_bytes(), [it] if it == byte));
    let mut text = forms.take(form + 1).last().unwrap_or_default();
    loop {
        text = match (text, count) {
            ([b'{', digit @ b'0'..=b'9', b'}', rest @ ..], _) => {
                argument(digit - b'0', writer);
                rest
            }
            ([b'{', b'n', b'}', rest @ ..], Some(count)) => {
                Decimal::unsigned(count).write_to(writer);
                rest
            }
            ([byte, rest @ ..], _) => {
                writer.insert(writer.end, *byte);
                rest
            }
            ([], _) => return,
        };
    }
}

/// Joins constant strings into one, such as an [icon](crate::font::icon) and a word.
///
/// ```
/// use ui_core::{concat_text, font::icon};
///
/// const FAN: &str = concat_text!(icon::FAN, " Fan");
/// assert_eq!(FAN, "\u{F0210} Fan");
/// ```
#[macro_export]
macro_rules! concat_text {
    ($($part:expr),+ $(,)?) => {
        $crate::join_text!("", $($part),+)
    };
}

/// The forms of a counted text in one language, in the order of its [`Plural`](crate::Plural). Where there are
/// too few, the last one serves.
///
/// ```
/// use ui_core::{Text, UiBuf, plural, text_table};
///
/// text_table! {
///     enum Tongue { English, Polish }
///     FILES = [plural!("{n} file", "{n} files"), plural!("{n} plik", "{n} pliki", "{n} plików")];
/// }
///
/// let mut ui: UiBuf<1> = UiBuf::new();
/// let total = ui.add(Text::new(""))?;
/// ui.set_language(Tongue::Polish);
/// ui.format_text(total, FILES.count(22))?;
/// assert_eq!(ui.get(total)?.text(), Some("22 pliki"));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[macro_export]
macro_rules! plural {
    ($($form:expr),+ $(,)?) => {
        $crate::join_text!($crate::format::BETWEEN_FORMS, $($form),+)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! join_text {
    ($between:expr, $first:expr $(, $part:expr)*) => {
        const {
            const BYTES: &[u8] = &$crate::format::joined::<{ $first.len() $(+ $between.len() + $part.len())* }>(
                &[$first $(, $between, $part)*],
            );
            match ::core::str::from_utf8(BYTES) {
                ::core::result::Result::Ok(text) => text,
                ::core::result::Result::Err(_) => "",
            }
        }
    };
}

/// The bytes of `parts`, of which there are `N`.
#[doc(hidden)]
#[expect(clippy::indexing_slicing, reason = "it runs in the compiler")]
pub const fn joined<const N: usize>(mut parts: &[&str]) -> [u8; N] {
    let (mut bytes, mut len) = ([0; N], 0);
    while let [part, others @ ..] = parts {
        let mut index = 0;
        while index < part.len() {
            bytes[len] = part.as_bytes()[index];
            (index, len) = (index + 1, len + 1);
        }
        parts = others;
    }
    bytes
}
