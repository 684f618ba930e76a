//! What a menu opens to change a property.

use core::any::Any;

use super::Property;
use super::schema::Access;
use crate::Length::{Fill, Percent};
use crate::format::{TextPart, TextWriter};
use crate::{Choice, Error, Handle, NumberField, Slider, Text, TextEntry, Ui};

/// How a [`Menu`](super::Menu) edits and shows a property of type `T`. Name it with
/// `#[model(editor = ...)]` on a field or on a type. [`Slider`] is one, for a number or an enum.
///
/// ```
/// use ui_core::format::{TextPart, TextWriter};
/// use ui_core::model::{Editor, Model, Property};
/// use ui_core::{Error, Handle, NumberField, Ui};
///
/// struct Timeout;
///
/// impl Editor<u8> for Timeout {
///     fn build(ui: &mut Ui, row: Handle, property: Property) -> Result<(), Error> {
///         ui.add(NumberField::of(property).parent(row)).map(drop)
///     }
///
///     fn write(minutes: &u8, usual: &dyn TextPart, writer: &mut TextWriter<'_>) {
///         if *minutes == 0 { &"Never" } else { usual }.write_to(writer);
///     }
/// }
///
/// #[derive(Clone, Model)]
/// struct Settings {
///     #[model(range = 0..=60, unit = " min", editor = Timeout)]
///     sleep: u8,
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no editor of `{T}`",
    label = "it does not implement `Editor<{T}>`"
)]
pub trait Editor<T> {
    #[doc(hidden)]
    const NEEDS_RANGE: bool = false;

    /// Adds widgets that are [bound](crate::Element::bind) to `property`, or to those inside it.
    ///
    /// `row` lies over the menu's row, and places its children from left to right. The first is the
    /// label, which takes the room that is left, and may be removed. If that room is too little, it
    /// is hidden and the last child takes it. To be higher, set the height of `row`.
    ///
    /// The first control starts in edit mode, and OK goes on to the next. OK in the last, a button,
    /// a move past either end or a touch outside accepts the change. Back cancels it.
    fn build(ui: &mut Ui, row: Handle, property: Property) -> Result<(), Error>;

    /// Writes the value for its row and for bound texts. `usual` is what would be written without
    /// this editor, which for a struct is nothing.
    fn write(value: &T, usual: &dyn TextPart, writer: &mut TextWriter<'_>) {
        let _ = value;
        usual.write_to(writer);
    }
}

impl<T> Editor<T> for Slider {
    const NEEDS_RANGE: bool = true;

    fn build(ui: &mut Ui, row: Handle, property: Property) -> Result<(), Error> {
        slider(ui, row, property)
    }
}

pub type Build = fn(&mut Ui, Handle, Property) -> Result<(), Error>;

/// An [`Editor`] without its types.
#[allow(missing_docs, missing_debug_implementations)]
pub struct OwnEditor {
    pub(super) build: Build,
    pub(super) write: fn(&dyn Access, &dyn TextPart, &mut TextWriter<'_>),
}

impl OwnEditor {
    pub(super) const fn of<T: 'static, E: Editor<T>>() -> &'static Self {
        const {
            &Self {
                build: E::build,
                write: |value, usual, writer| {
                    // A newtype has the editor of its field.
                    let mut layers = core::iter::successors(Some(value), |it| it.wrapped());
                    if let Some(value) = layers.find_map(|it| (it as &dyn Any).downcast_ref()) {
                        E::write(value, usual, writer);
                    }
                },
            }
        }
    }
}

fn slider(ui: &mut Ui, row: Handle, property: Property) -> Result<(), Error> {
    ui.add(Text::new("").bind(property).parent(row))?;
    let slider = Slider::of(property).size(Percent(33), Fill);
    ui.add(slider.parent(row)).map(drop)
}

pub fn number(ui: &mut Ui, row: Handle, property: Property) -> Result<(), Error> {
    let field = NumberField::of(property).height(Fill);
    ui.add(field.parent(row)).map(drop)
}

pub fn choice(ui: &mut Ui, row: Handle, property: Property) -> Result<(), Error> {
    let choice = Choice::of(property).height(Fill);
    ui.add(choice.parent(row)).map(drop)
}

pub fn text(ui: &mut Ui, row: Handle, property: Property) -> Result<(), Error> {
    ui.remove_children(row)?;
    let entry = TextEntry::of(property).size(Fill, Fill);
    ui.add(entry.parent(row)).map(drop)
}
