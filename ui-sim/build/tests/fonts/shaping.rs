//! What the chip paints from its tables, against a shaper and a rasteriser that are given the whole line.

use embedded_graphics::prelude::*;
use harfrust::{Buffer, Feature, ShapeOptions, ShaperFont, Tag};
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};
use ui_core::font::Chainable;

use crate::support::{Coverage, MARGIN, converted, shipped, typeface};

/// Large enough that a dot or a mark in the wrong place is more than a pixel off.
const SIZE: u16 = 32;

const LATIN: (&str, &[&str]) = (
    "Inter-Medium",
    &[
        "AVATAR, To Wave",
        "staff of fjords",
        "Größe (Y.) 21.5",
        "Tiếng Việt: Nhiệt độ",
        "Zoe\u{308} x\u{301} q\u{323}\u{307}",
        "Температура ГДА",
        "Ρυθμίσεις ΑΥΤΟ",
    ],
);
const HEBREW: (&str, &[&str]) = (
    "NotoSansHebrew-Regular",
    &["טמפרטורה", "הגדרות רשת", "שָׁלוֹם עוֹלָם", "בְּרֵאשִׁית"],
);
const ARABIC: (&str, &[&str]) = (
    "NotoSansArabicUI-Regular",
    &[
        "درجة الحرارة",
        "الإعدادات",
        "السلام عليكم",
        "لا إله",
        "الله",
        "مُحَمَّد",
        "تشغيل ـــ إيقاف",
    ],
);
const PERSIAN: (&str, &[&str]) = (
    "NotoSansArabicUI-Regular",
    &["تنظیمات", "می\u{200C}خواهم", "پنجشنبه گرم", "ژاله چای"],
);
const THAI: (&str, &[&str]) = (
    "NotoSansThaiUI-Regular",
    &["อุณหภูมิ", "การตั้งค่า", "น้ำร้อน", "ปิ่นโต ญี่ปุ่น", "ผู้ใหญ่ ฐู ญู"],
);
const DEVANAGARI: (&str, &[&str]) = (
    "NotoSansDevanagariUI-Regular",
    &[
        "तापमान",
        "सेटिंग्स",
        "हिन्दी क्षत्रिय",
        "आर्द्रता",
        "कार्यक्रम द्वार",
        "स्त्री पूर्ति",
    ],
);

/// The line in whole pixels, with its pen at the margin and its baseline at `baseline`.
fn reference(name: &str, text: &str, baseline: i32, without: &[&[u8; 4]]) -> Coverage {
    let data = std::fs::read(shipped(name)).unwrap();
    let font = harfrust::Font::new(data.clone(), 0).unwrap();
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    let off: Vec<_> = without
        .iter()
        .map(|tag| Feature::new(Tag::new(tag), 0, ..))
        .collect();
    let font = ShaperFont::new(&font).with_scale(SIZE.into());
    harfrust::shape(&font, &mut buffer, ShapeOptions::new().features(&off)).unwrap();

    let mut context = ScaleContext::new();
    let outlines = FontRef::from_index(&data, 0).unwrap();
    let mut scaler = context
        .builder(outlines)
        .size(SIZE.into())
        .hint(true)
        .build();
    let (mut coverage, mut pen) = (Coverage::blank(), Point::new(MARGIN, MARGIN + baseline));
    for (glyph, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        assert_ne!(glyph.glyph_id, 0, "{name} lacks some of {text:?}");
        let image = Render::new(&[Source::Outline])
            .render(&mut scaler, glyph.glyph_id as u16)
            .unwrap();
        let (place, width) = (image.placement, image.placement.width as i32);
        let corner = pen
            + Point::new(
                position.x_offset + place.left,
                -position.y_offset - place.top,
            );
        for (index, &level) in (0..).zip(&image.data) {
            coverage.add(corner + Point::new(index % width, index / width), level);
        }
        pen.x += position.x_advance;
    }
    coverage
}

/// Whether each pixel that is mostly ink in one has ink in the other, there or one pixel away.
fn agree(ours: &Coverage, theirs: &Coverage) -> bool {
    // A line starts at its first ink where that is left of the pen.
    let lead = theirs.above(0).map(|it| MARGIN - it.x).fold(0, i32::max);
    let is_near = |one: &Coverage, other: &Coverage, shift: i32| {
        one.above(159).all(|at| {
            (0..9).any(|it| other.at(at + Point::new(shift + it % 3 - 1, it / 3 - 1)) > 95)
        })
    };
    is_near(ours, theirs, -lead) && is_near(theirs, ours, lead)
}

/// All texts share one font, so the rules for one must not spoil another.
fn assert_agreement((name, texts): (&str, &[&str])) {
    let typeface = typeface(name);
    let font = converted(
        &texts
            .iter()
            .fold(typeface.font(SIZE), |font, text| font.text(text)),
    );
    for text in texts {
        let ours = Coverage::of(font, text);
        let theirs = reference(name, text, font.baseline().into(), &[]);
        assert!(
            agree(&ours, &theirs),
            "{text:?} is{ours:?}\nand not{theirs:?}"
        );
    }
}

#[test]
fn latin_greek_and_cyrillic_agree() {
    assert_agreement(LATIN);
}

#[test]
fn hebrew_agrees() {
    assert_agreement(HEBREW);
}

#[test]
fn arabic_and_persian_agree() {
    assert_agreement(ARABIC);
    assert_agreement(PERSIAN);
}

#[test]
fn thai_agrees() {
    assert_agreement(THAI);
}

#[test]
fn devanagari_agrees() {
    assert_agreement(DEVANAGARI);
}

/// The font knows the letters and none of the words, as for a name that comes over a wire.
#[test]
fn arabic_that_the_build_never_saw_is_joined() {
    let (name, typeface) = (ARABIC.0, typeface(ARABIC.0));
    let letters = ('\u{621}'..='\u{63A}').chain('\u{640}'..='\u{64A}');
    let font = converted(
        &typeface
            .font(SIZE)
            .characters([' '].into_iter().chain(letters)),
    );
    for text in ["السلام عليكم", "مطبخ", "غسالة ملابس", "لأن ماء"] {
        // The build can kern only the pairs that it has seen.
        let theirs = reference(name, text, font.baseline().into(), &[b"kern"]);
        let ours = Coverage::of(font, text);
        assert!(
            agree(&ours, &theirs),
            "{text:?} is{ours:?}\nand not{theirs:?}"
        );
    }
}

#[test]
fn the_comparison_tells_when_one_rule_is_left_out() {
    for (name, text, feature) in [
        (LATIN.0, "AVATAR", b"kern"),
        (HEBREW.0, "שָׁלוֹם", b"mark"),
        (ARABIC.0, "عليكم", b"medi"),
        (THAI.0, "การตั้งค่า", b"mkmk"),
        (DEVANAGARI.0, "पूर्ति", b"rphf"),
    ] {
        let font = converted(&typeface(name).font(SIZE).text(text));
        let spoilt = reference(name, text, font.baseline().into(), &[feature]);
        assert!(!agree(&Coverage::of(font, text), &spoilt), "{text:?}");
    }
}
