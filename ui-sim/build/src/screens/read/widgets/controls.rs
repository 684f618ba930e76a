//! Switches, text entry, and widgets with a selection.

use ui_core::charset::{self, Charset};
use ui_core::model::Property;
use ui_core::{Keyboard, Label, Labels, TextEntry};

use super::part;
use crate::screens::dual::{Dual, call, lend_str, maybe};
use crate::screens::read::values::Binding;
use crate::screens::read::{LocalizedText, Part, Props, Reader};

use crate::screens::table::Shows;

/// The most options that a popup menu holds.
const MAX_OPTIONS: usize = 1024;
/// The placeholder for a property's options where there is no model.
const NO_OPTIONS: &[Label] = &[Label::new("?")];

pub fn switch(props: &Props) -> Part {
    let label = match (
        props.get::<Binding>("bind"),
        props.get::<LocalizedText>("text"),
    ) {
        (Some(binding), None) => {
            let path = props
                .json("bind")
                .and_then(|it| it.as_str())
                .unwrap_or_default();
            let stand_in = Label::new(crate::screens::dual::lend_str(path));
            binding.or(Property::label, ("", ".label()"), stand_in)
        }
        _ => props.text(),
    };
    let is_on = props.get::<bool>("value");
    let part = if props.record.name == "toggle" {
        let mut toggle = call!(Toggle::new(label));
        maybe!(toggle.on(is_on));
        part!(Toggle, toggle, props)
    } else {
        let mut checkbox = call!(Checkbox::new(label));
        maybe!(checkbox.checked(is_on));
        part!(Checkbox, checkbox, props)
    };
    part.with_values(0..=1)
}

impl Reader {
    /// A choice, a radio group, tabs or a popup menu.
    pub(super) fn options(&mut self, props: &Props) -> Option<Part> {
        let (labels, count) = match (
            props.get::<Vec<LocalizedText>>("options"),
            props.get("bind"),
        ) {
            (Some(options), _) if options.len() > MAX_OPTIONS => {
                let cause = format!("more options than the limit of {MAX_OPTIONS}");
                return self.fail(props.at("options"), cause);
            }
            (Some(options), _) => (
                Dual::slice(options.iter().map(LocalizedText::label)),
                options.len(),
            ),
            (None, Some(binding @ Binding { .. })) => (
                binding.or(Property::labels, ("", ".labels()"), NO_OPTIONS),
                MAX_OPTIONS,
            ),
            (None, None) => {
                let name = props.record.name;
                return self.fail(
                    props.at,
                    format!("this {name} needs \"options\" or \"bind\""),
                );
            }
        };
        let (labels, range) = (labels.map(Labels::from), 0..=count as i32 - 1);
        let selected = self.first_value(props, range.clone()).map(|it| it as usize);
        macro_rules! selecting {
            ($widget:ident) => {{
                let mut element = call!($widget::new(labels));
                maybe!(element.selected(selected));
                element
            }};
        }
        let part = match props.record.name {
            "choice" => part!(Choice, selecting!(Choice), props),
            "radio_group" => part!(RadioGroup, selecting!(RadioGroup), props),
            "tabs" => part!(Tabs, selecting!(Tabs), props),
            _ => {
                let mut menu = selecting!(PopupMenu);
                maybe!(menu.jumping() if props.flag("jumping"));
                part!(PopupMenu, menu, props)
            }
        };
        Some(part.with_values(range))
    }

    pub(super) fn rows(&mut self, props: &Props) -> Option<Part> {
        let count: usize = props.number("count");
        let range = 0..=(count as i32 - 1).max(0);
        let mut list = call!(List::new(count));
        maybe!(list.selected(self.first_value(props, range.clone()).map(|it| it as usize)));
        maybe!(list.jumping() if props.flag("jumping"));
        let part = match props.flag("rolls") {
            false => part!(List, list, props),
            true if count > u16::MAX.into() => {
                return self.fail(
                    props.at("count"),
                    "a list that rolls has at most 65,535 rows",
                );
            }
            true => part!(RollingList, call!(list.rolling()), props),
        };
        Some(part.with_values(range))
    }

