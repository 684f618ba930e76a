//! One element, ready to be added to a `Ui`, and the source that does the same.

use std::any::TypeId;
use std::ops::RangeInclusive;
use std::rc::Rc;

use ui_core::model::Menu;
use ui_core::widget::Widget;
use ui_core::{Anchor, Dialog, Element, Error, Handle, Id, Label, Length, Selector, Ui};

use super::looks::DefaultStyle;
use super::values::Binding;
use super::{LocalizedText, Props};
use crate::screens::dual::{Code, Dual, call, digest, maybe};
use crate::screens::script::Room;

/// The facts about an element that are known only once the whole screen has been read.
#[derive(Clone, Copy)]
pub struct Placement {
    pub id: Id,
    pub is_exposed: bool,
    pub parent: Option<Selector>,
}

type Add = dyn Fn(&mut Ui, Placement) -> Result<Handle, Error>;

#[derive(Clone)]
pub struct Part {
    pub add: Rc<Add>,
    /// The source of `add`, before and after the calls for the [`Placement`].
    pub source: (String, String),
    pub rust_type: String,
    pub default_style: DefaultStyle,
    pub is_focusable: bool,
    pub values: Option<Values>,
    pub extra: ExtraCapacity,
    /// The source of `extra.text_bytes`, where that depends on the model.
    pub text_source: Option<String>,
    /// Constant assertions of what only the compiler can see.
    pub checks: Vec<String>,
    /// It is not the app's widget, and has no value to set.
    pub is_stand_in: bool,
}

/// The valid range of a widget's `value`.
#[derive(Clone)]
pub struct Values {
    pub range: RangeInclusive<i32>,
    pub decimals: u8,
}

/// The capacity that a widget needs beyond its one element.
#[derive(Clone, Copy, Default)]
pub struct ExtraCapacity {
    pub elements: usize,
    /// How far those go below it.
    pub levels: usize,
    pub text_bytes: usize,
    /// Its children go into the last of those, one level down.
    pub holds_answers: bool,
    /// One of those is a rotation.
    pub is_turned: bool,
}

impl Part {
    /// With a `label`, a settings row.
    pub fn new<W: Widget>(element: Dual<Element<W>>, rust_type: &str, props: &Props) -> Self {
        let Some(label) = props.get::<LocalizedText>("label") else {
            let around = ("ui.add(".into(), ")".into());
            return Self::added_by(element, rust_type, props, around, Ui::add);
        };
        let Dual { value, code } = label.label();
        let rolls = props.flag("rolls");
        let method = if rolls { "add_rolling_row" } else { "add_row" };
        let around = (format!("ui.{method}({}, ", code.source), ")".into());
        let add = move |ui: &mut Ui, it| {
            if rolls {
                ui.add_rolling_row(value, it)
            } else {
                ui.add_row(value, it)
            }
        };
        Self::added_by(element, rust_type, props, around, add).with_parts(1, 1)
    }

    pub fn question(dialog: Dual<Element<Dialog>>, message: Dual<Label>, props: &Props) -> Self {
        let Dual { value, code } = message;
        let around = ("ui.add_question(".into(), format!(", {}, [])", code.source));
        let add = move |ui: &mut Ui, it: Element<Dialog>| ui.add_question(it, value, []);
        let mut part = Self::added_by(dialog, "::ui_core::Dialog", props, around, add);
        part.extra.holds_answers = true;
        part.with_parts(3, 2)
    }

    pub fn menu(menu: Dual<Element<Menu>>, props: &Props) -> Self {
        let around = ("ui.add_menu(".into(), ")".into());
        Self::added_by(menu, "::ui_core::model::Menu", props, around, Ui::add_menu)
    }

    pub fn with_parts(mut self, elements: usize, levels: usize) -> Self {
        self.extra.elements += elements;
        self.extra.levels = self.extra.levels.max(levels);
        self
    }

