//! The scene's flash, RAM and instructions as bars.

use std::fmt::Write;

use anyhow::Result;

use super::tables::RIVALS;
use crate::bench::{
    figures::{Figure, Ledger},
    table::Count,
};

const PANELS: [(&str, Figure); 3] = [
    ("Flash, bytes", Figure::Flash),
    ("RAM, bytes", Figure::Ram),
    ("Instructions, all steps", Figure::AllInstructions),
];

// The ground is the page's own, so these are mid tones that show on white and on near black.
const INK: &str = "#727b85";
const OUR_BAR: &str = "#e07020";
const PEER_BAR: &str = "#8b949e";

const LABELS_WIDTH: usize = 160;
const PANEL_WIDTH: usize = 230;
const LONGEST_BAR: u64 = 140;
const HEAD_HEIGHT: usize = 30;
const ROW_HEIGHT: usize = 28;
const BAR_HEIGHT: usize = 18;
/// From the top of a bar to the baseline of the text beside it.
const BASELINE: usize = 14;

pub fn svg(ledger: &Ledger) -> Result<String> {
    let width = LABELS_WIDTH + PANELS.len() * PANEL_WIDTH;
    let height = top_of(RIVALS.len());
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{INK}">
<title>The reference scene on an emulated Cortex-M4. Shorter is better.</title>
"#
    );
    for (row, image) in RIVALS.iter().enumerate() {
        let (x, y, label) = (LABELS_WIDTH - 12, top_of(row) + BASELINE, image.label);
        writeln!(
            svg,
            r#"<text x="{x}" y="{y}" text-anchor="end">{label}</text>"#
        )?;
    }
    for (column, (title, figure)) in PANELS.into_iter().enumerate() {
        let x = LABELS_WIDTH + column * PANEL_WIDTH;
        writeln!(
            svg,
            r#"<text x="{x}" y="18" font-weight="bold">{title}</text>"#
        )?;
        bars(&mut svg, x, ledger, figure)?;
    }
    Ok(svg + "</svg>\n")
}

fn bars(svg: &mut String, x: usize, ledger: &Ledger, figure: Figure) -> Result<()> {
    let counts = RIVALS.iter().map(|it| Ok(ledger.get(it)?.get(figure)));
    let counts = counts.collect::<Result<Vec<_>>>()?;
    let largest = counts.iter().copied().fold(1, u64::max);
    for (row, (image, count)) in RIVALS.iter().zip(counts).enumerate() {
        let (y, length) = (top_of(row), (count * LONGEST_BAR).div_ceil(largest));
        let fill = if image.is_peer() { PEER_BAR } else { OUR_BAR };
        writeln!(
            svg,
            r#"<rect x="{x}" y="{y}" width="{length}" height="{BAR_HEIGHT}" rx="2" fill="{fill}"/>"#
        )?;
        let (x, y) = (x + length as usize + 6, y + BASELINE);
        writeln!(svg, r#"<text x="{x}" y="{y}">{}</text>"#, Count(count))?;
    }
    Ok(())
}

fn top_of(row: usize) -> usize {
    HEAD_HEIGHT + row * ROW_HEIGHT
}
