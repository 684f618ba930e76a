//! What each edit does to the text, to the byte.

use ui_build::Host;

use crate::{
    document::{Change, Document, Edit, EditError, InsertionPoint, Place, Side},
    rows,
    source::{Path, Snippet},
};

pub const SAMPLE: &str = include_str!("sample.json");

pub fn open(text: &str) -> Document {
    Document::new(
        "sample.json".into(),
        text.to_owned(),
        Host::new(),
        ui_harness::Panel::SSD1306_128X64,
    )
}

/// By the title of its first row.
fn place(document: &Document, title: &str) -> Place {
    rows::of(document.parsed(), "")
        .into_iter()
        .find(|it| it.title == title)
        .unwrap()
        .item
}

/// As the sample is, and as Windows saves it with tabs. Each pair is a replacement in it.
#[track_caller]
fn check(edit: impl Fn(&dyn Fn(&str) -> Place) -> Edit, replacements: &[(&str, &str)]) {
    let mut expected = SAMPLE.to_owned();
    for (old, new) in replacements {
        assert!(expected.contains(old), "{old}");
        expected = expected.replacen(old, new, 1);
    }
    for save in [
        |it: &str| it.to_owned(),
        |it: &str| format!("\u{FEFF}{}", it.replace('\n', "\r\n").replace("  ", "\t")),
    ] {
        let mut document = open(&save(SAMPLE));
        document
            .apply(edit(&|title| place(&document, title)), None)
            .unwrap();
        assert!(
            document.text() == save(&expected),
            "{}",
            diffy::create_patch(&save(&expected), document.text())
        );
        assert_eq!(document.parsed().errors().next(), None);
    }
}

fn inner(instance: Place, key: &str) -> Place {
    Place::Inner {
        instance: instance.object(),
        key: key.to_owned(),
    }
}

#[test]
fn a_key_is_written_as_its_neighbours_are() {
    let gap = || vec![Change::set("gap", Snippet::raw(2))];
    check(
        |at| Edit::Change(at("panel"), gap()),
        &[("\"column\",\n", "\"column\",\n      \"gap\": 2,\n")],
    );
    check(
        |at| Edit::Change(at("box"), gap()),
        &[("\"box\", ", "\"box\", \"gap\": 2, ")],
    );
    check(
        |at| Edit::Change(at("level"), vec![Change::Remove(Path::of(&["x"]))]),
        &[(", \"x\": 4.0", "")],
    );
    check(
        |_| Edit::Change(Place::file(), vec![Change::Remove(Path::of(&["start"]))]),
        &[("\"start\": \"home\", ", "")],
    );
}

#[test]
fn renaming_follows_links_actions_arguments_and_overrides_but_not_texts_or_other_screens() {
    let rename = |title: &'static str| {
        move |at: &dyn Fn(&str) -> Place| Edit::Rename(at(title), "new".into())
    };
    check(
        rename("first"),
        &[
            ("\"id\": \"first\"", "\"id\": \"new\""),
            ("\"focus\": \"first\"", "\"focus\": \"new\""),
        ],
    );
    check(
        rename("one"),
        &[("\"one\"", "\"new\""), ("one.go", "new.go")],
    );
    check(rename("last"), &[("\"last\"", "\"new\""); 2]);
    check(rename("level"), &[("\"level\"", "\"new\""); 2]);
    check(rename("about"), &[("\"about\"", "\"new\""); 2]);
    check(rename("home"), &[("\"home\"", "\"new\""); 2]);
    check(
        rename("row"),
        &[
            ("\"row\": {", "\"new\": {"),
            ("\"use\": \"row\"", "\"use\": \"new\""),
        ],
    );
    let in_template = |index: usize| {
        Place::Element(Path::of(&["templates", "row", "body", "children"]).join(index))
    };
    check(
        |_| Edit::Rename(in_template(1), "new".into()),
        &[("\"go\"", "\"new\""), ("one.go", "one.new")],
    );
    check(
        |_| Edit::Rename(in_template(2), "new".into()),
        &[("\"mark\"", "\"new\""); 3],
    );
    check(
        |_| Edit::Rename(Place::Entry(Path::of(&["styles", "loud"])), "new".into()),
        &[("\"loud\"", "\"new\""); 2],
    );
    check(
        |at| Edit::Rename(at("level"), "a$\"".into()),
        &[("\"level\"", r#""a$$\"""#), ("\"level\"", r#""a$\"""#)],
    );
}

const FIRST: &str = r#"        // above first
        { "type": "button", "id": "first", "text": "first", "style": "loud",
          "links": { "down": "one.go" }, "on_press": [{ "open": "about" }] }, // beside first
"#;

#[test]
fn a_move_takes_its_comments_along_and_a_deletion_leaves_them() {
    let moved = format!("{FIRST}      ],");
    check(
        |at| {
            Edit::Move(
                vec![at("first")],
                InsertionPoint::After(at("last").object()),
            )
        },
        &[(FIRST, ""), ("      ],", &moved)],
    );
    let comments = "        // above first\n        // beside first\n";
    check(
        |at| Edit::Delete(vec![at("first")]),
        &[(FIRST, comments), (" { \"focus\": \"first\" },", "")],
    );
    check(
        |at| {
            Edit::Move(
                vec![at("first")],
                InsertionPoint::Before(at("one").object()),
            )
        },
        &[],
    );
}

#[test]
fn deleting_a_screen_removes_what_opens_it() {
    let about = ",\n    \"about\": { \"type\": \"button\", \"id\": \"first\", \"text\": \"Back\", \"on_press\": \"back\" }";
    check(
        |at| Edit::Delete(vec![at("about")]),
        &[
            (about, ""),
            (", \"on_press\": [{ \"open\": \"about\" }]", ""),
        ],
    );
}

#[test]
fn a_paste_gets_fresh_ids_keeps_its_inner_links_and_its_references_outwards() {
    let copied = r#"{ "type": "button", "id": "first", "links": { "down": "one.go", "up": "last" } },
        { "use": "row", "id": "one", "with": { "label": "first", "next": "first" } }"#;
    let pasted = r#"        { "type": "button", "id": "first_2", "links": { "down": "one_2.go", "up": "last" } },
        { "use": "row", "id": "one_2", "with": { "label": "first", "next": "first_2" } },
      ],"#;
    check(
        |at| Edit::Paste(InsertionPoint::Into(at("panel").object()), copied.into()),
        &[("      ],", pasted)],
    );
}

