//! CSV, with a row for each text and a column for each language. Each plural form has a row, such as `files[1]`.

use std::collections::BTreeMap;

use super::{Entry, Table};

/// A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first.
const FORMULA: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

fn guarded(text: &str) -> String {
    let needs_guard = text.trim_start_matches('\'').starts_with(FORMULA);
    format!("{}{text}", if needs_guard { "'" } else { "" })
}

fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|it| it.trim_start_matches('\'').starts_with(FORMULA))
        .unwrap_or(cell)
}

/// With the first language, and `only` or all of the others.
pub fn write(table: &Table, only: Option<usize>) -> Result<Vec<u8>, String> {
    let languages: Vec<_> = (0..table.languages.len())
        .filter(|&it| it == 0 || only.is_none_or(|only| only == it))
        .collect();
    // Without a byte order mark, Excel does not take it for UTF-8.
    let mut writer = csv::Writer::from_writer("\u{FEFF}".as_bytes().to_vec());
    let mut record = |name: &str, cell: &dyn Fn(usize) -> Option<String>| {
        let cells = languages
            .iter()
            .map(|&it| guarded(&cell(it).unwrap_or_default()));
        writer
            .write_record([guarded(name)].into_iter().chain(cells))
            .map_err(|it| it.to_string())
    };
    record("name", &|language| Some(table.languages[language].clone()))?;
    for row in &table.rows {
        for form in 0..languages
            .iter()
            .map(|&it| table.forms_needed(row, it))
            .max()
            .unwrap_or(1)
        {
            let name = if row.is_plural {
                format!("{}[{form}]", row.name)
            } else {
                row.name.clone()
            };
            record(&name, &|language| row.texts[language].get(form).cloned())?;
        }
    }
    writer.into_inner().map_err(|it| it.to_string())
}

pub fn read(text: &str, table: &Table, notes: &mut Vec<String>) -> Result<Vec<Entry>, String> {
    // Excel may name its separator in a first line, and takes a semicolon where the comma is for decimals.
    let text = text.trim_start();
    let text = text
        .strip_prefix("sep=")
        .and_then(|it| it.split_once('\n'))
        .map_or(text, |it| it.1);
    let delimiter = text.bytes().find(|it| b",;\t".contains(it)).unwrap_or(b',');
    if text.matches('"').count() % 2 == 1
        && text
            .split([delimiter.into(), '\n'])
            .any(|it| it.starts_with('"'))
    {
        return Err("a quote is not closed".into());
    }
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .has_headers(false)
        .from_reader(text.as_bytes());
    let mut records = reader.records();
    // A title may stand above the header.
    let (header, names) = records
        .by_ref()
        .flatten()
        .find_map(|row| {
            let names = row
                .iter()
                .position(|it| it.trim().eq_ignore_ascii_case("name"))?;
            Some((row, names))
        })
        .ok_or("its first row must have \"name\" and the languages")?;
    // Somebody who types a space after each separator does not mean it as text.
    let padding = if header.iter().skip(1).all(|it| it.starts_with(' ')) {
        " "
    } else {
        ""
    };
    let languages: Vec<_> = header
        .iter()
        .enumerate()
        .map(|(column, it)| table.language(unguarded(it)).filter(|_| column != names))
        .collect();
    for (column, title) in header
        .iter()
        .enumerate()
        .filter(|&(it, title)| it != names && languages[it].is_none() && !title.trim().is_empty())
    {
        notes.push(format!(
            "Column {} is {title:?}, which is none of the languages, so it was passed over.",
            column + 1
        ));
    }
    if !languages.iter().any(|it| it.is_some_and(|it| it > 0)) {
        return Err(format!(
            "it has no column for any of {}",
            table.languages[1..].join(", ")
        ));
    }

    let mut cells: BTreeMap<(String, usize), Vec<String>> = BTreeMap::new();
    for record in records {
        let record = record.map_err(|it| it.to_string())?;
        let (line, name) = (
            record.position().map_or(0, csv::Position::line),
            unguarded(record.get(names).unwrap_or_default().trim()),
        );
        if record
            .iter()
            .skip(header.len())
            .any(|it| !it.trim().is_empty())
        {
            return Err(format!(
                "line {line} has more cells than there are columns: put a text with a separator in quotes"
            ));
        }
        let numbered = name
            .strip_suffix(']')
            .and_then(|it| it.rsplit_once('['))
            .and_then(|(name, form)| Some((name, form.parse::<u8>().ok()?)));
        let (name, form) = numbered
            .filter(|_| table.rows.iter().all(|it| it.name != name))
            .unwrap_or((name, 0));
        let filled = languages
            .iter()
            .zip(&record)
            .filter(|it| !it.1.trim().is_empty());
        for (language, cell) in filled.filter_map(|(language, cell)| {
            Some((
                (*language)?,
                unguarded(cell.strip_prefix(padding).unwrap_or(cell)),
            ))
        }) {
            if name.is_empty() {
                return Err(format!("line {line} has a text, but no name"));
            }
            let forms = cells.entry((name.to_owned(), language)).or_default();
            forms.resize(forms.len().max(usize::from(form) + 1), String::new());
            let old = std::mem::replace(&mut forms[usize::from(form)], cell.to_owned());
            if !old.is_empty() && old != cell {
                return Err(format!(
                    "line {line} is a second translation of {name:?} in {}",
                    table.languages[language]
                ));
            }
        }
    }
    let original = |name: &String| cells.get(&(name.clone(), 0))?.first().cloned();
    let entry = |((name, language), forms): (&(String, usize), &Vec<String>)| Entry {
        name: name.clone(),
        language: *language,
        forms: forms.clone(),
        original: original(name),
    };
    Ok(cells.iter().map(entry).collect())
}
