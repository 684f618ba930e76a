//! An app as a tree of fragments, which is rebuilt from plain data.
//!
//! ```
//! use ui_core::fragment::{Fragment, Fragments, Scope, Slots};
//! use ui_core::{Error, Id, Text, UiBuf};
//!
//! const TITLE: Id = Id::new("title");
//!
//! #[derive(Clone, PartialEq)]
//! struct Page {
//!     alarm: Option<Alarm>,
//! }
//!
//! impl Fragment for Page {
//!     fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
//!         cx.add(Text::new("Boiler").id(TITLE)).map(drop)
//!     }
//!
//!     fn children(slots: &mut Slots<'_, '_, Self>) {
//!         slots.attach(Id::new("alarm"), |page| &mut page.alarm);
//!     }
//! }
//!
//! #[derive(Clone, PartialEq)]
//! struct Alarm;
//!
//! impl Fragment for Alarm {
//!     fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error> {
//!         cx.set_text(cx.parent_element(TITLE)?, "Too hot")
//!     }
//! }
//!
//! let (mut ui, mut fragments) = (UiBuf::<2>::new(), Fragments::<Page>::new());
//! fragments.rebuild(&mut ui, Page { alarm: Some(Alarm) })?;
//! assert_eq!(ui.get(TITLE)?.text(), Some("Too hot"));
//! fragments.rebuild(&mut ui, Page { alarm: None })?;
//! assert_eq!(ui.get(TITLE)?.text(), Some("Boiler"));
//! # Ok::<(), Error>(())
//! ```

#![allow(
    clippy::result_large_err,
    reason = "names are large only on a host, with `inspect`"
)]

mod error;
mod journal;
mod keys;
mod pass;
mod root;
mod scope;
mod slots;
mod walk;

pub use super::Screens;
pub use error::RebuildError;
pub use root::Fragments;
pub use scope::Scope;
pub use slots::{Slot, Slots};

use crate::{Error, Event};

/// A piece of user interface or of logic, which may send the app messages of type `M`.
///
/// The type is the fragment's spec: plain data, with its parameters, and an `Option` of the spec of
/// each child that may attach. [`mount`](Self::mount) and [`reload`](Self::reload) see every child
/// as `None`.
pub trait Fragment<M = ()>: Clone + PartialEq {
    /// Adds its elements, alters those of its parent, and starts its timers.
    fn mount(&self, cx: &mut Scope<'_>) -> Result<(), Error>;

    /// Takes in parameters that differ from those `before`. Unless it does, it is unmounted and
    /// mounted again with its children, which keeps the focus and scrolling but sends all its pixels.
    fn reload(&self, before: &Self, cx: &mut Scope<'_>) -> Result<Reload, Error> {
        let _ = (before, cx);
        Ok(Reload::Remount)
    }

    /// Undoes what it did through [`Scope::ui`], also when mounting failed. All else that it did
    /// through its scope is undone without this.
    fn unmount(&self, cx: &mut Scope<'_>) {
        let _ = cx;
    }

    /// Names the fields that hold its children. It must name the same ones every time.
    fn children(slots: &mut Slots<'_, '_, Self, M>) {
        let _ = slots;
    }

    /// Turns an event into a message. Children are asked before their parent and the last one first,
    /// until one has a message.
    ///
    /// Its own elements and timers have the names that it gave them. Those of other fragments have
    /// names that it does not know, or none.
    fn event(&self, cx: &mut Scope<'_>, event: Event) -> Result<Option<M>, Error> {
        let _ = (cx, event);
        Ok(None)
    }
}

/// What a fragment made of new parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reload {
    /// It shows them.
    Done,
    /// It has to be mounted again.
    Remount,
}
