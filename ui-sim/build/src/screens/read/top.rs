//! The top level of the file: its settings, its screens, and what the app gets to name.

use ui_core::storyboard::Kept;
use ui_core::{Bitmap, Direction, Easing, Theme, Transition};

use super::cutting::Fixed;
use super::definitions::DefinitionKind;
use super::fonts::FontRef;
use super::looks::{DefaultStyle, Look, base_theme};
use super::tree::{Owner, RuleContext, SavedState};
use super::{Props, Reader};
use crate::screens::dual::{Code, Dual, call, lend_str, maybe, statement};
use crate::screens::limits;
use crate::screens::plan::{Exports, Named, Plan, Tree};
use crate::screens::play::Screen;
use crate::screens::rust::{Case, Namer};
use crate::screens::table::{BASE_THEMES, FILE, Kind, Words};
use crate::screens::text::{At, Entry, FileId, Json};

impl Reader {
    pub(super) fn plan(&mut self, top: &Json) -> Option<Plan> {
        if let Some(extra) = self.languages.get(limits::LANGUAGES) {
            let cause = format!("more languages than the limit of {}", limits::LANGUAGES);
            return self.give_up(extra.at, cause);
        }
        if let Some(extra) = self.events.get(limits::EVENTS) {
            let cause = format!("more events than the limit of {}", limits::EVENTS);
            return self.give_up(extra.at, cause);
        }
        let entries = self.object(top)?;
        self.text.declared = Entry::find(entries, "characters")
            .and_then(|it| it.value.as_str())
            .map(str::to_owned);
        let settings = self.settings(top.at, entries);
        self.text.declared = settings.get("characters");
        // A wrong one has been reported, and its uses need not be.
        self.model = settings
            .has("model")
            .then(|| settings.get("model").unwrap_or_default());
        let screens = self.screens(top.at, entries)?;
        let screen_names: Vec<_> = screens.iter().map(Entry::key_json).collect();
        let mut rule_context = RuleContext {
            screens: self.variants(&screen_names),
            events: self.variants(&self.events.clone()),
            ..RuleContext::default()
        };
        let mut plan = Plan {
            languages: self.variants(&self.languages.clone()),
            size: settings
                .get("size")
                .map(|[x, y]: [i64; 2]| (x as u32, y as u32).into()),
            ..Plan::default()
        };
        if let Some(start) = settings.json("start") {
            self.index.used("screens", start);
            let names = rule_context.screens.iter().map(|it| it.name);
            plan.first = Screen::nth(self.position("screen", start, names, false).unwrap_or(0));
        }
        prepare(&mut plan, &settings);
        self.prepare_text(&mut plan, &settings);
        plan.transitions = settings.get("transition").as_ref().map(transitions);
        self.define_variables()?;
        self.add_trees(
            &mut plan,
            &mut rule_context,
            Entry::find(entries, "shared"),
            screens,
        );
        self.add_kept(&mut plan, &rule_context, top.at);
        plan.needs = self.needs(&plan);
        plan.exports = self.exports();
        self.check_unused(&mut rule_context);
        let taken = self
            .events
            .iter()
            .zip(&rule_context.events)
            .find(|it| it.1.rust == "Assign");
        if let Some((name, _)) = taken.filter(|_| rule_context.assigns) {
            self.fail::<()>(
                name.at,
                "`Event::Assign` is how a `set` of the model reaches the app: rename this event",
            );
        }
        (plan.events, plan.assigns) = (rule_context.events, rule_context.assigns);
        Some(plan)
    }

    /// The built-in themes get the file's letters, and the first language its conventions.
    fn prepare_text(&mut self, plan: &mut Plan, settings: &Props) {
        if !settings.has("theme") && self.extended(Fixed::Large).is_some() {
            let pair = |name: &&str| {
                Dual::slice([base_theme(name), self.base_theme(name)].map(Dual::lent))
            };
            let pairs = Dual::slice(BASE_THEMES.iter().map(pair));
            plan.preparations.push(statement!(ui.replace_theme(pairs)));
        }
        let first = plan.languages.first().map(|it| super::language(0, it.name));
        if let Some(first) = first.filter(|it| it.code.source.contains("with_locale")) {
            plan.preparations.push(statement!(ui.adopt_locale(first)));
        }
    }

