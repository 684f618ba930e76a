//! The files of gettext. A text's name is its context.

use std::io::BufWriter;

use polib::catalog::Catalog;
use polib::message::{Message, MessageView};
use polib::metadata::CatalogMetadata;
use polib::po_file;
use ui_core::{Locale, Plural};

use super::{Entry, Table};

fn plural_forms(rule: Plural) -> &'static str {
    match rule {
        Plural::Chinese => "nplurals=1; plural=0;",
        Plural::French => "nplurals=2; plural=n>1;",
        Plural::Hebrew => "nplurals=3; plural=n==1 ? 0 : n==2 ? 1 : 2;",
        Plural::Czech => "nplurals=3; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 2;",
        Plural::Polish => {
            "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2;"
        }
        Plural::Russian => {
            "nplurals=3; plural=n%100/10==1 ? 2 : n%10==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;"
        }
        Plural::Romanian => "nplurals=3; plural=n==1 ? 0 : n==0 || n%100>=1 && n%100<=19 ? 1 : 2;",
        Plural::Lithuanian => "nplurals=3; plural=n%100/10==1 || n%10==0 ? 2 : n%10==1 ? 0 : 1;",
        Plural::Slovenian => {
            "nplurals=4; plural=n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3;"
        }
        Plural::Arabic => "nplurals=6; plural=n<=2 ? n : n%100>=11 ? 4 : n%100>=3 ? 3 : 5;",
        _ => "nplurals=2; plural=n!=1;",
    }
}

pub fn write(table: &Table, language: usize) -> Result<Vec<u8>, String> {
    let name = &table.languages[language];
    // Tools know a language by its code, unless the name tells two of one language apart.
    let code = Locale::find(name)
        .map(|it| it.0)
        .filter(|code| table.language(code) == Some(language));
    let (code, forms) = (
        code.unwrap_or(name).replace(char::is_control, " "),
        plural_forms(table.plural(language)),
    );
    let header = format!(
        "Language: {code}\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\n\
         Content-Transfer-Encoding: 8bit\nPlural-Forms: {forms}"
    );
    let mut catalog = Catalog::new(CatalogMetadata::parse(&header).map_err(|it| it.to_string())?);
    for row in &table.rows {
        let (Some(first), Some(last)) = (row.texts[0].first(), row.texts[0].last()) else {
            continue;
        };
        let mut forms = row.texts[language].clone();
        forms.resize(table.forms_needed(row, language), String::new());
        let mut message = if row.is_plural {
            Message::build_plural()
        } else {
            Message::build_singular()
        };
        message
            .with_msgctxt(row.name.clone())
            .with_msgid(first.clone());
        match row.is_plural {
            true => message
                .with_msgid_plural(last.clone())
                .with_msgstr_plural(forms),
            false => message.with_msgstr(forms.concat()),
        };
        catalog.append_or_update(message.done());
    }
    let mut writer = BufWriter::new(Vec::new());
    po_file::write(&catalog, &mut writer).map_err(|it| it.to_string())?;
    writer.into_inner().map_err(|it| it.to_string())
}

/// `language` gets the one that the file declares.
pub fn read(
    text: &str,
    language: impl Fn(Option<&str>) -> Result<usize, String>,
) -> Result<Vec<Entry>, String> {
    let catalog =
        po_file::parse_from_reader(tidied(text)?.as_bytes()).map_err(|it| it.to_string())?;
    let language = language(Some(&*catalog.metadata.language).filter(|it| !it.is_empty()))?;
    let entry = |message: &dyn MessageView| Entry {
        name: message.msgctxt().unwrap_or(message.msgid()).to_owned(),
        language,
        forms: message
            .msgstr_plural()
            .cloned()
            .unwrap_or_else(|_| message.msgstr().into_iter().map(str::to_owned).collect()),
        original: Some(message.msgid().to_owned()),
    };
    Ok(catalog
        .messages()
        .filter(|it| !it.is_fuzzy())
        .map(entry)
        .collect())
}

/// polib takes each line for granted, and wants a blank one between two messages and none inside one.
fn tidied(text: &str) -> Result<String, String> {
    let (mut tidy, mut is_in_translation) = (String::new(), false);
    let text = text.replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
        let (keyword, string) = line.split_at(line.find('"').unwrap_or(line.len()));
        let keyword = keyword.trim();
        let is_translation = keyword == "msgstr"
            || matches!(
                keyword.as_bytes(),
                [b'm', b's', b'g', b's', b't', b'r', b'[', b'0'..=b'9', b']']
            );
        if line.is_empty() || line.starts_with('#') && !line.starts_with("#,") {
            continue;
        }
        let is_known =
            is_translation || matches!(keyword, "" | "msgctxt" | "msgid" | "msgid_plural");
        let inside = string.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        let is_whole = inside.is_some_and(|it| {
            !it.replace("\\\\", "").replace("\\\"", "").contains('"')
                && !it.replace("\\\\", "").ends_with('\\')
        });
        if !(line.starts_with("#,") || is_known && is_whole) {
            return Err(format!(
                "line {number} is not a keyword of gettext with one string in straight quotes"
            ));
        }
        if !keyword.is_empty()
            && std::mem::replace(&mut is_in_translation, is_translation)
            && !is_translation
        {
            tidy.push('\n');
        }
        tidy += format!(
            "{} {string}",
            keyword.replace("#,", "#, ").replace("  ", " ")
        )
        .trim();
        tidy.push('\n');
    }
    Ok(tidy + "\n")
}