    /// What is in an entry or a keyboard at first. The built-in keys are ASCII but that may not be, so this
    /// also gives the most bytes that it has beyond one for each character.
    fn first_text(&mut self, props: &Props) -> Option<(Dual<Label>, usize)> {
        let Some(text) = props.get::<LocalizedText>("text") else {
            return Some((props.text(), 0));
        };
        let length: usize = props.number("max_length");
        if !props.has("bind") && text.0.iter().any(|it| it.chars().count() > length) {
            let cause = format!("this text is longer than \"max_length\", which is {length}");
            return self.fail(props.at("text"), cause);
        }
        let wide = text.0.iter().map(|it| it.len() - it.chars().count()).max();
        Some((typeable(text, props).label(), wide.unwrap_or(0)))
    }

    pub(super) fn keyboard(&mut self, props: &Props) -> Option<Part> {
        let (first, wide) = self.first_text(props)?;
        let mut keyboard = call!(Keyboard::new(first));
        if let Some(binding) = props.get::<Binding>("bind") {
            keyboard = binding.or(
                Keyboard::of,
                ("::ui_core::Keyboard::of(", ")"),
                keyboard.value,
            );
        }
        maybe!(keyboard.max_len(props.integer::<u8>("max_length")));
        maybe!(keyboard.masked() if props.flag("masked"));
        let mut part = part!(Keyboard, keyboard, props);
        part.extra.text_bytes = props.number::<usize>("max_length") + wide;
        Some(part)
    }

    pub(super) fn text_entry(&mut self, props: &Props) -> Option<Part> {
        let (first, wide) = self.first_text(props)?;
        let (mut entry, length) = (
            call!(TextEntry::new(first)),
            props.number::<usize>("max_length"),
        );
        if let Some(binding) = props.get::<Binding>("bind") {
            entry = binding.or(
                TextEntry::of,
                ("::ui_core::TextEntry::of(", ")"),
                entry.value,
            );
        }
        maybe!(entry.max_len(props.integer::<u8>("max_length")));
        maybe!(entry.masked() if props.flag("masked"));
        macro_rules! offering {
            ($charset:ident) => {
                Part::new(
                    call!(entry.charset::<charset::$charset>()),
                    concat!(
                        "::ui_core::TextEntry<::ui_core::charset::",
                        stringify!($charset),
                        ">"
                    ),
                    props,
                )
            };
        }
        self.one_of(props, &["charset", "own_charset"])?;
        let own = props.get::<String>("own_charset");
        let mut part = match props.word("charset") {
            _ if let Some(path) = &own => {
                // Which characters it has is not known here, so the file's texts cannot be held to them.
                let mut entry = call!(entry.admitting_others());
                let rust_type = format!("::ui_core::TextEntry<{path}>");
                entry.code = entry.code.method(&format!("charset::<{path}>"), []);
                let offer = self.host.charset_at(path).unwrap_or(Part::new);
                offer(entry, &rust_type, props)
            }
            "upper" => offering!(Upper),
            "hex" => offering!(Hex),
            "digits" => offering!(Digits),
            _ => part!(TextEntry, entry, props),
        };
        part.extra.text_bytes = match own {
            Some(_) => length * char::MAX_LEN_UTF8,
            None => length + wide,
        };
        Some(part)
    }
}

/// As much of `text` as the element could have had typed into it, if that is a text entry.
pub fn typeable(text: LocalizedText, element: &Props) -> LocalizedText {
    if element.record.traits.shows != Shows::Typing || element.has("bind") {
        return text;
    }
    let offered = match element.word("charset") {
        "upper" => Some(charset::Upper::CHARACTERS),
        "hex" => Some(charset::Hex::CHARACTERS),
        "digits" => Some(charset::Digits::CHARACTERS),
        _ => None,
    };
    let cut = |text: &&str| {
        let kept = text
            .chars()
            .filter(|&it| offered.is_none_or(|all| all.contains(it)));
        lend_str(&kept.take(element.number("max_length")).collect::<String>())
    };
    LocalizedText(text.0.iter().map(cut).collect())
}
