//! The `set` action, on elements and on the model.

use ui_core::model::Assignment;
use ui_core::{Anchor, Bitmap, Length};

use super::actions::{SEND, Step};
use super::definitions::DefinitionKind;
use super::tree::{SavedState, Wiring};
use super::values::Decimal;
use super::widgets::typeable;
use super::{LocalizedText, Part, Props};
use crate::screens::dual::{Code, Dual, call, lend, lend_str};
use crate::screens::effect::Effect;
use crate::screens::plan::LiveAction;
use crate::screens::play::Message;
use crate::screens::table::{Kind, Record};
use crate::screens::text::{Entry, Json, Value};

impl Wiring<'_> {
    pub fn set(&mut self, json: &Json) -> Vec<Step> {
        let mut steps = Vec::new();
        for entry in self.reader.object(json).unwrap_or_default() {
            match entry.value.value {
                Value::Unknown | Value::Null => {}
                Value::Object(_) if !entry.value.is_expression() => {
                    steps.extend(self.set_element(entry).into_iter().flatten())
                }
                _ if self
                    .reader
                    .definitions
                    .has(DefinitionKind::Variable, &entry.key) =>
                {
                    steps.extend(self.set_by_script(&entry.key, entry))
                }
                _ if entry.value.is_expression() => {
                    let prefix = if self.reader.model.is_some() {
                        "model."
                    } else {
                        ""
                    };
                    steps.extend(self.set_by_script(&format!("{prefix}{}", entry.key), entry));
                }
                _ if self.reader.model.is_some() => steps.extend(self.assign(entry)),
                _ => {
                    let expected = r#"an object of properties such as { "value": 1 }"#;
                    self.reader.mismatch::<()>(&entry.value, expected);
                }
            }
        }
        steps
    }

    pub fn set_element(&mut self, entry: &Entry) -> Option<Vec<Step>> {
        let target = self.find(&entry.key_json())?;
        let (old, part) = (
            self.node(target).props.clone()?,
            self.node(target).part.clone()?,
        );
        let (scripted, constant): (Vec<_>, Vec<_>) = self
            .reader
            .object(&entry.value)?
            .iter()
            .cloned()
            .partition(|it| it.value.is_expression());
        let new = self.settable(
            old.record,
            &entry.value.with(Value::Object(constant.into())),
        )?;
        let checked: Vec<_> = new
            .entries()
            .map(|(key, it)| self.check_is_free(&old, key.name, it.value.at))
            .collect();
        checked.into_iter().collect::<Option<()>>()?;
        self.note(Effect::Set(target, new.clone()));
        let (id, mut actions) = (self.id(target), Vec::new());
        macro_rules! set {
            ($action:ident($($operand:expr),+)) => {
                actions.push(call!(storyboard::Action::$action(id.clone(), $($operand),+)))
            };
            ($action:ident if $operand:expr) => {
                if let Some(operand) = $operand {
                    set!($action(operand));
                }
            };
        }
        set!(set_text if new.get::<LocalizedText>("text").map(|it| typeable(it, &old).label()));
        set!(set_value if new.json("value").and_then(|it| self.new_value(target, &part, it)));
        if let Some(action) = actions
            .last_mut()
            .filter(|_| part.is_stand_in && new.has("value"))
        {
            action.value = LiveAction::nothing();
        }
        set!(set_style if new.has_look().then(|| new.look_over(old.look()).style(&part.default_style)));
        set!(set_width if new.get::<Dual<Length>>("width"));
        set!(set_height if new.get::<Dual<Length>>("height"));
        set!(set_anchor if new.variant::<Anchor>("anchor"));
        if let Some(angle) = self.reader.angle(&new) {
            self.reader.nodes[target]
                .part
                .iter_mut()
                .for_each(Part::turned);
            set!(set_angle(angle));
        }
        set!(set_depth if new.integer::<u8>("depth"));
        if new.has("x") || new.has("y") {
            let offset = |name| new.integer::<i32>(name).unwrap_or(old.number(name));
            set!(set_offset(offset("x"), offset("y")));
        }
        let image = new.get::<Dual<&Bitmap>>("image");
        match part.rust_type.ends_with("TurnedImage") {
            true => set!(set_turned_image if image),
            false => set!(set_image if image),
        }
        for _ in usize::from(new.has("value"))..actions.len() {
            self.keep(target, SavedState::Actions);
        }
        if let Some(is_enabled) = new.get::<bool>("enabled") {
            self.keep(target, SavedState::Enabled);
            set!(set_enabled(is_enabled));
        }
        actions.extend(new.get("visible").map(|it| self.set_visible(target, it)));
        let scripts = scripted
            .iter()
            .filter_map(|it| self.set_key_by_script(target, entry.key_json(), it));
        Some(
            actions
                .into_iter()
                .map(|it| it.map(Some))
                .chain(scripts)
                .collect(),
        )
    }

    fn settable(&mut self, record: &'static Record, json: &Json) -> Option<Props> {
        let mut entries = self.reader.object(json)?.to_vec();
        entries.retain(|entry| match record.property(&entry.key) {
            Some(property) if !property.is_settable => {
                let cause = format!("an action cannot set {:?} of a {}", entry.key, record.name);
                self.reader.fail::<()>(entry.at, cause).is_some()
            }
            _ => true,
        });
        let props = self.reader.some_props(record, json.at, &entries);
        props.is_whole.then_some(props)
    }

    fn new_value(&mut self, target: usize, part: &Part, json: &Json) -> Option<i32> {
        self.keep(target, SavedState::Value);
        self.reader.nodes[target].is_exposed = true;
        self.reader.whole_value(json, part.values.as_ref()?)
    }

    /// Without a host, it is the compiler that finds a value that does not fit.
    fn assign(&mut self, entry: &Entry) -> Option<Step> {
        let (path, json) = (entry.key_json(), &entry.value);
        let (property, root) = (self.reader.binding(&path)?, self.reader.model_root(&path)?);
        let (constructor, operands, checked) = match &json.value {
            Value::Flag(flag) => {
                let checked = property.value.map(|it| Assignment::flag(it, *flag));
                ("flag", flag.to_string(), checked)
            }
            Value::Number(_) => {
                let Decimal { digits, decimals } = self.reader.decimal(json)?;
                let checked = property
                    .value
                    .map(|it| Assignment::number(it, digits, decimals));
                ("number", format!("{digits}, {decimals}"), checked)
            }
            _ => {
                self.reader.value(Kind::Name, json)?;
                let (text, both) = (lend_str(json.as_str()?), property.value.zip(root.value));
                let checked = both.map(|(it, root)| Assignment::text(it, root, text));
                ("text", format!("{}, {text:?}", root.code.source), checked)
            }
        };
        let assignment = match checked.transpose() {
            Ok(assignment) => assignment,
            Err(cause) => return self.reader.fail(json.at, cause),
        };
        let place = self.reader.sources.place(json.at.span);
        let failure = format!("{place}: {:?} cannot have this value", entry.key);
        // An item, since `cargo check` does not evaluate a `const` block.
        let source = format!(
            "{SEND}Event::Assign({{ const IT: ::ui_core::model::Assignment = \
             match ::ui_core::model::Assignment::{constructor}({}, {operands}) \
             {{ Ok(it) => it, Err(_) => panic!(\"{{}}\", {failure:?}) }}; &IT }}))",
            property.code.source,
        );
        let code = Code {
            source,
            ..root.code
        };
        self.rule_context.assigns |= !self.is_unused;
        let message = assignment.map(|it| Message::Assign(lend(&code, || it)));
        let value = message.map(LiveAction::send);
        Some(Dual { value, code })
    }
}
