//! The app's own widgets.

use std::rc::Rc;

use ui_core::model::{Model, Property};
use ui_core::{Anchor, Bitmap, Button, Color, Label, Style, Text};

use crate::screens::dual::{Code, Dual, IntoDual, lend_str};
use crate::screens::host::{Argument, Arguments};
use crate::screens::read::parameters::Parameter;
use crate::screens::read::{LocalizedText, Part, Props, Reader};
use crate::screens::table::{Kind, WIDGET};
use crate::screens::text::{Json, Value};

/// The model of a host that has none. A menu needs a store of it to answer keys.
#[derive(Clone, Debug, Model)]
pub struct NoModel {
    #[model(hidden)]
    nothing: bool,
}

/// What a menu shows where there is no model.
pub const NO_MODEL: Property = Property::root::<NoModel>();

#[derive(Clone)]
pub struct OwnWidget {
    rust_type: String,
    parameters: Rc<[Parameter]>,
    is_focusable: bool,
    preview: Option<[i64; 2]>,
}

impl Reader {
    pub(in crate::screens::read) fn own_widget(&mut self, json: &Json) -> Option<OwnWidget> {
        let props = self.record(&WIDGET, json)?;
        let parameters = self.parameters(props.json("params"))?;
        for parameter in parameters.iter() {
            use Kind::{Color, Flag, Image, Integer, Text};
            if !matches!(parameter.kind, Integer(..) | Flag | Text | Color | Image) {
                let cause =
                    "a widget's parameter needs a \"type\" of integer, flag, text, color or image";
                return self.fail(parameter.at, cause);
            }
        }
        Some(OwnWidget {
            rust_type: props.get("rust")?,
            parameters,
            is_focusable: props.flag("focusable"),
            preview: props.get("preview"),
        })
    }

    pub(in crate::screens::read) fn own_part(
        &mut self,
        own: &OwnWidget,
        props: &Props,
    ) -> Option<Part> {
        self.one_of(props, &["bind", "tag"])?;
        self.refuse(
            props,
            &["value"],
            r#"a "set" action: its first value goes into "with""#,
        );
        let name = props.json("type")?;
        let given = self.arguments(&own.parameters, props.json("with"), name, |_, it| {
            it.clone()
        });
        let (mut arguments, mut codes) = (Arguments::default(), Vec::new());
        for (parameter, json) in own.parameters.iter().zip(&given) {
            let Dual { value, code } = self.argument(parameter.kind, json)?;
            arguments.insert(&parameter.name, value);
            codes.push(code);
        }
        let code = Code::list(&format!("{}::new(", own.rust_type), codes, ")");
        let name = lend_str(name.as_str()?);
        let mut part = match self.host.widget_named(name) {
            Some(make) => make(&arguments, code, &own.rust_type, props).or_else(|| {
                self.fail(
                    props.at,
                    format!("the app's {name:?} does not take these parameters"),
                )
            })?,
            None => stand_in(name, own, code, props),
        };
        part.is_focusable = own.is_focusable;
        Some(part.with_values(i32::MIN..=i32::MAX))
    }

    fn argument(&mut self, kind: Kind, json: &Json) -> Option<Dual<Argument>> {
        if let Value::Unknown = json.value {
            return None;
        }
        let value = self.value(kind, json)?;
        let integer = value
            .downcast_ref()
            .map(|&it: &i64| (it as i32).into_dual());
        let flag = value.downcast_ref().map(|it: &bool| it.into_dual());
        let text: Option<Dual<Label>> = value.downcast_ref().map(LocalizedText::label);
        let color = value.downcast_ref::<Dual<Color>>().cloned();
        let image = value.downcast_ref::<Dual<&Bitmap>>().cloned();
        (integer.map(|it| it.map(Argument::Integer)))
            .or(flag.map(|it| it.map(Argument::Flag)))
            .or(text.map(|it| it.map(Argument::Text)))
            .or(color.map(|it| it.map(Argument::Color)))
            .or(image.map(|it| it.map(Argument::Image)))
    }
}

/// A box with the widget's name, whose source is that of the widget itself.
fn stand_in(name: &'static str, own: &OwnWidget, code: Code, props: &Props) -> Part {
    static BOX: Style = Style::PLAIN.border(1, Color::MUTED).text(Color::MUTED);
    macro_rules! sized {
        ($element:expr) => {{
            let value = match own.preview {
                Some([width, height]) => $element.size(width as i32, height as i32),
                None => $element,
            };
            Part {
                is_stand_in: true,
                ..Part::new(Dual { value, code }, &own.rust_type, props)
            }
        }};
    }
    match own.is_focusable {
        true => sized!(Button::new(name).long_press()),
        false => sized!(Text::new(name).align(Anchor::Center).style(&BOX)),
    }
}
