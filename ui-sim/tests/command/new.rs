//! `ui-sim new`. `cargo xtask starter` builds and runs what it makes.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::tempdir;
use toml::{Table, Value};

use crate::ui_sim;

const URL: &str = "https://example.com/ui-core.git";

fn manifest(project: &Path) -> Table {
    let text = fs::read_to_string(project.join("Cargo.toml")).unwrap();
    text.parse().unwrap()
}

/// Each dependency on one of our crates, with that crate's folder in a checkout.
fn dependencies(project: &Path) -> [(Value, &'static str); 4] {
    let (app, firmware) = (manifest(project), manifest(&project.join("firmware")));
    [
        (&app["dependencies"]["ui-core"], "ui-core"),
        (&app["dependencies"]["ui-sim"], "ui-sim"),
        (&app["dev-dependencies"]["ui-sim"], "ui-sim"),
        (&firmware["dependencies"]["ui-core"], "ui-core"),
    ]
    .map(|(dependency, folder)| (dependency.clone(), folder))
}

fn assert_depends_on_checkout(project: &Path, checkout: &Path) {
    for (dependency, folder) in dependencies(project) {
        let path = Path::new(dependency["path"].as_str().unwrap());
        assert!(path.is_absolute(), "{path:?}");
        let expected = checkout.join(folder).canonicalize().unwrap();
        assert_eq!(path.canonicalize().unwrap(), expected);
    }
}

fn make_checkout(root: &Path) {
    for folder in ["ui-core", "ui-sim", "ui-sim/build"] {
        fs::create_dir_all(root.join(folder)).unwrap();
        fs::write(root.join(folder).join("Cargo.toml"), "").unwrap();
    }
}

/// The files and folders under `root`, as paths from there.
fn tree(root: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(root).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            paths.extend(tree(&entry.path()).iter().map(|it| name.join(it)));
        }
        paths.push(name);
    }
    paths.sort();
    paths
}

#[test]
fn without_a_source_it_uses_the_checkout_that_it_was_built_from() {
    let folder = tempdir().unwrap();
    let run = ui_sim(folder.path(), &["new", "devices/kettle"]);
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    if !checkout.join("ui-core").exists() {
        // These tests are run from the package.
        assert!(run.stderr.contains("--source"), "{}", run.stderr);
        return;
    }
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    assert_depends_on_checkout(&folder.path().join("devices/kettle"), checkout);
}

#[test]
fn a_relative_source_becomes_absolute_and_stays_text() {
    let mut names = vec!["with space", "it's", "{{name}}", "a#b", "me@home", "Küche"];
    if cfg!(unix) {
        names.extend([r#"a"b"#, r"a\n", "x\" }\n[evil]\n'''", "me@host:path"]);
    }
    for name in names {
        let folder = tempdir().unwrap();
        make_checkout(&folder.path().join(name));
        let run = ui_sim(folder.path(), &["new", "kettle", "--source", name]);
        assert_eq!(run.code, Some(0), "{name}: {}", run.stderr);
        assert_depends_on_checkout(&folder.path().join("kettle"), &folder.path().join(name));
    }
}

#[test]
fn it_starts_from_the_versions_that_a_checkout_has_locked() {
    let (checkout, project) = (tempdir().unwrap(), tempdir().unwrap());
    make_checkout(checkout.path());
    fs::create_dir(checkout.path().join("firmware")).unwrap();
    let locks = ["Cargo.lock", "firmware/Cargo.lock"];
    for lock in locks {
        fs::write(checkout.path().join(lock), lock).unwrap();
    }
    let source = checkout.path().to_str().unwrap();
    ui_sim(project.path(), &["new", ".", "--source", source]);
    for lock in locks {
        assert_eq!(fs::read_to_string(project.path().join(lock)).unwrap(), lock);
    }
}

#[test]
fn a_git_url_is_written_as_cargo_takes_it() {
    let quoted = r#"file:///a "b"\c"#;
    for (source, url) in [
        (URL, URL),
        (quoted, quoted),
        (
            "git@example.com:me/ui.git",
            "ssh://git@example.com/me/ui.git",
        ),
    ] {
        let folder = tempdir().unwrap();
        let run = ui_sim(folder.path(), &["new", ".", "--source", source]);
        assert_eq!(run.code, Some(0), "{source}: {}", run.stderr);
        for (dependency, _) in dependencies(folder.path()) {
            assert_eq!(dependency["git"].as_str(), Some(url));
            assert_eq!(dependency.get("path"), None);
        }
    }
}

#[test]
fn any_folder_gives_a_name_that_cargo_takes() {
    let long = "x".repeat(200);
    for (dir, name) in [
        ("My Kettle v1.2", "my-kettle-v1-2"),
        ("3d_printer", "app-3d-printer"),
        ("Küche", "kuche"),
        ("чайник", "chainik"),
        ("+++", "app"),
        ("ui_core", "app-ui-core"),
        ("fn", "fn"),
        ("simulator", "simulator"),
        ("slash/", "slash"),
        (&long, &long[..48]),
    ] {
        let folder = tempdir().unwrap();
        let run = ui_sim(folder.path(), &["new", dir, "--source", URL]);
        assert_eq!(run.code, Some(0), "{dir}: {}", run.stderr);
        let project = folder.path().join(dir);
        assert_eq!(manifest(&project)["package"]["name"].as_str(), Some(name));
        let firmware = manifest(&project.join("firmware"));
        let app = &firmware["dependencies"]["app"];
        assert_eq!(app["package"].as_str(), Some(name));

        let read = Command::new(env!("CARGO"))
            .args(["metadata", "--no-deps", "--offline", "--format-version=1"])
            .current_dir(project)
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&read.stderr), "", "{dir}");
    }
}

