//! From bytes to JSON values that know where they were written.

mod json;
mod parse;
mod script_text;
mod sources;
mod spelling;

pub use json::{At, Entry, Json, Phrase, ScopeId, Value, quoted_start};
pub use parse::{OPTIONS, parse, too_many_brackets};
pub use script_text::ScriptText;
pub use sources::{FileId, Sources, Span, read_bytes, read_text};
pub use spelling::nearest;
