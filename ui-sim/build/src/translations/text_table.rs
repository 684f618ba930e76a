//! The `text_table!` of a Rust file. A translator's text goes into it only as a string literal.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::Lit;

use super::{Edits, Forms, Row, Table};
use crate::strings::rust::tokens;

/// It follows a text that only stands in for a translation, so that the table compiles.
const UNTRANSLATED: &str = " /* untranslated */";

struct Cell {
    range: Range<usize>,
    /// Its strings. An icon that is joined to one stays as it is.
    strings: Vec<(Range<usize>, String)>,
    is_plural: bool,
    is_stand_in: bool,
}

struct Parsed {
    languages: Vec<String>,
    rows: Vec<(String, Vec<Cell>)>,
}

fn tables(stream: TokenStream, found: &mut Vec<Group>) {
    let all: Vec<_> = stream.into_iter().collect();
    for (index, token) in all.iter().enumerate() {
        match (token, &all[..index]) {
            (TokenTree::Group(body), [.., TokenTree::Ident(name), TokenTree::Punct(_)])
                if name == "text_table" =>
            {
                found.push(body.clone())
            }
            (TokenTree::Group(other), _) => tables(other.stream(), found),
            _ => {}
        }
    }
}

fn split(stream: TokenStream, separator: char) -> Vec<Vec<TokenTree>> {
    let all: Vec<_> = stream.into_iter().collect();
    let parts = all.split(|it| matches!(it, TokenTree::Punct(it) if it.as_char() == separator));
    parts
        .filter(|it| !it.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}

fn parse(source: &str) -> Result<Parsed, String> {
    // Spans count from after a byte order mark, so spaces take its place.
    let blanked = source.replacen('\u{FEFF}', "   ", source.starts_with('\u{FEFF}').into());
    let mut found = Vec::new();
    tables(tokens(&blanked).ok_or("it is not valid Rust")?, &mut found);
    let [table] = &found[..] else {
        return Err(format!(
            "it must have one `text_table!`, and has {}",
            found.len()
        ));
    };
    let (mut parsed, all) = (
        Parsed {
            languages: Vec::new(),
            rows: Vec::new(),
        },
        Vec::from_iter(table.stream()),
    );
    for (index, token) in all.iter().enumerate() {
        match (token, &all[..index]) {
            (TokenTree::Group(variants), _) if variants.delimiter() == Delimiter::Brace => {
                let name = |tokens: Vec<TokenTree>| {
                    tokens
                        .into_iter()
                        .find(|it| matches!(it, TokenTree::Ident(_)))
                };
                parsed.languages = split(variants.stream(), ',')
                    .into_iter()
                    .filter_map(name)
                    .map(|it| it.to_string())
                    .collect();
            }
            (TokenTree::Group(row), [.., TokenTree::Ident(name), TokenTree::Punct(sign)])
                if sign.as_char() == '=' =>
            {
                let cells = split(row.stream(), ',')
                    .into_iter()
                    .map(|it| cell(&it, source));
                parsed.rows.push((name.to_string(), cells.collect()));
            }
            _ => {}
        }
    }
    match parsed.languages.is_empty() {
        true => Err("its `text_table!` has no languages".into()),
        false => Ok(parsed),
    }
}

fn cell(tokens: &[TokenTree], source: &str) -> Cell {
    fn strings(tokens: impl IntoIterator<Item = TokenTree>) -> Vec<(Range<usize>, String)> {
        let of = |token| match token {
            TokenTree::Group(group) => strings(group.stream()),
            TokenTree::Literal(literal) => match Lit::new(literal) {
                Lit::Str(text) => vec![(text.span().byte_range(), text.value())],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        };
        tokens.into_iter().flat_map(of).collect()
    }
    let mut range =
        tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end;
    let is_stand_in = source[range.end..].starts_with(UNTRANSLATED);
    range.end += if is_stand_in { UNTRANSLATED.len() } else { 0 };
    let is_plural = tokens
        .iter()
        .any(|it| matches!(it, TokenTree::Ident(name) if name == "plural"));
    Cell {
        range,
        strings: strings(tokens.to_vec()),
        is_plural,
        is_stand_in,
    }
}

/// A row that is made of constants, or of several strings, has nothing that could be translated by itself.
fn is_open(cells: &[Cell]) -> bool {
    let has_text =
        |cell: &Cell| cell.strings.len() == 1 || cell.is_plural && !cell.strings.is_empty();
    !cells.is_empty() && cells.iter().all(has_text)
}

pub fn read(source: &str) -> Result<Table, String> {
    let Parsed { languages, rows } = parse(source)?;
    let row = |(name, cells): (String, Vec<Cell>)| {
        let forms = |language| -> Forms {
            let strings = cells
                .get(language)
                .into_iter()
                .filter(|it: &&Cell| !it.is_stand_in)
                .flat_map(|it| &it.strings);
            strings
                .map(|it| it.1.clone())
                .filter(|it| !it.is_empty())
                .collect()
        };
        Row {
            name,
            texts: (0..languages.len()).map(forms).collect(),
            is_plural: cells.iter().any(|it| it.is_plural),
        }
    };
    Ok(Table {
        rows: rows
            .into_iter()
            .filter(|it| is_open(&it.1))
            .map(row)
            .collect(),
        languages,
    })
}

/// With its letters and marks as they are, and with escapes for what cannot be seen.
fn literal(text: &str) -> String {
    let character = |it: char| match it {
        _ if it == '\'' || unicode_normalization::char::is_combining_mark(it) => it.to_string(),
        _ => it.escape_debug().to_string(),
    };
    format!("\"{}\"", text.chars().map(character).collect::<String>())
}

pub fn write(source: &str, table: &Table, edits: &Edits) -> Result<String, String> {
    let mut splices: Vec<(Range<usize>, String)> = Vec::new();
    let mut open = 0..;
    for (_, cells) in parse(source)?.rows.iter().filter(|it| !it.1.is_empty()) {
        let index = is_open(cells).then(|| open.next()).flatten();
        for language in 0..table.languages.len() {
            let model = cells.get(language).unwrap_or(&cells[0]);
            let whole = source[model.range.clone()].trim_end_matches(UNTRANSLATED);
            let text = match index
                .and_then(|index| Some((&table.rows[index], edits.get(&(index, language))?)))
            {
                Some((row, forms)) if row.is_plural => {
                    format!(
                        "ui_core::plural!({})",
                        Vec::from_iter(forms.iter().map(|it| literal(it))).join(", ")
                    )
                }
                Some((_, forms)) => {
                    let (string, mut text) = (&model.strings[0].0, whole.to_owned());
                    text.replace_range(
                        string.start - model.range.start..string.end - model.range.start,
                        &literal(&forms[0]),
                    );
                    text
                }
                None if language < cells.len() => continue,
                None => format!("{whole}{}", if index.is_some() { UNTRANSLATED } else { "" }),
            };
            let end = cells[cells.len() - 1].range.end;
            splices.push(if language < cells.len() {
                (model.range.clone(), text)
            } else {
                (end..end, format!(", {text}"))
            });
        }
    }
    let mut edited = source.to_owned();
    splices
        .into_iter()
        .rev()
        .for_each(|(range, text)| edited.replace_range(range, &text));
    Ok(edited)
}
