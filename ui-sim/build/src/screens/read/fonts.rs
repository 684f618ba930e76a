//! Fonts: shipped, from a file, from the app, joined and magnified.

use ui_core::font::{Chainable, Font, Scaled};
use ui_core::widget::Canvas;
use ui_core::{Color, Point};

use super::cutting::{Fixed, stand_in};
use super::definitions::DefinitionKind;
use super::{Props, Reader};
use crate::font::{Repertoire, visible};
use crate::screens::dual::{Code, Dual, call, digest, lend};
use crate::screens::table::FONT;
use crate::screens::text::Json;
use crate::{BdfFont, FontBuilder, Typeface, shipped};

pub type FontRef = Dual<&'static dyn Chainable>;

/// The keys that say how a font's file is converted.
const CONVERSION: [&str; 10] = [
    "size",
    "weight",
    "kerning",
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

pub fn erased<F: Chainable>(font: Dual<&'static F>) -> FontRef {
    font.map(|it| it as &dyn Chainable)
}

pub fn chain(mut fonts: Vec<FontRef>) -> FontRef {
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

    fn shipped_font(&mut self, name: &str) -> Option<FontRef> {
        macro_rules! cut {
            ($($font:ident)*) => {$(
                if name == stringify!($font) {
                    return self.cut_shipped(name, shipped::$font).ok();
                }
            )*};
        }
        cut!(pixel_12 sans_12 sans_16 sans_22 digits_sharp_22 digits_sharp_36 digits_smooth_40 digits_smooth_64);
        let (all, more): (_, fn() -> _) = match name {
            "fixed_6x10" => {
                return self
                    .extended(Fixed::Small)
                    .or(Some(erased(call!(&font::FIXED_6X10))));
            }
            "fixed_8x13" => {
                return self
                    .extended(Fixed::Large)
                    .or(Some(erased(call!(&font::FIXED_8X13))));
            }
            "pixel_12.all" => (call!(&font::pixel_12::ALL), shipped::pixel_12),
            "sans_12.all" => (call!(&font::sans_12::ALL), shipped::sans_12),
            "sans_16.all" => (call!(&font::sans_16::ALL), shipped::sans_16),
            "sans_22.all" => (call!(&font::sans_22::ALL), shipped::sans_22),
            _ => return None,
        };
        let beyond = self.beyond(name, all.value, more);
        Some(chain([erased(all)].into_iter().chain(beyond).collect()))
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
        let kept = match props.get::<String>("characters") {
            Some(own) => self
                .whole_text()
                .map(|whole| [(); 2].map(|()| words_within(&whole.known, &own))),
            None => self.repertoires(false),
        };
        let Some(kept) = kept else {
            return Some(stand_in());
        };
        let options = CONVERSION.map(|it| props.json(it).map(|json| format!("{:?}", json.value)));
        let converted = self.cut_font(digest((&bytes, options)), &kept, &|convert| match is_bdf {
            true => convert(with_options(BdfFont::from_bytes(&bytes)?.font(), props)),
            false => convert(with_options(
                Typeface::from_bytes(&*bytes)?.font(props.number("size")),
                props,
            )),
        });
        converted
            .map_err(|error| self.fail::<()>(props.at("file"), error.to_string()))
            .ok()
    }
}

/// The words that have only these characters, which are then shaped as they are written.
fn words_within(known: &Repertoire, characters: &str) -> Repertoire {
    let (mut words, own) = (Repertoire::default(), Vec::from_iter(visible(characters)));
    let all = known.texts.iter().flat_map(|it| it.split_whitespace());
    all.filter(|word| visible(word).all(|it| own.contains(&it)))
        .for_each(|word| words.add_text(word));
    words
}

fn with_options<'a>(mut font: FontBuilder<'a>, props: &Props) -> FontBuilder<'a> {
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
    if let Some(weight) = props.integer("weight") {
        font = font.weight(weight);
    }
    if props.get("kerning") == Some(false) {
        font = font.without_kerning();
    }
    font.shift_down(props.number("shift_down"))
}