#[test]
fn a_new_repository_is_filled_and_named_after_its_folder() {
    let folder = tempdir().unwrap();
    let project = folder.path().join("kettle");
    fs::create_dir_all(project.join(".git")).unwrap();
    assert_eq!(
        ui_sim(&project, &["new", ".", "--source", URL]).code,
        Some(0)
    );
    assert_eq!(
        manifest(&project)["package"]["name"].as_str(),
        Some("kettle")
    );
    assert!(project.join(".git").is_dir());
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    let readme = folder.path().join("mine/README.md");
    fs::write(&readme, "mine").unwrap();
    let before = tree(folder.path());

    let too_long = format!("made/{}", "x".repeat(300));
    for (dir, source, cause) in [
        ("mine", URL, "mine is not empty"),
        ("made/../mine", URL, "is not empty"),
        ("mine/README.md", URL, "cannot make a project in mine"),
        ("mine/README.md/app", URL, "cannot make a project in mine"),
        (&too_long, URL, "cannot make a project in made"),
        ("app", "nowhere", "nowhere cannot be opened"),
        ("app", "", "cannot be opened"),
        ("app", "mine", "mine has no ui-core/Cargo.toml"),
        ("app", "htps://example.com", "is not a URL that Git"),
        ("app", "https://", "is not a URL that Git"),
    ] {
        let run = ui_sim(folder.path(), &["new", dir, "--source", source]);
        assert_eq!(run.code, Some(1), "{dir} {source}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
        assert_eq!(tree(folder.path()), before, "{dir} {source}");
    }
    assert_eq!(fs::read_to_string(readme).unwrap(), "mine");
}

/// The first files fit within Linux's longest path, and the later ones do not.
#[test]
#[cfg(target_os = "linux")]
fn a_write_that_fails_halfway_leaves_nothing() {
    const LONGEST_PATH: usize = 4095;
    let folder = tempdir().unwrap();
    let mut dir = folder.path().canonicalize().unwrap().display().to_string();
    while dir.len() < LONGEST_PATH - "/firmware/Cargo.toml".len() - 1 {
        dir += if dir.len().is_multiple_of(200) {
            "/x"
        } else {
            "x"
        };
    }
    let run = ui_sim(folder.path(), &["new", &dir, "--source", URL]);
    assert_eq!(run.code, Some(1));
    assert!(run.stderr.contains("cannot write"), "{}", run.stderr);
    assert_eq!(tree(folder.path()), [] as [PathBuf; 0]);
}

#[test]
fn bad_usage_exits_with_2() {
    let folder = tempdir().unwrap();
    let usages: [&[&str]; 4] = [&[], &[""], &["a", "b"], &["a", "--source"]];
    for args in usages {
        let run = ui_sim(folder.path(), &[&["new"], args].concat());
        assert_eq!(run.code, Some(2), "{args:?}");
    }
    assert_eq!(tree(folder.path()), [] as [PathBuf; 0]);
}
