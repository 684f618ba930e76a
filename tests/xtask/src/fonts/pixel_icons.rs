//! The sharp icons, which are drawn in a text file: outlines do not survive at nine pixels.

use std::fs;

use anyhow::{Context, Result, ensure};
use ui_build::BdfFont;
use ui_core::font::icon;

use crate::paths::in_repo;

const ART: &str = "ui-sim/build/fonts/icons.txt";
const SIZE: usize = 9;

/// Each paragraph of the file is a line of names, over their pictures side by side.
pub fn font() -> Result<BdfFont> {
    let art = fs::read_to_string(in_repo(ART)).with_context(|| format!("cannot read {ART}"))?;
    let lines: Vec<_> = art.lines().collect();
    let mut bdf = String::from("STARTFONT 2.1\n");
    for paragraph in lines.split(|line| line.trim().is_empty()) {
        let Some((names, rows)) = paragraph.split_first() else {
            continue;
        };
        for (column, name) in names.split_whitespace().enumerate() {
            let rows = rows
                .iter()
                .filter_map(|row| row.split_whitespace().nth(column));
            bdf += &glyph(name, rows).with_context(|| format!("{ART}: {name}"))?;
        }
    }
    Ok(BdfFont::from_bytes(bdf + "ENDFONT\n")?)
}

/// It reaches a row above capitals of seven, and a row below.
fn glyph<'a>(name: &str, rows: impl Iterator<Item = &'a str>) -> Result<String> {
    let text = icon::ALL.iter().find(|(known, _)| *known == name);
    let character = text.and_then(|(_, text)| text.chars().next());
    let code = u32::from(character.context("no icon has this name")?);
    let mut bitmap = String::new();
    for row in rows {
        ensure!(row.len() == SIZE, "a row is not {SIZE} pixels wide");
        let bits = row
            .chars()
            .fold(0, |bits, it| bits << 1 | u16::from(it == '#'));
        bitmap += &format!("{:04X}\n", bits << (16 - SIZE));
    }
    let metrics = format!("DWIDTH {} 0\nBBX {SIZE} {SIZE} 0 -1", SIZE + 1);
    Ok(format!(
        "STARTCHAR {name}\nENCODING {code}\n{metrics}\nBITMAP\n{bitmap}ENDCHAR\n"
    ))
}
