//! Warnings: likely mistakes in a valid file, found by laying it out and pressing keys.

mod fit;
mod reach;
mod roles;
mod sandbox;
mod shape;
mod shortcuts;
mod texts;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use ui_core::{Error, Theme};

use self::roles::Roles;
use self::sandbox::Sandbox;
pub use self::shape::ScreenShape;
use super::plan::{Node, Plan};
use super::problem::{Finding, Problem};
use super::read::LocalizedText;
use super::text::{At, quoted_start};
use super::{LiveUi, ScreenFile, limits};

pub fn find(file: &ScreenFile, shape: ScreenShape, theme: &'static Theme) -> Vec<Problem> {
    let plan = &*file.0;
    let mut ui = LiveUi::new(plan.needs);
    let mut linter = Linter {
        plan,
        shape,
        roles: Roles::new(plan),
        language: 0,
        is_reached: HashMap::new(),
        reported: HashSet::new(),
        findings: Vec::new(),
    };
    for ((screen, _), tree) in file.screens().zip(&plan.screens) {
        ui.set_screen(shape.size, theme);
        ui.set_safe_margin(shape.safe_margin.unwrap_or(0));
        let trees: Vec<_> = (plan.shared.iter().chain([tree]))
            .map(|it| it.nodes.clone())
            .collect();
        let reviewed = Sandbox::set(file, screen, &mut ui).and_then(|mut sandbox| {
            linter.screen(&mut sandbox, &trees)?;
            sandbox.strike()
        });
        if let Err(error) = reviewed {
            let cause = format!("this screen cannot be built: {error}");
            let at = plan.nodes[tree.nodes.start].at;
            linter.findings.push(Finding::error(at, cause));
            ui = LiveUi::new(plan.needs);
        }
    }
    linter.report_unreached();
    linter.findings.sort_by_key(|it| it.at.span);
    // Each instance of a template would say the same.
    let mut said = HashSet::new();
    let distinct = (linter.findings.iter()).filter(|it| said.insert((it.at.span, &it.cause)));
    let first = distinct.take(limits::PROBLEMS);
    first
        .map(|it| it.locate(&plan.sources, &plan.scopes))
        .collect()
}

/// A node gets one warning of each kind for each place, in whichever language it is found first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fault {
    Unreachable,
    Cut,
    BehindRim,
    Lacking,
    Untypeable,
}

struct Linter<'a> {
    plan: &'a Plan,
    shape: ScreenShape,
    roles: Roles<'a>,
    language: usize,
    /// Whether the focus reached each node that can take it.
    is_reached: HashMap<usize, bool>,
    reported: HashSet<(usize, Fault, usize)>,
    findings: Vec<Finding>,
}

impl Linter<'_> {
    fn screen(&mut self, sandbox: &mut Sandbox<'_>, trees: &[Range<usize>]) -> Result<(), Error> {
        let nodes = || trees.iter().cloned().flatten();
        for index in nodes().filter(|&it| self.roles.is_open_for_a_while(it)) {
            sandbox.set_visible(index, false)?;
        }
        sandbox.keep();
        for language in 0..self.plan.languages.len().max(1) {
            self.language = language;
            sandbox.ui.set_language(self.plan.language(language as u8));
            sandbox.settle();
            let hidden: Vec<_> = nodes().filter(|&it| sandbox.is_hidden(it)).collect();
            self.view(sandbox, nodes().collect(), true)?;
            for index in hidden {
                let is_ever_shown = sandbox.reveal(index, &self.roles)?;
                if !is_ever_shown {
                    self.report_never_shown(index);
                }
                self.view(sandbox, self.roles.subtree(index).collect(), is_ever_shown)?;
                sandbox.restore()?;
            }
        }
        Ok(())
    }

    /// Reviews those of `nodes` that are shown now.
    fn view(
        &mut self,
        sandbox: &mut Sandbox<'_>,
        mut nodes: Vec<usize>,
        presses_keys: bool,
    ) -> Result<(), Error> {
        nodes.retain(|&it| sandbox.is_shown(it));
        self.review_texts(sandbox, &nodes)?;
        if presses_keys && self.language == 0 {
            self.walk(sandbox, &nodes)?;
        }
        Ok(())
    }

    fn warn(&mut self, index: usize, fault: Fault, at: At, cause: String, help: Option<&str>) {
        if self.reported.insert((index, fault, at.span.start)) {
            let finding = Finding::warning(at, cause);
            self.findings.push(finding.help(help.map(str::to_owned)));
        }
    }

    /// The suffix for a warning that may hold in one language only.
    fn in_language(&self) -> String {
        match self.plan.languages.as_slice() {
            [] | [_] => String::new(),
            all => format!(" in the language {:?}", all[self.language].name),
        }
    }
}

/// Such as `the button "more"`: by its id, or else by its text.
fn describe(node: &Node) -> String {
    let widget = node.widget().replace('_', " ");
    let text = |key| {
        node.props
            .as_ref()?
            .get::<LocalizedText>(key)?
            .0
            .first()
            .copied()
    };
    match (node.id.value.path(), text("label").or(text("text"))) {
        (Some(name), _) => format!("the {widget} \"{name}\""),
        (None, Some(text)) => format!("the {widget} {}", quote(text)),
        (None, None) => format!("this {widget}"),
    }
}

fn quote(text: &str) -> String {
    const MOST: usize = 40;
    quoted_start(text, MOST)
}