    /// Makes room for a rotation, unless it has that.
    pub fn turned(&mut self) {
        if !std::mem::replace(&mut self.extra.is_turned, true) {
            (self.extra.elements, self.extra.levels) =
                (self.extra.elements + 1, self.extra.levels.max(1));
        }
    }

    /// Makes room for a text that follows an expression.
    pub fn add_text_room(&mut self, room: &Room) {
        if self.text_source.is_some() || !room.of_model.is_empty() {
            let own = self
                .text_source
                .take()
                .unwrap_or(self.extra.text_bytes.to_string());
            let more: String = room
                .of_model
                .iter()
                .map(|it| format!(" + {}", it.code.source))
                .collect();
            self.text_source = Some(format!("{own} + {}{more}", room.bytes));
        }
        self.extra.text_bytes +=
            room.bytes + room.of_model.iter().map(|it| it.value).sum::<usize>();
    }

    pub fn with_values(mut self, range: RangeInclusive<i32>) -> Self {
        self.values = Some(Values { range, decimals: 0 });
        self
    }

    fn added_by<W: Widget>(
        element: Dual<Element<W>>,
        rust_type: &str,
        props: &Props,
        (before, after): (String, String),
        add: impl Fn(&mut Ui, Element<W>) -> Result<Handle<W>, Error> + 'static,
    ) -> Self {
        let code = Code {
            source: format!("(*<{rust_type} as ::ui_core::widget::Widget>::STYLE)"),
            // A stand-in has the source of the widget itself, but another style.
            mark: digest(TypeId::of::<W>()),
        };
        let value = *W::STYLE;
        let default_style = DefaultStyle {
            style: Dual { value, code },
            is_button_like: props.record.traits.is_button_like || props.flag("interactive"),
        };
        let Dual { value, code } = common(element, props, &default_style);
        let add = move |ui: &mut Ui, placement: Placement| {
            let element = value.id(placement.id).within(Id::NONE, placement.parent);
            let element = if placement.is_exposed {
                element.exposed()
            } else {
                element
            };
            add(ui, element).map(Handle::untyped)
        };
        Self {
            add: Rc::new(add),
            source: (before + &code.source, after),
            rust_type: rust_type.to_owned(),
            default_style,
            is_focusable: W::FOCUSABLE || W::ADJUSTABLE,
            values: None,
            extra: ExtraCapacity {
                text_bytes: props.number("reserve"),
                ..ExtraCapacity::default()
            },
            text_source: None,
            checks: Vec::new(),
            is_stand_in: false,
        }
    }
}

/// Applies the keys that all elements have.
fn common<W: Widget>(
    mut element: Dual<Element<W>>,
    props: &Props,
    default_style: &DefaultStyle,
) -> Dual<Element<W>> {
    maybe!(element.style(props.has_look().then(|| props.look().style(default_style))));
    if props.has("x") || props.has("y") {
        element = call!(element.offset(props.number::<i32>("x"), props.number::<i32>("y")));
    }
    maybe!(element.width(props.get::<Dual<Length>>("width")));
    maybe!(element.height(props.get::<Dual<Length>>("height")));
    if let Some([columns, rows]) = props.get::<[i64; 2]>("span") {
        element = call!(element.span(columns as u8, rows as u8));
    }
    maybe!(element.anchor(props.variant::<Anchor>("anchor")));
    maybe!(element.depth(props.integer::<u8>("depth")));
    maybe!(element.tag(props.integer::<u16>("tag")));
    maybe!(element.hidden() if props.get("visible") == Some(false));
    maybe!(element.disabled() if !props.flag("enabled"));
    maybe!(element.overlay() if props.flag("overlay"));
    maybe!(element.modal() if props.flag("modal"));
    if let Some(Binding { value, code }) = props.get("bind") {
        element.value = value.map_or(element.value, |it| element.value.bind(it));
        element.code = element.code.method("bind", [code]);
    }
    element
}
