//! The kinds of font file that designers hand over.
//!
//! The variable font is the `H` of Inter 4.0 with its default moved to Thin, under the licence in fonts/OFL.txt.

use ui_build::{BdfFont, FontError, Typeface};

use crate::{error, inter};

fn variable(extension: &str) -> Typeface {
    Typeface::open(format!("tests/fixtures/Inter-Thin-Variable.{extension}")).unwrap()
}

#[test]
fn woff_and_woff2_give_what_the_ttf_does() {
    let [ttf, woff, woff2] =
        ["ttf", "woff", "woff2"].map(|it| variable(it).font(20).characters(['H']).pack().unwrap());
    assert_eq!((&woff, &woff2), (&ttf, &ttf));
}

#[test]
fn a_variable_font_is_regular_unless_a_weight_is_chosen() {
    let typeface = variable("ttf");
    let font = typeface.font(40).characters(['H']);
    let ink = |font: &ui_build::FontBuilder<'_>| -> u32 {
        font.pack().unwrap().glyphs[0]
            .levels
            .iter()
            .map(|&it| u32::from(it))
            .sum()
    };
    let [thin, regular, bold] = [100, 400, 700].map(|it| ink(&font.clone().weight(it)));
    assert_eq!(ink(&font), regular);
    assert!(2 * thin < regular && regular < bold);

    assert_eq!(
        error(font.weight(950)).to_string(),
        "the font has no weight 950: it has 100 to 900"
    );
    let fixed = error(inter().font(16).characters(['H']).weight(700));
    assert!(fixed.to_string().contains("not a variable font"));
}

#[test]
fn a_format_that_is_not_read_is_named() {
    let (otb, bdf) = (
        include_bytes!("../fixtures/tiny.otb"),
        include_bytes!("../fixtures/tiny.bdf"),
    );
    let woff2 = include_bytes!("../fixtures/Inter-Thin-Variable.woff2");
    let files: [(&[u8], _); 6] = [
        (b"\x01fcp\x09\0\0\0", "a PCF font"),
        (b"\x1F\x8B\x08\0", "packed with gzip"),
        (b"%!PS-AdobeFont-1.0", "a Type 1 font"),
        (otb, "an OTB font"),
        (bdf, "a BDF font"),
        (&woff2[..200], "a WOFF2 font that is damaged"),
    ];
    for (data, format) in files {
        let message = Typeface::from_bytes(data).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("the data is {format}")),
            "{message}"
        );
    }
    assert!(matches!(
        BdfFont::from_bytes(woff2),
        Err(FontError::Format { .. })
    ));
}
