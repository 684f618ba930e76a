//! The compile error for two names with one hash. Only the compiler runs any of this.

#![expect(clippy::indexing_slicing, reason = "a `const fn` has no `get`")]

use crate::Id;
use crate::model::Property;

/// The name of a field, and the names inside its type. No firmware links them.
pub struct Name(pub &'static str, pub &'static [Name]);

/// A message that names both.
pub struct Clash {
    bytes: [u8; 1024],
    len: usize,
}

/// Checks the variants of an enum.
#[expect(clippy::result_large_err, reason = "the message needs the room")]
pub const fn distinct(ids: &'static [Id], names: &[&str]) -> Result<&'static [Id], Clash> {
    let mut later = 0;
    while later < ids.len() {
        let mut earlier = 0;
        while earlier < later {
            if ids[earlier].to_hash() == ids[later].to_hash() {
                let mut clash = Clash::new();
                clash.push(names[earlier]);
                clash.push("` and `");
                clash.push(names[later]);
                return Err(clash.finish());
            }
            earlier += 1;
        }
        later += 1;
    }
    Ok(ids)
}

impl Clash {
    const fn new() -> Self {
        let mut clash = Self {
            bytes: [0; _],
            len: 0,
        };
        clash.push("`");
        clash
    }

    /// Names the first two properties of a model that have `key`.
    pub(super) const fn of_paths(root: Property, names: &[Name], key: u32) -> Self {
        let mut clash = Self::new();
        clash.push_path(root, names, key, &mut 0);
        clash.push("` and `");
        if !clash.push_path(root, names, key, &mut 1) {
            clash.push("Ref::NONE");
        }
        clash.finish()
    }

    pub const fn message(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(message) => message,
            Err(_) => "two names have the same hash",
        }
    }

    const fn finish(mut self) -> Self {
        self.push("` have the same hash, so flash and replicas cannot tell them apart: ");
        self.push("give one another name with `#[model(name = \"...\")]`");
        self
    }

    /// Adds the path from `group` to a property with `key`, after it has passed `skip` of those.
    /// Returns whether there is one.
    const fn push_path(
        &mut self,
        group: Property,
        names: &[Name],
        key: u32,
        skip: &mut u8,
    ) -> bool {
        let (start, mut number) = (self.len, 0);
        while let Some(child) = group.child(number) {
            let inner = if child.index().is_some() {
                self.push_number(number);
                names
            } else {
                self.push(names[number].0);
                names[number].1
            };
            if child.id().to_hash() == key {
                if *skip == 0 {
                    return true;
                }
                *skip -= 1;
            }
            self.push(".");
            if self.push_path(child, inner, key, skip) {
                return true;
            }
            (self.len, number) = (start, number + 1);
        }
        false
    }

    const fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push_byte(b'0' + (number % 10) as u8);
    }

    const fn push(&mut self, text: &str) {
        let mut rest = text.as_bytes();
        while let [byte, others @ ..] = rest {
            self.push_byte(*byte);
            rest = others;
        }
    }

    const fn push_byte(&mut self, byte: u8) {
        if self.len < self.bytes.len() {
            self.bytes[self.len] = byte;
            self.len += 1;
        }
    }
}
