//! What a menu opens to change a property.

mod context;

pub use context::EditorContext;

use core::any::Any;

use super::schema::Access;
use super::{Property, Store};
use crate::Length::{Fill, Percent};
use crate::format::{TextPart, TextWriter};
use crate::widgets::Caption;
use crate::{Choice, Error, Handle, NumberField, Slider, Text, TextEntry, Ui};

/// How a [`Menu`](super::Menu) edits and shows a property of type `T`. Name it with
/// `#[model(editor = ...)]` on a field or on a type. [`Slider`] is one, for a number or an enum.
///
/// ```
/// use ui_core::format::{TextPart, TextWriter};
/// use ui_core::model::{Editor, EditorContext, Model};
/// use ui_core::{Error, Handle, NumberField, Ui};
///
/// struct Timeout;
///
/// impl Editor<u8> for Timeout {
///     fn build(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error> {
///         ui.add(NumberField::of(cx.property()).parent(row)).map(drop)
///     }
///
///     fn write(minutes: &u8, cx: &EditorContext<'_>, writer: &mut TextWriter<'_>) {
///         match minutes {
///             0 => writer.push("Never"),
///             _ => cx.usual().write_to(writer),
///         }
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

    /// Adds widgets that are [bound](crate::Element::bind) to the [property](EditorContext::property),
    /// or to those inside it.
    ///
    /// `row` lies over the menu's row, and places its children from left to right. The first is the
    /// label, which takes the room that is left, and may be removed. If that room is too little, the
    /// last child may take it. While the label is not shown whole, the menu's title has it. To be
    /// higher, set the height of `row`.
    ///
    /// The first control starts in edit mode, and OK goes on to the next. OK in the last, a button,
    /// a move past either end or a touch outside accepts the change. Back cancels it.
    fn build(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error>;

    /// Writes the value for its row, for bound texts, and for a [`NumberField`] or a [`Choice`] in
    /// an open editor. The text must follow from `value`, the language and what `cx` tells.
    fn write(value: &T, cx: &EditorContext<'_>, writer: &mut TextWriter<'_>) {
        let _ = value;
        cx.usual().write_to(writer);
    }
}

impl<T> Editor<T> for Slider {
    const NEEDS_RANGE: bool = true;

    fn build(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error> {
        slider(ui, row, cx.property())
    }
}

pub type Build = fn(&mut Ui, Handle, &EditorContext<'_>) -> Result<(), Error>;

type AddCaption = fn(&mut Ui, Handle, Property, &mut Store) -> Result<(), Error>;

/// An [`Editor`] without its types.
#[allow(missing_docs, missing_debug_implementations)]
pub struct OwnEditor {
    pub(super) build: Build,
    pub(super) write: fn(&dyn Access, &EditorContext<'_>, &mut TextWriter<'_>),
    /// Only where the app writes a number or an enum, so that no other model links it.
    pub(super) add_caption: Option<AddCaption>,
}

impl OwnEditor {
    pub(super) const fn of<T: 'static, E: Editor<T>, const HAS_CAPTION: bool>() -> &'static Self {
        const {
            &Self {
                build: E::build,
                write: |value, cx, writer| {
                    if let Some(value) = downcast(value) {
                        E::write(value, cx, writer);
                    }
                },
                add_caption: if HAS_CAPTION { Some(add_caption) } else { None },
            }
        }
    }
}

/// A newtype passes for its field too, whose editor it has.
pub fn downcast<T: 'static>(value: &dyn Access) -> Option<&T> {
    let mut layers = core::iter::successors(Some(value), |it| it.wrapped());
    layers.find_map(|it| (it as &dyn Any).downcast_ref())
}

/// How many values from the start of a range are measured for a caption, beside its end.
const MEASURED_VALUES: usize = 16;

/// Has a control that writes its own value show the editor's text in place of that.
fn add_caption(
    ui: &mut Ui,
    control: Handle,
    property: Property,
    store: &mut Store,
) -> Result<(), Error> {
    let Some(caption) = Caption::of(ui, control) else {
        return Ok(());
    };
    let caption = ui.add(caption.bind(property))?;
    // Room for the likeliest to be widest, so that the ends keep their places while it is stepped.
    let (start, end) = property.whole_range().into_inner();
    for number in (start..end).take(MEASURED_VALUES).chain([end]) {
        store.suppose(property, number as i32, |it| {
            it.refresh(ui, caption.untyped())
        })?;
        Caption::fit(ui, caption)?;
    }
    Ok(())
}

fn slider(ui: &mut Ui, row: Handle, property: Property) -> Result<(), Error> {
    ui.add(Text::new("").bind(property).parent(row))?;
    let slider = Slider::of(property).size(Percent(33), Fill);
    ui.add(slider.parent(row)).map(drop)
}

/// The usual editor of a number.
pub fn number(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error> {
    let field = NumberField::of(cx.property()).height(Fill);
    ui.add(field.parent(row)).map(drop)
}

pub fn choice(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error> {
    let choice = Choice::of(cx.property()).height(Fill);
    ui.add(choice.parent(row)).map(drop)
}

pub fn text(ui: &mut Ui, row: Handle, cx: &EditorContext<'_>) -> Result<(), Error> {
    ui.remove_children(row)?;
    let entry = TextEntry::of(cx.property()).size(Fill, Fill);
    ui.add(entry.parent(row)).map(drop)
}
