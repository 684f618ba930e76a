//! The headline's figures as bars.

use std::fmt::Write;

use anyhow::Result;

use super::headline::{CONTESTS, Contest};
use crate::bench::{
    figures::{Figure, Ledger},
    table::Count,
};

// The ground is the page's own, so these are mid tones that show on white and on near black.
const INK: &str = "#727b85";
const OUR_BAR: &str = "#e07020";
const PEER_BAR: &str = "#8b949e";

const LABELS_WIDTH: usize = 180;
const PANEL_WIDTH: usize = 190;
const LONGEST_BAR: u64 = 90;
const HEAD_HEIGHT: usize = 30;
const GAP: usize = 12;
const ROW_HEIGHT: usize = 28;
const BAR_HEIGHT: usize = 18;
/// From the top of a bar to the baseline of the text beside it.
const BASELINE: usize = 14;

pub fn svg(ledger: &Ledger) -> Result<String> {
    let (mut body, mut height) = (String::new(), 0);
    for contest in &CONTESTS {
        writeln!(body, r#"<g transform="translate(0 {height})">"#)?;
        panels(&mut body, ledger, contest)?;
        writeln!(body, "</g>")?;
        height += top_of(contest.rivals.len()) + GAP;
    }
    let width = LABELS_WIDTH + CONTESTS[0].figures().len() * PANEL_WIDTH;
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{INK}">
<title>The monitor and the plain scene on an emulated Cortex-M4. Shorter is better.</title>
{body}</svg>
"#
    ))
}

/// The names of the rivals, and a panel of bars for each figure.
fn panels(svg: &mut String, ledger: &Ledger, contest: &Contest) -> Result<()> {
    let (x, app) = (LABELS_WIDTH - GAP, contest.app);
    writeln!(
        svg,
        r#"<text x="{x}" y="18" text-anchor="end" font-weight="bold">{app}</text>"#
    )?;
    for (row, (label, _)) in contest.rivals.iter().enumerate() {
        let y = top_of(row) + BASELINE;
        writeln!(
            svg,
            r#"<text x="{x}" y="{y}" text-anchor="end">{label}</text>"#
        )?;
    }
    for (column, (title, figure)) in contest.figures().into_iter().enumerate() {
        let x = LABELS_WIDTH + column * PANEL_WIDTH;
        writeln!(
            svg,
            r#"<text x="{x}" y="18" font-weight="bold">{title}</text>"#
        )?;
        bars(svg, x, ledger, contest, figure)?;
    }
    Ok(())
}

fn bars(
    svg: &mut String,
    x: usize,
    ledger: &Ledger,
    contest: &Contest,
    figure: Figure,
) -> Result<()> {
    let images = contest.rivals.iter().map(|(_, image)| image);
    let counts = images.clone().map(|it| Ok(ledger.get(it)?.get(figure)));
    let counts = counts.collect::<Result<Vec<_>>>()?;
    let largest = counts.iter().copied().fold(1, u64::max);
    for (row, (image, count)) in images.zip(counts).enumerate() {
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
