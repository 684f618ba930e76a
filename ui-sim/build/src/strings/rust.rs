//! Finding the strings and icons in Rust source. It errs towards too many.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::Lit;
use ui_core::font::icon;

use super::Strings;

/// Calls and macros whose strings are never shown.
const UNSHOWN: &[&str] = &[
    "assert",
    "assert_eq",
    "assert_ne",
    "debug",
    "env",
    "error",
    "expect",
    "id",
    "include",
    "include_bytes",
    "info",
    "panic",
    "println",
    "property",
    "trace",
    "unreachable",
    "unwrap",
    "warn",
];

/// Names that tell of text which no source has. A model's labels are made from the names of its fields.
const OPEN: &[&str] = &[
    "Model",
    "String",
    "TextEntry",
    "add_test_card",
    "format_args",
    "from_utf8",
    "include_str",
    "text_entry",
    "write",
    "write_str",
];

/// A source that does not parse is left to the compiler.
pub fn scan(source: &str, strings: &mut Strings) {
    walk(
        tokens(source).unwrap_or_default(),
        source.contains("icon"),
        strings,
    );
}

pub fn tokens(source: &str) -> Option<TokenStream> {
    source.parse().ok()
}

fn walk(stream: TokenStream, has_icons: bool, strings: &mut Strings) {
    // The last tokens, of which the newest comes first.
    let mut before: [String; 4] = Default::default();
    let (mut is_test, mut is_charset) = (false, false);
    for token in stream {
        let text = match &token {
            TokenTree::Group(_) | TokenTree::Literal(_) => String::new(),
            other => other.to_string(),
        };
        match token {
            TokenTree::Group(group) if is_test => is_test = group.delimiter() != Delimiter::Brace,
            _ if is_test => is_test = text != ";",
            TokenTree::Group(group) => match before.each_ref().map(String::as_str) {
                ["#", ..] | ["!", "#", ..] => {
                    let attribute = group.stream().to_string().replace(' ', "");
                    is_test = attribute == "cfg(test)" || attribute == "test";
                    if attribute.starts_with("model") || attribute.starts_with("derive") {
                        walk(group.stream(), has_icons, strings);
                    }
                }
                ["new", ":", ":", "Id"] => {}
                ["!", name, ..] if UNSHOWN.contains(&name) => {}
                [name, ".", ..]
                    if UNSHOWN.contains(&name) && group.delimiter() == Delimiter::Parenthesis => {}
                _ => walk(group.stream(), has_icons, strings),
            },
            TokenTree::Ident(_) => {
                strings.is_open |= OPEN.contains(&&*text);
                strings.add_written_by(&text);
                is_charset |= text == "CHARACTERS" || text == "PAGES";
                let is_all = text == "ALL" && before[2] == "icon";
                for (_, character) in icon::ALL
                    .iter()
                    .filter(|it| has_icons && (it.0 == text || is_all))
                {
                    strings.known.add_characters(character);
                }
            }
            TokenTree::Literal(literal) => match Lit::new(literal) {
                Lit::Str(text) if is_charset => strings.known.add_characters(&text.value()),
                Lit::Str(text) => strings.add_text(&text.value()),
                Lit::Char(character) => {
                    strings.known.add_characters(&character.value().to_string())
                }
                _ => {}
            },
            TokenTree::Punct(_) => is_charset &= text != ";",
        }
        before.rotate_right(1);
        before[0] = text;
    }
}
