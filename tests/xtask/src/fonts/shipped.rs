//! The proportional fonts of `ui_core::font`.

use anyhow::{Context, Result};
use ui_build::{BdfFont, FontBuilder, PackedFont, Typeface};
use ui_core::font::icon;

use super::{Output, pixel_icons};
use crate::paths::in_repo;

const PARTS: [&str; 5] = ["BASIC", "LATIN", "GREEK", "CYRILLIC", "ICONS"];
const SYMBOLS: &str = "°µ±×·«»–—‘’“”„•…€←↑→↓−";
const DIGITS: &str = "0123456789 .:-+%°CF";

/// The size of Inter, that of its icons, and how far those go down to be centred on capitals.
const SANS: [(u16, u16, i8); 3] = [(12, 14, 1), (16, 20, 1), (22, 24, 1)];
const SHARP_DIGITS: [u16; 2] = [22, 36];
const SMOOTH_DIGITS: [u16; 2] = [40, 64];

/// A module of `ui_core::font`.
pub struct Module {
    pub name: String,
    pub fonts: Vec<(String, PackedFont)>,
}

pub struct Set {
    /// Each has the `PARTS`.
    pub families: Vec<Module>,
    pub digits: Module,
}

impl Set {
    pub fn convert() -> Result<Self> {
        let source = |name| in_repo("ui-sim/build/fonts").join(name);
        let fixed = BdfFont::open(source("6x12.bdf"))?;
        let inter = Typeface::open(source("Inter-Medium.ttf"))?;
        let material = Typeface::open(source("MaterialDesignIcons.ttf"))?;

        let (text, icons) = (fixed.font().proportional(1), pixel_icons::font()?);
        let mut families = vec![family("pixel_12".into(), text, icons.font())?];
        for (size, icon_size, shift) in SANS {
            let icons = material.font(icon_size).shift_down(shift);
            families.push(family(format!("sans_{size}"), inter.font(size), icons)?);
        }

        let sharp = SHARP_DIGITS.map(|size| (format!("SHARP_{size}"), inter.font(size).sharp()));
        let smooth = SMOOTH_DIGITS.map(|size| (format!("SMOOTH_{size}"), inter.font(size)));
        let fonts = sharp.into_iter().chain(smooth);
        let fonts = fonts.map(|(name, font)| Ok((name, digits(font)?)));
        let digits = Module {
            name: "digits".into(),
            fonts: fonts.collect::<Result<_>>()?,
        };
        Ok(Self { families, digits })
    }

    pub fn files(&self) -> impl Iterator<Item = Output> {
        let modules = self.families.iter().chain([&self.digits]);
        modules.flat_map(|module| {
            module.fonts.iter().map(|(name, font)| Output {
                path: format!("ui-core/fonts/{}_{}.bin", module.name, name.to_lowercase()),
                contents: file(font),
            })
        })
    }

    /// The bytes of flash, in Markdown.
    pub fn tables(&self) -> String {
        let row = |cells: &[String]| format!("| {} |\n", cells.join(" | "));
        let mut text = format!("| module | line | `{}` | `ALL` |\n", PARTS.join("` | `"));
        text += &format!("| --- |{}\n", " ---: |".repeat(PARTS.len() + 2));
        for Module { name, fonts } in &self.families {
            let sizes = fonts.iter().map(|(_, font)| font.flash_bytes());
            let mut cells = vec![format!("`{name}`"), format!("{} px", fonts[0].1.height)];
            cells.extend(
                sizes
                    .clone()
                    .chain([sizes.sum()])
                    .map(|it| format!("{it} B")),
            );
            text += &row(&cells);
        }
        text += "\n| font | line | digit | flash |\n| --- | ---: | ---: | ---: |\n";
        for (name, font) in &self.digits.fonts {
            text += &row(&[
                format!("`digits::{name}`"),
                format!("{} px", font.height),
                format!("{} px", digit_width(font)),
                format!("{} B", font.flash_bytes()),
            ]);
        }
        text
    }
}

/// The characters of each of the `PARTS` but the icons.
fn scripts() -> [String; 4] {
    // U+0149 is deprecated, and the other three are not assigned.
    let is_wanted =
        |it: &char| !SYMBOLS.contains(*it) && !"\u{149}\u{38B}\u{38D}\u{3A2}".contains(*it);
    let latin = ('\u{A0}'..='ſ').chain("ȘșȚț‚‹›™≤≥".chars());
    [
        (' '..='~').chain(SYMBOLS.chars()).collect(),
        latin.filter(is_wanted).collect(),
        ('΄'..='ώ').chain(['\u{2126}']).filter(is_wanted).collect(),
        ('Ѐ'..='џ').chain(['Ґ', 'ґ']).collect(),
    ]
}

/// All parts get the line that the whole needs, so that a layout is the same in any chain of them.
fn family(name: String, text: FontBuilder<'_>, icons: FontBuilder<'_>) -> Result<Module> {
    let (text, scripts) = (text.tabular_digits(), scripts());
    let whole = text.clone().characters(scripts.concat().chars()).pack()?;
    let parts = scripts.map(|script| text.clone().characters(script.chars()));
    let icons = icons.characters(icon::ALL.iter().flat_map(|(_, text)| text.chars()));
    let fonts = parts
        .into_iter()
        .chain([icons])
        .zip(PARTS)
        .map(|(font, part)| {
            let font = font.line_height(whole.height).baseline(whole.baseline);
            let font = font.pack().with_context(|| format!("{name}::{part}"))?;
            Ok((part.to_owned(), font))
        });
    let fonts = fonts.collect::<Result<_>>()?;
    Ok(Module { name, fonts })
}

/// The space is as wide as a digit, so that a padded number stands still.
fn digits(font: FontBuilder<'_>) -> Result<PackedFont> {
    let mut font = font.characters(DIGITS.chars()).tabular_digits().pack()?;
    let width = digit_width(&font);
    let spaces = font.glyphs.iter_mut().filter(|it| it.character == ' ');
    spaces.for_each(|space| space.advance = width);
    Ok(font)
}

fn digit_width(font: &PackedFont) -> u8 {
    let zero = font.glyphs.iter().find(|glyph| glyph.character == '0');
    zero.map_or(0, |zero| zero.advance)
}

/// What the library's `File` reads.
fn file(font: &PackedFont) -> Vec<u8> {
    let mut bytes = vec![font.height, font.baseline];
    bytes.extend((font.glyphs.len() as u16).to_le_bytes());
    for glyph in &font.glyphs {
        bytes.extend(u32::from(glyph.character).to_le_bytes());
        bytes.extend(glyph.ink);
        bytes.push(glyph.advance);
        bytes.extend(&glyph.offset.to_le_bytes()[..3]);
    }
    bytes.extend(&font.bitmaps);
    bytes
}
