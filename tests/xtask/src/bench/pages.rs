//! Keeps the generated parts of the docs equal to the recorded figures.

mod chart;
mod headline;
mod monitor;
mod tables;

use std::{fs, path::Path};

use anyhow::{Context, Result};

use super::{figures::Ledger, reference::Floor};
use crate::paths::in_repo;

const MANUAL: &str = "docs/performance.md";
const README: &str = "README.md";
const COMPARISON: &str = "docs/comparison.md";
const WAYS: &str = "docs/ways.md";
const CHART: &str = "docs/pictures/performance.svg";

/// A file that is not as the figures say, and what it should hold.
struct Revision {
    path: &'static str,
    text: String,
}

/// The files that [`write()`] would change.
pub fn stale(recorded: &Ledger, floor: &Floor, stack: &str) -> Result<Vec<String>> {
    let revisions = revisions(&in_repo(""), recorded, floor, stack)?;
    Ok(revisions.iter().map(|it| it.path.to_owned()).collect())
}

pub fn write(recorded: &Ledger, floor: &Floor, stack: &str) -> Result<()> {
    for Revision { path, text } in revisions(&in_repo(""), recorded, floor, stack)? {
        fs::write(in_repo(path), text).with_context(|| format!("cannot write {path}"))?;
        eprintln!("wrote {path}");
    }
    Ok(())
}

fn revisions(root: &Path, recorded: &Ledger, floor: &Floor, stack: &str) -> Result<Vec<Revision>> {
    let read = |path| fs::read_to_string(root.join(path));

    let mut manual = tables::of_manual(recorded, floor)?.to_vec();
    manual.extend(monitor::of_manual(recorded)?);
    manual.push(("stack", stack.to_owned()));
    let mut pages = vec![
        (MANUAL, manual),
        (README, vec![("headline", headline::counts(recorded)?)]),
        (COMPARISON, vec![("shares", headline::shares(recorded)?)]),
        (WAYS, vec![("cost", monitor::ways(recorded)?)]),
    ];
    let layers = tables::of_layers(recorded)?;
    pages.extend(layers.map(|(path, table)| (path, vec![("cost", table)])));

    let mut files = vec![(CHART, chart::svg(recorded)?)];
    for (path, parts) in pages {
        let mut page = read(path).with_context(|| format!("cannot read {path}"))?;
        for (marker, content) in parts {
            let spliced = splice(&page, marker, &content);
            page = spliced.with_context(|| format!("{path} lacks the `{marker}` markers"))?;
        }
        files.push((path, page));
    }

    files.retain(|(path, text)| read(path).ok().as_ref() != Some(text));
    let revision = |(path, text)| Revision { path, text };
    Ok(files.into_iter().map(revision).collect())
}

/// Replaces what is between `<!-- marker -->` and `<!-- /marker -->`.
pub fn splice(page: &str, marker: &str, content: &str) -> Option<String> {
    let (open, close) = (format!("<!-- {marker} -->"), format!("<!-- /{marker} -->"));
    let (before, rest) = page.split_once(&open)?;
    let (_, after) = rest.split_once(&close)?;
    Some(format!("{before}{open}\n\n{content}\n{close}{after}"))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::bench::{
        catalog::{MENU, MONITOR, SCENE},
        figures::Figure,
    };

    const LAYERS: [&str; 3] = ["docs/fragments.md", "docs/model.md", "docs/menus.md"];

    fn revise(root: &TempDir, ledger: &Ledger) -> Result<Vec<&'static str>> {
        let mut paths = Vec::new();
        for Revision { path, text } in revisions(root.path(), ledger, &Floor(vec![1; 8]), "")? {
            fs::write(root.path().join(path), text)?;
            paths.push(path);
        }
        Ok(paths)
    }

    fn repository(readme: &str) -> TempDir {
        let root = TempDir::new().unwrap();
        fs::create_dir_all(root.path().join("docs/pictures")).unwrap();
        for page in [MANUAL, COMPARISON, WAYS].into_iter().chain(LAYERS) {
            fs::copy(in_repo(page), root.path().join(page)).unwrap();
        }
        fs::write(root.path().join(README), readme).unwrap();
        root
    }

    #[test]
    fn a_figure_makes_the_files_that_show_it_stale() {
        let root = repository("a\n<!-- headline --><!-- /headline -->\nz");
        let ledger = Ledger::flat(5);
        revise(&root, &ledger).unwrap();
        assert_eq!(revise(&root, &ledger).unwrap(), [""; 0]);

        let ledger = ledger.with(&MENU, Figure::Ram, 6);
        assert_eq!(
            revise(&root, &ledger).unwrap(),
            [MANUAL, LAYERS[0], LAYERS[1]]
        );
        let headlines = [CHART, MANUAL, README, COMPARISON];
        let ledger = ledger.with(&SCENE, Figure::Flash, 6);
        assert_eq!(revise(&root, &ledger).unwrap(), headlines);
        let ledger = ledger.with(&MONITOR, Figure::Ram, 6);
        assert_eq!(
            revise(&root, &ledger).unwrap(),
            [&headlines[..], &[WAYS]].concat()
        );

        let readme = fs::read_to_string(root.path().join(README)).unwrap();
        assert!(readme.starts_with("a\n<!-- headline -->\n\n|"), "{readme}");
        assert!(readme.ends_with("|\n\n<!-- /headline -->\nz"), "{readme}");
    }

    #[test]
    fn a_page_without_its_markers_is_refused() {
        let error = revise(&repository("no markers"), &Ledger::flat(5)).unwrap_err();
        assert_eq!(error.to_string(), "README.md lacks the `headline` markers");
    }
}
