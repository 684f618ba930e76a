//! Actions, as the rules of a storyboard.

use ui_core::Id;
use ui_core::storyboard::{Messages, Rule, Trigger};

use super::tree::{SavedState, Wiring};
use crate::screens::dual::{Code, Dual, call};
use crate::screens::effect::Effect;
use crate::screens::plan::LiveAction;
use crate::screens::play::{Message, Screen};
use crate::screens::problem::{Finding, advice};
use crate::screens::table::{ACTION, Children};
use crate::screens::text::{At, Entry, Json, Value};

/// An action. One that needs a model has no value where there is none.
pub type Step = Dual<Option<LiveAction>>;

impl Wiring<'_> {
    pub fn rules(&mut self, index: usize, trigger: &Dual<Trigger>, actions: &Json) {
        for step in self.steps(trigger, actions) {
            self.rule(index, trigger, step);
        }
    }

    /// The same for what is no element.
    pub fn rules_for(&mut self, id: &Dual<Id>, trigger: &Dual<Trigger>, actions: &Json) {
        for step in self.steps(trigger, actions) {
            self.rule_for(id.clone(), trigger, step, actions.at);
        }
    }

    fn steps(&mut self, trigger: &Dual<Trigger>, actions: &Json) -> Vec<Step> {
        self.tree.effects.push(Vec::new());
        self.messages = 0;
        let mut steps = Vec::new();
        for action in self.reader.spliced(actions) {
            steps.extend(self.action(&action).into_iter().flatten());
        }
        let is_message = |it: &&Step| it.code.source.starts_with(SEND);
        if self.messages + steps.iter().filter(is_message).count() > Messages::<Message>::MAX {
            let most = Messages::<Message>::MAX;
            let cause = format!("these send, or set in the model, more than the limit of {most}");
            self.reader.fail::<()>(actions.at, cause);
        }
        // An empty `on_back` is there to keep Back from leaving, which takes a rule.
        if steps.is_empty() && trigger.value == Trigger::Back {
            steps.push(call!(storyboard::Action::nothing()).map(Some));
        }
        steps
    }

    pub fn rule(&mut self, index: usize, trigger: &Dual<Trigger>, step: Step) {
        let id = self.id(index);
        self.rule_for(id, trigger, step, self.node(index).at);
    }

    pub fn rule_for(&mut self, id: Dual<Id>, trigger: &Dual<Trigger>, step: Step, at: At) {
        let rule = step.value.map(|it| Rule::new(id.value, trigger.value, it));
        let parts = [id.code, trigger.code.clone(), step.code];
        let code = Code::list("::ui_core::storyboard::Rule::new(", parts, ")");
        self.reader.charge(code.source.len() / 64, at);
        self.tree.rules.extend(rule);
        self.tree.rule_codes.push(code);
    }

    fn action(&mut self, json: &Json) -> Option<Vec<Step>> {
        let entry = match &json.value {
            Value::String(word) if &**word == "back" => {
                return Some(vec![call!(storyboard::Action::back()).map(Some)]);
            }
            Value::String(word) if ACTION.property(word).is_some() => {
                let cause = format!("this action is written {{ {word:?}: … }}");
                return self.reader.fail(json.at, cause);
            }
            Value::String(_) => return self.reader.unknown("action", json, names()),
            Value::Object(entries) if entries.len() == 1 => &entries[0],
            _ => {
                return self
                    .reader
                    .mismatch(json, r#""back", or an object with one key"#);
            }
        };
        // So an optional parameter can leave an action out.
        if entry.value.is_null() && ACTION.property(&entry.key).is_some() {
            return Some(Vec::new());
        }
        match &*entry.key {
            "set" => Some(self.set(&entry.value)),
            "run" => Some(vec![self.run(&entry.value)?]),
            "focus" => {
                let focus = self.simple_action(entry)?.map(Some);
                Some(
                    self.follow_first(entry.at)
                        .into_iter()
                        .chain([focus])
                        .collect(),
                )
            }
            _ => Some(vec![self.simple_action(entry)?.map(Some)]),
        }
    }

    pub fn simple_action(&mut self, entry: &Entry) -> Option<Dual<LiveAction>> {
        let operand = &entry.value;
        Some(match &*entry.key {
            "open" => {
                self.reader.index.used("screens", operand);
                let names = self.rule_context.screens.iter().map(|it| it.name);
                let number = self
                    .reader
                    .position("screen", operand, names, self.is_unused)?;
                let source = format!("Screen::{}", self.rule_context.screens[number].rust);
                call!(storyboard::Action::open(Dual::new(
                    Screen::nth(number),
                    source
                )))
            }
            "send" => {
                self.reader.index.used("events", operand);
                let names = self.rule_context.events.iter().map(|it| it.name);
                let number = self.reader.position("event", operand, names.clone(), true);
                let Some(event) = number.map(|it| &self.rule_context.events[it]) else {
                    return self.reader.undeclared_event(operand, names);
                };
                let source = format!("Event::{}", event.rust);
                call!(storyboard::Action::send(Dual::new(
                    Message::Event(event.name),
                    source
                )))
            }
            "language" => {
                self.reader.index.used("languages", operand);
                let languages = self.reader.languages.clone();
                let names = languages.iter().filter_map(Json::as_str);
                let number = self.reader.position("language", operand, names, false)?;
                let name = operand.as_str().unwrap_or_default();
                call!(storyboard::Action::set_language(super::language(
                    number as u8,
                    name
                )))
            }
            "theme" => call!(storyboard::Action::set_theme(
                self.reader.theme(operand)?.lent()
            )),
            "start" | "stop" => self.switch_timer(operand, &*entry.key == "start")?,
            "show" | "hide" => {
                let target = self.find_unfollowed(operand)?;
                self.set_visible(target, &*entry.key == "show")
            }
            "toggle" => {
                let target = self.find_unfollowed(operand)?;
                self.keep(target, SavedState::Visible);
                self.note(Effect::Toggle(target));
                call!(storyboard::Action::toggle(self.id(target)))
            }
            "focus" => {
                let target = self.find(operand)?;
                self.check_takes_focus(target, operand)?;
                self.note(Effect::Focus(target));
                call!(storyboard::Action::focus(self.id(target)))
            }
            "back" => {
                return self
                    .reader
                    .fail(entry.at, r#"this action is written "back" alone"#);
            }
            other => {
                let cause = format!("unknown action {}", entry.key_json().describe());
                (self.reader).report(Finding::error(entry.at, cause).help(advice(other, names())));
                return None;
            }
        })
    }

    /// An element whose visibility an action may change.
    fn find_unfollowed(&mut self, name: &Json) -> Option<usize> {
        let target = self.find(name)?;
        let props = self.node(target).props.clone();
        props.map_or(Some(()), |it| self.check_is_free(&it, "visible", name.at))?;
        Some(target)
    }

    pub fn set_visible(&mut self, target: usize, is_visible: bool) -> Dual<LiveAction> {
        self.keep(target, SavedState::Visible);
        self.note(match is_visible {
            true => Effect::Show(target),
            false => Effect::Hide(target),
        });
        let id = self.id(target);
        match (self.node(target).widget(), is_visible) {
            ("toast", true) => call!(storyboard::Action::show_toast(id)),
            ("dialog", false) => call!(storyboard::Action::close_dialog(id)),
            (_, true) => call!(storyboard::Action::show(id)),
            (_, false) => call!(storyboard::Action::hide(id)),
        }
    }

    pub fn note(&mut self, effect: Effect) {
        if let Some(list) = self.tree.effects.last_mut() {
            list.push(effect);
        }
    }

    fn check_takes_focus(&mut self, target: usize, name: &Json) -> Option<()> {
        let later = self.reader.nodes[target..].iter().enumerate();
        let mut inside =
            later.take_while(|(n, it)| *n == 0 || it.parent.is_some_and(|it| it >= target));
        if inside.any(|(_, it)| {
            it.is_focusable() || it.part.is_none() || it.traits().children == Children::Rows
        }) {
            return Some(());
        }
        let cause = format!("nothing in {} takes the focus", name.describe());
        self.reader.fail(name.at, cause)
    }
}

pub const SEND: &str = "::ui_core::storyboard::Action::send(";

fn names() -> impl Iterator<Item = &'static str> {
    ACTION.properties().map(|it| it.name).chain(["back"])
}

impl super::Reader {
    fn undeclared_event<'a, T>(
        &mut self,
        name: &Json,
        known: impl Iterator<Item = &'a str>,
    ) -> Option<T> {
        if !self.is_reported(name.at) {
            let cause = format!("the event {} is not in \"events\"", name.describe());
            self.report(Finding::error(name.at, cause).help(advice(name.as_str()?, known)));
        }
        None
    }

    pub(super) fn position<'a>(
        &mut self,
        what: &str,
        name: &Json,
        known: impl Iterator<Item = &'a str> + Clone,
        may_be_missing: bool,
    ) -> Option<usize> {
        let text = self.name(name)?;
        match known.clone().position(|it| it == text) {
            None if !may_be_missing => self.unknown(what, name, known),
            found => found,
        }
    }
}
