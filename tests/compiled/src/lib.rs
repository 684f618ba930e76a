//! Screen files, compiled as an app's would be. The tests hold them to what they do when loaded.
//!
//! The generated code is checked here for warnings, without `std`. It has none in edition 2021 either:
//!
//! ```edition2021
//! #![deny(warnings)]
//! use compiled::app;
//! pub mod device { include!(concat!(env!("OUT_DIR"), "/device.rs")); }
//! mod names { include!(concat!(env!("OUT_DIR"), "/names.rs")); }
//! fn main() {}
//! ```
//!
//! An arena that is large enough builds, and one that lacks anything does not:
//!
//! ```
//! use compiled::device::*;
//! let _ = player::<ui_core::UiBuf<ELEMENTS, TEXT, LINKS>>();
//! ```
//! ```compile_fail,E0080
//! use compiled::device::*;
//! let _ = player::<ui_core::UiBuf<{ ELEMENTS - 1 }, TEXT, LINKS>>();
//! ```
//! ```compile_fail,E0080
//! use compiled::device::*;
//! let _ = player::<ui_core::UiBuf<ELEMENTS, { TEXT - 1 }, LINKS>>();
//! ```
//! ```compile_fail,E0080
//! use compiled::device::*;
//! let _ = player::<ui_core::UiBuf<ELEMENTS, TEXT, { LINKS - 1 }>>();
//! ```
//!
//! The same goes for an app that handles every event, and one that forgets one:
//!
//! ```
//! use compiled::device::Event::{self, *};
//! fn act(event: Event) { match event { Beep | Reboot | Assign(_) => {} } }
//! ```
//! ```compile_fail,E0004
//! use compiled::device::Event::{self, *};
//! fn act(event: Event) { match event { Beep | Assign(_) => {} } }
//! ```
//!
//! A build script cannot see the model, so it is the compiler that refuses a property that is not
//! there, one that does not suit its widget, and a value that does not suit its property:
//!
//! ```
//! use compiled::app;
//! include!(concat!(env!("OUT_DIR"), "/right_model.rs"));
//! fn main() {}
//! ```
//! ```compile_fail,E0080
//! use compiled::app;
//! include!(concat!(env!("OUT_DIR"), "/wrong_path.rs"));
//! fn main() {}
//! ```
//! ```compile_fail,E0080
//! use compiled::app;
//! include!(concat!(env!("OUT_DIR"), "/wrong_kind.rs"));
//! fn main() {}
//! ```
//! ```compile_fail,E0080
//! use compiled::app;
//! include!(concat!(env!("OUT_DIR"), "/wrong_value.rs"));
//! fn main() {}
//! ```
//!
//! The same goes for a script that takes a number of the model for a whole one, or names a variant that is not there:
//!
//! ```
//! use compiled::app;
//! include!(concat!(env!("OUT_DIR"), "/right_script.rs"));
//! fn main() { player::<Ui>().with_store(&mut ui_core::model::StoreBuf::<app::Settings>::new()).start(&mut Ui::new()).unwrap(); }
//! ```
//! ```compile_fail,E0080
//! use compiled::app;
//! include!(concat!(env!("OUT_DIR"), "/wrong_decimals.rs"));
//! fn main() {}
//! ```
//! ```compile_fail,E0080
//! use compiled::app;
//! include!(concat!(env!("OUT_DIR"), "/wrong_variant.rs"));
//! fn main() {}
//! ```
//!
//! An app that forgets to lend such a script the store does not build either:
//!
//! ```compile_fail,E0080
//! use compiled::app;
//! include!(concat!(env!("OUT_DIR"), "/right_script.rs"));
//! fn main() { player::<Ui>().start(&mut Ui::new()).unwrap(); }
//! ```

#![no_std]

pub mod app;

/// A device with a model, widgets, fonts, pictures, languages and themes of its own.
#[warn(clippy::pedantic, clippy::nursery)]
pub mod device {
    include!(concat!(env!("OUT_DIR"), "/device.rs"));
}

/// Scripts, with functions that the app supplies.
#[warn(clippy::pedantic, clippy::nursery)]
pub mod brewer {
    include!(concat!(env!("OUT_DIR"), "/brewer.rs"));
}

/// Texts and names that are awkward in Rust.
#[warn(clippy::pedantic, clippy::nursery)]
pub mod names {
    include!(concat!(env!("OUT_DIR"), "/names.rs"));
}

/// Files that the build script makes up from the table of the format.
#[allow(missing_docs)]
pub mod random {
    include!(concat!(env!("OUT_DIR"), "/random.rs"));
}
