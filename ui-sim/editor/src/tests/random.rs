//! Random edits of files as people save them.

use std::fs;

use fastrand::Rng;
use ui_build::table::WIDGETS;

use super::edits::{SAMPLE, open};
use crate::{
    disk::Disk,
    document::{Change, Document, Edit, EditError, Gesture, InsertionPoint, Place, Side},
    palette,
    property_grid::blank,
    rows,
    source::{Path, Snippet},
};

fn samples() -> Vec<String> {
    let bare = SAMPLE
        .lines()
        .map(|it| it.split("//").next().unwrap().trim());
    vec![
        SAMPLE.to_owned(),
        format!(
            "\u{FEFF}{}",
            SAMPLE.replace('\n', "\r\n").replace("  ", "\t")
        ),
        bare.collect::<String>()
            .replace(", ", ",")
            .replace(": ", ":"),
        SAMPLE
            .replace(",\n", " // before a comma\n,")
            .replace(", ", " /* c */ ,\n"),
        String::new(),
        "// only a comment".to_owned(),
    ]
}

fn random_edit(rng: &mut Rng, document: &Document) -> Edit {
    let rows = rows::of(document.parsed(), "");
    let [place, other, third] = [(); 3].map(|()| rng.choice(&rows).unwrap().item.clone());
    let places = if rng.u8(..4) == 0 {
        vec![place.clone(), third]
    } else {
        vec![place.clone()]
    };
    let slot = rng
        .choice([
            InsertionPoint::Before as fn(Path) -> InsertionPoint,
            InsertionPoint::After,
            InsertionPoint::Into,
        ])
        .unwrap()(other.object());
    let name = rng
        .choice([
            "a", "b", "né", "日本", "a b", "$x", "q\"\\", "", "first", "a.b",
        ])
        .unwrap()
        .to_owned();
    let record = rng.choice(WIDGETS).unwrap();
    let properties: Vec<_> = record
        .properties()
        .filter(|it| !["id", "type", "children"].contains(&it.name))
        .collect();
    let property = rng.choice(properties).unwrap();
    let key = rng
        .choice(["text", "x", "links", "on_press", "style"])
        .unwrap();
    match rng.u8(..14) {
        0 => Edit::Change(
            place,
            vec![Change::set(property.name, blank(property.kind))],
        ),
        1 => Edit::Change(place, vec![Change::set("x", Snippet::raw(rng.i8(..)))]),
        2 => Edit::Change(place, vec![Change::Remove(Path::of(&[key]))]),
        3 => Edit::Rename(place, name),
        4 => Edit::Paste(
            slot,
            palette::widget(document.parsed(), record).json().to_owned(),
        ),
        5 => Edit::Paste(slot, document.copy(&places).unwrap_or_default()),
        6 => Edit::Duplicate(places),
        7 | 8 => Edit::Move(places, slot),
        9 => Edit::Delete(places),
        10 | 11 => Edit::Link(
            place,
            rng.choice(Side::ALL).unwrap(),
            rng.bool().then_some(other),
        ),
        12 => Edit::Prefab(places, name),
        _ => Edit::AddScreen,
    }
}

fn comments(text: &str) -> usize {
    text.matches("//").count() + text.matches("/*").count()
}

#[test]
fn edits_and_as_many_undos_give_the_original_bytes() {
    let mut done = 0;
    for (seed, original) in (0..120).zip(samples().into_iter().cycle()) {
        let (mut rng, mut document, mut texts) = (
            Rng::with_seed(seed),
            open(&original),
            vec![original.clone()],
        );
        for _ in 0..25 {
            let (edit, before) = (random_edit(&mut rng, &document), document.text().to_owned());
            let outcome = document.apply(edit.clone(), None);
            assert!(
                !matches!(outcome, Err(EditError::Syntax(_))),
                "seed {seed}: {edit:?} on\n{before}"
            );
            assert!(outcome.is_ok() || document.text() == before, "seed {seed}");
            if document.text() == before {
                continue;
            }
            if matches!(
                edit,
                Edit::Rename(..) | Edit::Paste(..) | Edit::Duplicate(_) | Edit::AddScreen
            ) {
                assert!(
                    comments(document.text()) >= comments(&before),
                    "seed {seed}: {edit:?} on\n{before}"
                );
            }
            let bare_line_ends = document.text().replace("\r\n", "").contains('\n');
            assert!(
                !(original.contains('\r') && bare_line_ends),
                "seed {seed}: {edit:?}"
            );
            texts.push(document.text().to_owned());
            // Most edits are of a file without errors, as a user's are.
            if document.parsed().file().is_err() && rng.u8(..4) > 0 {
                document.undo();
                texts.pop();
            }
        }
        done += texts.len() - 1;
        for text in texts.iter().rev().skip(1) {
            document.undo();
            assert_eq!(document.text(), text, "seed {seed}");
        }
        assert!(!document.can_undo() && document.text() == original);
        for text in &texts[1..] {
            document.redo();
            assert_eq!(document.text(), text, "seed {seed}");
        }
    }
    assert!(done > 600, "only {done} edits were carried out");
}

#[test]
fn moving_loses_no_comment() {
    for (seed, original) in (0..24).zip(samples().into_iter().cycle()) {
        let (mut rng, mut document) = (Rng::with_seed(seed), open(&original));
        for _ in 0..100 {
            if let edit @ Edit::Move(..) = random_edit(&mut rng, &document) {
                document.apply(edit, None).ok();
            }
        }
        assert_eq!(
            comments(document.text()),
            comments(&original),
            "seed {seed}:\n{}",
            document.text()
        );
    }
}

#[test]
fn a_gesture_is_one_step_and_none_if_it_ends_where_it_began() {
    for (last, steps) in [("\"é\"", 1), ("\"home\"", 0)] {
        let mut document = open(SAMPLE);
        for value in ["\"è\"", "\"about\"", last] {
            let edit = Edit::Change(
                Place::file(),
                vec![Change::set("start", Snippet::raw(value))],
            );
            document.apply(edit, Some(Gesture::default())).unwrap();
        }
        assert_eq!(document.can_undo(), steps == 1);
        document.undo();
        assert!(document.text() == SAMPLE && !document.can_undo());
    }
}

#[test]
fn opening_and_saving_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("screens.json");
    for text in samples().into_iter().chain(["{ broken".to_owned()]) {
        fs::write(&path, &text).unwrap();
        let mut disk = Disk::open(path.clone()).unwrap();
        let document = open(disk.base());
        // So that it has to be written.
        fs::remove_file(&path).unwrap();
        disk.save(document.text()).unwrap();
        assert_eq!(fs::read(&path).unwrap(), text.as_bytes());
    }
}
