//! The capacities of a `UiBuf` that a file takes.

use super::Reader;
use crate::screens::limits;
use crate::screens::plan::{Needs, Plan, Tree};

/// The tweens of the two screens of a transition.
const SLIDING: usize = 2;

impl Reader {
    pub(super) fn needs(&mut self, plan: &Plan) -> Needs {
        let of_tree = |tree: &Tree| {
            let extras = || {
                self.nodes[tree.nodes.clone()]
                    .iter()
                    .filter_map(|it| Some(it.part.as_ref()?.extra))
            };
            let needs = Needs {
                elements: extras().map(|it| 1 + it.elements).sum(),
                text: extras().map(|it| it.text_bytes).sum(),
                links: tree.links,
                motions: tree.motions,
            };
            (needs, extras().map(|it| it.text_bytes).max().unwrap_or(0))
        };
        let (shared, longest_shared) = plan.shared.as_ref().map(of_tree).unwrap_or_default();
        let screens: Vec<_> = plan.screens.iter().map(of_tree).collect();
        let at_once = plan.screens_at_once();
        let largest = |part: fn(&Needs) -> usize| {
            let mut all: Vec<_> = screens.iter().map(|it| part(&it.0)).collect();
            all.sort_unstable();
            all.iter().rev().take(at_once).sum::<usize>()
        };
        // A text is in the pool twice for a moment when it changes, so the longest counts twice.
        let texts = screens
            .iter()
            .map(|(needs, longest)| shared.text + needs.text + longest_shared.max(*longest));
        let needs = Needs {
            elements: shared.elements + largest(|it| it.elements),
            text: at_once * texts.max().unwrap_or(0),
            links: shared.links + largest(|it| it.links),
            motions: plan.common.motions + largest(|it| it.motions) + SLIDING * (at_once - 1),
        };
        let blame = |reader: &mut Self, weight: fn(&Needs) -> usize, cause: String| {
            let heaviest = plan
                .screens
                .iter()
                .zip(&screens)
                .rev()
                .max_by_key(|it| weight(&it.1.0));
            let root = heaviest.and_then(|it| reader.nodes.get(it.0.nodes.start));
            root.map(|it| it.at)
                .and_then(|at| reader.fail::<()>(at, cause));
        };
        if needs.text.max(needs.elements).max(needs.links) > limits::CAPACITY {
            let cause = format!(
                "this screen needs more than the {} elements, links or bytes of text of any `UiBuf`",
                limits::CAPACITY
            );
            blame(self, |it| it.text.max(it.elements).max(it.links), cause);
        }
        if needs.motions > limits::MOTIONS {
            blame(
                self,
                |it| it.motions,
                format!(
                    "this screen has more timers and tweens than the limit of {}",
                    limits::MOTIONS
                ),
            );
        }
        needs
    }
}
