//! The pieces of generated Rust that fonts and images share.

use std::fmt;

const BYTES_PER_LINE: usize = 22;

/// The name of a static. Being in capitals, it is no keyword and draws no lint.
#[derive(Clone, Copy)]
pub struct Name<'a>(&'a str);

impl<'a> Name<'a> {
    pub fn new(name: &'a str) -> Option<Self> {
        let is_valid = name.starts_with(|first: char| first.is_ascii_uppercase())
            && name
                .chars()
                .all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'));
        is_valid.then_some(Self(name))
    }
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// A literal over as many lines as it takes.
pub fn byte_string(bytes: &[u8]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        f.write_str("b\"\\\n")?;
        for line in bytes.chunks(BYTES_PER_LINE) {
            f.write_str("        ")?;
            line.iter()
                .try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
            f.write_str("\\\n")?;
        }
        f.write_str("    \"")
    })
}
