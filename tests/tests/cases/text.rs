//! Text in files that name no font. The harness fails on a missing glyph.

use ui_core::Id;
use ui_sim::{Harness, LiveScreens};

use crate::{COLOR, MONO, play, read, start};

#[test]
fn the_default_fonts_gain_the_letters_of_any_script() {
    let lines = ["Größe Жук", "Nhiệt độ", "שלום 21", "درجة 21"]
        .map(|it| format!(r#"{{ "type": "text", "text": "{it}" }}"#));
    let file = read(&format!(
        r#""s": {{ "type": "panel", "layout": "column", "children": [{}] }}"#,
        lines.join(",")
    ));
    for (panel, kind) in [(MONO, "mono"), (COLOR, "color")] {
        start(file.clone(), panel, "")
            .assert_snapshot(format!("snapshots/case-scripts-{kind}.png"));
    }
}

#[test]
fn a_character_that_no_font_has_fails_a_test() {
    let file = read(r#""s": { "type": "text", "text": "温" }"#);
    let error = Harness::live(MONO, LiveScreens::new(file))
        .and_then(|mut it| it.play("wait:1").map(drop))
        .unwrap_err();
    assert!(error.to_string().contains("U+6E29"), "{error}");
}

#[test]
fn a_character_of_no_width_takes_no_room() {
    let device = play("zero-width", COLOR, "");
    let size = |name| device.ui().get(Id::new(name)).unwrap().rect().size();
    assert_eq!(size("zw"), size("ref"));
    assert_eq!(size("n").height, 2 * size("ref").height);
}
