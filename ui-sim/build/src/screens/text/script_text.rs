//! The text of a script, with the place in the file of each of its characters.

use std::ops::Range;

use jsonc_parser::{JsonValue, parse_to_value};

use super::{At, OPTIONS, Sources, Span};

#[derive(Clone, Debug, Default)]
pub struct ScriptText {
    pub text: String,
    /// One for each byte, and one more for the end.
    places: Vec<At>,
}

impl ScriptText {
    /// The string that is written at `at`, with nothing filled in. Filling in would let a text become code.
    pub fn written_at(at: At, sources: &Sources) -> Option<Self> {
        let written = sources.text(at.span.file).get(at.span.start..at.span.end)?;
        let Ok(Some(JsonValue::String(text))) = parse_to_value(written, &OPTIONS) else {
            return None;
        };
        let (mut places, mut start) = (Vec::with_capacity(text.len() + 1), at.span.start + 1);
        for character in text.chars().chain(['"']) {
            let end = start
                + match written.as_bytes()[start - at.span.start..] {
                    [b'\\', b'u', ..] => r"\u0000".len() * character.len_utf16(),
                    [b'\\', ..] => 2,
                    _ => character.len_utf8(),
                };
            let span = Span {
                start,
                end,
                ..at.span
            };
            places.extend([At { span, ..at }].repeat(character.len_utf8()));
            start = end;
        }
        Some(Self {
            text: text.into_owned(),
            places,
        })
    }

    /// For a text that differs from what is written, so that only the whole string has a place.
    pub fn somewhere_in(at: At, text: &str) -> Self {
        Self {
            text: text.to_owned(),
            places: vec![at; text.len() + 1],
        }
    }

    /// The place of the end of one line is that of the line break.
    pub fn push_line(&mut self, line: Self) {
        if !self.places.is_empty() {
            self.text.push('\n');
        }
        self.text += &line.text;
        self.places.extend(line.places);
    }

    pub fn part(&self, bytes: Range<usize>) -> Self {
        Self {
            text: self.text[bytes.clone()].to_owned(),
            places: self.places[bytes.start..=bytes.end].to_vec(),
        }
    }

    pub fn at(&self, bytes: Range<usize>) -> At {
        let (mut first, last) = (
            self.places[bytes.start],
            self.places[bytes.end.saturating_sub(1).max(bytes.start)],
        );
        if first.span.file == last.span.file {
            first.span.end = first.span.end.max(last.span.end);
        }
        first
    }
}
