//! Fonts: shipped, from a file, from the app, joined and magnified.

use std::collections::BTreeSet;

use ui_core::font::{Chainable, Font, GlyphFont, Scaled};
use ui_core::widget::Canvas;
use ui_core::{Color, Point};

use super::definitions::DefinitionKind;
use super::images::Asset;
use super::{Props, Reader};
use crate::screens::dual::{Code, Dual, call, digest, lend, try_lend};
use crate::screens::table::FONT;
use crate::screens::text::Json;
use crate::{BdfFont, FontBuilder, FontError, Typeface};

pub type FontRef = Dual<&'static dyn Chainable>;

/// The keys that say how a font's file is converted.
const CONVERSION: [&str; 8] = [
    "size",
    "characters",
    "sharp",
    "tabular_digits",
    "proportional",
    "shift_down",
    "line_height",
    "baseline",
];

/// Stands in for a font of the app, of which it is not known what characters it lacks.
struct Preview(&'static dyn Chainable);

impl Font for Preview {
    fn height(&self) -> u8 {
        self.0.height()
    }

    fn advance(&self, character: char) -> u8 {
        self.0.advance(character)
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        self.0.paint(character, at, color, canvas);
    }
}

impl Chainable for Preview {
    fn baseline(&self) -> u8 {
        self.0.baseline()
    }

    fn has(&self, character: char) -> bool {
        self.0.has(character)
    }
}

fn erased<F: Chainable>(font: Dual<&'static F>) -> FontRef {
    font.map(|it| it as &dyn Chainable)
}

fn chain(mut fonts: Vec<FontRef>) -> FontRef {
    if fonts.len() == 1 {
        return fonts.remove(0);
    }
    let cast = |Dual { value, code }| Dual {
        value,
        code: Code::list("", [code], " as &dyn ::ui_core::font::Chainable"),
    };
    erased(call!(font::Chain::new(Dual::slice(fonts.into_iter().map(cast)))).lent())
}

impl Reader {
    pub(super) fn font(&mut self, json: &Json) -> Option<FontRef> {
        let name = self.name(json)?;
        let shipped =
            (!self.is_defined(DefinitionKind::Font, name)).then(|| self.shipped_font(name));
        shipped
            .flatten()
            .or_else(|| self.defined(DefinitionKind::Font, json))
    }

    fn shipped_font(&self, name: &str) -> Option<FontRef> {
        macro_rules! families {
            ($($family:ident)*) => {$(
                if name == stringify!($family) {
                    return Some(self.needed_parts(call!(&font::$family::BASIC), [
                        call!(&font::$family::LATIN),
                        call!(&font::$family::GREEK),
                        call!(&font::$family::CYRILLIC),
                        call!(&font::$family::ICONS),
                    ]));
                }
                if name == concat!(stringify!($family), ".all") {
                    return Some(erased(call!(&font::$family::ALL)));
                }
            )*};
        }
        families!(pixel_12 sans_12 sans_16 sans_22);
        Some(match name {
            "fixed_6x10" => erased(call!(&font::FIXED_6X10)),
            "fixed_8x13" => erased(call!(&font::FIXED_8X13)),
            "digits_sharp_22" => erased(call!(&font::digits::SHARP_22)),
            "digits_sharp_36" => erased(call!(&font::digits::SHARP_36)),
            "digits_smooth_40" => erased(call!(&font::digits::SMOOTH_40)),
            "digits_smooth_64" => erased(call!(&font::digits::SMOOTH_64)),
            _ => return None,
        })
    }

    fn needed_parts(
        &self,
        basic: Dual<&'static GlyphFont>,
        others: [Dual<&'static GlyphFont>; 4],
    ) -> FontRef {
        let is_needed =
            |part: &Dual<&GlyphFont>| self.characters.iter().any(|&it| part.value.has(it));
        let parts = [basic]
            .into_iter()
            .chain(others.into_iter().filter(is_needed));
        chain(parts.map(erased).collect())
    }

    pub(super) fn own_font(&mut self, name: &str, json: &Json) -> Option<FontRef> {
        let props = self.record(&FONT, json)?;
        let origin = self.one_of(&props, &["file", "chain", "rust"])?;
        if origin != Some("file") {
            self.refuse(&props, &CONVERSION, "\"file\"");
        }
        if origin != Some("rust") {
            self.refuse(&props, &["preview"], "\"rust\"");
        }
        let font = match origin {
            Some("file") => self.converted_font(&props)?,
            Some("chain") => chain(props.get("chain")?),
            Some(_) => {
                let preview = props.get::<FontRef>("preview");
                let preview = preview.or_else(|| self.shipped_font(props.word("preview")));
                let value = match self.host.font_named(name) {
                    Some(font) => font,
                    None => preview.map(|it| lend(("preview", &it.code), || Preview(it.value)))?,
                };
                let code = Code {
                    source: format!("&{}", props.get::<String>("rust")?),
                    mark: std::ptr::from_ref(value).addr() as u64,
                };
                Dual { value, code }
            }
            None => return self.fail(json.at, r#"a font needs "file", "chain" or "rust""#),
        };
        // Fonts that are chained from chains could double at each level.
        self.charge(font.code.source.len(), json.at)?;
        Some(match props.number::<u8>("scale") {
            1 => font,
            factor => {
                let scaled: Dual<Scaled<'_, dyn Chainable>> =
                    call!(font::Scaled::new(font, factor));
                erased(scaled.lent())
            }
        })
    }

    fn converted_font(&mut self, props: &Props) -> Option<FontRef> {
        let bytes = self.asset_file(props)?;
        let is_bdf = props
            .get::<String>("file")?
            .to_lowercase()
            .ends_with(".bdf");
        match (is_bdf, props.has("size")) {
            (true, _) => self.refuse(props, &["size"], "a font that is not BDF"),
            (false, false) => return self.fail(props.at, "this font needs \"size\""),
            (false, true) => {}
        }
        let options = CONVERSION.map(|it| props.json(it).map(|json| format!("{:?}", json.value)));
        let in_file = (!props.has("characters")).then_some(&self.characters);
        let key = digest((&bytes, options, in_file));
        let converted = try_lend(key, || {
            let name = format!("FONT_{key:016X}");
            match is_bdf {
                true => {
                    let face = BdfFont::from_bytes(bytes)?;
                    convert(face.font(), name, props, in_file, |it| face.has(it))
                }
                false => {
                    let face = Typeface::from_bytes(bytes)?;
                    let font = face.font(props.number("size"));
                    convert(font, name, props, in_file, |it| face.has(it))
                }
            }
        });
        match converted {
            Ok(asset) => Some(erased(self.keep_asset(asset))),
            Err(error) => self.fail(props.at("file"), error.to_string()),
        }
    }
}

fn convert(
    mut font: FontBuilder<'_>,
    name: String,
    props: &Props,
    in_file: Option<&BTreeSet<char>>,
    has: impl Fn(char) -> bool,
) -> Result<Asset<GlyphFont>, FontError> {
    if let Some(in_file) = in_file {
        font = font.characters(
            (' '..='~')
                .chain(in_file.iter().copied())
                .filter(|&it| has(it)),
        );
    }
    font = font.characters(
        props
            .get::<String>("characters")
            .unwrap_or_default()
            .chars(),
    );
    if props.flag("sharp") {
        font = font.sharp();
    }
    if props.flag("tabular_digits") {
        font = font.tabular_digits();
    }
    if let Some(gap) = props.integer("proportional") {
        font = font.proportional(gap);
    }
    if let Some(pixels) = props.integer("line_height") {
        font = font.line_height(pixels);
    }
    if let Some(pixels) = props.integer("baseline") {
        font = font.baseline(pixels);
    }
    font = font.shift_down(props.number("shift_down"));
    let (packed, source) = font.pack_and_write(&name)?;
    Ok(Asset {
        source,
        value: packed.leak(),
        name,
    })
}