    /// The keys that are neither definitions nor elements.
    fn settings(&mut self, at: At, entries: &[Entry]) -> Props {
        let is_setting = |entry: &&Entry| {
            let property = FILE
                .property(&entry.key)
                .filter(|it| !matches!(it.name, "version" | "$schema"));
            property
                .is_some_and(|it| !matches!(it.kind, Kind::Map(_) | Kind::Names | Kind::Element))
        };
        let filled = |entry: &Entry| Entry {
            value: self.with_constants(&entry.value),
            ..entry.clone()
        };
        let settings: Vec<_> = entries.iter().filter(is_setting).map(filled).collect();
        self.some_props(&FILE, at, &settings)
    }

    fn screens<'a>(&mut self, top: At, entries: &'a [Entry]) -> Option<&'a [Entry]> {
        let Some(Entry { value: json, .. }) = Entry::find(entries, "screens") else {
            return self.fail(
                top,
                "the file needs \"screens\", unless another includes it",
            );
        };
        match self.object(json)? {
            [] => self.fail(json.at, "the file needs at least one screen"),
            screens if screens.len() > limits::SCREENS => {
                let cause = format!("more screens than the limit of {}", limits::SCREENS);
                self.give_up(screens[limits::SCREENS].at, cause)
            }
            screens => Some(screens),
        }
    }

    pub(super) fn variants(&mut self, names: &[Json]) -> Vec<Named> {
        let mut namer = Namer::default();
        let named = |json: &Json| {
            let name = lend_str(json.as_str().unwrap_or_default());
            let rust = self.rust_name(&mut namer, Case::Variant, name, json.at);
            let rust = rust.unwrap_or_default();
            Named { name, rust }
        };
        names.iter().map(named).collect()
    }

    fn add_trees(
        &mut self,
        plan: &mut Plan,
        rule_context: &mut RuleContext,
        shared: Option<&Entry>,
        screens: &[Entry],
    ) {
        let root = shared.map(|it| self.expand(&it.value));
        for entry in root.iter().flat_map(|it| &it.entries) {
            if ["on_open", "functions", "timers"].contains(&&*entry.key) && !entry.value.is_null() {
                self.fail::<()>(
                    entry.value.at,
                    format!("{:?} needs the root of a screen", entry.key),
                );
            }
        }
        self.index.has_shared = root.is_some();
        (plan.common, rule_context.shared) = self.tree(root, rule_context, Owner::File);
        plan.shared = shared.map(|_| Tree {
            nodes: std::mem::take(&mut plan.common.nodes),
            last_steps: std::mem::take(&mut plan.common.last_steps),
            links: plan.common.links,
            ..Tree::default()
        });
        let mut modules = Namer::default();
        for (number, screen) in screens.iter().enumerate() {
            let (root, named) = (
                self.expand(&screen.value),
                rule_context.screens[number].clone(),
            );
            let module = (!named.rust.is_empty())
                .then(|| self.rust_name(&mut modules, Case::Module, &screen.key, screen.at));
            let owner = Owner::Screen(
                Screen::nth(number),
                named,
                module.flatten().unwrap_or_default(),
            );
            plan.screens
                .push(self.tree(Some(root), rule_context, owner).0);
        }
    }

    /// A file of one screen never leaves it.
    fn add_kept(&mut self, plan: &mut Plan, rule_context: &RuleContext, top: At) {
        let mut values = 0;
        for (number, tree) in plan
            .screens
            .iter()
            .enumerate()
            .filter(|_| plan.screens.len() > 1)
        {
            let of_screen =
                (tree.nodes.start, SavedState::Value)..(tree.nodes.end, SavedState::Value);
            for (&(index, what), &count) in rule_context.kept.range(of_screen) {
                let node = &mut self.nodes[index];
                let screen = Dual::new(Screen::nth(number), format!("Screen::{}", tree.named.rust));
                let (id, is_value) = (node.id.clone(), what == SavedState::Value);
                (node.needs_id, node.is_exposed) = (true, node.is_exposed || is_value);
                let kept: Dual<Kept<Screen>> = match what {
                    SavedState::Value => call!(storyboard::Kept::value(screen, id)),
                    SavedState::Visible => call!(storyboard::Kept::visible(screen, id)),
                    SavedState::Enabled => call!(storyboard::Kept::enabled(screen, id)),
                    SavedState::Actions => call!(storyboard::Kept::actions(screen, id, count)),
                    SavedState::Text => {
                        let bytes = node.part.as_ref().map_or(0, |it| it.extra.text_bytes);
                        let bytes = u16::try_from(bytes).unwrap_or(u16::MAX);
                        call!(storyboard::Kept::text(screen, id, bytes))
                    }
                };
                values += usize::from(what < SavedState::Actions);
                plan.kept.push(kept.value);
                plan.kept_codes.push(kept.code);
            }
        }
        for (what, count, most) in [
            ("values", values, limits::KEPT),
            (
                "words of values, texts and actions",
                plan.kept_places(),
                limits::KEPT_PLACES,
            ),
        ] {
            if count > most {
                self.fail::<()>(
                    top,
                    format!("the screens keep more {what} than the limit of {most}"),
                );
                break;
            }
        }
    }

    /// This also reads the definitions that no screen uses, for their errors.
    fn exports(&mut self) -> Vec<Exports> {
        let types = [
            (DefinitionKind::Text, "::ui_core::Label"),
            (DefinitionKind::Image, "&::ui_core::Bitmap"),
            (DefinitionKind::Font, "&dyn ::ui_core::font::Font"),
            (DefinitionKind::Style, "&::ui_core::Style"),
            (DefinitionKind::Theme, "&::ui_core::Theme"),
        ];
        let module = |(sort, rust_type): (DefinitionKind, _)| {
            let (entries, mut namer) = (self.definitions.entries(sort), Namer::default());
            let constant = |entry: &Entry| {
                let code = self.export(sort, &entry.key_json());
                self.rust_name(&mut namer, Case::Constant, &entry.key, entry.at)
                    .zip(code)
            };
            Exports {
                module: sort.section(),
                rust_type,
                constants: entries.iter().filter_map(constant).collect(),
            }
        };
        types.into_iter().map(module).collect()
    }

    fn export(&mut self, sort: DefinitionKind, name: &Json) -> Option<Code> {
        Some(match sort {
            DefinitionKind::Image => self.defined::<Dual<&Bitmap>>(sort, name)?.code,
            DefinitionKind::Font => self.defined::<FontRef>(sort, name)?.code,
            DefinitionKind::Style => {
                self.defined::<Look>(sort, name)?
                    .style(&DefaultStyle::of("plain"))
                    .code
            }
            DefinitionKind::Theme => self.defined::<Dual<Theme>>(sort, name)?.lent().code,
            _ => {
                // One with an expression in it is no constant, and is checked where it is used.
                let texts = self.defined::<Json>(sort, name)?;
                self.check_holes(&texts)
                    .filter(|()| !texts.is_expression())?;
                self.wording(&texts)?.label().code
            }
        })
    }

    /// A template of another file may need what only some of its users define, so it is left alone.
    fn check_unused(&mut self, rule_context: &mut RuleContext) {
        for sort in [DefinitionKind::Constant, DefinitionKind::Widget] {
            for entry in self.definitions.entries(sort) {
                self.definition(sort, &entry.key_json());
            }
        }
        let count = self.nodes.len();
        for entry in self.definitions.entries(DefinitionKind::Template) {
            if entry.at.span.file == FileId::MAIN
                && self
                    .definitions
                    .is_unused(DefinitionKind::Template, &entry.key)
                && let Some(root) = self.expand_unused(&entry.key_json())
            {
                let lengths = self.program.lengths();
                self.tree(Some(root), rule_context, Owner::UnusedTemplate);
                self.program.truncate(lengths);
                self.nodes.truncate(count);
            }
        }
    }
}

