//! Kerning, overhangs and marks, and what they cost a repaint.

use fastrand::Rng;
use ui_build::shipped;
use ui_core::font::packing::Joining;
use ui_core::font::sans_16;
use ui_core::{Anchor, Language, Length::Fill, Locale, Rect, Strip, Text, Ui};
use unicode_joining_type::{JoiningType, get_joining_type};

use crate::raster::Raster;
use crate::support::{Coverage, SCREEN, converted, screen, show};
use crate::{inter, width};

/// The windows of the next frame together.
fn sent(ui: &mut Ui) -> Rect {
    let (mut buffer, mut all) = ([0; SCREEN.width as usize], Vec::new());
    let mut strip = Strip::rgb565(&mut buffer);
    let sent = ui.frame(&mut strip).send(|chunk| {
        all.push(chunk.area());
        Ok::<_, ()>(())
    });
    sent.unwrap();
    all.into_iter().reduce(Rect::envelope).unwrap()
}

#[test]
fn kerning_draws_letters_together_unless_it_is_left_out() {
    let inter = inter();
    let font = inter.font(24).text("AVATAR");
    let [kerned, plain] = [font.clone(), font.without_kerning()].map(|it| converted(&it));
    let cells: i32 = ["A", "V", "A", "T", "A", "R"]
        .map(|it| width(plain, it))
        .iter()
        .sum();
    assert_eq!(width(plain, "AVATAR"), cells);
    assert!(width(kerned, "AVATAR") <= cells - 6);
}

#[test]
fn a_changed_digit_sends_its_own_cell() {
    let inter = inter();
    let font = inter.font(24).tabular_digits().characters(' '..='~');
    let font = converted(&font);
    let mut ui = screen(font);
    let text = ui.add(Text::new("AVA 21.4 V, To")).unwrap();
    sent(&mut ui);
    ui.set_text(text, "AVA 21.7 V, To").unwrap();
    let (sent, digit) = (sent(&mut ui), width(font, "0"));
    assert!(
        (1..=digit + 1).contains(&sent.width()),
        "{sent:?} for {digit}"
    );
}

#[test]
fn a_letter_and_its_accent_are_the_accented_letter_in_the_librarys_fonts() {
    for (composed, decomposed) in [
        ("Zoë", "Zoe\u{308}"),
        ("Việt", "Vie\u{323}\u{302}t"),
        ("й", "и\u{306}"),
    ] {
        assert_eq!(
            Coverage::of(&sans_16::ALL, decomposed),
            Coverage::of(&sans_16::ALL, composed)
        );
    }
}

#[test]
fn letters_join_as_unicode_says() {
    for character in ('\u{620}'..='\u{6FF}').chain('\u{750}'..='\u{77F}') {
        let expected = match get_joining_type(character) {
            JoiningType::RightJoining => Joining::Right,
            JoiningType::DualJoining | JoiningType::JoinCausing => Joining::Dual,
            JoiningType::Transparent => Joining::Transparent,
            _ => Joining::None,
        };
        assert_eq!(Joining::of(character), expected, "{character:?}");
    }
}

#[test]
fn any_change_of_text_in_any_script_leaves_what_a_full_repaint_does() {
    const WORDS: [&str; 16] = [
        "AVA",
        "To",
        "fj",
        "21.5",
        "7",
        " ",
        " ",
        "(",
        ")",
        "e\u{308}",
        "שָׁלוֹם",
        "السلام",
        "عليكم",
        "น้ำร้อน",
        "पूर्ति",
        "\n",
    ];
    static HEBREW: Locale = Locale::named("he");
    let inter = inter();
    let font = inter
        .font(16)
        .or(shipped::sans_16())
        .characters('\u{627}'..='\u{63A}');
    let font = font.characters('\u{641}'..='\u{64A}');
    let font = converted(&WORDS.iter().fold(font, |font, word| font.text(word)));
    for seed in 0..12 {
        let (rng, mut ui) = (&mut Rng::with_seed(seed), screen(font));
        if seed % 2 == 1 {
            ui.set_language(Language::new(0).with_locale(&HEBREW));
        }
        let align = [Anchor::Left, Anchor::Center, Anchor::Right][seed as usize % 3];
        let text = || Text::new("").align(align);
        let texts: [ui_core::Selector; 4] = [
            ui.add(text().offset(5, 0)).unwrap().into(),
            ui.add(text().offset(0, 30).size(Fill, 30)).unwrap().into(),
            ui.add(text().ellipsis().offset(0, 62).width(70))
                .unwrap()
                .into(),
            ui.add(text().wrap().offset(300, 0).size(90, 90))
                .unwrap()
                .into(),
        ];
        let (mut words, mut partial, mut full) =
            (["7"; 6], Raster::new(SCREEN), Raster::new(SCREEN));
        for _ in 0..20 {
            words[rng.usize(..6)] = WORDS[rng.usize(..WORDS.len())];
            let text = &*words.concat().leak();
            texts.iter().for_each(|&it| ui.set_text(it, text).unwrap());
            show(&mut ui, &mut partial);
            ui.repaint_all();
            show(&mut ui, &mut full);
            assert!(partial.pixels == full.pixels, "seed {seed}, {text:?}");
        }
    }
}
