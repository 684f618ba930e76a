//! Turning what a shaper makes of an app's text into the tables that the chip looks up.
//!
//! The chip takes the most characters for which it has a glyph, in the form that their neighbours give them,
//! and adds the kerning to the next glyph. That is played here on each text. Wherever it differs from the shaper,
//! the characters there get one glyph together.

mod clusters;
mod items;
mod table;

use std::collections::BTreeMap;

use ui_core::font::packing::{Code, Form, Joining, is_right_to_left, mirror_image};
use unicode_normalization::UnicodeNormalization;

use super::face::Face;
use super::glyph::Glyph;
use super::{FontError, Kerning, Repertoire};
use clusters::{Look, Shaped, Shaper};
use items::Item;
use table::Table;

const ALEFS: [char; 4] = ['آ', 'أ', 'إ', 'ا'];

pub struct Shapes {
    looks: BTreeMap<Code, Look>,
    pub pairs: BTreeMap<(Code, Code), i32>,
    pub ligatures: BTreeMap<(Code, char), Code>,
    /// Some of it runs from right to left.
    pub reorders: bool,
}

pub fn shape(faces: &[Face<'_>], kept: &Repertoire, kerning: Kerning) -> Result<Shapes, FontError> {
    let shaper = &Shaper::new(faces, kerning != Kerning::None);
    let is_known = |&character: &char| shaper.face_of(character).is_some();
    let reorders = kept.all().filter(is_known).any(is_right_to_left);
    let images = kept.all().filter(|_| reorders).filter_map(mirror_image);
    // Letters of the simple scripts look the same everywhere, and a space stands in for other blanks.
    let simple = kept.all().filter(|&it| items::is_simple(it));
    let mut table = Table::new(kept.all().collect());
    for character in simple
        .chain(images)
        .collect::<std::collections::BTreeSet<_>>()
    {
        table.keep(
            &character.to_string(),
            Form::default(),
            shaper.alone(character)?,
        )?;
    }
    for &character in &kept.characters {
        keep_for_run_time(character, kept, shaper, &mut table)?;
    }

    let mut items: Vec<_> = kept
        .texts
        .iter()
        .flat_map(|text| items::split(text, faces))
        .collect();
    // A short word must get its glyphs before a longer one that begins with it, which can join more.
    items.sort_by_key(|it| (it.text.len(), it.text, it.face));
    items.dedup();
    let shaped = items
        .iter()
        .map(|item| shaper.shape(*item, Form::default()));
    let mut shapes = table.fit(&shaped.collect::<Result<Vec<_>, _>>()?)?;
    if kerning == Kerning::OfAscii {
        kern_ascii(kept, shaper, &mut shapes.pairs)?;
    }
    shapes.pairs.retain(|_, gap| *gap != 0);
    Ok(Shapes { reorders, ..shapes })
}

fn keep_for_run_time(
    character: char,
    kept: &Repertoire,
    shaper: &Shaper<'_>,
    table: &mut Table,
) -> Result<(), FontError> {
    let (Some(face), text) = (shaper.face_of(character), character.to_string()) else {
        return Ok(());
    };
    let joining = Joining::of(character);
    if !matches!(joining, Joining::Right | Joining::Dual) {
        let look = shaper.alone(character)?;
        return spellings(character)
            .iter()
            .try_for_each(|it| table.keep(it, Form::default(), look.clone()));
    }
    let with_alefs = ALEFS
        .iter()
        .filter(|it| character == 'ل' && kept.characters.contains(it));
    for text in with_alefs
        .map(|alef| format!("{text}{alef}"))
        .chain([text.clone()])
    {
        for (joins_before, joins_after) in
            [(false, false), (true, false), (false, true), (true, true)]
        {
            if !joins_after || joining == Joining::Dual && text.chars().count() == 1 {
                let form = Form {
                    joins_before,
                    joins_after,
                };
                let Shaped { clusters, .. } = shaper.shape(Item { text: &text, face }, form)?;
                table.keep(&text, form, Some(Look::of(face, &clusters)))?;
            }
        }
    }
    Ok(())
}

/// The character, and the ways to write it as a letter with one accent or two after it.
fn spellings(character: char) -> Vec<String> {
    let mut all = vec![character.to_string()];
    let parts: Vec<_> = all[0].nfd().collect();
    let is_accent = |it: &char| ('\u{300}'..'\u{370}').contains(it);
    match parts[..] {
        [base, accent] if is_accent(&accent) => all.push(String::from_iter([base, accent])),
        [base, one, other] if is_accent(&one) && is_accent(&other) => {
            for [first, second] in [[one, other], [other, one]] {
                let half: String = [base, first].into_iter().nfc().collect();
                all.extend([
                    String::from_iter([base, first, second]),
                    format!("{half}{second}"),
                ]);
            }
        }
        _ => {}
    }
    all.retain(|it| it.chars().count() == 1 || it.nfc().eq([character]));
    all
}

fn kern_ascii(
    kept: &Repertoire,
    shaper: &Shaper<'_>,
    pairs: &mut BTreeMap<(Code, Code), i32>,
) -> Result<(), FontError> {
    let ascii: Vec<_> = kept.characters.range(..'\u{80}').copied().collect();
    for (index, &one) in ascii.iter().enumerate() {
        let text: String = ascii[index..]
            .iter()
            .flat_map(|&other| [one, other])
            .chain([one])
            .collect();
        for item in items::split(&text, shaper.faces) {
            let shaped = shaper.shape(item, Form::default())?;
            for at in 1..shaped.clusters.len() {
                if let [&[first], &[second]] =
                    [at - 1, at].map(|it| shaped.text_of(it..it + 1).as_bytes())
                {
                    pairs
                        .entry((Code(first.into()), Code(second.into())))
                        .or_insert(shaped.gap_before(at));
                }
            }
        }
    }
    Ok(())
}

impl Shapes {
    pub fn glyphs(&self, faces: &[Face<'_>]) -> Result<BTreeMap<Code, Glyph>, FontError> {
        let mut glyphs = BTreeMap::new();
        for (&code, look) in &self.looks {
            let mut glyph = look.paint(&faces[look.face])?;
            faces[look.face].adjust(&mut glyph);
            glyphs.insert(code, glyph);
        }
        let face_of = |character: char| {
            self.looks
                .get(&character.into())
                .map(|look| &faces[look.face])
        };
        let digits: Vec<_> = ('0'..='9')
            .filter(|&it| face_of(it).is_some_and(|face| face.has_tabular_digits))
            .collect();
        let widest = digits.iter().map(|&it| glyphs[&it.into()].advance).max();
        // That space keeps a padded number still.
        let space = face_of(' ')
            .filter(|face| face.numbers.is_some())
            .map(|_| ' ');
        for character in digits.into_iter().chain(space) {
            if let Some((glyph, width)) = glyphs.get_mut(&character.into()).zip(widest) {
                glyph.widen(width);
            }
        }
        Ok(glyphs)
    }
}
