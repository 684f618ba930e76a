//! What a file names in the app's Rust, for a program that loads it without compiling it.

use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;

use ui_core::charset::Charset;
use ui_core::font::Chainable;
use ui_core::model::{Object, Property};
use ui_core::widget::Widget;
use ui_core::{Bitmap, Color, Element, Label, TextEntry};

use super::ScriptValue;
use super::dual::{Code, Dual, digest};
use super::read::{Part, Props};

type Make = dyn Fn(&Arguments, Code, &str, &Props) -> Option<Part>;
type Supply = dyn Fn(&[ScriptValue]) -> ScriptValue;
type Offer = fn(Dual<Element<TextEntry>>, &str, &Props) -> Part;

/// The app's model, widgets, functions, fonts and pictures, for a simulator of its own. What a host lacks is shown by a
/// stand-in. A file that is compiled needs none.
#[derive(Clone, Default)]
pub struct Host {
    model: Option<(Property, &'static str)>,
    fonts: HashMap<String, &'static dyn Chainable>,
    images: HashMap<String, &'static Bitmap>,
    charsets: HashMap<String, Offer>,
    widgets: HashMap<String, Rc<Make>>,
    functions: HashMap<String, Rc<Supply>>,
}

impl Host {
    /// A host that has nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Supplies what the file's `model` names.
    #[must_use]
    pub fn model<M: Object>(mut self) -> Self {
        self.model = Some((Property::root::<M>(), std::any::type_name::<M>()));
        self
    }

    /// Supplies the `rust` of one of the file's `fonts`.
    #[must_use]
    pub fn font(mut self, name: &str, font: &'static dyn Chainable) -> Self {
        self.fonts.insert(name.to_owned(), font);
        self
    }

    /// Supplies the `rust` of one of the file's `images`.
    #[must_use]
    pub fn image(mut self, name: &str, image: &'static Bitmap) -> Self {
        self.images.insert(name.to_owned(), image);
        self
    }

    /// Supplies the `own_charset` that the file gives as `path`.
    #[must_use]
    pub fn charset<C: Charset>(mut self, path: &str) -> Self {
        let offer: Offer =
            |entry, rust_type, props| Part::new(entry.map(Element::charset::<C>), rust_type, props);
        self.charsets.insert(path.to_owned(), offer);
        self
    }

    /// Supplies one of the file's `widgets`. `new` calls the widget's own, or returns `None` if an
    /// argument that it needs is missing, which is an error in the file.
    #[must_use]
    pub fn widget<W: Widget>(
        mut self,
        name: &str,
        new: impl Fn(&Arguments) -> Option<Element<W>> + 'static,
    ) -> Self {
        let make = move |arguments: &Arguments, code, rust_type: &str, props: &Props| {
            let value = new(arguments)?;
            Some(Part::new(Dual { value, code }, rust_type, props))
        };
        self.widgets.insert(name.to_owned(), Rc::new(make));
        self
    }

    /// Supplies one of the `functions` that the file declares with `"rust": true`. A result of another type than
    /// the file says is [`Error::WrongType`](ui_core::Error::WrongType).
    #[must_use]
    pub fn function(
        mut self,
        name: &str,
        function: impl Fn(&[ScriptValue]) -> ScriptValue + 'static,
    ) -> Self {
        self.functions.insert(name.to_owned(), Rc::new(function));
        self
    }

    pub(super) fn function_named(&self, name: &str) -> Option<Rc<Supply>> {
        self.functions.get(name).cloned()
    }

    pub(super) fn model_root(&self) -> Option<Property> {
        self.model.map(|(root, _)| root)
    }

    pub(super) fn model_mark(&self) -> u64 {
        digest(self.model.map(|(_, name)| name))
    }

    pub(super) fn font_named(&self, name: &str) -> Option<&'static dyn Chainable> {
        self.fonts.get(name).copied()
    }

    pub(super) fn image_named(&self, name: &str) -> Option<&'static Bitmap> {
        self.images.get(name).copied()
    }

    pub(super) fn charset_at(&self, path: &str) -> Option<Offer> {
        self.charsets.get(path.trim_start_matches("::")).copied()
    }

    pub(super) fn widget_named(&self, name: &str) -> Option<Rc<Make>> {
        self.widgets.get(name).cloned()
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host")
            .field("model", &self.model.map(|(_, name)| name))
            .field("fonts", &self.fonts.keys())
            .field("images", &self.images.keys())
            .field("charsets", &self.charsets.keys())
            .field("widgets", &self.widgets.keys())
            .field("functions", &self.functions.keys())
            .finish()
    }
}

/// What an element gives to the parameters of one of the app's widgets.
#[derive(Clone, Debug, Default)]
pub struct Arguments(HashMap<String, Argument>);

#[derive(Clone, Copy, Debug)]
pub enum Argument {
    Integer(i32),
    Flag(bool),
    Text(Label),
    Color(Color),
    Image(&'static Bitmap),
}

macro_rules! getters {
    ($($name:ident: $variant:ident => $type:ty,)*) => {$(
        #[doc = concat!("The value of a parameter, if it has one of the type `", stringify!($name), "`.")]
        pub fn $name(&self, parameter: &str) -> Option<$type> {
            match self.0.get(parameter)? {
                Argument::$variant(value) => Some(*value),
                _ => None,
            }
        }
    )*};
}

impl Arguments {
    getters! {
        integer: Integer => i32,
        flag: Flag => bool,
        text: Text => Label,
        color: Color => Color,
        image: Image => &'static Bitmap,
    }

    pub(super) fn insert(&mut self, parameter: &str, value: Argument) {
        self.0.insert(parameter.to_owned(), value);
    }
}
