//! Siblings that differ only in their texts and ids, as the uses of a template do. A loop over a
//! table adds them in a fifth of the flash.

use crate::screens::plan::{Node, Plan};
use crate::screens::read::LocalizedText;

/// Fewer are no smaller as a loop.
const SHORTEST: usize = 3;

pub struct Run {
    pub length: usize,
    /// An array of `(text, id)`, or of `(text,)` where they need no ids.
    pub table: String,
    /// The source of the first one's part, with `text` in place of its own.
    pub source: (String, String),
}

/// The run that starts at a node, if one does.
pub fn starting_at(plan: &Plan, first: usize) -> Option<Run> {
    let leader = &plan.nodes[first];
    let pattern = pattern(leader)?;
    let is_alike = |&index: &usize| {
        let (node, next) = (&plan.nodes[index], plan.nodes.get(index + 1));
        let placement = |it: &Node| (it.parent, it.needs_id, it.is_exposed);
        placement(node) == placement(leader)
            && next.is_none_or(|it| it.parent != Some(index))
            && self::pattern(node).as_ref() == Some(&pattern)
    };
    let length = (first..plan.nodes.len()).take_while(is_alike).count();
    let row = |node: &Node| {
        let id = if node.needs_id {
            &*node.id.code.source
        } else {
            ""
        };
        Some(match wording(node)? {
            LocalizedText(texts) if texts.len() == 1 => format!("({:?}, {id})", texts[0]),
            translated => format!("({}, {id})", translated.label().code.source),
        })
    };
    let rows: Option<Vec<_>> = plan.nodes[first..][..length].iter().map(row).collect();
    let (before, after, _) = pattern;
    (length >= SHORTEST).then_some(Run {
        length,
        table: format!("[{}]", rows?.join(", ")),
        source: (
            format!("{before}text{after}"),
            leader.part().source.1.clone(),
        ),
    })
}

/// For the widgets whose `new` takes their text first.
fn wording(node: &Node) -> Option<LocalizedText> {
    let takes_text = node.traits().is_made_of_text;
    node.props.as_ref().filter(|_| takes_text)?.get("text")
}

/// Its source before and after its text, and in how many languages that is.
fn pattern(node: &Node) -> Option<(&str, &str, usize)> {
    let wording = wording(node).filter(|_| node.parent.is_some())?;
    let (before, after) = node
        .part()
        .source
        .0
        .split_once(&wording.label().code.source)?;
    Some((before, after, wording.0.len()))
}
