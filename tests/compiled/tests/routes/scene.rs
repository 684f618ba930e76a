//! The reference scene keeps its generated source, so that the builds for chips need no `ui-build`.

use std::{env, fs};

use ui_build::{Host, ScreenFile};

#[test]
fn the_source_of_the_reference_scene_is_current() {
    let source = ScreenFile::open("../scene/screens.json", &Host::new())
        .unwrap()
        .to_rust();
    assert_is_current("../scene/src/file/screens.rs", &source);
}

#[track_caller]
pub fn assert_is_current(path: &str, source: &str) {
    if env::var_os("UI_SIM_UPDATE").is_some() {
        fs::write(path, source).unwrap();
    }
    let kept = fs::read_to_string(path).unwrap();
    assert!(
        kept.lines().eq(source.lines()),
        "{path} is stale: run this with UI_SIM_UPDATE=1"
    );
}
