//! The calls that make each built-in widget from its keys.

mod bound;
mod calendar;
mod containers;
mod controls;
mod graph;
mod own;
mod valued;

use ui_core::model::{Menu, MenuSpec};
use ui_core::{Anchor, Bitmap, ChartMode, Color, Key, Label, Turn};

pub use controls::typeable;
pub use own::{NoModel, OwnWidget};

use super::values::Binding;
use super::{LocalizedText, Part, Props, Reader};
use crate::screens::dual::{Code, Dual, call, lend, maybe};

/// `part!(Widget, element, props)`: the compiler checks that the element is of that widget.
macro_rules! part {
    ($widget:ident, $element:expr, $props:expr) => {
        Part::new::<ui_core::$widget>(
            $element,
            concat!("::ui_core::", stringify!($widget)),
            $props,
        )
    };
}

use part;

impl Props {
    fn label(&self, name: &str) -> Option<Dual<Label>> {
        self.get::<LocalizedText>(name).map(|it| it.label())
    }

    fn text(&self) -> Dual<Label> {
        self.label("text").unwrap_or(call!(Label::new("")))
    }
}

impl Reader {
    pub(super) fn built_in(&mut self, props: &Props) -> Option<Part> {
        if props.has("label") {
            self.refuse(
                props,
                &["width"],
                "no \"label\": a row is as wide as its parent",
            );
        } else if props.record.property("label").is_some() && props.flag("rolls") {
            self.refuse(props, &["rolls"], "\"label\"");
        }
        self.one_of(props, &["bind", "tag"])?;
        let part = match props.record.name {
            "panel" => self.panel(props),
            "pages" => self.pages(props),
            "graph" => self.graph(props),
            "qr_code" => self
                .qr_code(props)
                .map(|it| part!(QrCode, call!(QrCode::new(it)), props)),
            "time_field" => self.time_field(props),
            "date_field" => self.date_field(props),
            "keyboard" => self.keyboard(props),
            "soft_key" => soft_key(props),
            "log" => Some(part!(
                Log,
                call!(Log::new(0..props.number::<u32>("count"))),
                props
            )),
            "text" => self.text(props),
            "button" => Some(button(props)),
            "image" => self.image_or_stand_in(props).map(|it| image(it, props)),
            "chart" => self.chart(props),
            "spinner" => Some(part!(Spinner, call!(Spinner::new()), props)),
            "canvas" => Some(self.canvas(props)),
            "dialog" => Some(dialog(props)),
            "toast" => Some(toast(props)),
            "menu" => self.menu(props),
            "bar" | "gauge" | "slider" => self.level(props),
            "number_field" | "knob" | "number_pad" => self.number(props),
            "toggle" | "checkbox" => Some(controls::switch(props)),
            "text_entry" => self.text_entry(props),
            "list" => self.rows(props),
            _ => self.options(props),
        };
        let part = part?;
        self.text
            .found
            .add_written_by(part.rust_type.rsplit("::").next().unwrap_or_default());
        self.fit_to_model(part, props)
    }

    fn text(&mut self, props: &Props) -> Option<Part> {
        let mut text = call!(Text::new(props.text()));
        maybe!(text.align(props.variant::<Anchor>("align")));
        let turn = props
            .variant::<Turn>("turn")
            .filter(|it| it.value != Turn::None);
        Some(match (props.word("overflow"), turn) {
            ("clip", None) => part!(Text, text, props),
            ("clip", Some(turn)) => part!(TurnedText, call!(text.turned(turn)), props),
            (_, Some(_)) => return self.fail(props.at("overflow"), "a turned text is clipped"),
            ("ellipsis", _) => part!(CutText, call!(text.ellipsis()), props),
            ("roll", _) => {
                self.refuse(props, &["align"], "a text that does not roll");
                part!(RollingText, call!(RollingText::new(props.text())), props)
            }
            ("wrap", _) => part!(WrappedText, call!(text.wrap()), props),
            _ => part!(Marquee, call!(text.marquee()), props),
        })
    }