fn prepare(plan: &mut Plan, settings: &Props) {
    if let Some(theme) = settings.get::<Dual<Theme>>("theme") {
        plan.theme = Some(theme.code.clone());
        let theme = Dual::new(theme.lent().value, "&THEME");
        plan.preparations.push(statement!(ui.set_theme(theme)));
    }
    if let Some(size) = plan.size.map(|it| call!(Size::new(it.width, it.height))) {
        plan.preparations.push(statement!(ui.set_design_size(size)));
    }
    if let Some(wraps) = settings.get::<bool>("focus_wraps") {
        plan.preparations
            .push(statement!(ui.set_focus_wraps(wraps)));
    }
}

/// The way forth, and the way back.
fn transitions(props: &Props) -> [Dual<Transition>; 2] {
    let forth = props.word("direction");
    let opposite = match forth {
        "up" => "down",
        "down" => "up",
        "left" => "right",
        _ => "left",
    };
    [forth, opposite].map(|word| {
        let push = call!(Transition::push(
            Direction::from_name(word).unwrap_or(call!(Direction::Left))
        ));
        let mut transition =
            call!(push.duration(call!(Millis::new(props.number::<u32>("duration")))));
        maybe!(transition.easing(props.variant::<Easing>("easing")));
        transition
    })
}
