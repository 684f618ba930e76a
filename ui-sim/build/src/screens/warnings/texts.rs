//! Texts that are cut, and characters that have no glyph.

use std::collections::BTreeSet;
use std::iter::successors;

use ui_core::{Error, Info};

use super::fit::{Overflow, cut_by, essential_area, out_of_view, overflow};
use super::sandbox::Sandbox;
use super::{Fault, Linter, describe, quote};
use crate::screens::read::{LocalizedText, Props, typeable};
use crate::screens::table::{Children, Shows};
use crate::screens::text::{At, Value};

impl Linter<'_> {
    pub(super) fn review_texts(
        &mut self,
        sandbox: &mut Sandbox<'_>,
        nodes: &[usize],
    ) -> Result<(), Error> {
        for &index in nodes {
            self.review_written(sandbox, index);
            self.review_edges(sandbox, index);
        }
        self.review_set(sandbox, nodes)
    }

    fn review_written(&mut self, sandbox: &Sandbox<'_>, index: usize) -> Option<()> {
        let node = &self.plan.nodes[index];
        let (props, element) = (node.props.as_ref()?, sandbox.element(index)?);
        let is_placed = !self.roles.gets_placed(index);
        if node.is_focusable()
            && let Some(state) = out_of_view(sandbox.ui, element).filter(|_| is_placed)
        {
            let (what, language) = (describe(node), self.in_language());
            let cause = format!("{what} {state}{language}, so it cannot be reached or seen");
            self.warn(index, Fault::Unreachable, node.at, cause, None);
        }
        if props.record.name == "image" && !props.has("image") {
            let cause = format!("{} has no picture yet", describe(node));
            self.warn(
                index,
                Fault::Lacking,
                node.at,
                cause,
                Some(r#"name one of "images" in its key "image""#),
            );
        }
        let label = holder(element, props, "label").filter(|_| props.has("label"));
        let parts = [
            (
                Some(element),
                node.is_focusable() || node.traits().children == Children::Rows,
            ),
            (label, false),
        ];
        let mut areas = parts
            .into_iter()
            .filter_map(|(part, is_whole)| essential_area(sandbox.ui, part?, is_whole));
        if is_placed && areas.any(|area| self.shape.hides_part_of(area)) {
            let cause = format!(
                "{} is cut off by the rim of the round panel{}",
                describe(node),
                self.in_language()
            );
            let help =
                r#"move it into the safe area, or give its screen's panel "safe_area": true"#;
            self.warn(index, Fault::BehindRim, node.at, cause, Some(help));
        }
        // The model's value takes the place of this text.
        let is_bound =
            props.has("bind") && matches!(node.traits().shows, Shows::ValueAsText | Shows::Typing);
        for key in ["label", "text", "unit"] {
            if let Some(text) = props.get::<LocalizedText>(key)
                && (key != "text" || !is_bound && !props.flag("masked"))
                && let Some(holder) = holder(element, props, key)
            {
                if key == "text" {
                    self.review_typing(index, props, &text, props.at(key));
                }
                self.review_glyphs(index, holder, &text, props.at(key));
                self.review_fit(sandbox, index, holder, Some(&text), props.at(key));
            }
        }
        let options = props.get::<Vec<LocalizedText>>("options")?;
        for (number, option) in options.iter().enumerate() {
            let at = match &props.json("options")?.value {
                Value::Array(items) if items.len() == options.len() => items[number].at,
                _ => props.at("options"),
            };
            self.review_glyphs(index, element, option, at);
        }
        self.review_fit(sandbox, index, element, None, props.at("options"))
    }

    /// Warns of a control that is partly out of view, unless it has had a warning that says as much.
    fn review_edges(&mut self, sandbox: &Sandbox<'_>, index: usize) -> Option<()> {
        let nodes = &self.plan.nodes;
        let is_said = |it: &(usize, Fault, usize)| {
            it.0 == index && matches!(it.1, Fault::Cut | Fault::Unreachable)
        };
        let edge = cut_by(
            sandbox.ui,
            sandbox
                .element(index)
                .filter(|_| nodes[index].is_focusable())?,
        )?;
        let is_row = successors(nodes[index].parent, |&it| nodes[it].parent)
            .any(|it| nodes[it].traits().children == Children::Rows);
        if !is_row && !self.roles.gets_placed(index) && !self.reported.iter().any(is_said) {
            let cause = format!(
                "{} runs off the edge of {edge}{}",
                describe(&nodes[index]),
                self.in_language()
            );
            self.warn(index, Fault::Cut, nodes[index].at, cause, None);
        }
        Some(())
    }

    /// Each round gives every node the next text that an action has for it, so they share a layout.
    fn review_set(&mut self, sandbox: &mut Sandbox<'_>, nodes: &[usize]) -> Result<(), Error> {
        let written = |&index: &usize| {
            let props = self.plan.nodes[index].props.as_ref()?;
            let element = sandbox.element(index).filter(|it| it.text().is_some())?;
            let text = props.get("text").unwrap_or_else(|| LocalizedText(vec![""]));
            (!self.roles.texts(index).is_empty()).then_some((
                index,
                element.handle(),
                typeable(text, props),
                props,
            ))
        };
        let all: Vec<_> = nodes.iter().filter_map(written).collect();
        let mut due: Vec<_> = all.iter().collect();
        for round in 0.. {
            due.retain(|it| round < self.roles.texts(it.0).len());
            if due.is_empty() {
                break;
            }
            for &&(index, element, _, props) in &due {
                let (text, at) = self.roles.texts(index)[round].clone();
                self.review_typing(index, props, &text, at);
                sandbox
                    .ui
                    .set_text(element, self.translate(&typeable(text, props)))?;
            }
            sandbox.settle();
            for &&(index, element, ..) in &due {
                let (text, at) = self.roles.texts(index)[round].clone();
                self.review_glyphs(index, sandbox.ui.get(element)?, &text, at);
                self.review_fit(sandbox, index, sandbox.ui.get(element)?, Some(&text), at);
            }
            for (_, element, text, _) in &due {
                sandbox.ui.set_text(*element, text.label().value)?;
            }
        }
        sandbox.settle();
        Ok(())
    }

    fn translate(&self, text: &LocalizedText) -> &'static str {
        let own = text.0.get(self.language).or(text.0.first());
        own.copied().unwrap_or_default()
    }

    fn review_typing(&mut self, index: usize, props: &Props, text: &LocalizedText, at: At) {
        let (written, held) = (
            self.translate(text),
            self.translate(&typeable(text.clone(), props)),
        );
        if written != held {
            let cause = format!(
                "{} cannot be typed into this text entry, which holds {} instead",
                quote(written),
                quote(held)
            );
            self.warn(
                index,
                Fault::Untypeable,
                at,
                cause,
                Some(r#"change its "charset" or "max_length""#),
            );
        }
    }

    fn review_glyphs(
        &mut self,
        index: usize,
        holder: Info<'_>,
        text: &LocalizedText,
        at: At,
    ) -> Option<()> {
        let (node, cx) = (&self.plan.nodes[index], holder.context()?);
        let line = cx.line_of(self.translate(text), cx.area(), ui_core::Anchor::Left);
        let lacking: BTreeSet<_> = line.missing().collect();
        let (first, language) = (*lacking.first()?, self.in_language());
        let others = match lacking.len() - 1 {
            0 => String::new(),
            count => format!(" and {count} more"),
        };
        let (code, what) = (u32::from(first), describe(node));
        let cause = format!("the font of {what} lacks {first:?} (U+{code:04X}){others}{language}");
        let help = r#"give it, or the theme, another "font""#;
        self.warn(index, Fault::Lacking, at, cause, Some(help));
        Some(())
    }

    /// Without `text`, it is about the element's options.
    fn review_fit(
        &mut self,
        sandbox: &Sandbox<'_>,
        index: usize,
        holder: Info<'_>,
        text: Option<&LocalizedText>,
        at: At,
    ) -> Option<()> {
        let nodes = &self.plan.nodes;
        let (node, text) = (&nodes[index], text.map(|it| self.translate(it)));
        // A menu paints its rows itself, and an element that is out of view has had its warning.
        if successors(Some(index), |&it| nodes[it].parent)
            .any(|it| nodes[it].traits().children == Children::Rows)
            || self.roles.gets_placed(index)
            || text.is_some_and(|it| it.trim().is_empty())
            || (self.reported).contains(&(index, Fault::Unreachable, node.at.span.start))
        {
            return None;
        }
        let how = match overflow(sandbox.ui, holder)? {
            Overflow::TooWide(pixels) => format!("its element: it is {pixels} pixels too wide"),
            Overflow::TooHigh(pixels) => format!("its element: it is {pixels} pixels too high"),
            Overflow::OutsideParent => "inside its parent".to_owned(),
            Overflow::OutsideScreen => {
                let size = sandbox.ui.screen().size();
                format!("the {}x{} panel", size.width, size.height)
            }
        };
        let what = match text {
            Some(text) => format!("the text {}", quote(text)),
            None => format!("an option of {}", describe(node)),
        };
        let cause = format!("{what}{} does not fit {how}", self.in_language());
        self.warn(index, Fault::Cut, at, cause, None);
        Some(())
    }
}

/// The element that paints the text of a key: the node's own, or a part that its widget has added.
fn holder<'a>(element: Info<'a>, props: &Props, key: &str) -> Option<Info<'a>> {
    match (props.record.name, key) {
        (_, "label") => element.children().next(),
        ("dialog", _) => element.children().next()?.children().next(),
        _ => Some(element),
    }
}
