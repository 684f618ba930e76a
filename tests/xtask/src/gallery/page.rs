//! The generated parts of the page on widgets.

use anyhow::{Context, Result};
use ui_gallery::{ALL, Exhibit};

use super::{flash::Flash, picture, symbols::BASELINE};
use crate::bench::{Count, splice};

pub const PATH: &str = "docs/widgets.md";

pub fn revised(page: &str, flash: &Flash) -> Result<String> {
    let mut parts = vec![("flash", totals(flash))];
    for exhibit in ALL {
        parts.push((exhibit.name(), section(exhibit, flash)?));
    }
    parts
        .iter()
        .try_fold(page.to_owned(), |page, (marker, part)| {
            splice(&page, marker, part)
                .with_context(|| format!("{PATH} lacks the `{marker}` markers"))
        })
}

fn totals(flash: &Flash) -> String {
    let sum: u64 = flash.added.iter().map(|&(_, bytes)| u64::from(bytes)).sum();
    format!(
        "The baseline takes **{}** bytes. All {} examples in one image add **{}**, where their single figures sum to {}.\n",
        Count(flash.baseline.into()),
        ALL.len(),
        Count(flash.all.into()),
        Count(sum),
    )
}

fn section(exhibit: &Exhibit, flash: &Flash) -> Result<String> {
    let (name, link, source) = (exhibit.name(), picture::link(exhibit), exhibit.source());
    let bytes = flash
        .of(name)
        .with_context(|| format!("{name} has not been measured"))?;
    let mut others = picture::widgets_in(exhibit)?;
    others.retain(|it| *it != name && !BASELINE.contains(it));
    let remark = match others.is_empty() {
        _ if BASELINE.contains(&name) => ", since the widget is in the baseline".to_owned(),
        true => String::new(),
        false => format!(", with `{}`", others.join("`, `")),
    };
    Ok(format!(
        "![{name} in the dark, light and mono themes]({link})\n\n\
         ```rust\n{source}```\n\n\
         Flash: **+{}** bytes{remark}.\n",
        Count(bytes.into()),
    ))
}
