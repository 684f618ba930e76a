//! The `texts` of a screen file. An edit leaves its comments and its layout as they are.

use std::path::Path;

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, parse_to_ast};

use super::{Edits, Row, Table};
use crate::screens::OPTIONS;
use crate::{Host, ScreenFile};

/// Its top level and its texts.
fn parse(source: &str) -> Result<(Object<'_>, Object<'_>), String> {
    let parsed =
        parse_to_ast(source, &CollectOptions::default(), &OPTIONS).map_err(|it| it.to_string())?;
    let top = parsed.value.as_ref().and_then(Value::as_object);
    top.cloned()
        .zip(top.and_then(|it| it.get_object("texts")).cloned())
        .ok_or("it has no \"texts\"".into())
}

/// That of a string, or those of a list.
fn strings(value: &Value<'_>) -> Vec<String> {
    let items = value
        .as_array()
        .map_or(std::slice::from_ref(value), |it| &it.elements);
    items
        .iter()
        .filter_map(Value::as_string_lit)
        .map(|it| it.value.to_string())
        .collect()
}

pub fn read(source: &str) -> Result<Table, String> {
    let (top, texts) = parse(source.trim_start_matches('\u{FEFF}'))?;
    let languages = top
        .get("languages")
        .map(|it| strings(&it.value))
        .filter(|it| !it.is_empty());
    let languages = languages.ok_or("it has no \"languages\"")?;
    let rows = texts.properties.iter().filter_map(|text| {
        let own = text.value.as_object()?;
        Some(Row {
            name: text.name.as_str().to_owned(),
            texts: languages
                .iter()
                .map(|it| own.get(it).map_or(Vec::new(), |it| strings(&it.value)))
                .collect(),
            is_plural: own
                .properties
                .iter()
                .any(|it| it.value.as_array().is_some()),
        })
    });
    Ok(Table {
        rows: rows.collect(),
        languages,
    })
}

pub fn write(path: &Path, source: &str, table: &Table, edits: &Edits) -> Result<String, String> {
    let body = source.trim_start_matches('\u{FEFF}');
    let (texts, mut splices) = (parse(body)?.1, Vec::new());
    let quoted = |text: &String| serde_json::Value::from(&**text).to_string();
    for (&(row, language), forms) in edits {
        let (row, language) = (&table.rows[row], &table.languages[language]);
        let value = Vec::from_iter(forms.iter().map(quoted)).join(", ");
        let value = if row.is_plural {
            format!("[{value}]")
        } else {
            value
        };
        let own = texts
            .get_object(&row.name)
            .ok_or("its texts have changed")?;
        let last = own
            .properties
            .last()
            .ok_or_else(|| format!("{:?} has no text", row.name))?;
        splices.push(match own.get(language) {
            Some(old) => (old.value.start()..old.value.end(), value),
            None => {
                // It is set off as the last one is: by a space, or by a line of its own.
                let before = &body[..last.start()];
                let gap = &before[before.trim_end().len()..];
                (
                    last.end()..last.end(),
                    format!(",{gap}{}: {value}", quoted(language)),
                )
            }
        });
    }
    splices.sort_by_key(|it| it.0.start);
    let mut edited = body.to_owned();
    splices
        .into_iter()
        .rev()
        .for_each(|(range, text)| edited.replace_range(range, &text));
    edited.insert_str(0, &source[..source.len() - body.len()]);
    let open = |text| ScreenFile::from_text(path, text, &Host::new());
    match (open(source), open(&edited)) {
        (Ok(_), Err(problems)) => Err(format!(
            "the screen file would have errors with it:\n{problems}"
        )),
        _ => Ok(edited),
    }
}