    fn chart(&mut self, props: &Props) -> Option<Part> {
        let range = self.range(props, props.number("min"), props.number("max"))?;
        let mut chart = call!(Chart::new(*range.start() as i16..=*range.end() as i16));
        maybe!(chart.mode(props.variant::<ChartMode>("mode")));
        if let Some([columns, rows]) = props.get::<[i64; 2]>("grid") {
            chart = call!(chart.grid(columns as u8, rows as u8));
        }
        maybe!(chart.filled() if props.flag("filled"));
        Some(part!(Chart, chart, props))
    }

    fn canvas(&mut self, props: &Props) -> Part {
        let view = call!(CanvasView::new());
        if props.flag("interactive") {
            return part!(CanvasControl, call!(view.interactive()), props);
        }
        self.refuse(props, &["on_press", "on_change"], "\"interactive\"");
        part!(CanvasView, view, props)
    }

    /// Without the model, it has its title and no properties.
    fn menu(&mut self, props: &Props) -> Option<Part> {
        let top = match props.get::<Binding>("of") {
            Some(top) => top,
            None => self.model_root(props.json("type")?)?,
        };
        let (title, jumps) = (props.text(), props.flag("jumping"));
        let end = if jumps { ").jumping() }" } else { ") }" };
        let before = "&const { ::ui_core::model::MenuSpec::new(";
        let code = Code::list(before, [top.code, title.code.clone()], end);
        let spec = lend(&code, || {
            let spec = MenuSpec::new(top.value.unwrap_or(own::NO_MODEL), title.value);
            if jumps { spec.jumping() } else { spec }
        });
        let menu = Dual {
            value: Menu::new(spec),
            code: Code::list("::ui_core::model::Menu::new(", [code], ")"),
        };
        // The title and the rows, and an editor's frame and label.
        let parts = 4 + props.number::<usize>("editor_elements");
        Some(Part::menu(menu, props).with_parts(parts, 3))
    }
}

fn button(props: &Props) -> Part {
    let mut button = call!(Button::new(props.text()));
    maybe!(button.align(props.variant::<Anchor>("align")));
    maybe!(button.long_press() if props.has("on_long_press"));
    part!(Button, button, props)
}

fn soft_key(props: &Props) -> Option<Part> {
    let mut key = call!(SoftKey::new(props.variant::<Key>("key")?, props.text()));
    maybe!(key.long_press() if props.has("on_long_press"));
    Some(part!(SoftKey, key, props))
}

fn image(picture: Dual<&'static Bitmap>, props: &Props) -> Part {
    let mut image = call!(Image::new(picture));
    maybe!(image.tint(props.get::<Dual<Color>>("tint")));
    maybe!(image.align(props.variant::<Anchor>("align")));
    if !props.has("turn") && !props.has("zoom") {
        return part!(Image, image, props);
    }
    let mut turned = call!(image.turned(props.variant("turn").unwrap_or(call!(Turn::None))));
    maybe!(turned.zoomed(props.integer::<u8>("zoom")));
    part!(TurnedImage, turned, props)
}

fn dialog(props: &Props) -> Part {
    let dialog = call!(Dialog::new());
    let mut dialog = call!(dialog.reusable());
    maybe!(dialog.undimmed() if !props.flag("dimmed"));
    maybe!(dialog.stay_open() if props.flag("stay_open"));
    maybe!(dialog.undismissible() if !props.flag("dismissible"));
    let part = match props.label("text") {
        Some(message) => Part::question(dialog, message, props),
        None => part!(Dialog, dialog, props),
    };
    let backdrop = props.flag("dimmed").into();
    part.with_parts(backdrop, backdrop)
}

fn toast(props: &Props) -> Part {
    let mut toast = call!(Toast::new(props.text()));
    maybe!(
        toast.duration(
            props
                .integer::<u32>("duration")
                .map(|it| call!(Millis::new(it)))
        )
    );
    part!(Toast, toast, props)
}
