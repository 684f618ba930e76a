//! Fonts and formatted text.

use embedded_graphics::mono_font::iso_8859_1::FONT_6X10;
use ui_core::font::{Bidi, Chain, Chainable, FIXED_6X10, FIXED_8X13, Font, GlyphFont};
use ui_core::font::{Scaled, U8g2Font};
use ui_core::format::{TextPart, TextWriter};
use ui_core::{Anchor, Calibration, Decimal, DrawError, Error, Id, Label, Labels, Language};
use ui_core::{Locale, Plural, Size, Ui};

use crate::tree::element;
use crate::{any, keep, keep_all};

pub fn fonts(_: &mut Ui) {
    // A font that escapes as a trait object links all its methods, for any contents.
    let fonts: [&dyn Chainable; 8] = [
        &FIXED_6X10,
        &FIXED_8X13,
        &FONT_6X10,
        // Unknown bytes may ask for any encoding, and for shaping, joining and reordering.
        &GlyphFont::from_bytes(any(&[])),
        &Bidi::new(any::<&dyn Chainable>(&FIXED_6X10)),
        &U8g2Font::from_bytes(any(&[])),
        &Chain::new(any(&[])),
        &Scaled::new(any::<&dyn Chainable>(&FIXED_6X10), any(0)),
    ];
    keep::<&dyn Font>(&Scaled::new(any::<&dyn Font>(&FIXED_6X10), any(0)));
    keep(fonts);
}

struct Unit;

impl TextPart for Unit {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        writer.push(any(""));
    }
}

pub fn formatting(ui: &mut Ui) {
    let number = Decimal::new(any(0)).digits(any(0)).decimals(any(0));
    let (signed, byte, text) = any((0_i32, 0_u8, ""));
    let (error, draw_error) = any((Error::Stale, DrawError::<u8>::NoScreen));
    keep_all![
        ui.set_text(element(), text),
        ui.format_text(element(), text),
        ui.format_text(element(), (number, text, Unit)),
        ui.format_text(element(), (number.grouped(), number.padded(any(0)))),
        ui.format_text(element(), format_args!("{signed:+5} {byte:02x} {text}")),
        ui.format_text(element(), format_args!("{error} {draw_error}")),
        ui.format_text(element(), format_args!("{}", Id::new(text))),
        Calibration::from_bytes(any(&Calibration::identity(Size::zero()).to_bytes()))
            .map_err(|error| ui.format_text(element(), format_args!("{error}"))),
    ];
}

pub fn languages(ui: &mut Ui) {
    let label = any(Label::translated(any(&[""])));
    let labels = any(Labels::from(any(&[""])));
    let locale = Locale::named(any(""))
        .separators(any(0), any(""))
        .plural(any(Plural::Arabic));
    ui.set_language(
        Language::new(any(0)).with_locale(any(const { &Locale::ENGLISH.right_to_left() })),
    );
    keep_all![
        locale,
        ui.format_text(element(), label.with((label, Decimal::new(any(0))))),
        ui.format_text(element(), label.count(any(0))),
        label.in_language(ui.language()),
        labels.get(any(0)),
        labels.iter().count(),
        ui.set_text(element(), label),
        ui.format_text(element(), label),
    ];
    if let Some(cx) = ui.get(element()).ok().and_then(|info| info.context()) {
        let text = cx.format::<8>((label, Decimal::new(any(0))));
        let line = text.line(cx.font(), cx.content_area(), any(Anchor::Top));
        keep_all![line.bounds(), text.as_str(), cx.translate(label), cx.zoom()];
    }
}