#[test]
fn a_link_is_written_at_both_ends_and_frees_the_old_neighbours() {
    check(
        |at| Edit::Link(at("first"), Side::Down, Some(at("last"))),
        &[
            ("one.go", "last"),
            (
                "\"first\" },] }",
                "\"first\" },], \"links\": { \"up\": \"first\" } }",
            ),
            (
                "{ \"text\": \"?\" }",
                "{ \"text\": \"?\" }, \"go\": { \"links\": {} }",
            ),
        ],
    );
}

#[test]
fn an_override_of_a_part_keeps_the_rest_with_its_names_made_whole() {
    check(
        |at| {
            Edit::Change(
                inner(at("one"), "go"),
                vec![Change::Append(
                    Path::of(&["on_press"]),
                    Snippet::string("back"),
                )],
            )
        },
        &[(
            "{ \"text\": \"?\" }",
            r#"{ "text": "?" }, "go": { "on_press": [{ "show": "one.mark" }, "back"] }"#,
        )],
    );
    check(
        |at| {
            Edit::Change(
                inner(at("one"), "mark"),
                vec![Change::Remove(Path::of(&["text"]))],
            )
        },
        &[(r#", "override": { "mark": { "text": "?" } }"#, "")],
    );
    check(
        |at| {
            Edit::Change(
                inner(at("one"), "#0"),
                vec![Change::set("x", Snippet::raw(1))],
            )
        },
        &[
            (
                "\"text\", \"text\": \"$label\"",
                "\"text\", \"id\": \"text\", \"text\": \"$label\"",
            ),
            (
                "{ \"text\": \"?\" }",
                r#"{ "text": "?" }, "text": { "x": 1 }"#,
            ),
        ],
    );
}

#[test]
fn a_prefab_looks_the_same_and_names_from_outside_go_through_its_instance() {
    let picture = |document: &Document| {
        let app = ui_harness::LiveScreens::new(document.parsed().file().unwrap().clone());
        let mut device = ui_harness::Harness::live(ui_harness::Panel::default(), app).unwrap();
        device.play("down down ok").unwrap();
        device.picture()
    };
    for (titles, name) in [
        (&["box"][..], "\"box.level\": {"),
        (&["one", "box"], "\"made.one.go\""),
    ] {
        let mut document = open(SAMPLE);
        let places = titles.iter().map(|it| place(&document, it)).collect();
        document
            .apply(Edit::Prefab(places, "made".into()), None)
            .unwrap();
        assert!(document.text().contains(name), "{}", document.text());
        assert_eq!(picture(&document), picture(&open(SAMPLE)));
    }
}

#[test]
fn what_cannot_be_done_is_refused_and_changes_nothing() {
    let mut document = open(SAMPLE);
    let at = |title| place(&open(SAMPLE), title);
    for (edit, error) in [
        (Edit::Delete(vec![at("panel")]), EditError::Root),
        (Edit::Delete(vec![at("go")]), EditError::FromTemplate),
        (
            Edit::Move(vec![at("last")], InsertionPoint::Into(at("one").object())),
            EditError::IntoInstance,
        ),
        (
            Edit::Paste(InsertionPoint::Into(at("box").object()), "Dear all".into()),
            EditError::NoElements,
        ),
        (
            Edit::Paste(
                InsertionPoint::Into(at("box").object()),
                "{}], \"x\": [".into(),
            ),
            EditError::NoElements,
        ),
        (
            Edit::Prefab(vec![at("box")], "row".into()),
            EditError::Taken("row".into()),
        ),
        (
            Edit::Prefab(vec![at("first"), at("level")], "new".into()),
            EditError::NotSiblings,
        ),
        (
            Edit::Rename(at("home"), "about".into()),
            EditError::Taken("about".into()),
        ),
    ] {
        assert_eq!(document.apply(edit, None), Err(error));
    }
    for edit in [
        Edit::Delete(vec![at("row")]),
        Edit::Rename(at("last"), "a.b".into()),
        Edit::Link(at("last"), Side::Up, Some(at("level"))),
    ] {
        assert!(matches!(
            document.apply(edit, None),
            Err(EditError::WouldBreak(_))
        ));
    }
    assert!(document.text() == SAMPLE && !document.can_undo());
}
