//! Settings from one description: `#[derive(Model)]` on a plain struct.
//!
//! ```
//! use ui_core::model::{Fixed, Model, StoreBuf};
//!
//! #[derive(Clone, Model)]
//! struct Settings {
//!     #[model(range = 1..=10, default = 7)]
//!     brightness: u8,
//!     #[model(range = 5..=30, step = 0.5, unit = "°C", default = 21.5)]
//!     target: Fixed<1>,
//! }
//!
//! let mut store: StoreBuf<Settings> = StoreBuf::new();
//! store.edit(|draft| draft.brightness = 3)?;
//! assert_eq!(store.get().brightness, 7); // Readers see no draft.
//! store.commit();
//! assert_eq!(store.get().brightness, 3);
//! store.undo();
//! assert_eq!(store.get().brightness, 7);
//! # Ok::<(), ui_core::Error>(())
//! ```

mod access;
mod assignment;
mod binding;
mod calendar;
mod codec;
mod conversion;
mod editor;
mod fixed;
mod menu;
mod property;
mod reference;
mod replica;
#[doc(hidden)]
#[allow(
    clippy::exhaustive_enums,
    clippy::exhaustive_structs,
    reason = "it is no part of the API"
)]
pub mod schema;
#[doc(hidden)]
pub mod script;
mod short_text;
mod storage;
mod store;
mod value;
mod view;
mod words;

pub use assignment::Assignment;
pub use codec::buffer_size;
pub use conversion::Conversion;
pub use editor::{Editor, EditorContext};
pub use fixed::Fixed;
pub use menu::{Menu, MenuSpec};
#[doc(hidden)]
pub use property::Wanted;
pub use property::{Kind, Property};
pub use reference::Ref;
pub use replica::Replica;
pub use short_text::ShortText;
pub use storage::{Found, Saving, Storage, StorageError};
pub use store::{Clipboard, Refusal, Store, StoreBuf};
pub use ui_derive::Model;
pub use value::Value;
pub use words::Words;

/// A type that a property can have. Derive it: the hidden items are not for users, and may change.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a property of a model",
    note = "a property is a `bool`, an integer of up to 32 bits, a `Fixed`, a `ShortText`, a `Ref`, \
            a type that derives `Model`, or an array of one of these"
)]
pub trait Model: schema::Access + Clone + Send {
    #[doc(hidden)]
    const SHAPE: schema::Shape;

    /// Those of a struct's fields, or of the fields of an array's items.
    #[doc(hidden)]
    const NAMES: &'static [schema::Name] = &[];

    /// Its factory defaults.
    fn factory() -> Self;
}

/// A struct with named fields that derives [`Model`]: what a [`StoreBuf`] holds, and what a [`Ref`]
/// refers to.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a struct with named fields that derives `Model`"
)]
pub trait Object: Model {
    /// An array with an item for each leaf.
    #[doc(hidden)]
    type Marks: AsRef<[schema::Mark]> + AsMut<[schema::Mark]> + Clone + Send;

    #[doc(hidden)]
    const MARKS: Self::Marks;

    /// Where it is declared, which tells it from any other model.
    #[doc(hidden)]
    const ORIGIN: &'static str;

    #[doc(hidden)]
    const INDEX: &'static [schema::Slot];
}
