//! The proportional fonts of `ui_core::font`.

use anyhow::{Context, Result, ensure};
use ui_build::shipped::{self, NUMBERS, Part};
use ui_build::{FontBuilder, PackedFont};

use super::Output;

/// A module of `ui_core::font`.
pub struct Module {
    pub name: String,
    pub fonts: Vec<(String, PackedFont)>,
}

pub struct Set {
    /// Each has all of the parts.
    pub families: Vec<Module>,
    pub digits: Module,
}

impl Set {
    pub fn convert() -> Result<Self> {
        let families = [
            ("pixel_12", shipped::pixel_12()),
            ("sans_12", shipped::sans_12()),
            ("sans_16", shipped::sans_16()),
            ("sans_22", shipped::sans_22()),
        ];
        let digits = [
            ("SHARP_22", shipped::digits_sharp_22()),
            ("SHARP_36", shipped::digits_sharp_36()),
            ("SMOOTH_40", shipped::digits_smooth_40()),
            ("SMOOTH_64", shipped::digits_smooth_64()),
        ];
        let digits = digits.map(|(name, font)| Ok((name.into(), font.only(NUMBERS).pack()?)));
        Ok(Self {
            families: families
                .into_iter()
                .map(|(name, font)| family(name, font))
                .collect::<Result<_>>()?,
            digits: Module {
                name: "digits".into(),
                fonts: digits.into_iter().collect::<Result<_>>()?,
            },
        })
    }

    pub fn files(&self) -> impl Iterator<Item = Output> {
        let modules = self.families.iter().chain([&self.digits]);
        modules.flat_map(|module| {
            module.fonts.iter().map(|(name, font)| Output {
                path: format!("ui-core/fonts/{}_{}.bin", module.name, name.to_lowercase()),
                contents: font.bytes.clone(),
            })
        })
    }

    /// The bytes of flash, in Markdown.
    pub fn tables(&self) -> String {
        let row = |cells: &[String]| format!("| {} |\n", cells.join(" | "));
        let mut text = format!(
            "| module | line | `{}` | `ALL` |\n",
            Part::ALL.map(part_name).join("` | `")
        );
        text += &format!("| --- |{}\n", " ---: |".repeat(Part::ALL.len() + 2));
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

fn family(name: &str, font: FontBuilder<'_>) -> Result<Module> {
    let part = |part: Part| {
        let packed = font.clone().characters(part.characters().chars()).pack();
        Ok((
            part_name(part),
            packed.with_context(|| format!("{name}::{part:?}"))?,
        ))
    };
    let fonts = Part::ALL
        .into_iter()
        .map(part)
        .collect::<Result<Vec<_>>>()?;
    let line = |(_, font): &(String, PackedFont)| (font.height, font.baseline);
    ensure!(
        fonts.iter().all(|it| line(it) == line(&fonts[0])),
        "the parts of {name} differ in their lines"
    );
    Ok(Module {
        name: name.into(),
        fonts,
    })
}

fn part_name(part: Part) -> String {
    format!("{part:?}").to_uppercase()
}

fn digit_width(font: &PackedFont) -> u8 {
    let zero = font.glyphs.iter().find(|glyph| glyph.character == '0');
    zero.map_or(0, |zero| zero.advance)
}
