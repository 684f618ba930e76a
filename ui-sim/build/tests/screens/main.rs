//! The reader of screen files.

mod errors;
mod exercise;
mod format_1;
mod includes;
mod instruments;
mod keys;
mod limits;
mod mutate;
mod mutations;
mod overrides;
mod played;
#[path = "../images/raster.rs"]
mod raster;
mod saved;
mod script_errors;
mod scripts;
mod strings;
mod support;
mod templates;
mod typos;
